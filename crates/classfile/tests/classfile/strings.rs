use demitasse_classfile::builder::ClassBuilder;
use demitasse_classfile::{ClassFile, Options, descriptor, text};

#[test]
fn every_java_string_has_its_own_rust_string() {
    // The edges of each encoded length, surrogates, and the pairs that the escapes are taken from.
    let alphabet = [0, 0x41, 0x7F, 0x80, 0x7FF, 0x800, 0xD800, 0xDBFD, 0xDBFE, 0xDBFF, 0xDC00, 0xDFFF, 0xFFFF];
    let mut rng = fastrand::Rng::with_seed(1);
    let mut class = ClassBuilder::new(0, "Strings", "java/lang/Object");
    let strings: Vec<Vec<u16>> =
        (0..3000).map(|_| (0..rng.usize(..6)).map(|_| rng.choice(alphabet).unwrap()).collect()).collect();
    let indexes: Vec<_> = strings.iter().map(|units| class.pool.utf16(units)).collect();
    let class = ClassFile::parse(class.finish().into(), Options::default()).unwrap();
    for (units, index) in strings.iter().zip(indexes) {
        assert_eq!(&class.utf16(index), units);
        assert_eq!(class.utf8(index), text::from_utf16(units));
        assert_eq!(&text::to_utf16(class.utf8(index)), units);
    }
    assert_eq!(text::from_utf16(&[0x61, 0, 0xD83D, 0xDE00]), "a\0😀");
}

#[test]
fn modified_utf8_is_not_utf8() {
    for illegal in [&b"\0"[..], "😀".as_bytes(), b"\x80", b"\xE2\x82"] {
        assert!(!text::is_modified_utf8(illegal, true), "{illegal:?}");
    }
    assert!(text::is_modified_utf8(b"\xC0\x80", false));
    assert!(text::is_modified_utf8(b"\xC1\x81", true) && !text::is_modified_utf8(b"\xC1\x81", false));
}

#[test]
fn a_class_name_in_a_descriptor_may_hold_a_parenthesis() {
    let method = "(J[[La)b;Z)Lc)d;";
    assert_eq!(descriptor::parameters(method).collect::<Vec<_>>(), ["J", "[[La)b;", "Z"]);
    assert_eq!(descriptor::return_type(method), "Lc)d;");
    assert_eq!(descriptor::parameter_slots(method), 4);
    assert_eq!(descriptor::external_parameters("([ILjava/util/Map$Entry;)V"), "int[], java.util.Map$Entry");
}
