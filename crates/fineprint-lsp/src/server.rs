//! The loop that takes messages in their order. Documents are checked once no message is waiting.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::Receiver;

use fineprint_doc::{Finding, Span};
use fineprint_project::Fixing;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::client::{self, Client};
use crate::document::Document;
use crate::projects::Download;
use crate::report::{self, DocumentReport};
use crate::transport::{self, ErrorCode, Message, Refusal, Versioned};
use crate::view::ClientView;
use crate::workspace::Workspace;
use crate::{Ending, actions, completion, definition, diagnostics, hover};

pub(crate) const BUG: &str = "fineprint failed on this, which is a bug in fineprint";
const PUBLISH: &str = "textDocument/publishDiagnostics";
/// The protocol's `MessageType`.
const ERROR_MESSAGE: u8 = 1;

pub(crate) enum Event {
    Received(Message),
    FilesChanged,
    Downloaded(Box<Download>),
    InputEnded,
}

pub(crate) struct Server<'o> {
    output: &'o mut dyn Write,
    workspace: Workspace,
    phase: Phase,
    documents: BTreeMap<String, Document>,
}

#[derive(Clone, Copy)]
enum Phase {
    Uninitialized,
    Serving(Client),
    ShutDown,
}

impl<'o> Server<'o> {
    pub(crate) fn new(output: &'o mut dyn Write, workspace: Workspace) -> Self {
        Self { output, workspace, phase: Phase::Uninitialized, documents: BTreeMap::new() }
    }

    pub(crate) fn run(mut self, events: &Receiver<Event>) -> io::Result<Ending> {
        loop {
            let event = match events.try_recv() {
                Ok(event) => event,
                Err(_) if self.publish_one()? => continue,
                Err(_) => events.recv().unwrap_or(Event::InputEnded),
            };
            match event {
                Event::InputEnded => break,
                Event::Received(Message::Notification { method, .. }) if method == "exit" => break,
                Event::Received(message) => self.receive(message)?,
                Event::FilesChanged => self.reload(),
                Event::Downloaded(download) => {
                    self.workspace.finish(*download);
                    self.make_all_due();
                }
            }
        }
        Ok(if matches!(self.phase, Phase::ShutDown) { Ending::Orderly } else { Ending::Abrupt })
    }

    fn receive(&mut self, message: Message) -> io::Result<()> {
        match (message, self.phase) {
            (Message::Request { id, method, params }, _) => {
                let result = guarded(|| self.answer(&method, &params));
                transport::respond(self.output, id, result)?;
            }
            (Message::Refused { id, refusal }, _) => transport::respond(self.output, id, Err(refusal))?,
            (Message::Notification { method, params }, Phase::Serving(client)) => {
                if let Err((_, cause)) = guarded(|| self.take_note(&method, &params, client)) {
                    self.tell("window/logMessage", &format!("{method}: {cause}"))?;
                }
            }
            (Message::LostText { document, rule, cause }, Phase::Serving(_)) => {
                let message = format!("the editor's text of this file could not be taken: {cause}");
                let lost = Finding::in_text(rule, Span::default(), message).help("fix that, and open the file again");
                self.open(Document { lost: Some(lost), ..Document::new(document, String::new()) });
            }
            _ => {}
        }
        Ok(())
    }

    fn answer(&mut self, method: &str, params: &Value) -> Result<Value, Refusal> {
        let refusal = |code, cause: &str| Err((code, cause.to_owned()));
        match (method, self.phase) {
            (_, Phase::ShutDown) => refusal(ErrorCode::InvalidRequest, "the server is shutting down"),
            ("initialize", Phase::Uninitialized) => {
                let client = Client::new(params);
                (self.phase, self.workspace.folders) = (Phase::Serving(client), client::first_folders(params));
                Ok(client.greeting())
            }
            (_, Phase::Uninitialized) => refusal(ErrorCode::ServerNotInitialized, "`initialize` comes first"),
            ("initialize", _) => refusal(ErrorCode::InvalidRequest, "the server is initialized already"),
            ("shutdown", _) => {
                self.phase = Phase::ShutDown;
                Ok(Value::Null)
            }
            (
                "textDocument/hover"
                | "textDocument/completion"
                | "textDocument/codeAction"
                | "textDocument/definition",
                Phase::Serving(client),
            ) => self.answer_on_document(method, params, client),
            _ => refusal(ErrorCode::MethodNotFound, "fineprint does not answer this request"),
        }
    }

