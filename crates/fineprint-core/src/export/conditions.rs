//! Conditions. One may be neither met nor unmet, as when a twin hides the value, so each answer is written apart.

use super::cel::{self, Cel};
use super::walk::{Spot, Writer, check_path, field};
use super::{Reason, Written};
use crate::pack::{Anchor, Condition, FieldPath, Segment, Test};

impl Writer<'_> {
    pub(super) fn all_met(&self, conditions: &[Condition], near: &str) -> Written {
        Ok(cel::all(each(conditions, |condition| self.is_met(condition, near))?))
    }

    pub(super) fn is_met(&self, Condition { path, test }: &Condition, near: &str) -> Written {
        if is_negative(test) { Ok(cel::not(&self.possibly(path, test, near)?)) } else { self.surely(path, test, near) }
    }

    pub(super) fn is_unmet(&self, Condition { path, test }: &Condition, near: &str) -> Written {
        if is_negative(test) { self.surely(path, test, near) } else { Ok(cel::not(&self.possibly(path, test, near)?)) }
    }

    /// The field passes the test without its negation.
    pub(super) fn surely(&self, path: &FieldPath, test: &Test, near: &str) -> Written {
        let (first, rest) = self.first_field(path, near)?;
        self.surely_below(&first, &rest, test)
    }

    /// The field passes the test without its negation, or whether it does cannot be known.
    pub(super) fn possibly(&self, path: &FieldPath, test: &Test, near: &str) -> Written {
        let (first, rest) = self.first_field(path, near)?;
        self.possibly_below(&first, &rest, test)
    }

    fn surely_below<'p>(&self, spot: &Spot<'p>, keys: &[&'p str], test: &Test) -> Written {
        match (keys.split_first(), test) {
            (None, Test::Set | Test::Unset) => Ok(spot.is_set()),
            (None, _) => Ok(cel::all([spot.has_value(), self.passes(spot, test)?])),
            (Some((key, rest)), _) => {
                self.some_block(spot, &|block| self.surely_below(&field(&block.value, None, key), rest, test))
            }
        }
    }

    fn possibly_below<'p>(&self, spot: &Spot<'p>, keys: &[&'p str], test: &Test) -> Written {
        let hidden = cel::any([self.side.open.to_owned(), spot.has_twin()]);
        let given = match (keys.split_first(), test) {
            (None, Test::Set | Test::Unset) => return Ok(cel::any([spot.has_value(), hidden])),
            (None, _) => self.passes(spot, test)?,
            (Some((key, rest)), _) => self.some_item(spot, &|item| {
                let below = self.possibly_below(&field(&item.value, None, key), rest, test)?;
                Ok(cel::any([format!("type({}) != map", item.value), below]))
            })?,
        };
        Ok(format!("({} ? {given} : {hidden})", spot.has_value()))
    }

    fn passes(&self, spot: &Spot<'_>, test: &Test) -> Written {
        self.some_item(spot, &|Spot { value, .. }| {
            Ok(match test {
                Test::OneOf(values) | Test::NoneOf(values) => cel::is_one_of(value, values),
                Test::Above(floor) => {
                    cel::all([cel::is_number(value), format!("double({value}) > {}", cel::double(*floor))])
                }
                Test::Below(_) | Test::Matches(_) | Test::Unlike(_) => {
                    return Err("a policy does not follow this condition".into());
                }
                Test::LongerThan(_) => return Err("a policy does not count the items in a condition".into()),
                Test::Set | Test::Unset => cel::TRUE.to_owned(),
            })
        })
    }

    /// Where the path starts, and the names after that. A name goes through a list whether or not `[]` says so.
    fn first_field<'p>(&self, path: &'p FieldPath, near: &str) -> Result<(Spot<'p>, Vec<&'p str>), Reason> {
        check_path(path)?;
        let block = match path.anchor {
            Anchor::Relative => near,
            Anchor::Parameters => self.side.parameters,
            Anchor::Root => self.side.root,
        };
        let nested_lists = path.segments.windows(2).any(|pair| pair == [Segment::Items, Segment::Items]);
        match path.segments.first() {
            Some(Segment::Key(key)) if !path.segments.contains(&Segment::Values) && !nested_lists => {
                Ok((field(block, None, key), path.keys().skip(1).collect()))
            }
            _ => Err(format!("it looks at {}, which names no single field", path.shown()).into()),
        }
    }
}

fn is_negative(test: &Test) -> bool {
    matches!(test, Test::Unset | Test::NoneOf(_))
}

pub(super) fn each<T>(listed: &[T], write: impl Fn(&T) -> Written) -> Result<Vec<Cel>, Reason> {
    listed.iter().map(write).collect()
}
