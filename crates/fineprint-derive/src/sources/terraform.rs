//! A Terraform provider's schema, as `providers schema -json` prints it and as the binary tells it.

use std::collections::BTreeMap;
use std::path::Path;

use fineprint_store::{Error, files};
use serde::Deserialize;
use serde_json::Value as Json;

/// The resource types of one provider.
pub(crate) struct Provider {
    pub types: BTreeMap<String, Block>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Block {
    pub attributes: BTreeMap<String, Attribute>,
    pub block_types: BTreeMap<String, NestedBlock>,
    pub deprecated: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Attribute {
    /// In the notation of Terraform's type system: `"string"`, `["list", "number"]`.
    pub r#type: Json,
    pub nested_type: Option<NestedType>,
    pub required: bool,
    pub optional: bool,
    pub computed: bool,
    pub deprecated: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct NestedType {
    pub attributes: BTreeMap<String, Attribute>,
    pub nesting_mode: Nesting,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct NestedBlock {
    pub block: Block,
    pub nesting_mode: Nesting,
    pub min_items: usize,
    /// Zero for no limit.
    pub max_items: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Nesting {
    #[default]
    #[serde(rename = "single")]
    One,
    /// One block that is empty, and not null, when it is left out.
    Group,
    List,
    Set,
    Map,
}

#[derive(Deserialize)]
struct Printed {
    provider_schemas: BTreeMap<String, PrintedProvider>,
}

#[derive(Deserialize)]
struct PrintedProvider {
    #[serde(default)]
    resource_schemas: BTreeMap<String, PrintedResource>,
}

#[derive(Deserialize)]
struct PrintedResource {
    block: Block,
}

impl Provider {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let help = "give what `terraform providers schema -json` prints where one provider is installed";
        let printed: Printed =
            serde_json::from_slice(&files::read(path)?).map_err(|cause| Error::io(path, cause).help(help))?;
        let count = printed.provider_schemas.len();
        let only = printed.provider_schemas.into_values().next().filter(|_| count == 1);
        let provider = only.ok_or_else(|| Error::io(path, format!("it has {count} providers")).help(help))?;
        Ok(Self {
            types: provider.resource_schemas.into_iter().map(|(name, resource)| (name, resource.block)).collect(),
        })
    }
}

impl Block {
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.attributes.keys().chain(self.block_types.keys()).map(String::as_str)
    }
}
