//! Superinstructions: one handler for up to four instructions in a row. It saves the jumps between them, and the
//! stores of their transient results.
//!
//! The instructions stay as they are, each with a handler of its own, so a branch or the slow path
//! can still land on any of them. `benches/superinstructions` chooses the sequences, from counts.

use std::sync::OnceLock;

use hashbrown::HashMap;
use translator::Placed;
use translator::isa::{self, Family, From, Op, Opcode};

use crate::choice::{self, keeps_the_stack_flat};
use crate::handlers::{TRANSIENT, code, handler};
use crate::instruction::Handler;
use crate::shared::SHARED;

/// What a jump from one handler to the next costs, and what the store of a result does.
/// `benches/superinstructions` has the same numbers.
const DISPATCH: u32 = 5;
const STORE: u32 = 2;

/// The most instructions that a superinstruction has.
pub const LONGEST: usize = 4;

/// The codes of a superinstruction's instructions, and then zeros.
type Sequence = [u16; LONGEST];

/// Whether another instruction may follow this one in a superinstruction. It may not if this one is ever overwritten.
pub fn may_lead(op: Op) -> bool {
    op.family() != Family::Link && !matches!(op, Op::CallCached | Op::CountLoop)
}

struct Superinstruction {
    sequence: Sequence,
    handler: Handler,
    /// Whether it makes its tail calls, once some code has needed it.
    usable: OnceLock<bool>,
    /// The place of another with the same opcodes, which differs in the results that it stores.
    alternative: Option<u16>,
}

macro_rules! sequences {
    ($($($op:ident/$form:literal $(/$transient:ident)?)+;)*) => {
        /// Calls `add` with each superinstruction. The addresses in a table would have to be relocated at every start.
        #[allow(unused_variables)] // Only a release build has any.
        fn for_each_sequence(add: &mut dyn FnMut(Sequence, Handler)) {
            #[cfg(fused)]
            {
                use crate::handlers::TRANSIENT as T;
                $(sequences!(@ add, $(code(Op::$op, $form) $(| $transient)?,)+ 0, 0, 0,);)*
            }
        }
    };
    (@ $add:ident, $a:expr, $b:expr, $c:expr, $d:expr, $($rest:expr,)*) => {
        $add(const { [$a, $b, $c, $d] }, crate::handlers::fused_handler::<{ $a }, { $b }, { $c }, { $d }>)
    };
}

include!("sequences.txt");

/// The superinstructions, as a tree whose paths spell their opcodes.
#[derive(Default)]
pub struct Index {
    /// From a node's number and an opcode to the next node. The root is number 0.
    edges: HashMap<(u16, u16), Node>,
    all: Vec<Superinstruction>,
}

#[derive(Clone, Copy)]
struct Node {
    number: u16,
    /// The place of a superinstruction that ends here.
    first: Option<u16>,
}

/// For each instruction, the superinstruction that is to start there, if any.
pub fn choose(instructions: &[Placed]) -> Vec<Option<Handler>> {
    let index = SHARED.superinstructions.get_or_init(|| {
        let mut index = Index::default();
        for_each_sequence(&mut |sequence, handler| index.add(sequence, handler));
        if log::log_enabled!(log::Level::Warn) {
            index.name_each_missed_tail_call();
        }
        index
    });
    index.choose(instructions)
}

/// The same for code that is debugged, most of which is steps, and the moves that stand for loads and stores. None of
/// those is ever overwritten.
pub fn choose_for_steps(instructions: &[Placed]) -> Vec<Option<Handler>> {
    const STEP: u16 = code(Op::Step, 0);
    const COPY: u16 = code(Op::Move, isa::form(From::Slot, From::Slot));
    const CONSTANT: u16 = code(Op::Move, isa::form(From::Immediate, From::Slot));
    static INDEX: OnceLock<Index> = OnceLock::new();
    let index = INDEX.get_or_init(|| {
        let mut index = Index::default();
        macro_rules! add {
            ($($a:tt $b:tt $c:tt $d:tt;)*) => { $(index.add([$a, $b, $c, $d], handler::<$a, $b, $c, $d>);)* };
        }
        add! {
            STEP COPY STEP COPY;
            STEP COPY STEP CONSTANT;
            STEP COPY STEP 0;
            STEP CONSTANT STEP 0;
            STEP COPY 0 0;
            STEP CONSTANT 0 0;
        }
        index
    });
    index.choose(instructions)
}

impl Index {
    fn add(&mut self, sequence: Sequence, handler: Handler) {
        let mut edge = (0, 0);
        let mut number = 0;
        for code in sequence.into_iter().take_while(|&code| code != 0) {
            edge = (number, code & !TRANSIENT);
            let new = Node { number: self.edges.len() as u16 + 1, first: None };
            number = self.edges.entry(edge).or_insert(new).number;
        }
        let node = self.edges.get_mut(&edge).expect("no sequence is empty");
        let alternative = node.first.replace(self.all.len() as u16);
        self.all.push(Superinstruction { sequence, handler, usable: OnceLock::new(), alternative });
    }

    fn ending_at(&self, node: Node) -> impl Iterator<Item = &Superinstruction> {
        let at = |place: Option<u16>| place.map(|place| &self.all[usize::from(place)]);
        std::iter::successors(at(node.first), move |earlier| at(earlier.alternative))
    }

