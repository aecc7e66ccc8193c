//! Links the unwinder into the executable, which spares each start the loading of `libgcc_s.so`.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if var("TARGET").is_ok_and(|target| target.ends_with("linux-gnu")) {
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
        // The library comes before Rust's own, which may be alone in needing it.
        println!("cargo::rustc-link-arg-bins=-Wl,--undefined=_Unwind_Resume");
    }
}
