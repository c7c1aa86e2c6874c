//! `fineprint lsp`.

use std::io::{self, BufReader};

use fineprint_lsp::{Catalogs, Ending};
use fineprint_project::Settings;
use fineprint_schema::Detail;
use fineprint_store::{Cache, Store};

use crate::Status;
use crate::failure::Failure;
use crate::sources::Sources;
use crate::sources::downloads::Address;

/// More than the files in an editor use, and few enough to bound the memory of a long session.
const REMEMBERED_KINDS: usize = 256;

/// Serve an editor over standard input and output, by the Language Server Protocol
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Many clients pass this, and there is no other way.
    #[arg(long, hide = true)]
    stdio: bool,
    /// Some pass this too. The server ends with its input, so it need not watch the editor.
    #[arg(long = "clientProcessId", hide = true)]
    client_process_id: Option<u32>,
}

pub(crate) fn run() -> Result<Status, Failure> {
    match fineprint_lsp::serve(BufReader::new(io::stdin()), &mut io::stdout().lock(), Catalogs { open, uncached }) {
        Ok(Ending::Orderly) => Ok(Status::Passed),
        // The protocol asks for status 1 here.
        Ok(Ending::Abrupt) => Ok(Status::Failed),
        Err(error) => Err(Failure::new(format!("the editor could not be written to: {error}"))),
    }
}

fn open(settings: &Settings) -> Result<Store, String> {
    let store = Sources::default().store(settings, Detail::Described).map_err(Failure::into_text)?;
    Ok(store.remembering(REMEMBERED_KINDS, REMEMBERED_KINDS))
}

fn uncached(settings: &Settings) -> Option<String> {
    let mut addresses = settings.config.crds.iter().filter_map(|given| Address::parse(given));
    addresses.find(|address| !address.is_cached(&Cache::of_user())).map(|address| address.label())
}
