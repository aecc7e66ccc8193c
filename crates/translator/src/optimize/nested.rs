//! Removes the locking of an object that the frame has locked already.
//!
//! A synchronized method often calls another of the same object. Once that is inlined, entering the monitor again would
//! only count up, and leaving it count down (JVMS 6.5, `monitorenter`).

use super::dead;
use crate::graph::{Block, BlockId, Graph};
use crate::isa::Op;
use crate::names::Names;
use crate::payload::Payload;

/// A monitor that the code has entered and not yet exited.
#[derive(Clone)]
struct Entry {
    object: Names,
    is_needless: bool,
}

/// The outermost comes first.
type Held = Vec<Entry>;

/// The monitors are not exited in the reverse order of their entries, or that cannot be shown.
struct NotNested;

/// The graph must be sorted. It stays as it is if it locks in any way but the plainest.
pub fn remove_locks(graph: &mut Graph) {
    if !graph.instructions().any(|it| it.op == Op::MonitorEnter && it.site.scope != 0) {
        return;
    }
    let Ok(needless) = find(graph) else { return };
    let cold = graph.cold_blocks();
    // Backwards, so that the indices within a block stay true.
    for (block, index) in needless.into_iter().rev() {
        let instruction = &mut graph[block].code[index];
        if instruction.op == Op::MonitorExit && cold[block as usize] {
            // A thread dump learns from the handlers which monitors each method has entered.
            instruction.op = Op::NullCheck;
            instruction.payload = Payload::SparedExit;
        } else {
            graph[block].code.remove(index);
        }
    }
    dead::remove(graph);
}

/// The instructions to remove, each by its block and index.
fn find(graph: &Graph) -> Result<Vec<(BlockId, usize)>, NotNested> {
    let mut search = Search { starts: vec![None; graph.blocks.len()], has_changed: false, needless: Vec::new() };
    search.reach(graph.entry(), &Held::new())?;
    while std::mem::take(&mut search.has_changed) {
        search.needless.clear();
        for &id in &graph.order {
            search.walk(id, &graph[id])?;
        }
    }
    Ok(search.needless)
}

struct Search {
    /// What is held at the start of each block that has been reached.
    starts: Vec<Option<Held>>,
    has_changed: bool,
    needless: Vec<(BlockId, usize)>,
}

impl Search {
    fn reach(&mut self, block: BlockId, held: &Held) -> Result<(), NotNested> {
        let Some(known) = &mut self.starts[block as usize] else {
            self.starts[block as usize] = Some(held.clone());
            self.has_changed = true;
            return Ok(());
        };
        let is_needless = |entry: &Entry| entry.is_needless;
        if !known.iter().map(is_needless).eq(held.iter().map(is_needless)) {
            return Err(NotNested);
        }
        for (known, now) in known.iter_mut().zip(held) {
            self.has_changed |= known.object.meet(&now.object);
        }
        Ok(())
    }

    fn walk(&mut self, id: BlockId, block: &Block) -> Result<(), NotNested> {
        let Some(mut held) = self.starts[id as usize].clone() else { return Ok(()) };
        for (index, instruction) in block.code.iter().enumerate() {
            // Exiting a monitor that is held cannot fail.
            if instruction.throws() && instruction.op != Op::MonitorExit {
                self.throw(block, &held)?;
            }
            let is_needless = match instruction.op {
                Op::MonitorEnter => {
                    let object = instruction.inputs[0];
                    let is_held = held.iter().any(|entry| entry.object.contains(object));
                    // The method's own monitors stay, as its frame may go back to the first form while it holds them.
                    let is_needless = is_held && instruction.site.scope != 0;
                    held.push(Entry { object: Names::after(&block.code[..index], object), is_needless });
                    is_needless
                }
                Op::MonitorExit => match held.pop() {
                    Some(newest) if newest.object.contains(instruction.inputs[0]) => newest.is_needless,
                    Some(_) => return Err(NotNested),
                    // It was entered before a running loop switched over.
                    None => false,
                },
                _ => {
                    held.iter_mut().for_each(|entry| entry.object.follow(instruction));
                    false
                }
            };
            if is_needless {
                self.needless.push((id, index));
            }
        }
        block.targets.iter().try_for_each(|&target| self.reach(target, &held))
    }

    fn throw(&mut self, block: &Block, held: &Held) -> Result<(), NotNested> {
        for handler in &block.handlers {
            self.reach(handler.block, held)?;
            if handler.catch_type == 0 {
                break;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::remove_locks;
    use crate::graph::Graph;
    use crate::text::{check, check_unchanged};

    /// As if all the code came from an inlined method.
    fn when_inlined(graph: &mut Graph) {
        graph.blocks.iter_mut().flat_map(|block| &mut block.code).for_each(|it| it.site.scope = 1);
        remove_locks(graph);
    }

    fn code(lines: &str) -> String {
        format!("parameters r0:ref r1:ref\n{}", lines.replace("; ", "\n"))
    }

    const TWICE: &str = "b0:; MonitorEnter r0; MonitorEnter r0; MonitorExit r0; MonitorExit r0; ReturnVoid";

    #[test]
    fn only_the_outermost_entry_of_each_object_stays() {
        let before = "b0:; MonitorEnter r0; MonitorEnter r1; MonitorEnter r0; MonitorExit r0; MonitorExit r1; \
            MonitorExit r0; MonitorEnter r0; MonitorExit r0; ReturnVoid";
        let after = "b0:; MonitorEnter r0; MonitorEnter r1; MonitorExit r1; \
            MonitorExit r0; MonitorEnter r0; MonitorExit r0; ReturnVoid";
        check(when_inlined, &code(before), &code(after));
    }

    #[test]
    fn the_handler_of_a_needless_entry_only_names_its_object() {
        let before = "b0:; MonitorEnter r0; MonitorEnter r0; Goto -> b1; \
            b1 catch b2:; NullCheck r1; MonitorExit r0; MonitorExit r0; ReturnVoid; \
            b2:; MonitorExit r0; MonitorExit r0; ReturnVoid";
        let after = "b0:; MonitorEnter r0; Goto -> b1; \
            b1 catch b2:; NullCheck r1; MonitorExit r0; ReturnVoid; \
            b2:; NullCheck r0 SparedExit; MonitorExit r0; ReturnVoid";
        check(when_inlined, &code(before), &code(after));
    }

    #[test]
    fn a_copy_names_the_same_monitor() {
        let before =
            "b0:; r1:ref = Move r0; MonitorEnter r0; MonitorEnter r1; MonitorExit r0; MonitorExit r1; ReturnVoid";
        check(when_inlined, &code(before), &code("b0:; r1:ref = Move r0; MonitorEnter r0; MonitorExit r1; ReturnVoid"));
    }

    #[test]
    fn a_methods_own_monitors_stay() {
        check_unchanged(remove_locks, &code(TWICE));
    }

    #[test]
    fn all_stay_if_a_register_changes_or_the_order_is_not_nested_or_paths_differ() {
        let stays = |lines: &str| check_unchanged(when_inlined, &code(lines));
        stays(&TWICE.replacen("r0;", "r0; r0:ref = Move r1;", 1));
        stays("b0:; MonitorEnter r0; MonitorEnter r0; MonitorEnter r1; MonitorExit r0; ReturnVoid");
        stays(
            "b0:; MonitorEnter r0; IfIntEq r1 0 -> b2 b1; b1:; MonitorEnter r0; Goto -> b2; \
            b2:; MonitorExit r0; ReturnVoid",
        );
    }
}
