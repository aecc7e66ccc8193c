//! `MemberName`: the library's symbolic reference to a method or field, which the VM resolves.

use classfile::builder::ClassBuilder;
use classfile::bytecode::{INVOKESTATIC, INVOKEVIRTUAL};
use classfile::reference_kind::*;
use classfile::{Kind, access, descriptor};
use parking_lot::Mutex;
use runtime::{
    Class, ClassRef, FieldRef, Handle, KnownClass, MethodRef, Object, Result, Thread, Value, errors, known_classes,
    native, strings, vm_fields,
};

use crate::reflect::{boxing, members};
use crate::table::{Table, checked};

#[rustfmt::skip]
pub static NATIVES: Table = checked(&[("java/lang/invoke/MethodHandleNatives", &[
    ("registerNatives", "()V", pure!(|| ())),
    ("init", "(Ljava/lang/invoke/MemberName;Ljava/lang/Object;)V", native!(init)),
    ("expand", "(Ljava/lang/invoke/MemberName;)V", native!(expand)),
    ("resolve", "(Ljava/lang/invoke/MemberName;Ljava/lang/Class;IZ)Ljava/lang/invoke/MemberName;", native!(resolve)),
    ("objectFieldOffset", "(Ljava/lang/invoke/MemberName;)J", native!(field_offset)),
    ("staticFieldOffset", "(Ljava/lang/invoke/MemberName;)J", native!(field_offset)),
    ("staticFieldBase", "(Ljava/lang/invoke/MemberName;)Ljava/lang/Object;", native!(static_base)),
    ("getMemberVMInfo", "(Ljava/lang/invoke/MemberName;)Ljava/lang/Object;", native!(vm_info)),
    ("setCallSiteTargetNormal", "(Ljava/lang/invoke/CallSite;Ljava/lang/invoke/MethodHandle;)V", native!(set_target)),
    ("setCallSiteTargetVolatile", "(Ljava/lang/invoke/CallSite;Ljava/lang/invoke/MethodHandle;)V", native!(set_target)),
    // No code depends on a call site's target, so there is nothing to clear.
    ("clearCallSiteContext", "(Ljava/lang/invoke/MethodHandleNatives$CallSiteContext;)V", pure!(|| ())),
    // The VM has no table of constants for the library's assertions to compare with: the list is empty.
    ("getNamedCon", "(I[Ljava/lang/Object;)I", pure!(|| 0)),
]), ("java/lang/invoke/MethodHandle", &[
    ("invoke", POLYMORPHIC, native!(|thread: &mut Thread| refuse_reflection(thread, "invoke"))),
    ("invokeExact", POLYMORPHIC, native!(|thread: &mut Thread| refuse_reflection(thread, "invokeExact"))),
])]);

const POLYMORPHIC: &str = "([Ljava/lang/Object;)Ljava/lang/Object;";

fields!("java/lang/invoke/MemberName":
    CLASS = "clazz", NAME = "name", TYPE = "type", FLAGS: i32 = "flags", METHOD = "method", VMINDEX: i32 = "vmindex");
fields!("java/lang/invoke/ResolvedMethodName": VMHOLDER = "vmholder");
fields!("java/lang/invoke/MethodType": RETURN_TYPE = "rtype", PARAMETER_TYPES = "ptypes");
fields!("java/lang/invoke/CallSite": TARGET = "target");
static RESOLVED_METHOD_NAME: KnownClass = KnownClass::new("java/lang/invoke/ResolvedMethodName");

// The bits of `flags` above the access flags.
const IS_METHOD: i32 = 1 << 16;
const IS_CONSTRUCTOR: i32 = 1 << 17;
const IS_FIELD: i32 = 1 << 18;
const CALLER_SENSITIVE: i32 = 1 << 20;
const TRUSTED_FINAL: i32 = 1 << 21;
const KIND_SHIFT: i32 = 24;
/// The mode of `MethodHandles.publicLookup`, which stands for no class.
const UNCONDITIONAL: i32 = 0x20;

/// The method that a resolved `MemberName` stands for.
pub fn target(thread: &Thread, member: Handle) -> Option<MethodRef> {
    vm_fields::TARGET.get(member.reference(thread, &METHOD)?)
}

/// A new `ResolvedMethodName`. Its holder keeps the method's class loaded.
pub(crate) fn resolved_name<'s>(thread: &mut Thread<'s>, method: MethodRef) -> Result<Handle<'s>> {
    let class = RESOLVED_METHOD_NAME.initialized(thread)?;
    let name = thread.new_instance(class)?;
    put!(name.VMHOLDER = Some(method.class.mirror(thread)?));
    vm_fields::TARGET.set_once(name, method);
    Ok(name)
}

fn reference_kind(member: Handle) -> u8 {
    (member.get(&FLAGS) >> KIND_SHIFT) as u8 & 0xf
}

