//! Whether the compiler has made a handler's tail calls.
//!
//! Stable Rust does not promise them, and a handler that *calls* the next one takes a little more
//! of the native stack each time it runs, until there is none. A test of the stack's depth would
//! have to be in every loop, call and return, and cost every build. So a handler's machine code is
//! read instead, once, before it first goes into an instruction. That sees every path through it.
#![allow(unsafe_code)] // Machine code is read from a function's address.

mod x86;

use x86::Action;

/// No handler has nearly so many machine instructions. The search gives up beyond them.
const MAX_INSTRUCTIONS: usize = 4000;

/// Whether every path through the function reaches the next handler by a jump. In doubt, it does not.
///
/// # Safety
/// `function` must be the address of machine code that stays mapped.
pub unsafe fn are_made(function: usize) -> bool {
    // The addresses at which a path starts. Those from `searched` on are still to be followed.
    let mut starts = Vec::with_capacity(16);
    starts.push(function);
    let mut searched = 0;
    let mut address = function;
    let mut previous = Action::Other;
    for _ in 0..MAX_INSTRUCTIONS {
        // SAFETY: control can reach this address, and an executable has other sections behind its code.
        let bytes = unsafe { &*(address as *const [u8; x86::WINDOW]) };
        let Some(instruction) = x86::decode(bytes) else { return false };
        address += instruction.length;
        let mut may_go_to = |distance: i32| {
            let target = address.wrapping_add_signed(distance as isize);
            if !starts.contains(&target) {
                starts.push(target);
            }
        };

        let goes_on = match instruction.action {
            Action::CallPointer => return false,
            // These are a `match`, whose arms this search cannot find.
            Action::JumpThroughTable => return false,
            Action::JumpToRegister(register) if previous == Action::AddTo(register) => return false,
            Action::JumpToRegister(_) | Action::JumpThroughPointer | Action::Stop => false,
            Action::Jump(distance) => {
                may_go_to(distance);
                false
            }
            Action::Branch(distance) => {
                may_go_to(distance);
                true
            }
            // Padding after a call shows that the function never returns.
            Action::Nop => previous != Action::CallFunction,
            Action::Other | Action::AddTo(_) | Action::CallFunction => true,
        };
        previous = instruction.action;
        if !goes_on {
            searched += 1;
            let Some(&start) = starts.get(searched) else { return true };
            address = start;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    const JUMP_TO_RAX: &[u8] = &[0xff, 0xe0];
    const CALL_RAX: &[u8] = &[0xff, 0xd0];
    const RETURN: &[u8] = &[0xc3];
    const SKIP_TWO_IF_EQUAL: &[u8] = &[0x74, 0x02];

    fn are_made(instructions: &[&[u8]]) -> bool {
        let mut code = instructions.concat();
        code.extend([0xcc; super::x86::WINDOW]);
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
    fn padding_ends_a_path_only_after_a_call() {
        let (call_a_panic, nop) = (&[0xe8, 0, 1, 0, 0][..], &[0x90][..]);
        assert!(are_made(&[call_a_panic, nop, CALL_RAX, RETURN]));
        assert!(!are_made(&[nop, CALL_RAX, RETURN]));
    }

    #[test]
    fn what_cannot_be_followed_is_not_trusted() {
        let add_rcx_to_rax = &[0x48, 0x01, 0xc8][..];
        assert!(!are_made(&[add_rcx_to_rax, JUMP_TO_RAX]));
    }
}
