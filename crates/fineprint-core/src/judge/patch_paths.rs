//! Whether the path that a patch reads or writes exists in its kind's schema, and takes what is written.

use fineprint_doc::{Doubt, Edit, Finding, Literal, RuleId, suggest, words};
use fineprint_schema::{KindName, Schema, SchemaVersion, Type, object_meta, split_api_version};

use super::kinds::source_of;
use crate::catalog::{Catalog, CatalogError};
use crate::expand::{Access, PatchStep, PathUse, Written};

impl PathUse<'_> {
    /// `all` are the paths of its document.
    pub(crate) fn judge(&self, all: &[PathUse<'_>], catalog: &dyn Catalog) -> Result<Option<Finding>, CatalogError> {
        let ends = self.ends(catalog)?;
        let Some(own) = common_type(&ends) else { return Ok(ends.into_iter().find_map(Result::err)) };
        let (written, source) = match self.written {
            Some(Written::Type(kind)) => (Some(kind), None),
            Some(Written::Read(place)) => (common_type(&all[place].ends(catalog)?), Some(&all[place])),
            None => (None, None),
        };
        let is_any = |it: &PathUse<'_>| it.steps.iter().any(|step| matches!(step, PatchStep::Every));
        let Some(written) = written.filter(|it| !overlap(own, *it) && !source.is_some_and(is_any)) else {
            return Ok(None);
        };
        let message = format!("the patch writes {} to a field that takes {}", written.noun(), own.noun());
        let mut finding = Finding::on(RuleId::WrongType, self.trail, self.node, message);
        if let Some(source) = source.filter(|source| source.node.span != self.node.span) {
            finding = finding.related(source.trail, format!("this is {}", written.noun()));
        }
        let finding = finding.help("add a `convert` transform, or make the two types agree");
        Ok(Some(if self.access == Access::WriteBase { finding } else { finding.doubt(Doubt::SkippedPatch) }))
    }

    /// By each alternative schema, the type at the end of the path, or why it has none.
    fn ends(&self, catalog: &dyn Catalog) -> Result<Vec<Result<Type, Finding>>, CatalogError> {
        let (group, version) = split_api_version(self.api_version);
        let definition = catalog.definition(&KindName::new(group, self.kind))?;
        Ok(definition.iter().flat_map(|it| it.alternatives(version)).map(|it| self.end(it)).collect())
    }

    fn end(&self, schema_version: &SchemaVersion) -> Result<Type, Finding> {
        let (mut schema, mut holder) = (&schema_version.root, words::code(self.kind));
        let is_object_root = |schema: &Schema| std::ptr::eq(schema, &schema_version.root) || schema.embedded;
        for step in &self.steps {
            schema = match (*step, schema.kind) {
                (PatchStep::Key("apiVersion" | "kind"), _) if is_object_root(schema) => return Ok(Type::Any),
                (PatchStep::Key("metadata"), _) if is_object_root(schema) => object_meta(),
                (PatchStep::Key(key), Type::Object) if let Some(child) = schema.child(key) => child,
                (PatchStep::Index(_) | PatchStep::Every, Type::Array) if let Some(items) = &schema.items => items,
                (PatchStep::Every, Type::Object) if let Some(values) = &schema.values => values,
                (PatchStep::Index(_) | PatchStep::Every, Type::Array)
                | (PatchStep::Every, Type::Object)
                | (_, Type::Any) => return Ok(Type::Any),
                (PatchStep::Key(_), Type::Object) if schema.preserve_unknown => return Ok(Type::Any),
                (PatchStep::Key(key), Type::Object) => return Err(self.no_field(key, &holder, schema, schema_version)),
                (PatchStep::Key(_), Type::Array) => {
                    return Err(self.doubted(format!("{holder} is a list, so it needs an index such as `[0]`")));
                }
                (_, kind) => {
                    return Err(
                        self.doubted(format!("{holder} is {}, so the path cannot go on as it does", kind.noun()))
                    );
                }
            };
            if let PatchStep::Key(key) = step {
                holder = words::code(key);
            }
        }
        Ok(schema.kind)
    }

    fn no_field(&self, key: &str, holder: &str, schema: &Schema, schema_version: &SchemaVersion) -> Finding {
        let mut finding = self.finding(format!("{holder} has no field {}", words::code(key)));
        finding.source = source_of(schema_version);
        let Some(meant) = suggest(key, schema.properties.names()) else { return finding.doubt(Doubt::SkippedPatch) };
        let mut finding = finding.label(words::did_you_mean(meant.name));
        if let Some((before, after)) = self.node.as_str().and_then(|path| path.rsplit_once(key)) {
            finding = finding.guessed_fix(Edit::Replace(Literal::Str(format!("{before}{}{after}", meant.name))));
        }
        let is_slip = meant.sure && self.access == Access::WriteBase;
        if is_slip { finding } else { finding.doubt(Doubt::SkippedPatch) }
    }

    fn doubted(&self, cause: String) -> Finding {
        self.finding(cause).doubt(Doubt::SkippedPatch)
    }

    fn finding(&self, cause: String) -> Finding {
        let (action, help) = match self.access {
            Access::Read => ("patch reads", "the patch never finds a value, so it does nothing"),
            Access::Readiness => ("readiness check reads", "the resource never counts as ready"),
            Access::WriteBase | Access::WriteComposite => {
                ("patch writes", "the API server drops or refuses what the patch writes")
            }
        };
        let message = format!("the {action} a path that {} lacks: {cause}", words::code(self.kind));
        Finding::on(RuleId::UnknownPatchPath, self.trail, self.node, message).help(help)
    }
}

/// `None` if no alternative has the path.
fn common_type(ends: &[Result<Type, Finding>]) -> Option<Type> {
    ends.iter().filter_map(|end| end.as_ref().ok().copied()).reduce(Type::or)
}

/// Whether some value has both types.
pub(super) fn overlap(a: Type, b: Type) -> bool {
    let is_numeric = |kind| matches!(kind, Type::Integer | Type::Number | Type::IntOrString);
    a == b
        || [a, b].contains(&Type::Any)
        || (is_numeric(a) && is_numeric(b))
        || ([a, b].contains(&Type::IntOrString) && [a, b].contains(&Type::String))
}