/// `named` is the class in which the search for `method` began; `selects` whether a call looks at the receiver.
fn set_method(thread: &mut Thread, member: Handle, named: ClassRef, method: MethodRef, selects: bool) -> Result<()> {
    let selects = selects && (!method.is_monomorphic() || (method.class.is_interface() && !method.is(access::PRIVATE)));
    let (sort, kind, class) = match () {
        () if method.is_static() => (IS_METHOD, INVOKE_STATIC, method.class),
        () if method.name() == "<init>" => (IS_CONSTRUCTOR, INVOKE_SPECIAL, method.class),
        () if !selects => (IS_METHOD, INVOKE_SPECIAL, method.class),
        () if !method.class.is_interface() => (IS_METHOD, INVOKE_VIRTUAL, method.class),
        () if named.is_interface() => (IS_METHOD, INVOKE_INTERFACE, method.class),
        () => (IS_METHOD, INVOKE_VIRTUAL, named),
    };
    let sensitive = method.class.home.lifetime == runtime::Lifetime::Permanent
        && method.file().has_annotation(method.member().attributes, "Ljdk/internal/reflect/CallerSensitive;");
    let flags = sort | i32::from(kind) << KIND_SHIFT | i32::from(method.access_flags);
    let callable =
        if loader::is_signature_polymorphic(method) { polymorphic_caller(thread, member, method)? } else { method };

    let resolved = resolved_name(thread, callable)?;
    let class = class.mirror(thread)?;
    put!(member.CLASS = Some(class));
    put!(member.METHOD = Some(resolved));
    member.set(&FLAGS, flags | if sensitive { CALLER_SENSITIVE } else { 0 });
    Ok(())
}

/// `invokeBasic` and the `linkTo` methods are instructions here, so a handle to one needs a method around it.
fn polymorphic_caller(thread: &mut Thread, member: Handle, method: MethodRef) -> Result<MethodRef> {
    static CALLERS: Mutex<Vec<(MethodRef, String, MethodRef)>> = Mutex::new(Vec::new());
    let call = descriptor_of(thread, member).unwrap_or_default();
    if let Some(known) = CALLERS.lock().iter().find(|known| known.0 == method && known.1 == call) {
        return Ok(known.2);
    }
    let (opcode, own) = match method.is_static() {
        true => (INVOKESTATIC, call.clone()),
        false => (INVOKEVIRTUAL, call.replacen('(', "(Ljava/lang/invoke/MethodHandle;", 1)),
    };
    let mut class =
        ClassBuilder::new(access::FINAL | access::SYNTHETIC, "java/lang/invoke/Polymorphic", "java/lang/Object");
    class.method(access::STATIC, method.name(), &own, |code| {
        descriptor::parameters(&own).map(Kind::of).fold(0, |local, kind| {
            code.load(kind, local);
            local + kind.slots()
        });
        code.invoke(opcode, method.class.name, method.name(), &call).return_(Kind::of(descriptor::return_type(&call)));
    });
    let class = loader::define_spun(thread, method.class, class.finish())?;
    class.initialize(thread)?;
    CALLERS.lock().push((method, call, class.methods[0].this()));
    Ok(class.methods[0].this())
}

fn set_field(thread: &mut Thread, member: Handle, field: FieldRef, is_put: bool) -> Result<()> {
    let kind = GET_FIELD + u8::from(field.is_static()) + 2 * u8::from(is_put);
    let trusted = if members::is_trusted_final(field) { TRUSTED_FINAL } else { 0 };
    let class = field.class.mirror(thread)?;
    put!(member.CLASS = Some(class));
    member.set(&FLAGS, IS_FIELD | i32::from(kind) << KIND_SHIFT | trusted | i32::from(field.access_flags));
    member.set(&VMINDEX, field.offset() as i32);
    Ok(())
}

/// Fills a `MemberName` from a `Method`, a `Constructor` or a `Field`.
fn init(thread: &mut Thread, member: Handle, reflected: Handle) -> Result<()> {
    if reflected.class().name == "java/lang/reflect/Field" {
        return set_field(thread, member, members::field_of(thread, reflected), false);
    }
    let method = members::method_of(thread, reflected);
    // It has no one type, so the library is left to deal with it.
    if loader::is_signature_polymorphic(method) {
        Ok(())
    } else {
        set_method(thread, member, method.class, method, true)
    }
}

/// Supplies the name and the type, where they are missing.
fn expand(thread: &mut Thread, member: Handle) -> Result<()> {
    let Some(method) = target(thread, member) else { return Ok(()) };
    for (field, text) in [(&NAME, method.name()), (&TYPE, method.descriptor())] {
        if member.reference(thread, field).is_none() {
            let text = strings::intern_str(thread, text)?;
            member.set_reference(field, Some(text));
        }
    }
    Ok(())
}

/// The member's type is a `MethodType`, a `Class` or a descriptor.
fn descriptor_of(thread: &Thread, member: Handle) -> Option<String> {
    let given = member.reference(thread, &TYPE)?;
    match given.class().name {
        "java/lang/Class" => Some(Class::of_mirror(given).descriptor()),
        "java/lang/String" => Some(strings::to_string(thread, given)),
        "java/lang/invoke/MethodType" => {
            let (parameters, result) =
                (given.reference(thread, &PARAMETER_TYPES)?, given.reference(thread, &RETURN_TYPE)?);
            let parameter =
                |index| parameters.reference_element(thread, index).map(|it| Class::of_mirror(it).descriptor());
            let parameters: String = (0..parameters.length()).filter_map(parameter).collect();
            Some(format!("({parameters}){}", Class::of_mirror(result).descriptor()))
        }
        _ => None,
    }
}

