//! `jdk.internal.reflect.ConstantPool`, through which a JDK reads the constants that annotations refer to.
//! Its `constantPoolOop` is the class's mirror.

use classfile::{ClassFile, Constant, tag};
use runtime::{Class, ClassRef, EditionRef, Handle, KnownClass, Result, Thread, Value, errors, known_classes, native};

use super::{check_pool_index, later_constants, members, name_string, optional_mirror};
use crate::table::{Table, checked};

const POOL: &str = "jdk/internal/reflect/ConstantPool";
const METHODS: &[u8] = &[tag::METHODREF, tag::INTERFACE_METHODREF];
const MEMBERS: &[u8] = &[tag::FIELDREF, tag::METHODREF, tag::INTERFACE_METHODREF];
const NAMED: &[u8] = &[tag::FIELDREF, tag::METHODREF, tag::INTERFACE_METHODREF, tag::INVOKE_DYNAMIC];

/// A native that takes the pool and the index of an entry with one of these tags.
macro_rules! at {
    ($name:literal, $result:literal, $tags:expr, $read:expr) => {
        (
            $name,
            concat!("(Ljava/lang/Object;I)", $result),
            native!(|thread: &mut Thread, _pool: Handle, class: ClassRef, index: i32| {
                read(thread, class, index, $tags, $read)
            }),
        )
    };
}

pub static NATIVES: Table = checked(&[
    ("java/lang/Class", &[("getConstantPool", "()Ljdk/internal/reflect/ConstantPool;", native!(pool_of))]),
    (
        POOL,
        &[
            (
                "getSize0",
                "(Ljava/lang/Object;)I",
                pure!(|_pool: Handle, class: ClassRef| later_constants::pool_size(class) as i32),
            ),
            at!("getTagAt0", "B", &[], |_, it| Ok(Value::Int(it.file.tag(it.index).into()))),
            at!("getIntAt0", "I", &[tag::INTEGER], plain),
            at!("getLongAt0", "J", &[tag::LONG], plain),
            at!("getFloatAt0", "F", &[tag::FLOAT], plain),
            at!("getDoubleAt0", "D", &[tag::DOUBLE], plain),
            at!("getStringAt0", "Ljava/lang/String;", &[tag::STRING], plain),
            at!("getUTF8At0", "Ljava/lang/String;", &[tag::UTF8], plain),
            at!("getClassAt0", "Ljava/lang/Class;", &[tag::CLASS], class::<true>),
            at!("getClassAtIfLoaded0", "Ljava/lang/Class;", &[tag::CLASS], class::<false>),
            at!("getMethodAt0", "Ljava/lang/reflect/Member;", METHODS, member::<true>),
            at!("getMethodAtIfLoaded0", "Ljava/lang/reflect/Member;", METHODS, member::<false>),
            at!("getFieldAt0", "Ljava/lang/reflect/Field;", &[tag::FIELDREF], member::<true>),
            at!("getFieldAtIfLoaded0", "Ljava/lang/reflect/Field;", &[tag::FIELDREF], member::<false>),
            at!("getClassRefIndexAt0", "I", MEMBERS, |_, it| Ok(it.file.member_ref(it.index).class_index.into())),
            at!("getNameAndTypeRefIndexAt0", "I", NAMED, name_and_type_index),
            at!("getMemberRefInfoAt0", "[Ljava/lang/String;", MEMBERS, |thread, it| {
                let member = it.file.member_ref(it.index);
                texts(thread, &[it.file.class_name(member.class_index), member.name, member.descriptor])
            }),
            at!("getNameAndTypeRefInfoAt0", "[Ljava/lang/String;", &[tag::NAME_AND_TYPE], |thread, it| {
                texts(thread, &<[_; 2]>::from(it.file.name_and_type(it.index)))
            }),
        ],
    ),
]);

#[derive(Clone, Copy)]
struct PoolPlace {
    edition: EditionRef,
    file: &'static ClassFile,
    index: u16,
}

