use demitasse_classfile::builder::{ClassBuilder, u2s};
use demitasse_classfile::bytecode::opcode::*;
use demitasse_classfile::{ClassFile, Constant, FormatError, Options, access, reference_kind, tag};

fn sample() -> Vec<u8> {
    let mut class = ClassBuilder::new(access::PUBLIC, "p/Sample", "java/lang/Object");
    let value = u2s(&[class.pool.long(-2)]);
    class.field_with(access::STATIC, "constant", "J", &[("ConstantValue", &value)]);
    class.field_with(0, "instance", "J", &[("ConstantValue", &value)]);
    class.method(access::STATIC, "run", "(J)V", |code| {
        let target = code.pool.member_ref(tag::METHODREF, "p/Sample", "bootstrap", "()V");
        let (handle, argument) = (code.pool.method_handle(reference_kind::INVOKE_STATIC, target), code.pool.integer(7));
        let call_site = code.pool.dynamic(handle, &[argument], "site", "()D");
        code.invoke_dynamic(call_site).op(POP2).op(RETURN);
        code.attribute("LineNumberTable", &u2s(&[1, 5, 11])).attribute("LineNumberTable", &u2s(&[1, 0, 10]));
    });
    let [source, first, second] = ["Sample.java", "LFirst;", "LSecond;"].map(|text| class.pool.utf8(text));
    let nested_value = [&b"["[..], &u2s(&[1]), b"@", &u2s(&[first, 0])].concat();
    let annotations = [u2s(&[2, first, 1, source]), nested_value, u2s(&[second, 0])].concat();
    let host = class.pool.class("p/Host");
    class.attribute("SourceFile", &u2s(&[source])).attribute("RuntimeVisibleAnnotations", &annotations);
    class.attribute("NestHost", &u2s(&[host]));
    class.finish()
}

fn parse(bytes: Vec<u8>) -> Result<ClassFile, FormatError> {
    ClassFile::parse(bytes.into(), Options::default())
}

#[test]
fn an_outline_gives_what_parsing_did() {
    let parsed = parse(sample()).unwrap();
    let mut outline = Vec::new();
    parsed.save_outline(&mut outline);
    let bytes = sample().leak();
    let restored = ClassFile::with_outline(bytes, &outline).unwrap();
    let head = |it: &ClassFile| (it.major_version, it.minor_version, it.access_flags, it.this_class, it.super_class);
    let tables = |it: &ClassFile| (it.interfaces.clone(), it.fields.clone(), it.methods.clone(), it.attributes);
    let pool = |it: &ClassFile| Vec::from_iter((0..it.constant_count()).map(|index| it.constant(index)));
    assert_eq!(head(&restored), head(&parsed));
    assert_eq!(tables(&restored), tables(&parsed));
    assert_eq!(pool(&restored), pool(&parsed));
    for length in 0..outline.len() {
        assert!(ClassFile::with_outline(bytes, &outline[..length]).is_err(), "{length} bytes");
    }
}

#[test]
fn what_is_written_is_read() {
    let class = parse(sample()).unwrap();
    assert_eq!((class.name(), class.source_file()), ("p/Sample", Some("Sample.java")));
    assert_eq!(class.constant(class.constant_value(&class.fields[0]).unwrap()), Constant::Long(-2));
    assert_eq!(class.constant_value(&class.fields[1]), None);
    assert_eq!(class.class_name(class.nest_host().unwrap()), "p/Host");
    assert!(class.has_annotation(class.attributes, "LSecond;") && !class.has_annotation(class.attributes, "LThird;"));
    let arguments = class.bootstrap_method(0).unwrap().arguments;
    assert_eq!(arguments.map(|index| class.constant(index)).collect::<Vec<_>>(), [Constant::Integer(7)]);
    let code = class.code(&class.methods[0]).unwrap();
    assert_eq!((code.max_stack, code.max_locals), (2, 2));
    assert_eq!([0, 5, 6].map(|bci| class.line_number(&code, bci)), [Some(10), Some(11), Some(11)]);
}

#[test]
fn an_attribute_newer_than_the_file_means_nothing() {
    let mut bytes = sample();
    bytes[7] = 54;
    assert_eq!(parse(bytes).unwrap().nest_host(), None);
}

#[test]
fn every_prefix_is_truncated_even_if_trusted() {
    let bytes = sample();
    for (length, trusted) in (0..bytes.len()).flat_map(|length| [(length, false), (length, true)]) {
        let outcome = ClassFile::parse(bytes[..length].to_vec().into(), Options { trusted, ..Options::default() });
        assert_eq!(outcome.unwrap_err().to_string(), "java.lang.ClassFormatError: Truncated class file");
    }
}

#[test]
fn errors_name_the_class_that_was_asked_for() {
    let error = |bytes: Vec<u8>| ClassFile::parse_named(bytes.into(), Some("q/Other"), Options::default()).unwrap_err();
    assert_eq!(error(sample()).to_string(), "java.lang.NoClassDefFoundError: q/Other (wrong name: p/Sample)");
    assert_eq!(error(vec![0; 8]).message, "Incompatible magic value 0 in class file q/Other");
}

#[test]
fn preview_classes_need_the_flag_and_the_very_release() {
    let mut bytes = sample();
    bytes[4..6].fill(0xFF);
    let accepts = |max_major, preview| {
        ClassFile::parse(bytes.clone().into(), Options { trusted: false, max_major, preview }).is_ok()
    };
    assert_eq!(
        [accepts(61, true), accepts(61, false), accepts(65, true), accepts(60, true)],
        [true, false, false, false]
    );
}

#[test]
fn duplicates_are_found_by_text_and_not_by_index() {
    let mut class = ClassBuilder::new(0, "Twice", "java/lang/Object");
    class.field(0, "x", "I").field(0, "y", "I");
    let mut bytes = class.finish();
    let y = bytes.windows(4).position(|entry| entry == b"\x01\0\x01y").unwrap();
    bytes[y + 3] = b'x';
    assert_eq!(
        parse(bytes).unwrap_err().message,
        "Duplicate field name \"x\" with signature \"I\" in class file Twice"
    );
}
