//! Chooses how one handler reaches the next.
//!
//! Stable Rust does not promise tail calls. They are known to be made, and tested, only with the
//! optimizer on and on these targets. Elsewhere each handler returns to a plain loop.

fn main() {
    let variable = |name| std::env::var(name).unwrap_or_default();
    println!("cargo::rustc-check-cfg=cfg(threaded, fused)");
    if variable("OPT_LEVEL") != "0"
        && variable("CARGO_CFG_TARGET_ARCH") == "x86_64"
        && variable("CARGO_CFG_TARGET_FAMILY") == "unix"
    {
        println!("cargo::rustc-cfg=threaded");
        // Superinstructions take long to compile, and only add speed.
        if variable("PROFILE") == "release" && variable("CARGO_FEATURE_COUNT").is_empty() {
            println!("cargo::rustc-cfg=fused");
        }
    }
    println!("cargo::rerun-if-changed=build.rs");
}
