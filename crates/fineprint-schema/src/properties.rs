//! The named fields of an object's schema.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Schema;

/// Fields in order of name. Every key of every document is looked up in one of these, so a search stays inside two
/// blocks of memory, and what a walk would ask of all the fields is known beforehand.
#[derive(Clone, Debug, Default)]
pub struct Properties {
    names: String,
    fields: Vec<Field>,
    has_defaults: bool,
    has_validations: bool,
}

#[derive(Clone, Debug)]
struct Field {
    head: u64,
    start: u32,
    end: u32,
    schema: Slot,
}

type Make = Box<dyn FnOnce() -> Arc<Schema> + Send>;

#[derive(Clone, Debug)]
enum Slot {
    Made(Arc<Schema>),
    Deferred(Arc<LazyLock<Arc<Schema>, Make>>),
}

impl Slot {
    fn get(&self) -> &Arc<Schema> {
        match self {
            Self::Made(schema) => schema,
            Self::Deferred(schema) => schema,
        }
    }
}

impl Properties {
    pub fn get(&self, name: &str) -> Option<&Arc<Schema>> {
        Some(self.fields[self.search(name).ok()?].schema.get())
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &Arc<Schema>)> + Clone {
        self.fields.iter().map(|field| (self.name_of(field), field.schema.get()))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.fields.iter().map(|field| self.name_of(field))
    }

    pub fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }

    pub fn reserve(&mut self, fields: usize) {
        const USUAL_NAME_BYTES: usize = 16;
        self.fields.reserve_exact(fields);
        self.names.reserve_exact(fields * USUAL_NAME_BYTES);
    }

    /// Adds a field, or replaces the one of that name. It is quickest in order of name.
    pub fn insert(&mut self, name: &str, schema: Arc<Schema>) {
        self.has_defaults |= schema.default.is_some();
        self.has_validations |= schema.has_validations();
        self.put(name, Slot::Made(schema));
    }

    /// Adds a field whose schema is made when it is first asked for. That must have no default and no CEL.
    pub fn defer(&mut self, name: &str, make: impl FnOnce() -> Arc<Schema> + Send + 'static) {
        self.put(name, Slot::Deferred(Arc::new(LazyLock::new(Box::new(make)))));
    }

    fn put(&mut self, name: &str, schema: Slot) {
        let is_last = self.fields.last().is_none_or(|last| self.name_of(last) < name);
        match if is_last { Err(self.fields.len()) } else { self.search(name) } {
            Ok(index) => self.fields[index].schema = schema,
            Err(index) => {
                let start = self.names.len() as u32;
                self.names.push_str(name);
                self.fields.insert(index, Field { head: head(name), start, end: self.names.len() as u32, schema });
            }
        }
    }

    /// The fields that have a default.
    pub(crate) fn defaulted(&self) -> impl Iterator<Item = (&str, &Arc<Schema>)> {
        let all = self.fields.iter().take(if self.has_defaults { usize::MAX } else { 0 });
        all.filter_map(|field| match &field.schema {
            Slot::Made(schema) if schema.default.is_some() => Some((self.name_of(field), schema)),
            _ => None,
        })
    }

    pub(crate) fn have_validations(&self) -> bool {
        self.has_validations
    }

    fn name_of(&self, field: &Field) -> &str {
        &self.names[field.start as usize..field.end as usize]
    }

    fn search(&self, name: &str) -> Result<usize, usize> {
        let wanted = head(name);
        let first = self.fields.partition_point(|field| field.head < wanted);
        let whole = |field: &Field| &self.names.as_bytes()[field.start as usize..field.end as usize];
        // Few names share their first bytes.
        match &self.fields[first..] {
            [field, ..] if field.head == wanted && whole(field) == name.as_bytes() => Ok(first),
            [field, ..] if field.head == wanted => {
                let found = self.fields[first..].binary_search_by(|field| whole(field).cmp(name.as_bytes()));
                found.map(|at| first + at).map_err(|at| first + at)
            }
            _ => Err(first),
        }
    }
}

/// A name's first bytes, as a number that sorts as they do.
fn head(name: &str) -> u64 {
    match name.as_bytes().first_chunk() {
        Some(first) => u64::from_be_bytes(*first),
        None => name.bytes().zip((0..8).rev()).fold(0, |head, (byte, place)| head | u64::from(byte) << (8 * place)),
    }
}

impl<'n> FromIterator<(&'n str, Arc<Schema>)> for Properties {
    fn from_iter<I: IntoIterator<Item = (&'n str, Arc<Schema>)>>(fields: I) -> Self {
        let mut fields: Vec<_> = fields.into_iter().collect();
        fields.sort_by_key(|(name, _)| *name);
        let names = String::with_capacity(fields.iter().map(|(name, _)| name.len()).sum());
        let mut all = Self { names, fields: Vec::with_capacity(fields.len()), ..Self::default() };
        fields.into_iter().for_each(|(name, schema)| all.insert(name, schema));
        all
    }
}

impl Serialize for Properties {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Properties {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<(&str, Arc<Schema>)>::deserialize(deserializer).map(Self::from_iter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Type;

    #[test]
    fn names_that_start_alike_are_told_apart_and_kept_in_order() {
        let names = ["networkIdRef", "a", "", "networkId", "a\0", "network", "é", "networkIds", "ab"];
        let mut all = Properties::default();
        for name in names {
            all.insert(name, Arc::new(Schema { required: vec![name.into()], ..Schema::default() }));
        }
        assert!(all.names().is_sorted());
        assert!(names.iter().all(|name| *all.get(name).unwrap().required[0] == **name));
        assert!(all.get("networkI").or(all.get("a\0\0")).is_none());
        all.insert("a", Arc::new(Schema::of(Type::Boolean)));
        assert_eq!((all.iter().len(), all.get("a").unwrap().kind), (names.len(), Type::Boolean));
    }
}
