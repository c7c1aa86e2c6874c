//! What may be written at a cursor.

use std::collections::{BTreeSet, HashSet};

use fineprint_doc::{Literal, Span, TextEdit, scalar_text, suggest};
use fineprint_schema::Type;

use super::kinds::{self, Directory};
use super::outline::{Cursor, Outline, ROOT, Slot};
use super::patches::PatchAtCursor;
use super::site::{Head, Site};
use super::{KindInfo, outline_at, program, templated, values};
use crate::catalog::CatalogError;
use crate::explain::{self, block};
use crate::pack::Check;
use crate::platform::is_twin_of;

/// The keys of `metadata` that the API server fills in.
const SET_BY_THE_SERVER: [&str; 8] = [
    "creationTimestamp",
    "deletionGracePeriodSeconds",
    "deletionTimestamp",
    "generation",
    "managedFields",
    "resourceVersion",
    "selfLink",
    "uid",
];

/// The choices for one span, the likeliest first.
#[derive(Default)]
pub struct Completion {
    pub span: Span,
    pub choices: Vec<Choice>,
    /// The span is a key's value.
    pub is_of_value: bool,
}

/// One thing that may be written.
pub struct Choice {
    pub label: String,
    /// What takes the place of the span.
    pub text: String,
    pub sort: Sort,
    /// A few words to show beside it.
    pub detail: Option<String>,
    pub description: Option<String>,
    pub deprecated: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    RequiredField,
    Field,
    Value,
    /// An API group, whose versions are offered once it is written.
    Group,
}

/// Completes at the byte `offset` of `text`.
pub fn complete(text: &str, offset: usize, directory: &dyn Directory) -> Result<Completion, CatalogError> {
    let Some(text) = &templated::view(text, offset) else { return Ok(Completion::default()) };
    let outline = outline_at(text, offset);
    let Some((cursor, site)) = Site::of_cursor(&outline) else { return Ok(Completion::default()) };
    let (start, written) = (cursor.span.start as usize, &text[cursor.span.range()]);
    let follows_colon = matches!(cursor.slot, Slot::Value(_)) && text[..start].ends_with(':');
    let kind_info = KindInfo::of(site.kind.as_ref(), directory)?;
    let typed = text[start..offset].trim_start_matches(['"', '\'']);
    let completer = Completer { outline: &outline, cursor, site: &site, kind_info, written, follows_colon };
    let mut choices = match cursor.slot {
        Slot::Value(part) => match (site.head, outline.key(part).unwrap_or_default()) {
            (Some(Head::Object), "apiVersion") => {
                completer.written_as_text(kinds::api_versions(typed, outline.text(cursor.holder, "kind"), directory)?)
            }
            (Some(Head::Object), "kind") => {
                completer.written_as_text(kinds::kinds(outline.text(cursor.holder, "apiVersion"), directory)?)
            }
            (Some(Head::ProgramResource), "type") => completer.written_as_text(program::types(directory)?),
            (None, key @ ("type" | "patchSetName" | "fromFieldPath" | "toFieldPath"))
                if let Some(patch) = PatchAtCursor::at(&outline, cursor.holder) =>
            {
                completer.written_as_text(patch.choices(key, typed, directory)?)
            }
            (_, key) => completer.values(&[&site.keys[..], &[key]].concat()),
        },
        Slot::Key(_) => completer.fields(),
        Slot::Bare => {
            let is_item = cursor.holder != ROOT && outline.key(cursor.holder).is_none();
            let values = if is_item { completer.values(&site.keys) } else { Vec::new() };
            if values.is_empty() { completer.fields() } else { values }
        }
    };
    if follows_colon {
        choices.iter_mut().for_each(|choice| choice.text.insert(0, ' '));
    }
    choices.sort_by_key(|choice| (choice.sort, choice.deprecated));
    Ok(Completion { span: cursor.span, choices, is_of_value: matches!(cursor.slot, Slot::Value(_)) })
}

/// The choice that the word at `offset` is a slip for, if there is one.
pub fn respell(text: &str, offset: usize, directory: &dyn Directory) -> Result<Option<TextEdit>, CatalogError> {
    let Completion { span, choices, .. } = complete(text, offset, directory)?;
    let written = text[span.range()].trim_matches(['"', '\'']);
    let meant =
        suggest(written, choices.iter().map(|choice| &*choice.label)).filter(|it| it.sure && it.name != written);
    let choice = meant.and_then(|meant| choices.iter().find(|choice| choice.label == meant.name));
    Ok(choice.map(|choice| TextEdit { span, text: choice.text.clone() }))
}

impl Completion {
    /// Adds values that come from the other resources. `text` is the one that is completed.
    pub fn offer(&mut self, values: Vec<String>, text: &str) {
        let space = if text[..self.span.start as usize].ends_with(':') { " " } else { "" };
        let written = |value: &str| format!("{space}{}", scalar_text(&text[self.span.range()], &value.into()));
        self.choices.extend(
            values.into_iter().map(|value| Choice { text: written(&value), ..Choice::new(value, Sort::Value) }),
        );
    }
}

