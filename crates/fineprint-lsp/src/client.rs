//! What the client and the server tell each other of themselves.

use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::actions::{FIX_ALL, QUICK_FIX};
use crate::document::file_path;
use crate::markup::Markup;
use crate::positions::Encoding;

/// What the client can do. It is sent nothing that it has not asked for.
#[derive(Clone, Copy)]
pub(crate) struct Client {
    pub(crate) encoding: Encoding,
    pub(crate) markup: Markup,
    pub(crate) related_information: bool,
    pub(crate) diagnostic_tags: bool,
    pub(crate) completion_tags: bool,
    /// The older way to mark a completion as deprecated.
    pub(crate) completion_deprecation: bool,
    pub(crate) preferred_actions: bool,
    /// It takes an edit with the version of the text that it is for.
    pub(crate) versioned_edits: bool,
    /// Without these it takes only commands, and the server has none.
    action_literals: bool,
}

impl Client {
    /// `params` are those of `initialize`.
    pub(crate) fn new(params: &Value) -> Self {
        let capability = |pointer| params["capabilities"].pointer(pointer).unwrap_or(&Value::Null);
        Self {
            encoding: favourite(capability("/general/positionEncodings")).unwrap_or(Encoding::Utf16),
            markup: favourite(capability("/textDocument/hover/contentFormat")).unwrap_or(Markup::Plaintext),
            related_information: capability("/textDocument/publishDiagnostics/relatedInformation") == true,
            diagnostic_tags: capability("/textDocument/publishDiagnostics/tagSupport").is_object(),
            completion_tags: capability("/textDocument/completion/completionItem/tagSupport").is_object(),
            completion_deprecation: capability("/textDocument/completion/completionItem/deprecatedSupport") == true,
            preferred_actions: capability("/textDocument/codeAction/isPreferredSupport") == true,
            versioned_edits: capability("/workspace/workspaceEdit/documentChanges") == true,
            action_literals: capability("/textDocument/codeAction/codeActionLiteralSupport").is_object(),
        }
    }

    /// Formatting, symbols and folding are left to a YAML server, which may run beside this one.
    pub(crate) fn greeting(self) -> Value {
        const INCREMENTAL: u8 = 2;
        let actions =
            if self.action_literals { json!({"codeActionKinds": [QUICK_FIX, FIX_ALL]}) } else { json!(false) };
        json!({
            "serverInfo": {"name": "fineprint", "version": env!("CARGO_PKG_VERSION")},
            "capabilities": {
                "positionEncoding": self.encoding,
                "textDocumentSync": {"openClose": true, "change": INCREMENTAL, "save": true},
                "hoverProvider": true,
                "definitionProvider": true,
                "completionProvider": {"triggerCharacters": [":", " ", "/", "."]},
                "codeActionProvider": actions,
                "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}},
            },
        })
    }
}

/// The folders that the client starts with.
pub(crate) fn first_folders(params: &Value) -> Vec<PathBuf> {
    let listed = folders(&params["workspaceFolders"]);
    let root = params["rootUri"].as_str().map_or_else(|| params["rootPath"].as_str().map(PathBuf::from), file_path);
    if listed.is_empty() { root.into_iter().collect() } else { listed }
}

pub(crate) fn folders(list: &Value) -> Vec<PathBuf> {
    items(list).filter_map(|folder| file_path(folder["uri"].as_str()?)).collect()
}

/// The first that the server has too, as a client lists what it likes best first.
fn favourite<T: DeserializeOwned>(list: &Value) -> Option<T> {
    items(list).find_map(|offered| T::deserialize(offered).ok())
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
