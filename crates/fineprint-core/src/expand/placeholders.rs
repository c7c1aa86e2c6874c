//! Text that a tool replaces before the manifest reaches a cluster, and that is therefore unknown.

use fineprint_doc::{Arena, Doubt, Finding, Node, RuleId, Value};

/// What starts a placeholder of Flux and envsubst, of Kustomize, of Go and ERB templates, of SOPS and of Argo CD's Vault
/// plugin.
const OPENERS: [&str; 7] = ["${", "$(", "{{", "<< ", "<%", "ENC[", "<path:"];
/// What people write for "something fills this in".
const STAND_INS: [&str; 10] = [
    "placeholder",
    "changeme",
    "replaceme",
    "patchme",
    "patched",
    "tobereplaced",
    "overrideme",
    "replacedby",
    "overriddenby",
    "overwrittenby",
];
/// How the name of a variable ends, as against a value in capitals.
const NAME_ENDINGS: [&str; 29] = [
    "ACCOUNT",
    "ADDRESS",
    "ARN",
    "BUCKET",
    "CIDR",
    "CREDENTIALS",
    "CREDS",
    "DOMAIN",
    "EMAIL",
    "ENDPOINT",
    "HERE",
    "HOST",
    "HOSTNAME",
    "ID",
    "IP",
    "NAME",
    "NAMESPACE",
    "NUMBER",
    "PASSWORD",
    "PREFIX",
    "PROJECT",
    "REGION",
    "SECRET",
    "SUFFIX",
    "TOKEN",
    "URI",
    "URL",
    "VERSION",
    "ZONE",
];
/// A longer value is a document, whose fault is hardly its placeholder's.
const MAX_BARE_BYTES: usize = 512;

/// A quick test that spares most documents the walk.
pub(super) fn may_occur_in(written: &str) -> bool {
    memchr::memchr3(b'$', b'{', b'<', written.as_bytes()).is_some()
        || (memchr::memchr2(b'[', b'(', written.as_bytes()).is_some()
            && (written.contains("ENC[") || written.contains("):")))
}

/// Every placeholder has one of these.
fn may_hold_one(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, b'$' | b'{' | b'[' | b'<' | b'('))
}

/// The tree with each placeholder made unknown, and with it each map that has one for a key.
pub(super) fn blank<'a>(node: &Node<'a>, arena: &'a Arena) -> Node<'a> {
    node.map_children(arena, |_, child| blanked(child, arena)).unwrap_or(*node)
}

fn blanked<'a>(node: &Node<'a>, arena: &'a Arena) -> Option<Node<'a>> {
    let has_unknown_key = node
        .entries()
        .iter()
        .any(|entry| may_hold_one(entry.key) && (has_opener(entry.key) || is_expression(entry.key)));
    if has_unknown_key || node.as_str().is_some_and(|text| may_hold_one(text) && is_placeholder(text)) {
        return Some(node.with(Value::Unknown));
    }
    node.map_children(arena, |_, child| blanked(child, arena))
}

fn is_placeholder(text: &str) -> bool {
    let is_name = |name: &str| {
        name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    // Inside other text only `$NAME` in capitals counts, so that `pa$sword` is still judged.
    let names_variable =
        text.split('$').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_uppercase() || c == '_'));
    let names_binding = || text.split('$').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic()));
    names_variable
        || (is_expression(text) && names_binding())
        || text.strip_prefix('$').is_some_and(is_name)
        || (has_opener(text) && !has_only_policy_variables(text))
}

/// A JSON document may have variables of its own, such as `${aws:username}`, which are for its reader.
fn has_only_policy_variables(text: &str) -> bool {
    let is_own = |rest: &str| {
        let after =
            rest.trim_start_matches(|it: char| it.is_ascii_lowercase() || it.is_ascii_digit() || "-.".contains(it));
        after.len() < rest.len() && after.strip_prefix(':').is_some_and(|it| it.starts_with(char::is_alphabetic))
    };
    text.trim_start().starts_with('{') && text.split("${").skip(1).all(is_own) && !has_opener(&text.replace("${", ""))
}

/// As Chainsaw writes one.
fn is_expression(text: &str) -> bool {
    text.starts_with('(') && text.ends_with(')')
}

fn has_opener(text: &str) -> bool {
    OPENERS.iter().any(|opener| text.contains(opener))
}

