//! Removes instructions that make no difference.

use crate::graph::{Graph, Operand};
use crate::isa::{self, Op};

/// Removes those whose result nothing uses, and that do nothing else.
pub fn remove(graph: &mut Graph) {
    let mut uses = vec![0u32; graph.registers as usize];
    graph.instructions().flat_map(|instruction| instruction.uses()).for_each(|reg| uses[reg as usize] += 1);
    graph.pinned.iter().for_each(|&reg| uses[reg as usize] += 1);
    // Backwards, so that a whole chain goes at once.
    for &id in graph.order.iter().rev() {
        let code = &mut graph.blocks[id as usize].code;
        code.reverse();
        code.retain(|instruction| {
            let unused = instruction.result.is_some_and(|reg| uses[reg as usize] == 0);
            let matters =
                instruction.op.is(isa::EFFECT) || instruction.throws() || instruction.datum & isa::VOLATILE != 0;
            if unused && !matters {
                instruction.uses().for_each(|reg| uses[reg as usize] -= 1);
            }
            !unused || matters
        });
        code.reverse();
    }
}

/// An inlined getter or setter checks its receiver twice. The access can throw nothing else, so it
/// takes over the first check's place in stack traces.
pub fn fold_null_checks(graph: &mut Graph) {
    for &id in &graph.order {
        graph.blocks[id as usize].code.dedup_by(|access, check| {
            let is_access = (Op::GetFieldByte..=Op::PutFieldVolatile).contains(&access.op);
            let object = access.object_input().filter(|_| is_access).map(|index| access.inputs[index]);
            let folds = check.op == Op::NullCheck && object == Some(check.inputs[0]);
            if folds {
                access.site = check.site;
                std::mem::swap(access, check);
            }
            folds
        });
    }
}

/// A new object's fields are zero already, so a constructor need not store that.
pub fn drop_default_stores(graph: &mut Graph) {
    for &id in &graph.order {
        let (mut fresh, mut written) = (None, Vec::new());
        graph.blocks[id as usize].code.retain(|instruction| {
            let is_store = (Op::PutFieldBoolean..=Op::PutFieldDouble).contains(&instruction.op);
            if is_store
                && fresh.is_some()
                && instruction.inputs[1].reg() == fresh
                && instruction.inputs[0].reg() != fresh
            {
                if instruction.inputs[0] == Operand::Const(0) && !written.contains(&instruction.datum) {
                    return false;
                }
                written.push(instruction.datum);
            } else if instruction.op == Op::New {
                fresh = instruction.result;
                written.clear();
            } else if instruction.result == fresh || instruction.uses().any(|reg| Some(reg) == fresh) {
                // From here on other code may reach the object.
                fresh = None;
            }
            true
        });
    }
}
