//! Links the command so that it starts quickly. The library and its users are not affected.
//!
//! Drawing one board is mostly start-up, and much of that is loading, which these flags
//! shorten. `docs/performance.md` has the trade-off.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=BOARDWRIGHT_DEFAULT_LINKING");
    let is = |name: &str, value: &str| env::var(name).is_ok_and(|found| found == value);
    let features = env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
    if is("TARGET", "x86_64-unknown-linux-gnu")
        && is("PROFILE", "release")
        && !features.contains("crt-static")
        && env::var_os("BOARDWRIGHT_DEFAULT_LINKING").is_none()
    {
        // A fixed address spares the loader thousands of pointers in the dependencies' tables.
        println!("cargo::rustc-link-arg-bins=-no-pie");
        // With the unwinder linked in, `libgcc_s.so` is not loaded.
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
        // Code that rarely runs goes to pages of its own, which are then never loaded.
        println!("cargo::rustc-link-arg-bins=-Wl,-z,keep-text-section-prefix");
    }
}
