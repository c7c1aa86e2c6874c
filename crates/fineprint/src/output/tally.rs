//! An audit's findings counted by pack, rule and namespace, to decide what to enforce by.

use std::collections::BTreeMap;
use std::io::{self, Write};

use fineprint_core::{Graded, Severity};
use fineprint_doc::words::printable;
use serde::Serialize;

use super::style::BOLD;

/// The rest are in the JSON.
const MAX_ROWS: usize = 20;

/// An empty name stands for no pack or no namespace.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Tally {
    by_pack: BTreeMap<String, Row>,
    by_rule: BTreeMap<String, Row>,
    by_namespace: BTreeMap<String, Row>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Row {
    errors: usize,
    warnings: usize,
}

impl Tally {
    pub(super) fn add(&mut self, finding: &Graded) {
        if finding.severity() == Severity::Note {
            return;
        }
        let namespace = finding.resource.as_ref().and_then(|it| it.namespace.as_deref());
        let Self { by_pack, by_rule, by_namespace } = self;
        for (rows, name) in
            [(by_pack, finding.pack.as_deref()), (by_rule, Some(finding.rule.as_str())), (by_namespace, namespace)]
        {
            let row = rows.entry(name.unwrap_or_default().to_owned()).or_default();
            *(if finding.is_error() { &mut row.errors } else { &mut row.warnings }) += 1;
        }
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let tables = [("pack", &self.by_pack), ("rule", &self.by_rule), ("namespace", &self.by_namespace)];
        for (heading, rows) in tables.into_iter().filter(|(_, rows)| !rows.is_empty()) {
            let mut rows: Vec<_> = rows.iter().collect();
            rows.sort_by_key(|(_, row)| std::cmp::Reverse(**row));
            writeln!(out, "{BOLD}errors  warnings  {heading}{BOLD:#}")?;
            for (name, Row { errors, warnings }) in rows.iter().take(MAX_ROWS) {
                writeln!(
                    out,
                    "{errors:6}  {warnings:8}  {}",
                    printable(if name.is_empty() { "(none)" } else { name })
                )?;
            }
            if rows.len() > MAX_ROWS {
                writeln!(out, "{:18}and {} more, which `--format json` lists", "", rows.len() - MAX_ROWS)?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
