//! Links the executable for a quick start on Linux.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if var("TARGET").is_ok_and(|target| target.ends_with("linux-gnu")) {
        // This spares each start the loading of `libgcc_s.so`.
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
        // The library comes before Rust's own, which may be alone in needing it.
        println!("cargo::rustc-link-arg-bins=-Wl,--undefined=_Unwind_Resume");
        if var("PROFILE").is_ok_and(|profile| profile == "release") && has_usual_linker() {
            order_functions();
        }
    }
}

/// Not every linker that a user may choose reads scripts.
fn has_usual_linker() -> bool {
    let flags = var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    var("RUSTC_LINKER").is_err() && !flags.contains("link")
}

/// See `benches/start-order`.
fn order_functions() {
    let folder = var("CARGO_MANIFEST_DIR").expect("Cargo sets it");
    println!("cargo::rerun-if-changed=start-order.ld");
    println!("cargo::rustc-link-arg-bins=-T{folder}/start-order.ld");
}
