//! A client with one document open at a time. It counts columns by itself, so that it can tell when the server is wrong.
#![allow(dead_code, reason = "the benchmark uses a part of this")]

use std::io::{BufRead, BufReader, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};

/// The version of a document that is open beside the one under test.
pub(crate) const BESIDE: i64 = -1;
/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

pub(crate) struct Editor {
    pub(crate) server: Child,
    pub(crate) text: String,
    /// What `window/showMessage` has said.
    pub(crate) shown: Vec<String>,
    messages: Receiver<Value>,
    root: PathBuf,
    in_bytes: bool,
    uri: String,
    version: i64,
    published: Value,
}

impl Editor {
    /// With the capabilities of a modern editor.
    pub(crate) fn start(command: Command, root: &Path, encoding: &str) -> Self {
        let mut editor = Self::spawn(command, root);
        let capabilities = json!({
            "general": {"positionEncodings": [encoding]},
            "workspace": {"workspaceEdit": {"documentChanges": true}},
            "textDocument": {
                "hover": {"contentFormat": ["markdown"]},
                "publishDiagnostics": {"relatedInformation": true, "tagSupport": {"valueSet": [1, 2]}},
                "completion": {"completionItem": {"tagSupport": {"valueSet": [1]}}},
                "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}, "isPreferredSupport": true},
            },
        });
        let greeting = editor.initialize(json!({"rootUri": editor.uri_of(""), "capabilities": capabilities}));
        assert_eq!(greeting["positionEncoding"], encoding);
        editor
    }

    /// Before `initialize`.
    pub(crate) fn spawn(mut command: Command, root: &Path) -> Self {
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, (sender, messages)) = (BufReader::new(server.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || std::iter::from_fn(|| read(&mut output)).try_for_each(|it| sender.send(it)));
        let (text, shown, in_bytes, uri, version, published) = Default::default();
        Self { server, text, shown, messages, root: root.to_owned(), in_bytes, uri, version, published }
    }

    /// Gives the server's capabilities.
    pub(crate) fn initialize(&mut self, params: Value) -> Value {
        let capabilities = self.ask("initialize", params)["capabilities"].take();
        self.in_bytes = capabilities["positionEncoding"] == "utf-8";
        self.notify("initialized", json!({}));
        capabilities
    }

    pub(crate) fn uri_of(&self, name: &str) -> String {
        format!("file://{}", self.root.join(name).display()).replace(' ', "%20")
    }

    /// Closes the last document, opens this one, and gives its diagnostics.
    pub(crate) fn open(&mut self, name: &str, text: &str) -> Vec<Value> {
        self.open_uri(&self.uri_of(name), text)
    }

    pub(crate) fn open_uri(&mut self, uri: &str, text: &str) -> Vec<Value> {
        if !self.uri.is_empty() {
            self.notify("textDocument/didClose", json!({"textDocument": {"uri": self.uri}}));
        }
        (self.uri, self.text, self.version) = (uri.to_owned(), text.to_owned(), self.version + 1);
        let document = json!({"uri": self.uri, "languageId": "yaml", "version": self.version, "text": text});
        self.notify("textDocument/didOpen", json!({"textDocument": document}));
        self.diagnostics()
    }

    /// Opens a text in which `‸` marks the cursor, and gives the cursor's offset.
    pub(crate) fn open_marked(&mut self, marked: &str) -> usize {
        self.open("marked.yaml", &marked.replace('‸', ""));
        marked.find('‸').unwrap()
    }

    pub(crate) fn replace(&mut self, range: Range<usize>, text: &str) {
        self.version += 1;
        let change = json!({"range": self.range(range.clone()), "text": text});
        let document = json!({"uri": self.uri, "version": self.version});
        self.notify("textDocument/didChange", json!({"textDocument": document, "contentChanges": [change]}));
        self.text.replace_range(range, text);
    }

    /// Makes the edits of a code action.
    pub(crate) fn apply(&mut self, action: &Value) {
        let change = &action["edit"]["documentChanges"][0];
        assert_eq!(change["textDocument"], json!({"uri": self.uri, "version": self.version}));
        for edit in change["edits"].as_array().unwrap().iter().rev() {
            self.apply_edit(edit);
        }
    }

    pub(crate) fn apply_edit(&mut self, edit: &Value) {
        self.replace(self.span(&edit["range"]), edit["newText"].as_str().unwrap());
    }

    /// Those of the text as it is now.
    pub(crate) fn diagnostics(&mut self) -> Vec<Value> {
        while self.published["version"] != self.version {
            self.receive();
        }
        self.published["diagnostics"].as_array().unwrap().clone()
    }

