//! Rebuilds when content is added or removed, which `include_dir!` cannot notice by itself, and gives
//! the game its icon on Windows.

use std::{env, io};

fn main() -> io::Result<()> {
    for folder in ["assets", "maps", "cards", "packaging/windows"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let is_set = |name: &str| env::var_os(name).is_some();
    if is_set("CARGO_CFG_WINDOWS") && is_set("CARGO_FEATURE_WINDOW") {
        winresource::WindowsResource::new()
            .set("ProductName", "Bread & Circuses")
            .set("FileDescription", "Bread & Circuses")
            .set_icon("packaging/windows/circenses.ico")
            .set_manifest_file("packaging/windows/circenses.manifest")
            .compile()?;
    }
    Ok(())
}
