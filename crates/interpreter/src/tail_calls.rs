//! Whether the compiler has made a handler's tail calls.
//!
//! Stable Rust does not promise them, and a handler that *calls* the next one takes a little more
//! of the native stack each time it runs, until there is none. A test of the stack's depth would
//! have to be in every loop, call and return, and cost every build. So a handler's machine code is
//! read instead, once, before it first goes into an instruction. That sees every path through it.
#![allow(unsafe_code)] // Machine code is read from a function's address.

use yaxpeax_arch::LengthedInstruction;
use yaxpeax_x86::long_mode::{InstDecoder, Instruction, Opcode, Operand, RegSpec};

/// An instruction of x86-64 has at most so many bytes.
const LONGEST_INSTRUCTION: usize = 15;
/// No handler is nearly so long. The search gives up beyond it.
const MAX_INSTRUCTIONS: usize = 4000;

/// What a machine instruction does to the flow of control.
enum Control {
    GoesOn,
    /// It may go on, or go to this distance from its end.
    Branches(isize),
    Jumps(isize),
    /// A return, a trap, or the jump to the next handler.
    Leaves,
    /// A call through a pointer, or a jump to where this search cannot follow.
    Suspect,
}

/// Whether every path through the function reaches the next handler by a jump. In doubt, it does not.
///
/// # Safety
/// `function` must be the address of machine code that stays mapped.
pub unsafe fn are_made(function: usize) -> bool {
    let decoder = InstDecoder::default();
    // The addresses at which a path starts. Those from `searched` on are still to be followed.
    let mut starts = Vec::with_capacity(16);
    starts.push(function);
    let mut searched = 0;
    let mut budget = MAX_INSTRUCTIONS;
    while let Some(&start) = starts.get(searched) {
        searched += 1;
        let mut address = start;
        let mut previous = None;
        loop {
            // SAFETY: control can reach this address, and an executable has other sections behind its code.
            let bytes = unsafe { std::slice::from_raw_parts(address as *const u8, LONGEST_INSTRUCTION) };
            let Ok(instruction) = decoder.decode_slice(bytes) else { return false };
            let Some(left) = budget.checked_sub(1) else { return false };
            budget = left;
            address += instruction.len().to_const() as usize;

            let control = control_of(&instruction, previous.as_ref());
            if let Control::Branches(distance) | Control::Jumps(distance) = control {
                let target = address.wrapping_add_signed(distance);
                if !starts.contains(&target) {
                    starts.push(target);
                }
            }
            match control {
                Control::Suspect => return false,
                Control::Jumps(_) | Control::Leaves => break,
                Control::GoesOn | Control::Branches(_) => previous = Some(instruction),
            }
        }
    }
    true
}

fn control_of(instruction: &Instruction, previous: Option<&Instruction>) -> Control {
    let follows = |opcode| previous.is_some_and(|previous| previous.opcode() == opcode);
    match instruction.opcode() {
        Opcode::RETURN | Opcode::INT | Opcode::UD2 => Control::Leaves,
        // Padding: the call was to a function that never returns.
        Opcode::NOP if follows(Opcode::CALL) => Control::Leaves,
        Opcode::CALL => match instruction.operand(0) {
            target if distance(&target).is_some() || names_a_function(&target) => Control::GoesOn,
            _ => Control::Suspect,
        },
        Opcode::JMP => match distance(&instruction.operand(0)) {
            Some(distance) => Control::Jumps(distance),
            None if uses_a_table(instruction, previous) => Control::Suspect,
            None => Control::Leaves,
        },
        opcode if opcode.is_jcc() => distance(&instruction.operand(0)).map_or(Control::Suspect, Control::Branches),
        _ => Control::GoesOn,
    }
}

fn distance(target: &Operand) -> Option<isize> {
    match *target {
        Operand::ImmediateI8 { imm } => Some(imm.into()),
        Operand::ImmediateI32 { imm } => Some(imm as isize),
        _ => None,
    }
}

/// Whether the target is loaded from a place that the linker has filled. The next handler never is.
fn names_a_function(target: &Operand) -> bool {
    matches!(*target, Operand::Disp { base, .. } if base == RegSpec::rip())
}

/// Whether an indirect jump is a `match`: its target is an entry of a table, or was just added up from one.
fn uses_a_table(jump: &Instruction, previous: Option<&Instruction>) -> bool {
    let target = jump.operand(0);
    let was_added = previous.is_some_and(|add| add.opcode() == Opcode::ADD && add.operand(0) == target);
    was_added || matches!(target, Operand::MemIndexScaleDisp { .. })
}

#[cfg(test)]
mod tests {
    const JUMP_TO_RAX: &[u8] = &[0xff, 0xe0];
    const CALL_RAX: &[u8] = &[0xff, 0xd0];
    const RETURN: &[u8] = &[0xc3];
    const SKIP_TWO_IF_EQUAL: &[u8] = &[0x74, 0x02];

    fn are_made(instructions: &[&[u8]]) -> bool {
        let mut code = instructions.concat();
        code.extend([0xcc; 16]);
        // SAFETY: every path ends within the vector.
        unsafe { super::are_made(code.as_ptr() as usize) }
    }

    #[test]
    fn a_jump_is_a_tail_call_and_a_call_is_not() {
        assert!(are_made(&[JUMP_TO_RAX, CALL_RAX]));
        assert!(!are_made(&[CALL_RAX, RETURN]));
    }

    #[test]
    fn both_sides_of_a_branch_count() {
        assert!(are_made(&[SKIP_TWO_IF_EQUAL, JUMP_TO_RAX, JUMP_TO_RAX]));
        assert!(!are_made(&[SKIP_TWO_IF_EQUAL, JUMP_TO_RAX, CALL_RAX, RETURN]));
        assert!(!are_made(&[SKIP_TWO_IF_EQUAL, CALL_RAX, JUMP_TO_RAX]));
    }

    #[test]
    fn a_handler_may_loop_and_call_a_helper() {
        let (call_a_helper, again_if_not_equal) = (&[0xe8, 0, 1, 0, 0][..], &[0x75, 0xf9][..]);
        assert!(are_made(&[call_a_helper, again_if_not_equal, JUMP_TO_RAX]));
    }

    #[test]
    fn what_cannot_be_followed_is_not_trusted() {
        let add_rcx_to_rax = &[0x48, 0x01, 0xc8][..];
        assert!(!are_made(&[add_rcx_to_rax, JUMP_TO_RAX]));
    }
}
