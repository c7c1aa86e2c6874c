//! Rule packs: their format, and the rules that they compile to. `docs/writing-rules.md` is the manual.

mod bridged;
mod check;
mod compile;
mod condition;
mod derived;
mod describe;
mod field_path;
mod format;
mod key_set;
mod link;
mod narrowing;
mod packed;
pub mod rule_names;
pub mod spec;
mod stray;
mod target;
mod terms;

use std::sync::{Arc, OnceLock};

use fineprint_doc::{Impact, Literal, RuleId};
use fineprint_schema::cel::Program;
use fineprint_schema::{Bound, KindName, Size, Type};
use serde::{Deserialize, Serialize};

pub use self::compile::{is_pack, read_pack};
pub(crate) use self::condition::{Condition, Test};
pub(crate) use self::derived::{Breach, FieldFacts, Origin, Release};
pub(crate) use self::field_path::Anchor;
pub use self::field_path::{FieldPath, Segment};
pub use self::format::Format;
pub(crate) use self::format::{address_range, network};
pub(crate) use self::key_set::KeySet;
pub(crate) use self::link::{Link, LinkTest};
pub(crate) use self::narrowing::Narrowing;
pub use self::packed::Packed;
use self::spec::{Comparison, ListType, QuantitySpec, StatedDoubt};
pub use self::stray::{has_field, stray_field, unfit_default};
pub use self::target::{KindPattern, Target, check_glob, matches_glob};
pub(crate) use self::terms::Holder;
pub use self::terms::{Labels, Terms};
use crate::grade::{Grader, Severity};

/// A named set of rules for some kinds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pack {
    pub name: String,
    pub targets: Vec<Target>,
    /// It is also for the kinds that match one of these.
    pub patterns: Vec<KindPattern>,
    /// It is also for every managed resource.
    pub for_managed: bool,
    /// In place of kinds, it is for the values of these types, which are then its parameters.
    pub types: Vec<String>,
    pub terms: Terms,
    /// Its cloud may take an allowed value in any letter case.
    pub any_case: bool,
    /// Present in a derived pack.
    pub(crate) release: Option<Arc<Release>>,
    pub(crate) rules: Vec<Rule>,
    /// For each rule, the parameters without which it finds nothing. Kept apart, they spare reading most rules at all.
    #[serde(skip)]
    needs: OnceLock<Vec<KeySet>>,
}

/// One check of one field. What rules have in common is stored apart from them, by [`Packed`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rule {
    #[serde(skip, default = "packed::placeholder_id")]
    pub id: RuleId,
    pub path: FieldPath,
    /// Of the rule as it is written, which may have several paths.
    pub(crate) place: usize,
    pub(crate) when: Vec<Condition>,
    pub(crate) narrowing: Option<Box<Narrowing>>,
    pub(crate) check: Check,
    /// It compares with the earlier state.
    pub(crate) is_on_update: bool,
    pub(crate) impact: Impact,
    /// Each of its findings has it.
    pub(crate) doubt: Option<StatedDoubt>,
    /// A later release may raise its maximum.
    pub(crate) may_rise: bool,
    /// What its derived pack says of its own field, and of the fields that may clash, in their order.
    pub(crate) own_field: FieldFacts,
    pub(crate) other_fields: Vec<FieldFacts>,
    #[serde(skip)]
    pub source: Arc<str>,
    /// The cloud that refuses what it finds.
    pub(crate) refuser: Option<Arc<str>>,
    pub message: Option<String>,
    pub(crate) help: Option<String>,
    pub(crate) create_only: bool,
    /// A check of a value warns of empty text, which otherwise means unset.
    pub(crate) refuses_empty: bool,
    #[serde(skip)]
    pub(crate) origin: Option<Origin>,
}

/// The closed set of checks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Check {
    /// `keys` judges the keys of a map in place of its values.
    Value {
        test: ValueCheck,
        keys: bool,
    },
    Required {
        may_be_empty: bool,
    },
    Items(Size),
    Entries(Size),
    /// Any one of them.
    Type(Vec<Type>),
    /// The packs of a type apply to the value, or to the JSON that it holds.
    Typed {
        name: String,
        is_json: bool,
    },
    Unique,
    Deprecated,
    Requires(Vec<Condition>),
    Forbids(Vec<Condition>),
    Forbidden,
    NotEmpty,
    /// Of all the text in a map.
    MaxBytes(usize),
    /// The field is a label selector, and these labels match it.
    Selects(FieldPath),
    Count(Quota, Vec<FieldPath>),
    Disjoint(Vec<FieldPath>),
    Distinct {
        among: Vec<FieldPath>,
        /// The fields that tell blocks apart, each with its default.
        by: Vec<(String, Literal)>,
    },
    /// Fields that no release will give the block.
    Lacks(Vec<String>),
    Immutable(Immutability),
    ChangeNeeds(Vec<Condition>),
    Cel(String),
    /// It is applied where resources are linked, and not where one is judged.
    Linked(Link),
}

/// What counts as a change to an immutable field. What is not known is only ever a doubt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Immutability {
    pub compare: Option<Comparison>,
    pub list_type: Option<ListType>,
    /// Whether the provider keeps the cloud's value where the field is left out.
    pub computed: Option<bool>,
    /// What it has otherwise, if not `false`, `0` or empty text.
    pub default: Option<Literal>,
    pub may_grow: bool,
    /// For a field of each name, the values that are the same as leaving it out. None stand for any.
    pub defaults: Vec<(String, Vec<Literal>)>,
    /// What may change all the same.
    pub except: Vec<FieldPath>,
}

