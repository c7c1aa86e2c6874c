//! `fineprint rules tables`, which `regenerate/` calls.

use std::path::PathBuf;

use fineprint_derive::{TableSource, derive_folder_tables, derive_tables};
use fineprint_store::{Error, files};

use crate::Status;
use crate::failure::Failure;

/// Write the built-in field tables of one project, from the CRDs at each of its tags
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Its git directory
    #[arg(required_unless_present = "schemas", requires_all = ["commit", "folder"])]
    git: Option<PathBuf>,
    /// In its place, a folder for each release, named after that, with OpenAPI documents or a Pulumi schema (repeatable)
    #[arg(long, alias = "openapi", conflicts_with = "git")]
    schemas: Vec<PathBuf>,
    /// The last commit that counts
    #[arg(long)]
    commit: Option<String>,
    /// The first tag that counts
    #[arg(long)]
    since: Option<String>,
    /// Where its CRDs are (repeatable)
    #[arg(long)]
    folder: Vec<String>,
    /// A line for about.txt (repeatable)
    #[arg(long)]
    about: Vec<String>,
    /// Where to write the tables
    #[arg(long)]
    out: PathBuf,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let tables = match args.git.clone().zip(args.commit.clone()) {
        Some((git, commit)) => {
            let (since, folders, about) = (args.since.clone(), args.folder.clone(), args.about.clone());
            derive_tables(&TableSource { git, commit, since, folders, about })?
        }
        None => derive_folder_tables(&args.schemas, &args.about)?,
    };
    std::fs::create_dir_all(&args.out).map_err(|cause| Error::io(&args.out, cause))?;
    for (name, text) in tables {
        let path = args.out.join(name);
        files::write(&path, &[text.as_bytes()]).map_err(|cause| Error::io(&path, cause))?;
    }
    Ok(Status::Passed)
}
