//! Tells threads apart. The VM's own index of a thread is used again once the thread has ended.

use std::sync::{Arc, Weak};

use hashbrown::HashMap;
use runtime::{Thread, ThreadRecord};

pub struct Member {
    pub id: u64,
    /// Whether the program has been seen to hold it, or its code to run on it.
    pub is_programs: bool,
    /// As last seen. A lock stays biased to a thread that has ended.
    pub name: String,
    record: Weak<ThreadRecord>,
}

/// The latest thread of each index.
#[derive(Default)]
pub struct Roster {
    members: HashMap<u32, Member>,
    last_id: u64,
}

impl Roster {
    pub fn member(&mut self, record: &Arc<ThreadRecord>) -> &mut Member {
        let is_known = |member: &Member| member.record.as_ptr() == Arc::as_ptr(record);
        if !self.members.get(&record.index).is_some_and(is_known) {
            self.last_id += 1;
            let member =
                Member { id: self.last_id, is_programs: false, name: String::new(), record: Arc::downgrade(record) };
            self.members.insert(record.index, member);
        }
        self.members.get_mut(&record.index).expect("it has just been entered")
    }

    /// The name of the thread that has this index, or that had it last.
    pub fn name_at(&self, thread: &Thread, index: u32) -> String {
        if let Some(name) = monitor::name_of_owner(thread, index) {
            return name;
        }
        let last_seen = self.members.get(&index).filter(|member| !member.name.is_empty());
        last_seen.map_or_else(|| "a thread that has ended".into(), |member| member.name.clone())
    }
}
