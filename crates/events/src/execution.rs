//! The parts of the events about running code: locks, steps and output.

/// The state of an object's lock, as its mark word records it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LockState {
    /// No thread holds it, and it is biased to none.
    Unlocked,
    /// Reserved for one thread, which enters it with no atomic instruction.
    Biased,
    /// Held by one thread, which took it by compare-and-swap.
    Lightweight,
    /// Inflated to a monitor, on which threads park.
    Heavyweight,
}

/// Why a lock changed its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LockReason {
    /// A thread entered a free lock.
    Enter,
    /// Its owner left it.
    Exit,
    /// Another thread wanted it, so the bias was revoked.
    Revocation,
    /// A thread spun for it in vain.
    Contention,
    /// Its owner called `wait`, which needs a wait set.
    Wait,
    /// Its owner entered it more times than the mark word can count.
    Recursion,
    /// The monitor was idle, and was reclaimed.
    Deflation,
}

/// A frame just before it runs the bytecode at the cause's location.
///
/// Values are written as a person would read them: `7`, `7L`, `1.5`, `null`, `"text"`, `Point@1a2b`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// The mnemonic and its operands: `iload_1`, `getfield Point.x`.
    pub instruction: String,
    /// The local variables by index; `None` for one that holds nothing usable.
    pub locals: Vec<Option<String>>,
    /// The operand stack, bottom first, with one entry for a `long` or `double`.
    pub stack: Vec<String>,
}

/// A standard stream of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// File descriptor 1.
    Stdout,
    /// File descriptor 2.
    Stderr,
}
