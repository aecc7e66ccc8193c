//! The names of the C functions for a native method (JNI specification, "Resolving Native Method Names").

use classfile::{descriptor, text};

/// The short name, then the long one, which has the parameter types too.
pub fn symbols(class: &str, method: &str, descriptor: &str) -> [String; 2] {
    let short = format!("Java_{}_{}", escape(class), escape(method));
    let long = format!("{short}__{}", escape(&descriptor::parameters(descriptor).collect::<String>()));
    [short, long]
}

fn escape(name: &str) -> String {
    let mut escaped = String::with_capacity(name.len());
    for unit in text::to_utf16(name) {
        match u8::try_from(unit) {
            Ok(b'/') => escaped.push('_'),
            Ok(b'_') => escaped.push_str("_1"),
            Ok(b';') => escaped.push_str("_2"),
            Ok(b'[') => escaped.push_str("_3"),
            Ok(plain) if plain.is_ascii_alphanumeric() => escaped.push(plain.into()),
            _ => escaped.push_str(&format!("_0{unit:04x}")),
        }
    }
    escaped
}

#[test]
fn names_are_as_javac_writes_them() {
    let [short, long] = symbols("p/Main$Inner", "odd_namé", "([Ljava/lang/String;J)I");
    assert_eq!(short, "Java_p_Main_00024Inner_odd_1nam_000e9");
    assert_eq!(long, format!("{short}___3Ljava_lang_String_2J"));
}
