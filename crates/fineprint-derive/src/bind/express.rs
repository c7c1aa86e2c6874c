//! Putting facts on a Terraform resource as rules on its kind.

use std::collections::BTreeSet;

use fineprint_core::pack::Quota;
use fineprint_core::pack::spec::{Client, Evidence, ListType, StatedDoubt};
use fineprint_schema::{Size, Type};
use serde_json::{Map, Value as Json, json};

use crate::bind::kind::{Kind, Parameter};
use crate::fact::{Constraint, Fact, Replacement, Test, number};
use crate::names;
use crate::sources::Identifier;
use crate::sources::doubts::is_natural_limit;
use crate::sources::resource::Resource;
use crate::sources::terraform::Nesting;

pub(crate) type Rule = Map<String, Json>;

pub(crate) struct Wording<'a> {
    pub kind: &'a Kind,
    pub resource: Option<&'a Resource>,
    pub identifier: Option<&'a Identifier>,
    pub client: Option<Client>,
    pub facts: &'a [Fact],
    /// Whose API models were read.
    pub cloud: Option<&'a str>,
}

impl Wording<'_> {
    /// In order of path, so that a change to one field is a change to a few lines.
    pub(crate) fn rules(&self) -> Vec<Rule> {
        let mut rules: Vec<_> = self.facts.iter().filter_map(|fact| self.rule(fact)).collect();
        rules.sort_by_cached_key(|rule| {
            (rule.get("path").and_then(Json::as_str).map(str::to_owned), json!(rule).to_string())
        });
        rules.dedup();
        rules
    }

    fn rule(&self, fact: &Fact) -> Option<Rule> {
        let mut rule = match (&fact.constraint, self.kind.fields.get(&fact.path)) {
            (Constraint::Group(quota, members), _) => self.group(&fact.path, *quota, members)?,
            (Constraint::Value(test), None) => {
                let identifier = self.identifier.filter(|identifier| identifier.path == fact.path)?;
                let doubt = if identifier.stated { json!({}) } else { json!({"severity": "warning"}) };
                merged([json!({"path": "$.externalName"}), value_check(test), doubt])
            }
            // It may also be meant to name another resource that exists.
            (Constraint::Immutable(replacement), None) => {
                self.identifier.filter(|identifier| identifier.path == fact.path && identifier.stated)?;
                let options = json!({"immutable": true, "compare": replacement.compare, "severity": "warning"});
                merged([json!({"path": "$.externalName"}), options])
            }
            (Constraint::Values(test), field) => {
                merged([json!({"path": format!("{}.*", field?.spelling)}), value_check(test)])
            }
            (constraint, field) => merged([json!({"path": field?.spelling}), self.check(fact, constraint, field?)?]),
        };
        let is_an_error =
            !rule.contains_key("severity") && !matches!(fact.evidence, Evidence::Trial | Evidence::Description);
        // What is left of a nested one-of is no surer than the whole.
        let is_last_member = matches!(fact.constraint, Constraint::Group(..)) && rule.contains_key("required");
        let is_passed_on = is_last_member && !fact.path.is_empty() && self.client != Some(Client::Cli);
        let doubt = fact.doubt.or(is_passed_on.then_some(StatedDoubt::PassedOn));
        rule.extend(doubt.filter(|_| is_an_error).map(|doubt| ("doubt".to_owned(), json!(doubt))));
        rule.extend((!fact.witnesses.is_empty()).then(|| ("witness".to_owned(), json!(fact.witnesses.join(" and ")))));
        rule.insert("from".to_owned(), json!(fact.evidence));
        Some(rule)
    }

    fn check(&self, fact: &Fact, constraint: &Constraint, field: &Parameter) -> Option<Json> {
        let (path, block) = (fact.path.as_str(), names::holder(&fact.path));
        let mut on_field = self.facts.iter().filter(|other| other.path == path);
        let refuses_empty = !field.is_list && on_field.clone().any(|other| other.constraint == Constraint::NotEmpty);
        let is_required = on_field.clone().any(|other| other.constraint == Constraint::Required)
            && !(self.kind.is_of_pulumi() && field.excused);
        let first_test = on_field
            .find(|other| matches!(other.constraint, Constraint::Value(_)) && other.evidence != Evidence::Description);
        let check = match constraint {
            _ if self.kind.is_of_pulumi() && self.is_left_to_pulumi(fact, field) => return None,
            Constraint::Required if !self.kind.always_has(path) => return None,
            // The CRD's generator saw the schema too, so it had a reason. What only the binary says it could not know.
            Constraint::Required if field.excused && fact.evidence == Evidence::Schema => return None,
            Constraint::Required if field.excused => json!({"required": true, "severity": "warning"}),
            Constraint::Required => {
                let may_be_empty = match field.is_list {
                    true => self.takes_no_items(path),
                    false => field.element == Type::String && !refuses_empty,
                };
                let option = if may_be_empty { json!({"mayBeEmpty": true}) } else { json!({}) };
                merged([json!({"required": true}), option, self.unless(block, &[path], &[])]).into()
            }
            Constraint::Items(size) if field.plain => {
                // An empty list is never counted, so a least of one is the business of `required`.
                let size = Size { min: size.min.filter(|&min| min > 1), ..*size };
                (size != Size::default()).then(|| json!({"items": limits(&size)}))?
            }
            Constraint::MaxEntries(max) => json!({"entries": {"max": max}}),
            Constraint::Keys(test) => merged([json!({"keys": true}), value_check(test)]).into(),
            Constraint::Deprecated => json!({"deprecated": true}),
            Constraint::Value(test) if refuses_empty && !is_required && first_test == Some(fact) => {
                merged([value_check(test), json!({"mayBeEmpty": false})]).into()
            }
            Constraint::Value(test @ Test::Range { min, max: Some(max) })
                if matches!(fact.evidence, Evidence::Validator | Evidence::Model)
                    && is_natural_limit(path, *min, *max) =>
            {
                merged([value_check(test), json!({"mayRise": false})]).into()
            }
            Constraint::Value(test) => value_check(test),
            Constraint::WholeNumber => json!({"wholeNumber": true}),
            Constraint::NotEmpty if refuses_empty && !is_required && first_test.is_none() => {
                json!({"length": {"min": 1}, "mayBeEmpty": false})
            }
            Constraint::NotEmpty if field.is_list && first_test.is_none() => {
                json!({"length": {"min": 1}, "severity": "warning"})
            }
            Constraint::ConflictsWith(other) => {
                merged([json!({"forbids": [self.name(other, block)?]}), self.unless(block, &[], &[path, other])]).into()
            }
            Constraint::Needs(all) => {
                let all: Vec<_> =
                    all.iter().map(String::as_str).filter(|other| self.is_demandable(other, block)).collect();
                let named: Vec<_> = all.iter().filter_map(|other| self.name(other, block)).collect();
                named.first()?;
                merged([json!({"requires": named}), self.unless(block, &all, &[path])]).into()
            }
            Constraint::Immutable(_) | Constraint::OnlyGrows if !field.plain => return None,
            Constraint::Immutable(replacement) if fact.evidence == Evidence::Code => {
                self.immutable(path, replacement)?
            }
            Constraint::Immutable(_) => json!({"immutable": true}),
            Constraint::OnlyGrows => json!({"immutable": true, "mayGrow": true}),
            _ => return None,
        };
        Some(check)
    }

    /// Whether Pulumi's schema says it all, or its bridge sees to it.
    fn is_left_to_pulumi(&self, fact: &Fact, field: &Parameter) -> bool {
        match fact.constraint {
            Constraint::Required if field.excused => field.element != Type::Object,
            Constraint::Required => !field.is_list || self.takes_no_items(&fact.path),
            Constraint::Items(_) => !field.is_list,
            Constraint::Deprecated | Constraint::WholeNumber => true,
            _ => false,
        }
    }

    fn immutable(&self, path: &str, replacement: &Replacement) -> Option<Json> {
        let field = self.resource?.field(path)?;
        let list_type = match field.nesting {
            Nesting::List if field.items.max != Some(1) => Some(ListType::Ordered),
            Nesting::Set if field.items.max != Some(1) => Some(ListType::Set),
            _ => None,
        };
        // Where the provider overlooks some changes, that to a default is the likeliest.
        let computed = field.computed.filter(|&computed| !field.required && (computed || !replacement.is_unsure));
        let is_zero = |it: &Json| *it == false || *it == 0 || *it == "";
        let default = replacement.default.as_ref().filter(|it| computed == Some(false) && !is_zero(it));
        let (compare, severity) = (replacement.compare, replacement.is_unsure.then_some("warning"));
        Some(json!({
            "immutable": true, "compare": compare, "listType": list_type,
            "computed": computed.filter(|_| default.is_none()), "default": default, "severity": severity,
        }))
    }

    /// The fields in rules on clashes that the provider fills in.
    pub(crate) fn computed(&self) -> BTreeSet<&str> {
        let clashing = self.facts.iter().flat_map(|fact| match &fact.constraint {
            Constraint::Group(Quota::AtMostOne | Quota::ExactlyOne, members) => members.iter().collect(),
            Constraint::ConflictsWith(other) => vec![&fact.path, other],
            _ => Vec::new(),
        });
        let computed = clashing.filter(|path| self.resource.and_then(|it| it.field(path)?.computed) == Some(true));
        computed.filter_map(|path| Some(self.kind.fields.get(path)?.spelling.as_str())).collect()
    }

    fn group(&self, block: &str, quota: Quota, members: &[String]) -> Option<Rule> {
        let named: Vec<_> = members.iter().filter_map(|member| self.name(member, block)).collect();
        // A member that the CRD leaves out or fills in may be the one that is set.
        let may_be_met = members.iter().any(|member| match self.kind.fields.get(member) {
            Some(field) => field.is_supplied || self.name(member, block).is_none(),
            None => self.kind.is_of_pulumi() || self.identifier.is_some_and(|identifier| identifier.path == *member),
        });
        let paths: Vec<_> = members.iter().map(String::as_str).collect();
        let (key, wanted, excluded): (_, &[&str], &[&str]) = match (quota, may_be_met) {
            (Quota::AtMostOne, _) | (Quota::ExactlyOne, true) => ("atMostOneOf", &[], &paths),
            (Quota::ExactlyOne, false) => ("exactlyOneOf", &paths, &paths),
            (Quota::AtLeastOne, false) => ("atLeastOneOf", &paths, &[]),
            (Quota::AllOrNone, false) => ("allOrNone", &paths, &paths),
            (_, true) => return None,
        };
        let mut unless = self.unless(block, wanted, excluded);
        if !wanted.is_empty() {
            // The CRD is of a later release than the binary, whose new field may be a new member.
            let is_new = |path: &str| self.resource.is_some_and(|resource| resource.find(path).is_none());
            for (path, _) in self.kind.fields_of(block).filter(|(path, _)| is_new(path) && *path != "region") {
                unless["when"][self.name(path, block)?] = json!({"set": false});
            }
        }
        match &named[..] {
            [] => None,
            [_] => {
                let only = members.iter().find(|member| self.kind.fields.contains_key(*member))?;
                let demands = matches!(key, "exactlyOneOf" | "atLeastOneOf") && names::holder(only) == block;
                let check = json!({"path": self.kind.fields[only].spelling, "required": true, "mayBeEmpty": true});
                (demands && self.kind.always_has(only)).then(|| merged([check, unless]))
            }
            _ if block.is_empty() => Some(merged([json!({key: named}), unless])),
            _ => Some(merged([json!({"path": self.kind.fields.get(block)?.spelling, key: named}), unless])),
        }
    }

    fn takes_no_items(&self, path: &str) -> bool {
        let wants_one = |fact: &Fact| matches!(fact.constraint, Constraint::Items(Size { min: Some(1..), .. }));
        self.resource.is_some_and(|it| it.find(path).is_some_and(|id| it.fields[id].is_list_of_values()))
            && !self.facts.iter().any(|fact| fact.path == path && wants_one(fact))
    }

    fn is_demandable(&self, path: &str, block: &str) -> bool {
        self.kind.always_has(path) && self.name(path, block).is_some() && !self.kind.fields[path].is_supplied
    }

    /// The field as a rule on `block` names it, unless the way there leads through a list of several items.
    fn name(&self, path: &str, block: &str) -> Option<String> {
        let spelling = &self.kind.fields.get(path)?.spelling;
        let has_one_item = |holder: &str| {
            let is_single = |fact: &Fact| matches!(fact.constraint, Constraint::Items(Size { max: Some(1), .. }));
            self.kind.fields.get(holder).is_some_and(|field| !field.is_list)
                || self.facts.iter().any(|fact| fact.path == holder && is_single(fact))
        };
        if !names::is_inside(path, block) {
            return names::holders(path).all(has_one_item).then(|| format!("$.spec.forProvider.{spelling}"));
        }
        let depth = if block.is_empty() { 0 } else { block.split('.').count() };
        spelling.splitn(depth + 1, '.').last().map(str::to_owned)
    }

    /// The conditions that keep a rule from twins that the engine would miss on `wanted`, or mistake on `excluded`.
    fn unless(&self, block: &str, wanted: &[&str], excluded: &[&str]) -> Json {
        let beside = |path: &str, twins: fn(&Parameter) -> &BTreeSet<String>| {
            let name = self.name(path, block).unwrap_or_default();
            let start = name[..name.rfind('.').map_or(0, |dot| dot + 1)].to_owned();
            self.kind.fields.get(path).into_iter().flat_map(twins).map(move |twin| format!("{start}{twin}"))
        };
        let hidden = wanted.iter().flat_map(|path| beside(path, |field| &field.hidden_twins));
        let twins = hidden.chain(excluded.iter().flat_map(|path| beside(path, |field| &field.false_twins)));
        let unset: Rule = twins.map(|twin| (twin, json!({"set": false}))).collect();
        if unset.is_empty() { json!({}) } else { json!({"when": unset}) }
    }
}

