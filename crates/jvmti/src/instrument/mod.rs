//! Bytecode instrumentation: an agent changes a class file as it loads (`load_hook`), or afterwards (`redefinition`).

pub mod load_hook;
mod redefinition;

pub use redefinition::add_functions;
