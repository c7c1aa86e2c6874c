//! The `known` check: names from a catalogue that grows.

use std::cmp::Ordering;

use fineprint_doc::{Edit, Finding, suggest, words};

use super::Evaluation;
use crate::judge::view::Spot;
use crate::pack::Names;

/// A name that differs more in length is no slip.
const MAX_SLIP: usize = 3;

impl<'a> Evaluation<'_, 'a> {
    pub(super) fn unknown_name(&self, spot: &Spot<'a>, names: &'a Names, ignore_case: bool) -> Option<Finding> {
        let text = spot.node.as_str()?;
        let is_it = |name: &str| if ignore_case { name.eq_ignore_ascii_case(text) } else { name == text };
        let all: Vec<_> = match names {
            Names::Listed(names) if names.iter().any(|name| is_it(name)) => return None,
            Names::Listed(names) => names.iter().map(String::as_str).collect(),
            Names::Catalogue(name) => {
                let lines = self.view.catalog?.catalogue(name)?;
                if find(lines, text).is_some_and(is_it) {
                    return None;
                }
                lines.lines().collect()
            }
        };
        self.budget.steps.spend_bytes(all.len());
        let initial = |name: &str| name.bytes().next().map(|it| it.to_ascii_lowercase());
        let near =
            all.into_iter().filter(|it| it.len().abs_diff(text.len()) <= MAX_SLIP && initial(it) == initial(text));
        let message = format!("{} is no known {}", spot.node.shown(), words::code(spot.trail.key().unwrap_or("name")));
        let finding = Finding::on(self.id(), spot.trail, &spot.node, message);
        Some(match suggest(text, near).filter(|_| !spot.node.secret) {
            Some(meant) => finding
                .label(format!("did you mean {}?", words::code(meant.name)))
                .guessed_fix(Edit::Replace(meant.name.into())),
            None => finding,
        })
    }
}

/// The line that is `name` but for case, searched where the lines lie.
fn find<'l>(mut lines: &'l str, name: &str) -> Option<&'l str> {
    while !lines.is_empty() {
        let start = lines[..lines.floor_char_boundary(lines.len() / 2)].rfind('\n').map_or(0, |at| at + 1);
        let (line, after) = lines[start..].split_once('\n').unwrap_or((&lines[start..], ""));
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
