//! Chooses how one handler reaches the next.
//!
//! Stable Rust does not promise tail calls. They are known to be made, and tested, only with the
//! optimiser on and on these targets. Elsewhere each handler returns to a plain loop.

fn main() {
    let variable = |name| std::env::var(name).unwrap_or_default();
    println!("cargo::rustc-check-cfg=cfg(threaded)");
    if variable("OPT_LEVEL") != "0"
        && variable("CARGO_CFG_TARGET_ARCH") == "x86_64"
        && variable("CARGO_CFG_TARGET_FAMILY") == "unix"
    {
        println!("cargo::rustc-cfg=threaded");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
