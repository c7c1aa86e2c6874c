//! `fineprint rules tables`, which `regenerate/` calls.

use std::path::PathBuf;

use fineprint_derive::{TableSource, derive_tables};
use fineprint_store::{Error, files};

use crate::Status;
use crate::failure::Failure;

/// Write the built-in field tables of one project, from the CRDs at each of its tags
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Its git directory
    git: PathBuf,
    /// The last commit that counts
    #[arg(long)]
    commit: String,
    /// The first tag that counts
    #[arg(long)]
    since: Option<String>,
    /// Where its CRDs are (repeatable)
    #[arg(long, required = true)]
    folder: Vec<String>,
    /// A line for about.txt (repeatable)
    #[arg(long)]
    about: Vec<String>,
    /// Where to write the tables
    #[arg(long)]
    out: PathBuf,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let source = TableSource {
        git: args.git.clone(),
        commit: args.commit.clone(),
        since: args.since.clone(),
        folders: args.folder.clone(),
        about: args.about.clone(),
    };
    std::fs::create_dir_all(&args.out).map_err(|cause| Error::io(&args.out, cause))?;
    for (name, text) in derive_tables(&source)? {
        let path = args.out.join(name);
        files::write(&path, &[text.as_bytes()]).map_err(|cause| Error::io(&path, cause))?;
    }
    Ok(Status::Passed)
}
