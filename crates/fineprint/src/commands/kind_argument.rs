//! The kind that a user means by what they typed.

use fineprint_core::Catalog;
use fineprint_core::pack::rule_names;
use fineprint_doc::{suggest, words};
use fineprint_schema::{KindName, cluster_scoped_group};
use fineprint_store::Store;

use crate::failure::Failure;

const MAX_LISTED: usize = 12;

/// Takes `Kind`, `Kind.group`, `Kind.` and any part of the group, or a Pulumi type, in any letter case.
pub(super) fn resolve(typed: &str, store: &Store) -> Result<KindName, Failure> {
    let (kind, group) = typed.split_once('.').unwrap_or((typed, ""));
    let (names, token, group) = (store.names(), KindName::of_token(typed), group.to_lowercase());
    let fits = |name: &&KindName| {
        token.as_ref() == Some(name)
            || (!name.is_token() && name.kind.eq_ignore_ascii_case(kind) && name.group.contains(&group))
    };
    let mut matches: Vec<_> = names.iter().filter(fits).collect();
    if matches.is_empty() {
        matches.extend(names.iter().filter(|name| name.kind.eq_ignore_ascii_case(kind) && name.group.contains(&group)));
    }
    // A namespaced twin has the same fields, so either will do.
    let family = |name: &KindName| cluster_scoped_group(&name.group);
    // Of thousands of kinds many share a name, so one that someone wrote rules for comes first, and then one with any.
    let written = store.written_packs();
    let only = |test: &dyn Fn(&KindName) -> bool| {
        let passing: Vec<_> = matches.iter().copied().filter(|name| test(name)).collect();
        passing.first().copied().filter(|first| passing.iter().all(|name| family(name) == family(first)))
    };
    let has_written_rules = |name: &KindName| written.iter().flat_map(|pack| &pack.targets).any(|it| it.name == *name);
    match matches[..] {
        _ if let Some(exact) = matches.iter().find(|name| name.group == group) => Ok((*exact).clone()),
        _ if let Some(name) = only(&|_| true)
            .or_else(|| only(&|it| group.is_empty() && (!it.group.contains('.') || it.group.ends_with(".k8s.io"))))
            .or_else(|| only(&has_written_rules))
            .or_else(|| only(&|it| store.is_more_than_a_table(it))) =>
        {
            Ok(name.clone())
        }
        // A cluster does not list its kinds, but answers for one that is named in full.
        [] if store.definition(&KindName::new(&group, kind))?.is_some() => Ok(KindName::new(&group, kind)),
        [] if let Some(meaning) = rule_names::meaning(typed) => {
            Err(Failure::new(format!("`{typed}` is a rule, and no kind")).help(meaning))
        }
        [] => {
            let failure = Failure::new(format!("there is no schema and no rule for {}", words::code(typed)));
            Err(
                match suggest(kind, names.iter().filter(|it| !it.is_token()).map(|name| name.kind.as_str()))
                    .filter(|meant| meant.name != kind)
                {
                    Some(meant) => failure.help(format!("did you mean `{}`?", meant.name)),
                    None => failure.help("give its CRD with `--crds`; `fineprint rules list` shows the built-in kinds"),
                },
            )
        }
        _ => {
            let mut listed: Vec<_> =
                matches.iter().filter(|name| !name.group.contains(".m.")).map(|name| format!("`{name}`")).collect();
            if listed.len() > MAX_LISTED {
                let more = listed.split_off(MAX_LISTED).len();
                listed.push(format!("one of {more} more"));
            }
            let failure = Failure::new(format!("several kinds are named {}", words::code(typed)));
            Err(failure.help(format!("add its group, or a part of it: {}", words::series(listed, "or"))))
        }
    }
}
