//! Code actions: fixes, guesses, ignore comments, and all safe fixes at once.

use std::collections::HashSet;

use fineprint_core::{CatalogError, Graded, Report, assist, ignore_comment};
use fineprint_doc::{Edit, RuleId, Span, TextEdit, words};
use fineprint_project::Fixing;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::diagnostics::diagnostic;
use crate::view::ClientView;
use crate::workspace::Scope;

pub(crate) const QUICK_FIX: &str = "quickfix";
pub(crate) const FIX_ALL: &str = "source.fixAll.fineprint";
/// Each costs a reading of its document, and no menu has room for more.
const MAX_FINDINGS: usize = 50;
/// The protocol's `CodeActionTriggerKind` for a request that the user did not make, as when the cursor moves.
const AUTOMATIC: u8 = 2;

/// The protocol's `CodeActionContext`.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Context {
    only: Option<Vec<String>>,
    trigger_kind: Option<u8>,
}

/// The actions for the findings on the lines of `span`, and for the whole text.
pub(crate) fn at(
    span: Span,
    context: &Context,
    view: &ClientView<'_>,
    scope: &mut Scope<'_>,
) -> Result<Value, CatalogError> {
    let text = &view.document.text;
    let fixing = if context.wants(FIX_ALL) { Fixing::Shown } else { Fixing::Off };
    let ((report, fixed), mut actions) = (scope.check(text, fixing)?, Vec::new());
    if context.wants(QUICK_FIX) {
        let lines = view.positions.lines_of(span);
        let is_near = |finding: &&Graded| {
            finding.file.is_none() && finding.span.start <= lines.end && lines.start <= finding.span.end
        };
        let near = || report.findings.iter().filter(is_near).take(MAX_FINDINGS);
        for finding in near() {
            actions.extend(fix(finding, &report, view));
            // Such a finding makes no guess itself, since that takes a list of all kinds.
            if matches!(finding.rule, RuleId::NoSchema | RuleId::UnknownKind)
                && let Some(edit) = assist::respell(text, finding.span.start as usize, scope.store())?
            {
                actions.push(quick_fix(format!("Change to {}", words::code(&edit.text)), finding, edit, view));
            }
        }
        // One comment serves all of a rule's findings on a line.
        let mut seen = HashSet::new();
        let firsts = near().filter(|finding| seen.insert((&finding.rule, view.positions.line_number(finding.span))));
        actions.extend(firsts.filter_map(|finding| ignore(finding, view)));
    }
    if let Some(fixed) = fixed {
        let title = format!("Apply the {} of fineprint", if fixed.fixes == 1 { "safe fix" } else { "safe fixes" });
        actions.push(action(title, FIX_ALL, &differences(text, &fixed.text), view));
    }
    Ok(actions.into())
}

impl Context {
    fn wants(&self, kind: &str) -> bool {
        match self.only.as_deref().unwrap_or_default() {
            [] => kind == QUICK_FIX || self.trigger_kind != Some(AUTOMATIC),
            only => only.iter().any(|wanted| format!("{kind}.").starts_with(&format!("{wanted}."))),
        }
    }
}

fn fix(finding: &Graded, report: &Report, view: &ClientView<'_>) -> Option<Value> {
    let (fix, edit) = finding.fix.as_ref().zip(TextEdit::for_fix(finding, &view.document.text, &report.shared))?;
    let is_secret = report.secrets.iter().any(|secret| secret.contains(edit.span));
    let title = match fix.edit {
        Edit::RenameKey(_) => format!("Rename to {}", words::code(&edit.text)),
        Edit::Replace(_) if is_secret => "Fix the value".to_owned(),
        Edit::Replace(_) => format!("Change to {}", words::code(&edit.text)),
    };
    let mut action = quick_fix(title, finding, edit, view);
    if view.client.preferred_actions {
        action["isPreferred"] = fix.safe.into();
    }
    Some(action)
}

fn ignore(finding: &Graded, view: &ClientView<'_>) -> Option<Value> {
    let comment = ignore_comment(finding, &view.document.text)?;
    Some(quick_fix(format!("Ignore {} here", words::code(finding.rule.as_str())), finding, comment, view))
}

fn quick_fix(title: String, finding: &Graded, edit: TextEdit, view: &ClientView<'_>) -> Value {
    let mut action = action(title, QUICK_FIX, &[edit], view);
    action["diagnostics"] = json!([diagnostic(finding, view)]);
    action
}

fn action(
    title: String,
    kind: &str,
    edits: &[TextEdit],
    ClientView { document, positions, client }: &ClientView<'_>,
) -> Value {
    let edits: Vec<_> = edits.iter().map(|edit| positions.edit(edit.span, &edit.text)).collect();
    let edit = if client.versioned_edits {
        let versioned = json!({"uri": document.uri, "version": document.version});
        json!({"documentChanges": [{"textDocument": versioned, "edits": edits}]})
    } else {
        json!({"changes": {&document.uri: edits}})
    };
    json!({"title": title, "kind": kind, "edit": edit})
}

/// An edit for each line that differs, so that the cursor and marks on the others stay put.
fn differences(before: &str, after: &str) -> Vec<TextEdit> {
    let lines = |text| str::split(text, ['\n', '\r']);
    if lines(before).count() != lines(after).count() {
        return vec![TextEdit { span: Span::of(0..before.len()), text: after.to_owned() }];
    }
    let (mut edits, mut start) = (Vec::new(), 0);
    for (old, new) in lines(before).zip(lines(after)) {
        edits.extend((old != new).then(|| TextEdit { span: Span::of(start..start + old.len()), text: new.to_owned() }));
        start += old.len() + 1;
    }
    edits
}
