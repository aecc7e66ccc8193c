//! The limits that keep verification quick and small on any input.
//!
//! Compilers write methods whose verification takes a few steps for each byte. A hostile method can multiply its
//! branches by its handlers by its local variables, so all such work is counted, one step for each type handled.

use crate::failure::{Result, require};

/// The steps that any class may take, and the further steps that each of its bytes buys.
const BASE_STEPS: usize = 1 << 29;
const STEPS_PER_BYTE: usize = 256;

/// How many types, of four bytes each, the saved frames of one method may hold.
const MAX_SAVED_TYPES: usize = 1 << 24;

pub(crate) struct Budget {
    steps_left: usize,
    saved_types: usize,
}

impl Budget {
    pub fn new(class_file_size: usize) -> Self {
        Self { steps_left: class_file_size.saturating_mul(STEPS_PER_BYTE).saturating_add(BASE_STEPS), saved_types: 0 }
    }

    pub fn start_method(&mut self) {
        self.saved_types = 0;
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result {
        self.steps_left = self.steps_left.saturating_sub(steps);
        require(self.steps_left > 0, "Class is too complex to verify: it passes the limit of 536 million steps")
    }

    pub fn save(&mut self, types: usize) -> Result {
        self.saved_types += types;
        let fits = self.saved_types <= MAX_SAVED_TYPES;
        require(fits, "Method is too complex to verify: its frames pass the limit of 16 million types")?;
        self.spend(types)
    }
}