fn value_check(test: &Test) -> Json {
    match test {
        Test::Allowed { values, ignore_case: false } => json!({"allowed": values}),
        Test::Allowed { values, .. } => json!({"allowed": values, "ignoreCase": true}),
        Test::Range { min, max } => json!({"range": ends(min.map(number), max.map(number))}),
        Test::Length(size) => json!({"length": limits(size)}),
        Test::Pattern { pattern, example: None } => json!({"pattern": pattern}),
        Test::Pattern { pattern, example: Some(example) } => {
            json!({"pattern": pattern, "help": format!("write it like `{example}`")})
        }
        Test::Formats(names) if names.len() == 1 => json!({"format": names[0]}),
        Test::Formats(names) => json!({"format": names}),
    }
}

fn limits(size: &Size) -> Rule {
    ends(size.min.map(Json::from), size.max.map(Json::from))
}

fn ends(min: Option<Json>, max: Option<Json>) -> Rule {
    [("min", min), ("max", max)].into_iter().filter_map(|(key, end)| Some((key.to_owned(), end?))).collect()
}

fn merged<const N: usize>(parts: [Json; N]) -> Rule {
    parts
        .into_iter()
        .filter_map(|part| if let Json::Object(keys) = part { Some(keys) } else { None })
        .flatten()
        .filter(|(_, value)| !value.is_null())
        .collect()
}
