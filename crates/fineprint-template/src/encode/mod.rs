//! Values as YAML and JSON, and back.

mod json;
mod scalar;
mod yaml;

use fineprint_doc::{Arena, Dialect as Yaml, Node, Span, Style, Value as Data, parse, split};

pub(crate) use self::json::Json;
pub(crate) use self::yaml::Layout;
use crate::input::Numbers;
use crate::read::Pair;
use crate::run::{Limit, Run};
use crate::text::{Fidelity, Origin, Text};
use crate::unknown::{Sort, Unknown, has_hole};
use crate::value::{Dict, Kind, Others, Value};

impl<'r> Run<'r> {
    /// The known entries of a dict, and one that stands for all the others.
    fn written_pairs(&mut self, dict: &'r Dict<'r>) -> Result<Vec<Pair<'r>>, Limit> {
        let mut pairs = self.known_pairs(dict)?;
        let others = match dict.others.get() {
            Others::Open(_, place) => Some(place),
            Others::Declared(names, place) => Some(place).filter(|_| !names.is_empty()),
            Others::None => None,
        };
        pairs.extend(others.map(|place| {
            let key = self.text(&Unknown { name: place.name, sort: Sort::Word }.hole());
            (Value { kind: key, origin: Origin::default() }, self.unknown(Sort::Any, place.name))
        }));
        Ok(pairs)
    }

    /// The first document of a text, or `None` if it is broken.
    pub(crate) fn decode(&mut self, text: Value<'r>, numbers: Numbers, yaml: Yaml) -> Result<Option<Value<'r>>, Limit> {
        let (mut source, arena) = (Text::default(), Arena::new());
        source.push_all(text.view());
        self.spend(source.as_str().len() / 4)?;
        for chunk in split(source.as_str()) {
            match parse(source.as_str(), chunk, yaml, &arena) {
                Ok(document) if document.root.is_null() => {}
                Ok(document) => return self.value_of_node(&document.root, &source, numbers).map(Some),
                Err(_) => return Ok(None),
            }
        }
        Ok(Some(text.becoming(Kind::Nil)))
    }

    fn value_of_node(&mut self, node: &Node<'_>, source: &Text, numbers: Numbers) -> Result<Value<'r>, Limit> {
        self.spend(1)?;
        let origin = |span: Span| {
            let mut written = source.pieces_in(span.range()).map(|(_, piece)| piece.origin);
            match (written.next(), written.next()) {
                (Some(only), None) if only.fidelity == Fidelity::Copied => Origin { fidelity: Fidelity::Typed, ..only },
                (Some(only), None) => only,
                (first, second) => Origin::of_all(first.into_iter().chain(second).chain(written)),
            }
        };
        let kind = match node.value {
            Data::Null => Kind::Nil,
            Data::Unknown => Kind::Unknown(Unknown::new(Sort::Any, node.span)),
            Data::Bool(flag) => Kind::Bool(flag),
            Data::Int(number) if numbers == Numbers::Exact => Kind::int(number),
            Data::Int(number) => Kind::Float(number as f64),
            Data::Float(number) => Kind::Float(number),
            Data::Str(text) if node.style == Style::Plain && has_hole(text) => {
                let whole = Unknown::of_hole(text).map(|it| it.as_sort(Sort::Any));
                whole.map_or_else(|| self.text(text), Kind::Unknown)
            }
            Data::Str(text) => self.text(text),
            Data::List(items) => {
                let items: Result<Vec<_>, _> = items.iter().map(|it| self.value_of_node(it, source, numbers)).collect();
                return Ok(Value { kind: self.list(&items?), origin: Origin::default() });
            }
            Data::Map(entries) => {
                let dict = self.dict();
                self.spend_bytes(entries.len().saturating_mul(entries.len()).min(1 << 24))?;
                for entry in entries {
                    let value = self.value_of_node(&entry.value, source, numbers)?;
                    self.put(dict, entry.key, origin(entry.key_span), value);
                }
                return Ok(Value { kind: Kind::Dict(dict), origin: Origin::default() });
            }
        };
        Ok(Value { kind, origin: origin(node.span) })
    }
}

/// That of a scalar which is written out in another spelling.
fn respelt(origin: Origin) -> Origin {
    if origin.fidelity == Fidelity::Copied { Origin { fidelity: Fidelity::Computed, ..origin } } else { origin }
}

/// The hole of a value that keeps its type, as bare text does not.
fn typed_hole(unknown: Unknown) -> String {
    if unknown.sort.is_text() { format!("\"{}\"", unknown.hole()) } else { unknown.hole() }
}
