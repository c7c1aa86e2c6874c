//! What a program's `${…}` and `fn::` name, and the order that this puts its resources and variables in.

use std::collections::{HashMap, HashSet};

use fineprint_doc::{Arena, Doubt, Drift, Entry, Finding, MAX_FINDINGS, Node, RuleId, Trail, suggest, words};
use fineprint_schema::KindName;

use crate::expand::Expander;

const FUNCTIONS: [&str; 24] = [
    "assetArchive",
    "fileArchive",
    "fileAsset",
    "filebase64",
    "filebase64sha256",
    "fromBase64",
    "invoke",
    "join",
    "length",
    "pulumiResourceName",
    "pulumiResourceType",
    "readFile",
    "remoteArchive",
    "remoteAsset",
    "secret",
    "select",
    "sha1",
    "singleOrNone",
    "split",
    "stackReference",
    "stringAsset",
    "toBase64",
    "toJSON",
    "unsecret",
];
/// The keys of a resource whose values are expressions.
const EVALUATED: [&str; 3] = ["properties", "options", "get"];
/// Each guess costs a pass over all names.
const MAX_GUESSES: usize = 100;

/// A `${resource.output}`.
pub(crate) struct OutputUse<'a> {
    pub kind: KindName,
    pub resource: &'a str,
    pub output: &'a str,
    pub node: &'a Node<'a>,
    pub trail: &'a Trail<'a>,
}

/// A resource or a variable.
struct Declared<'a> {
    entry: &'a Entry<'a>,
    trail: &'a Trail<'a>,
    is_resource: bool,
    /// The places of those that it names, each with where it does.
    needs: Vec<(usize, &'a Node<'a>, &'a Trail<'a>)>,
}

struct Reader<'a> {
    declared: Vec<Declared<'a>>,
    places: HashMap<&'a str, usize>,
    settings: HashSet<&'a str>,
    findings: Vec<Finding>,
    outputs: Vec<OutputUse<'a>>,
    undeclared: Vec<(&'a str, Finding)>,
    arena: &'a Arena,
}

impl<'a> Expander<'_, 'a> {
    pub(super) fn check_expressions(&mut self, root: &Node<'a>, body: (&'a Node<'a>, &'a Trail<'a>)) {
        let blocks =
            [body.0.get("config"), body.0.get("configuration"), body.0.get("inputs"), root.at(&["template", "config"])];
        let keys = blocks.into_iter().flatten().flat_map(Node::entries).filter_map(|it| it.key.rsplit(':').next());
        let (declared, places, findings, outputs, undeclared) = Default::default();
        let settings = keys.chain(["pulumi"]).collect();
        let mut reader = Reader { declared, places, settings, findings, outputs, undeclared, arena: self.arena };
        for key in ["resources", "variables"] {
            let Some((all, trail)) = self.child(body, key) else { continue };
            all.entries()
                .iter()
                .for_each(|it| reader.declare(it, self.arena.alloc(trail.entry(it)), key == "resources"));
        }
        (0..reader.declared.len()).for_each(|place| reader.read_declared(place));
        self.child(body, "outputs").into_iter().for_each(|(node, trail)| reader.read(node, trail, None));
        self.expansion.findings.extend(reader.cycle().into_iter().chain(reader.findings));
        self.expansion.outputs.append(&mut reader.outputs);
        self.expansion.undeclared.append(&mut reader.undeclared);
    }
}

impl<'a> Reader<'a> {
    fn declare(&mut self, entry: &'a Entry<'a>, trail: &'a Trail<'a>, is_resource: bool) {
        if entry.key == "pulumi" || self.places.insert(entry.key, self.declared.len()).is_some() {
            let owner = if entry.key == "pulumi" { "Pulumi itself" } else { "a resource and a variable" };
            let message = format!("the name {} is that of {owner}", words::code(entry.key));
            self.findings.push(Finding::at(RuleId::BadProgram, trail, message));
        }
        self.declared.push(Declared { entry, trail, is_resource, needs: Vec::new() });
    }

    fn is_full(&self) -> bool {
        self.findings.len() + self.undeclared.len() > MAX_FINDINGS
    }

    fn read_declared(&mut self, place: usize) {
        let Declared { entry, trail, is_resource, .. } = self.declared[place];
        if !is_resource {
            return self.read(&entry.value, trail, Some(place));
        }
        for part in entry.value.entries().iter().filter(|it| EVALUATED.contains(&it.key)) {
            self.read(&part.value, self.arena.alloc(trail.entry(part)), Some(place));
        }
    }

