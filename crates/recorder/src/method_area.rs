//! Reads the program's part of the method area (JVMS 2.5.4).

use std::sync::Arc;

use classfile::tag;
use events::state::{Constant, LoadedClass, LoaderNode, Stage, Variable};
use runtime::{ClassRef, LoaderRef, Obj, Resolved, State, Thread};

use crate::classes::Listed;
use crate::values::{Reader, default_of};

pub fn read_class(reader: &mut Reader, listed: &Listed) -> LoadedClass {
    let class = listed.class;
    let stage = match class.state() {
        State::Loaded => Stage::Loaded,
        State::Linked => Stage::Linked,
        State::BeingInitialized => Stage::Initializing,
        State::Initialized => Stage::Initialized,
        State::Erroneous => Stage::Erroneous,
    };
    let mut record = LoadedClass::new(listed.description.clone(), stage);
    record.size = class.size_in_method_area() as u64;
    if stage != Stage::Loaded {
        record.statics = statics(reader, class);
    }
    let symbols = reader.book.classes.symbols(class);
    let within_bound = symbols.iter().take(reader.bounds.constants);
    record.constants = within_bound.map(|it| Constant::new(it.index, &it.text, is_resolved(class, it.index))).collect();
    record.constants_left_out = (symbols.len() - record.constants.len()) as u32;
    record
}

fn statics(reader: &mut Reader, class: ClassRef) -> Vec<Variable> {
    // The statics are in the mirror, which is made when one of them is first used.
    let mirror = class.existing_mirror(reader.thread);
    let mut variables = Vec::new();
    for field in class.fields.iter().filter(|field| field.is_static() && field.member().is_some()) {
        let held = mirror.map(|mirror| mirror.bare_field(reader.thread, field));
        let value = held.map_or_else(|| default_of(field.kind), |held| reader.value(field.kind, held));
        variables.push(Variable::new(field.name, value));
    }
    variables
}

fn resolution(class: ClassRef, index: u16) -> Option<Resolved> {
    class.edition()?.resolved.get(usize::from(index))?.get()
}

fn is_resolved(class: ClassRef, index: u16) -> bool {
    let Some(file) = class.file() else { return false };
    match resolution(class, index) {
        None => false,
        // What is linked dynamically keeps a record. Anything else has one only if resolving it failed.
        Some(Resolved::Record(_)) => match file.tag(index) {
            tag::INVOKE_DYNAMIC | tag::DYNAMIC => true,
            tag::METHODREF => file.class_name(file.member_ref(index).class_index).starts_with("java/lang/invoke/"),
            _ => false,
        },
        Some(_) => true,
    }
}

/// The string literals that the class's code has resolved (JVMS 5.1).
pub fn literals<'t>(reader: &mut Reader<'t, '_>, class: ClassRef) -> Vec<Obj<'t>> {
    let symbols = reader.book.classes.symbols(class);
    let is_string = |index: &u16| class.file().is_some_and(|file| file.tag(*index) == tag::STRING);
    let string_at = |index| match resolution(class, index) {
        Some(Resolved::Cell(cell)) => cell.get(reader.thread),
        _ => None,
    };
    symbols.iter().map(|symbol| symbol.index).filter(is_string).filter_map(string_at).collect()
}

/// The loaders of these classes and their ancestors, each after its parent.
pub fn loaders(thread: &Thread, classes: &[Arc<Listed>]) -> Vec<LoaderNode> {
    let mut ordered = vec![runtime::boot_loader()];
    for listed in classes {
        let ancestry = std::iter::successors(Some(listed.class.loader), |loader| loader.parent.get());
        let new: Vec<LoaderRef> = ancestry.take_while(|loader| !ordered.contains(loader)).collect();
        ordered.extend(new.into_iter().rev());
    }
    let node = |loader: LoaderRef| {
        let parent = loader.parent.get().map(|parent| parent.describe(thread).id);
        LoaderNode::new(loader.describe(thread), parent)
    };
    ordered.into_iter().map(node).collect()
}
