//! The run-time data areas on their own, with a few hand-built classes and no interpreter.

mod classes;
mod mock;
mod objects;
mod threads;
