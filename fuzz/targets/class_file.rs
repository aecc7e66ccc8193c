//! No accessor panics, even on a corrupt class that is trusted, and what passes the checks has no dangling index.
#![no_main]

use classfile::{ClassFile, Options, bytecode, tag};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let parse = |trusted| ClassFile::parse(bytes.to_vec().into(), Options { trusted, ..Options::default() });
    let is_checked = parse(false).is_ok();
    match parse(true) {
        Ok(class) => read_everything(&class, is_checked),
        Err(_) => assert!(!is_checked),
    }
});

fn read_everything(class: &ClassFile, is_checked: bool) {
    let expect = |index, tag| assert!(!is_checked || class.tag(index) == tag);
    for index in 0..=class.constant_count() {
        let _ = (class.constant(index), class.utf8(index), class.class_name(index), class.member_ref(index));
    }
    let components = class.record_components().unwrap_or_default();
    let members = || class.fields.iter().chain(&class.methods);
    let tables = members().map(|member| member.attributes).chain(components.iter().map(|part| part.attributes));
    for attributes in tables.chain([class.attributes]) {
        let _ = (class.signature(attributes), class.has_annotation(attributes, ""));
    }
    for member in members() {
        expect(member.name_index, tag::UTF8);
        let _ = (class.constant_value(member), class.method_parameters(member).map(Iterator::count));
    }
    for method in &class.methods {
        class.exceptions(method).for_each(|index| expect(index, tag::CLASS));
        let Some(code) = class.code(method) else { continue };
        class.local_variables(&code).for_each(|variable| expect(variable.descriptor_index, tag::UTF8));
        for (bci, _) in bytecode::instructions(code.bytes).take(16) {
            let _ = (bytecode::describe(class, code.bytes, bci.into()), class.line_number(&code, bci));
        }
    }
    let nest = class.nest_host().into_iter().chain(class.nest_members());
    let inner = class.inner_classes().map(|entry| entry.inner_class_index);
    let enclosing = class.enclosing_method().map(|method| method.class_index);
    let permitted = class.permitted_subclasses().unwrap_or_default();
    nest.chain(inner).chain(enclosing).chain(permitted).for_each(|index| expect(index, tag::CLASS));
    class.bootstrap_methods().for_each(|method| expect(method.method_ref, tag::METHOD_HANDLE));
    let _ = class.source_file();
}
