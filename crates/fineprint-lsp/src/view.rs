//! A document as one client sees it.

use crate::client::Client;
use crate::document::Document;
use crate::positions::Positions;

/// What every answer about a document is put into words with.
pub(crate) struct ClientView<'d> {
    pub(crate) document: &'d Document,
    pub(crate) positions: Positions<'d>,
    pub(crate) client: Client,
}

impl<'d> ClientView<'d> {
    pub(crate) fn new(document: &'d Document, client: Client) -> Self {
        Self { document, positions: Positions::new(&document.text, client.encoding), client }
    }
}
