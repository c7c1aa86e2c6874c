//! What a finding in some runs says of a template. An error needs an input that surely leads to it.

use fineprint_doc::{RuleId, Span};
use fineprint_template::{Author, Cause, Reach};

/// What a finding rests on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Nature {
    /// One value, in the template's own text.
    Literal,
    /// One value that an action prints.
    Value,
    /// A key or a block, and where it stands.
    Key,
    /// The lines around it.
    Layout,
    /// Something that is left out or empty.
    Absence,
    /// Several fields.
    Relation,
    /// The template stops, or reads nothing.
    Failure,
    /// It comes to `fail`.
    Refusal,
    #[default]
    Note,
}

#[derive(Default)]
pub(crate) struct Grounds {
    pub nature: Nature,
    /// The places in the template that take part.
    pub anchors: Vec<Span>,
    /// For a relation, the decisions by which its fields are there.
    pub guards: Vec<Cause>,
    /// Who wrote the place that is blamed.
    pub author: Author,
    pub is_guessed: bool,
    /// Its resource is made only for some inputs.
    pub is_conditional: bool,
    /// It is no misspelling, and its template chooses among kinds or API versions.
    pub may_suit_other_kind: bool,
    /// It is missing from a block that a chart's values fill.
    pub is_open: bool,
    /// All its places are the template's own text.
    pub is_literal: bool,
}

/// How the runs differ on a finding.
#[derive(Clone, Copy)]
pub(super) struct Votes {
    /// Of the nearest run that has it.
    pub reach: Reach,
    /// How far it is to a run that prints the same places and lacks it, if there is one.
    pub cure: Option<Reach>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weight {
    Sure,
    Doubted,
    Dropped,
}

/// `is_constrained` says that the XRD may forbid some values together.
pub(super) fn weigh(rule: &RuleId, grounds: &Grounds, Votes { reach, cure }: Votes, is_constrained: bool) -> Weight {
    let unless_guessed = if reach == Reach::Guess { Weight::Doubted } else { Weight::Sure };
    let is_firm =
        |guards: &[Cause]| !is_constrained && reach == Reach::Firm && guards.iter().all(|it| it.reach == Reach::Firm);
    let is_count = matches!(rule, RuleId::ItemCount | RuleId::FieldCount);
    match (grounds.nature, cure) {
        (Nature::Note | Nature::Refusal, None) => Weight::Sure,
        // A chart keeps such a branch for the clusters that need it.
        _ if reach == Reach::Forced && matches!(rule, RuleId::UnknownVersion | RuleId::DeprecatedVersion) => {
            Weight::Dropped
        }
        (Nature::Key, _) if reach == Reach::Forced && grounds.may_suit_other_kind => Weight::Dropped,
        (Nature::Failure, _) if reach != Reach::Forced => Weight::Doubted,
        (Nature::Literal | Nature::Value | Nature::Key | Nature::Layout, None) if reach == Reach::Forced => {
            Weight::Doubted
        }
        _ if reach == Reach::Forced => Weight::Dropped,
        (Nature::Literal | Nature::Value, None | Some(Reach::Firm | Reach::Optional)) | (Nature::Key, None) => {
            Weight::Sure
        }
        (Nature::Layout | Nature::Absence, None) => unless_guessed,
        (Nature::Key | Nature::Layout, Some(Reach::Firm | Reach::Optional)) => Weight::Doubted,
        // Where the resource itself depends on an input, it takes two inputs together.
        (Nature::Absence, Some(Reach::Firm)) if !is_constrained && *rule == RuleId::Required => {
            if grounds.is_conditional { Weight::Doubted } else { Weight::Sure }
        }
        (Nature::Relation, None) => match &grounds.guards[..] {
            [] => unless_guessed,
            // The items that a loop is tried with are alike, as real ones need not be.
            _ if matches!(grounds.anchors[..], [first, second] if first == second) => Weight::Dropped,
            [only] if only.reach == Reach::Firm || (only.reach == Reach::Optional && !is_count) => unless_guessed,
            guards if is_firm(guards) => Weight::Doubted,
            _ => Weight::Dropped,
        },
        (Nature::Relation, Some(Reach::Firm)) if grounds.anchors.len() > 1 && is_firm(&grounds.guards) => {
            Weight::Doubted
        }
        _ => Weight::Dropped,
    }
}
