//! Field tables, which stand in for a CRD or a Pulumi schema. `docs/contributing.md` has the format.

use std::collections::BTreeMap;
use std::sync::Arc;

use fineprint_doc::{Finding, Literal, Node, RuleId, deserialize};
use serde::Deserialize;

use super::machinery;
use super::openapi::bad;
use crate::{Definition, KindName, Notes, Schema, SchemaVersion, Standing, Type, Validator};

pub(super) fn read(document: &Node<'_>) -> Result<Vec<Definition>, Finding> {
    let Table { spec } = deserialize(document, RuleId::BadSchema)?;
    let mut definitions: Vec<Definition> = Vec::new();
    for target in &spec.targets {
        let (name, version, mut schema_version) = match target {
            Target::Pulumi { pulumi } => {
                let name = KindName::of_token(pulumi).ok_or_else(|| bad(document, "a Pulumi token is malformed"))?;
                (name, String::new(), SchemaVersion::new(Expansion::Pulumi.object(&spec.fields), Validator::Pulumi))
            }
            Target::Managed(managed) => (
                KindName::new(&managed.group, &managed.kind),
                managed.version.clone(),
                managed.schema_version(&spec.fields),
            ),
        };
        schema_version.standing = Standing::Unpinned;
        schema_version.root.notes = described(&spec.about);
        match definitions.iter_mut().find(|definition| definition.name == name) {
            Some(definition) => definition.versions.push((version, Arc::new(schema_version))),
            None => definitions.push(Definition { name, versions: vec![(version, Arc::new(schema_version))] }),
        }
    }
    Ok(definitions)
}

#[derive(Deserialize)]
struct Table {
    spec: Spec,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Spec {
    targets: Vec<Target>,
    about: String,
    fields: Fields,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "`{group, version, kind, scope, blocks}` or `{pulumi}`")]
enum Target {
    Managed(Managed),
    Pulumi { pulumi: String },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Managed {
    group: String,
    version: String,
    kind: String,
    scope: Scope,
    blocks: FieldType,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
enum Scope {
    Cluster,
    Namespaced,
}

type Fields = BTreeMap<String, Field>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Field {
    r#type: FieldType,
    about: String,
    of: Option<FieldType>,
    #[serde(default)]
    fields: Fields,
    #[serde(default)]
    required: bool,
    default: Option<serde_json::Value>,
    reference: Option<Reference>,
    #[serde(default)]
    secret: bool,
    init: Option<bool>,
    #[serde(default)]
    output: bool,
    only: Option<Vec<String>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum FieldType {
    String,
    Number,
    Integer,
    Boolean,
    Object,
    Block,
    List,
    Map,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`true`, or the stem of the twins' names")]
enum Reference {
    Own(bool),
    Stem(String),
}

/// Where the fields are being put, which decides how they are written.
#[derive(Clone, Copy)]
enum Expansion<'a> {
    ForProvider(&'a Managed),
    InitProvider(&'a Managed),
    Pulumi,
}

impl Managed {
    fn schema_version(&self, fields: &Fields) -> SchemaVersion {
        let mut spec = Schema { required: vec!["forProvider".into()], ..Schema::of(Type::Object) };
        machinery::extend(&mut spec, &format!("managed{:?}", self.scope));
        spec.set_property("forProvider", Expansion::ForProvider(self).object(fields));
        spec.set_property("initProvider", Expansion::InitProvider(self).object(fields));
        let mut root = Schema { required: vec!["spec".into()], ..Schema::of(Type::Object) };
        root.set_property("spec", spec);
        root.set_property("status", machinery::crossplane("managedStatus"));
        SchemaVersion {
            namespaced: self.scope == Scope::Namespaced,
            has_status: true,
            ..SchemaVersion::new(root, Validator::CustomResource)
        }
    }

    fn has(&self, field: &Field) -> bool {
        field.only.as_ref().is_none_or(|only| only.contains(&format!("{}/{}", self.group, self.version)))
    }

    fn twin(&self, part: &str, about: &str) -> Schema {
        Schema { notes: described(about), ..(*machinery::crossplane(&format!("{part}{:?}", self.scope))).clone() }
    }

    fn add_references(&self, object: &mut Schema, name: &str, field: &Field) {
        let stem = match &field.reference {
            Some(Reference::Own(true)) => name,
            Some(Reference::Stem(stem)) => stem,
            _ => return,
        };
        let reference = self.twin("reference", &format!("Names the object that `{name}` is taken from."));
        match field.r#type {
            FieldType::List => object.set_property(&format!("{stem}Refs"), list(reference)),
            _ => object.set_property(&format!("{stem}Ref"), reference),
        }
        let selector = self.twin("selector", &format!("Selects by its labels the object that `{name}` is taken from."));
        object.set_property(&format!("{stem}Selector"), selector);
    }
}

impl Expansion<'_> {
    fn object(self, fields: &Fields) -> Schema {
        let mut object = Schema::of(Type::Object);
        for (name, field) in fields {
            let mut key = name.clone();
            let mut schema = self.field(field);
            if let Expansion::ForProvider(managed) | Expansion::InitProvider(managed) = self {
                if !managed.has(field) || (self.is_init() && field.init == Some(false)) {
                    continue;
                }
                managed.add_references(&mut object, name, field);
                if field.secret {
                    key.push_str("SecretRef");
                    schema = managed.twin("secret", &field.about);
                }
            }
            if field.required && !self.is_init() {
                object.required.push(key.as_str().into());
            }
            object.set_property(&key, schema);
        }
        object
    }

    fn field(self, field: &Field) -> Schema {
        let notes = Notes {
            description: Some(field.about.as_str().into()),
            provider_default: field.default.as_ref().map(Literal::from),
            secret: field.secret,
            output: field.output,
            ..Notes::default()
        };
        Schema { notes: Some(Box::new(notes)), ..self.typed(field.r#type, field) }
    }

    fn typed(self, kind: FieldType, field: &Field) -> Schema {
        let element = || match field.of {
            Some(FieldType::List | FieldType::Map) => Schema::anything(),
            of => self.typed(of.unwrap_or(FieldType::Object), field),
        };
        match kind {
            FieldType::String => Schema::of(Type::String),
            FieldType::Number => Schema::of(Type::Number),
            FieldType::Integer => Schema::of(Type::Integer),
            FieldType::Boolean => Schema::of(Type::Boolean),
            FieldType::Block if self.writes_blocks_as_lists() => list(self.object(&field.fields)),
            FieldType::Object | FieldType::Block => self.object(&field.fields),
            FieldType::List => list(element()),
            FieldType::Map => Schema { values: Some(Arc::new(element())), ..Schema::of(Type::Object) },
        }
    }

    fn is_init(self) -> bool {
        matches!(self, Expansion::InitProvider(_))
    }

    fn writes_blocks_as_lists(self) -> bool {
        matches!(self, Expansion::ForProvider(target) | Expansion::InitProvider(target) if target.blocks == FieldType::List)
    }
}

fn list(item: Schema) -> Schema {
    Schema { items: Some(Arc::new(item)), ..Schema::of(Type::Array) }
}

fn described(about: &str) -> Option<Box<Notes>> {
    Some(Box::new(Notes { description: Some(about.into()), ..Notes::default() }))
}
