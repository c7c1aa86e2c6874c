//! What only source code tells: which fields cannot change, which field the external name fills, and how upjet calls
//! the provider. Without a binary it also gives the schema and the checks. It is read as text.

mod checks;
mod expression;
mod outline;
mod schema;
mod tokens;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use fineprint_core::pack::spec::{Client, Comparison};
use fineprint_schema::cluster_scoped_group;
use fineprint_store::{Error, files};

use self::checks::Checks;
use self::expression::Constants;
use self::outline::Outline;
use crate::fact::Replacement;
use crate::sources::resource::{ROOT, Resource};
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
    /// The resource types in the provider's own list.
    registered: Vec<(String, usize)>,
    constants: Constants,
    /// The resource type of each kind, by its cluster-scoped group and its name.
    types: HashMap<(String, String), String>,
    identifiers: HashMap<String, String>,
    clients: HashMap<String, Client>,
    /// The fields whose changes the Crossplane provider may take out of a plan, by their resource type.
    overlooked: HashMap<String, Vec<String>>,
}

/// A declaration or a helper that it calls, with the name of its package's folder.
type Part<'o> = (&'o str, &'o Outline);

/// By each field's path.
pub(crate) type Declarations = BTreeMap<String, Declaration>;

/// What the source says of a field.
pub(crate) struct Declaration {
    pub change: Change,
    /// How a change would be told, were the update to refuse it.
    if_refused: Option<Replacement>,
    pub checks: Checks,
    /// Each of the schema's keywords that demands something, with the texts and numbers in it.
    pub demands: BTreeSet<(&'static str, Vec<String>)>,
}

/// What a change to a field does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    InPlace,
    ReplacesIfSmaller,
    Replaces(Replacement),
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
            if stem.is_some_and(|stem| stem.starts_with("zz_") && stem.ends_with("_terraformed")) {
                checkout.add_types(&path)?;
            } else if let Some(stem) =
                stem.filter(|stem| !compiled!("_test$|data_?source|migrat|nottested").is_match(stem) && path.is_file())
            {
                let package = path.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
                checkout.add(&package, stem, &String::from_utf8_lossy(&files::read(&path)?));
            }
        }
        if checkout.candidates.is_empty() && checkout.is_of_terraform() {
            return Err(Error::io(root, "it holds no Go source of a Terraform provider or of an upjet provider"));
        }
        for (package, outline) in &mut checkout.outlines {
            outline.name_fields(package, &checkout.constants);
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
        self.add_clients(source);
        self.constants.add(package, source);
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
            let index = keep(outline);
            self.registered.push((name.clone(), index));
            self.candidates.entry(name).or_default().push(index);
        }
        for (name, outline) in outline::variables(source) {
            self.helpers.entry((package.to_owned(), name)).or_default().push(keep(outline));
        }
        let refused = outline::refused_in_update(source);
        for (name, outline) in outline::functions(source) {
            let outline = outline.refusing(&refused);
            let index = keep(outline);
            self.helpers.entry((package.to_owned(), name)).or_default().push(index);
            types.iter().for_each(|name| self.candidates.entry(name.clone()).or_default().push(index));
        }
    }

    /// Upjet writes a method that returns each kind's type, and the group in a file beside it.
    fn add_types(&mut self, path: &Path) -> Result<(), Error> {
        let about = files::read_text(&path.with_file_name("zz_groupversion_info.go"))?;
        let Some(group) = compiled!(r"\+groupName=(\S+)").captures(&about) else { return Ok(()) };
        let method = compiled!(r#"\*(\w+)\) GetTerraformResourceType\(\) string \{\s*return "(\w+)""#);
        for found in method.captures_iter(&files::read_text(path)?) {
            self.types.insert((cluster_scoped_group(&group[1]), found[1].to_owned()), found[2].to_owned());
        }
        Ok(())
    }

    pub(crate) fn type_of(&self, group: &str, kind: &str) -> Option<&str> {
        self.types.get(&(group.to_owned(), kind.to_owned())).map(String::as_str)
    }

    /// A Crossplane provider has a list of resource types for each client.
    fn add_clients(&mut self, source: &str) {
        let heading = compiled!(
            r"(?m)^\s*(?:var )?\w*?(Framework|SDK|(?i:cli)Reconciled|Forking)(?:ExternalNameConfigs|IncludeList) += "
        );
        for (found, list) in heading.captures_iter(source).zip(heading.split(source).skip(1)) {
            let client = match &found[1] {
                "Framework" => Client::Framework,
                "SDK" => Client::Sdk,
                _ => Client::Cli,
            };
            for listed in compiled!(r#"(?m)^\s*"([a-z0-9]+_[a-z0-9_]+)\$?"[:,]"#).captures_iter(list) {
                self.clients.entry(listed[1].to_owned()).or_insert(client);
            }
        }
    }

    pub(crate) fn is_of_terraform(&self) -> bool {
        self.identifiers.is_empty() && self.clients.is_empty() && self.types.is_empty()
    }

    pub(crate) fn client(&self, resource: &str) -> Option<Client> {
        self.clients.get(resource).copied()
    }

    pub(crate) fn overlooked(&self, resource: &str) -> &[String] {
        self.overlooked.get(resource).map_or(&[], Vec::as_slice)
    }

    /// The argument that upjet fills from the external name.
    pub(crate) fn identifier(&self, resource: &str) -> Option<&str> {
        self.identifiers.get(resource).map(String::as_str)
    }

    /// Those that are found. `None` if the resource's own is not.
    pub(crate) fn declarations(&self, resource: &Resource) -> Option<Declarations> {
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
        let mut declared = Declarations::new();
        self.walk(&parts, "", resource, &mut declared);
        for path in parts.iter().flat_map(|(_, part)| &part.only_grow) {
            let in_place = declared.get_mut(path).filter(|it| it.change == Change::InPlace);
            in_place.into_iter().for_each(|it| it.change = Change::ReplacesIfSmaller);
        }
        for (path, declaration) in declared.iter_mut().filter(|(_, it)| it.change == Change::InPlace) {
            if let Some(replacement) = declaration.if_refused.clone()
                && parts.iter().any(|(_, part)| part.refused.contains(path))
            {
                declaration.change = Change::Replaces(replacement);
            }
        }
        Some(declared)
    }

    fn walk(&self, block: &[Part<'_>], path: &str, resource: &Resource, declared: &mut Declarations) {
        for (package, part) in block {
            for (name, declarations) in &part.fields {
                let path = names::join(path, name);
                let Some(field) = resource.field(&path) else { continue };
                for declaration in declarations {
                    let parts = self.with_helpers(package, declaration, MAX_CALL_DEPTH);
                    let (change, checks) = (change(&parts), checks::checks(field, &parts, &self.constants));
                    let first = || Declaration {
                        change: change.clone(),
                        if_refused: (field.children.is_empty()).then(|| replacement(&parts)),
                        checks: checks.clone(),
                        demands: BTreeSet::new(),
                    };
                    let known = declared.entry(path.clone()).or_insert_with(first);
                    known.checks.keep_shared(&checks);
                    known.change = change.mildest(known.change.clone());
                    known.demands.extend(parts.iter().flat_map(|(_, part)| &part.demands).cloned());
                    self.walk(&parts, &path, resource, declared);
                }
            }
        }
    }

    fn with_helpers<'a>(&'a self, package: &'a str, outline: &'a Outline, depth: usize) -> Vec<Part<'a>> {
        let mut parts = vec![(package, outline)];
        for (named, function) in outline.uses.iter().filter(|_| depth > 0) {
            let key = (named.clone().unwrap_or_else(|| package.to_owned()), function.clone());
            let namesakes: Vec<_> =
                self.helpers.get(&key).into_iter().flatten().map(|&it| &self.outlines[it]).collect();
            // A library may have one field's helper twice: for the SDK, and for the framework.
            let agree =
                |a: &Outline, b: &Outline| a.replaces && b.replaces && a.fields.is_empty() && b.fields.is_empty();
            if namesakes.windows(2).all(|pair| agree(&pair[0].1, &pair[1].1)) {
                parts.extend(
                    namesakes.iter().flat_map(|(package, helper)| self.with_helpers(package, helper, depth - 1)),
                );
            }
        }
        parts
    }
}

