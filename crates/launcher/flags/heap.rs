//! The heap's initial and largest size: as they are given, or else from the memory that the process may use, by
//! HotSpot's rules.

use vm::{FlagOrigin, Options};

use super::value::Value;
use super::values::Values;
use crate::failure::LaunchError;
use crate::memory;

const MB: usize = 1 << 20;
const MIN_HEAP: usize = 2 * MB;
/// A machine counts as small if its share is less than this, about 125 MB. Any other gets at least this much.
const SMALL_HEAP: usize = 130_862_280;
/// The least that a share of memory gives the initial heap.
const LEAST_INITIAL: usize = 8 * MB;
/// What `-XX:+AggressiveHeap` leaves to the system.
const LEFT_FOR_OTHERS: usize = 160 * MB;
const COLLECTORS: [&str; 6] = ["UseSerialGC", "UseParallelGC", "UseG1GC", "UseZGC", "UseShenandoahGC", "UseEpsilonGC"];

/// A share of memory, which one flag gives as a percentage, and an older one as a divisor.
struct Share {
    percentage: &'static str,
    divisor: &'static str,
}

const ON_A_LARGE_MACHINE: Share = Share { percentage: "MaxRAMPercentage", divisor: "MaxRAMFraction" };
const ON_A_SMALL_MACHINE: Share = Share { percentage: "MinRAMPercentage", divisor: "MinRAMFraction" };
const AT_THE_START: Share = Share { percentage: "InitialRAMPercentage", divisor: "InitialRAMFraction" };

/// Sets the sizes in `options`, and notes in `values` those that were chosen.
pub fn choose(values: &mut Values, options: &mut Options) -> Result<(), LaunchError> {
    let given = |name| values.get(name).and_then(Value::positive);
    let (least, initial) = (given("MinHeapSize"), given("InitialHeapSize"));
    let maximum = match values.get("MaxHeapSize") {
        Some(maximum) => maximum.size(),
        None => {
            let by_memory = memory(values).map_or(options.max_heap, |memory| largest_heap(memory, values));
            by_memory.max(initial.or(least).unwrap_or(0))
        }
    };
    let initial = initial.unwrap_or_else(|| {
        let wanted = initial_heap(values).unwrap_or(options.initial_heap);
        wanted.max(least.unwrap_or(0)).min(maximum)
    });
    if maximum < MIN_HEAP {
        return Err(LaunchError::initialization("Too small maximum heap"));
    }
    if initial > maximum {
        return Err(LaunchError::initialization("Initial heap size set to a larger value than the maximum heap size"));
    }
    options.max_heap = maximum;
    options.initial_heap = initial;

    note_choice(values, "MaxHeapSize", maximum.into());
    note_choice(values, "InitialHeapSize", initial.into());
    // Ours has the serial collector's spaces, whichever is asked for.
    if !COLLECTORS.iter().any(|name| values.is_on(name)) {
        note_choice(values, "UseSerialGC", true.into());
    }
    Ok(())
}

fn note_choice(values: &mut Values, name: &'static str, value: Value) {
    if values.get(name) != Some(&value) {
        values.set(name, value, FlagOrigin::Ergonomic);
    }
}

fn memory(values: &Values) -> Option<usize> {
    let heeds_containers = !values.is_off("UseContainerSupport");
    values.get("MaxRAM").map(Value::size).or_else(|| memory::available(heeds_containers))
}

fn largest_heap(memory: usize, values: &Values) -> usize {
    let if_small = ON_A_SMALL_MACHINE.of(memory, values).unwrap_or(memory / 2);
    let if_large = ON_A_LARGE_MACHINE.of(memory, values).unwrap_or(memory / 4);
    let share = if values.is_on("AggressiveHeap") {
        (memory / 2).min(memory.saturating_sub(LEFT_FOR_OTHERS))
    } else if if_small < SMALL_HEAP {
        if_small
    } else {
        if_large.max(SMALL_HEAP)
    };
    let limit = values.get("ErgoHeapSizeLimit").and_then(Value::positive).unwrap_or(usize::MAX);
    rounded_up(share.min(limit)).max(MIN_HEAP)
}

/// The initial size that a share asks for. With none the heap starts small, whatever the machine.
fn initial_heap(values: &Values) -> Option<usize> {
    // Finding the memory reads files.
    AT_THE_START.fraction(values)?;
    let share = AT_THE_START.of(memory(values)?, values)?;
    Some(rounded_up(share).max(LEAST_INITIAL))
}

/// HotSpot's heaps are whole units of 2 MB.
fn rounded_up(size: usize) -> usize {
    size.checked_next_multiple_of(2 * MB).unwrap_or(size)
}

impl Share {
    /// From 0 to 1, if either flag is given.
    fn fraction(&self, values: &Values) -> Option<f64> {
        match values.get(self.percentage) {
            Some(percentage) => Some(percentage.fraction() / 100.0),
            None => Some(1.0 / values.get(self.divisor)?.fraction()),
        }
    }

    fn of(&self, memory: usize, values: &Values) -> Option<usize> {
        Some((memory as f64 * self.fraction(values)?) as usize)
    }
}
