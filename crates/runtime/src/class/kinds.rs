//! The kinds of a method's result and arguments, in one word, so that a call need not read the descriptor.

use classfile::Kind;

const BITS: usize = 4;

/// A digit of four bits for the result, then one for each argument: the kind's number plus one. Zero ends the list,
/// so the word itself is never zero.
#[derive(Clone, Copy)]
pub(super) struct Kinds(pub u64);

impl Kinds {
    /// How many arguments the word has room for.
    pub const ARGUMENTS: usize = u64::BITS as usize / BITS - 1;

    /// Arguments for which there is no room are left out.
    pub fn new(result: Kind, arguments: impl Iterator<Item = Kind>) -> Self {
        let kinds = std::iter::once(result).chain(arguments.take(Self::ARGUMENTS));
        Self(kinds.enumerate().map(|(place, kind)| (kind as u64 + 1) << (place * BITS)).sum())
    }

    #[inline(always)]
    pub fn result(self) -> Kind {
        self.digit(0).unwrap_or(Kind::Void)
    }

    /// `None` past the last one. The index must be below [`Kinds::ARGUMENTS`].
    #[inline(always)]
    pub fn argument(self, index: usize) -> Option<Kind> {
        self.digit(index + 1)
    }

    #[inline(always)]
    fn digit(self, place: usize) -> Option<Kind> {
        let digit = (self.0 >> (place * BITS)) as usize % (1 << BITS);
        Kind::ALL.get(digit.wrapping_sub(1)).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_comes_back_from_every_place() {
        for result in Kind::ALL {
            for count in 0..20 {
                let arguments = || Kind::ALL[..9].iter().copied().cycle().skip(result as usize).take(count);
                let kinds = Kinds::new(result, arguments());
                assert_eq!(kinds.result(), result);
                assert!((0..Kinds::ARGUMENTS).all(|index| kinds.argument(index) == arguments().nth(index)));
            }
        }
    }
}