/// A check of one scalar.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum ValueCheck {
    Allowed {
        values: Vec<Literal>,
        ignore_case: bool,
    },
    Range {
        minimum: Option<Bound>,
        maximum: Option<Bound>,
        reads_text: bool,
    },
    MultipleOf(f64),
    WholeNumber,
    Known {
        names: Names,
        ignore_case: bool,
    },
    PrefixLength(Size),
    StartsWith(FieldPath),
    Length(Size),
    Pattern(String),
    Unlike(String),
    /// Any one of them.
    Format(Vec<Format>),
    Within(FieldPath),
    Quantity(QuantitySpec),
    Among(Vec<FieldPath>),
    Order(Order, FieldPath),
}

/// Names that a cloud keeps adding to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Names {
    Listed(Vec<String>),
    Catalogue(String),
}

/// How a number or a quantity must stand to another.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Order {
    AtMost,
    AtLeast,
    Above,
}

/// How many of some fields may be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quota {
    AtMostOne,
    ExactlyOne,
    AtLeastOne,
    AllOrNone,
}

impl QuantitySpec {
    pub(crate) fn bound(self) -> Option<Bound> {
        let bound = |value, exclusive| Bound { value, exclusive };
        self.above.map(|it| bound(it, true)).or(self.min.map(|it| bound(it, false)))
    }
}

impl Pack {
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// As far as names tell. A pattern may also ask for a field, which [`Pack::fits`] looks for.
    pub fn applies_to(&self, name: &KindName, version: &str) -> bool {
        self.fits(name, version, &|_| true)
    }

    pub fn fits(&self, name: &KindName, version: &str, has_field: &dyn Fn(&FieldPath) -> bool) -> bool {
        let serves = |versions: &[String]| versions.is_empty() || versions.iter().any(|it| it == version);
        let is_met = |it: &KindPattern| it.matches(name) && serves(&it.versions) && it.has_field.iter().all(has_field);
        self.for_managed
            || self.targets.iter().any(|target| target.name == *name && serves(&target.versions))
            || self.patterns.iter().any(is_met)
    }

    /// Whether a target names the kind or matches its name.
    pub fn aims_at(&self, name: &KindName) -> bool {
        self.targets.iter().any(|target| target.name == *name) || self.patterns.iter().any(|it| it.matches(name))
    }

    /// Whether its rules are what a cloud refuses.
    pub fn is_of_cloud(&self) -> bool {
        self.rules.iter().any(|rule| rule.refuser.is_some())
    }

    /// The fields of other resources that its rules read.
    pub fn linked_paths(&self) -> impl Iterator<Item = &FieldPath> {
        self.rules
            .iter()
            .filter_map(|it| if let Check::Linked(link) = &it.check { Some(link) } else { None })
            .flat_map(Link::paths)
    }

    /// The rules that may find something in parameters that have these keys. Of a block, its own keys count.
    pub(crate) fn rules_for(&self, keys: KeySet) -> impl Iterator<Item = &Rule> {
        let depth = if self.types.is_empty() { usize::MAX } else { 1 };
        let needs = self.needs.get_or_init(|| self.rules.iter().map(|rule| rule.needs(depth)).collect());
        self.rules.iter().zip(needs).filter(move |(_, needs)| keys.may_have_all(**needs)).map(|(rule, _)| rule)
    }
}

impl Rule {
    /// Whether it says what a provider or a cloud does with a value, as against what somebody wants of it.
    pub(crate) fn is_of_provider(&self) -> bool {
        self.origin.is_some() || self.refuser.is_some()
    }

    /// The type that it says its value is.
    pub(crate) fn value_type(&self) -> Option<&str> {
        if let Check::Typed { name, is_json: false } = &self.check { Some(name) } else { None }
    }

    /// What a finding of it gets where neither the settings nor the value at fault have a say.
    pub(crate) fn severity(&self) -> Option<Severity> {
        Grader::default().severity(&self.id, self.impact, self.doubt_on(Breach::Other).as_slice())
    }

    /// A rule applies only where the blocks on its path are set, and most only where its own field is.
    pub(crate) fn needs(&self, depth: usize) -> KeySet {
        let own =
            usize::from(self.check.fires_when_left_out() && matches!(self.path.segments.last(), Some(Segment::Key(_))));
        let needed = if self.path.anchor == Anchor::Root { 0 } else { self.path.keys().count() - own };
        let keys: KeySet = self.path.keys().take(needed.min(depth)).collect();
        if self.is_on_update { keys.in_update() } else { keys }
    }
}

impl Check {
    /// Whether it is about the fields inside the rule's path.
    pub(crate) fn is_on_block(&self) -> bool {
        matches!(self, Check::Count(..) | Check::Disjoint(_) | Check::Distinct { .. } | Check::Lacks(_))
    }

    /// Whether it can find fault with a field that is not written at all.
    pub(crate) fn fires_when_left_out(&self) -> bool {
        matches!(self, Check::Required { .. } | Check::Immutable(_) | Check::ChangeNeeds(_))
    }

    /// Whether it compares with the earlier state.
    pub(crate) fn is_on_update(&self) -> bool {
        match self {
            Check::Immutable(_) | Check::ChangeNeeds(_) => true,
            Check::Cel(source) => {
                source.contains("oldSelf") && Program::compile(source).is_ok_and(|it| it.uses("oldSelf"))
            }
            _ => false,
        }
    }
}

/// Whether a CEL expression may ask if a field is set: with `has`, `in`, `.?` or `[?`. It errs towards yes.
pub(crate) fn may_test_presence(source: &str) -> bool {
    source.split(|it: char| !it.is_ascii_alphanumeric()).any(|word| matches!(word, "has" | "in"))
        || source.split('?').any(|before| before.trim_end().ends_with(['.', '[']))
}
