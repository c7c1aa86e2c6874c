//! Putting the facts of a Terraform resource on the kind that wraps it.

pub(crate) mod express;
pub(crate) mod kind;
pub(crate) mod matching;
pub(crate) mod prose;
pub(crate) mod pulumi;
pub(crate) mod write;
