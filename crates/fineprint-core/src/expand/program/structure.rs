//! The keys of a program's resources and of their options, which Pulumi reads in any letter case.

use fineprint_doc::{Doubt, Drift, Edit, Entry, Finding, Node, RuleId, Trail, suggest, words};
use fineprint_schema::KindName;

use crate::expand::Expander;

const SECTIONS: [&str; 4] = ["resources", "variables", "outputs", "components"];
const KEYS: [&str; 8] = ["type", "name", "defaultProvider", "properties", "options", "get", "condition", "metadata"];
const OPTIONS: [&str; 20] = [
    "additionalSecretOutputs",
    "aliases",
    "customTimeouts",
    "deleteBeforeReplace",
    "deletedWith",
    "dependsOn",
    "envVarMappings",
    "hideDiffs",
    "ignoreChanges",
    "import",
    "parent",
    "pluginDownloadURL",
    "protect",
    "provider",
    "providers",
    "replaceOnChanges",
    "replaceWith",
    "replacementTrigger",
    "retainOnDelete",
    "version",
];

impl<'a> Expander<'_, 'a> {
    pub(super) fn check_resources(&mut self, body: (&'a Node<'a>, &'a Trail<'a>)) {
        self.expansion.findings.extend(misspelt_sections(body.0, body.1));
        let Some((resources, trail)) = self.child(body, "resources") else { return };
        if resources.is_list() {
            let finding = Finding::at(RuleId::BadProgram, trail, "`resources` is a list");
            self.expansion.findings.push(finding.help("write each resource under its name, with no `- `"));
        }
        let is_outdented = |entry: &&Entry<'_>| KEYS.contains(&entry.key) && entry.value.get("type").is_none();
        if let Some(entry) = resources.entries().iter().find(is_outdented) {
            let message = format!("{} stands beside the resources, and is taken for one", words::code(entry.key));
            let finding = Finding::at(RuleId::BadProgram, &trail.entry(entry), message);
            self.expansion.findings.push(finding.help("it belongs under a resource's name: check the indentation"));
        }
        for entry in resources.entries().iter().filter(|it| !is_outdented(it)) {
            let (resource, trail) = (&entry.value, &trail.entry(entry));
            let mut findings = stray_keys(resource, trail, &KEYS);
            for options in resource.entries().iter().filter(|it| it.key.eq_ignore_ascii_case("options")) {
                findings.extend(stray_keys(&options.value, &trail.entry(options), &OPTIONS));
                findings.extend(names_for_resources(&options.value, &trail.entry(options), resources));
            }
            let has_misspelt_type =
                findings.iter().any(|it| it.fix.as_ref().is_some_and(|it| it.edit == Edit::RenameKey("type".into())));
            findings.extend(fault_of_type(resource, trail).filter(|_| !has_misspelt_type));
            if ["get", "properties"].iter().all(|key| resource.get(key).is_some_and(|it| !it.entries().is_empty())) {
                let finding =
                    Finding::at(RuleId::BadProgram, trail, "a resource has `properties` or `get`, and not both");
                findings.push(finding.help("`get` reads a resource that exists, and `properties` make one"));
            }
            self.expansion.findings.append(&mut findings);
        }
    }
}

/// The file is the project's too, which has keys of its own. So only a slip counts.
fn misspelt_sections(body: &Node<'_>, trail: &Trail<'_>) -> Vec<Finding> {
    let misspelt = |entry: &Entry<'_>| {
        let meant = suggest(entry.key, SECTIONS).filter(|it| it.sure && !it.name.eq_ignore_ascii_case(entry.key))?;
        let own = trail.entry(entry);
        let finding = Finding::at(RuleId::UnknownField, &own, format!("unknown field {}", own.shown()));
        body.get(meant.name).is_none().then(|| finding.meaning_key(meant.name))
    };
    body.entries().iter().filter(|it| it.value.is_map()).filter_map(misspelt).collect()
}

/// A resource's bare name is only text, where an option takes the resource.
fn names_for_resources(options: &Node<'_>, trail: &Trail<'_>, resources: &Node<'_>) -> Vec<Finding> {
    let bare = |node: &Node<'_>, trail: &Trail<'_>| {
        let name = node.as_str().filter(|name| !name.contains('$') && resources.get(name).is_some())?;
        let message = format!("{} takes a resource, and {} is only its name", trail.shown(), node.shown());
        Some(Finding::on(RuleId::BadProgram, trail, node, message).meaning(&format!("${{{name}}}")))
    };
    let mut findings = Vec::new();
    for entry in ["dependsOn", "parent", "provider", "deletedWith"].iter().filter_map(|key| options.entry(key)) {
        let (trail, items) = (trail.entry(entry), entry.value.items().iter().enumerate());
        findings.extend(bare(&entry.value, &trail));
        findings.extend(items.filter_map(|(index, item)| bare(item, &trail.item(index, item))));
    }
    findings
}

fn fault_of_type(resource: &Node<'_>, trail: &Trail<'_>) -> Option<Finding> {
    let written = resource.entries().iter().find(|it| it.key.eq_ignore_ascii_case("type") && !it.value.is_null());
    let finding = match written {
        None => Finding::at(RuleId::BadProgram, trail, format!("the resource {} has no `type`", trail.shown())),
        Some(entry) if entry.value.as_str().is_some_and(|it| KindName::of_token(it).is_some() || it.contains('$')) => {
            return None;
        }
        Some(entry) => Finding::on(
            RuleId::BadProgram,
            &trail.entry(entry),
            &entry.value,
            format!("{} is no type", entry.value.shown()),
        ),
    };
    Some(finding.help("write it like `type: package:module:Name`"))
}

fn stray_keys(block: &Node<'_>, trail: &Trail<'_>, known: &[&str]) -> Vec<Finding> {
    let is_among = |key: &str, all: &[&str]| all.iter().any(|it| it.eq_ignore_ascii_case(key));
    let stray = block.entries().iter().filter(|entry| !is_among(entry.key, known));
    let finding = |entry| {
        let own = trail.entry(entry);
        let finding =
            Finding::at(RuleId::UnknownField, &own, format!("unknown field {} in {}", own.shown(), trail.shown()));
        match suggest(entry.key, known.iter().copied()) {
            _ if is_among(entry.key, &OPTIONS) => finding.help("it belongs under `options`"),
            Some(meant) if meant.sure => finding.meaning_key(meant.name),
            _ if known == KEYS => finding.help("an input belongs under `properties`"),
            _ if is_among(entry.key, &KEYS) => finding.help("it belongs one level up: check the indentation"),
            _ => finding.help("a newer release of Pulumi may have it").doubt(Doubt::NewerRelease(Drift::UnlistedField)),
        }
    };
    stray.take(fineprint_doc::MAX_FINDINGS + 1).map(finding).collect()
}
