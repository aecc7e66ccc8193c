//! Why the VM did what an event says, where the event itself has no room for that.

use crate::Location;

/// More about the event that the same thread reports next. It is sent only under
/// [`Topics::REASONS`](crate::Topics::REASONS).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Before `Allocated`: the source code asks for the object, but not with a `new` of its own.
    Allocation {
        /// The instruction of the program that it is made for.
        at: Location,
        /// What it is made for.
        purpose: Purpose,
    },
    /// Before `Collected`: the allocation that found no room.
    NoRoom {
        /// Its bytes.
        size: u64,
        /// Whether it is an object that must never move, such as a class's mirror.
        is_pinned: bool,
    },
    /// Before `Loaded`: what the class is like.
    Definition {
        /// The bytes that it takes in the method area, before any of its methods has run.
        size: u64,
        /// The names in it that the compiler made up.
        made_up: Vec<MadeUp>,
    },
    /// Before `InitStarted` of an interface: the method that is neither abstract nor static (JVMS 5.5 step 7).
    ConcreteMethod {
        /// Its name. It is a default method's, if there is one.
        name: String,
        /// Whether it is private, and so no default method.
        is_private: bool,
    },
    /// Before `StaticAccess`.
    StaticUse {
        /// What the field holds before the access, as source code would write it.
        value: String,
        /// Whether `<clinit>` has an assignment to the field ahead of it, or is at one. One that builds on the
        /// field's value, such as `count++`, does not count.
        is_assigned_ahead: bool,
        /// The value that `<clinit>` is about to assign, if that is a constant.
        assigns: Option<String>,
    },
    /// Before an `InitFinished` that has an error.
    InitFailure {
        /// The exception's `detailMessage`.
        message: Option<String>,
        /// The line of the class's `<clinit>` under which the exception was made.
        line: Option<u16>,
        /// Whether this use gets an `ExceptionInInitializerError` around it (JVMS 5.5 step 11).
        is_wrapped: bool,
    },
}

/// What an object is made for. A method is given as `Class.method`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// It is the box of a primitive value (JLS 5.1.7).
    Boxing,
    /// It is the result of `+` on strings, or that result's array.
    Concatenation,
    /// It holds the variable arguments of a call of this method.
    Varargs(String),
    /// It is the last argument of this method, whose class is not loaded yet.
    LastArgument(String),
    /// It is an inner array of a `multianewarray`.
    Row,
    /// It is the value of a lambda expression or a method reference.
    Lambda,
    /// It is made inside this method of the library, and has the type that the method returns.
    Inside(String),
}

/// A name that is in a class file, and not in its source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MadeUp {
    /// The class holds the tables for switches on enums.
    SwitchTables {
        /// The name of each table's field, such as `$SwitchMap$Size`.
        fields: Vec<String>,
    },
    /// The class is anonymous.
    Anonymous {
        /// The binary name of the interface or class that follows its `new`.
        supertype: String,
        /// The line of that `new`.
        line: Option<u16>,
    },
    /// The VM made the class for a lambda expression or a method reference.
    LambdaClass {
        /// The line of that expression.
        line: Option<u16>,
    },
    /// A method is the body of a lambda expression.
    LambdaBody {
        /// Its name, such as `lambda$main$0`.
        method: String,
        /// Its first line.
        line: Option<u16>,
    },
}
