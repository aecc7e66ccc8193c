//! Class entries that nothing in their class file uses. javac leaves one where it has copied the value of another
//! class's constant (JLS 13.1), so that tools can see the dependency.

use std::collections::HashSet;

use classfile::bytecode::{self, Bytecode};
use classfile::{ClassFile, Constant, Member, tag};
use events::{Finding, Topics};
use runtime::{ClassRef, Thread};

/// The tag of `Object_variable_info` (JVMS 4.7.4).
const ITEM_OBJECT: u8 = 7;

pub fn report(thread: &Thread, class: ClassRef) {
    if !runtime::reasons::wanted(Topics::INIT) || class.loader.is_boot() || class.traits.hidden {
        return;
    }
    let Some(file) = class.file() else { return };
    let used = used_entries(file);
    for index in (1..file.constant_count()).filter(|index| file.tag(*index) == tag::CLASS && !used.contains(index)) {
        let named = file.class_name(index).replace('/', ".");
        thread.report_finding(Topics::INIT, || Some(Finding::UnusedEntry { class: class.describe(thread), named }));
    }
}

/// It may hold more than is used, but never less.
fn used_entries(file: &ClassFile) -> HashSet<u16> {
    let mut used = HashSet::from([file.this_class, file.super_class]);
    used.extend(&file.interfaces);
    for index in 1..file.constant_count() {
        if let Constant::Fieldref { class_index, .. }
        | Constant::Methodref { class_index, .. }
        | Constant::InterfaceMethodref { class_index, .. } = file.constant(index)
        {
            used.insert(class_index);
        }
    }
    used.extend(file.inner_classes().flat_map(|inner| [inner.inner_class_index, inner.outer_class_index]));
    used.extend(file.enclosing_method().map(|method| method.class_index));
    used.extend(file.nest_host());
    used.extend(file.nest_members());
    used.extend(file.permitted_subclasses().into_iter().flatten());
    used.extend(file.bootstrap_methods().flat_map(|method| method.arguments));
    file.methods.iter().for_each(|method| add_uses_by(file, method, &mut used));
    used
}

fn add_uses_by(file: &ClassFile, method: &Member, used: &mut HashSet<u16>) {
    used.extend(file.exceptions(method));
    let Some(code) = file.code(method) else { return };
    used.extend(code.handlers().map(|handler| handler.catch_type));
    for (_, instruction) in bytecode::instructions(code.bytes) {
        use Bytecode::{ANewArray, CheckCast, InstanceOf, Ldc, MultiANewArray, New};
        if let Ldc(index)
        | New(index)
        | ANewArray(index)
        | MultiANewArray(index, _)
        | CheckCast(index)
        | InstanceOf(index) = instruction
        {
            used.insert(index);
        }
    }
    // Whatever looks like a type in a stack map counts as one, which spares decoding the frames.
    let frames = file.attribute(code.attributes, "StackMapTable").unwrap_or_default();
    used.extend(
        frames.windows(3).filter(|item| item[0] == ITEM_OBJECT).map(|item| u16::from_be_bytes([item[1], item[2]])),
    );
}
