//! The verifier against real classes, against built ones, and against HotSpot. These tests need the JDK and the jars
//! that `tests/setup` installs.

mod differential;
mod library;
mod limits;
mod mutation;
mod null_messages;
mod real_classes;
mod rules;
