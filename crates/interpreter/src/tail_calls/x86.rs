//! Just enough of x86-64 to step from one machine instruction to the next, and to tell where control goes.
//!
//! A disassembler would do, but takes a tenth of the time in which a small program starts. The tests compare with one.

use super::{Action, MachineInstruction, WINDOW};

const MAX_PREFIXES: usize = 8;

/// `None` for an instruction that compilers do not use in code like ours.
#[inline]
pub fn decode(bytes: &[u8; WINDOW]) -> Option<MachineInstruction> {
    let mut reader = Reader { bytes, length: 0, is_short: false, rex: 0 };
    let opcode = reader.opcode()?;
    let action = reader.rest(opcode)?;
    Some(MachineInstruction { length: reader.length, action })
}

struct Reader<'a> {
    bytes: &'a [u8; WINDOW],
    length: usize,
    /// A prefix has made the operands 16 bits wide.
    is_short: bool,
    /// The prefix that makes them 64 bits wide (8), and that extends the number of a register (1).
    rex: u8,
}

/// The operands that a ModR/M byte names.
struct Operands {
    /// A register, or more bits of the opcode.
    digit: u8,
    other: Place,
}

#[derive(PartialEq)]
enum Place {
    Register(u8),
    NearTheCode,
    /// A fixed address, plus an index.
    Table,
    Memory,
}

impl Reader<'_> {
    fn byte(&mut self) -> u8 {
        self.length += 1;
        self.bytes[(self.length - 1) % WINDOW]
    }

    fn short_distance(&mut self) -> i32 {
        (self.byte() as i8).into()
    }

    fn long_distance(&mut self) -> i32 {
        i32::from_le_bytes([self.byte(), self.byte(), self.byte(), self.byte()])
    }

    /// Reads the prefixes, and the first byte of the opcode.
    fn opcode(&mut self) -> Option<u8> {
        while self.length < MAX_PREFIXES {
            match self.byte() {
                rex @ 0x40..=0x4f => {
                    self.rex = rex;
                    return Some(self.byte());
                }
                0x66 => self.is_short = true,
                0x26 | 0x2e | 0x36 | 0x3e | 0x64 | 0x65 | 0x67 | 0xf0 | 0xf2 | 0xf3 => {}
                opcode => return Some(opcode),
            }
        }
        None
    }

    fn operands(&mut self) -> Operands {
        let byte = self.byte();
        let (mode, digit, base) = (byte >> 6, byte >> 3 & 7, byte & 7);
        if mode == 3 {
            return Operands { digit, other: Place::Register((self.rex & 1) << 3 | base) };
        }
        let index_has_no_base = base == 4 && self.byte() & 7 == 5;
        let (other, displacement) = match mode {
            0 if base == 5 => (Place::NearTheCode, 4),
            0 if index_has_no_base => (Place::Table, 4),
            0 => (Place::Memory, 0),
            1 => (Place::Memory, 1),
            _ => (Place::Memory, 4),
        };
        self.length += displacement;
        Operands { digit, other }
    }

    /// An instruction that only goes on, and has an immediate of so many bytes.
    fn immediate(&mut self, size: usize) -> Option<Action> {
        self.length += size;
        Some(Action::Other)
    }

    /// The same, with operands before the immediate.
    fn with_operands(&mut self, size: usize) -> Option<Action> {
        self.operands();
        self.immediate(size)
    }

    fn rest(&mut self, opcode: u8) -> Option<Action> {
        let is_wide = self.rex & 8 != 0;
        let full = if self.is_short && !is_wide { 2 } else { 4 };
        match opcode {
            0x63 | 0x84..=0x8e | 0xd0..=0xd3 | 0xfe => self.with_operands(0),
            0x6b | 0x80 | 0x83 | 0xc0 | 0xc1 | 0xc6 => self.with_operands(1),
            0x69 | 0x81 | 0xc7 => self.with_operands(full),
            0x50..=0x5f | 0x91..=0x99 | 0x9c..=0x9f | 0xa4..=0xa7 | 0xaa..=0xaf | 0xc9 => self.immediate(0),
            0x6a | 0xa8 | 0xb0..=0xb7 => self.immediate(1),
            0x68 | 0xa9 => self.immediate(full),
            0xb8..=0xbf => self.immediate(if is_wide { 8 } else { full }),
            // Of these groups only `test` has an immediate.
            0xf6 | 0xf7 => match self.operands().digit {
                0 | 1 => self.immediate(if opcode == 0xf6 { 1 } else { full }),
                _ => self.immediate(0),
            },

            0x0f => self.in_map(1),
            // Vector instructions name their map in a prefix of two, three or four bytes.
            0xc5 => self.immediate(1).and_then(|_| self.in_map(1)),
            0xc4 | 0x62 => {
                let map = self.byte() & 7;
                self.length += if opcode == 0xc4 { 1 } else { 2 };
                self.in_map(map)
            }

            0x01 => match self.operands().other {
                Place::Register(register) => Some(Action::AddTo(register)),
                _ => Some(Action::Other),
            },
            // The rest of the eight arithmetic operations, each in six forms.
            0x00..=0x3f => match opcode & 7 {
                0..=3 => self.with_operands(0),
                4 => self.immediate(1),
                5 => self.immediate(full),
                _ => None,
            },

            0x90 => Some(Action::Nop),
            0xc3 | 0xcc => Some(Action::Stop),
            0x70..=0x7f => Some(Action::Branch(self.short_distance())),
            0xeb => Some(Action::Jump(self.short_distance())),
            0xe9 => Some(Action::Jump(self.long_distance())),
            0xe8 => self.immediate(4).and(Some(Action::CallFunction)),
            0xff => indirect(self.operands()),
            _ => None,
        }
    }

    /// An instruction of one of the three further maps of opcodes.
    fn in_map(&mut self, map: u8) -> Option<Action> {
        match (map, self.byte()) {
            (2, _) => self.with_operands(0),
            (3, _) => self.with_operands(1),
            (1, 0x38) => self.in_map(2),
            (1, 0x3a) => self.in_map(3),
            (1, 0x0b) => Some(Action::Stop),
            (1, 0x1f) => self.with_operands(0).and(Some(Action::Nop)),
            (1, 0x80..=0x8f) => Some(Action::Branch(self.long_distance())),
            (1, 0x77 | 0xc8..=0xcf) => self.immediate(0),
            (1, 0x70..=0x73 | 0xa4 | 0xac | 0xba | 0xc2 | 0xc4..=0xc6) => self.with_operands(1),
            (1, 0x0d | 0x10..=0x1e | 0x28..=0x2f | 0x40..=0x76 | 0x7a..=0x7f | 0x90..=0x9f) => self.with_operands(0),
            (1, 0xa3 | 0xa5 | 0xab | 0xad..=0xb8 | 0xbb..=0xc7 | 0xd0..=0xfe) => self.with_operands(0),
            _ => None,
        }
    }
}

