//! Definitions from the documents that hold them.

mod built_in;
mod crd;
mod machinery;
mod openapi;
mod package;
mod table;
pub mod text;
mod xrd;

use fineprint_doc::{Finding, Node};
pub use machinery::is_machinery;
pub use machinery::object_meta;

use crate::{Definition, KindName, split_api_version};

/// Whether to keep descriptions, which are most of a CRD and which checking does not need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Lean,
    Described,
}

/// The `kind` of each sort of manifest that defines other kinds.
pub const DEFINING_KINDS: [&str; 2] = ["CustomResourceDefinition", "CompositeResourceDefinition"];

enum Sort {
    Crd,
    Xrd,
    Table,
    OpenApi,
}

fn sort(document: &Node<'_>) -> Option<Sort> {
    if document.text("openapi").is_some() && document.at(&["components", "schemas"]).is_some() {
        return Some(Sort::OpenApi);
    }
    match (split_api_version(document.text("apiVersion")?), document.text("kind")?) {
        (("apiextensions.k8s.io", "v1"), "CustomResourceDefinition") => Some(Sort::Crd),
        (("apiextensions.crossplane.io", _), "CompositeResourceDefinition") => Some(Sort::Xrd),
        (("fineprint.dev", _), "FieldTable") => Some(Sort::Table),
        _ => None,
    }
}

/// What a document defines: nothing, unless it is a CRD, an XRD, a field table, an OpenAPI document or a list of those.
pub fn definitions(document: &Node<'_>, detail: Detail) -> Result<Vec<Definition>, Finding> {
    match sort(document) {
        Some(Sort::Crd) => Ok(vec![crd::read(document, detail)?]),
        Some(Sort::Xrd) => xrd::read(document, detail),
        Some(Sort::Table) => table::read(document),
        Some(Sort::OpenApi) => Ok(built_in::read(document, detail)),
        None => {
            let each = listed(document).iter().map(|item| definitions(item, detail));
            Ok(each.collect::<Result<Vec<_>, _>>()?.concat())
        }
    }
}

/// The names of what a document defines, for less than it costs to read them.
fn defined_names(document: &Node<'_>) -> Result<Vec<KindName>, Finding> {
    match sort(document) {
        Some(Sort::Crd) => Ok(vec![crd::name(document, "names")?]),
        _ => Ok(definitions(document, Detail::Lean)?.into_iter().map(|definition| definition.name).collect()),
    }
}

fn listed<'a>(document: &Node<'a>) -> &'a [Node<'a>] {
    if document.text("kind").is_some_and(|kind| kind.ends_with("List")) { document.list("items") } else { &[] }
}
