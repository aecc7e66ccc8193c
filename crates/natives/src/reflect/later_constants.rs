//! How reflection numbers the constants of a class that an agent has redefined.
//!
//! A `Method` holds its annotations as bytes, and looks their constants up in its class when it first needs them. The
//! class may have another edition by then. So reflection sees one pool that only grows: that of the first edition,
//! followed by what the annotations of later ones have named.

use std::borrow::Cow;

use classfile::annotations;
use runtime::{ClassRef, EditionRef};

pub fn pool_size(class: ClassRef) -> usize {
    let Some(first) = class.editions().last() else { return 0 };
    first.resolved.len() + if first.is_replaced() { first.history().later_constants.lock().len() } else { 0 }
}

/// The edition and the index that one of reflection's numbers stands for.
pub fn locate(class: ClassRef, number: i32) -> Option<(EditionRef, i32)> {
    let first = class.editions().last()?;
    let place = usize::try_from(number).ok().and_then(|number| number.checked_sub(first.resolved.len()));
    let later = place.and_then(|place| first.history().later_constants.lock().get(place).copied());
    Some(later.map_or((first, number), |(edition, index)| (edition, index.into())))
}

/// An attribute that holds annotations, with reflection's numbers for its constants.
pub fn renumbered<'a>(edition: EditionRef, attribute: &str, contents: &'a [u8]) -> Cow<'a, [u8]> {
    let Some(first) = edition.class.editions().last().filter(|&first| first != edition) else {
        return contents.into();
    };
    let mut contents = contents.to_vec();
    for offset in annotations::index_offsets(attribute, &contents) {
        let index = u16::from_be_bytes([contents[offset], contents[offset + 1]]);
        contents[offset..][..2].copy_from_slice(&number(first, edition, index).to_be_bytes());
    }
    contents.into()
}

/// If the pool is full it gives zero, for which the library reports a malformed annotation.
fn number(first: EditionRef, edition: EditionRef, index: u16) -> u16 {
    let is_it =
        |&(other, other_index): &(EditionRef, u16)| edition.file().has_equal_constant(index, other.file(), other_index);
    if is_it(&(first, index)) {
        return index;
    }
    let mut later = first.history().later_constants.lock();
    let place = later.iter().position(is_it).unwrap_or_else(|| {
        later.push((edition, index));
        later.len() - 1
    });
    u16::try_from(first.resolved.len() + place).unwrap_or(0)
}
