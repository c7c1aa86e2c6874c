//! Definitions as the cache holds them: each distinct schema of a field once, under a digest of all that it says.
//!
//! A provider's CRDs repeat the same references, selectors and blocks thousands of times. Those that are in memory
//! already are not decoded again, which also keeps a run's schemas few enough to stay in the processor's cache.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use fineprint_schema::{Definition, Properties, Schema};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::QuickMap;

type Id = [u8; 16];

/// Some definitions with their schemas taken out, and a record of each schema.
#[derive(Default, Serialize, Deserialize)]
struct Compiled<'b> {
    /// Each with the record of every version's root.
    definitions: Vec<(Definition, Vec<usize>)>,
    #[serde(borrow)]
    records: Vec<(&'b [u8], &'b [u8])>,
}

/// One schema, and a way to name each that is inside it.
#[derive(Serialize, Deserialize)]
struct Record<'b, Link> {
    own: Schema,
    #[serde(borrow)]
    properties: Vec<(&'b str, Link)>,
    values: Option<Link>,
    items: Option<Link>,
}

pub(crate) fn encode(definitions: &[Definition]) -> postcard::Result<Vec<u8>> {
    let mut encoder = Encoder::default();
    let mut compiled = Compiled::default();
    for definition in definitions {
        let roots = definition.versions.iter().map(|(_, schema_version)| encoder.add(&schema_version.root));
        let mut hollow = definition.clone();
        hollow
            .versions
            .iter_mut()
            .for_each(|(_, schema_version)| Arc::make_mut(schema_version).root = Schema::default());
        compiled.definitions.push((hollow, roots.collect::<Result<_, _>>()?));
    }
    compiled.records = encoder.records.iter().map(|(id, bytes)| (&id[..], &bytes[..])).collect();
    postcard::to_stdvec(&compiled)
}

#[derive(Default)]
struct Encoder {
    records: Vec<(Id, Vec<u8>)>,
    places: QuickMap<Vec<u8>, usize>,
    /// Kubernetes' OpenAPI refers to one type from many others, and each is walked once.
    walked: QuickMap<*const Schema, usize>,
}

impl Encoder {
    /// The place of the schema's record, which comes after those of all that is inside it.
    fn add(&mut self, schema: &Schema) -> postcard::Result<usize> {
        if let Some(&place) = self.walked.get(&std::ptr::from_ref(schema)) {
            return Ok(place);
        }
        let place = self.record(schema)?;
        self.walked.insert(schema, place);
        Ok(place)
    }

    fn record(&mut self, schema: &Schema) -> postcard::Result<usize> {
        let properties = schema.properties.iter().map(|(name, inner)| Ok((name, self.add(inner)?)));
        let record = Record {
            properties: properties.collect::<postcard::Result<_>>()?,
            values: schema.values.as_deref().map(|inner| self.add(inner)).transpose()?,
            items: schema.items.as_deref().map(|inner| self.add(inner)).transpose()?,
            own: Schema { properties: Properties::default(), values: None, items: None, ..schema.clone() },
        };
        let bytes = postcard::to_stdvec(&record)?;
        if let Some(&place) = self.places.get(&bytes) {
            return Ok(place);
        }
        // A place means nothing in another entry, so the digest is of the inner schemas' digests.
        let id_at = |place: usize| self.records[place].0;
        let properties = record.properties.iter().map(|&(name, place)| (name, id_at(place))).collect();
        let (values, items) = (record.values.map(id_at), record.items.map(id_at));
        let digest = Sha256::digest(postcard::to_stdvec(&Record { own: record.own, properties, values, items })?);
        self.places.insert(bytes.clone(), self.records.len());
        self.records.push((std::array::from_fn(|index| digest[index]), bytes));
        Ok(self.records.len() - 1)
    }
}

/// The schemas that have been decoded and are still in use.
#[derive(Default)]
pub(crate) struct Decoder(Mutex<QuickMap<Id, Weak<Schema>>>);

