//! Tells, among the bytecodes of `--step`, when a frame is pushed or popped (JVMS 2.6).

use crate::names::{grouped, method_name};
use crate::story::Scene;
use events::state::Frame;
use events::{Event, Report};
use std::collections::HashMap;

/// A sentence names this many frames, from the top.
const FRAMES_SHOWN: usize = 8;

/// Each thread's last step.
#[derive(Default)]
pub struct Stacks(HashMap<Stepper, LastStep>);

/// A virtual thread shares its carrier with others, and takes its frames along to the next.
#[derive(PartialEq, Eq, Hash)]
enum Stepper {
    Platform(Option<u64>),
    Virtual(u64),
}

struct LastStep {
    depth: u32,
    /// Whether it was a jump, the only way back to a method's start within one call.
    jumps: bool,
}

impl Stacks {
    /// The sentence that goes before a step, if that is not in the frame of the one before.
    pub fn change(&mut self, scene: &Scene) -> Option<String> {
        let stack = &scene.details.stack;
        let top = stack.first()?;
        let jumps = match scene.report {
            Report::Event(Event::Step(step)) => is_jump(&step.instruction),
            _ => false,
        };
        let stepper = scene.details.virtual_thread.map_or(Stepper::Platform(scene.details.thread), Stepper::Virtual);
        let last = self.0.insert(stepper, LastStep { depth: top.depth, jumps });
        let is_same_depth = last.as_ref().is_some_and(|last| last.depth == top.depth);
        let has_jumped = is_same_depth && last.is_some_and(|last| last.jumps);
        if *scene.report == Report::NativeCall {
            None
        } else if top.at.bci == 0 && !has_jumped {
            Some(format!("a frame is pushed: {}", outline(stack)))
        } else {
            (!is_same_depth).then(|| format!("the frames above are popped: {}", outline(stack)))
        }
    }
}

fn is_jump(instruction: &str) -> bool {
    ["goto", "if", "tableswitch", "lookupswitch"].iter().any(|start| instruction.starts_with(start))
}

pub fn native_call(scene: &Scene) -> String {
    format!("a native frame is pushed, which has no PC: {}", outline(&scene.details.stack))
}

/// `Main.main > Main.sum (2 deep)`.
fn outline(stack: &[Frame]) -> String {
    let depth = stack.first().map_or(0, |top| u64::from(top.depth) + 1);
    let mut names: Vec<String> = stack.iter().take(FRAMES_SHOWN).map(|frame| method_name(&frame.at)).collect();
    if stack.len() > FRAMES_SHOWN {
        names.push("...".into());
    }
    names.reverse();
    format!("{} ({} deep)", names.join(" > "), grouped(depth))
}
