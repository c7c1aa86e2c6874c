//! The last lines of a run: what went unchecked, and the counts.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Write};

use fineprint_core::{Counts, Severity};
use fineprint_doc::words::{count, printable};

use super::style::{self, BOLD, HELP};
use super::{FileResult, Placed};

pub(crate) const NOTHING_CHECKED: &str = "No resource was found, so nothing was checked.";
const MAX_GROUPS: usize = 5;

#[derive(Clone, Copy, Default)]
pub(crate) struct Summary {
    /// Its files are the objects of a cluster.
    pub(crate) is_of_cluster: bool,
    pub(crate) files: usize,
    pub(crate) counts: Counts,
    pub(crate) errors: usize,
    pub(crate) warnings: usize,
    pub(crate) fixable: usize,
    pub(crate) fixed: usize,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Counts { resources, fully_checked, partly_checked, unchecked, baselined, .. } = self.counts;
        let place = if self.is_of_cluster { "the cluster".to_owned() } else { count(self.files, "file") };
        write!(f, "{} in {place}: ", count(resources, "resource"))?;
        write!(f, "{BOLD}{}, {}{BOLD:#}", count(self.errors, "error"), count(self.warnings, "warning"))?;
        let others = [
            (fully_checked, "fully checked"),
            (partly_checked, "partly checked"),
            (unchecked, "not checked"),
            (baselined, "in the baseline"),
            (self.fixed, "fixed"),
        ];
        others
            .iter()
            .filter(|(number, _)| *number > 0)
            .try_for_each(|(number, what)| write!(f, ", {number} {what}"))?;
        match self.fixable {
            _ if resources == 0 && self.warnings == 0 => write!(f, ". {NOTHING_CHECKED}"),
            0 => f.write_str("."),
            fixable => write!(f, ". {fixable} fixable with `--fix`."),
        }
    }
}

/// One line for each of the commonest notes, so that a hundred Deployments do not bury a fault.
pub(super) fn grouped_notes(out: &mut dyn Write, notes: &[(&FileResult, &Placed)]) -> io::Result<()> {
    let mut groups = BTreeMap::new();
    for (_, Placed { finding, .. }) in notes {
        *groups.entry((&finding.help, &finding.rule, &finding.message)).or_insert(0) += 1;
    }
    let mut groups: Vec<(_, usize)> = groups.into_iter().collect();
    groups.sort_by_key(|(_, times)| std::cmp::Reverse(*times));
    let hidden = groups.split_off(groups.len().min(MAX_GROUPS));
    groups.sort_by_key(|((help, ..), _)| *help);
    let note = style::of(Severity::Note);
    for alike in groups.chunk_by(|a, b| a.0.0 == b.0.0) {
        for ((_, rule, message), times) in alike {
            let times = if *times > 1 { format!(" ({times} times)") } else { String::new() };
            writeln!(out, "{note}note[{rule}]{note:#}: {}{times}", printable(message))?;
        }
        if let Some(help) = alike[0].0.0 {
            writeln!(out, "  {HELP}help:{HELP:#} {}", printable(help))?;
        }
    }
    match hidden.iter().map(|(_, times)| times).sum() {
        _ if notes.is_empty() => Ok(()),
        0 => writeln!(out, "`--verbose` says where each note applies."),
        more => writeln!(out, "`--verbose` lists these and {}.", count(more, "more note")),
    }
}
