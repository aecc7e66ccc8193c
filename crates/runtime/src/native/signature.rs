//! What a Rust function expects of the method that it implements.

use classfile::Kind;

use super::Native;

pub(super) const MAX_PARAMETERS: usize = 11;

/// The kinds of a native's parameters and result. `None` is one that it leaves out, or checks at each call.
///
/// The test can run in the compiler, so a table of natives with a wrong descriptor does not build:
///
/// ```compile_fail,E0080
/// use demitasse_runtime::{Handle, NativeFn, Thread, native};
/// const FORGE: NativeFn = native!(|_: &mut Thread, _object: Handle| Ok(()));
/// const _: () = assert!(FORGE.signature().fits("(I)V", false));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    pub(super) parameters: [Option<Kind>; MAX_PARAMETERS],
    pub(super) result: Option<Kind>,
    pub(super) may_decline: bool,
}

impl Signature {
    /// For a function that follows the descriptor of whatever method it is called for.
    pub const ANY: Self = Self { parameters: [None; MAX_PARAMETERS], result: None, may_decline: false };

    pub const fn of<'s, Parameters, Error, Function: Native<'s, Parameters, Error>>(_: &Function) -> Self {
        Function::SIGNATURE
    }

    /// Whether only a method that has bytecode can use the function.
    pub const fn may_decline(&self) -> bool {
        self.may_decline
    }

    /// Whether the function can implement a method with this descriptor (JVMS 4.3.3).
    pub const fn fits(&self, descriptor: &str, has_receiver: bool) -> bool {
        if has_receiver && !allows(self.parameters[0], Kind::Reference) {
            return false;
        }
        let text = descriptor.as_bytes();
        let mut count = has_receiver as usize;
        let mut position = 1;
        while text[position] != b')' {
            if count < MAX_PARAMETERS && !allows(self.parameters[count], kind_at(text, position)) {
                return false;
            }
            count += 1;
            position = after_type(text, position);
        }
        self.takes_at_most(count) && allows(self.result, kind_at(text, position + 1))
    }

    const fn takes_at_most(&self, mut count: usize) -> bool {
        while count < MAX_PARAMETERS {
            if self.parameters[count].is_some() {
                return false;
            }
            count += 1;
        }
        true
    }
}

const fn allows(expected: Option<Kind>, actual: Kind) -> bool {
    match expected {
        Some(expected) => expected as u8 == actual as u8,
        None => true,
    }
}

const fn kind_at(descriptor: &[u8], position: usize) -> Kind {
    match descriptor[position] {
        b'Z' => Kind::Boolean,
        b'B' => Kind::Byte,
        b'C' => Kind::Char,
        b'S' => Kind::Short,
        b'I' => Kind::Int,
        b'J' => Kind::Long,
        b'F' => Kind::Float,
        b'D' => Kind::Double,
        b'V' => Kind::Void,
        _ => Kind::Reference,
    }
}

/// The position that follows the field descriptor at `position`.
const fn after_type(descriptor: &[u8], mut position: usize) -> usize {
    while descriptor[position] == b'[' {
        position += 1;
    }
    if descriptor[position] == b'L' {
        while descriptor[position] != b';' {
            position += 1;
        }
    }
    position + 1
}

#[cfg(test)]
mod tests {
    use crate::{Args, Handle, NativeFn, Thread, Unfinished, native, replacement};

    const COMPARE: NativeFn = native!(|_: &mut Thread, _array: Handle, key: i64| Ok(key > 0));

    #[test]
    fn each_parameter_and_the_result_must_have_the_descriptors_kind() {
        let fits = |descriptor| COMPARE.signature().fits(descriptor, false);
        assert!(fits("([[Ljava/lang/Long;J)Z"));
        assert!(!fits("(IJ)Z"));
        assert!(!fits("([II)Z"));
        assert!(!fits("([IJ)I"));
        assert!(!fits("([IJ)Ljava/lang/Object;"));
    }

    #[test]
    fn parameters_may_be_left_out_but_not_made_up() {
        assert!(COMPARE.signature().fits("([IJDLa;)Z", false));
        assert!(!COMPARE.signature().fits("([I)Z", false));
    }

    #[test]
    fn the_receiver_is_the_first_parameter() {
        assert!(COMPARE.signature().fits("(J)Z", true));
        assert!(!COMPARE.signature().fits("([IJ)Z", true));
    }

    #[test]
    fn a_native_that_takes_all_arguments_fits_any_of_them() {
        let count = native!(|_: &mut Thread, args: Args| Ok(args.slot(0) as i32));
        assert!(count.signature().fits("()I", false) && count.signature().fits("(DLa;)I", true));
    }

    #[test]
    fn only_a_replacement_may_decline() {
        let never = replacement!(|_: &mut Thread| Err::<(), _>(Unfinished::Declined));
        assert!(never.signature().may_decline());
        assert!(!COMPARE.signature().may_decline());
    }
}
