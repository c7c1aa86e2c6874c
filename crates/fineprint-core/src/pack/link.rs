//! The check of a rule that follows a reference.

use std::fmt;

use fineprint_doc::{Literal, words};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::spec::LinkSpec;
use super::{FieldPath, address_range, condition};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Link {
    /// The fields whose `Ref` or `Selector` is followed.
    pub by: Vec<FieldPath>,
    pub test: LinkTest,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum LinkTest {
    /// With a kind that adds ranges to the target that it refers to, and its field.
    Within {
        ranges: Vec<FieldPath>,
        added: Option<(String, FieldPath)>,
    },
    /// From the others that refer to the same target.
    Disjoint,
    SameAs(FieldPath),
}

impl Link {
    pub(super) fn compile(written: &LinkSpec) -> Result<Self, String> {
        let fields = |names: &Json| -> Result<Vec<_>, String> {
            let field =
                |name: &Literal| FieldPath::parse(name.as_str().ok_or("give the name of a field, or a list of names")?);
            condition::values(names)?.iter().map(field).collect()
        };
        let added = written.added_by.as_ref().map(|it| FieldPath::parse(&it.path).map(|path| (it.kind.clone(), path)));
        let test = match (&written.within, written.disjoint, &written.same_as) {
            (Some(ranges), None, None) => LinkTest::Within { ranges: fields(ranges)?, added: added.transpose()? },
            _ if added.is_some() => return Err("`addedBy` goes with `within` alone".to_owned()),
            (None, Some(true), None) => LinkTest::Disjoint,
            (None, None, Some(path)) => LinkTest::SameAs(FieldPath::parse(path)?),
            _ => return Err("give one of `within`, `disjoint: true` and `sameAs`".to_owned()),
        };
        Ok(Self { by: fields(&written.by)?, test })
    }

    /// The fields of other resources that it reads.
    pub(super) fn paths(&self) -> impl Iterator<Item = &FieldPath> {
        let added = if let LinkTest::Within { added, .. } = &self.test { added.as_ref() } else { None };
        self.test.paths().iter().chain(added.map(|(_, path)| path))
    }
}

impl LinkTest {
    /// In the target.
    pub(crate) fn paths(&self) -> &[FieldPath] {
        match self {
            Self::Within { ranges, .. } => ranges,
            Self::Disjoint => &[],
            Self::SameAs(path) => std::slice::from_ref(path),
        }
    }

    /// One of the `others` that is empty, since it is not known, or that is malformed may be the one that fits.
    pub(crate) fn is_broken_by<'t>(&self, value: &str, others: impl Iterator<Item = &'t str> + Clone) -> bool {
        let (own, ranges) = (address_range(value), others.clone().map(address_range));
        let plain = |text: &str| text.to_lowercase().replace(' ', "");
        let is_known = |text: &str| !text.is_empty() && !fineprint_template::has_hole(text);
        match (self, own) {
            (Self::SameAs(_), _) => {
                is_known(value)
                    && others.clone().next().is_some()
                    && others.into_iter().all(|it| is_known(it) && plain(it) != plain(value))
            }
            (Self::Within { .. }, Some(own)) => {
                ranges.clone().flatten().any(|it| it.start().is_ipv4() == own.start().is_ipv4())
                    && ranges
                        .into_iter()
                        .all(|it| it.is_some_and(|it| !(it.contains(own.start()) && it.contains(own.end()))))
            }
            (Self::Disjoint, Some(own)) => {
                ranges.flatten().any(|it| it.start() <= own.end() && own.start() <= it.end())
            }
            (_, None) => false,
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [by, theirs] =
            [&self.by, self.test.paths()].map(|all| words::series(all.iter().map(FieldPath::shown), "or"));
        match &self.test {
            LinkTest::Within { .. } => write!(f, "within the {theirs} of what {by} refers to"),
            LinkTest::Disjoint => write!(f, "no overlap with the others of the same {by}"),
            LinkTest::SameAs(_) => write!(f, "the same as the {theirs} of what {by} refers to"),
        }
    }
}
