//! `SwitchBootstraps`: a chain of tests that gives the index of the first label to match, from a given one on.
//!
//! The index is -1 for null, and the number of labels if none matches. A guard that fails starts the search again
//! behind its label.

use classfile::builder::{self, CodeBuilder};
use classfile::bytecode::opcode::*;
use classfile::{Constant, Kind};
use runtime::{ClassRef, MethodRef, Thread};

use super::site::{CallSite, NotLinked, Outcome, STRING, new_class, require, spelling};

const ENUM: &str = "java/lang/Enum";
const EQUALS: &str = "(Ljava/lang/Object;)Z";

enum Label {
    Class(ClassRef),
    String(&'static str),
    Integer(i32),
    /// An enum constant, by the names of its class and itself.
    Constant(String, &'static str),
}

pub fn link(thread: &mut Thread, site: &CallSite, on_enum: bool) -> Outcome<MethodRef> {
    let signature = site.signature(thread, site.descriptor)?;
    let illegal = || format!("Illegal invocation type {}", site.descriptor);
    let &[selector, restart] = signature.parameters.as_slice() else { return Err(NotLinked::Invalid(illegal())) };
    require(restart.kind() == Kind::Int && signature.result.kind() == Kind::Int, illegal)?;
    require(!on_enum || selector.superclass.is_some_and(|parent| parent.name == ENUM), illegal)?;
    if selector.is_primitive() {
        return Err(NotLinked::Unsupported);
    }
    let mut labels = Vec::new();
    for &index in &site.arguments {
        labels.push(match site.file.constant(index) {
            Constant::Class { .. } => Label::Class(site.class(thread, index)?),
            Constant::String { .. } if on_enum => Label::Constant(selector.name.into(), site.string(index)?),
            Constant::String { .. } => Label::String(site.string(index)?),
            Constant::Integer(value) if !on_enum => Label::Integer(value),
            _ => enum_description(site, index)?,
        });
    }
    site.spin(thread, new_class(&site.spun_name("Switch")?), |code| search(code, &labels))
}

/// Reads the dynamic constant `EnumDesc.of(ClassDesc.of(class), name)` without running it.
fn enum_description(site: &CallSite, index: u16) -> Outcome<Label> {
    let arguments_of = |index, class| match CallSite::read(site.edition, index) {
        Some(CallSite { bootstrap: ("java/lang/invoke/ConstantBootstraps", "invoke"), arguments, .. })
            if !arguments.is_empty() && site.member_names(arguments[0])? == (class, "of") =>
        {
            Ok(arguments)
        }
        _ => Err(NotLinked::Unsupported),
    };
    let [_, class, name] = arguments_of(index, "java/lang/Enum$EnumDesc")?[..] else {
        return Err(NotLinked::Unsupported);
    };
    let [_, class] = arguments_of(class, "java/lang/constant/ClassDesc")?[..] else {
        return Err(NotLinked::Unsupported);
    };
    Ok(Label::Constant(site.string(class)?.replace('.', "/"), site.string(name)?))
}

fn search(code: &mut CodeBuilder<'_>, labels: &[Label]) {
    let starts: Vec<_> = (0..=labels.len()).map(|_| code.label()).collect();
    let (null, bad_restart) = (code.label(), code.label());
    code.op(ALOAD_0).jump(IFNULL, null).op(ILOAD_1).table_switch(0, &starts, bad_restart);
    code.bind(null).op(ILOAD_1).jump(IFNE, bad_restart).int(-1).op(IRETURN);
    // Null comes here too if the search does not start at the first label, which need not be an error.
    code.bind(bad_restart).op(ILOAD_1).int(starts.len() as i32);
    code.invoke(INVOKESTATIC, "java/util/Objects", "checkIndex", "(II)I").op(POP).int(-1).op(IRETURN);
    for (index, label) in labels.iter().enumerate() {
        code.bind(starts[index]);
        test(code, label, starts[index + 1]);
        code.int(index as i32).op(IRETURN);
    }
    code.bind(starts[labels.len()]).int(labels.len() as i32).op(IRETURN);
}

fn test(code: &mut CodeBuilder<'_>, label: &Label, otherwise: builder::Label) {
    match label {
        Label::Class(class) => code.op(ALOAD_0).class(INSTANCEOF, spelling(*class)).jump(IFEQ, otherwise),
        Label::String(text) => {
            code.string(text).op(ALOAD_0).invoke(INVOKEVIRTUAL, STRING, "equals", EQUALS).jump(IFEQ, otherwise)
        }
        Label::Integer(value) => {
            let (not_number, compare) = (code.label(), code.label());
            code.op(ALOAD_0).class(INSTANCEOF, "java/lang/Number").jump(IFEQ, not_number);
            code.op(ALOAD_0).invoke(INVOKEVIRTUAL, "java/lang/Number", "intValue", "()I").jump(GOTO, compare);
            code.bind(not_number).op(ALOAD_0).class(INSTANCEOF, "java/lang/Character").jump(IFEQ, otherwise);
            code.op(ALOAD_0).invoke(INVOKEVIRTUAL, "java/lang/Character", "charValue", "()C");
            code.bind(compare).int(*value).jump(IF_ICMPNE, otherwise)
        }
        Label::Constant(class, name) => {
            code.op(ALOAD_0).class(INSTANCEOF, class).jump(IFEQ, otherwise);
            code.string(name).op(ALOAD_0).class(CHECKCAST, ENUM).invoke(
                INVOKEVIRTUAL,
                ENUM,
                "name",
                "()Ljava/lang/String;",
            );
            code.invoke(INVOKEVIRTUAL, STRING, "equals", EQUALS).jump(IFEQ, otherwise)
        }
    };
}
