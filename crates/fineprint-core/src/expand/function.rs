//! What function-patch-and-transform demands of its input, or ends the whole run. Resources mode demands the same, but
//! fills in some types first.

use fineprint_doc::{Finding, Node, RuleId, Value};
use fineprint_schema::{Type, faults, go_regex};

use super::composition::{Mode, Placed};
use super::{Access, Expander};

/// A block whose `type` says which other field it needs.
struct Typed {
    /// What counts where it has no `type`: in the function, and in Resources mode.
    default: [Option<&'static str>; 2],
    needs: &'static [(&'static str, &'static str)],
}

const TRANSFORM: Typed = Typed {
    default: [None, None],
    needs: &[("math", "math"), ("map", "map"), ("match", "match"), ("string", "string"), ("convert", "convert")],
};
const MATH: Typed = Typed {
    default: [None, Some("Multiply")],
    needs: &[("Multiply", "multiply"), ("ClampMin", "clampMin"), ("ClampMax", "clampMax")],
};
const STRING: Typed = Typed {
    default: [None, Some("Format")],
    needs: &[
        ("Format", "fmt"),
        ("Convert", "convert"),
        ("TrimPrefix", "trim"),
        ("TrimSuffix", "trim"),
        ("Regexp", "regexp"),
        ("Join", "join"),
        ("Replace", "replace"),
    ],
};
const PATTERN: Typed = Typed { default: [Some("literal"); 2], needs: &[("literal", "literal"), ("regexp", "regexp")] };
const CONNECTION_DETAIL: Typed = Typed {
    // Resources mode goes by which field is set.
    default: [None, Some("")],
    needs: &[
        ("FromValue", "value"),
        ("FromConnectionSecretKey", "fromConnectionSecretKey"),
        ("FromFieldPath", "fromFieldPath"),
    ],
};
const READINESS_CHECK: Typed = Typed {
    default: [None, None],
    needs: &[
        ("MatchString", "matchString"),
        ("MatchString", "fieldPath"),
        ("MatchInteger", "matchInteger"),
        ("MatchInteger", "fieldPath"),
        ("NonEmpty", "fieldPath"),
        ("MatchTrue", "fieldPath"),
        ("MatchFalse", "fieldPath"),
    ],
};

/// The function takes these, though the lists in its CRD lack them.
pub(crate) const UNLISTED_VALUES: [&str; 3] = ["Join", "Replace", "ToAdler32"];

impl<'a> Expander<'_, 'a> {
    /// `holder` has `resources` and `patchSets`.
    pub(super) fn check_templates(&mut self, holder: Placed<'a>, mode: Mode) {
        let (resources, sets) = (self.items(holder, "resources"), self.items(holder, "patchSets"));
        let environment = self.child(holder, "environment");
        for owner in resources.iter().chain(&sets).copied().chain(environment) {
            self.items(owner, "patches").into_iter().for_each(|patch| self.check_patch(patch, mode));
        }
        if mode == Mode::Function {
            resources.iter().chain(&sets).for_each(|&named| self.demand(named, "name"));
            if environment.is_none_or(|it| !has(it.0, "patches") && !it.0.is_unknown()) {
                self.demand(holder, "resources");
            }
        }
        for resource in resources {
            for detail in self.items(resource, "connectionDetails") {
                self.check_typed(detail, &CONNECTION_DETAIL, mode);
                if mode == Mode::Function {
                    self.demand(detail, "name");
                }
            }
            for check in self.items(resource, "readinessChecks") {
                self.check_typed(check, &READINESS_CHECK, mode);
                let reads = |_: &_| READINESS_CHECK.needs.iter().any(|(name, _)| check.0.text("type") == Some(name));
                if let Some(path) = self.child(check, "fieldPath").filter(reads) {
                    self.use_path(path, resource.0.get("base"), Access::Readiness);
                }
            }
        }
    }

    fn check_patch(&mut self, patch: Placed<'a>, mode: Mode) {
        match patch.0.get("type").filter(|it| !it.is_null()).map_or(Some(""), Node::as_str) {
            Some("PatchSet") => self.demand(patch, "patchSetName"),
            Some(kind) if kind.starts_with("Combine") => {
                ["combine", "toFieldPath"].into_iter().for_each(|key| self.demand(patch, key));
                if let Some(combine) = self.child(patch, "combine") {
                    ["strategy", "string", "variables"].into_iter().for_each(|key| self.demand(combine, key));
                    self.items(combine, "variables").into_iter().for_each(|it| self.demand(it, "fromFieldPath"));
                }
            }
            Some(kind) if kind.is_empty() || kind.ends_with("FieldPath") => self.demand(patch, "fromFieldPath"),
            _ => {}
        }
        self.items(patch, "transforms").into_iter().for_each(|transform| self.check_transform(transform, mode));
    }

