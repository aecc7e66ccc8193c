//! Field and method descriptors (JVMS 4.3), read in place.
//!
//! These functions expect descriptors that passed the format checks. They do not panic on others.

use crate::Kind;

/// The length of the field descriptor that `text` starts with.
#[inline]
fn first_length(text: &[u8]) -> Option<usize> {
    let dimensions = text.iter().position(|&byte| byte != b'[')?;
    match text[dimensions] {
        b')' => None,
        b'L' => text.iter().position(|&byte| byte == b';').map(|semicolon| semicolon + 1),
        _ => Some(dimensions + 1),
    }
}

/// An iterator over the parameter descriptors of a method descriptor.
#[derive(Clone, Debug)]
pub struct Parameters<'a>(&'a str);

impl<'a> Iterator for Parameters<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let (first, rest) = self.0.split_at_checked(first_length(self.0.as_bytes())?)?;
        self.0 = rest;
        Some(first)
    }
}

impl<'a> Parameters<'a> {
    /// Skips the parameters that are left. A search for `)` would not do: a class name may hold one.
    #[inline]
    pub fn return_type(mut self) -> &'a str {
        while self.next().is_some() {}
        self.0.get(1..).unwrap_or_default()
    }
}

#[inline]
pub fn parameters(method: &str) -> Parameters<'_> {
    Parameters(method.get(1..).unwrap_or_default())
}

#[inline]
pub fn return_type(method: &str) -> &str {
    parameters(method).return_type()
}

/// How many local variables the parameters take, not counting `this`.
pub fn parameter_slots(method: &str) -> usize {
    parameters(method).map(|parameter| usize::from(Kind::of(parameter).slots())).sum()
}

/// The name that a `CONSTANT_Class` would give a reference type: `Lp/C;` becomes `p/C`, and `[I` stays as it is.
#[inline]
pub fn class_name(field: &str) -> Option<&str> {
    if field.starts_with('[') { Some(field) } else { field.strip_prefix('L')?.strip_suffix(';') }
}

/// How many array dimensions a field descriptor or class name has.
pub fn dimensions(field: &str) -> usize {
    field.bytes().take_while(|&byte| byte == b'[').count()
}

/// A type as Java source spells it: `[I` becomes `int[]`, and `Lp/C;` becomes `p.C`.
pub fn external(field: &str) -> String {
    let (brackets, element) = field.split_at(dimensions(field));
    let name = match Kind::of(element) {
        Kind::Reference => class_name(element).unwrap_or(element).replace('/', "."),
        primitive => primitive.name().into(),
    };
    name + &"[]".repeat(brackets.len())
}

/// A method's parameter types as Java source spells them: `(I[J)V` becomes `int, long[]`.
pub fn external_parameters(method: &str) -> String {
    parameters(method).map(external).collect::<Vec<_>>().join(", ")
}
