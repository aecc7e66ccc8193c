//! Removes instructions that make no difference.

use crate::graph::{Graph, Instruction, Operand, Reg};
use crate::isa::{Family, Op, Properties};

/// Removes those whose result nothing uses, and that do nothing else.
pub fn remove(graph: &mut Graph) {
    let mut uses = vec![0u32; graph.registers as usize];
    for reg in graph.instructions().flat_map(Instruction::uses) {
        uses[reg as usize] += 1;
    }
    for &reg in &graph.pinned {
        uses[reg as usize] += 1;
    }

    // Backwards, so that a whole chain goes at once.
    for &id in graph.order.iter().rev() {
        let code = &mut graph.blocks[id as usize].code;
        code.reverse();
        code.retain(|instruction| {
            let is_unused = instruction.result.is_some_and(|reg| uses[reg as usize] == 0);
            let is_dead = is_unused && !has_effect(instruction);
            if is_dead {
                instruction.uses().for_each(|reg| uses[reg as usize] -= 1);
            }
            !is_dead
        });
        code.reverse();
    }
}

/// A volatile load orders the loads after it, even if its value is not wanted.
pub fn has_effect(instruction: &Instruction) -> bool {
    instruction.op.is(Properties::EFFECT) || instruction.throws() || instruction.payload.is_volatile()
}

/// An inlined getter or setter checks its receiver twice. The access can throw nothing else, so it
/// takes over the first check's place in stack traces.
pub fn fold_null_checks(graph: &mut Graph) {
    for &id in &graph.order {
        // Of two neighbors that fold, `dedup_by` drops the second.
        graph.blocks[id as usize].code.dedup_by(|second, first| {
            let is_access = matches!(second.op.family(), Family::GetField | Family::PutField);
            let folds = first.op == Op::NullCheck && is_access && second.object() == first.object();
            if folds {
                second.site = first.site;
                std::mem::swap(first, second);
            }
            folds
        });
    }
}

/// A store keeps only the low bits of its value, so it need not be narrowed first.
pub fn drop_narrowing(graph: &mut Graph) {
    for &id in &graph.order {
        let code = &mut graph.blocks[id as usize].code;
        for index in 1..code.len() {
            let [.., cast, store] = &mut code[..=index] else { continue };
            let is_implied = match store.op {
                Op::StoreByte | Op::PutFieldByte => cast.op == Op::IntToByte,
                Op::StoreShort | Op::PutFieldShort => matches!(cast.op, Op::IntToChar | Op::IntToShort),
                _ => false,
            };
            if is_implied && cast.result.map(Operand::Reg) == Some(store.inputs[0]) {
                store.inputs[0] = cast.inputs[0];
            }
        }
    }
}

/// A new object's fields are zero already, so a constructor need not store that.
pub fn drop_default_stores(graph: &mut Graph) {
    for &id in &graph.order {
        let mut newest = FreshObject::default();
        graph.blocks[id as usize].code.retain(|instruction| !newest.makes_needless(instruction));
    }
}

/// The last object that a block has made, for as long as nothing but the block's own stores has touched it.
#[derive(Default)]
struct FreshObject {
    reg: Option<Reg>,
    /// The offsets of its fields that may not be zero.
    written: Vec<u32>,
}

impl FreshObject {
    /// Follows an instruction, and says whether it stores a zero over a zero.
    fn makes_needless(&mut self, instruction: &Instruction) -> bool {
        if instruction.op == Op::New {
            self.reg = instruction.result;
            self.written.clear();
            return false;
        }
        let Some(reg) = self.reg else { return false };
        if let Some(offset) = field_stored_in(reg, instruction) {
            if instruction.inputs[0] == Operand::ZERO && !self.written.contains(&offset) {
                return true;
            }
            self.written.push(offset);
        } else if instruction.result == Some(reg) || instruction.uses().any(|used| used == reg) {
            // From here on other code may reach the object.
            self.reg = None;
        }
        false
    }
}

/// The offset, if this is a plain store into an object of anything but the object itself.
fn field_stored_in(object: Reg, instruction: &Instruction) -> Option<u32> {
    let object = Operand::Reg(object);
    let is_plain_store = instruction.op.family() == Family::PutField && !instruction.payload.is_volatile();
    if is_plain_store && instruction.object() == Some(object) && instruction.inputs[0] != object {
        return instruction.payload.field_offset();
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::check;

    #[test]
    fn an_unused_chain_goes_but_not_what_may_throw() {
        check(
            remove,
            "parameters r0
            b0:
                r1 = IntAdd r0 1
                r2 = IntDiv r1 7
                r3 = IntDiv 7 r0
                ReturnVoid",
            "parameters r0
            b0:
                r3 = IntDiv 7 r0
                ReturnVoid",
        );
    }

    #[test]
    fn an_access_takes_over_the_check_of_its_own_object() {
        check(
            fold_null_checks,
            "b0:
                NullCheck r0
                r2 = GetFieldInt r0 @12
                NullCheck r1
                PutFieldInt r1 r0 @12
                Return r2",
            "b0:
                r2 = GetFieldInt r0 @12
                NullCheck r1
                PutFieldInt r1 r0 @12
                Return r2",
        );
    }

    #[test]
    fn a_zero_is_stored_only_where_the_field_may_have_changed() {
        check(
            drop_default_stores,
            "b0:
                r0:ref = New class=8
                PutFieldInt 0 r0 @12
                PutFieldInt 5 r0 @16
                PutFieldInt 0 r0 @16
                CallStatic r0 method=100
                PutFieldInt 0 r0 @20
                ReturnVoid",
            "b0:
                r0:ref = New class=8
                PutFieldInt 5 r0 @16
                PutFieldInt 0 r0 @16
                CallStatic r0 method=100
                PutFieldInt 0 r0 @20
                ReturnVoid",
        );
    }
}
