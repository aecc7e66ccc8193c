//! The lengths of x86-64 instructions, which is all that it takes to find each one's prefixes.

/// What follows each opcode of one byte, with a row for each high digit.
///
/// `.` is nothing, `m` a ModR/M byte, `b` an immediate byte, `w` two, and `z` two or four by the operand size. A capital
/// has a ModR/M byte before that immediate. `x` is invalid, or is dealt with by name.
const PLAIN: &[u8; 256] = b"\
    mmmmbzxxmmmmbzxx\
    mmmmbzxxmmmmbzxx\
    mmmmbzxxmmmmbzxx\
    mmmmbzxxmmmmbzxx\
    xxxxxxxxxxxxxxxx\
    ................\
    xxxmxxxxzZbB....\
    bbbbbbbbbbbbbbbb\
    BZxBmmmmmmmmmmmm\
    ..........x.....\
    xxxx....bz......\
    bbbbbbbbxxxxxxxx\
    BBw.xxBZx.w..bx.\
    mmmmxxx.mmmmmmmm\
    bbbbbbbbzzxb....\
    x.xx..xx......mm";

/// The same for the opcodes that follow `0f`.
const ESCAPED: &[u8; 256] = b"\
    mmmmx.....x.xmxx\
    mmmmmmmmmmmmmmmm\
    mmmmxxxxmmmmmmmm\
    ......x.xxxxxxxx\
    mmmmmmmmmmmmmmmm\
    mmmmmmmmmmmmmmmm\
    mmmmmmmmmmmmmmmm\
    BBBBmmm.mmmmmmmm\
    zzzzzzzzzzzzzzzz\
    mmmmmmmmmmmmmmmm\
    ...mBmxx...mBmmm\
    mmmmmmmmmmBmmmmm\
    mmBmBBBm........\
    mmmmmmmmmmmmmmmm\
    mmmmmmmmmmmmmmmm\
    mmmmmmmmmmmmmmmm";

pub const FS: u8 = 0x64;
pub const GS: u8 = 0x65;
const SHORT_OPERANDS: u8 = 0x66;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Instruction {
    pub length: usize,
    /// Where it has the prefix [`FS`].
    pub fs_prefix: Option<usize>,
    /// The address of its operand in memory, if no register is part of that.
    pub fixed_address: Option<i32>,
}

/// The instruction with which `code` starts; `None` if there is none.
pub fn decode(code: &[u8]) -> Option<Instruction> {
    let mut reader = Reader { code, found: Instruction::default(), is_short: false, is_wide: false };
    let opcode = reader.opcode()?;
    reader.rest(opcode)?;
    (reader.found.length <= code.len()).then_some(reader.found)
}

struct Reader<'a> {
    code: &'a [u8],
    found: Instruction,
    /// What the prefixes say of the operands' size.
    is_short: bool,
    is_wide: bool,
}

