//! The lock that every object has (JVMS 2.11.10), and the mark word that records it.

use super::value::ObjectId;
use crate::LockState;

/// One object's lock. Threads go by their names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// The object.
    pub object: ObjectId,
    /// How the lock is kept.
    pub state: LockState,
    /// The thread that holds it. A lock can be biased and have no owner.
    pub owner: Option<String>,
    /// How many times the owner has entered it.
    pub count: u32,
    /// The thread that it is biased to.
    pub biased_to: Option<String>,
    /// The threads that are blocked on entering it.
    pub entering: Vec<String>,
    /// Its wait set (JLS 17.2).
    pub waiting: Vec<String>,
    /// The object's mark word.
    pub mark: MarkWord,
}

impl Lock {
    /// A lock that no thread holds or wants.
    pub fn new(object: ObjectId, state: LockState, mark: MarkWord) -> Lock {
        Lock { object, state, owner: None, count: 0, biased_to: None, entering: Vec::new(), waiting: Vec::new(), mark }
    }
}

/// The first word of an object, as an [`Event::Lock`](crate::Event::Lock) gives it: the lock in the upper half,
/// the age and the identity hash in the lower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MarkWord(pub u64);

/// Some bits of a mark word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MarkField {
    /// `count`, `thread`, `monitor`, `tag`, `gc`, `age` or `hash`.
    pub name: &'static str,
    /// How many bits it has.
    pub width: u32,
    /// What they hold.
    pub value: u64,
}

impl MarkWord {
    /// Its fields, from the highest bits down. Which there are depends on the tag.
    pub fn fields(self) -> Vec<MarkField> {
        const HEAVYWEIGHT: u64 = 0b11;
        let is_heavyweight = (self.0 >> 32) & 0b11 == HEAVYWEIGHT;
        let holder: &[_] = if is_heavyweight { &[("monitor", 30)] } else { &[("count", 10), ("thread", 20)] };
        let mut bits_below = u64::BITS;
        let mut fields = Vec::new();
        for &(name, width) in holder.iter().chain(&[("tag", 2), ("gc", 2), ("age", 4), ("hash", 26)]) {
            bits_below -= width;
            fields.push(MarkField { name, width, value: (self.0 >> bits_below) & ((1 << width) - 1) });
        }
        fields
    }

    /// The value of the field of this name, if the word has one.
    pub fn field(self, name: &str) -> Option<u64> {
        self.fields().into_iter().find(|field| field.name == name).map(|field| field.value)
    }
}

#[cfg(test)]
mod tests {
    use super::MarkWord;

    #[test]
    fn the_tag_chooses_the_fields() {
        let named = |word| Vec::from_iter(MarkWord(word).fields().iter().map(|field| (field.name, field.value)));
        let biased = [("count", 2), ("thread", 1), ("tag", 1), ("gc", 0), ("age", 3), ("hash", 9)];
        assert_eq!(named(0x0080_0005_0c00_0009), biased);
        assert_eq!(named(0x0000_001f_0000_0000)[..2], [("monitor", 7), ("tag", 3)]);
    }
}
