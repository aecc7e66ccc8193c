//! Whether the compiler has made a handler's tail calls.
//!
//! Stable Rust does not promise them, and a handler that *calls* the next one takes a little more
//! of the native stack each time it runs, until there is none. A test of the stack's depth would
//! have to be in every loop, call and return, and cost every build. So a handler's machine code is
//! read instead, once, before it first goes into an instruction. That sees every path through it.
#![allow(unsafe_code)] // Machine code is read from a function's address.

#[cfg(any(test, target_arch = "aarch64"))]
mod aarch64;
#[cfg(any(test, target_arch = "x86_64"))]
mod x86;

#[cfg(target_arch = "aarch64")]
use aarch64::decode;
#[cfg(target_arch = "x86_64")]
use x86::decode;

/// No handler has nearly so many machine instructions. The search gives up beyond them.
const MAX_INSTRUCTIONS: usize = 4000;

/// How many bytes a decoder is shown. No instruction is longer than 15, and the rest spares it checks.
const WINDOW: usize = 32;

/// What a machine instruction does, as far as the search cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code)] // No one processor has them all.
enum Action {
    Other,
    Nop,
    /// Adds one register to this one.
    AddTo(u8),
    /// Saves the register that holds the return address, which a function does once before its calls.
    OpenFrame,
    CloseFrame,
    /// Its target is in the code, or in a place that the linker has filled.
    CallFunction,
    CallPointer,
    /// The distance counts from the end of the instruction.
    Branch(i32),
    Jump(i32),
    JumpToRegister(u8),
    JumpThroughTable,
    JumpThroughPointer,
    /// A return or a trap.
    Stop,
}

struct MachineInstruction {
    length: usize,
    action: Action,
}

/// A place on a path through the code.
#[derive(Clone, Copy, PartialEq)]
struct Place {
    address: usize,
    has_frame: bool,
}

/// Whether every path through the function reaches the next handler by a jump. In doubt, it does not.
///
/// # Safety
/// `function` must be the address of machine code that stays mapped.
pub unsafe fn are_made(function: usize) -> bool {
    // SAFETY: the caller's promise.
    unsafe { search(function, decode) }
}

/// # Safety
/// As for [`are_made`].
unsafe fn search(function: usize, decode: impl Fn(&[u8; WINDOW]) -> Option<MachineInstruction>) -> bool {
    let mut place = Place { address: function, has_frame: false };
    // The places at which a path starts. Those after `searched` are still to be followed.
    let mut starts = Vec::with_capacity(16);
    starts.push(place);
    let mut searched = 0;
    let mut previous = Action::Other;
    for _ in 0..MAX_INSTRUCTIONS {
        // SAFETY: control can reach this address, and an executable has other sections behind its code.
        let bytes = unsafe { &*(place.address as *const [u8; WINDOW]) };
        let Some(instruction) = decode(bytes) else { return false };
        place.address += instruction.length;
        let mut may_go_to = |distance: i32| {
            let target = Place { address: place.address.wrapping_add_signed(distance as isize), ..place };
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
            // So does a second frame, which belongs to whatever function lies behind this one.
            Action::OpenFrame if place.has_frame => false,
            Action::OpenFrame | Action::CloseFrame => {
                place.has_frame = instruction.action == Action::OpenFrame;
                true
            }
            Action::Other | Action::AddTo(_) | Action::CallFunction => true,
        };
        previous = instruction.action;
        if !goes_on {
            searched += 1;
            let Some(&start) = starts.get(searched) else { return true };
            place = start;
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
        code.extend([0xcc; super::WINDOW]);
        // SAFETY: every path ends within the vector.
        unsafe { super::search(code.as_ptr() as usize, super::x86::decode) }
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