/// `parts` are a field's declaration and the helpers that it calls.
fn change(parts: &[Part<'_>]) -> Change {
    let is_sure = parts.iter().any(|(_, it)| it.replaces) && !parts.iter().any(|(_, it)| it.conditional);
    if is_sure { Change::Replaces(replacement(parts)) } else { Change::InPlace }
}

fn replacement(parts: &[Part<'_>]) -> Replacement {
    let parts = || parts.iter().map(|(_, part)| *part);
    let ways: Vec<_> = parts().flat_map(|it| &it.normalisers).map(|name| comparison(name)).collect();
    let (compare, is_unsure) = match ways.first() {
        None => ((!parts().any(|it| it.is_typed)).then_some(Comparison::Exact), false),
        // Two documents are never surely different, whatever else compares them.
        _ if ways.contains(&Some(Comparison::Json)) => (Some(Comparison::Json), false),
        Some(&Some(first)) if ways.iter().all(|way| *way == Some(first)) => (Some(first), false),
        Some(_) => (None, true),
    };
    Replacement { compare, is_unsure, default: parts().find_map(|it| it.default.clone()) }
}

/// What the providers' shared functions ignore, by their names.
fn comparison(function: &str) -> Option<Comparison> {
    let known = [
        (compiled!(r"Case(?:Difference|DiffSuppress)$|To(?:Upper|Lower)SchemaStateFunc$"), Comparison::IgnoreCase),
        (compiled!(r"^(?:location|edgezones)\.(?:State|DiffSuppress)Func$"), Comparison::IgnoreCaseAndSpaces),
        (compiled!(r"Compare(?:SelfLinkOrResourceName|ResourceNames|SelfLinkRelativePaths)$"), Comparison::LastPart),
        (compiled!(r"Json|JSON"), Comparison::Json),
    ];
    known.into_iter().find(|(names, _)| names.is_match(function)).map(|(_, comparison)| comparison)
}
