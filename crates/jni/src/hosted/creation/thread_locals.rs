//! Gives the library thread-local variables of its own. [`platform::image`] has the idea, and the part at run time.
//!
//! Compilers reach such a variable in many ways, but each has an instruction with the prefix for `fs`. Changing that one
//! byte is enough, whatever was done with the offsets.

use std::io;

use object::{LittleEndian as LE, elf};

use super::image::{Image, unfit};
use super::instructions::{GS, decode};

pub fn move_to_gs(image: &mut Image) -> io::Result<()> {
    for section in 0..image.sections.len() {
        if image.sections[section].sh_flags.get(LE).contains(elf::SHF_EXECINSTR) {
            let range = image.range(section)?;
            change_prefixes(&mut image.bytes[range])?;
        }
    }
    add_word_for_thread_pointer(image)
}

/// Compilers for x86-64 put no data among the code, so each instruction starts where the last one ends.
fn change_prefixes(mut code: &mut [u8]) -> io::Result<()> {
    while !code.is_empty() {
        let instruction = decode(code).ok_or_else(|| unfit("its code has an unknown instruction"))?;
        // What lies above the thread pointer is the C library's, such as the canary that guards a stack.
        let is_ours = instruction.fixed_address.is_none_or(|address| address <= 0);
        if let Some(prefix) = instruction.fs_prefix.filter(|_| is_ours) {
            code[prefix] = GS;
        }
        code = &mut code[instruction.length..];
    }
    Ok(())
}

/// The linker took the thread pointer to be at the first aligned address after the variables.
fn add_word_for_thread_pointer(image: &mut Image) -> io::Result<()> {
    let block = image.segments.iter_mut().find(|segment| segment.p_type.get(LE) == elf::PT_TLS);
    let block = block.ok_or_else(|| unfit("it has no thread-local variables"))?;
    let (alignment, word) = (block.p_align.get(LE), size_of::<u64>() as u64);
    if alignment < word || block.p_vaddr.get(LE) % alignment != 0 {
        return Err(unfit("its thread-local variables are not aligned"));
    }
    let size = block.p_memsz.get(LE).next_multiple_of(alignment);
    block.p_memsz.set(LE, size + word);
    Ok(())
}
