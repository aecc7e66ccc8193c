//! The function pointers that C gets for Java code. They are a row of trampolines in the executable, all alike, and
//! each stands for whatever has its number in the pool.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};

use super::convention::{TRAMPOLINE_SIZE, trampolines};
use crate::hosted::upcall::address;

/// How many upcall stubs can exist at once.
pub const COUNT: usize = 12_000;

pub struct Pool<T> {
    table: Mutex<Table<T>>,
    freed: Condvar,
}

struct Table<T> {
    /// By the trampoline's number. It grows until it has [`COUNT`].
    targets: Vec<Option<Arc<T>>>,
    /// The one that was freed first is reused first, so a call through a stale pointer is likelier to be noticed.
    free: VecDeque<usize>,
}

impl<T> Pool<T> {
    pub const fn new() -> Self {
        Self { table: Mutex::new(Table { targets: Vec::new(), free: VecDeque::new() }), freed: Condvar::new() }
    }

    /// The address of a trampoline that now stands for `target`; `None` if all are taken.
    pub fn add(&self, target: &Arc<T>) -> Option<usize> {
        let mut table = self.table.lock();
        let number = if table.targets.len() < COUNT {
            table.targets.push(None);
            table.targets.len() - 1
        } else {
            table.free.pop_front()?
        };
        table.targets[number] = Some(target.clone());
        Some(address!(trampolines) + number * TRAMPOLINE_SIZE)
    }

    /// What the trampoline that holds this address stands for.
    pub fn get(&self, address: usize) -> Option<Arc<T>> {
        self.table.lock().targets.get(number_at(address))?.clone()
    }

    /// Frees the trampoline at this address, and gives what it stood for.
    pub fn remove(&self, address: usize) -> Option<Arc<T>> {
        let number = number_at(address);
        let mut table = self.table.lock();
        let target = table.targets.get_mut(number)?.take()?;
        table.free.push_back(number);
        self.freed.notify_all();
        Some(target)
    }

    /// Waits for a trampoline to be freed, and says whether one was.
    pub fn wait_for_room(&self, patience: Duration) -> bool {
        let mut table = self.table.lock();
        self.freed.wait_while_for(&mut table, |table| table.free.is_empty(), patience);
        !table.free.is_empty()
    }
}

fn number_at(address: usize) -> usize {
    address.wrapping_sub(address!(trampolines)) / TRAMPOLINE_SIZE
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_pool_reuses_the_trampoline_that_was_freed_first() {
        let pool = Pool::new();
        let addresses: Vec<_> = (0..COUNT).map(|number| pool.add(&Arc::new(number)).unwrap()).collect();
        assert_eq!(pool.add(&Arc::new(0)), None);
        assert_eq!(pool.get(addresses[7] + TRAMPOLINE_SIZE - 1).as_deref(), Some(&7));

        assert_eq!(pool.remove(addresses[9]).as_deref(), Some(&9));
        assert_eq!(pool.remove(addresses[9]), None);
        assert_eq!(pool.remove(addresses[3]).as_deref(), Some(&3));
        assert_eq!(pool.add(&Arc::new(0)), Some(addresses[9]));
        assert_eq!(pool.remove(8), None);
    }
}
