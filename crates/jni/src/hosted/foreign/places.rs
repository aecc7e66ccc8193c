//! Where a number lies during a call: the JDK's `VMStorage`, as an index into one row of words.
//!
//! | Words | Hold |
//! | --- | --- |
//! | 0 to 9 | The integer registers, by the processor's own numbers |
//! | 10 to 17 | The low halves of the vector registers |
//! | 18 to 20 | What only the VM gets: the function, the return buffer and the captured state |
//! | From 21 | The arguments on the stack |

use natives::fields;
use runtime::{Class, Handle, Kind, Object, Result, Thread, Thrown, errors};

use super::convention::{PLACEHOLDER_TYPE, STACK_TYPE};

const FIRST_VECTOR: usize = 10;
pub const REGISTERS: usize = 18;
pub const FUNCTION: usize = REGISTERS;
pub const RETURN_BUFFER: usize = REGISTERS + 1;
pub const CAPTURED_STATE: usize = REGISTERS + 2;
pub const FIRST_ON_STACK: usize = REGISTERS + 3;
/// A method has at most 255 parameters (JVMS 4.3.3), and each takes one word.
pub const WORDS: usize = FIRST_ON_STACK + 255;

/// The words that the machine code of a convention loads and stores.
pub type Registers = [u64; REGISTERS];

const INTEGER_TYPE: i8 = 0;
const VECTOR_TYPE: i8 = 1;

fields!("jdk/internal/foreign/abi/VMStorage": TYPE: i8 = "type", INDEX_OR_OFFSET: i32 = "indexOrOffset");
fields!("java/lang/invoke/MethodType": RETURN_TYPE = "rtype", PARAMETER_TYPES = "ptypes");

/// A parameter of a method type.
#[derive(Clone, Copy)]
pub struct Parameter {
    pub kind: Kind,
    /// `None` for an offset, which is added to the address of the array before it.
    pub place: Option<usize>,
}

/// Pairs each parameter of a `MethodType` with its element of a `VMStorage[]`.
pub fn parameters(thread: &mut Thread, method_type: Handle, storages: Handle) -> Result<Vec<Parameter>> {
    let types = method_type.handle(thread, &PARAMETER_TYPES).filter(|types| types.length() == storages.length());
    let types = types.ok_or_else(|| unsupported(thread))?;
    let mut parameters = Vec::new();
    for index in 0..types.length() {
        let kind = kind_of(types.element_handle(thread, index));
        let storage = storages.element_handle(thread, index);
        let place = storage.map(|storage| place_of(thread, storage)).transpose()?;
        parameters.push(Parameter { kind, place });
    }
    Ok(parameters)
}

fn kind_of(mirror: Option<Handle>) -> Kind {
    mirror.map_or(Kind::Void, |mirror| Class::of_mirror(mirror).kind())
}

fn place_of(thread: &mut Thread, storage: Handle) -> Result<usize> {
    let number = storage.get(&INDEX_OR_OFFSET) as u32 as usize;
    let (place, end) = match storage.get(&TYPE) {
        INTEGER_TYPE => (number, FIRST_VECTOR),
        VECTOR_TYPE => (FIRST_VECTOR + number, REGISTERS),
        PLACEHOLDER_TYPE => (FUNCTION + number, FIRST_ON_STACK),
        STACK_TYPE if number.is_multiple_of(size_of::<u64>()) => (FIRST_ON_STACK + number / size_of::<u64>(), WORDS),
        _ => return Err(unsupported(thread)),
    };
    if place < end { Ok(place) } else { Err(unsupported(thread)) }
}

/// How a function's result passes between registers and Java.
pub enum Outcome {
    Nothing,
    /// It is the result of the Java method.
    InRegister {
        kind: Kind,
        register: usize,
    },
    /// It takes several registers, and Java has it in the return buffer.
    InBuffer(Box<[Part]>),
}

/// One register of a result, and its word in the return buffer.
pub struct Part {
    pub register: usize,
    pub word: usize,
}

/// The largest result is four vector registers, of two words each.
pub const RETURN_BUFFER_WORDS: usize = 8;

impl Outcome {
    pub fn of(thread: &mut Thread, method_type: Handle, storages: Handle) -> Result<Outcome> {
        let mut parts = Vec::new();
        let mut word = 0;
        for index in 0..storages.length() {
            let storage = storages.element_handle(thread, index).ok_or_else(|| unsupported(thread))?;
            let register = place_of(thread, storage)?;
            parts.push(Part { register, word });
            word += if register < FIRST_VECTOR { 1 } else { 2 };
            if register >= REGISTERS || word > RETURN_BUFFER_WORDS {
                return Err(unsupported(thread));
            }
        }
        let kind = kind_of(method_type.handle(thread, &RETURN_TYPE));
        match (parts.as_slice(), kind) {
            (_, Kind::Reference) => Err(unsupported(thread)),
            ([], _) => Ok(Outcome::Nothing),
            (&[Part { register, .. }], _) => Ok(Outcome::InRegister { kind, register }),
            _ => Ok(Outcome::InBuffer(parts.into())),
        }
    }
}

/// The word that C expects for a slot of a Java frame. An integer's sign fills its upper half.
#[inline]
pub fn widen(kind: Kind, slot: u64) -> u64 {
    match kind {
        Kind::Long | Kind::Double | Kind::Float => slot,
        _ => slot as i32 as u64,
    }
}

pub fn unsupported(thread: &mut Thread) -> Thrown {
    thread.throw(errors::UNSUPPORTED_OPERATION, "demitasse supports only the calling convention of this platform")
}
