//! The `StackMapTable` attribute (JVMS 4.7.4): the frames that the compiler claims for the targets of branches.

use crate::failure::{Flaw, Result, require};
use crate::method::{Method, mark};
use crate::types::Type;
use classfile::{Reader, Truncated, bytecode, tag};
use std::ops::Range;

/// A claimed frame. Its types are ranges of [`StackMap::types`]; most frames share the locals of the one before.
#[derive(Clone)]
pub(crate) struct MapFrame {
    pub bci: u16,
    pub locals: Range<usize>,
    pub stack: Range<usize>,
    pub this_uninitialized: bool,
}

#[derive(Default)]
pub(crate) struct StackMap {
    /// By rising `bci`.
    pub frames: Vec<MapFrame>,
    pub types: Vec<Type>,
}

impl StackMap {
    pub fn at(&self, bci: u16) -> Option<&MapFrame> {
        self.frames.binary_search_by_key(&bci, |frame| frame.bci).ok().map(|index| &self.frames[index])
    }

    fn holds_uninitialized_this(&self, range: &Range<usize>) -> bool {
        self.types[range.clone()].contains(&Type::UNINITIALIZED_THIS)
    }
}

#[cold]
fn malformed(problem: &str) -> Box<Flaw> {
    Box::new(Flaw { is_final: true, ..*Flaw::malformed(format!("StackMapTable format error: {problem}")) })
}

impl From<Truncated> for Box<Flaw> {
    fn from(_: Truncated) -> Self {
        malformed("access beyond the end of attribute")
    }
}

impl Method<'_, '_> {
    /// Reads the table. The current frame must be the method's first.
    pub fn read_stack_map(&mut self) -> Result<StackMap> {
        let table = self.context.class.attribute(self.code.attributes, "StackMapTable");
        let Some(table) = table.filter(|table| !table.is_empty()) else { return Ok(StackMap::default()) };
        let mut reader = Reader::new(table);
        let count = usize::from(reader.u2()?);
        let mut map = StackMap { frames: Vec::with_capacity(count.min(table.len())), types: Vec::with_capacity(64) };
        map.types.extend(&self.frame.locals);
        let this_uninitialized = self.frame.this_uninitialized;
        let mut frame = MapFrame { bci: 0, locals: 0..map.types.len(), stack: 0..0, this_uninitialized };
        for index in 0..count {
            let stored = map.types.len();
            let offset_delta = self.read_frame(&mut reader, &mut map, &mut frame)?;
            if frame.locals.len() > self.code.max_locals.into() || frame.stack.len() > self.code.max_stack.into() {
                return Err(malformed("bad type array size"));
            }
            self.context.budget.save(map.types.len() - stored)?;
            let bci = usize::from(frame.bci) + usize::from(offset_delta) + usize::from(index > 0);
            require(self.is_marked(bci, mark::INSTRUCTION), "StackMapTable error: bad offset")?;
            frame.bci = bci as u16;
            map.frames.push(frame.clone());
        }
        if reader.is_at_end() { Ok(map) } else { Err(malformed("wrong attribute size")) }
    }

    /// Changes `frame` into the next one, and returns that one's `offset_delta`.
    fn read_frame(&mut self, reader: &mut Reader<'_>, map: &mut StackMap, frame: &mut MapFrame) -> Result<u16> {
        let frame_type = reader.u1()?;
        let offset_delta = match frame_type {
            0..128 => u16::from(frame_type % 64),
            128..247 => return Err(malformed("reserved frame type")),
            247.. => reader.u2()?,
        };
        frame.stack = 0..0;
        match frame_type {
            // same_locals_1_stack_item_frame
            64..128 | 247 => frame.stack = self.read_types(reader, map, 1)?,
            // chop_frame
            248..=250 => {
                for _ in frame_type..251 {
                    let last = map.types[frame.locals.clone()].last().ok_or_else(|| malformed("bad chop"))?;
                    frame.locals.end -= 1 + usize::from(last.is_second_half());
                }
                self.context.budget.spend(frame.locals.len())?;
                frame.this_uninitialized = map.holds_uninitialized_this(&frame.locals);
            }
            // append_frame
            252..=254 => {
                if frame.locals.end != map.types.len() {
                    map.types.extend_from_within(frame.locals.clone());
                    frame.locals.start = map.types.len() - frame.locals.len();
                }
                let appended = self.read_types(reader, map, u16::from(frame_type - 251))?;
                frame.this_uninitialized |= map.holds_uninitialized_this(&appended);
                frame.locals.end = appended.end;
            }
            // full_frame
            255 => {
                let count = reader.u2()?;
                frame.locals = self.read_types(reader, map, count)?;
                let count = reader.u2()?;
                frame.stack = self.read_types(reader, map, count)?;
                frame.this_uninitialized = map.holds_uninitialized_this(&frame.locals);
            }
            // same_frame
            _ => {}
        }
        frame.this_uninitialized |= map.holds_uninitialized_this(&frame.stack);
        Ok(offset_delta)
    }

    fn read_types(&mut self, reader: &mut Reader<'_>, map: &mut StackMap, count: u16) -> Result<Range<usize>> {
        let start = map.types.len();
        for _ in 0..count {
            self.read_type(reader)?.append_to(&mut map.types);
        }
        Ok(start..map.types.len())
    }

    /// A `verification_type_info`.
    fn read_type(&mut self, reader: &mut Reader<'_>) -> Result<Type> {
        Ok(match reader.u1()? {
            0 => Type::TOP,
            1 => Type::INT,
            2 => Type::FLOAT,
            3 => Type::DOUBLE,
            4 => Type::LONG,
            5 => Type::NULL,
            6 => Type::UNINITIALIZED_THIS,
            7 => match reader.u2()? {
                index if self.context.class.tag(index) == tag::CLASS => self.context.class_type(index)?,
                _ => return Err(malformed("bad class index")),
            },
            8 => {
                let bci = usize::from(reader.u2()?);
                if !self.is_marked(bci, mark::INSTRUCTION) || self.code.bytes[bci] != bytecode::NEW {
                    return Err(Flaw::malformed("StackMapTable format error: bad offset for Uninitialized".into()));
                }
                Type::uninitialized(bci as u16)
            }
            _ => return Err(malformed("bad verification type")),
        })
    }
}
