//! The `known` check: names from a catalogue that grows.

use std::cmp::Ordering;
use std::ops::Range;

use fineprint_doc::{Finding, line_around, suggest, words};

use super::Evaluation;
use crate::judge::view::Spot;
use crate::pack::Names;

/// A slip is in one place, and changes no more bytes there.
const MAX_SLIP: usize = 3;

impl<'a> Evaluation<'_, 'a> {
    pub(super) fn unknown_name(&self, spot: &Spot<'a>, names: &'a Names, ignore_case: bool) -> Option<Finding> {
        let text = spot.node.as_str()?;
        let is_it = |name: &str| if ignore_case { name.eq_ignore_ascii_case(text) } else { name == text };
        let is_near = |name: &&str| differs_in_one_place(name, text);
        let near: Vec<_> = match names {
            Names::Listed(names) if names.iter().any(|name| is_it(name)) => return None,
            Names::Listed(names) => names.iter().map(String::as_str).filter(is_near).collect(),
            Names::Catalogue(name) => {
                let lines = self.view.catalog?.catalogue(name)?;
                if find(lines, text).is_some_and(is_it) {
                    return None;
                }
                self.budget.steps.spend_bytes(lines.len() / 16);
                lines_with_half_of(text, lines).filter(is_near).collect()
            }
        };
        let message = format!(
            "{} is not a known value of {}",
            spot.node.shown(),
            words::code(spot.trail.key().unwrap_or("name"))
        );
        let finding = Finding::on(self.id(), spot.trail, &spot.node, message);
        Some(match suggest(text, near).filter(|_| !spot.node.secret) {
            Some(meant) => finding.meaning(meant.name),
            None => finding,
        })
    }
}

/// A slip leaves the start of a name alone, or its end. Few lines have either, and a search skips the rest.
fn lines_with_half_of<'l>(text: &str, lines: &'l str) -> impl Iterator<Item = &'l str> {
    let (bytes, half) = (text.as_bytes(), text.len().saturating_sub(MAX_SLIP).div_ceil(2).max(1).min(text.len()));
    let halves = [&bytes[..half], &bytes[bytes.len() - half..]].into_iter().filter(|it| !it.is_empty());
    let places = halves.flat_map(|half| memchr::memmem::find_iter(lines.as_bytes(), half));
    places.map(|at| &lines[line_around(lines, lines.floor_char_boundary(at))]).chain(find(lines, text))
}

fn differs_in_one_place(a: &str, b: &str) -> bool {
    let is_same = |(a, b): &(u8, u8)| a.eq_ignore_ascii_case(b) || (b"-_.".contains(a) && b"-_.".contains(b));
    let shared = || {
        a.bytes().zip(b.bytes()).take_while(is_same).count()
            + a.bytes().rev().zip(b.bytes().rev()).take_while(is_same).count()
    };
    a.len().abs_diff(b.len()) <= MAX_SLIP && shared() + MAX_SLIP >= a.len().max(b.len())
}

/// The line that is `name` but for case, searched where the lines lie.
fn find<'l>(mut lines: &'l str, name: &str) -> Option<&'l str> {
    while !lines.is_empty() {
        let Range { start, end } = line_around(lines, lines.len() / 2);
        let (line, after) = (&lines[start..end], lines.get(end + 1..).unwrap_or_default());
        match line.bytes().map(|it| it.to_ascii_lowercase()).cmp(name.bytes().map(|it| it.to_ascii_lowercase())) {
            Ordering::Equal => return Some(line),
            Ordering::Less => lines = after,
            Ordering::Greater => lines = &lines[..start],
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::find;

    #[test]
    fn finds_each_line_and_nothing_between() {
        let lines = "a\nAb\nb.large\nb.xlarge\nz\n";
        lines.lines().for_each(|line| assert_eq!(find(lines, &line.to_uppercase()), Some(line)));
        ["", "aa", "b", "b.largest", "zz", "é"].into_iter().for_each(|name| assert_eq!(find(lines, name), None));
    }
}
