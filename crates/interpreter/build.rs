//! Chooses how one handler reaches the next.
//!
//! Stable Rust does not promise tail calls. They are known to be made, and tested, only with the
//! optimizer on and on these processors. Elsewhere each handler returns to a plain loop.

fn main() {
    let variable = |name| std::env::var(name).unwrap_or_default();
    println!("cargo::rustc-check-cfg=cfg(threaded, fused)");
    let is_known_processor = matches!(variable("CARGO_CFG_TARGET_ARCH").as_str(), "x86_64" | "aarch64");
    if variable("OPT_LEVEL") != "0" && is_known_processor {
        println!("cargo::rustc-cfg=threaded");
        // Superinstructions take long to compile, and only add speed.
        if variable("PROFILE") == "release" && variable("CARGO_FEATURE_COUNT").is_empty() {
            println!("cargo::rustc-cfg=fused");
        }
    }
    println!("cargo::rerun-if-changed=build.rs");
}