impl Reader<'_> {
    fn byte(&mut self) -> Option<u8> {
        self.found.length += 1;
        self.code.get(self.found.length - 1).copied()
    }

    fn skip(&mut self, bytes: usize) -> Option<()> {
        self.found.length += bytes;
        Some(())
    }

    /// Reads the prefixes, and the first byte of the opcode.
    fn opcode(&mut self) -> Option<u8> {
        loop {
            match self.byte()? {
                FS => self.found.fs_prefix = Some(self.found.length - 1),
                SHORT_OPERANDS => self.is_short = true,
                rex @ 0x40..=0x4f => self.is_wide = rex & 8 != 0,
                0x26 | 0x2e | 0x36 | 0x3e | GS | 0x67 | 0xf0 | 0xf2 | 0xf3 => {}
                opcode => return Some(opcode),
            }
        }
    }

    fn rest(&mut self, opcode: u8) -> Option<()> {
        match opcode {
            0x0f => self.in_map(1),
            // Vector instructions name their map in a prefix of two, three or four bytes.
            0xc5 => self.skip(1).and_then(|()| self.in_map(1)),
            0xc4 | 0x62 => {
                let map = self.byte()? & 7;
                self.skip(if opcode == 0xc4 { 1 } else { 2 })?;
                self.in_map(map)
            }
            0xa0..=0xa3 => self.skip(8),
            0xb8..=0xbf if self.is_wide => self.skip(8),
            0xb8..=0xbf => self.operands(b'z'),
            // Of these groups only `test` has an immediate.
            0xf6 | 0xf7 => {
                let is_test = self.code.get(self.found.length)? >> 3 & 7 < 2;
                let immediate = if opcode == 0xf6 { b'B' } else { b'Z' };
                self.operands(if is_test { immediate } else { b'm' })
            }
            _ => self.operands(PLAIN[usize::from(opcode)]),
        }
    }

    fn in_map(&mut self, map: u8) -> Option<()> {
        match (map, self.byte()?) {
            (1, 0x38) => self.in_map(2),
            (1, 0x3a) => self.in_map(3),
            (1, opcode) => self.operands(ESCAPED[usize::from(opcode)]),
            (2 | 5 | 6, _) => self.operands(b'm'),
            (3, _) => self.operands(b'B'),
            _ => None,
        }
    }

    /// `form` is a letter of the tables.
    fn operands(&mut self, form: u8) -> Option<()> {
        if matches!(form, b'm' | b'B' | b'Z') {
            self.mod_rm()?;
        }
        match form.to_ascii_lowercase() {
            b'.' | b'm' => Some(()),
            b'b' => self.skip(1),
            b'w' => self.skip(2),
            b'z' => self.skip(if self.is_short && !self.is_wide { 2 } else { 4 }),
            _ => None,
        }
    }

    fn mod_rm(&mut self) -> Option<()> {
        /// The SIB byte that names no base and no index.
        const NO_REGISTERS: u8 = 0x25;
        let byte = self.byte()?;
        let (mode, base) = (byte >> 6, byte & 7);
        let sib = if mode != 3 && base == 4 { Some(self.byte()?) } else { None };
        if mode == 0 && sib == Some(NO_REGISTERS) {
            let displacement = self.code.get(self.found.length..)?.first_chunk()?;
            self.found.fixed_address = Some(i32::from_le_bytes(*displacement));
        }
        match mode {
            0 if sib.unwrap_or(base) & 7 == 5 => self.skip(4),
            1 => self.skip(1),
            2 => self.skip(4),
            _ => Some(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use yaxpeax_arch::LengthedInstruction;
    use yaxpeax_x86::long_mode::InstDecoder;

    use super::*;

    #[test]
    fn a_disassembler_agrees_on_every_instruction_of_this_program() {
        use object::{LittleEndian, elf};
        let image = super::super::image::Image::parse(platform::image::read_executable().unwrap()).unwrap();
        let is_code = |&index: &usize| image.sections[index].sh_flags.get(LittleEndian).contains(elf::SHF_EXECINSTR);
        let mut compared = 0;
        for section in (0..image.sections.len()).filter(is_code) {
            let mut code = &image.bytes[image.range(section).unwrap()];
            while !code.is_empty() {
                let length = decode(code).unwrap().length;
                if let Ok(theirs) = InstDecoder::default().decode_slice(code) {
                    assert_eq!(length as u64, theirs.len().to_const(), "{:02x?}", &code[..length]);
                    compared += 1;
                }
                code = &code[length..];
            }
        }
        assert!(compared > 50_000, "only {compared} were compared");
    }

    #[test]
    fn the_prefix_is_told_from_an_operand_with_its_value() {
        let thread_pointer = [0x66, 0x66, 0x66, FS, 0x48, 0x8b, 0x04, 0x25, 0, 0, 0, 0];
        let expected = Instruction { length: 12, fs_prefix: Some(3), fixed_address: Some(0) };
        assert_eq!(decode(&thread_pointer), Some(expected));
        assert_eq!(decode(&[FS, 0x48, 0x8b, 0x00]).unwrap().fs_prefix, Some(0));
        assert_eq!(decode(&[0xb8, FS, 0x48, 0x8b, 0x00]).unwrap().fs_prefix, None);
        assert_eq!(decode(&thread_pointer[..11]), None);
    }
}
