//! Why a run could not be made.

use std::io::Write;

use fineprint_doc::words::printable;

use crate::output::style::{BOLD, ERROR, HELP};

/// What ends a run with status 2.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    message: String,
    help: Option<String>,
}

impl Failure {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), help: None }
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// The message and its help in one line, for where there is no terminal.
    pub(crate) fn into_text(self) -> String {
        self.help.into_iter().fold(self.message, |message, help| format!("{message}; {help}"))
    }

    pub(crate) fn print(&self) {
        let mut text = format!("{ERROR}error{ERROR:#}{BOLD}: {}{BOLD:#}\n", printable(&self.message));
        text.extend(self.help.iter().map(|help| format!("  {HELP}help:{HELP:#} {}\n", printable(help))));
        // With standard error gone, the exit status is all that is left to say it.
        let _ = anstream::stderr().write_all(text.as_bytes());
    }
}

/// Prints all the failures but the last, which ends the run.
pub(crate) fn all_read(mut failures: Vec<Failure>) -> Result<(), Failure> {
    let last = failures.pop();
    failures.iter().for_each(Failure::print);
    last.map_or(Ok(()), Err)
}

/// Tells the user something on standard error, which is for all that is no result.
pub(crate) fn say(message: &str) {
    let _ = writeln!(std::io::stderr(), "{}", printable(message));
}

impl From<fineprint_store::Error> for Failure {
    fn from(error: fineprint_store::Error) -> Self {
        Self { message: error.to_string(), help: error.help }
    }
}

impl From<fineprint_core::CatalogError> for Failure {
    fn from(error: fineprint_core::CatalogError) -> Self {
        Self::new(error.0)
    }
}

impl From<fineprint_remote::Error> for Failure {
    fn from(error: fineprint_remote::Error) -> Self {
        Self::new(error.to_string())
    }
}