/// The tree with its stand-ins made unknown, if it has any.
pub(super) fn blank_stand_ins<'a>(node: &Node<'a>, arena: &'a Arena) -> Option<Node<'a>> {
    let Some(text) = node.as_str() else { return node.map_children(arena, |_, child| blank_stand_ins(child, arena)) };
    has_stand_in(text).then(|| node.with(Value::Unknown))
}

/// Whether some of its words make a stand-in, as in `CHANGE_ME` and `toBeReplaced` but not in `dispatched`.
fn has_stand_in(text: &str) -> bool {
    let bytes = text.as_bytes();
    let is_boundary = |at: usize| match (bytes[..at].last(), bytes.get(at)) {
        (Some(a), Some(b)) if a.is_ascii_alphabetic() && b.is_ascii_alphabetic() => {
            a.is_ascii_lowercase() && b.is_ascii_uppercase()
        }
        _ => true,
    };
    let spells = |start: usize, word: &str| {
        let mut letters = (start..bytes.len().min(start + 2 * word.len())).filter(|&at| !b"-_ ".contains(&bytes[at]));
        let last = word
            .bytes()
            .try_fold(start, |_, letter| letters.next().filter(|&at| bytes[at].eq_ignore_ascii_case(&letter)));
        last.is_some_and(|last| is_boundary(last + 1))
    };
    let mut starts = (0..bytes.len()).filter(|&at| bytes[at].is_ascii_alphabetic() && is_boundary(at));
    let may_start = |start: usize, word: &str| bytes[start].eq_ignore_ascii_case(&word.as_bytes()[0]);
    starts.any(|start| STAND_INS.iter().any(|word| may_start(start, word) && spells(start, word)))
}

/// Doubts a fault of a value that a person or a script is to replace. No tool's syntax marks it, so it is still judged.
pub(crate) fn doubt_bare(finding: &mut Finding, text: &str) {
    let written = text.get(finding.span.range()).filter(|it| it.len() <= MAX_BARE_BYTES).unwrap_or_default();
    // Allowed values are often written in capitals, and so are the keys of a map of variables.
    let is_key =
        finding.basis.is_on_value && text.get(finding.span.end as usize..).is_some_and(|it| it.starts_with(':'));
    if is_bare_placeholder(written) || (finding.rule != RuleId::AllowedValues && !is_key && has_variable_name(written))
    {
        finding.add_doubt(Doubt::Placeholder);
    }
}

/// Whether it is what an example has where only the reader knows the value, as `example1`, `my-aws-region` and
/// `organizations/{org_id}` are. No schema minds those, but a cloud does.
pub(crate) fn is_filler(text: &str) -> bool {
    let (first, last) = (text.split(['-', '_']).next(), text.rsplit(['-', '_']).next());
    let names_field = last.is_some_and(|it| ["region", "zone", "az", "location", "id", "arn"].contains(&it));
    let in_braces = text.split_once('{').and_then(|(_, rest)| rest.split_once('}')).map(|(inside, _)| inside);
    ["example", "string", "dummy", "todo", "tbd"].contains(&text.trim_end_matches(char::is_numeric))
        || (names_field && matches!(first, Some("my" | "your" | "project")))
        || in_braces.is_some_and(|it| !it.is_empty() && it.chars().all(|c| c.is_ascii_alphabetic() || "-_".contains(c)))
}

pub(crate) fn is_bare_placeholder(text: &str) -> bool {
    has_brackets(text) || has_stand_in(text)
}

/// As in `<your-cluster-name>`, `__NAME__` and `%NAME%`.
fn has_brackets(written: &str) -> bool {
    let is_name = |name: &str, case: fn(&u8) -> bool| {
        name.as_bytes().first().is_some_and(case)
            && name.bytes().all(|it| case(&it) || it.is_ascii_digit() || b"-_./ ".contains(&it))
    };
    let mut in_angles = written.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
    let in_capitals = |mark: &&str| {
        written
            .split(mark)
            .collect::<Vec<_>>()
            .windows(3)
            .any(|it| it[1].len() > 3 && is_name(it[1], u8::is_ascii_uppercase))
    };
    (!written.contains("</") && in_angles.any(|name| is_name(name, u8::is_ascii_alphabetic)))
        || ["__", "%", "@"].iter().any(in_capitals)
}

/// As in `REPO_PREFIX/system` and `YOUR_BUCKET`.
fn has_variable_name(written: &str) -> bool {
    let words = written.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    words.filter(|word| !word.contains(char::is_lowercase)).any(|word| {
        word.starts_with("YOUR_") || word.rsplit_once('_').is_some_and(|(_, last)| NAME_ENDINGS.contains(&last))
    })
}