    /// Waits until the server, unasked, reports exactly these rules.
    pub(crate) fn await_rules(&mut self, expected: &[&str]) {
        self.await_that(|diagnostics| rules(diagnostics) == expected);
    }

    pub(crate) fn await_that(&mut self, holds: impl Fn(&[Value]) -> bool) {
        while !holds(&self.diagnostics()) {
            self.receive();
        }
    }

    pub(crate) fn at(&mut self, method: &str, offset: usize) -> Value {
        let params = json!({"textDocument": {"uri": self.uri}, "position": self.position(offset)});
        self.ask(&format!("textDocument/{method}"), params)
    }

    pub(crate) fn actions(&mut self, range: Range<usize>, only: &str) -> Vec<Value> {
        self.actions_in(range, json!({"diagnostics": [], "only": [only]}))
    }

    pub(crate) fn actions_in(&mut self, range: Range<usize>, context: Value) -> Vec<Value> {
        let params = json!({"textDocument": {"uri": self.uri}, "range": self.range(range), "context": context});
        self.ask("textDocument/codeAction", params).as_array().unwrap().clone()
    }

    #[track_caller]
    pub(crate) fn ask(&mut self, method: &str, params: Value) -> Value {
        let mut response = self.request(method, params);
        assert!(response.get("error").is_none(), "{method}: {response}\n{}", self.text);
        response["result"].take()
    }

    pub(crate) fn request(&mut self, method: &str, params: Value) -> Value {
        self.send(&json!({"jsonrpc": "2.0", "id": method, "method": method, "params": params}).to_string());
        self.response()
    }

    pub(crate) fn response(&mut self) -> Value {
        std::iter::repeat_with(|| self.receive()).find(|message| message.get("id").is_some()).unwrap()
    }

    pub(crate) fn notify(&mut self, method: &str, params: Value) {
        self.send(&json!({"jsonrpc": "2.0", "method": method, "params": params}).to_string());
    }

    pub(crate) fn send(&mut self, content: &str) {
        self.write(&framed(content));
    }

    pub(crate) fn write(&mut self, raw: &str) {
        self.server.stdin.as_mut().unwrap().write_all(raw.as_bytes()).unwrap();
    }

    fn receive(&mut self) -> Value {
        let received = self.messages.recv_timeout(PATIENCE);
        let mut message = received.unwrap_or_else(|error| panic!("{error}, after {}", self.published));
        match message["method"].as_str() {
            Some("textDocument/publishDiagnostics") if message["params"]["version"] != BESIDE => {
                self.published = message["params"].take()
            }
            Some("window/showMessage") => self.shown.push(message["params"]["message"].as_str().unwrap().to_owned()),
            _ => {}
        }
        message
    }

    pub(crate) fn range(&self, range: Range<usize>) -> Value {
        json!({"start": self.position(range.start), "end": self.position(range.end)})
    }

    pub(crate) fn span(&self, range: &Value) -> Range<usize> {
        let offset = |position: &Value| {
            let above = self.text.split_inclusive('\n').take(position["line"].as_u64().unwrap() as usize);
            let start = above.map(str::len).sum();
            let mut boundaries = (start..=self.text.len()).filter(|&at| self.text.is_char_boundary(at));
            boundaries.find(|&at| position["character"] == self.units(&self.text[start..at])).unwrap()
        };
        offset(&range["start"])..offset(&range["end"])
    }

    fn position(&self, offset: usize) -> Value {
        let before = &self.text[..offset];
        let line = before.rsplit('\n').next().unwrap();
        json!({"line": before.matches('\n').count(), "character": self.units(line)})
    }

    fn units(&self, text: &str) -> usize {
        if self.in_bytes { text.len() } else { text.encode_utf16().count() }
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

pub(crate) fn rules(diagnostics: &[Value]) -> Vec<&str> {
    each(diagnostics, "code")
}

pub(crate) fn each<'v>(items: &'v [Value], key: &str) -> Vec<&'v str> {
    items.iter().map(|item| item[key].as_str().unwrap()).collect()
}

pub(crate) fn framed(content: &str) -> String {
    format!("Content-Length: {}\r\n\r\n{content}", content.len())
}

pub(crate) fn read(stream: &mut dyn BufRead) -> Option<Value> {
    let mut header = String::new();
    while !header.ends_with("\r\n\r\n") {
        stream.read_line(&mut header).ok().filter(|&length| length > 0)?;
    }
    let mut content = vec![0; header.strip_prefix("Content-Length: ").unwrap().trim().parse().unwrap()];
    stream.read_exact(&mut content).ok()?;
    Some(serde_json::from_slice(&content).unwrap())
}
