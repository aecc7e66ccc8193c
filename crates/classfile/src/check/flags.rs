//! The legal combinations of access flags (JVMS 4.1, 4.5 and 4.6). Old versions get away with more.

use super::checker::{Checker, Result};
use crate::FormatError;
use crate::access::{self, *};

fn has_one_visibility_at_most(flags: u16) -> bool {
    (flags & (PUBLIC | PRIVATE | PROTECTED)).count_ones() <= 1
}

impl Checker<'_> {
    /// `flags` from Java 5 on, and nothing before.
    fn since_java_5(&self, flags: u16) -> u16 {
        if self.version >= 49 { flags } else { 0 }
    }

    /// The flags of the class, or of an entry of `InnerClasses`.
    pub(super) fn class_flags(&self, flags: u16) -> Result {
        if self.is_module(flags) {
            let message = format!("{} is not a class because access_flag ACC_MODULE is set", self.name);
            return Err(FormatError::not_the_class(message));
        }
        let flags = access::of_class(flags & INNER_CLASS_FLAGS, self.version);
        let is_legal = if flags & INTERFACE != 0 {
            flags & (ABSTRACT | FINAL | self.since_java_5(SUPER | ENUM)) == ABSTRACT
        } else {
            flags & (ABSTRACT | FINAL) != ABSTRACT | FINAL && flags & self.since_java_5(ANNOTATION) == 0
        };
        if is_legal {
            return Ok(());
        }
        Err(FormatError::malformed(format!("Illegal class modifiers in class {}: 0x{flags:X}", self.name)))
    }

    pub(super) fn field_flags(&self, flags: u16) -> Result {
        let is_legal = if self.class.is_interface() {
            let required = PUBLIC | STATIC | FINAL;
            flags & (required | PRIVATE | PROTECTED | VOLATILE | TRANSIENT | self.since_java_5(ENUM)) == required
        } else {
            has_one_visibility_at_most(flags) && flags & (FINAL | VOLATILE) != FINAL | VOLATILE
        };
        if is_legal {
            return Ok(());
        }
        Err(FormatError::malformed(format!("Illegal field modifiers in class {}: 0x{flags:X}", self.name)))
    }

    pub(super) fn method_flags(&self, flags: u16, name_index: u16) -> Result {
        let none_of = |forbidden: u16| flags & forbidden == 0;
        // From Java 17 on all arithmetic is strict, and the bit means nothing.
        let strict = if self.version < 61 { STRICT } else { 0 };
        let needs_code = FINAL | NATIVE | PRIVATE | STATIC | self.since_java_5(SYNCHRONIZED | strict);
        let abstract_is_sound = none_of(ABSTRACT) || none_of(needs_code);
        let is_legal = if self.class.is_interface() && self.version >= 52 {
            none_of(PUBLIC) != none_of(PRIVATE)
                && none_of(PROTECTED | FINAL | NATIVE | SYNCHRONIZED)
                && abstract_is_sound
        } else if self.class.is_interface() {
            flags & (PUBLIC | ABSTRACT) == PUBLIC | ABSTRACT
                && none_of(STATIC | FINAL | NATIVE | self.since_java_5(PRIVATE | PROTECTED | SYNCHRONIZED | STRICT))
        } else if self.class.modified_utf8(name_index) == b"<init>" {
            has_one_visibility_at_most(flags)
                && none_of(STATIC | FINAL | SYNCHRONIZED | NATIVE | ABSTRACT | self.since_java_5(BRIDGE))
        } else {
            has_one_visibility_at_most(flags) && abstract_is_sound
        };
        if is_legal {
            return Ok(());
        }
        let (method, class) = (self.class.utf8(name_index), self.name);
        Err(FormatError::malformed(format!("Method {method} in class {class} has illegal modifiers: 0x{flags:X}")))
    }
}
