//! The names of rules that need no pack to be known: the built-in ones, and those of the formats.

use std::borrow::Cow;

use fineprint_doc::RuleId;

use super::Format;

pub fn all<'n>() -> impl Iterator<Item = &'n str> {
    let built_in = RuleId::GROUPS.iter().flat_map(|(_, rules)| *rules).map(RuleId::as_str);
    built_in.chain(Format::ALL.iter().map(|format| format.name))
}

/// What the name means, in one sentence. A name of a pack's own has none.
pub fn meaning(name: &str) -> Option<Cow<'static, str>> {
    let of_format = || Format::named(name).map(|format| format!("The text is not {}.", format.noun).into());
    RuleId::named(name).meaning().map(Cow::Borrowed).or_else(of_format)
}
