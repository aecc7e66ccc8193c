//! `MethodHandle.linkToNative`, with which a downcall's lambda form ends. It is signature polymorphic (JVMS 2.9.3), so
//! each descriptor gets a small class with a native method of its own.

use std::collections::BTreeMap;

use classfile::builder::ClassBuilder;
use classfile::bytecode::INVOKESTATIC;
use classfile::{Kind, access, descriptor};
use parking_lot::Mutex;
use runtime::services::Linked;
use runtime::{EditionRef, KnownClass, MethodRef, Result, Thread, errors};

use super::downcall;

const CLASS: &str = "java/lang/invoke/Downcall";
/// The last parameter of `linkToNative`, which is a `NativeEntryPoint`.
const ENTRY_POINT: &str = "Ljava/lang/Object;";

static METHOD_HANDLE: KnownClass = KnownClass::new("java/lang/invoke/MethodHandle");
static ADAPTERS: Mutex<BTreeMap<String, MethodRef>> = Mutex::new(BTreeMap::new());

/// Links the `Methodref` at `index`, if it names `linkToNative`.
pub fn link_to_native(thread: &mut Thread, from: EditionRef, index: u16) -> Result<Option<Linked>> {
    let member = from.file().member_ref(index);
    if member.name != "linkToNative" {
        return Ok(None);
    }
    let known = ADAPTERS.lock().get(member.descriptor).copied();
    let method = known.map_or_else(|| make_adapter(thread, member.descriptor), Ok)?;
    Ok(Some(Linked { method, appendix: None }))
}

fn make_adapter(thread: &mut Thread, call: &str) -> Result<MethodRef> {
    let parameters: Vec<_> = descriptor::parameters(call).collect();
    let (Some((&ENTRY_POINT, arguments)), true) = (parameters.split_last(), downcall::has_entry_points()) else {
        return Err(thread.throw(errors::UNSUPPORTED_OPERATION, "demitasse does not support this form of linkToNative"));
    };
    let host = METHOD_HANDLE.get(thread)?;
    let class = loader::define_spun(thread, host, write_class(call, arguments))?;
    class.initialize(thread)?;
    let (adapter, native) = (class.methods[0].this(), class.methods[1].this());
    native.bind(downcall::BODY);
    ADAPTERS.lock().insert(call.to_owned(), adapter);
    Ok(adapter)
}

/// The adapter passes the entry point first, where the native method finds it without counting its arguments.
fn write_class(call: &str, arguments: &[&str]) -> Vec<u8> {
    let result = descriptor::return_type(call);
    let native = format!("({ENTRY_POINT}{}){result}", arguments.concat());
    let mut class = ClassBuilder::new(access::FINAL | access::SYNTHETIC, CLASS, "java/lang/Object");
    class.method(access::STATIC, "linkToNative", call, |code| {
        let kinds = arguments.iter().map(|argument| Kind::of(argument));
        code.load(Kind::Reference, kinds.clone().map(Kind::slots).sum());
        let mut local = 0;
        for kind in kinds {
            code.load(kind, local);
            local += kind.slots();
        }
        code.invoke(INVOKESTATIC, CLASS, "call", &native).return_(Kind::of(result));
    });
    class.method_with(access::STATIC | access::NATIVE, "call", &native, &[]);
    class.finish()
}
