//! Rebuilds when content is added or removed, which `include_dir!` cannot notice by itself.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=maps");
    println!("cargo::rerun-if-changed=cards");
}
