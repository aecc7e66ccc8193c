//! One method under verification: its state, and the preparations that checking and inference share.

use crate::context::Context;
use crate::failure::{Flaw, Result, require};
use crate::frame::Frame;
use crate::types::Type;
use classfile::bytecode::{self, DecodeError};
use classfile::{Code, Member, access};
use std::ops::Range;

pub(crate) struct Method<'c, 'a> {
    pub context: &'c mut Context<'a>,
    pub member: &'a Member,
    pub code: Code<'a>,
    /// The instruction being looked at, and the types before it.
    pub bci: u16,
    pub frame: Frame,
    /// `TOP` for `void`.
    pub return_type: Type,
    pub handlers: Vec<Handler>,
    /// What is known of each byte of the code: see [`mark`].
    pub marks: Vec<u8>,
}

pub(crate) mod mark {
    pub const INSTRUCTION: u8 = 1;
    /// Some handler's range starts here.
    pub const TRY: u8 = 2;
    /// Inference keeps a frame for this instruction.
    pub const JOIN: u8 = 4;
}

#[derive(Clone)]
pub(crate) struct Handler {
    pub range: Range<u16>,
    pub target: u16,
    pub exception: Type,
}

impl<'c, 'a> Method<'c, 'a> {
    pub fn new(context: &'c mut Context<'a>, member: &'a Member, code: Code<'a>) -> Self {
        context.budget.start_method();
        let signature = context.signature(member.descriptor_index);
        let mut frame = Frame {
            locals: Vec::with_capacity(code.max_locals.min(256).into()),
            stack: Vec::with_capacity(code.max_stack.min(256).into()),
            this_uninitialized: false,
        };
        if member.access_flags & access::STATIC == 0 {
            let is_constructor = context.class.modified_utf8(member.name_index) == b"<init>";
            frame.this_uninitialized = is_constructor && context.this != Type::OBJECT;
            frame.locals.push(if frame.this_uninitialized { Type::UNINITIALIZED_THIS } else { context.this });
        }
        frame.locals.extend(&context.parameters[signature.parameters]);
        let (return_type, marks) = (signature.result, vec![0; code.bytes.len()]);
        Method { context, member, code, bci: 0, frame, return_type, handlers: Vec::new(), marks }
    }

    #[inline]
    pub fn is_marked(&self, bci: usize, mark: u8) -> bool {
        self.marks.get(bci).is_some_and(|marks| marks & mark != 0)
    }

    /// Whether a range of code may end at `bci`.
    pub fn is_boundary(&self, bci: usize) -> bool {
        bci == self.marks.len() || self.is_marked(bci, mark::INSTRUCTION)
    }

    pub fn find_instructions(&mut self) -> Result {
        require(self.marks.len() <= u16::MAX.into(), "Code is longer than 65535 bytes")?;
        let mut bci = 0;
        while bci < self.marks.len() {
            self.marks[bci] = mark::INSTRUCTION;
            self.bci = bci as u16;
            bci = bytecode::decode(self.code.bytes, bci)?.1;
        }
        self.bci = 0;
        Ok(())
    }

    pub fn read_handlers(&mut self) -> Result {
        for handler in self.code.handlers() {
            let (start, end, target) = (handler.start_pc, handler.end_pc, handler.handler_pc);
            let misplaced = [
                ("start_pc", start, self.is_marked(start.into(), mark::INSTRUCTION)),
                ("end_pc", end, self.is_boundary(end.into())),
                ("handler_pc", target, self.is_marked(target.into(), mark::INSTRUCTION)),
            ];
            if let Some((item, bci, _)) = misplaced.into_iter().find(|&(.., is_sound)| !is_sound) {
                return Err(Flaw::malformed(format!("Illegal exception table {item} {bci}")));
            }
            let exception = match handler.catch_type {
                0 => Type::THROWABLE,
                index => self.context.class_type(index)?,
            };
            if !self.context.is_assignable(exception, Type::THROWABLE)? {
                self.bci = target;
                let found = self.context.names.describe(exception);
                return Err(Flaw::because(
                    format!("Catch type is not a subclass of Throwable in exception handler {target}"),
                    format!(
                        "Type {found} (constant pool {}) is not assignable to 'java/lang/Throwable'",
                        handler.catch_type
                    ),
                ));
            }
            self.marks[usize::from(start)] |= mark::TRY;
            self.handlers.push(Handler { range: start..end, target, exception });
        }
        Ok(())
    }

    /// Calls `visit` for each handler that covers the current instruction.
    pub fn for_each_handler(&mut self, mut visit: impl FnMut(&mut Self, Handler) -> Result) -> Result {
        self.context.budget.spend(2 * self.handlers.len())?;
        for index in 0..self.handlers.len() {
            if self.handlers[index].range.contains(&self.bci) {
                self.context.budget.spend(16)?;
                visit(self, self.handlers[index].clone())?;
            }
        }
        Ok(())
    }

    pub fn check_target(&self, target: u16) -> Result {
        if self.is_marked(target.into(), mark::INSTRUCTION) {
            Ok(())
        } else {
            Err(DecodeError::TargetOutsideCode.into())
        }
    }
}
