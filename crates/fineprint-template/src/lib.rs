//! Go templates, with the functions of Sprig, Helm and function-go-templating, over values that may be unknown.
//!
//! A [`Run`] takes one path through a [`Template`], and gives a [`Text`] that knows who wrote each of its pieces. An
//! [`Explorer`] plans runs until every branch and every allowed value has had one.
//!
//! This crate is a part of the `fineprint` program and promises no stable interface of its own.

mod encode;
mod eval;
mod explore;
mod format;
mod functions;
mod input;
mod read;
mod run;
mod syntax;
mod text;
mod unknown;
mod value;

pub use explore::{Breadth, Cause, Explorer, Reach};
pub use functions::RESOURCE_NAME;
pub use input::{Field, Input, Methods, Numbers, Rest, Shape};
pub use run::{Dialect, Engine, Failure, FailureKind, Limit, Rendering, Run};
pub use syntax::{Options, SyntaxFault, Template};
pub use text::{Author, Fidelity, Origin, Piece, Text};
pub use unknown::{Sort, Unknown, has_hole};
pub use value::{Kind, Value};
