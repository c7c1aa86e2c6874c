//! The tree that is evaluated: names are resolved, and macros are loops of their own.

use super::library::Function;

#[derive(Debug)]
pub(super) enum Expr {
    Literal(Literal),
    Variable(Box<str>),
    /// A variable of a loop, by its place among all that are in scope.
    Local(usize),
    Select(Box<Expr>, Field, Access),
    Index(Box<[Expr; 2]>, Access),
    /// A chain of `||` or `&&`. One term with the `decisive` value settles it, whatever the others come to.
    Logic {
        decisive: bool,
        terms: Vec<Expr>,
    },
    Conditional(Box<[Expr; 3]>),
    Call(Call),
    List(Vec<Element>),
    Map(Vec<(Expr, Element)>),
    Loop(Box<Loop>),
    /// A method of an optional, with an argument that is evaluated only if needed.
    Optional(OptionalMethod, Box<[Expr; 2]>),
}

#[derive(Debug)]
pub(super) enum Literal {
    Null,
    Bool(bool),
    Int(i64),
    Uint(u64),
    Double(f64),
    Str(Box<str>),
    Bytes(Box<[u8]>),
    Type(&'static str),
}

#[derive(Debug)]
pub(super) struct Field {
    /// As written, which is how a map's key is looked up.
    pub(super) key: Box<str>,
    /// The name of an object's property, with `__dash__` and the like undone.
    pub(super) property: Box<str>,
}

/// What is asked of a field or an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    Value,
    /// `.?` and `[?]`.
    Optional,
    /// `has()`.
    Presence,
}

#[derive(Debug)]
pub(super) struct Call {
    pub(super) function: &'static Function,
    /// A method's receiver comes first.
    pub(super) arguments: Vec<Expr>,
    /// How many of the arguments start at a variable. The server charges one for each.
    pub(super) variable_reads: usize,
}

/// An item of a list or a value of a map, which a `?` leaves out if it is an empty optional.
#[derive(Debug)]
pub(super) struct Element {
    pub(super) value: Expr,
    pub(super) optional: bool,
}

#[derive(Debug)]
pub(super) struct Loop {
    pub(super) kind: LoopKind,
    pub(super) range: Expr,
    /// It binds the index or key and the value, not just a list's item or a map's key.
    pub(super) binds_pair: bool,
    pub(super) filter: Option<Expr>,
    pub(super) body: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LoopKind {
    All,
    Exists,
    ExistsOne,
    List,
    MapValues,
    MapEntries,
    SortBy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OptionalMethod {
    Or,
    OrValue,
    Map,
    FlatMap,
}

impl Expr {
    /// The outermost ones.
    pub(super) fn loops(&self) -> Vec<&Loop> {
        match self {
            Expr::Loop(own) => vec![own],
            Expr::Logic { terms, .. } | Expr::Call(Call { arguments: terms, .. }) => {
                terms.iter().flat_map(Expr::loops).collect()
            }
            Expr::Conditional(parts) => parts.iter().flat_map(Expr::loops).collect(),
            _ => Vec::new(),
        }
    }

    /// The fields of `self.a.b`.
    pub(super) fn way_from_self(&self) -> Option<Vec<&str>> {
        match self {
            Expr::Variable(name) => matches!(&**name, "self" | "oldSelf").then(Vec::new),
            Expr::Select(holder, field, Access::Value) => {
                Some([holder.way_from_self()?, vec![&field.property]].concat())
            }
            _ => None,
        }
    }

    /// Whether it is a variable, or fields and items selected from one.
    pub(super) fn starts_at_variable(&self) -> bool {
        match self {
            Expr::Variable(_) | Expr::Local(_) => true,
            Expr::Select(operand, _, access) => *access != Access::Presence && operand.starts_at_variable(),
            Expr::Index(operands, _) => operands[0].starts_at_variable(),
            _ => false,
        }
    }
}

impl Field {
    pub(super) fn new(written: &str) -> Self {
        Self { key: written.into(), property: unescape(written).into() }
    }
}

fn unescape(written: &str) -> String {
    const SYMBOLS: [(&str, &str); 4] =
        [("__underscores__", "__"), ("__dot__", "."), ("__dash__", "-"), ("__slash__", "/")];
    const RESERVED: &str = "true false null in as break const continue else for function if import let loop package \
                            namespace return var void while";
    let inner = written.strip_prefix("__").and_then(|rest| rest.strip_suffix("__"));
    if let Some(word) = RESERVED.split(' ').find(|word| Some(*word) == inner) {
        return word.to_owned();
    }
    let (mut name, mut rest) = (String::new(), written);
    while let Some(first) = rest.chars().next() {
        let plain = &rest[..first.len_utf8()];
        let (escape, symbol) =
            SYMBOLS.into_iter().find(|(escape, _)| rest.starts_with(escape)).unwrap_or((plain, plain));
        name.push_str(symbol);
        rest = &rest[escape.len()..];
    }
    name
}
