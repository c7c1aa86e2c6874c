//! JSON from a program, read straight into a tree with no spans. That is many times quicker than [`crate::parse`].

use std::collections::HashSet;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::{Arena, Entry, MAX_DEPTH, MAX_NODES, Node, Span, Value};

/// Reads one JSON value. Of two equal keys the last wins. An error never quotes the text.
pub fn parse_json<'a>(text: &'a str, arena: &'a Arena) -> Result<Node<'a>, serde_json::Error> {
    let mut deserializer = serde_json::Deserializer::from_str(text);
    // Its own limit is half of ours.
    deserializer.disable_recursion_limit();
    let mut reader = Reader { arena, items: Vec::new(), entries: Vec::with_capacity(32), depth: 0, nodes: 0 };
    let root = (&mut reader).deserialize(&mut deserializer)?;
    deserializer.end().map(|()| root)
}

struct Reader<'a> {
    arena: &'a Arena,
    /// The children of all open lists and maps, which move to the arena when theirs closes.
    items: Vec<Node<'a>>,
    entries: Vec<Entry<'a>>,
    depth: usize,
    nodes: usize,
}

impl Reader<'_> {
    fn enter<E: Error>(&mut self) -> Result<(), E> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(E::custom(format_args!("it exceeds the limit of {MAX_DEPTH} levels of nesting")));
        }
        Ok(())
    }
}

impl<'a> DeserializeSeed<'a> for &mut Reader<'a> {
    type Value = Node<'a>;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Node<'a>, D::Error> {
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return Err(D::Error::custom(format_args!("it exceeds the limit of {MAX_NODES} keys and values")));
        }
        deserializer.deserialize_any(self).map(|value| Node::implied(value, Span::default()))
    }
}

impl<'a> Visitor<'a> for &mut Reader<'a> {
    type Value = Value<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value<'a>, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value<'a>, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value<'a>, E> {
        Ok(Value::Int(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value<'a>, E> {
        Ok(i64::try_from(number).map_or(Value::Float(number as f64), Value::Int))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value<'a>, E> {
        Ok(Value::number(number))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Value<'a>, E> {
        Ok(Value::Str(text))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value<'a>, E> {
        Ok(Value::Str(self.arena.alloc_str(text)))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Value<'a>, A::Error> {
        self.enter()?;
        let start = self.items.len();
        while let Some(item) = list.next_element_seed(&mut *self)? {
            self.items.push(item);
        }
        self.depth -= 1;
        Ok(Value::List(self.arena.alloc_slice_fill_iter(self.items.drain(start..))))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Value<'a>, A::Error> {
        self.enter()?;
        let start = self.entries.len();
        while let Some(key) = map.next_key_seed(&mut *self)? {
            let value = map.next_value_seed(&mut *self)?;
            self.entries.push(Entry { key: key.as_str().unwrap_or_default(), key_span: key.span, value });
        }
        self.depth -= 1;
        // Go writes keys in order, which shows at no cost that none is repeated.
        if !self.entries[start..].is_sorted_by(|first, second| first.key < second.key) {
            let mut seen = HashSet::new();
            let last: Vec<_> = self.entries.drain(start..).rev().filter(|entry| seen.insert(entry.key)).collect();
            self.entries.extend(last.into_iter().rev());
        }
        Ok(Value::Map(self.arena.alloc_slice_fill_iter(self.entries.drain(start..))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Dialect, parse};

    #[test]
    fn reads_what_the_yaml_parser_reads() {
        let text =
            r#"{"z": 1, "a\n\u00e9": [3.0, -2, 1.5, 18446744073709551615, null, true, {}], "z": {"b": "\"", "a": []}}"#;
        let arena = Arena::new();
        let slow = parse(text, Span::of(0..text.len()), Dialect::Yaml12, &arena).unwrap().root;
        assert!(parse_json(text, &arena).unwrap().same(&slow));
    }

    #[test]
    fn refuses_what_is_too_deep_too_large_or_no_json() {
        let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
        let fault = |text: &str| parse_json(text, &Arena::new()).err().map(|error| error.to_string());
        assert_eq!(fault(&nested(MAX_DEPTH)), None);
        assert!(fault(&nested(MAX_DEPTH + 1)).unwrap().contains("256 levels"));
        assert!(fault(&format!("[{}0]", "0,".repeat(MAX_NODES))).unwrap().contains("values"));
        assert!(fault("{} {}").is_some() && fault("").is_some());
    }
}