    /// Otherwise a handler is read only when some code needs it.
    fn name_each_missed_tail_call(&self) {
        choice::opcodes().for_each(|opcode| _ = choice::handler_for(opcode));
        let usable = self.all.iter().filter(|superinstruction| superinstruction.is_usable()).count();
        log::info!("{usable} of {} superinstructions are usable", self.all.len());
    }

    /// Works backwards, so that each choice knows what the rest of the code will cost after it.
    fn choose(&self, instructions: &[Placed]) -> Vec<Option<Handler>> {
        let mut chosen = vec![None; instructions.len()];
        let mut savings = vec![0; instructions.len() + 1];
        for start in (0..instructions.len()).rev() {
            savings[start] = savings[start + 1];
            let mut number = 0;
            for end in start + 1..=instructions.len() {
                let Opcode(op, form) = instructions[end - 1].opcode;
                let Some(&node) = self.edges.get(&(number, code(op, form))) else { break };
                number = node.number;
                for candidate in self.ending_at(node) {
                    let saved = candidate.saving() + savings[end];
                    if saved >= savings[start] && candidate.suits(&instructions[start..]) {
                        savings[start] = saved;
                        chosen[start] = Some(candidate.handler);
                    }
                }
            }
        }
        chosen
    }
}

impl Superinstruction {
    /// Given instructions with its opcodes.
    fn suits(&self, instructions: &[Placed]) -> bool {
        let mut pairs = self.sequence.iter().zip(instructions);
        let stores_enough = pairs.all(|(code, placed)| code & TRANSIENT == 0 || placed.is_transient);
        stores_enough && self.is_usable()
    }

    fn saving(&self) -> u32 {
        let length = self.sequence.iter().filter(|&&code| code != 0).count() as u32;
        let stores = self.sequence.iter().filter(|&&code| code & TRANSIENT != 0).count() as u32;
        (length - 1) * DISPATCH + stores * STORE
    }

    fn is_usable(&self) -> bool {
        *self.usable.get_or_init(|| {
            let usable = keeps_the_stack_flat(self.handler);
            if !usable {
                log::warn!("the superinstruction {:?} misses a tail call, so it is not used", self.sequence);
            }
            usable
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::handlers::handler;

    const ADD: u16 = code(Op::IntAdd, 0);
    const MUL: u16 = code(Op::IntMul, 0);
    const ADD_ADD: Handler = handler::<ADD, ADD, 0, 0>;
    const TRANSIENT_ADD_ADD: Handler = handler::<{ ADD | TRANSIENT }, ADD, 0, 0>;
    const ADD_MUL_MUL: Handler = handler::<ADD, MUL, MUL, 0>;

    fn index() -> Index {
        let mut index = Index::default();
        index.add([ADD, ADD, 0, 0], ADD_ADD);
        index.add([ADD | TRANSIENT, ADD, 0, 0], TRANSIENT_ADD_ADD);
        index.add([ADD, MUL, MUL, 0], ADD_MUL_MUL);
        index
    }

    /// The handler of the first instruction.
    fn first(index: &Index, ops: &[Op], is_transient: bool) -> Option<usize> {
        let placed = |&op| Placed { unit: 0, opcode: Opcode(op, 0), is_transient };
        index.choose(&ops.iter().map(placed).collect::<Vec<_>>())[0].map(|handler| handler as usize)
    }

    #[test]
    fn only_an_inline_cache_is_overwritten_under_a_superinstruction_and_it_comes_last() {
        let listed = include_str!("sequences.txt").lines().filter_map(|line| line.trim().strip_suffix(';'));
        for sequence in listed {
            let op_of = |name: &str| *Op::ALL.iter().find(|op| name.starts_with(&format!("{op:?}/"))).unwrap();
            let ops: Vec<Op> = sequence.split(' ').map(op_of).collect();
            let (&last, others) = ops.split_last().unwrap();
            assert!(others.iter().all(|&op| may_lead(op)), "{sequence}");
            assert!(may_lead(last) || last == Op::CallCached && !others.is_empty(), "{sequence}");
        }
    }

    #[test]
    fn a_store_is_left_out_only_for_a_transient_result() {
        assert_eq!(first(&index(), &[Op::IntAdd; 2], false), Some(ADD_ADD as usize));
        assert_eq!(first(&index(), &[Op::IntAdd; 2], true), Some(TRANSIENT_ADD_ADD as usize));
        assert_eq!(first(&index(), &[Op::IntAdd], true), None);
    }

    #[test]
    fn a_sequence_gives_way_to_a_longer_one_that_it_would_cut() {
        assert_eq!(first(&index(), &[Op::IntAdd, Op::IntAdd, Op::IntMul, Op::IntMul], false), None);
        assert_eq!(first(&index(), &[Op::IntAdd, Op::IntMul, Op::IntMul], false), Some(ADD_MUL_MUL as usize));
    }

    #[test]
    fn a_sequence_that_misses_a_tail_call_is_passed_over() {
        let index = index();
        index.all[1].usable.set(false).unwrap();
        assert_eq!(first(&index, &[Op::IntAdd; 2], true), Some(ADD_ADD as usize));
    }
}
