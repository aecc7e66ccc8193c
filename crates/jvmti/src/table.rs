//! The table of functions that an environment points to, and the checks that all of them start with.

use std::sync::LazyLock;

use crate::border::{self, Function, ThreadlessFunction};
use crate::capabilities::Can;
use crate::environment::{self, Env};
use crate::error::{Error, Result};
use crate::phase::Phases;

/// The specification numbers the functions from 1.
const FUNCTIONS: usize = 156;

/// `GenerateEvents` and `SetHeapSamplingInterval`, whose capabilities no environment can have.
const NEVER_PERMITTED: [usize; 2] = [123, 156];

pub struct Table {
    addresses: Vec<usize>,
    /// When each function may be called, and by whom.
    rules: Vec<(Phases, Can)>,
}

/// Adds functions to a table. Each row has the function's number in the specification, its [`Phases`], the capability
/// that it needs, and the function. `threadless` is for those that take no `Thread`.
macro_rules! functions {
    ($table:ident; $($rows:tt)*) => { functions!(@add $table; $($rows)*) };
    (threadless $table:ident; $($rows:tt)*) => { functions!(@add_threadless $table; $($rows)*) };
    (@$add:ident $table:ident; $($number:literal $phases:ident $capability:ident => $function:expr;)*) => {
        $($table.$add::<$number, _, _>(
            $crate::phase::Phases::$phases,
            $crate::capabilities::Can::$capability,
            $function,
        );)*
    };
}
pub(crate) use functions;

impl Table {
    pub fn add<const NUMBER: usize, P, F: Function<'static, P>>(&mut self, phases: Phases, needs: Can, function: F) {
        self.addresses[NUMBER - 1] = border::entry::<NUMBER, P, F>(function);
        self.rules[NUMBER - 1] = (phases, needs);
    }

    pub fn add_threadless<const NUMBER: usize, P, F: ThreadlessFunction<P>>(
        &mut self,
        phases: Phases,
        needs: Can,
        function: F,
    ) {
        self.addresses[NUMBER - 1] = border::threadless_entry::<NUMBER, P, F>(function);
        self.rules[NUMBER - 1] = (phases, needs);
    }
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let refusal = |number| border::refusal(NEVER_PERMITTED.contains(&number));
    let mut table = Table {
        addresses: (1..=FUNCTIONS).map(refusal).collect(),
        rules: vec![(Phases::ANY, Can::NOTHING); FUNCTIONS],
    };
    crate::capabilities::add_functions(&mut table);
    crate::event::add_functions(&mut table);
    crate::general::add_functions(&mut table);
    crate::threads::add_functions(&mut table);
    crate::debug::add_functions(&mut table);
    table
});

/// What C takes for a `jvmtiInterface_1*`.
pub fn address() -> usize {
    TABLE.addresses.as_ptr().expose_provenance()
}

/// The environment at this address, if it may call the function of this number now.
pub fn admit(number: usize, env: u64) -> Result<&'static Env> {
    let (phases, needs) = TABLE.rules[number - 1];
    let env = environment::at(env).ok_or(Error::InvalidEnvironment)?;
    if !phases.intersects(env.phase()) {
        return Err(Error::WrongPhase);
    }
    if env.can(needs) { Ok(env) } else { Err(Error::MustPossessCapability) }
}
