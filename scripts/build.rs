//! The splitter finds what calls what from the linker's relocations.

fn main() {
    println!("cargo::rerun-if-changed=scripts/build.rs");
    if cfg!(feature = "split") && std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}
