//! Disjoint sets of numbers: union-find.

pub struct Sets {
    /// Each member leads to another of its set, and the set's leader to itself.
    parents: Vec<u32>,
}

impl Sets {
    /// A set for each number below `count`.
    pub fn new(count: u32) -> Self {
        Self { parents: (0..count).collect() }
    }

    pub fn members(&self) -> usize {
        self.parents.len()
    }

    /// A new set, with a new number in it.
    pub fn add(&mut self) -> u32 {
        let member = self.parents.len() as u32;
        self.parents.push(member);
        member
    }

    pub fn is_leader(&self, member: u32) -> bool {
        self.parents[member as usize] == member
    }

    pub fn leader(&mut self, mut member: u32) -> u32 {
        while !self.is_leader(member) {
            // Halving the path makes later searches short.
            let grandparent = self.parents[self.parents[member as usize] as usize];
            self.parents[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }

    /// The leader of `one` leads both.
    pub fn join(&mut self, one: u32, other: u32) {
        let leader = self.leader(one);
        let follower = self.leader(other);
        self.parents[follower as usize] = leader;
    }
}
