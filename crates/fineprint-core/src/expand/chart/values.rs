//! A chart's values, and how Helm lays one set over another.

use std::collections::BTreeMap;
use std::sync::Arc;

use fineprint_doc::{Arena, Dialect, Span, parse, split};
use fineprint_template::{Author, Field, Input, Numbers, Origin, Rest, Shape, Sort};

use crate::secrets;

/// Those of a file whose text starts at `offset`. If it is broken, all are unknown.
pub(super) fn read(text: &str, offset: u32, author: Author) -> Input {
    let (mut all, arena) = (empty(), Arena::new());
    for chunk in split(text) {
        match parse(text, chunk, Dialect::Yaml11, &arena) {
            Ok(document) if document.root.is_null() => {}
            Ok(document) if document.root.is_map() && !document.root.holds_unknown() => {
                let root = secrets::mark(&document.root, &arena, &mut Vec::new());
                all =
                    over(&with_blanks(&Input::of_node(&root, offset, author, Numbers::Floats)), &all, &mut Vec::new());
            }
            _ => return Input::map([], Rest::unknown()),
        }
    }
    all
}

/// Helm takes the nulls out of a chart's own values.
pub(super) fn without_nulls(input: &Input) -> Input {
    let Shape::Map(fields, rest, _) = &input.shape else { return input.clone() };
    let kept = fields.iter().filter(|field| !matches!(field.value.shape, Shape::Null));
    Input::of_fields(
        kept.map(|it| Field { value: without_nulls(&it.value), ..it.clone() }).collect(),
        rest.clone(),
        input.origin,
    )
}

pub(super) fn empty() -> Input {
    Input::map([], Rest::Nothing)
}

/// What is empty or a variable is for the installer to fill in.
fn with_blanks(input: &Input) -> Input {
    let (shape, is_blank) = match &input.shape {
        Shape::Null => (Shape::Null, true),
        Shape::Text(text) => (input.shape.clone(), text.is_empty() || (text.contains("${") && !text.contains('\n'))),
        Shape::List(items) => (Shape::List(items.iter().map(with_blanks).collect()), items.is_empty()),
        Shape::Map(fields, rest, methods) => {
            let own = fields.iter().map(|field| Field { value: with_blanks(&field.value), ..field.clone() });
            (Shape::Map(own.collect(), rest.clone(), *methods), fields.is_empty())
        }
        other => (other.clone(), false),
    };
    Input { shape, origin: Origin { is_blank, ..input.origin } }
}

/// `upper` with what only `lower` has. A null takes a key away. The places of the values that give way are `replaced`.
pub(super) fn over(upper: &Input, lower: &Input, replaced: &mut Vec<Span>) -> Input {
    let (Shape::Map(own, own_rest, _), Shape::Map(others, rest, _)) = (&upper.shape, &lower.shape) else {
        replaced.push(lower.origin.span);
        return upper.clone();
    };
    let mut fields = Vec::with_capacity(own.len() + others.len());
    for field in own.iter() {
        match lower.get(&field.name) {
            Some(below) if matches!(field.value.shape, Shape::Null) => replaced.push(below.origin.span),
            Some(below) => fields.push(Field { value: over(&field.value, below, replaced), ..field.clone() }),
            None => fields.push(field.clone()),
        }
    }
    fields.extend(others.iter().filter(|field| upper.get(&field.name).is_none()).cloned());
    let rest = if matches!(own_rest, Rest::Nothing) { rest } else { own_rest };
    let origin = if own.is_empty() { lower.origin } else { upper.origin };
    Input::of_fields(fields, rest.clone(), origin)
}

/// The map with `value` under `name`.
pub(super) fn with(map: &Input, name: &str, value: Input) -> Input {
    let Shape::Map(fields, rest, _) = &map.shape else { return map.clone() };
    let origin = fields.iter().find(|field| *field.name == *name).map(|field| field.origin).unwrap_or_default();
    let all = std::iter::once(Field { name: Arc::from(name), origin, value }).chain(fields.iter().cloned());
    Input::of_fields(all.collect(), rest.clone(), Origin { is_blank: false, ..map.origin })
}

/// The same values, beside which there may be any others, at any depth.
pub(super) fn opened(input: &Input) -> Input {
    let Shape::Map(fields, ..) = &input.shape else { return input.clone() };
    let fields = fields.iter().map(|field| Field { value: opened(&field.value), ..field.clone() });
    Input::of_fields(fields.collect(), Rest::unknown(), input.origin)
}

/// What a chart with no defaults may be given, going by its files of values: their keys, with unknown values.
pub(super) fn outline(all: &[&Input]) -> Input {
    let is_word = |input: &&Input| matches!(&input.shape, Shape::Text(text) if is_plain_word(text));
    if all.iter().any(|input| input.fields().is_empty()) {
        return Input::unknown(if all.iter().all(is_word) { Sort::Word } else { Sort::Any });
    }
    let mut by_name = BTreeMap::<&str, Vec<_>>::new();
    all.iter().flat_map(|input| input.fields()).for_each(|it| by_name.entry(&it.name).or_default().push(&it.value));
    Input::map(by_name.into_iter().map(|(name, values)| (name, outline(&values))), Rest::Nothing)
}

/// YAML takes it for text wherever it is printed.
fn is_plain_word(text: &str) -> bool {
    text.len() > "false".len() && text.starts_with(char::is_alphabetic) && !text.contains(char::is_whitespace)
}