    fn check_transform(&mut self, transform: Placed<'a>, mode: Mode) {
        self.check_typed(transform, &TRANSFORM, mode);
        let kind = transform.0.text("type").unwrap_or_default();
        let Some(settings) = self.child(transform, kind) else { return };
        match kind {
            "math" => self.check_typed(settings, &MATH, mode),
            "convert" => self.demand(settings, "toType"),
            "string" => {
                self.check_typed(settings, &STRING, mode);
                if let Some(regexp) =
                    self.child(settings, "regexp").filter(|_| settings.0.text("type") == Some("Regexp"))
                {
                    self.demand(regexp, "match");
                    self.check_pattern(regexp, "match");
                }
            }
            "match" => {
                self.demand(settings, "patterns");
                for pattern in self.items(settings, "patterns") {
                    self.check_typed(pattern, &PATTERN, mode);
                    if pattern.0.text("type") == Some("regexp") {
                        self.check_pattern(pattern, "regexp");
                    }
                }
            }
            _ => {}
        }
    }

    fn check_typed(&mut self, block: Placed<'a>, typed: &Typed, mode: Mode) {
        let default = typed.default[usize::from(mode == Mode::Resources)];
        let kind = if has(block.0, "type") { block.0.text("type") } else { default };
        match typed.default {
            _ if has(block.0, "type") || default.is_some() => {}
            [None, Some(usual)] if !usual.is_empty() && block.0.is_map() => {
                let help = format!("the function fills in no default, as Resources mode does: write `type: {usual}`");
                self.expansion.findings.push(faults::required(block.1, "type").help(help));
            }
            _ => self.demand(block, "type"),
        }
        for (_, key) in typed.needs.iter().filter(|(name, _)| Some(*name) == kind) {
            // An empty `fmt`, `trim` or `value` is a value.
            if block.0.get(key).is_none_or(|it| it.is_null() || matches!(it.value, Value::Map([]) if *key == "map")) {
                self.demand(block, key);
            }
        }
    }

    fn check_pattern(&mut self, holder: Placed<'a>, key: &str) {
        let Some((node, trail)) = self.child(holder, key) else { return };
        if let Some(cause) = node.as_str().and_then(go_regex::syntax_fault) {
            let message = format!("{} is no pattern that Go takes: {cause}", node.shown());
            self.expansion.findings.push(Finding::on(RuleId::BadPatch, trail, node, message));
        }
    }

    fn demand(&mut self, (node, trail): Placed<'a>, key: &str) {
        // A misspelling is reported as that.
        let is_misspelt = || node.entries().iter().any(|it| it.key != key && it.key.eq_ignore_ascii_case(key));
        if node.is_map() && !has(node, key) && !is_misspelt() {
            self.expansion.findings.push(faults::required(trail, key));
        }
    }
}

fn has(node: &Node<'_>, key: &str) -> bool {
    node.get(key).is_some_and(|it| !matches!(it.value, Value::Null | Value::Str("") | Value::List([]) | Value::Map([])))
}

/// The type that a patch writes whatever it reads, `Some(Type::Any)` if that is not known, or `None` if it is the type
/// that it reads.
pub(super) fn written_type(patch: &Node<'_>) -> Option<Type> {
    let merges = patch
        .get("policy")
        .is_some_and(|it| it.is_unknown() || it.entries().iter().any(|it| it.key != "fromFieldPath"));
    let Some(last) = patch.list("transforms").last() else {
        let is_unknown = merges || patch.get("transforms").is_some_and(Node::is_unknown);
        return if is_unknown {
            Some(Type::Any)
        } else {
            patch.text("type").filter(|it| it.starts_with("Combine")).map(|_| Type::String)
        };
    };
    Some(match (last.text("type"), last.at(&["convert", "toType"]).and_then(Node::as_str)) {
        _ if merges => Type::Any,
        (Some("string"), _) | (Some("convert"), Some("string")) => Type::String,
        (Some("math"), _) | (Some("convert"), Some("int" | "int64" | "float64")) => Type::Number,
        (Some("convert"), Some("bool")) => Type::Boolean,
        (Some("convert"), Some(name)) => Type::named(name).unwrap_or_default(),
        _ => Type::Any,
    })
}