impl Decoder {
    pub(crate) fn decode(&self, bytes: &[u8]) -> Option<Vec<Definition>> {
        let Compiled { definitions, records } = postcard::from_bytes(bytes).ok()?;
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // A server forgets kinds, and an entry here would keep a part of each for ever.
        if known.len() + records.len() > known.capacity() {
            known.retain(|_, schema| schema.strong_count() > 0);
            let room = known.len() + records.len();
            known.reserve(room);
        }
        let mut reading = Reading { records: &records, known: &mut known };
        let whole = |(mut definition, roots): (Definition, Vec<usize>)| {
            for ((_, schema_version), root) in definition.versions.iter_mut().zip(roots) {
                Arc::make_mut(schema_version).root = reading.build(root)?;
            }
            Some(definition)
        };
        definitions.into_iter().map(whole).collect()
    }
}

struct Reading<'r> {
    records: &'r [(&'r [u8], &'r [u8])],
    known: &'r mut QuickMap<Id, Weak<Schema>>,
}

impl Reading<'_> {
    fn build(&mut self, place: usize) -> Option<Schema> {
        let record: Record<'_, usize> = postcard::from_bytes(self.records.get(place)?.1).ok()?;
        let mut inner = |link: usize| self.shared(Some(link).filter(|link| *link < place)?);
        let mut schema = record.own;
        schema.properties =
            record.properties.into_iter().map(|(name, link)| Some((name, inner(link)?))).collect::<Option<_>>()?;
        for (slot, link) in [(&mut schema.values, record.values), (&mut schema.items, record.items)] {
            if let Some(link) = link {
                *slot = Some(inner(link)?);
            }
        }
        Some(schema)
    }

    fn shared(&mut self, place: usize) -> Option<Arc<Schema>> {
        let id = Id::try_from(self.records.get(place)?.0).ok()?;
        if let Some(schema) = self.known.get(&id).and_then(Weak::upgrade) {
            return Some(schema);
        }
        let schema = Arc::new(self.build(place)?);
        self.known.insert(id, Arc::downgrade(&schema));
        Some(schema)
    }
}

#[cfg(test)]
mod tests {
    use fineprint_doc::{Arena, Dialect, Span, parse};
    use fineprint_schema::Detail;

    use super::*;

    fn crd(kind: &str, properties: &str) -> Vec<Definition> {
        let text = format!(
            "{{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, spec: {{group: a.example, \
             names: {{kind: {kind}}}, versions: [{{name: v1, served: true, schema: {{openAPIV3Schema: \
             {{type: object, properties: {{{properties}}}}}}}}}]}}}}"
        );
        let arena = Arena::new();
        let root = parse(&text, Span::of(0..text.len()), Dialect::Yaml11, &arena).unwrap().root;
        fineprint_schema::definitions(&root, Detail::Described).unwrap()
    }

    #[test]
    fn what_two_kinds_have_in_common_is_decoded_once_and_nothing_else_is_shared() {
        let list = |of: &str| format!("{{type: array, items: {{type: {of}, description: One.}}, maxItems: 2}}");
        let first = crd("A", &format!("same: {}, other: {}", list("string"), list("integer")));
        let second = crd("B", &format!("a: {{default: 1}}, same: {}, other: {}", list("string"), list("boolean")));
        let decoder = Decoder::default();
        let [a, b] = [&first, &second].map(|it| decoder.decode(&encode(it).unwrap()).unwrap());
        assert_eq!(format!("{a:?} {b:?}"), format!("{first:?} {second:?}"));
        let field = |of: &[Definition], name| Arc::as_ptr(of[0].versions[0].1.root.properties.get(name).unwrap());
        assert_eq!(field(&a, "same"), field(&b, "same"));
        assert_ne!(field(&a, "other"), field(&b, "other"));
    }
}
