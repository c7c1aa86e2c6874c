//! Where a reference leads.

use fineprint_doc::{SourceFile, Span};
use serde_json::{Value, json};

use crate::positions::Positions;
use crate::view::ClientView;
use crate::workspace::Scope;

pub(crate) fn at(offset: usize, view: &ClientView<'_>, scope: &mut Scope<'_>) -> Value {
    let own = view.document.name().to_string_lossy();
    let location = |(file, span): (std::sync::Arc<SourceFile>, Span)| match file.name == own {
        true => json!({"uri": view.document.uri, "range": view.positions.range(span)}),
        false => location_in(&file, span, view),
    };
    scope.definitions(offset as u32).into_iter().map(location).collect()
}

/// For a file other than the document.
pub(crate) fn location_in(file: &SourceFile, span: Span, view: &ClientView<'_>) -> Value {
    let uri = url::Url::from_file_path(&file.name).map_or_else(|()| file.name.clone(), String::from);
    json!({"uri": uri, "range": Positions::new(&file.text, view.client.encoding).range(span)})
}
