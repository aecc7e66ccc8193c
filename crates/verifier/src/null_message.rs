//! The message of a `NullPointerException` (JEP 358): what could not be done, and which expression was null.
//!
//! The expression is rebuilt from the bytecode. A small data-flow analysis notes, for each unit of the operand stack,
//! the instruction that pushed it; describing that instruction's own operands in turn gives `a.b[i]`.

use classfile::bytecode::{self, Bytecode};
use classfile::{ClassFile, Code, Kind, Member, access, descriptor};

/// How many fields and arrays deep an expression is described.
const MAX_DETAIL: u32 = 5;
/// How deep the indexes of arrays may nest, which costs no detail.
const MAX_NESTING: u32 = 64;
/// The analysis gives up, and the message names no expression, after this many steps.
const MAX_STEPS: usize = 1_000_000;

/// HotSpot's message for a `NullPointerException` that arose at `bci`. `None` if that instruction dereferences
/// nothing, which is so when the program made the exception itself.
pub fn null_message(class: &ClassFile, method: &Member, bci: u16) -> Option<String> {
    let code = class.code(method)?;
    let (bytecode, _) = bytecode::decode(code.bytes, bci.into()).ok()?;
    let mut message = failed_action(class, bytecode)?;
    let sources = Sources { class, method, code, states: analyze(class, &code, bci) };
    // What an instruction dereferences is always its deepest operand.
    let depth = bytecode.stack_effect(|index| class.member_descriptor(index)).pops - 1;
    if let Some(expression) = sources.describe(bci, depth, MAX_DETAIL, 0) {
        let is_call = sources.source(bci, depth).is_some_and(|(_, source)| called_method(source).is_some());
        message += &format!(" because {}\"{expression}\" is null", if is_call { "the return value of " } else { "" });
    }
    Some(message)
}

fn failed_action(class: &ClassFile, bytecode: Bytecode<'_>) -> Option<String> {
    use Bytecode::*;
    let elements = |kind: Kind| match kind {
        Kind::Byte => "byte/boolean",
        Kind::Reference => "object",
        _ => kind.name(),
    };
    Some(match bytecode {
        ArrayLoad(kind) => format!("Cannot load from {} array", elements(kind)),
        ArrayStore(kind) => format!("Cannot store to {} array", elements(kind)),
        ArrayLength => "Cannot read the array length".into(),
        Throw => "Cannot throw exception".into(),
        MonitorEnter => "Cannot enter synchronized block".into(),
        MonitorExit => "Cannot exit synchronized block".into(),
        GetField(index) => format!("Cannot read field \"{}\"", class.member_ref(index).name),
        PutField(index) => format!("Cannot assign field \"{}\"", class.member_ref(index).name),
        InvokeVirtual(index) | InvokeSpecial(index) | InvokeInterface(index)
            if class.member_ref(index).name != "<init>" =>
        {
            format!("Cannot invoke \"{}\"", method_name(class, index))
        }
        _ => return None,
    })
}

fn called_method(bytecode: Bytecode<'_>) -> Option<u16> {
    use Bytecode::*;
    match bytecode {
        InvokeVirtual(index) | InvokeSpecial(index) | InvokeStatic(index) | InvokeInterface(index) => Some(index),
        _ => None,
    }
}

fn member_name(class: &ClassFile, index: u16) -> String {
    let member = class.member_ref(index);
    let holder = match class.class_name(member.class_index) {
        "java/lang/Object" => "Object",
        "java/lang/String" => "String",
        other => other,
    };
    format!("{}.{}", holder.replace('/', "."), member.name)
}

fn method_name(class: &ClassFile, index: u16) -> String {
    // Among parameters HotSpot shortens whatever starts like `Object` or `String`, so `StringBuilder` too.
    let shorten = |name: String| match name.strip_prefix("java.lang.") {
        Some(short) if short.starts_with("Object") || short.starts_with("String") => short.into(),
        _ => name,
    };
    let parameters = descriptor::parameters(class.member_descriptor(index)).map(descriptor::external).map(shorten);
    format!("{}({})", member_name(class, index), parameters.collect::<Vec<_>>().join(", "))
}

/// What is known before an instruction.
#[derive(Clone, Default)]
struct Provenance {
    /// The instruction that pushed each unit of the stack, if there is just one.
    stack: Vec<Option<u16>>,
    /// A bit for each of the first 64 local variables that has been stored into, and so holds no parameter.
    written: u64,
}

