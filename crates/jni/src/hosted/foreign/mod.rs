//! The VM's side of `java.lang.foreign.Linker`.
//!
//! The JDK knows each calling convention. It takes structures apart, and tells the VM in which register or word of the
//! stack each number belongs (`places`). Where HotSpot would generate code from that, we keep it as a list of moves.
//! One routine loads every register and calls (`downcall`), and one saves every register and is called (`upcall`).

#[cfg_attr(target_arch = "aarch64", path = "convention/aapcs64.rs")]
#[cfg_attr(all(target_arch = "x86_64", unix), path = "convention/system_v.rs")]
#[cfg_attr(all(target_arch = "x86_64", windows), path = "convention/win64.rs")]
mod convention;
mod downcall;
mod linking;
mod places;
mod trampolines;
mod upcall;
mod visitors;

use natives::pure;
use natives::table::{Table, checked};
use runtime::native;

pub use linking::link_to_native;

#[rustfmt::skip]
pub static NATIVES: &[Table] = &[checked(&[
    ("jdk/internal/foreign/abi/NativeEntryPoint", &[
        ("registerNatives", "()V", pure!(|| ())),
        (
            "makeDowncallStub",
            "(Ljava/lang/invoke/MethodType;Ljdk/internal/foreign/abi/ABIDescriptor;\
             [Ljdk/internal/foreign/abi/VMStorage;[Ljdk/internal/foreign/abi/VMStorage;ZIZ)J",
            native!(downcall::make),
        ),
        ("freeDowncallStub0", "(J)Z", native!(downcall::free)),
    ]),
    ("jdk/internal/foreign/abi/UpcallLinker", &[
        ("registerNatives", "()V", pure!(|| ())),
        (
            "makeUpcallStub",
            "(Ljava/lang/invoke/MethodHandle;Ljdk/internal/foreign/abi/ABIDescriptor;\
             Ljdk/internal/foreign/abi/UpcallLinker$CallRegs;ZJ)J",
            native!(upcall::make),
        ),
    ]),
    ("jdk/internal/foreign/abi/UpcallStubs", &[
        ("registerNatives", "()V", pure!(|| ())),
        ("freeUpcallStub0", "(J)Z", native!(upcall::free)),
    ]),
])];
