//! A `libjvm.so` with which a C program creates the VM (JNI specification, chapter 5). It is made from the executable.
//!
//! The executable is position-independent already, and takes all that it needs from the C library by name. What is left
//! to change is its thread-local variables (`thread_locals`) and what it says of itself to the dynamic loader
//! (`library`). `life` has the functions that it exports. The JDK's own libraries still bind to the stand-in.

mod arguments;
mod image;
mod instructions;
mod library;
mod life;
mod thread_locals;

use std::io;

use super::exports::Export;
use super::upcall::address;
use crate::Launcher;

pub use life::{guard, is_destroyed};

/// The bytes of the library.
pub fn shared_library<L: Launcher>() -> io::Result<Vec<u8>> {
    let export = |name, address| Export { name, address: platform::image::offset_of(address) };
    let exports = [
        export("JNI_CreateJavaVM", address!(life::create::<L>)),
        export("JNI_GetCreatedJavaVMs", address!(life::created_vms)),
        export("JNI_GetDefaultJavaVMInitArgs", address!(life::default_arguments::<L>)),
    ];
    let replaced = export("pthread_create", address!(platform::image::create_thread));

    let mut image = image::Image::parse(platform::image::read_executable()?)?;
    thread_locals::move_to_gs(&mut image)?;
    library::convert(&mut image, &exports, replaced)?;
    image.finish()
}
