//! A first line as the new value, and the rest as a document. A text edit gives the same tree as its JSON Patch.
#![no_main]

use fineprint_core::fixes::fix;
use fineprint_doc::{Arena, Dialect, Edit, Finding, Literal, RuleId, Step, TextEdit, apply_edits, parse, split};
use fineprint_fuzz::{Place, STORE, check, findings, pass_over_the_known_panic, places, pointer, spliced};
use serde_json::{Value as Json, json};

libfuzzer_sys::fuzz_target!(init: pass_over_the_known_panic(), |input: &str| {
    let Some((new, text)) = input.split_once('\n') else { return };
    edit_one_place(text, new);
    if text.contains("apiVersion") || text.contains("resources") {
        make_the_safe_fixes(text);
    }
});

fn edit_one_place(text: &str, new: &str) {
    let arena = Arena::new();
    let [chunk] = split(text)[..] else { return };
    let Ok(document) = parse(text, chunk, Dialect::Yaml11, &arena) else { return };
    let all = places(&document.root);
    if all.is_empty() || !document.faults.is_empty() {
        return;
    }
    let Place { node, path, head } = &all[text.len() % all.len()];
    let value = serde_json::from_str(new).ok().filter(|it: &Json| it.is_i64() || it.is_boolean() || it.is_string());
    let value = value.unwrap_or_else(|| new.into());
    let assert_same = |span, edit: Edit, operation: Json| {
        let is_value = matches!(edit, Edit::Replace(_));
        let Some(edit) =
            TextEdit::for_fix(&Finding::in_text(RuleId::Pattern, span, "a").safe_fix(edit), text, &document.shared)
        else {
            return;
        };
        let mut patched = document.root.to_json();
        json_patch::patch(&mut patched, &[serde_json::from_value(operation).unwrap()]).unwrap();
        // An editor makes the edit as it is, and `--fix` only if the rest of the tree stays.
        let edited = spliced(text, edit.span, &edit.text);
        assert_eq!(data(&edited), Some(patched), "{edited}");
        assert!(!is_value || apply_edits(text, vec![edit]) == Some((edited, 1)));
    };
    if !node.is_map() && !node.is_list() {
        let operation = json!({"op": "replace", "path": pointer(&path.0), "value": value});
        assert_same(node.span, Edit::Replace(Literal::from(&value)), operation);
    }
    // A new key is a field's name in a schema. One that a merge overrides would come back under the old name.
    if let [parent @ .., Step::Key(_)] = &path.0[..]
        && new.len() < 128
        && !text.contains("<<")
    {
        let target = pointer(&[parent, &[Step::Key(new.to_owned())]].concat());
        if document.root.to_json().pointer(&target).is_none() {
            let operation = json!({"op": "move", "from": pointer(&path.0), "path": target});
            assert_same(*head, Edit::RenameKey(new.to_owned()), operation);
        }
    }
}

fn data(text: &str) -> Option<Json> {
    let [chunk] = split(text)[..] else { return None };
    parse(text, chunk, Dialect::Yaml11, &Arena::new()).ok().map(|document| document.root.to_json())
}

fn make_the_safe_fixes(text: &str) {
    let before = check(text, &*STORE);
    let Some(fixed) = fix(text, &before, |text| Ok(check(text, &*STORE))).unwrap() else { return };
    let broken = |report| findings(report).filter(|finding| finding.rule == RuleId::Syntax).count();
    assert_eq!((broken(&fixed.report), fixed.report.counts.resources), (broken(&before), before.counts.resources));
    let again = fix(&fixed.text, &fixed.report, |text| Ok(check(text, &*STORE))).unwrap();
    assert!(again.is_none(), "the fixes do not come to an end:\n{}", fixed.text);
}