    /// Faults of the settings are told with the diagnostics, so here they at most leave the answer empty.
    fn answer_on_document(&mut self, method: &str, params: &Value, client: Client) -> Result<Value, Refusal> {
        let Some(document) = self.documents.get(&member::<String>(params, "/textDocument/uri")?) else {
            return Ok(Value::Null);
        };
        let (Some(mut scope), blocker) = self.workspace.scope(document) else { return Ok(Value::Null) };
        // The kinds that the text defines count as they are typed. A fault here is told with the diagnostics.
        if document.is_due && document.lost.is_none() {
            let _ = scope.check(&document.text, Fixing::Off);
        }
        let view = ClientView::new(document, client);
        let offset = || member(params, "/position").map(|position| view.positions.offset(position));
        let answer = match method {
            "textDocument/hover" => hover::at(offset()?, &view, scope.store(), &scope.grader()),
            "textDocument/completion" => completion::at(offset()?, &view, &mut scope),
            "textDocument/definition" => Ok(definition::at(offset()?, &view, &mut scope)),
            _ if blocker.is_some() => Ok(Value::Null),
            _ => {
                let (span, context) = (view.positions.span(member(params, "/range")?), member(params, "/context"));
                actions::at(span, &context.unwrap_or_default(), &view, &mut scope)
            }
        };
        Ok(answer.unwrap_or_default())
    }

    fn take_note(&mut self, method: &str, params: &Value, client: Client) -> Result<(), Refusal> {
        let versioned = || member::<Versioned>(params, "/textDocument");
        match method {
            "textDocument/didOpen" => self.open(Document::new(versioned()?, member(params, "/textDocument/text")?)),
            "textDocument/didChange" => {
                let Versioned { uri, version } = versioned()?;
                if let Some(document) = self.documents.get_mut(&uri) {
                    document.change(version, member(params, "/contentChanges")?, client.encoding);
                }
            }
            "textDocument/didClose" => {
                let uri: String = member(params, "/textDocument/uri")?;
                self.documents.remove(&uri).inspect(|document| self.workspace.close(document));
                let sent = transport::notify(self.output, PUBLISH, json!({"uri": uri, "diagnostics": []}));
                sent.map_err(|error| (ErrorCode::InternalError, error.to_string()))?;
            }
            "textDocument/didSave" | "workspace/didChangeWatchedFiles" => self.workspace.watcher.look_now(),
            "workspace/didChangeWorkspaceFolders" => {
                let removed = client::folders(&params["event"]["removed"]);
                self.workspace.folders.retain(|folder| !removed.contains(folder));
                self.workspace.folders.extend(client::folders(&params["event"]["added"]));
                self.reload();
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, document: Document) {
        self.documents.insert(document.uri.clone(), document);
    }

    fn reload(&mut self) {
        self.workspace.forget();
        self.make_all_due();
    }

    fn make_all_due(&mut self) {
        self.documents.values_mut().for_each(|document| document.is_due = true);
    }

    /// Checks one of the documents that are due, if there is one.
    fn publish_one(&mut self) -> io::Result<bool> {
        let Phase::Serving(client) = self.phase else { return Ok(false) };
        self.documents.values_mut().for_each(|document| document.is_due |= self.workspace.take_stale(document));
        let Some(document) = self.documents.values().find(|document| document.is_due) else { return Ok(false) };
        let publication = |findings: &[_]| diagnostics::publication(findings, &ClientView::new(document, client));
        let checked = guarded(|| {
            let DocumentReport { findings, fault } = DocumentReport::on(document, &mut self.workspace);
            Ok((publication(&findings), fault))
        });
        let (params, fault) = checked.unwrap_or_else(|(_, cause)| (publication(&[report::unchecked(&cause)]), None));
        let uri = document.uri.clone();
        if let Some(news) = fault.as_ref().filter(|_| self.documents.values().all(|other| other.fault != fault)) {
            self.tell("window/showMessage", news)?;
        }
        self.documents.entry(uri).and_modify(|document| (document.is_due, document.fault) = (false, fault));
        transport::notify(self.output, PUBLISH, params).map(|()| true)
    }

    fn tell(&mut self, method: &str, message: &str) -> io::Result<()> {
        let message = format!("fineprint: {}", fineprint_doc::words::printable(message));
        transport::notify(self.output, method, json!({"type": ERROR_MESSAGE, "message": message}))
    }
}

fn guarded<T>(work: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err((ErrorCode::InternalError, BUG.to_owned())))
}

/// serde's own words may quote the document, so they are left out.
fn member<T: DeserializeOwned>(params: &Value, pointer: &str) -> Result<T, Refusal> {
    let value = T::deserialize(params.pointer(pointer).unwrap_or(&Value::Null));
    value.map_err(|_| (ErrorCode::InvalidParams, format!("the parameter {pointer} is missing or malformed")))
}
