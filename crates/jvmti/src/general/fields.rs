//! What an agent may ask about a field. Its ID is enough to tell, so the class that comes with it is only checked.

use runtime::{ClassRef, FieldRef, Thread, access};

use super::classes::give_text;
use crate::border::{Chars, JObject, Out, local_mirror};
use crate::environment::Env;
use crate::error::Result;
use crate::table::{Table, functions};

pub fn add_functions(table: &mut Table) {
    functions! { table;
        60 START_OR_LIVE NOTHING => name;
        61 START_OR_LIVE NOTHING => declaring_class;
        62 START_OR_LIVE NOTHING => modifiers;
        63 START_OR_LIVE GET_SYNTHETIC_ATTRIBUTE => is_synthetic;
    }
}

type Wanted = Option<Out<Chars>>;

fn name(
    _: &mut Thread,
    _: &Env,
    _: ClassRef,
    field: FieldRef,
    name: Wanted,
    descriptor: Wanted,
    generic: Wanted,
) -> Result<()> {
    give_text(name, Some(field.name))?;
    give_text(descriptor, Some(field.descriptor))?;
    let declaration = field.class.file().zip(field.member());
    give_text(generic, declaration.and_then(|(file, member)| file.signature(member.attributes)))
}

fn declaring_class(thread: &mut Thread, _: &Env, _: ClassRef, field: FieldRef, class: Out<JObject>) -> Result<()> {
    class.give(local_mirror(thread, field.class)?)
}

fn modifiers(_: &mut Thread, _: &Env, _: ClassRef, field: FieldRef, bits: Out<i32>) -> Result<()> {
    bits.give(field.access_flags.into())
}

fn is_synthetic(_: &mut Thread, _: &Env, _: ClassRef, field: FieldRef, answer: Out<bool>) -> Result<()> {
    let declaration = field.class.file().zip(field.member());
    let attribute = declaration.and_then(|(file, member)| file.attribute(member.attributes, "Synthetic"));
    answer.give(field.is(access::SYNTHETIC) || attribute.is_some())
}
