//! One module for each command.

pub(crate) mod audit;
pub(crate) mod check;
pub(crate) mod explain;
pub(crate) mod fetch;
mod kind_argument;
pub(crate) mod lsp;
pub(crate) mod rules;
pub(crate) mod serve;
