//! An AdmissionReview as an API server sends it. Its objects stay text until a rule needs them.

use axum::http::StatusCode;
use fineprint_core::admission::Write;
use fineprint_doc::{Arena, parse_json};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::error::Category;
use serde_json::value::RawValue;

use crate::reply::Failure;

pub(crate) const API_VERSION: &str = "admission.k8s.io/v1";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Review<'a> {
    api_version: String,
    #[serde(borrow)]
    request: Request<'a>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Request<'a> {
    pub(crate) uid: String,
    pub(crate) kind: Kind,
    pub(crate) operation: Operation,
    sub_resource: Option<String>,
    #[serde(default)]
    pub(crate) name: String,
    pub(crate) namespace: Option<String>,
    #[serde(default)]
    pub(crate) user_info: User,
    pub(crate) dry_run: Option<bool>,
    #[serde(borrow)]
    object: Option<&'a RawValue>,
    #[serde(borrow)]
    old_object: Option<&'a RawValue>,
}

#[derive(Deserialize)]
pub(crate) struct Kind {
    #[serde(default)]
    pub(crate) group: String,
    pub(crate) version: String,
    pub(crate) kind: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub(crate) enum Operation {
    Create,
    Update,
    Delete,
    Connect,
}

#[derive(Default, Deserialize)]
pub(crate) struct User {
    #[serde(default)]
    pub(crate) username: String,
}

impl<'a> Request<'a> {
    pub(crate) fn read(body: &'a [u8]) -> Result<Self, Failure> {
        let Review { api_version, request } = serde_json::from_slice(body).map_err(|error| {
            // The parser's other messages may quote a value.
            let is_safe = error.classify() != Category::Data || error.to_string().starts_with("missing field");
            let (line, column) = (error.line(), error.column());
            malformed(&if is_safe { error.to_string() } else { format!("wrong value at line {line} column {column}") })
        })?;
        let is_object = |raw: Option<&RawValue>| raw.is_some_and(|raw| raw.get().starts_with('{'));
        match request.operation {
            _ if api_version != API_VERSION => Err(malformed(&format!("its `apiVersion` must be {API_VERSION}"))),
            _ if !request.is_write() => Ok(request),
            _ if !is_object(request.object) => Err(malformed("it has no `object`")),
            Operation::Update if !is_object(request.old_object) => Err(malformed("it has no `oldObject`")),
            _ => Ok(request),
        }
    }

    /// Whether it creates or updates an object itself, as against its status or another subresource.
    pub(crate) fn is_write(&self) -> bool {
        matches!(self.operation, Operation::Create | Operation::Update)
            && self.sub_resource.as_deref().is_none_or(str::is_empty)
    }

    /// The objects of a write. It fails on one that passes a limit.
    pub(crate) fn write(&self, arena: &'a Arena) -> Result<Write<'a>, serde_json::Error> {
        let object = parse_json(self.object.map_or("null", RawValue::get), arena)?;
        Ok(Write { object, old: self.old().map(|old| parse_json(old.get(), arena)).transpose()? })
    }

    /// Whether an update of objects that pass a limit leaves `spec` alone. A server writes equal values as equal text.
    pub(crate) fn looks_like_upkeep(&self) -> bool {
        #[derive(Deserialize)]
        struct Outline<'a> {
            metadata: Metadata,
            #[serde(borrow)]
            spec: Option<&'a RawValue>,
        }
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Metadata {
            deletion_timestamp: Option<IgnoredAny>,
        }
        let outline = |raw: Option<&'a RawValue>| serde_json::from_str::<Outline<'a>>(raw?.get()).ok();
        outline(self.object).zip(outline(self.old())).is_some_and(|(new, old)| {
            let is_unchanged = new.spec.zip(old.spec).is_some_and(|(new, old)| new.get() == old.get());
            is_unchanged || old.metadata.deletion_timestamp.is_some()
        })
    }

    fn old(&self) -> Option<&'a RawValue> {
        self.old_object.filter(|_| self.operation == Operation::Update)
    }
}

pub(crate) fn malformed(cause: &str) -> Failure {
    Failure::new(StatusCode::BAD_REQUEST, format!("the body is not an AdmissionReview: {cause}"))
}
