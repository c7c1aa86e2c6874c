//! JSON-RPC messages on a stream. No header decides what is allocated, and reading goes on after a bad message.

use std::io::{self, BufRead, Read, Write};

use fineprint_doc::RuleId;
use serde::Deserialize;
use serde_json::{Map, Value, json};

/// Room for the largest document, with the escapes of JSON.
const MAX_MESSAGE_BYTES: u64 = 2 * fineprint_doc::MAX_DOCUMENT_BYTES as u64;
const MAX_HEADER_BYTES: u64 = 4096;

pub(crate) enum Message {
    Request {
        id: Value,
        method: String,
        params: Value,
    },
    Notification {
        method: String,
        params: Value,
    },
    /// The server asks nothing, so it has no use for one.
    Response,
    /// It brought text for a document, but could not be taken. `rule` and `cause` say why.
    LostText {
        document: Versioned,
        rule: RuleId,
        cause: String,
    },
    /// `id` is null where it is not known.
    Refused {
        id: Value,
        refusal: Refusal,
    },
}

/// The protocol's `VersionedTextDocumentIdentifier`.
#[derive(Deserialize)]
pub(crate) struct Versioned {
    pub(crate) uri: String,
    pub(crate) version: i64,
}

pub(crate) type Refusal = (ErrorCode, String);

#[derive(Clone, Copy)]
pub(crate) enum ErrorCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    InternalError = -32603,
    ServerNotInitialized = -32002,
}

/// What can be told of a message without keeping or decoding its text.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Envelope {
    id: Value,
    params: Subject,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Subject {
    text_document: Option<Versioned>,
}

struct Header {
    length: u64,
    is_utf8: bool,
}

/// The next message, or `None` at the end of the stream.
pub(crate) fn read(input: &mut dyn BufRead) -> io::Result<Option<Message>> {
    let Some(Header { length, is_utf8 }) = header(input)? else { return Ok(None) };
    let mut content = input.take(length);
    if length > MAX_MESSAGE_BYTES {
        let envelope = serde_json::from_reader(io::BufReader::new(&mut content));
        io::copy(&mut content, &mut io::sink())?;
        let cause = format!("the message exceeds the limit of {} MiB", MAX_MESSAGE_BYTES >> 20);
        return Ok(Some(unreadable(envelope.ok(), RuleId::Limit, (ErrorCode::InvalidRequest, cause))));
    }
    let mut bytes = Vec::new();
    content.read_to_end(&mut bytes)?;
    let cause = match serde_json::from_slice(&bytes) {
        _ if !is_utf8 => "the message's charset is not UTF-8".to_owned(),
        Ok(Value::Object(members)) => return Ok(Some(message(members))),
        Ok(_) => return Ok(Some(message(Map::new()))),
        // An error of syntax quotes nothing of the text.
        Err(error) => format!("the message is no JSON in UTF-8: {error}"),
    };
    Ok(Some(unreadable(serde_json::from_slice(&bytes).ok(), RuleId::Encoding, (ErrorCode::ParseError, cause))))
}

fn message(mut members: Map<String, Value>) -> Message {
    let params = members.remove("params").unwrap_or_default();
    match (members.remove("id"), members.remove("method")) {
        (Some(id), Some(Value::String(method))) => Message::Request { id, method, params },
        (None, Some(Value::String(method))) => Message::Notification { method, params },
        (_, None) if members.contains_key("result") || members.contains_key("error") => Message::Response,
        (id, _) => {
            let refusal = (ErrorCode::InvalidRequest, "it is no request or notification".to_owned());
            Message::Refused { id: id.unwrap_or_default(), refusal }
        }
    }
}

fn unreadable(envelope: Option<Envelope>, rule: RuleId, refusal: Refusal) -> Message {
    let Envelope { id, params } = envelope.unwrap_or_default();
    match params.text_document.filter(|_| id.is_null()) {
        Some(document) => Message::LostText { document, rule, cause: refusal.1 },
        None => Message::Refused { id, refusal },
    }
}

/// Skips all up to the end of a header that has a length, so that the stream finds its step again after a bad one.
fn header(input: &mut dyn BufRead) -> io::Result<Option<Header>> {
    let (mut length, mut is_utf8) = (None, true);
    loop {
        let mut line = Vec::new();
        if input.take(MAX_HEADER_BYTES).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        if let Some((_, number)) = line.rsplit_once("content-length:") {
            length = number.trim().parse().ok();
        } else if let Some((_, charset)) = line.strip_prefix("content-type:").and_then(|it| it.split_once("charset=")) {
            is_utf8 = ["utf-8", "utf8"].iter().any(|name| charset.trim_start_matches('"').starts_with(name));
        } else if let Some(length) = length.filter(|_| line.trim().is_empty()) {
            return Ok(Some(Header { length, is_utf8 }));
        }
    }
}

pub(crate) fn respond(output: &mut dyn Write, id: Value, result: Result<Value, Refusal>) -> io::Result<()> {
    match result {
        Ok(result) => write(output, [("id", id), ("result", result)]),
        Err((code, cause)) => write(output, [("id", id), ("error", json!({"code": code as i32, "message": cause}))]),
    }
}

pub(crate) fn notify(output: &mut dyn Write, method: &str, params: Value) -> io::Result<()> {
    write(output, [("method", method.into()), ("params", params)])
}

fn write(output: &mut dyn Write, members: [(&str, Value); 2]) -> io::Result<()> {
    let content = serde_json::to_vec(&Value::from_iter([("jsonrpc", "2.0".into())].into_iter().chain(members)))?;
    output.write_all(&[format!("Content-Length: {}\r\n\r\n", content.len()).as_bytes(), &content].concat())?;
    output.flush()
}
