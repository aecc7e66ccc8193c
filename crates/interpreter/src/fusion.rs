//! Superinstructions: one handler for two to four instructions in a row, which saves the jumps between them.
//!
//! The instructions stay as they are, each with a handler of its own, so a branch or the slow path
//! can still land on any of them. `benches/superinstructions` chooses the sequences, from counts.

use std::sync::OnceLock;

use hashbrown::HashMap;
use translator::Placed;
use translator::isa::Opcode;

use crate::choice::keeps_the_stack_flat;
use crate::handlers::code;
use crate::instruction::Handler;
use crate::shared::{SHARED, Superinstruction};

macro_rules! sequences {
    ($($($op:ident/$form:literal)+;)*) => {
        static SEQUENCES: &[([u16; 4], Handler)] = &[$(
            #[cfg(fused)]
            sequences!(@ $(code(translator::isa::Op::$op, $form),)+ 0, 0,),
        )*];
    };
    (@ $a:expr, $b:expr, $c:expr, $d:expr, $($rest:expr,)*) => {
        ([$a, $b, $c, $d], crate::handlers::handler::<{ $a }, { $b }, { $c }, { $d }>)
    };
}

include!("sequences.txt");

/// The handler of the longest known sequence that these instructions start with.
pub fn longest(instructions: &[Placed]) -> Option<Handler> {
    let index = SHARED.superinstructions.get_or_init(|| index(SEQUENCES));
    longest_in(index, instructions)
}

fn index(sequences: &[([u16; 4], Handler)]) -> HashMap<[u16; 4], Superinstruction> {
    sequences.iter().map(|&(key, handler)| (key, Superinstruction { handler, usable: OnceLock::new() })).collect()
}

fn longest_in(index: &HashMap<[u16; 4], Superinstruction>, instructions: &[Placed]) -> Option<Handler> {
    let mut key = [0; 4];
    for (part, instruction) in key.iter_mut().zip(instructions) {
        let Opcode(op, form) = instruction.opcode;
        *part = code(op, form);
    }
    for length in [4, 3, 2] {
        key[length..].fill(0);
        if let Some(found) = index.get(&key)
            && *found.usable.get_or_init(|| is_usable(key, found.handler))
        {
            return Some(found.handler);
        }
    }
    None
}

fn is_usable(key: [u16; 4], handler: Handler) -> bool {
    let usable = keeps_the_stack_flat(handler);
    if !usable {
        log::warn!("the superinstruction {key:?} misses a tail call, so it is not used");
    }
    usable
}

#[cfg(test)]
mod tests {
    use translator::isa::Op;

    use super::*;
    use crate::handlers::handler;

    const ADD: u16 = code(Op::IntAdd, 0);
    const PAIR: Handler = handler::<ADD, ADD, 0, 0>;
    const TRIPLE: Handler = handler::<ADD, ADD, ADD, 0>;

    fn found(index: &HashMap<[u16; 4], Superinstruction>, ops: &[Op]) -> Option<usize> {
        let instructions: Vec<_> = ops.iter().map(|&op| Placed { unit: 0, opcode: Opcode(op, 0) }).collect();
        longest_in(index, &instructions).map(|handler| handler as usize)
    }

    #[test]
    fn the_longest_usable_sequence_wins() {
        let index = index(&[([ADD, ADD, 0, 0], PAIR), ([ADD, ADD, ADD, 0], TRIPLE)]);
        assert_eq!(found(&index, &[Op::IntAdd; 5]), Some(TRIPLE as usize));
        assert_eq!(found(&index, &[Op::IntAdd, Op::IntAdd, Op::IntMul]), Some(PAIR as usize));
        assert_eq!(found(&index, &[Op::IntAdd]), None);
    }

    #[test]
    fn a_sequence_that_misses_a_tail_call_is_passed_over() {
        let index = index(&[([ADD, ADD, 0, 0], PAIR), ([ADD, ADD, ADD, 0], TRIPLE)]);
        index[&[ADD, ADD, ADD, 0]].usable.set(false).unwrap();
        assert_eq!(found(&index, &[Op::IntAdd; 3]), Some(PAIR as usize));
    }
}
