//! Just enough of aarch64 to tell where control goes. Every instruction is one word, in which some bits name its kind.

use super::{Action, MachineInstruction, WINDOW};

const LENGTH: usize = 4;

/// `None` for a change of control that compilers do not use in code like ours.
#[inline]
pub fn decode(bytes: &[u8; WINDOW]) -> Option<MachineInstruction> {
    let (words, _) = bytes.as_chunks::<LENGTH>();
    let word = Word(u32::from_le_bytes(words[0]));
    let two_later = Word(u32::from_le_bytes(words[2]));
    let action = if starts_a_table_jump(word, two_later) { Action::JumpThroughTable } else { word.action()? };
    Some(MachineInstruction { length: LENGTH, action })
}

/// A `match` takes an address in the code (`adr`), loads a distance from its table, and adds the two.
fn starts_a_table_jump(word: Word, two_later: Word) -> bool {
    let is_adr = word.is(0x9f00_0000, 0x1000_0000);
    let is_add = two_later.is(0xffe0_0000, 0x8b00_0000);
    is_adr && is_add && two_later.register(0) == word.register(0) && two_later.register(5) == word.register(0)
}

#[derive(Clone, Copy)]
struct Word(u32);

impl Word {
    fn is(self, mask: u32, bits: u32) -> bool {
        self.0 & mask == bits
    }

    /// The register whose number starts at this bit.
    fn register(self, lowest: u32) -> u8 {
        (self.0 >> lowest & 31) as u8
    }

    /// The bytes from the end of the instruction to its target. The field counts words from its start.
    fn distance(self, lowest: u32, width: u32) -> i32 {
        let words = ((self.0 << (32 - lowest - width)) as i32) >> (32 - width);
        (words - 1) * LENGTH as i32
    }

    fn action(self) -> Option<Action> {
        Some(match self.0 {
            // `b` and `bl`.
            0x1400_0000..=0x17ff_ffff => Action::Jump(self.distance(0, 26)),
            0x9400_0000..=0x97ff_ffff => Action::CallFunction,
            // `b.cond`, then `cbz` and `cbnz`, then `tbz` and `tbnz`.
            0x5400_0000..=0x54ff_ffff => Action::Branch(self.distance(5, 19)),
            _ if self.is(0x7e00_0000, 0x3400_0000) => Action::Branch(self.distance(5, 19)),
            _ if self.is(0x7e00_0000, 0x3600_0000) => Action::Branch(self.distance(5, 14)),
            // `br`, `blr`, and then `ret`, `brk` and `udf`.
            0xd61f_0000..=0xd61f_03e0 => Action::JumpToRegister(self.register(5)),
            0xd63f_0000..=0xd63f_03e0 => Action::CallPointer,
            0xd65f_0000..=0xd65f_0fff | 0xd420_0000..=0xd43f_ffff | 0..=0xffff => Action::Stop,
            0xd600_0000..=0xd7ff_ffff => return None,
            // `stp` and `ldp` of `x29` and `x30` on the stack.
            _ if self.is(0xfe40_7fff, 0xa800_7bfd) => Action::OpenFrame,
            _ if self.is(0xfe40_7fff, 0xa840_7bfd) => Action::CloseFrame,
            _ => Action::Other,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::search;
    use super::*;

    const JUMP_TO_X4: u32 = 0xd61f_0080;
    const CALL_X4: u32 = 0xd63f_0080;
    const CALL_A_FUNCTION: u32 = 0x9400_0100;
    const RETURN: u32 = 0xd65f_03c0;
    const OPEN_FRAME: u32 = 0xa9bf_7bfd;
    const CLOSE_FRAME: u32 = 0xa8c1_7bfd;

    fn are_made(words: &[u32]) -> bool {
        let mut code: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        code.extend([0; WINDOW]);
        // SAFETY: every path ends within the vector.
        unsafe { search(code.as_ptr() as usize, decode) }
    }

    #[test]
    fn both_sides_of_each_kind_of_branch_count() {
        let (b_eq, cbz_x0, tbnz_w0) = (0x5400_0040, 0xb400_0040, 0x3700_0040);
        for skip_one in [b_eq, cbz_x0, tbnz_w0] {
            assert!(are_made(&[skip_one, JUMP_TO_X4, JUMP_TO_X4, CALL_X4]));
            assert!(!are_made(&[skip_one, JUMP_TO_X4, CALL_X4, RETURN]));
            assert!(!are_made(&[skip_one, CALL_X4, JUMP_TO_X4]));
        }
    }

    #[test]
    fn a_jump_is_followed_in_both_directions() {
        let (skip_one, back_one) = (0x1400_0002, 0x17ff_ffff);
        assert!(are_made(&[skip_one, CALL_X4, JUMP_TO_X4]));
        assert!(are_made(&[skip_one, JUMP_TO_X4, back_one, CALL_X4]));
        assert!(!are_made(&[skip_one, CALL_X4, back_one]));
    }

    #[test]
    fn the_function_behind_a_panic_does_not_count() {
        assert!(are_made(&[OPEN_FRAME, CALL_A_FUNCTION, OPEN_FRAME, CALL_X4, RETURN]));
        assert!(!are_made(&[OPEN_FRAME, CALL_A_FUNCTION, CALL_X4, CLOSE_FRAME, RETURN]));
        assert!(!are_made(&[OPEN_FRAME, CALL_A_FUNCTION, CLOSE_FRAME, OPEN_FRAME, CALL_X4, RETURN]));
    }

    #[test]
    fn a_jump_through_a_table_is_not_trusted() {
        let (adr_x4, ldrb_w11, add_x11_to_x4) = (0x1000_0084, 0x3868_692b, 0x8b0b_0884);
        assert!(!are_made(&[adr_x4, ldrb_w11, add_x11_to_x4, JUMP_TO_X4]));
    }
}
