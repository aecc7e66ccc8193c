//! What is known of registers and of memory.

use crate::graph::{Operand, Reg};
use crate::optimize::location::Location;
use crate::payload::ClassId;

/// The oldest facts are forgotten, which keeps the pass linear.
const MAX_FACTS: usize = 32;

/// Something that is true at one instruction.
#[derive(Clone, Copy, PartialEq)]
pub enum Fact {
    /// The register has this value.
    Copy(Reg, Operand),
    /// The register is not zero, or not null.
    NonZero(Reg),
    /// The register has an instance of this very class.
    Class(Reg, ClassId),
    /// The register has an instance of a subtype of this class, or null.
    Subtype(Reg, ClassId),
    /// A load from this location would give this value.
    Holds(Location, Operand),
}

impl Fact {
    /// Whether it depends on a register that passes a test.
    pub fn mentions(&self, test: impl Fn(Reg) -> bool) -> bool {
        let named = |operand: Operand| operand.reg().is_some_and(&test);
        match *self {
            Self::Copy(reg, value) => test(reg) || named(value),
            Self::NonZero(reg) | Self::Class(reg, _) | Self::Subtype(reg, _) => test(reg),
            Self::Holds(location, value) => location.depends_on(named) || named(value),
        }
    }

    /// Whether a store can make it false. An array's length never changes.
    pub fn is_about_memory(&self) -> bool {
        matches!(self, Self::Holds(location, _) if !matches!(location, Location::Length { .. }))
    }
}

/// What is known of a register that is assigned only once. It is true wherever the register is used.
#[derive(Clone, Copy, Default)]
pub struct Always {
    pub value: Option<Operand>,
    pub class: Option<ClassId>,
    pub non_zero: bool,
}

pub struct Knowledge {
    /// How often each register is assigned.
    definitions: Vec<u8>,
    pub always: Vec<Always>,
    /// What is known at the current instruction, oldest first.
    pub facts: Vec<Fact>,
}

impl Knowledge {
    pub fn new(definitions: Vec<u8>) -> Self {
        Self { always: vec![Always::default(); definitions.len()], definitions, facts: Vec::new() }
    }

    pub fn learn(&mut self, fact: Fact) {
        if self.facts.len() >= MAX_FACTS {
            // What is known of a register's object tends to stay useful for longer than a value.
            let oldest_value = self.facts.iter().position(|fact| matches!(fact, Fact::Holds(..) | Fact::Copy(..)));
            self.facts.remove(oldest_value.unwrap_or(0));
        }
        self.facts.push(fact);
    }

    pub fn forget(&mut self, is_stale: impl Fn(&Fact) -> bool) {
        self.facts.retain(|fact| !is_stale(fact));
    }

    /// Whether an operand has one value for good: it is a constant, or is assigned only once.
    pub fn is_fixed(&self, operand: Operand) -> bool {
        operand.reg().is_none_or(|reg| self.definitions[reg as usize] == 1)
    }

    /// The constant or the original of which an operand is a copy, or else the operand itself.
    pub fn value(&self, operand: Operand) -> Operand {
        let Operand::Reg(reg) = operand else { return operand };
        if let Some(value) = self.always[reg as usize].value {
            return value;
        }
        let copied = self.facts.iter().find_map(|fact| match *fact {
            Fact::Copy(to, value) if to == reg => Some(value),
            _ => None,
        });
        copied.unwrap_or(operand)
    }

    /// The exact class of an object that is not null.
    pub fn class(&self, operand: Operand) -> Option<ClassId> {
        let reg = operand.reg()?;
        if let Some(class) = self.always[reg as usize].class {
            return Some(class);
        }
        self.facts.iter().find_map(|fact| match *fact {
            Fact::Class(of, class) if of == reg => Some(class),
            _ => None,
        })
    }

    /// Classes of which the operand is an instance, unless it is null.
    pub fn supertypes(&self, operand: Operand) -> impl Iterator<Item = ClassId> {
        let tested = self.facts.iter().filter_map(move |fact| match *fact {
            Fact::Subtype(of, class) if Operand::Reg(of) == operand => Some(class),
            _ => None,
        });
        tested.chain(self.class(operand))
    }

    /// Whether an `int` is not zero, or a reference not null.
    pub fn is_non_zero(&self, operand: Operand) -> bool {
        match operand {
            Operand::Const(bits) => bits as u32 != 0,
            Operand::Reg(reg) => {
                self.always[reg as usize].non_zero
                    || self.facts.contains(&Fact::NonZero(reg))
                    || self.class(operand).is_some()
            }
        }
    }

    /// What a load from a location would give.
    pub fn content(&self, wanted: Location) -> Option<Operand> {
        self.facts.iter().find_map(|fact| match *fact {
            Fact::Holds(location, value) if location == wanted => Some(value),
            _ => None,
        })
    }
}
