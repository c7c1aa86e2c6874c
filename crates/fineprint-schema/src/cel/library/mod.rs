//! The functions and operators of Kubernetes 1.34, each library as a table.

mod conversions;
mod lists;
mod named_formats;
mod network;
mod operators;
mod optionals;
mod patterns;
mod printf;
mod quantity;
mod semver;
mod strings;
mod time;

use super::budget::scan_cost;
use super::expr::{Call, Expr};
use super::run::Run;
use super::value::{Eval, Stop, Val, WRONG_TYPE};
pub(super) use lists::sorted_by_keys;
pub(super) use named_formats::NamedFormat;
pub(super) use network::same_url;
pub(super) use quantity::Quantity;
pub(super) use semver::compare_versions;

/// A method's receiver counts as one.
pub(super) const MAX_ARGUMENTS: usize = 4;

const LIBRARIES: [&[Function]; 11] = [
    operators::FUNCTIONS,
    conversions::FUNCTIONS,
    strings::FUNCTIONS,
    patterns::FUNCTIONS,
    lists::FUNCTIONS,
    optionals::FUNCTIONS,
    time::FUNCTIONS,
    network::FUNCTIONS,
    quantity::FUNCTIONS,
    semver::FUNCTIONS,
    named_formats::FUNCTIONS,
];

/// It is given as many arguments as its signature shows, none of them unknown.
type Body = for<'a> fn(&mut Run<'a>, &[Val<'a>]) -> Eval<'a>;

#[derive(Debug)]
pub(super) struct Function {
    /// With `_` for each argument: `_.split(_)` is a method, `isIP(_)` is not.
    pub(super) signature: &'static str,
    cost: Cost,
    body: Body,
}

/// The least that the server charges for a call.
#[derive(Clone, Copy, Debug)]
enum Cost {
    /// Nothing, or what the body charges.
    Free,
    One,
    /// One pass over the first argument.
    Scan,
    /// One pass over the shorter argument.
    Equality,
    /// One, unless an argument is empty.
    Operator,
    /// The length of the list on the right, unless it is written out, which the server makes a set of.
    Membership,
}

const fn function(signature: &'static str, cost: Cost, body: Body) -> Function {
    Function { signature, cost, body }
}

pub(super) fn find(signature: &str) -> Option<&'static Function> {
    LIBRARIES.into_iter().flatten().find(|function| function.signature == signature)
}

impl Function {
    pub(super) fn apply<'a>(&self, run: &mut Run<'a>, call: &Call, arguments: &mut [Val<'a>]) -> Eval<'a> {
        run.budget.read(arguments.iter().map(|argument| argument.byte_length()).sum())?;
        run.budget.charge(self.cost.of(call, arguments))?;
        if !run.has_untyped_zero {
            return (self.body)(run, arguments);
        }
        if let [zero @ Val::Int(0), other] | [other, zero @ Val::Int(0)] = arguments {
            *zero = lists::zero_like(*other);
        }
        match (self.body)(run, arguments) {
            Err(WRONG_TYPE) => Err(Stop::Unsupported("the type of an empty list's sum is not known")),
            result => result,
        }
    }
}

impl Cost {
    fn of(self, call: &Call, arguments: &[Val<'_>]) -> usize {
        let size = |value: &Val<'_>| match value {
            Val::Optional(_) | Val::Cidr(..) => 0,
            _ => value.size().unwrap_or(1),
        };
        let least_size = || arguments.iter().map(size).min().unwrap_or(0);
        match (self, arguments) {
            (Cost::One, _) => 1,
            (Cost::Scan, [first, ..]) => scan_cost(size(first)),
            (Cost::Equality, _) => scan_cost(least_size()),
            (Cost::Operator, _) => least_size().min(1),
            (Cost::Membership, [_, Val::List(list)]) if !matches!(call.arguments[1], Expr::List(_)) => list.len(),
            _ => 0,
        }
    }
}
