//! The loader under a mock VM, which has the embedded library's classes and runs no bytecode.

mod initialization;
mod linking;
mod loading;
mod mock;
