//! The values that a template leaves unknown, and gives a type that their field does not take.

use std::collections::HashMap;

use fineprint_doc::{Finding, Node, RuleId, Span, Trail};
use fineprint_schema::{Schema, Type, object_meta};

use super::kinds::source_of;
use super::patch_paths::overlap;
use crate::catalog::{Catalog, CatalogError};
use crate::resource::Resource;

pub(crate) fn judge_holes(
    resource: &Resource<'_>,
    typed: &[(Span, Type)],
    catalog: &dyn Catalog,
) -> Result<Vec<Finding>, CatalogError> {
    let (definition, typed) = (catalog.definition(&resource.kind_name)?, typed.iter().copied().collect());
    let by_schema = definition.iter().flat_map(|it| it.alternatives(resource.version())).map(|schema| {
        let mut findings = Vec::new();
        for entry in resource.node.entries().iter().filter(|entry| entry.key != "status") {
            let own = if entry.key == "metadata" { Some(object_meta()) } else { schema.root.child(entry.key) };
            own.into_iter()
                .for_each(|own| walk(&entry.value, &resource.trail.entry(entry), own, &typed, &mut findings));
        }
        findings.iter_mut().for_each(|finding| finding.source = source_of(schema));
        findings
    });
    Ok(by_schema.min_by_key(Vec::len).unwrap_or_default())
}

fn walk(node: &Node<'_>, trail: &Trail<'_>, schema: &Schema, typed: &HashMap<Span, Type>, findings: &mut Vec<Finding>) {
    if let Some(&own) = typed.get(&node.span).filter(|own| node.is_unknown() && !overlap(schema.kind, **own)) {
        let message = format!("{} takes {}, and the template writes {}", trail.shown(), schema.kind.noun(), own.noun());
        let help = match (own, schema.kind) {
            (Type::String, Type::Object | Type::Array) => "print it with `toJson` or `toYaml`",
            (Type::String, _) => "print it without quotes",
            (_, Type::String | Type::IntOrString) => "put it in quotes, as with `| quote`",
            _ => "check which value is printed here",
        };
        findings.push(Finding::on(RuleId::WrongType, trail, node, message).help(help));
    }
    for entry in node.entries() {
        schema
            .child(entry.key)
            .into_iter()
            .for_each(|own| walk(&entry.value, &trail.entry(entry), own, typed, findings));
    }
    for (index, item) in node.items().iter().enumerate() {
        schema.items.iter().for_each(|own| walk(item, &trail.item(index, item), own, typed, findings));
    }
}
