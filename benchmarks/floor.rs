//! The least that any check of a folder must do: find its files, read them and parse them. `check.py` runs it.

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;

use fineprint_doc::{Arena, Dialect, decode, parse, split};
use fineprint_store::files::{self, Ignored};
use rayon::prelude::*;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("give a folder")?);
    let documents_in = |arena: &mut Arena, file: &PathBuf| {
        let bytes = files::read(file)?;
        let text = decode(&bytes).text;
        let parses = |chunk: &_| {
            arena.reset();
            parse(&text, *chunk, Dialect::Yaml11, arena).is_ok()
        };
        Ok(split(&text).into_iter().filter(parses).count())
    };
    let found = files::find(&folder, Ignored::Skipped).whole()?;
    let documents: Result<usize, fineprint_store::Error> = found.par_iter().map_init(Arena::new, documents_in).sum();
    Ok(writeln!(std::io::stdout(), "{} documents", documents?)?)
}
