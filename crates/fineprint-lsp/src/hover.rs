//! A field's fine print.

use fineprint_core::explain::{self, Constraint, Explanation};
use fineprint_core::{Catalog, CatalogError, Grader, assist};
use serde_json::{Value, json};

use crate::markup::Markup;
use crate::view::ClientView;

pub(crate) fn at(
    offset: usize,
    view: &ClientView<'_>,
    catalog: &dyn Catalog,
    grader: &Grader<'_>,
) -> Result<Value, CatalogError> {
    let hover = |field: assist::Field| {
        let ((name, explanation), markup) = (field.explanation(grader)?, view.client.markup);
        let value = paragraphs(name, &explanation, markup).join("\n\n");
        Some(json!({"contents": {"kind": markup, "value": value}, "range": view.positions.range(field.span)}))
    };
    Ok(assist::field_at(&view.document.text, offset, catalog)?.and_then(hover).unwrap_or_default())
}

fn paragraphs(name: &str, Explanation { schema, constraints }: &Explanation<'_>, markup: Markup) -> Vec<String> {
    let kind = schema.map(|schema| format!(": {}", explain::type_name(schema))).unwrap_or_default();
    let description = schema.and_then(explain::description_of).unwrap_or_default();
    let deprecation = schema.and_then(|schema| schema.notes.as_ref()?.deprecation.as_ref());
    let mut all = vec![markup.bold(name) + &kind];
    all.extend(description.split("\n\n").map(|paragraph| markup.line(paragraph)));
    all.extend(deprecation.map(|advice| markup.line(&format!("Deprecated: {advice}"))));
    all.extend(schema.and_then(explain::default_of).map(|it| markup.line(&format!("Default: {}", it.shown()))));
    for alike in constraints.chunk_by(|a, b| a.source == b.source) {
        let item = |constraint: &Constraint| format!("- {}", markup.line(&constraint.to_string()));
        all.push(alike.iter().map(item).collect::<Vec<_>>().join("\n"));
        all.push(markup.line(&format!("Source: {}", alike[0].source)));
    }
    all.retain(|paragraph| !paragraph.is_empty());
    all
}
