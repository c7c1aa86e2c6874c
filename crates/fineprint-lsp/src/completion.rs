//! The core's choices as completion items.

use fineprint_core::CatalogError;
use fineprint_core::assist::{self, Choice, Sort};
use fineprint_doc::words::printable;
use serde_json::{Value, json};

use crate::view::ClientView;
use crate::workspace::Scope;

/// The protocol's `CompletionItemKind`, of those that every client knows, and its `CompletionItemTag`.
const MODULE: u8 = 9;
const PROPERTY: u8 = 10;
const VALUE: u8 = 12;
const DEPRECATED: u8 = 1;

pub(crate) fn at(offset: usize, view: &ClientView<'_>, scope: &mut Scope<'_>) -> Result<Value, CatalogError> {
    let (text, ClientView { positions, client, .. }) = (&view.document.text, view);
    let mut completion = assist::complete(text, offset, scope.store())?;
    if completion.is_of_value && completion.choices.is_empty() {
        completion.offer(scope.names_for(text, completion.span), text);
    }
    // A client matches what is typed, with its quote, against this.
    let is_quoted = text[completion.span.range()].starts_with(['"', '\'']);
    let item = |(rank, choice): (usize, &Choice)| {
        let mut item = json!({
            "label": printable(&choice.label),
            "kind": match choice.sort {
                Sort::RequiredField | Sort::Field => PROPERTY,
                Sort::Value => VALUE,
                Sort::Group => MODULE,
            },
            "sortText": format!("{rank:05}"),
            "textEdit": positions.edit(completion.span, &choice.text),
        });
        let optional = [
            ("filterText", is_quoted.then(|| json!(choice.text))),
            ("detail", choice.detail.as_deref().map(|detail| json!(printable(detail)))),
            // A bare string is plain text to every client.
            ("documentation", choice.description.as_deref().map(Value::from)),
            ("tags", (choice.deprecated && client.completion_tags).then(|| json!([DEPRECATED]))),
            ("deprecated", (choice.deprecated && client.completion_deprecation).then_some(true.into())),
        ];
        optional.into_iter().filter_map(|(key, value)| Some((key, value?))).for_each(|(key, value)| item[key] = value);
        item
    };
    let has_more = completion.choices.iter().any(|choice| choice.sort == Sort::Group);
    let items = completion.choices.iter().enumerate().map(item).collect();
    Ok(Value::from_iter([("isIncomplete", has_more.into()), ("items", Value::Array(items))]))
}