/// The group that has the calls and the jumps with a computed target.
fn indirect(Operands { digit, other }: Operands) -> Option<Action> {
    const CALL: u8 = 2;
    const JUMP: u8 = 4;
    match (digit, other) {
        (CALL, Place::NearTheCode) => Some(Action::CallFunction),
        (CALL, _) => Some(Action::CallPointer),
        (JUMP, Place::Register(register)) => Some(Action::JumpToRegister(register)),
        (JUMP, Place::Table) => Some(Action::JumpThroughTable),
        (JUMP, _) => Some(Action::JumpThroughPointer),
        // `inc`, `dec` and `push`.
        (0 | 1 | 6, _) => Some(Action::Other),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use yaxpeax_arch::LengthedInstruction;
    use yaxpeax_x86::long_mode::{InstDecoder, Opcode};

    use super::*;

    #[test]
    fn a_disassembler_agrees_on_lengths_calls_and_jumps() {
        let mut state = 1u64;
        let mut random = move || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 56) as u8
        };
        let starts: [&[u8]; 9] =
            [&[], &[0x48], &[0x66], &[0x0f], &[0x66, 0x0f], &[0xf2, 0x0f], &[0xc5], &[0xc4], &[0x62]];
        let mut compared = 0;
        for start in starts.iter().cycle().take(300_000) {
            let mut bytes: [u8; WINDOW] = std::array::from_fn(|_| random());
            bytes[..start.len()].copy_from_slice(start);
            let (Some(ours), Ok(theirs)) = (decode(&bytes), InstDecoder::default().decode_slice(&bytes)) else {
                continue;
            };
            compared += 1;

            let opcode = theirs.opcode();
            assert_eq!(ours.length as u64, theirs.len().to_const(), "{bytes:02x?}");
            assert_eq!(matches!(ours.action, Action::CallFunction | Action::CallPointer), opcode == Opcode::CALL);
            assert_eq!(matches!(ours.action, Action::Branch(_)), opcode.is_jcc());
            let is_indirect = matches!(
                ours.action,
                Action::JumpToRegister(_) | Action::JumpThroughTable | Action::JumpThroughPointer
            );
            assert_eq!(is_indirect || matches!(ours.action, Action::Jump(_)), opcode == Opcode::JMP);
        }
        assert!(compared > 100_000, "only {compared} were compared");
    }
}