    fn read(&mut self, node: &'a Node<'a>, trail: &'a Trail<'a>, user: Option<usize>) {
        if self.is_full() {
            return;
        }
        if let [only] = node.entries() {
            self.findings.extend(unknown_function(only.key, &trail.entry(only)));
        }
        for entry in node.entries() {
            self.read(&entry.value, self.arena.alloc(trail.entry(entry)), user);
        }
        for (index, item) in node.items().iter().enumerate() {
            self.read(item, self.arena.alloc(trail.item(index, item)), user);
        }
        let mut rest = node.as_str().unwrap_or_default();
        while let Some((_, after)) = rest.split_once('$').filter(|_| !self.is_full()) {
            rest = after.strip_prefix('$').unwrap_or(after);
            let Some(inside) = after.strip_prefix('{') else { continue };
            let Some((access, after)) = inside.split_once('}') else {
                let finding = Finding::on(RuleId::BadProgram, trail, node, "a `${` is never closed");
                return self.findings.push(finding.help(AS_TEXT));
            };
            self.access(access, node, trail, user);
            rest = after;
        }
    }

    fn access(&mut self, access: &'a str, node: &'a Node<'a>, trail: &'a Trail<'a>, user: Option<usize>) {
        let (name, rest) = access.split_at(access.find(['.', '[']).unwrap_or(access.len()));
        let Some(&place) = self.places.get(name) else {
            // Another package's setting has that package's name before it.
            if access.is_empty() {
                self.findings.push(Finding::on(RuleId::BadProgram, trail, node, "`${}` names nothing").help(AS_TEXT));
            } else if !name.is_empty() && !name.contains(':') && !self.settings.contains(name) {
                self.undeclared.push((name, self.undeclared(name, !rest.is_empty(), node, trail)));
            }
            return;
        };
        let Declared { entry, is_resource, .. } = self.declared[place];
        let output =
            rest.strip_prefix('.').and_then(|it| it.split(['.', '[']).next()).filter(|it| !matches!(*it, "id" | "urn"));
        if let Some((output, kind)) =
            output.zip(entry.value.text("type").filter(|_| is_resource).and_then(KindName::of_token))
        {
            self.outputs.push(OutputUse { kind, resource: name, output, node, trail });
        }
        user.into_iter().for_each(|user| self.declared[user].needs.push((place, node, trail)));
    }

    /// A stack's settings need not be declared, but one is seldom read with a `.`, and hardly named like a resource.
    fn undeclared(&self, name: &str, has_access: bool, node: &Node<'_>, trail: &Trail<'_>) -> Finding {
        let named = if node.secret { "has this name".to_owned() } else { format!("is named {}", words::code(name)) };
        let message = format!("no resource, variable or setting {named}");
        let finding = Finding::on(RuleId::UndeclaredName, trail, node, message);
        let known = self.places.keys().chain(&self.settings).copied().filter(|_| self.undeclared.len() < MAX_GUESSES);
        match suggest(name, known.take(MAX_FINDINGS)) {
            Some(meant) => {
                let finding = finding.label(words::did_you_mean(meant.name));
                if meant.sure && has_access { finding } else { finding.doubt(Doubt::Elsewhere) }
            }
            None => finding.help(format!("declare it under `config`; {AS_TEXT}")).doubt(Doubt::Elsewhere),
        }
    }

    /// The first, since one mistake may close many.
    fn cycle(&self) -> Option<Finding> {
        let (mut is_open, mut next) = (vec![false; self.declared.len()], vec![0; self.declared.len()]);
        for start in 0..self.declared.len() {
            let mut way = vec![start];
            while let Some(&last) = way.last() {
                is_open[last] = true;
                let Some(&(needed, node, trail)) = self.declared[last].needs.get(next[last]) else {
                    is_open[last] = false;
                    way.pop();
                    continue;
                };
                next[last] += 1;
                if is_open[needed] {
                    let round =
                        way.iter().skip_while(|it| **it != needed).map(|it| words::code(self.declared[*it].entry.key));
                    let message = match Vec::from_iter(round.take(8)).as_slice() {
                        [only] => format!("{only} depends on itself"),
                        several => format!("{} depend on each other", words::series(several.iter().cloned(), "and")),
                    };
                    return Some(Finding::on(RuleId::BadProgram, trail, node, message));
                }
                way.push(needed);
            }
        }
        None
    }
}

const AS_TEXT: &str = "to keep `${` as text, write `$${`";

/// Pulumi takes any other key for a map's, so the function is never called. One with a `:` is a package's.
fn unknown_function(key: &str, trail: &Trail<'_>) -> Option<Finding> {
    let name = key.get(4..).filter(|name| key[..4].eq_ignore_ascii_case("fn::") && !name.contains(':'))?;
    if FUNCTIONS.iter().any(|it| it.eq_ignore_ascii_case(name)) {
        return None;
    }
    let finding = Finding::at(RuleId::BadProgram, trail, format!("there is no function {}", words::code(key)));
    Some(match suggest(name, FUNCTIONS).filter(|meant| meant.sure) {
        Some(meant) => {
            let meant = format!("fn::{}", meant.name);
            finding.meaning_key(&meant)
        }
        None => finding.help("a newer release of Pulumi may have it").doubt(Doubt::NewerRelease(Drift::UnlistedField)),
    })
}
