//! Class files that are nearly right: real ones with a little damage, and random programs with subroutines.

use classfile::builder::{ClassBuilder, CodeBuilder, Label};
use classfile::bytecode::{self, opcode::*};
use classfile::{ClassFile, Kind, Options, access};
use fastrand::Rng;
use std::ops::Range;

pub fn mutate(original: &[u8], rng: &mut Rng) -> Vec<u8> {
    let file = ClassFile::parse(original.to_vec().into(), Options::default()).unwrap();
    let range_of = |part: &[u8]| {
        let start = part.as_ptr().addr() - file.bytes().as_ptr().addr();
        start..start + part.len()
    };
    let mut bytes = original.to_vec();
    if rng.u8(..3) == 0 {
        bytes[7] = rng.choice([45, 48, 49, 49, 49, 49, 50, 50, 51, 55, 61]).unwrap();
    }
    for _ in 0..rng.choice([1, 1, 1, 2]).unwrap() {
        let method = &file.methods[rng.usize(..file.methods.len())];
        let Some(code) = file.code(method) else { continue };
        let whole_code = range_of(file.attribute(method.attributes, "Code").unwrap());
        let instructions = range_of(code.bytes);
        let starts: Vec<_> =
            bytecode::instructions(code.bytes).map(|(bci, _)| instructions.start + bci as usize).collect();
        let stack_map = file.attribute(code.attributes, "StackMapTable").map(range_of);
        let instruction = starts[rng.usize(..starts.len())];
        let place = match rng.u8(..12) {
            0 | 1 => 0..bytes.len(),
            // The method's flags, name and descriptor, and the limits of its code.
            2 => whole_code.start - 14..instructions.start,
            3 => instructions.end..whole_code.end,
            4 => bytes.len() - 40..bytes.len(),
            5 | 6 => stack_map.unwrap_or(instructions),
            7 | 8 => instructions,
            9 => instruction..instruction + 1,
            _ => {
                bytes[instruction] = opcode_of_same_length(original[instruction], rng);
                continue;
            }
        };
        damage(&mut bytes, place, rng);
    }
    bytes
}

fn opcode_of_same_length(opcode: u8, rng: &mut Rng) -> u8 {
    let length = |opcode| bytecode::decode(&[opcode, 0, 0, 0, 0], 0).map(|(_, length)| length);
    rng.choice((0..=JSR_W).filter(|&other| length(other) == length(opcode)).collect::<Vec<_>>()).unwrap()
}

fn damage(bytes: &mut [u8], place: Range<usize>, rng: &mut Rng) {
    let at = rng.usize(place.clone());
    bytes[at] = match rng.u8(..5) {
        0 => bytes[at].wrapping_add(1),
        1 => bytes[at].wrapping_sub(1),
        2 => bytes[at] ^ 1 << rng.u8(..8),
        3 => bytes[rng.usize(place)],
        _ => rng.u8(..),
    };
}

/// A version 49 class whose one method is a tangle of subroutines, branches, handlers and half-made objects.
pub fn tangle(rng: &mut Rng) -> Vec<u8> {
    let mut class = ClassBuilder::new(access::PUBLIC, "Tangle", "java/lang/Object");
    class.version(49).method(access::STATIC, "run", "(ILjava/lang/String;J)V", |code| {
        let entries = [code.label(), code.label(), code.label()];
        let anywhere = [code.label(), code.label()];
        for (part, entry) in entries.into_iter().enumerate() {
            code.bind(entry);
            let return_address = 3 + part as u16;
            if part > 0 {
                code.store(Kind::Reference, return_address);
            }
            for _ in 0..rng.usize(1..4) {
                statement(code, rng, &entries[(part + 1).min(2)..], anywhere);
            }
            if let Some(&label) = anywhere.get(part) {
                code.bind(label);
            }
            match (part, rng.u8(..8)) {
                (0, _) | (_, 0) => code.op(RETURN),
                (_, 1) => code.local(RET, 4),
                _ => code.local(RET, return_address),
            };
        }
        if rng.bool() {
            let handler = code.here();
            let (start, end) = (rng.usize(..2), rng.choice([entries[2], handler]).unwrap());
            code.op(POP).catch(entries[start], end, handler, None);
            statement(code, rng, &entries[1..], anywhere);
            code.op(RETURN);
        }
        code.limits(4, 6);
    });
    class.finish()
}

fn statement(code: &mut CodeBuilder<'_>, rng: &mut Rng, subroutines: &[Label], anywhere: [Label; 2]) {
    let local = rng.u16(..3);
    match rng.u8(..14) {
        0..4 => code.jump(JSR, subroutines[rng.usize(..subroutines.len())]),
        4 => code.int(0).store(Kind::Int, local),
        5 => code.string("text").store(Kind::Reference, local),
        6 => code.op(LCONST_0).store(Kind::Long, local),
        7 => code.load(Kind::Int, 0).op(POP),
        8 => code.load(Kind::Reference, 1).op(POP),
        9 => code.load(Kind::Long, 2).op(POP2),
        10 => code.class(NEW, "java/lang/Object").store(Kind::Reference, 1),
        11 => code.load(Kind::Reference, 1).invoke(INVOKESPECIAL, "java/lang/Object", "<init>", "()V"),
        _ => code.int(0).jump(IFEQ, anywhere[rng.usize(..2)]),
    };
}
