//! What only source code tells: which fields cannot change, and which field the external name fills. It is read as text.

mod outline;
mod tokens;

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use fineprint_store::{Error, files};

use self::outline::Outline;
use crate::resource::{ROOT, Resource};
use crate::{compiled, names};

/// How far helpers that call helpers are followed.
const MAX_CALL_DEPTH: usize = 3;

/// A checkout of a Terraform provider or of the Crossplane provider that wraps it.
#[derive(Default)]
pub(crate) struct Checkout {
    /// By the name of their package's folder, and their own.
    helpers: HashMap<(String, String), Vec<usize>>,
    /// Each with the name of its package's folder.
    outlines: Vec<(String, Outline)>,
    /// What is registered as a resource type, and by the type without its prefix, the functions in files that name it.
    candidates: HashMap<String, Vec<usize>>,
    identifiers: HashMap<String, String>,
    /// The fields whose changes the Crossplane provider may take out of a plan, by their resource type.
    overlooked: HashMap<String, Vec<String>>,
}

/// What a change to a field does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    InPlace,
    ReplacesUnlessEquivalent,
    Replaces,
}

impl Checkout {
    pub(crate) fn read(root: &Path) -> Result<Self, Error> {
        let mut checkout = Self::default();
        root.read_dir().map_err(|cause| Error::io(root, cause))?;
        for entry in
            ignore::WalkBuilder::new(root).standard_filters(false).hidden(true).sort_by_file_path(Path::cmp).build()
        {
            let path = entry.map_err(|cause| Error::io(root, cause))?.into_path();
            let stem = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".go"));
            if let Some(stem) =
                stem.filter(|stem| !compiled!("_test$|data_?source|migrat|nottested").is_match(stem) && path.is_file())
            {
                let package = path.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
                checkout.add(&package, stem, &String::from_utf8_lossy(&files::read(&path)?));
            }
        }
        if checkout.candidates.is_empty() && checkout.identifiers.is_empty() {
            return Err(Error::io(root, "it holds no Go source of a Terraform provider or of an upjet provider"));
        }
        Ok(checkout)
    }

    fn add(&mut self, package: &str, stem: &str, source: &str) {
        let identifiers = compiled!(
            r#"(?m)^\s*"([a-z0-9_]+)":\s*(?:config\.)?(?:NameAsIdentifier,|(?:Parameter|TemplatedString)AsIdentifier[A-Za-z]*\("([a-z0-9_]+)")"#
        );
        if source.contains("AsIdentifier") {
            let named = identifiers
                .captures_iter(source)
                .map(|it| (it[1].to_owned(), it.get(2).map_or("name", |it| it.as_str()).to_owned()));
            self.identifiers.extend(named);
        }
        for configurator in source.split("AddResourceConfigurator(\"").skip(1) {
            let Some((name, body)) = configurator.split_once('"') else { continue };
            let deleted = compiled!(r#"delete\(diff\.Attributes, "(\w+)"\)"#).captures_iter(body);
            self.overlooked.entry(name.to_owned()).or_default().extend(deleted.map(|it| names::squash(&it[1])));
        }
        let declared = compiled!(r#"(?:Resource\(|ResourceType\(\) string \{\s*return )"[a-z]+_([a-z0-9_]+)""#)
            .captures_iter(source);
        let by_file = stem.strip_prefix("resource_").or_else(|| stem.strip_suffix("_resource"));
        let types: Vec<_> = declared.map(|found| found[1].to_owned()).chain(by_file.map(str::to_owned)).collect();
        let mut keep = |outline| {
            self.outlines.push((package.to_owned(), outline));
            self.outlines.len() - 1
        };
        for (name, outline) in outline::registrations(source) {
            self.candidates.entry(name).or_default().push(keep(outline));
        }
        for (name, outline) in outline::variables(source) {
            self.helpers.entry((package.to_owned(), name)).or_default().push(keep(outline));
        }
        for (name, outline) in outline::functions(source) {
            let index = keep(outline);
            self.helpers.entry((package.to_owned(), name)).or_default().push(index);
            types.iter().for_each(|name| self.candidates.entry(name.clone()).or_default().push(index));
        }
    }

    pub(crate) fn is_of_terraform(&self) -> bool {
        self.identifiers.is_empty()
    }

    pub(crate) fn overlooked(&self, resource: &str) -> &[String] {
        self.overlooked.get(resource).map_or(&[], Vec::as_slice)
    }

    /// The argument that upjet fills from the external name.
    pub(crate) fn identifier(&self, resource: &str) -> Option<&str> {
        self.identifiers.get(resource).map(String::as_str)
    }

    /// What a change does, for each field whose declaration is found. `None` if the resource's own is not.
    pub(crate) fn changes(&self, resource: &Resource) -> Option<BTreeMap<String, Change>> {
        let stem = resource.name.split_once('_')?.1;
        let candidates = [stem, &resource.name].into_iter().filter_map(|name| self.candidates.get(name)).flatten();
        let inputs: Vec<_> =
            resource.fields[ROOT].children.iter().map(|&id| &resource.fields[id]).filter(|it| it.exposed).collect();
        let scored = candidates.map(|&index| {
            let (package, outline) = &self.outlines[index];
            let parts = self.with_helpers(package, outline, MAX_CALL_DEPTH);
            let declares = |path: &str| parts.iter().any(|(_, part)| part.fields.contains_key(path));
            (inputs.iter().filter(|field| declares(&field.path)).count(), parts)
        });
        let (_, parts) =
            scored.filter(|(count, _)| count * 2 >= inputs.len().max(1)).min_by_key(|(count, _)| usize::MAX - count)?;
        let mut changes = BTreeMap::new();
        self.walk(&parts, "", resource, &mut changes);
        Some(changes)
    }

    fn walk(
        &self,
        block: &[(&str, &Outline)],
        path: &str,
        resource: &Resource,
        changes: &mut BTreeMap<String, Change>,
    ) {
        for (package, part) in block {
            for (name, declarations) in &part.fields {
                let path = names::join(path, name);
                if resource.find(&path).is_none() {
                    continue;
                }
                for declaration in declarations {
                    let parts = self.with_helpers(package, declaration, MAX_CALL_DEPTH);
                    let any = |flag: fn(&Outline) -> bool| parts.iter().any(|(_, part)| flag(part));
                    let change = match (any(|it| it.replaces) && !any(|it| it.conditional), any(|it| it.normalised)) {
                        (false, _) => Change::InPlace,
                        (true, true) => Change::ReplacesUnlessEquivalent,
                        (true, false) => Change::Replaces,
                    };
                    changes.entry(path.clone()).and_modify(|known| *known = change.min(*known)).or_insert(change);
                    self.walk(&parts, &path, resource, changes);
                }
            }
        }
    }

    fn with_helpers<'a>(&'a self, package: &'a str, outline: &'a Outline, depth: usize) -> Vec<(&'a str, &'a Outline)> {
        let mut parts = vec![(package, outline)];
        for (named, function) in outline.uses.iter().filter(|_| depth > 0) {
            let key = (named.clone().unwrap_or_else(|| package.to_owned()), function.clone());
            if let Some(&[index]) = self.helpers.get(&key).map(Vec::as_slice) {
                let (package, helper) = &self.outlines[index];
                parts.extend(self.with_helpers(package, helper, depth - 1));
            }
        }
        parts
    }
}
