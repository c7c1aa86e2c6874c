//! Packs `rules/` and `crds/` into the program.

use std::error::Error;
use std::path::{Path, PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let (rules, crds) = (Path::new("rules"), Path::new("crds"));
    for folder in [rules, crds] {
        println!("cargo::rerun-if-changed={}", folder.display());
    }
    let packed = fineprint_store::BuiltIn::pack(rules, crds)?;
    Ok(std::fs::write(PathBuf::from(std::env::var("OUT_DIR")?).join("built-in"), packed)?)
}
