//! The language server of fineprint. It carries the core's findings to an editor and has no checks of its own.
//!
//! This crate is a part of the `fineprint` program and promises no stable interface of its own.

mod actions;
mod client;
mod completion;
mod definition;
mod diagnostics;
mod document;
mod earlier;
mod hover;
mod markup;
mod positions;
mod projects;
mod report;
mod server;
mod transport;
mod view;
mod watch;
mod workspace;

use std::io::{self, BufRead, Write};
use std::sync::mpsc;

use fineprint_project::Settings;
use fineprint_store::Store;

use self::server::{Event, Server};

/// How the program gets at schemas and rules.
#[derive(Clone, Copy)]
pub struct Catalogs {
    /// Opens those that the settings name. An error is shown to the user.
    pub open: fn(&Settings) -> Result<Store, String>,
    /// An address that `open` would have to download, as it may be shown.
    pub uncached: fn(&Settings) -> Option<String>,
}

/// How a client left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It asked for `shutdown` first.
    Orderly,
    Abrupt,
}

/// Serves one client until it leaves.
pub fn serve(
    mut input: impl BufRead + Send + 'static,
    output: &mut dyn Write,
    catalogs: Catalogs,
) -> io::Result<Ending> {
    let (events, received) = mpsc::channel();
    let workspace = workspace::Workspace::new(catalogs, &events);
    std::thread::spawn(move || {
        while let Ok(Some(message)) = transport::read(&mut input) {
            let _ = events.send(Event::Received(message));
        }
        let _ = events.send(Event::InputEnded);
    });
    Server::new(output, workspace).run(&received)
}
