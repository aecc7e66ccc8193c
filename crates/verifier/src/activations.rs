//! The subroutines that are running at an instruction, and the variables that each has used (JVMS 4.10.2.5).
//!
//! What a subroutine uses, all those around it have used too. So one number for each variable says it all, and
//! the room that this takes does not multiply the depth of nesting by the number of variables.

#[derive(Clone, Default)]
pub(crate) struct Activations {
    /// Where each subroutine starts, outermost first.
    entries: Vec<u16>,
    /// For each variable, how many of them have read or written it. It is zero past the end.
    users: Vec<u16>,
}

impl Activations {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The room that this takes, in types.
    pub fn size(&self) -> usize {
        (self.entries.len() + self.users.len()).div_ceil(2)
    }

    /// How many subroutines are around this one, if it is running.
    pub fn depth_of(&self, entry: u16) -> Option<usize> {
        self.entries.iter().position(|&running| running == entry)
    }

    pub fn enter(&mut self, entry: u16) {
        self.entries.push(entry);
    }

    /// Ends the subroutine at a depth, and those inside it.
    pub fn leave(&mut self, depth: usize) {
        self.entries.truncate(depth);
        for users in &mut self.users {
            *users = (*users).min(depth as u16);
        }
    }

    pub fn note_use(&mut self, local: usize) {
        if self.is_empty() {
            return;
        }
        if local >= self.users.len() {
            self.users.resize(local + 1, 0);
        }
        self.users[local] = self.entries.len() as u16;
    }

    /// Whether the subroutine at a depth has used a variable.
    pub fn has_used(&self, depth: usize, local: usize) -> bool {
        self.users_of(local) > depth
    }

    fn users_of(&self, local: usize) -> usize {
        self.users.get(local).map_or(0, |&users| users.into())
    }

    /// The steps that [`Self::merge`] may take.
    pub fn cost_of_merge(&self, incoming: &Self) -> usize {
        let common = self.entries.iter().zip(&incoming.entries).take_while(|(own, other)| own == other).count();
        let searches = (self.entries.len() - common) * (incoming.entries.len() - common);
        self.size() + incoming.size() + searches
    }

    /// Keeps the subroutines that are running on both paths, with the variables used on either. Says whether that
    /// changed anything.
    pub fn merge(&mut self, incoming: &Self) -> bool {
        if self.is_empty() {
            return false;
        }
        // The depths, on each path, of the subroutines that stay.
        let mut own_depths = Vec::new();
        let mut other_depths: Vec<usize> = Vec::new();
        for (depth, entry) in self.entries.iter().enumerate() {
            let from = other_depths.last().map_or(0, |last| last + 1);
            if let Some(distance) = incoming.entries[from..].iter().position(|other| other == entry) {
                own_depths.push(depth);
                other_depths.push(from + distance);
            }
        }

        let staying = |depths: &[usize], users: usize| depths.partition_point(|&depth| depth < users) as u16;
        let mut changed = own_depths.len() < self.entries.len();
        self.entries = own_depths.iter().map(|&depth| self.entries[depth]).collect();
        self.users.resize(self.users.len().max(incoming.users.len()), 0);
        for (local, users) in self.users.iter_mut().enumerate() {
            let merged = staying(&own_depths, (*users).into()).max(staying(&other_depths, incoming.users_of(local)));
            changed |= merged != *users;
            *users = merged;
        }
        changed
    }
}

#[cfg(test)]
mod tests {
    use super::Activations;

    /// Enters each subroutine in turn, and has it use one variable.
    fn path(steps: &[(u16, usize)]) -> Activations {
        let mut active = Activations::default();
        for &(entry, local) in steps {
            active.enter(entry);
            active.note_use(local);
        }
        active
    }

    fn used_at(active: &Activations, depth: usize) -> Vec<usize> {
        (0..8).filter(|&local| active.has_used(depth, local)).collect()
    }

    #[test]
    fn a_use_counts_for_the_subroutines_around_but_not_for_later_ones() {
        let mut active = path(&[(10, 1), (20, 2)]);
        assert_eq!((used_at(&active, 0), used_at(&active, 1)), (vec![1, 2], vec![2]));
        active.leave(1);
        active.enter(30);
        assert_eq!((used_at(&active, 0), used_at(&active, 1)), (vec![1, 2], vec![]));
    }

    #[test]
    fn merging_keeps_the_common_subroutines_with_the_uses_of_both_paths() {
        let mut kept = path(&[(10, 1), (20, 2), (40, 3)]);
        let incoming = path(&[(10, 4), (30, 5), (40, 6)]);
        assert!(kept.merge(&incoming));
        assert_eq!((kept.depth_of(20), kept.depth_of(40)), (None, Some(1)));
        assert_eq!((used_at(&kept, 0), used_at(&kept, 1)), (vec![1, 2, 3, 4, 5, 6], vec![3, 6]));
        assert!(!kept.merge(&incoming));
    }
}
