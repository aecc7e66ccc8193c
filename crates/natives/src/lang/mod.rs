//! The natives of `java.lang`'s core classes.

pub mod arraycopy;
pub mod backtrace;
pub mod class;
pub mod fdlibm;
pub mod math;
pub mod nesting;
pub mod object;
pub mod stack_walk;
pub mod system;