impl Choice {
    pub(super) fn new(label: String, sort: Sort) -> Self {
        Self { text: label.clone(), label, sort, detail: None, description: None, deprecated: false }
    }
}

struct Completer<'s> {
    outline: &'s Outline<'s>,
    cursor: Cursor,
    site: &'s Site<'s>,
    kind_info: KindInfo,
    written: &'s str,
    /// The cursor is on a value, with no space before it yet.
    follows_colon: bool,
}

impl Completer<'_> {
    fn fields(&self) -> Vec<Choice> {
        let Self { outline, cursor, site: Site { keys, head, .. }, kind_info, .. } = self;
        let schema = kind_info.field(keys);
        let mut names: BTreeSet<&str> = match schema.map(block).filter(|it| it.kind != Type::Any) {
            Some(block) => block.properties.iter().filter(|(_, it)| !it.is_output()).map(|(name, _)| name).collect(),
            None => kind_info.fields_with_rules(keys).into_iter().collect(),
        };
        let (essential, supplied): (&[&str], &[&str]) = match head {
            Some(Head::Object) if kind_info.schema.is_some() => (&["apiVersion", "kind", "metadata"], &["status"]),
            Some(Head::Object) => (&["apiVersion", "kind"], &["status"]),
            Some(Head::ProgramResource) => (&["type", "properties"], &[]),
            None if keys[..] == ["metadata"] && names.contains("generateName") => (&["name"], &SET_BY_THE_SERVER),
            None => (&[], &[]),
        };
        names.extend(essential);
        names.retain(|name| !supplied.contains(name));
        let others = outline.children(cursor.holder).filter(|&part| cursor.slot != Slot::Key(part));
        let present: HashSet<_> = others.filter_map(|part| outline.key(part)).collect();
        let starts_item = schema.is_some_and(|it| it.items.is_some()) && outline.key(cursor.holder).is_some();
        let dash = if starts_item && cursor.slot == Slot::Bare && !cursor.in_brackets { "- " } else { "" };
        let choice = |name: &str| {
            let keys = [&keys[..], &[name]].concat();
            let field = kind_info.field(&keys);
            let opens_block = field.map_or(name == "properties", |it| matches!(it.kind, Type::Object | Type::Array));
            let colon = match cursor.slot {
                Slot::Key(_) => "",
                _ if opens_block && !cursor.in_brackets => ":",
                _ => ": ",
            };
            let required =
                essential.contains(&name) || (self.requires(&keys) && !present.iter().any(|key| is_twin_of(key, name)));
            let kind = field.map(explain::type_name).into_iter().chain(required.then(|| "required".to_owned()));
            Choice {
                text: format!("{dash}{}{colon}", scalar_text(self.written, &name.into())),
                detail: Some(kind.collect::<Vec<_>>().join(", ")).filter(|detail| !detail.is_empty()),
                description: field.and_then(explain::description_of),
                deprecated: field.and_then(|it| it.notes.as_ref()).is_some_and(|notes| notes.deprecation.is_some())
                    || kind_info.has_rule(&keys, |check| matches!(check, Check::Deprecated)),
                ..Choice::new(name.to_owned(), if required { Sort::RequiredField } else { Sort::Field })
            }
        };
        names.into_iter().filter(|name| !present.contains(name)).map(choice).collect()
    }

    fn requires(&self, keys: &[&str]) -> bool {
        let is_optional_twin = keys.starts_with(&["spec", "initProvider"]);
        self.kind_info.schema.as_deref().is_some_and(|schema_version| explain::is_required(schema_version, keys))
            || (!is_optional_twin && self.kind_info.has_rule(keys, |check| matches!(check, Check::Required { .. })))
    }

    fn values(&self, keys: &[&str]) -> Vec<Choice> {
        let schema = self.kind_info.field(keys);
        let opens_list = self.cursor.slot != Slot::Bare && schema.is_some_and(|it| it.items.is_some());
        if opens_list && self.follows_colon {
            // The next key may be Enter, which in many editors takes the first choice.
            return Vec::new();
        }
        let choice = |(value, detail): (Literal, Option<String>)| {
            let label = values::plain(&value);
            // A pack may list the numbers that a text field takes.
            let is_text = schema.is_some_and(|it| block(it).kind == Type::String);
            let text = scalar_text(self.written, &if is_text { label.as_str().into() } else { value });
            let text = if opens_list { format!("[{text}]") } else { text };
            Choice { text, detail, ..Choice::new(label, Sort::Value) }
        };
        values::allowed(&self.kind_info, keys).into_iter().map(choice).collect()
    }

    fn written_as_text(&self, choices: Vec<Choice>) -> Vec<Choice> {
        let quoted =
            |choice: Choice| Choice { text: scalar_text(self.written, &choice.label.as_str().into()), ..choice };
        choices.into_iter().map(quoted).collect()
    }
}

impl KindInfo {
    /// Whether a rule with no condition has such a check for the field.
    fn has_rule(&self, keys: &[&str], wanted: fn(&Check) -> bool) -> bool {
        self.rules_about(keys).iter().any(|rule| rule.when.is_empty() && wanted(&rule.check))
    }
}
