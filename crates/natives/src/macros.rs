//! Shorthand for the tables and for the fields that natives fill.

/// A native that cannot throw or allocate, and so needs no thread: `pure!(|x: f64| x.sqrt())`.
/// It may leave out parameters at the end.
#[macro_export]
macro_rules! pure {
    (|| $body:expr) => {
        runtime::native!(|_: &mut runtime::Thread| Ok($body))
    };
    (|$($name:ident: $type:ty),*| $body:expr) => {
        runtime::native!(|_: &mut runtime::Thread, $($name: $type),*| Ok($body))
    };
}

/// Declares fields of one boot class: `fields!("java/lang/Throwable": CAUSE = "cause", DEPTH: i32 = "depth")`.
#[macro_export]
macro_rules! fields {
    ($class:tt: $($name:ident $(: $type:ty)? = $field:literal),*) => {
        $(static $name: runtime::KnownField $(<$type>)? = runtime::KnownField::new($class, $field);)*
    };
}

/// Stores a reference in a field that `fields!` declared: `put!(element.FILE_NAME = name)`.
#[macro_export]
macro_rules! put {
    ($object:ident.$field:ident = $value:expr) => {
        runtime::Object::set_reference($object, &$field, $value)
    };
}