fn resolve<'s>(
    thread: &mut Thread<'s>,
    member: Handle<'s>,
    caller: Option<ClassRef>,
    mode: i32,
    quiet: bool,
) -> Result<Option<Handle<'s>>> {
    let caller = caller.filter(|_| mode & UNCONDITIONAL == 0);
    match resolve_for(thread, member, caller) {
        Ok(()) => Ok(Some(member)),
        Err(thrown) if quiet => {
            thread.catch(thrown);
            Ok(None)
        }
        Err(thrown) => Err(thrown),
    }
}

fn resolve_for(thread: &mut Thread, member: Handle, caller: Option<ClassRef>) -> Result<()> {
    if target(thread, member).is_some() {
        return Ok(());
    }
    let class = member.reference(thread, &CLASS).map(Class::of_mirror);
    let name =
        member.reference(thread, &NAME).map(|name| classfile::text::from_utf16(&strings::to_utf16(thread, name)));
    let (Some(class), Some(name), Some(descriptor)) = (class, name, descriptor_of(thread, member)) else {
        return Err(thread.throw(errors::ILLEGAL_ARGUMENT, "nothing to resolve"));
    };
    loader::link(thread, class)?;
    let (flags, kind) = (member.get(&FLAGS), reference_kind(member));
    if flags & IS_FIELD != 0 {
        // As on HotSpot, access to a field is for the library to check.
        let field = loader::find_field(thread, None, class, &name, &descriptor)?;
        return set_field(thread, member, field, kind >= PUT_FIELD);
    }

    let mut method = loader::find_method(thread, caller, class, &name, &descriptor)?;
    let is_linker = name == "invokeBasic" || name.starts_with("linkTo");
    if name == "<clinit>"
        || (name == "<init>" && method.class != class)
        || (loader::is_signature_polymorphic(method) && !is_linker)
    {
        return Err(thread.throw(errors::NO_SUCH_METHOD, format!("'{}'", method.external_name())));
    }
    let complaint = match kind {
        INVOKE_STATIC if !method.is_static() => format!("Expected static method '{}'", method.external_name()),
        INVOKE_STATIC => String::new(),
        _ if method.is_static() => format!("Expecting non-static method '{}'", method.external_name()),
        INVOKE_VIRTUAL if class.is_interface() => {
            format!("Found interface {}, but class was expected", class.binary_name())
        }
        INVOKE_INTERFACE if !class.is_interface() => {
            format!("Found class {}, but interface was expected", class.binary_name())
        }
        _ => String::new(),
    };
    if !complaint.is_empty() {
        return Err(thread.throw(errors::INCOMPATIBLE_CLASS_CHANGE, complaint));
    }
    if let (INVOKE_SPECIAL, Some(caller), false) = (kind, caller, name == "<init>" || method.is(access::PRIVATE)) {
        method = loader::select_special(thread, caller, class, method)?;
    }
    set_method(thread, member, class, method, matches!(kind, INVOKE_VIRTUAL | INVOKE_INTERFACE))
}

/// A call in bytecode is linked to an adapter, so only reflection and JNI reach the method itself.
fn refuse_reflection<'s>(thread: &mut Thread<'s>, name: &str) -> Result<Handle<'s>> {
    Err(thread.throw(errors::UNSUPPORTED_OPERATION, format!("MethodHandle.{name} cannot be invoked reflectively")))
}

fn field_offset(_: &mut Thread, member: Handle) -> Result<i64> {
    Ok(member.get(&VMINDEX).into())
}

fn static_base<'s>(thread: &mut Thread<'s>, member: Handle) -> Result<Option<Handle<'s>>> {
    Ok(member.handle(thread, &CLASS))
}

/// For the library's assertions: the offset or dispatch index, and what it belongs to.
fn vm_info<'s>(thread: &mut Thread<'s>, member: Handle) -> Result<Handle<'s>> {
    let (index, owner) = match target(thread, member) {
        Some(method) if matches!(reference_kind(member), INVOKE_VIRTUAL | INVOKE_INTERFACE) => {
            (method.dispatch_index.into(), Some(member))
        }
        Some(_) => (-1, Some(member)),
        None => (field_offset(thread, member)?, static_base(thread, member)?),
    };
    let (object, index) = (known_classes::OBJECT.get(thread)?, boxing::boxed(thread, Kind::Long, Value::Long(index))?);
    thread.new_array_from(object, &[index, owner], |thread, element| Ok(element.map(|it| thread.root(it))))
}

fn set_target(_: &mut Thread, site: Handle, target: Option<Handle>) -> Result<()> {
    put!(site.TARGET = target);
    std::sync::atomic::fence(std::sync::atomic::Ordering::SeqCst);
    Ok(())
}
