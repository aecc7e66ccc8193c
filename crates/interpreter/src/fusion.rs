//! Superinstructions: one handler for two to four instructions in a row, which saves the jumps between them.
//!
//! The instructions stay as they are, each with a handler of its own, so a branch or the slow path
//! can still land on any of them. `benches/superinstructions` chooses the sequences, from counts.

use std::sync::OnceLock;

use hashbrown::HashMap;
use translator::isa::Opcode;

use crate::handlers::{Handler, code};

macro_rules! sequences {
    ($($($op:ident/$form:literal)+;)*) => {
        pub static SEQUENCES: &[([u16; 4], Handler)] = &[$(
            #[cfg(fused)]
            sequences!(@ $(code(translator::isa::Op::$op, $form),)+ 0, 0,),
        )*];
    };
    (@ $a:expr, $b:expr, $c:expr, $d:expr, $($rest:expr,)*) => {
        ([$a, $b, $c, $d], crate::handlers::handler::<{ $a }, { $b }, { $c }, { $d }>)
    };
}

include!("sequences.txt");

/// The handler of the longest known sequence that these instructions start with.
pub fn longest(instructions: &[(u32, Opcode)]) -> Option<Handler> {
    static INDEX: OnceLock<HashMap<[u16; 4], Handler>> = OnceLock::new();
    let index = INDEX.get_or_init(|| SEQUENCES.iter().copied().collect());
    let mut key = [0; 4];
    key.iter_mut().zip(instructions).for_each(|(part, &(_, Opcode(op, form)))| *part = code(op, form));
    (1..4).rev().find_map(|last| {
        let found = index.get(&key).copied();
        key[last] = 0;
        found
    })
}