fn pool_of<'s>(thread: &mut Thread<'s>, mirror: Handle) -> Result<Option<Handle<'s>>> {
    static CLASS: KnownClass = KnownClass::new(POOL);
    fields!(POOL: OWNER = "constantPoolOop");
    if Class::of_mirror(mirror).file().is_none() {
        return Ok(None);
    }
    let class = CLASS.initialized(thread)?;
    let pool = thread.new_instance(class)?;
    put!(pool.OWNER = Some(mirror));
    Ok(Some(pool))
}

fn read<'s>(
    thread: &mut Thread<'s>,
    class: ClassRef,
    index: i32,
    tags: &[u8],
    read: fn(&mut Thread<'s>, PoolPlace) -> Result<Value<'s>>,
) -> Result<Value<'s>> {
    let (edition, index) =
        later_constants::locate(class, index).ok_or_else(|| thread.throw_bare(errors::NULL_POINTER))?;
    let file = edition.file();
    let index = check_pool_index(thread, file, index, tags)?;
    read(thread, PoolPlace { edition, file, index })
}

fn plain<'s>(thread: &mut Thread<'s>, PoolPlace { file, index, .. }: PoolPlace) -> Result<Value<'s>> {
    Ok(match file.constant(index) {
        Constant::Integer(value) => value.into(),
        Constant::Long(value) => value.into(),
        Constant::Float(value) => value.into(),
        Constant::Double(value) => value.into(),
        Constant::String { string_index } => name_string(thread, file.utf8(string_index))?.into(),
        _ => name_string(thread, file.utf8(index))?.into(),
    })
}

fn name_and_type_index<'s>(_: &mut Thread<'s>, PoolPlace { file, index, .. }: PoolPlace) -> Result<Value<'s>> {
    Ok(match file.constant(index) {
        Constant::Fieldref { name_and_type_index, .. }
        | Constant::Methodref { name_and_type_index, .. }
        | Constant::InterfaceMethodref { name_and_type_index, .. }
        | Constant::InvokeDynamic { name_and_type_index, .. } => name_and_type_index.into(),
        _ => unreachable!("the tag has been checked"),
    })
}

fn texts<'s>(thread: &mut Thread<'s>, texts: &[&str]) -> Result<Value<'s>> {
    let string = known_classes::STRING.get(thread)?;
    thread.new_array_from(string, texts, |thread, text| name_string(thread, text).map(Some)).map(Value::from)
}

impl PoolPlace {
    fn class_at(self, thread: &mut Thread, index: u16, load: bool) -> Result<Option<ClassRef>> {
        if load {
            loader::resolve_class(thread, self.edition, index).map(Some)
        } else {
            Ok(self.edition.class.loader.find(self.file.class_name(index)))
        }
    }
}

fn class<'s, const LOAD: bool>(thread: &mut Thread<'s>, entry: PoolPlace) -> Result<Value<'s>> {
    let class = entry.class_at(thread, entry.index, LOAD)?;
    optional_mirror(thread, class).map(Value::from)
}

fn member<'s, const LOAD: bool>(thread: &mut Thread<'s>, entry: PoolPlace) -> Result<Value<'s>> {
    let classfile::MemberRef { class_index, name, descriptor } = entry.file.member_ref(entry.index);
    let Some(class) = entry.class_at(thread, class_index, LOAD)? else { return Ok(Value::NULL) };
    let mut supertypes = class.ancestry().chain(class.all_interfaces.iter().copied());
    let (kind, found) = if descriptor.starts_with('(') {
        let method = supertypes.find_map(|class| class.declared_method(name, descriptor));
        ("method", method.map(|method| members::new_executable(thread, method)))
    } else {
        let field = supertypes.find_map(|class| class.declared_field(name, descriptor));
        ("field", field.map(|field| members::new_field(thread, field)))
    };
    let missing =
        || Err(thread.throw("java/lang/RuntimeException", format!("Unable to look up {kind} in target class")));
    found.unwrap_or_else(missing).map(Value::from)
}