impl Provenance {
    fn apply(&mut self, class: &ClassFile, bci: u16, bytecode: Bytecode<'_>) -> Option<()> {
        use Bytecode::*;
        let effect = bytecode.stack_effect(|index| class.member_descriptor(index));
        let (height, base) = (self.stack.len(), self.stack.len().checked_sub(effect.pops)?);
        match bytecode {
            CheckCast(_) => {}
            Swap => self.stack.swap(base, base + 1),
            Dup | DupX1 | DupX2 | Dup2 | Dup2X1 | Dup2X2 => {
                let copied = effect.pushes - effect.pops;
                self.stack.extend_from_within(height - copied..);
                self.stack[base..].rotate_right(copied);
            }
            _ => {
                self.stack.truncate(base);
                self.stack.resize(base + effect.pushes, Some(bci));
            }
        }
        if let Store(kind, local @ ..64) = bytecode {
            self.written |= if kind.is_wide() { 3 } else { 1 } << local;
        }
        Some(())
    }
}

/// Passes over the code in order until the state at `goal` is known. HotSpot stops there too, without following
/// loops round, and what it says of parameters depends on that.
fn analyze(class: &ClassFile, code: &Code<'_>, goal: u16) -> Vec<Option<Provenance>> {
    let mut states = vec![None; code.bytes.len()];
    states[0] = Some(Provenance::default());
    for handler in code.handlers() {
        if let Some(state) = states.get_mut(usize::from(handler.handler_pc)) {
            state.get_or_insert(Provenance { stack: vec![None], written: 0 });
        }
    }
    let mut steps = 0;
    let mut found_more = true;
    while std::mem::take(&mut found_more) {
        let mut next = 0;
        while let Ok((bytecode, after)) = bytecode::decode(code.bytes, next) {
            let bci = std::mem::replace(&mut next, after);
            steps += 1;
            if steps > MAX_STEPS {
                return Vec::new();
            }
            let Some(mut state) = states[bci].clone() else { continue };
            if bci == usize::from(goal) {
                return states;
            }
            if state.apply(class, bci as u16, bytecode).is_none() {
                continue;
            }
            let mut flow_to = |target: usize| {
                steps += state.stack.len();
                let Some(kept) = states.get_mut(target).filter(|_| steps <= MAX_STEPS) else { return };
                found_more |= kept.is_none();
                let kept = kept.get_or_insert_with(|| state.clone());
                kept.written = state.written;
                kept.stack.iter_mut().zip(&state.stack).filter(|(a, b)| a != b).for_each(|(source, _)| *source = None);
            };
            bytecode.for_each_target(|target| flow_to(target.into()));
            if bytecode.falls_through() {
                flow_to(next);
            }
        }
    }
    states
}

struct Sources<'a> {
    class: &'a ClassFile,
    method: &'a Member,
    code: Code<'a>,
    states: Vec<Option<Provenance>>,
}

impl<'a> Sources<'a> {
    fn state(&self, bci: u16) -> Option<&Provenance> {
        self.states.get(usize::from(bci))?.as_ref()
    }

    /// The instruction that pushed what is `depth` units down the stack before the instruction at `bci`.
    fn source(&self, bci: u16, depth: usize) -> Option<(u16, Bytecode<'a>)> {
        let source = (*self.state(bci)?.stack.iter().nth_back(depth)?)?;
        Some((source, bytecode::decode(self.code.bytes, source.into()).ok()?.0))
    }

    fn describe(&self, bci: u16, depth: usize, detail: u32, nesting: u32) -> Option<String> {
        use Bytecode::*;
        let (source, bytecode) = self.source(bci, depth).filter(|_| detail > 0 && nesting < MAX_NESTING)?;
        let operand = |depth, detail| self.describe(source, depth, detail, nesting + 1);
        Some(match bytecode {
            Null => "null".into(),
            Int(value) => value.to_string(),
            Load(Kind::Int | Kind::Reference, local) => {
                let is_unwritten = local < 64 && self.state(bci)?.written >> local & 1 == 0;
                self.local_name(source, local, is_unwritten)
            }
            ArrayLoad(Kind::Int | Kind::Reference) => {
                let [array, index] =
                    [operand(1, detail - 1), operand(0, detail)].map(|part| part.unwrap_or("...".into()));
                format!("{array}[{index}]")
            }
            GetStatic(index) => member_name(self.class, index),
            GetField(index) => {
                operand(0, detail - 1).map_or(String::new(), |object| object + ".") + self.class.member_ref(index).name
            }
            _ => method_name(self.class, called_method(bytecode)?),
        })
    }

    fn local_name(&self, bci: u16, local: u16, is_unwritten: bool) -> String {
        let declared = self.class.local_variables(&self.code).find(|variable| {
            variable.index == local && bci.checked_sub(variable.start_pc).is_some_and(|past| past <= variable.length)
        });
        if let Some(variable) = declared {
            return self.class.utf8(variable.name_index).into();
        }
        if is_unwritten {
            let mut end = u16::from(self.method.access_flags & access::STATIC == 0);
            if local < end {
                return "this".into();
            }
            for (index, parameter) in descriptor::parameters(self.class.utf8(self.method.descriptor_index)).enumerate()
            {
                end += Kind::of(parameter).slots();
                if local < end {
                    return format!("<parameter{}>", index + 1);
                }
            }
        }
        format!("<local{local}>")
    }
}
