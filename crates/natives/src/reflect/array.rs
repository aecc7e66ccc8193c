//! `java.lang.reflect.Array`.

use runtime::{ClassRef, Handle, Kind, Object, Result, Thread, Thrown, Value, errors, native};

use super::boxing;
use crate::table::{Table, checked};

macro_rules! table {
    ($($kind:ident $letter:literal $type:ty),*) => {
        &[(
            "java/lang/reflect/Array",
            &[
                ("getLength", "(Ljava/lang/Object;)I", native!(length)),
                ("newArray", "(Ljava/lang/Class;I)Ljava/lang/Object;", native!(new_array)),
                ("multiNewArray", "(Ljava/lang/Class;[I)Ljava/lang/Object;", native!(new_multi_array)),
                ("get", "(Ljava/lang/Object;I)Ljava/lang/Object;", native!(get)),
                ("set", "(Ljava/lang/Object;ILjava/lang/Object;)V", native!(set)),
                $((concat!("get", stringify!($kind)), concat!("(Ljava/lang/Object;I)", $letter),
                    native!(|thread: &mut Thread, array: Handle, index: i32| get_primitive(thread, array, index, Kind::$kind))),
                (concat!("set", stringify!($kind)), concat!("(Ljava/lang/Object;I", $letter, ")V"),
                    native!(|thread: &mut Thread, array: Handle, index: i32, value: $type| {
                        set_primitive(thread, array, index, Kind::$kind, value.into())
                    })),)*
            ],
        )]
    };
}

pub static NATIVES: Table = checked(
    table!(Boolean "Z" bool, Byte "B" i8, Char "C" u16, Short "S" i16, Int "I" i32, Long "J" i64, Float "F" f32, Double "D" f64),
);

const MAX_DIMENSIONS: usize = 255;

fn component(thread: &mut Thread, array: Handle) -> Result<ClassRef> {
    array.class().component.ok_or_else(|| thread.throw(errors::ILLEGAL_ARGUMENT, "Argument is not an array"))
}

fn in_bounds(thread: &mut Thread, array: Handle, index: i32) -> Result<usize> {
    usize::try_from(index)
        .ok()
        .filter(|&index| index < array.length())
        .ok_or_else(|| thread.throw_bare(errors::ARRAY_INDEX))
}

/// An array may be longer than a field's offset can reach, so this goes by index.
fn load<'s>(thread: &Thread<'s>, array: Handle, index: usize, kind: Kind) -> Value<'s> {
    match kind {
        Kind::Reference => array.element_handle(thread, index).into(),
        Kind::Boolean | Kind::Byte => array.element::<i8>(index).into(),
        Kind::Char => array.element::<u16>(index).into(),
        Kind::Short => array.element::<i16>(index).into(),
        Kind::Int | Kind::Float => Value::number(kind, array.element::<u32>(index).into()),
        _ => Value::number(kind, array.element(index)),
    }
}

fn store(array: Handle, index: usize, kind: Kind, value: Value) {
    let bits = value.slot();
    match kind.size() {
        _ if kind == Kind::Reference => array.set_reference_element(index, value.reference()),
        1 => array.set_element(index, bits as u8),
        2 => array.set_element(index, bits as u16),
        4 => array.set_element(index, bits as u32),
        _ => array.set_element(index, bits),
    }
}

fn mismatch(thread: &mut Thread) -> Thrown {
    thread.throw(errors::ILLEGAL_ARGUMENT, "argument type mismatch")
}

fn length(thread: &mut Thread, array: Handle) -> Result<i32> {
    component(thread, array).map(|_| array.length() as i32)
}

fn get<'s>(thread: &mut Thread<'s>, array: Handle, index: i32) -> Result<Option<Handle<'s>>> {
    let kind = component(thread, array)?.kind();
    let index = in_bounds(thread, array, index)?;
    let value = load(thread, array, index, kind);
    boxing::boxed(thread, kind, value)
}

fn set(thread: &mut Thread, array: Handle, index: i32, value: Option<Handle>) -> Result<()> {
    let component = component(thread, array)?;
    if component.is_primitive() && value.is_none() {
        return Err(thread.throw_bare(errors::ILLEGAL_ARGUMENT));
    }
    let index = in_bounds(thread, array, index)?;
    match boxing::converted(thread, value, component) {
        Some(value) => store(array, index, component.kind(), value),
        None if component.is_primitive() => return Err(mismatch(thread)),
        None => return Err(thread.throw(errors::ILLEGAL_ARGUMENT, "array element type mismatch")),
    }
    Ok(())
}

fn primitive_kind(thread: &mut Thread, array: Handle) -> Result<Kind> {
    match component(thread, array)?.kind() {
        Kind::Reference => Err(thread.throw(errors::ILLEGAL_ARGUMENT, "Argument is not an array of primitive type")),
        kind => Ok(kind),
    }
}

fn get_primitive<'s>(thread: &mut Thread<'s>, array: Handle, index: i32, wanted: Kind) -> Result<Value<'s>> {
    let kind = primitive_kind(thread, array)?;
    let index = in_bounds(thread, array, index)?;
    let value = load(thread, array, index, kind);
    boxing::widened(kind, value, wanted).ok_or_else(|| mismatch(thread))
}

fn set_primitive(thread: &mut Thread, array: Handle, index: i32, given: Kind, value: Value) -> Result<()> {
    let kind = primitive_kind(thread, array)?;
    let index = in_bounds(thread, array, index)?;
    let value = boxing::widened(given, value, kind).ok_or_else(|| mismatch(thread))?;
    store(array, index, kind, value);
    Ok(())
}

/// The class with this many more dimensions.
fn array_class(thread: &mut Thread, component: ClassRef, dimensions: usize) -> Result<ClassRef> {
    if component.kind() == Kind::Void || classfile::descriptor::dimensions(component.name) + dimensions > MAX_DIMENSIONS
    {
        return Err(thread.throw_bare(errors::ILLEGAL_ARGUMENT));
    }
    (0..dimensions).try_fold(component, |class, _| class.array_class(thread))
}

fn new_array<'s>(thread: &mut Thread<'s>, component: ClassRef, length: i32) -> Result<Handle<'s>> {
    if length < 0 {
        return Err(thread.throw(errors::NEGATIVE_ARRAY_SIZE, length.to_string()));
    }
    let class = array_class(thread, component, 1)?;
    thread.new_array(class, length)
}

fn new_multi_array<'s>(thread: &mut Thread<'s>, component: ClassRef, lengths: Handle) -> Result<Handle<'s>> {
    if !(1..=MAX_DIMENSIONS).contains(&lengths.length()) {
        return Err(thread.throw_bare(errors::ILLEGAL_ARGUMENT));
    }
    let lengths = lengths.elements::<i32>(thread).to_vec();
    let class = array_class(thread, component, lengths.len())?;
    thread.new_multi_array(class, &lengths)
}
