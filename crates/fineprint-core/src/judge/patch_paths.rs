//! Whether the path that a patch reads or writes exists in its kind's schema.

use fineprint_doc::{Doubt, Edit, Finding, Literal, RuleId, suggest, words};
use fineprint_schema::{KindName, Schema, SchemaVersion, Type, object_meta, split_api_version};

use crate::catalog::{Catalog, CatalogError};
use crate::expand::{Access, PatchStep, PathUse};

impl PathUse<'_> {
    pub(crate) fn judge(&self, catalog: &dyn Catalog) -> Result<Option<Finding>, CatalogError> {
        let (group, version) = split_api_version(self.api_version);
        let definition = catalog.definition(&KindName::new(group, self.kind))?;
        let schema_versions = definition.iter().flat_map(|definition| definition.alternatives(version));
        let faults: Option<Vec<_>> = schema_versions.map(|schema_version| self.fault(schema_version)).collect();
        Ok(faults.and_then(|faults| faults.into_iter().next()))
    }

    fn fault(&self, schema_version: &SchemaVersion) -> Option<Finding> {
        let (mut schema, mut holder) = (&schema_version.root, words::code(self.kind));
        let is_object_root = |schema: &Schema| std::ptr::eq(schema, &schema_version.root) || schema.embedded;
        for step in &self.steps {
            schema = match (*step, schema.kind) {
                (PatchStep::Key("apiVersion" | "kind"), _) if is_object_root(schema) => return None,
                (PatchStep::Key("metadata"), _) if is_object_root(schema) => object_meta(),
                (PatchStep::Key(key), Type::Object) if let Some(child) = schema.child(key) => child,
                (PatchStep::Index(_) | PatchStep::Every, Type::Array) => schema.items.as_deref()?,
                (PatchStep::Every, Type::Object) => schema.values.as_deref()?,
                (_, Type::Any) => return None,
                (PatchStep::Key(_), Type::Object) if schema.preserve_unknown => return None,
                (PatchStep::Key(key), Type::Object) => {
                    return Some(self.no_field(key, &holder, schema, schema_version));
                }
                (PatchStep::Key(_), Type::Array) => {
                    return Some(self.doubted(format!("{holder} is a list, so it needs an index such as `[0]`")));
                }
                (_, kind) => {
                    return Some(
                        self.doubted(format!("{holder} is {}, so the path cannot go on as it does", kind.noun())),
                    );
                }
            };
            if let PatchStep::Key(key) = step {
                holder = words::code(key);
            }
        }
        None
    }

    fn no_field(&self, key: &str, holder: &str, schema: &Schema, schema_version: &SchemaVersion) -> Finding {
        let finding = self.finding(format!("{holder} has no field {}", words::code(key)));
        let Some(meant) = suggest(key, schema.properties.names()) else { return finding.doubt(Doubt::NotApplied) };
        let mut finding = finding.label(format!("did you mean {}?", words::code(meant.name)));
        if let Some((before, after)) = self.node.as_str().and_then(|path| path.rsplit_once(key)) {
            finding = finding.guessed_fix(Edit::Replace(Literal::Str(format!("{before}{}{after}", meant.name))));
        }
        let is_slip = meant.sure && self.access == Access::WriteBase && !schema_version.from_table;
        if is_slip { finding } else { finding.doubt(Doubt::NotApplied) }
    }

    /// A patch is skipped until its source is set, which it may never be.
    fn doubted(&self, cause: String) -> Finding {
        self.finding(cause).doubt(Doubt::NotApplied)
    }

    fn finding(&self, cause: String) -> Finding {
        let (verb, help) = match self.access {
            Access::Read => ("reads", "the patch never finds a value, so it does nothing"),
            Access::WriteBase | Access::WriteComposite => {
                ("writes", "the API server drops or refuses what the patch writes")
            }
        };
        let message = format!("the patch {verb} a path that {} lacks: {cause}", words::code(self.kind));
        Finding::on(RuleId::UnknownPatchPath, self.trail, self.node, message).help(help)
    }
}
