//! The composite resource that a Composition is run on: any that an XRD allows, or the one of a claim.

use std::sync::Arc;

use fineprint_doc::{Arena, Literal, Node, Span};
use fineprint_schema::{Schema, SchemaVersion, Type, is_machinery};
use fineprint_template::{Author, Field, Input, Numbers, Origin, Reach, Rest, Shape, Sort};

use crate::resource::Resource;

/// A list that must be longer is tried with this many items.
const MAX_ITEMS: usize = 16;
const CLAIM_NAME: &str = "crossplane.io/claim-name";
/// What a claim keeps to itself, beside the fields that Crossplane adds to composites.
const CLAIM_FIELDS: [&str; 2] = ["compositeDeletePolicy", "resourceRef"];

pub(crate) struct Composite {
    pub input: Input,
    /// The XRD has rules that may forbid some of its values together.
    pub is_constrained: bool,
}

/// An XRD's tree, and where its text starts in the source map.
pub(crate) type WrittenXrd<'a> = (&'a Node<'a>, u32);

struct Builder {
    offset: u32,
    is_constrained: bool,
    /// Of a choice among allowed values. The items that a list is tried with are alike, as real ones need not be.
    reach: Reach,
}

impl Composite {
    /// Of which at most the type is known.
    pub(crate) fn unknown(typed: Option<&Node<'_>>) -> Self {
        let input = object(typed, Input::map([("name", Input::unknown(Sort::Word))], Rest::unknown()), []);
        Self { input, is_constrained: false }
    }

    /// Any of one version of an XRD. Defaults and allowed values have their places if it is `written`.
    pub(crate) fn any(
        typed: &Node<'_>,
        version: &str,
        schema: &SchemaVersion,
        written: Option<WrittenXrd<'_>>,
    ) -> Self {
        let versions = written.and_then(|(xrd, _)| xrd.at(&["spec", "versions"])).map_or(&[][..], Node::items);
        let root = versions.iter().find(|it| it.text("name") == Some(version));
        let root = root.and_then(|it| it.at(&["schema", "openAPIV3Schema", "properties"]));
        let mut builder =
            Builder { offset: written.map_or(0, |(_, offset)| offset), is_constrained: false, reach: Reach::Firm };
        let parts = ["spec", "status"].map(|key| {
            let own =
                schema.root.property(key).map(|own| builder.object(own, root.and_then(|it| it.get(key)), is_machinery));
            (key, own.unwrap_or_else(|| Input::unknown(Sort::Any)))
        });
        let metadata = Input::map([("name", Input::unknown(Sort::Word))], Rest::unknown());
        let is_constrained = builder.is_constrained || !schema.root.validations.is_empty();
        Self { input: object(Some(typed), metadata, parts), is_constrained }
    }

    /// That of a claim, or the composite itself. `node` has its defaults, and its faulty values are unknown.
    pub(crate) fn of(resource: &Resource<'_>, node: &Node<'_>, typed: &Node<'_>, schema: &SchemaVersion) -> Self {
        let own = Input::of_node(node, 0, Author::User, Numbers::Exact);
        let metadata = |key| own.get("metadata").and_then(|it| it.get(key)).cloned();
        let name = metadata("name").unwrap_or_else(|| Input::unknown(Sort::Word));
        let is_claim = typed.text("kind") != Some(resource.kind);
        // Crossplane and other controllers add to both.
        let open = |key, more: Option<(&str, Input)>| {
            let written = metadata(key).map_or_else(Vec::new, |it| it.fields().to_vec());
            let more = more.map(|(name, value)| Field { name: name.into(), origin: Origin::default(), value });
            (key, Input::of_fields(written.into_iter().chain(more).collect(), Rest::unknown(), Origin::default()))
        };
        let named = ("name", if is_claim { Input::unknown(Sort::Word) } else { name.clone() });
        let labels = open("labels", is_claim.then(|| (CLAIM_NAME, name.clone())));
        let is_added = |name: &str| is_machinery(name) || CLAIM_FIELDS.contains(&name);
        let written = own.get("spec").map_or(&[][..], Input::fields);
        let mut fields: Vec<_> = written.iter().filter(|field| !is_added(&field.name)).cloned().collect();
        let claim = Input::map([("name", name)], Rest::unknown());
        fields.extend(is_claim.then(|| Field { name: "claimRef".into(), origin: Origin::default(), value: claim }));
        let names = schema.root.property("spec").into_iter().flat_map(|spec| spec.properties.names());
        let added = Rest::Declared(
            names.filter(|name| is_added(name)).chain(["claimRef", "resourceRefs"]).map(Box::from).collect(),
        );
        let spec = match own.get("spec") {
            Some(Input { shape: Shape::Map(..), origin }) => Input::of_fields(fields, added, *origin),
            _ => Input::unknown(Sort::Any),
        };
        let metadata = Input::map([named, labels, open("annotations", None)], Rest::unknown());
        Self {
            input: object(Some(typed), metadata, [("spec", spec), ("status", Input::unknown(Sort::Any))]),
            is_constrained: false,
        }
    }

