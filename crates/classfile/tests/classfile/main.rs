//! The parser, the writer and the jar reader. The verifier's tests try the parser on the JDK and against HotSpot.

mod instructions;
mod jars;
mod parsing;
mod strings;
