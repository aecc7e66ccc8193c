//! The verifier against real classes, against built ones, and against HotSpot. Those that need the JDK or the jars
//! that `tests/setup` installs run under `--include-ignored`.

mod differential;
mod library;
mod limits;
mod mutation;
mod null_messages;
mod real_classes;
mod rules;
mod transcripts;
