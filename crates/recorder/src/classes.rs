//! The list of the program's classes, and what never changes about each.

use std::collections::BTreeSet;
use std::sync::Arc;

use classfile::bytecode::{self, Bytecode};
use classfile::{ClassFile, Constant, descriptor};
use hashbrown::HashMap;
use runtime::{ClassRef, EditionRef, Loader, LoaderRef, Thread};

use crate::audience;

pub struct Listed {
    pub class: ClassRef,
    pub description: events::Class,
}

/// An entry of a constant pool that an instruction uses, and that needs resolving.
pub struct Symbol {
    pub index: u16,
    pub text: String,
}

#[derive(Default)]
pub struct Classes {
    listed: Vec<Arc<Listed>>,
    /// How many of each loader's classes have been looked at.
    examined: HashMap<LoaderRef, usize>,
    /// The places that the classes had before their pointers were forgotten.
    earlier_places: HashMap<events::Class, usize>,
    symbols: HashMap<EditionRef, Arc<[Symbol]>>,
}

impl Classes {
    /// Some classes may have been unloaded, so the list is to be made again.
    pub fn forget_pointers(&mut self) {
        if !self.listed.is_empty() {
            self.earlier_places = self.listed.drain(..).map(|listed| listed.description.clone()).zip(0..).collect();
        }
        self.examined.clear();
        self.symbols.clear();
    }

    /// The program's classes, oldest first.
    pub fn list(&mut self, thread: &Thread) -> &[Arc<Listed>] {
        for loader in Loader::all() {
            let classes = loader.classes();
            let examined = self.examined.insert(loader, classes.len()).unwrap_or(0);
            for &class in classes.iter().skip(examined) {
                if class.file().is_some() && audience::shows(&class.binary_name()) {
                    self.listed.push(Arc::new(Listed { class, description: class.describe(thread) }));
                }
            }
        }
        let places = std::mem::take(&mut self.earlier_places);
        if !places.is_empty() {
            self.listed.sort_by_key(|listed| places.get(&listed.description).copied().unwrap_or(usize::MAX));
        }
        &self.listed
    }

    /// Those of the edition in force, since an index means nothing in any other.
    pub fn symbols(&mut self, class: ClassRef) -> Arc<[Symbol]> {
        let Some(edition) = class.edition() else { return Arc::new([]) };
        self.symbols.entry(edition).or_insert_with(|| symbols_of(edition).into()).clone()
    }
}

fn symbols_of(edition: EditionRef) -> Vec<Symbol> {
    let file = edition.file();
    let codes = edition.methods.iter().filter_map(|method| method.code());
    let instructions = codes.flat_map(|code| bytecode::instructions(code.bytes));
    let used: BTreeSet<u16> = instructions.filter_map(|(_, instruction)| pool_index(instruction)).collect();
    used.into_iter().filter_map(|index| Some(Symbol { index, text: text_of(file, index)? })).collect()
}

fn pool_index(instruction: Bytecode) -> Option<u16> {
    use Bytecode::*;
    match instruction {
        Ldc(index) | Ldc2(index) => Some(index),
        GetStatic(index) | PutStatic(index) | GetField(index) | PutField(index) => Some(index),
        InvokeVirtual(index) | InvokeSpecial(index) | InvokeStatic(index) => Some(index),
        InvokeInterface(index) | InvokeDynamic(index) => Some(index),
        New(index) | ANewArray(index) | MultiANewArray(index, _) | CheckCast(index) | InstanceOf(index) => Some(index),
        _ => None,
    }
}

/// `None` for a number, which needs no resolving, and for what only unverified code could name.
fn text_of(file: &ClassFile, index: u16) -> Option<String> {
    let member = |kind: &str| {
        let member = file.member_ref(index);
        format!("{kind} {}.{}", source_name(file.class_name(member.class_index)), member.name)
    };
    let dynamic = |kind: &str| format!("{kind} {}", file.utf8(file.member_name_and_descriptor_indexes(index).0));
    Some(match file.constant(index) {
        Constant::Class { .. } => format!("class {}", source_name(file.class_name(index))),
        Constant::String { string_index } => format!("string {:?}", shortened(file.utf8(string_index))),
        Constant::Fieldref { .. } => member("field"),
        Constant::Methodref { .. } | Constant::InterfaceMethodref { .. } => member("method"),
        Constant::InvokeDynamic { .. } => dynamic("call site"),
        Constant::Dynamic { .. } => dynamic("dynamic constant"),
        Constant::MethodHandle { .. } => "method handle".into(),
        Constant::MethodType { .. } => "method type".into(),
        _ => return None,
    })
}

fn source_name(internal: &str) -> String {
    if internal.starts_with('[') { descriptor::external(internal) } else { internal.replace('/', ".") }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(events::state::Bounds::default().characters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
