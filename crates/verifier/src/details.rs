//! The message of a `VerifyError`, in HotSpot's layout: the place, the reason, the types there, and the code.

use crate::context::Mode;
use crate::failure::{Flaw, VERIFY_ERROR};
use crate::method::Method;
use crate::types::Type;
use classfile::{bytecode, descriptor};

impl Method<'_, '_> {
    #[cold]
    pub fn locate(&mut self, mut flaw: Box<Flaw>) -> Box<Flaw> {
        let file = self.context.class;
        let (class, name, descriptor) =
            (file.name(), file.utf8(self.member.name_index), file.utf8(self.member.descriptor_index));
        if flaw.class != VERIFY_ERROR {
            if !flaw.is_final {
                let result = descriptor::external(descriptor::return_type(descriptor));
                let (class, parameters) = (class.replace('/', "."), descriptor::external_parameters(descriptor));
                flaw.message += &format!(" in method '{result} {class}.{name}({parameters})'");
            }
            return flaw;
        }
        if self.context.mode == Mode::Inference {
            flaw.message.insert_str(0, &format!("(class: {class}, method: {name} signature: {descriptor}) "));
        }
        let instruction = self.code.bytes.get(usize::from(self.bci)).map_or("<invalid>", |&op| bytecode::mnemonic(op));
        let has_frame = flaw.reason.is_some() && self.context.mode == Mode::Checking;
        let sections = [
            ("Location", vec![format!("{class}.{name}{descriptor} @{}: {instruction}", self.bci)]),
            ("Reason", Vec::from_iter(flaw.reason.take())),
            ("Current Frame", has_frame.then(|| self.frame_lines()).flatten().unwrap_or_default()),
            ("Bytecode", self.code.bytes.chunks(16).enumerate().map(hex_line).collect()),
            ("Exception Handler Table", self.handler_lines()),
        ];
        flaw.message += "\nException Details:\n";
        for (title, lines) in sections.into_iter().filter(|(_, lines)| !lines.is_empty()) {
            flaw.message += &format!("  {title}:\n    {}\n", lines.join("\n    "));
        }
        flaw
    }

    /// The faulty instruction has popped operands by now, so the method is checked again up to it.
    fn frame_lines(&mut self) -> Option<Vec<String>> {
        let mut again = Method::new(self.context, self.member, self.code);
        again.check_types(Some(self.bci)).ok()?;
        let list = |types: &[Type]| {
            let words: Vec<_> = types.iter().map(|&any| format!(" {}", again.context.names.describe(any))).collect();
            format!("{{{} }}", words.join(","))
        };
        Some(vec![
            format!("bci: @{}", self.bci),
            format!("flags: {{{} }}", if again.frame.this_uninitialized { " flagThisUninit" } else { "" }),
            format!("locals: {}", list(&again.frame.locals[..again.frame.locals.len().min(MAX_LISTED)])),
            format!("stack: {}", list(&again.frame.stack[..again.frame.stack.len().min(MAX_LISTED)])),
        ])
    }

    fn handler_lines(&self) -> Vec<String> {
        let handlers = self.code.handlers();
        handlers.map(|it| format!("bci [{}, {}] => handler: {}", it.start_pc, it.end_pc, it.handler_pc)).collect()
    }
}

/// A frame can have 65,535 types, each with a name as long.
const MAX_LISTED: usize = 256;

fn hex_line((row, bytes): (usize, &[u8])) -> String {
    let pair = |pair: &[u8]| pair.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    format!("{:07x}: {:39}", 16 * row, Vec::from_iter(bytes.chunks(2).map(pair)).join(" "))
}