    /// What function-go-templating gives a template.
    pub(crate) fn request(&self) -> Input {
        let declared = |names: &str| Rest::Declared(names.split(' ').map(Box::from).collect());
        // There are none when a composite is new.
        let later =
            || Input::new(Shape::OneOf([Input::unknown(Sort::Any), Input::new(Shape::Absent)].into(), Reach::Guess));
        let composite =
            Input::map([("resource", self.input.clone()), ("connectionDetails", later())], declared("ready"));
        let desired =
            Input::map([("composite", Input::map([("connectionDetails", later())], Rest::unknown()))], Rest::unknown());
        let observed = Input::map([("composite", composite), ("resources", later())], Rest::Declared([].into()));
        let others = "context credentials extraResources input meta requiredResources requiredSchemas";
        Input::map([("observed", observed), ("desired", desired)], declared(others))
    }
}

fn object<const N: usize>(typed: Option<&Node<'_>>, metadata: Input, parts: [(&str, Input); N]) -> Input {
    let text = |key| (key, typed.and_then(|it| it.text(key)).map_or(Input::unknown(Sort::Word), Input::text));
    let rest = if N == 0 { Rest::unknown() } else { Rest::Declared([].into()) };
    Input::map([text("apiVersion"), text("kind"), ("metadata", metadata)].into_iter().chain(parts), rest)
}

impl Builder {
    /// The fields that are `added` are Crossplane's, and unknown.
    fn object(&mut self, schema: &Schema, written: Option<&Node<'_>>, is_added: fn(&str) -> bool) -> Input {
        self.note_rules(schema);
        let below = |key| written.and_then(|it| it.get(key));
        let is_own = |name: &str| !is_added(name) || below("properties").is_some_and(|it| it.get(name).is_some());
        let mut fields = Vec::new();
        for (name, property) in schema.properties.iter().filter(|(name, _)| is_own(name)) {
            let value = self.value(property, below("properties").and_then(|it| it.get(name)));
            fields.push((
                name,
                if schema.requires(name) || property.default.is_some() { value } else { value.optional() },
            ));
        }
        let rest = match &schema.values {
            Some(values) => Rest::Open(Arc::new(self.value(values, below("additionalProperties")))),
            None if schema.preserve_unknown || schema.embedded => Rest::unknown(),
            None => Rest::Declared(schema.properties.names().filter(|name| !is_own(name)).map(Box::from).collect()),
        };
        Input::map(fields, rest)
    }

    fn value(&mut self, schema: &Schema, written: Option<&Node<'_>>) -> Input {
        self.note_rules(schema);
        let below = |key| written.and_then(|it| it.get(key));
        let default = schema.default.as_deref();
        let given = default.map(|default| self.literal(default, below("default"), Author::Default));
        let limits = schema.limits.as_deref();
        let mut options = match (limits.map_or(&[][..], |it| &it.allowed), schema.kind) {
            // The defaults inside it apply too, so its own says only that it is there.
            (_, Type::Object) => return self.object(schema, written, |_| false),
            (_, Type::Array) if let Some(items) = &schema.items => {
                let size = limits.map(|it| it.items).unwrap_or_default();
                let bounded =
                    |length: usize| length.max(size.min.unwrap_or(0)).min(size.max.unwrap_or(MAX_ITEMS)).min(MAX_ITEMS);
                let mut lengths = vec![bounded(1), bounded(0), bounded(2)];
                lengths.dedup();
                let outer = std::mem::replace(&mut self.reach, Reach::Optional);
                let any = Input::new(Shape::Repeated(Arc::new(self.value(items, below("items"))), lengths));
                self.reach = outer;
                let is_flat = !matches!(items.kind, Type::Object | Type::Array);
                let given = given.filter(|it| is_flat && matches!(&it.shape, Shape::List(items) if !items.is_empty()));
                return self.one_of(std::iter::once(any).chain(given).collect());
            }
            ([], Type::Boolean) => {
                let first = !matches!(default, Some(Literal::Bool(false)));
                return self.one_of([first, !first].map(|flag| Input::new(Shape::Bool(flag))).into());
            }
            ([], Type::String) => vec![Input::unknown(Sort::Word)],
            ([], Type::Integer) => vec![Input::unknown(Sort::Int)],
            ([], Type::Number) => vec![Input::unknown(Sort::Number)],
            ([], _) => vec![Input::unknown(Sort::Any)],
            (allowed, _) => {
                let others =
                    allowed.iter().enumerate().filter(|(_, value)| Some(*value) != default && **value != Literal::Null);
                let place = |index| below("enum").and_then(|listed| listed.items().get(index));
                others.map(|(index, value)| self.literal(value, place(index), Author::Allowed)).collect()
            }
        };
        options.splice(0..0, given);
        self.one_of(options)
    }

    fn literal(&self, value: &Literal, written: Option<&Node<'_>>, author: Author) -> Input {
        let arena = Arena::new();
        let node = written.copied().unwrap_or_else(|| value.to_node(Span::default(), &arena));
        let mut input = Input::of_node(&node, self.offset, author, Numbers::Exact);
        // An empty default is a way to say that there is none.
        input.origin.is_blank = node.as_str() == Some("");
        input
    }

    fn note_rules(&mut self, schema: &Schema) {
        let combines =
            |it: &fineprint_schema::Limits| !it.one_of.is_empty() || !it.any_of.is_empty() || it.not.is_some();
        self.is_constrained |= schema.kind == Type::Object
            && (!schema.validations.is_empty() || schema.limits.as_deref().is_some_and(combines));
    }

    fn one_of(&self, mut options: Vec<Input>) -> Input {
        match options.len() {
            0 => Input::unknown(Sort::Any),
            1 => options.remove(0),
            _ => Input::new(Shape::OneOf(options.into(), self.reach)),
        }
    }
}
