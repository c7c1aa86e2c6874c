//! What a template is given: data that is known, and the forms that the rest may take.

use std::sync::Arc;

use fineprint_doc::{Node, Span, Style, Value};

use crate::explore::Reach;
use crate::text::{Author, Fidelity, Origin};
use crate::unknown::Sort;

#[derive(Clone, Debug)]
pub struct Input {
    pub shape: Shape,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub enum Shape {
    /// Its key is left out.
    Absent,
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Arc<str>),
    List(Arc<[Input]>),
    /// The fields are in the order of their names.
    Map(Arc<[Field]>, Rest, Methods),
    Unknown(Sort),
    /// Any of these, the first unless a run decides otherwise.
    OneOf(Arc<[Input]>, Reach),
    /// A list of such items, tried with each of these lengths.
    Repeated(Arc<Input>, Vec<usize>),
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: Arc<str>,
    /// Of its name.
    pub origin: Origin,
    pub value: Input,
}

/// What a map has beside its fields.
#[derive(Clone, Debug)]
pub enum Rest {
    Nothing,
    /// Unknown values of these names. Any other can never be there, so reading it is a fault.
    Declared(Arc<[Box<str>]>),
    /// Any number of such values.
    Open(Arc<Input>),
}

/// Which of Helm's objects a map is.
#[derive(Clone, Copy, Debug)]
pub enum Methods {
    None,
    Files,
    /// It holds what the cluster serves.
    ApiVersions(fn(&str) -> bool),
}

/// How whole numbers reach a template.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Numbers {
    Exact,
    /// As Go's JSON decoder gives them.
    Floats,
}

impl Input {
    /// A value that nobody wrote.
    pub fn new(shape: Shape) -> Self {
        Self { shape, origin: Origin::default() }
    }

    pub fn unknown(sort: Sort) -> Self {
        Self::new(Shape::Unknown(sort))
    }

    pub fn text(text: &str) -> Self {
        Self::new(Shape::Text(text.into()))
    }

    pub fn map<'n>(fields: impl IntoIterator<Item = (&'n str, Input)>, rest: Rest) -> Self {
        let field = |(name, value): (&str, _)| Field { name: name.into(), origin: Origin::default(), value };
        Self::of_fields(fields.into_iter().map(field).collect(), rest, Origin::default())
    }

    /// Of two fields with one name the first counts.
    pub fn of_fields(mut fields: Vec<Field>, rest: Rest, origin: Origin) -> Self {
        fields.sort_by(|a, b| a.name.cmp(&b.name));
        fields.dedup_by(|later, earlier| later.name == earlier.name);
        Self { shape: Shape::Map(fields.into(), rest, Methods::None), origin }
    }

    /// The data of a tree whose text starts at `offset` of a source map.
    pub fn of_node(node: &Node<'_>, offset: u32, author: Author, numbers: Numbers) -> Self {
        let author = if node.style == Style::Implied { Author::Nobody } else { author };
        let origin = |span: Span| {
            Origin::new(Span { start: span.start + offset, end: span.end + offset }, author, Fidelity::Typed)
        };
        let own = Origin { is_secret: node.secret, ..origin(node.span) };
        let shape = match node.value {
            Value::Null => Shape::Null,
            Value::Unknown => Shape::Unknown(Sort::Any),
            Value::Bool(flag) => Shape::Bool(flag),
            Value::Int(number) if numbers == Numbers::Exact => Shape::Int(number),
            Value::Int(number) => Shape::Float(number as f64),
            Value::Float(number) => Shape::Float(number),
            Value::Str(text) => Shape::Text(text.into()),
            Value::List(items) => {
                Shape::List(items.iter().map(|item| Self::of_node(item, offset, author, numbers)).collect())
            }
            Value::Map(entries) => {
                let fields = entries.iter().map(|entry| Field {
                    name: entry.key.into(),
                    origin: if entry.value.style == Style::Implied {
                        Origin::default()
                    } else {
                        origin(entry.key_span)
                    },
                    value: Self::of_node(&entry.value, offset, author, numbers),
                });
                return Self::of_fields(fields.collect(), Rest::Nothing, own);
            }
        };
        Self { shape, origin: own }
    }

    /// It, or nothing.
    pub fn optional(self) -> Self {
        Self::new(Shape::OneOf([self, Self::new(Shape::Absent)].into(), Reach::Optional))
    }

    pub fn fields(&self) -> &[Field] {
        if let Shape::Map(fields, ..) = &self.shape { fields } else { &[] }
    }

    pub fn get(&self, name: &str) -> Option<&Self> {
        let fields = self.fields();
        fields.binary_search_by(|field| (*field.name).cmp(name)).ok().map(|at| &fields[at].value)
    }
}

impl Rest {
    /// Anything at all.
    pub fn unknown() -> Self {
        Self::Open(Arc::new(Input::unknown(Sort::Any)))
    }
}
