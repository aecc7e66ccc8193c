//! The heavyweight monitors, by index. A monitor never moves, and goes back on a free list once it is idle.

use std::sync::OnceLock;

use parking_lot::Mutex;

use crate::inflated::{Monitor, Sleeper};

/// Segment `n` holds the indices from `2^n` up to `2^(n+1)`, so the table grows without moving or locking anything.
pub(crate) struct Table<S> {
    segments: [OnceLock<Box<[Monitor<S>]>>; 30],
    indices: Mutex<Indices>,
}

struct Indices {
    in_use: Vec<u32>,
    free: Vec<u32>,
}

impl<S: Sleeper> Table<S> {
    pub const fn new() -> Self {
        let indices = Mutex::new(Indices { in_use: Vec::new(), free: Vec::new() });
        Table { segments: [const { OnceLock::new() }; 30], indices }
    }

    #[inline]
    pub fn get(&self, index: u32) -> &Monitor<S> {
        let first = 1 << index.ilog2();
        let make = || (0..first).map(|_| Monitor::default()).collect();
        &self.segments[index.ilog2() as usize].get_or_init(make)[(index - first) as usize]
    }

    /// A monitor that has been used before. Unlike `get`, this calls nothing.
    #[inline(always)]
    pub fn existing(&self, index: u32) -> Option<&Monitor<S>> {
        let segment = index.checked_ilog2()?;
        self.segments.get(segment as usize)?.get()?.get((index - (1 << segment)) as usize)
    }

    /// The index of a monitor that no object has.
    pub fn take(&self) -> u32 {
        let Indices { in_use, free } = &mut *self.indices.lock();
        let index = free.pop().unwrap_or(in_use.len() as u32 + 1);
        in_use.push(index);
        index
    }

    /// Returns a monitor that was taken a moment ago, and that no other thread has seen.
    pub fn give_back(&self, index: u32) {
        let Indices { in_use, free } = &mut *self.indices.lock();
        free.extend(in_use.iter().rposition(|&taken| taken == index).map(|place| in_use.swap_remove(place)));
    }

    /// Frees each monitor that `keep` rejects. The world must be stopped.
    pub fn retain(&self, mut keep: impl FnMut(u32, &Monitor<S>) -> bool) {
        let Indices { in_use, free } = &mut *self.indices.lock();
        free.extend(in_use.extract_if(.., |&mut index| !keep(index, self.get(index))));
    }
}
