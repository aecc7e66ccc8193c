//! Access and property flags (JVMS tables 4.1-B, 4.5-A and 4.6-A). Some bits mean one thing on a class, another on a
//! field and a third on a method.

pub const PUBLIC: u16 = 0x0001;
pub const PRIVATE: u16 = 0x0002;
pub const PROTECTED: u16 = 0x0004;
pub const STATIC: u16 = 0x0008;
pub const FINAL: u16 = 0x0010;
pub const SUPER: u16 = 0x0020;
pub const SYNCHRONIZED: u16 = 0x0020;
pub const VOLATILE: u16 = 0x0040;
pub const BRIDGE: u16 = 0x0040;
pub const TRANSIENT: u16 = 0x0080;
pub const VARARGS: u16 = 0x0080;
pub const NATIVE: u16 = 0x0100;
pub const INTERFACE: u16 = 0x0200;
pub const ABSTRACT: u16 = 0x0400;
pub const STRICT: u16 = 0x0800;
pub const SYNTHETIC: u16 = 0x1000;
pub const ANNOTATION: u16 = 0x2000;
pub const ENUM: u16 = 0x4000;
pub const MODULE: u16 = 0x8000;

const VISIBILITY: u16 = PUBLIC | PRIVATE | PROTECTED;

/// The bits that are assigned for a class. The others are ignored, as they are for fields and methods.
pub const CLASS_FLAGS: u16 = PUBLIC | FINAL | SUPER | INTERFACE | ABSTRACT | SYNTHETIC | ANNOTATION | ENUM;
pub const INNER_CLASS_FLAGS: u16 = CLASS_FLAGS | VISIBILITY | STATIC;
pub const FIELD_FLAGS: u16 = VISIBILITY | STATIC | FINAL | VOLATILE | TRANSIENT | SYNTHETIC | ENUM;
pub const METHOD_FLAGS: u16 =
    VISIBILITY | STATIC | FINAL | SYNCHRONIZED | BRIDGE | VARARGS | NATIVE | ABSTRACT | STRICT | SYNTHETIC;

/// The flags that a class really has: compilers before Java 6 could leave `ACC_ABSTRACT` off an interface.
pub(crate) fn of_class(flags: u16, major_version: u16) -> u16 {
    if flags & INTERFACE != 0 && major_version < 50 { flags | ABSTRACT } else { flags }
}
