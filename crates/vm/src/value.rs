//! Calls from the embedding program. Java code trusts the types of its arguments, so they are checked here.

use classfile::descriptor;
use runtime::{Handle, Kind, KnownMethod, Loader, MethodRef, Object, Thread, known_classes, strings};

use crate::Error;

/// An argument or a result of [`Vm::call_static`](crate::Vm::call_static).
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)] // Most variants are just Java's primitive types.
pub enum Value {
    /// The result of a `void` method.
    Void,
    Boolean(bool),
    Byte(i8),
    Char(u16),
    Short(i16),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    Null,
    /// A `java.lang.String`.
    String(String),
    /// Any other object, as its `toString` gives it. It can be a result, but not an argument.
    Object(String),
}

static SYSTEM_LOADER: KnownMethod =
    KnownMethod::new("java/lang/ClassLoader", "getSystemClassLoader", "()Ljava/lang/ClassLoader;");

pub fn call_static(
    thread: &mut Thread,
    class: &str,
    name: &str,
    descriptor: &str,
    arguments: &[Value],
) -> Result<Value, Error> {
    let method = find(thread, class, name, descriptor).map_err(|thrown| Error::caught(thread, thrown))?;
    if !method.is_static() || name == "<clinit>" {
        return Err(Error::Call(format!("'{}' is not a static method", method.external_name())));
    }
    let parameters: Vec<_> = descriptor::parameters(descriptor).collect();
    if parameters.len() != arguments.len() || !arguments.iter().zip(parameters).all(|(value, to)| value.fits(to)) {
        return Err(Error::Call(format!("'{}' cannot take {arguments:?}", method.external_name())));
    }
    call(thread, method, arguments).map_err(|thrown| Error::caught(thread, thrown))
}

fn find(thread: &mut Thread, class: &str, name: &str, descriptor: &str) -> runtime::Result<MethodRef> {
    let system_loader = SYSTEM_LOADER.call(thread, &[])?.reference();
    let system_loader = Loader::of(thread, system_loader)?;
    let class = loader::for_name(thread, system_loader, &class.replace('.', "/"))?;
    let method = class.method(name, descriptor);
    method.ok_or_else(|| {
        thread.throw(runtime::errors::NO_SUCH_METHOD, format!("{}.{name}{descriptor}", class.binary_name()))
    })
}

fn call(thread: &mut Thread, method: MethodRef, arguments: &[Value]) -> runtime::Result<Value> {
    method.class.initialize(thread)?;
    let arguments = arguments.iter().map(|value| value.to_java(thread)).collect::<runtime::Result<Vec<_>>>()?;
    let result = thread.call(method, &arguments)?;
    Ok(match method.return_kind() {
        Kind::Void => Value::Void,
        Kind::Boolean => Value::Boolean(result.int() != 0),
        Kind::Byte => Value::Byte(result.int() as i8),
        Kind::Char => Value::Char(result.int() as u16),
        Kind::Short => Value::Short(result.int() as i16),
        Kind::Int => Value::Int(result.int()),
        Kind::Long => Value::Long(result.long()),
        Kind::Float => Value::Float(f32::from_bits(result.slot() as u32)),
        Kind::Double => Value::Double(f64::from_bits(result.slot())),
        Kind::Reference => result.reference().map_or(Ok(Value::Null), |object| Value::of_object(thread, object))?,
    })
}

impl Value {
    fn fits(&self, parameter: &str) -> bool {
        let kind = match self {
            Self::Void | Self::Object(_) => return false,
            Self::String(_) => {
                let supertypes = ["String", "CharSequence", "Comparable", "Object"];
                return supertypes.iter().any(|name| parameter == format!("Ljava/lang/{name};"));
            }
            Self::Boolean(_) => Kind::Boolean,
            Self::Byte(_) => Kind::Byte,
            Self::Char(_) => Kind::Char,
            Self::Short(_) => Kind::Short,
            Self::Int(_) => Kind::Int,
            Self::Long(_) => Kind::Long,
            Self::Float(_) => Kind::Float,
            Self::Double(_) => Kind::Double,
            Self::Null => Kind::Reference,
        };
        kind == Kind::of(parameter)
    }

    fn to_java<'s>(&self, thread: &mut Thread<'s>) -> runtime::Result<runtime::Value<'s>> {
        Ok(match *self {
            Self::Boolean(value) => value.into(),
            Self::Byte(value) => value.into(),
            Self::Char(value) => value.into(),
            Self::Short(value) => value.into(),
            Self::Int(value) => value.into(),
            Self::Long(value) => value.into(),
            Self::Float(value) => value.into(),
            Self::Double(value) => value.into(),
            Self::String(ref text) => strings::new(thread, text)?.into(),
            Self::Null | Self::Void | Self::Object(_) => runtime::Value::NULL,
        })
    }

    fn of_object(thread: &mut Thread, object: Handle) -> runtime::Result<Self> {
        if Some(object.class()) == known_classes::STRING.loaded() {
            return Ok(Self::String(strings::to_string(thread, object)));
        }
        let text = thread.call_virtual(object, "toString", "()Ljava/lang/String;", &[])?.reference();
        Ok(Self::Object(text.map_or_else(|| "null".to_owned(), |text| strings::to_string(thread, text))))
    }
}
