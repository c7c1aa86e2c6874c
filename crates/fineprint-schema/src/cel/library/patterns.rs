//! Regular expressions.

use super::Cost::Free;
use super::strings::limit;
use super::{Function, function};
use crate::cel::budget::scan_cost;
use crate::cel::run::Run;
use crate::cel::value::{Eval, Stop, Val};
use crate::go_regex::{self, Compiled, Refusal};

pub(super) const FUNCTIONS: &[Function] = &[
    function("_.matches(_)", Free, |run, args| charge(run, args).and_then(|()| matches(run, args))),
    // The server charges a flat rate for this spelling.
    function("matches(_, _)", Free, matches),
    function("_.find(_)", Free, find),
    function("_.findAll(_)", Free, find_all),
    function("_.findAll(_, _)", Free, find_all),
];

fn matches<'a>(run: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    Ok(Val::Bool(prepare(run, args)?.regex.is_match(args[0].text()?)))
}

fn find<'a>(run: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    charge(run, args)?;
    Ok(Val::Str(prepare(run, args)?.regex.find(args[0].text()?).map_or("", |found| found.as_str())))
}

fn find_all<'a>(run: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a> {
    charge(run, args)?;
    let (text, mut items) = (args[0].text()?, Vec::new());
    for found in prepare(run, args)?.regex.find_iter(text).take(limit(args.get(2))?) {
        // Each search may have read on to the end of the text, though few do.
        run.budget.read((text.len() - found.end()) / 16)?;
        run.push(&mut items, Ok(Val::Str(found.as_str())))?;
    }
    Ok(run.gathered(&items))
}

fn charge<'a>(run: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a, ()> {
    let (text, pattern) = (args[0].text()?.chars().count(), args[1].text()?.chars().count());
    run.budget.charge(scan_cost(text + 1).saturating_mul(pattern.div_ceil(4)))
}

/// Compiles the pattern, and counts the effort of that and of one search.
fn prepare<'a>(run: &mut Run<'a>, args: &[Val<'a>]) -> Eval<'a, Compiled> {
    let mut built_bytes = 0;
    let compiled = go_regex::compile_metered(args[1].text()?, &mut built_bytes);
    run.budget.read(built_bytes)?;
    let compiled = compiled.map_err(|refusal| match refusal {
        Refusal::Invalid(cause) => Stop::Failed(cause),
        Refusal::Unsupported(cause) => Stop::Unsupported(cause),
    })?;
    run.budget.read(args[0].byte_length().saturating_mul(compiled.size >> 14))?;
    Ok(compiled)
}
