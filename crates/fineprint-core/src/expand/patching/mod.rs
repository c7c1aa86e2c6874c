//! Running a base's patches, on a composite that may be known or not.

mod transforms;

use fineprint_doc::{Node, Span};
use fineprint_template::{Author, Fidelity, Input, Kind, Limit, Numbers, Origin, Run, Sort, Value};

use super::composition::{Base, DEFAULT_PATCH_TYPE, Mode, Side, patch_sides};
use super::patch_path::{self, PatchStep};

/// The bases of one Composition, whose text starts at `offset`.
pub(crate) struct Patcher<'p, 'r> {
    pub run: &'p mut Run<'r>,
    pub offset: u32,
    /// Whether each result of a `map` or a `match` is tried, where what it reads is unknown.
    pub tries_results: bool,
}

/// What a patch writes, and how.
#[derive(Clone, Copy)]
struct Write<'r> {
    value: Value<'r>,
    /// Of its `toFieldPath`.
    origin: Origin,
    merge: Merge,
}

impl<'r> Patcher<'_, 'r> {
    /// Prints the resource as a document, unless a patch holds it back.
    pub(crate) fn print(&mut self, base: &Base<'_>, written: &'r Input, composite: Value<'r>) -> Result<(), Limit> {
        let mut resource = self.run.given(written);
        for (patch, _) in &base.patches {
            let kind = patch.text("type").unwrap_or(DEFAULT_PATCH_TYPE);
            let Some((from, Side::Base)) = patch_sides(kind) else { continue };
            let target = patch.get("toFieldPath").or(patch.get("fromFieldPath"));
            let Some((target, steps)) = target.and_then(|it| Some((it, patch_path::parse(it.as_str()?)?))) else {
                return Ok(());
            };
            let source = if from == Side::Composite { composite } else { self.run.unknown(Sort::Any, patch.span) };
            let Some(mut value) = self.source(patch, source, base.mode)? else {
                if patch.at(&["policy", "fromFieldPath"]).and_then(Node::as_str) == Some("Required") {
                    return Ok(());
                }
                continue;
            };
            if patch.get("transforms").is_some_and(Node::is_unknown) {
                value = self.run.unknown(Sort::Any, patch.span);
            }
            for transform in patch.list("transforms") {
                value = self.transform(transform, value, base.mode)?;
            }
            let origin = Origin::new(self.span(target), Author::Template, Fidelity::Computed);
            resource = self.write(resource, &steps, Write { value, origin, merge: Merge::of(patch) })?;
        }
        let span = self.span(base.placed.0);
        let separator = Value { kind: self.run.text("---\n"), ..Value::NIL };
        let text = self.run.call("toYaml", &[resource], span)?;
        [separator, text].into_iter().try_for_each(|part| self.run.print(part, span))
    }

    /// What a patch reads, unless some of that is absent.
    fn source(&mut self, patch: &Node<'_>, from: Value<'r>, mode: Mode) -> Result<Option<Value<'r>>, Limit> {
        let Some(combine) =
            patch.get("combine").filter(|_| patch.text("type").is_some_and(|it| it.starts_with("Combine")))
        else {
            return Ok(self.read(patch, from, mode));
        };
        // That fault is reported where the Composition is checked.
        if combine.list("variables").is_empty() {
            return Ok(Some(self.run.unknown(Sort::Any, patch.span)));
        }
        let values: Option<Vec<_>> = combine.list("variables").iter().map(|it| self.read(it, from, mode)).collect();
        let (Some(values), Some(format)) = (values, combine.at(&["string", "fmt"])) else { return Ok(None) };
        let arguments: Vec<_> = std::iter::once(self.literal(format)).chain(values).collect();
        self.run.call("printf", &arguments, self.span(format)).map(Some)
    }

    fn read(&mut self, reader: &Node<'_>, mut value: Value<'r>, mode: Mode) -> Option<Value<'r>> {
        let Some(steps) = reader.text("fromFieldPath").and_then(patch_path::parse) else {
            return Some(self.run.unknown(Sort::Any, reader.span));
        };
        for step in steps {
            value = match (value.kind, step) {
                (Kind::Dict(dict), PatchStep::Key(key)) => self.run.look_up(dict, key, None).ok()?,
                (Kind::List(items, _), PatchStep::Index(index)) if index < items.len() => items[index],
                (Kind::List(..), _) if Run::is_exact(value) => return None,
                (Kind::List(..) | Kind::Unknown(_), _) => return Some(self.run.unknown(Sort::Any, reader.span)),
                _ => return None,
            };
        }
        // A function gets its composite as JSON.
        Some(match value.kind {
            Kind::Int(number, _) if mode == Mode::Function => Value { kind: Kind::Float(number as f64), ..value },
            _ => value,
        })
    }

    /// `target` with the value at the end of `steps`. What is missing on the way is made.
    fn write(&mut self, target: Value<'r>, steps: &[PatchStep<'_>], write: Write<'r>) -> Result<Value<'r>, Limit> {
        let (span, unknown) = (write.origin.span, self.run.unknown(Sort::Any, write.origin.span));
        let Some((step, rest)) = steps.split_first() else {
            // The composite's own maps must not be changed by later patches.
            let value = self.run.call("deepCopy", &[write.value], span)?;
            return match (target.kind, value.kind, write.merge) {
                (Kind::Nil, ..) | (.., Merge::Replace) => Ok(value),
                (Kind::Dict(_), Kind::Dict(_), Merge::Keep) => self.run.call("merge", &[target, value], span),
                (Kind::Dict(_), Kind::Dict(_), Merge::Overwrite) => {
                    self.run.call("mergeOverwrite", &[target, value], span)
                }
                _ => Ok(unknown),
            };
        };
        let kind = match (target.kind, *step) {
            (Kind::Dict(_) | Kind::Nil, PatchStep::Key(key)) => {
                let dict = if let Kind::Dict(dict) = target.kind { dict } else { self.run.dict() };
                let old = self.run.look_up(dict, key, None);
                let new = self.write(old.unwrap_or(Value::NIL), rest, write)?;
                let origin = self.run.origin_of_key(dict, key).filter(|_| !rest.is_empty()).unwrap_or(write.origin);
                self.run.put(dict, key, origin, new);
                Kind::Dict(dict)
            }
            (Kind::List(..) | Kind::Nil, PatchStep::Index(index)) => {
                let mut items = target.items().to_vec();
                items.resize(items.len().max(index), unknown);
                items.resize(items.len().max(index + 1), Value::NIL);
                items[index] = self.write(items[index], rest, write)?;
                self.run.list(&items)
            }
            (Kind::List(items, _), PatchStep::Every) => {
                let items: Result<Vec<_>, _> = items.iter().map(|item| self.write(*item, rest, write)).collect();
                self.run.list(&items?)
            }
            _ => return Ok(unknown),
        };
        Ok(Value { kind, ..Value::NIL })
    }

    fn literal(&mut self, node: &Node<'_>) -> Value<'r> {
        self.run.constant(&Input::of_node(node, self.offset, Author::Template, Numbers::Exact))
    }

    fn span(&self, node: &Node<'_>) -> Span {
        Span { start: node.span.start + self.offset, end: node.span.end + self.offset }
    }
}

/// What a patch's policy does with the value that is there.
#[derive(Clone, Copy)]
enum Merge {
    Replace,
    Keep,
    Overwrite,
    /// Lists may be appended, which is not followed.
    Unknown,
}

impl Merge {
    fn of(patch: &Node<'_>) -> Self {
        let Some(policy) = patch.get("policy") else { return Self::Replace };
        match (policy.get("toFieldPath").map(Node::as_str), policy.get("mergeOptions")) {
            (Some(Some("Replace")), _) => Self::Replace,
            (Some(Some("MergeObjects" | "MergeObject")), _) => Self::Keep,
            (Some(Some("ForceMergeObjects")), _) => Self::Overwrite,
            (None, None) if !policy.is_unknown() => Self::Replace,
            (None, Some(options)) if !options.flag("appendSlice") => {
                if options.flag("keepMapValues") {
                    Self::Keep
                } else {
                    Self::Overwrite
                }
            }
            _ => Self::Unknown,
        }
    }
}
