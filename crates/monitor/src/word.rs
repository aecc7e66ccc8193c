//! The lock half of the mark word.
//!
//! ```text
//!  31      22 21                 2  1 0
//! |     0    |          0         | 0 0 |  unowned, and never locked
//! |   count  |       thread       | 0 1 |  biased to a thread, which holds it if the count is not zero
//! |     0    |          0         | 1 0 |  unowned, and not to be biased again
//! |   count  |       thread       | 1 0 |  lightweight
//! |            monitor            | 1 1 |  heavyweight
//! ```
//!
//! It holds indices, never addresses, so it stays true when the object moves.

use events::LockState;

const TAG: u32 = 0b11;
const BIASED: u32 = 0b01;
const LIGHTWEIGHT: u32 = 0b10;
const HEAVYWEIGHT: u32 = 0b11;
const INDEX_SHIFT: u32 = 2;
const COUNT_SHIFT: u32 = 22;
const ONE: u32 = 1 << COUNT_SHIFT;
/// How many threads a word can tell apart, with zero.
pub(crate) const THREAD_IDS: u32 = ONE >> INDEX_SHIFT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Word(pub u32);

impl Word {
    pub const FRESH: Word = Word(0);
    pub const NEUTRAL: Word = Word(LIGHTWEIGHT);

    /// Biased to `thread`, which has entered once.
    #[inline(always)]
    pub fn biased(thread: u32) -> Word {
        Word(ONE | thread << INDEX_SHIFT | BIASED)
    }

    /// Held by `thread`, which has entered once.
    #[inline(always)]
    pub fn lightweight(thread: u32) -> Word {
        Word(ONE | thread << INDEX_SHIFT | LIGHTWEIGHT)
    }

    pub fn heavyweight(monitor: u32) -> Word {
        Word(monitor << INDEX_SHIFT | HEAVYWEIGHT)
    }

    pub fn state(self) -> LockState {
        match self.0 & TAG {
            BIASED => LockState::Biased,
            HEAVYWEIGHT => LockState::Heavyweight,
            _ if self.count() == 0 => LockState::Unlocked,
            _ => LockState::Lightweight,
        }
    }

    #[inline(always)]
    pub fn is_biased_to(self, thread: u32) -> bool {
        self.0 % ONE == thread << INDEX_SHIFT | BIASED
    }

    #[inline(always)]
    pub fn is_lightweight_of(self, thread: u32) -> bool {
        self.0 % ONE == thread << INDEX_SHIFT | LIGHTWEIGHT
    }

    #[inline(always)]
    pub fn monitor(self) -> Option<u32> {
        (self.0 & TAG == HEAVYWEIGHT).then_some(self.0 >> INDEX_SHIFT)
    }

    /// The thread of a biased or lightweight word.
    #[inline(always)]
    pub fn thread(self) -> u32 {
        (self.0 % ONE) >> INDEX_SHIFT
    }

    /// How often that thread has entered.
    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0 >> COUNT_SHIFT
    }

    /// With one more entry, unless the count is full.
    #[inline(always)]
    pub fn deeper(self) -> Option<Word> {
        self.0.checked_add(ONE).map(Word)
    }

    /// With one entry less, unless there is none.
    #[inline(always)]
    pub fn shallower(self) -> Option<Word> {
        self.0.checked_sub(ONE).map(Word)
    }

    /// A lightweight word after one exit.
    #[inline(always)]
    pub fn released(self) -> Word {
        if self.count() == 1 { Word::NEUTRAL } else { Word(self.0 - ONE) }
    }

    /// A biased word without its bias, and held as before.
    pub fn revoked(self) -> Word {
        if self.count() == 0 { Word::NEUTRAL } else { Word(self.0 & !TAG | LIGHTWEIGHT) }
    }
}
