//! What a release offered and stored keeps working. `tests/released` holds it as of commit 1bccd39, and never changes:
//! that build wrote the baseline and the report, and a later release adds a folder of its own.

use std::path::PathBuf;

use serde_json::Value;

use crate::support::{Project, Run, repository};

fn released(name: &str) -> PathBuf {
    repository().join("tests/released").join(name)
}

fn text(name: &str) -> String {
    std::fs::read_to_string(released(name)).expect("a file of the release")
}

fn run_in_stored_repository(arguments: &str) -> Run {
    let project = Project::new();
    Run::of(project.command(arguments).current_dir(released("repository")).output().expect("the program starts"))
}

#[test]
fn every_command_flag_and_value_is_still_offered() {
    let project = Project::new();
    for line in text("commands.txt").lines() {
        let (command, words) = line.split_once(':').unwrap();
        let help = project.run(&format!("{command} --help"));
        assert_eq!(help.status, 0, "{command}: {help:?}");
        let offered: Vec<_> = help.stdout.split(|it: char| !it.is_alphanumeric() && it != '-' && it != '_').collect();
        let gone: Vec<_> = words.split_whitespace().filter(|word| !offered.contains(word)).collect();
        assert!(gone.is_empty(), "`{command}` has lost {gone:?}");
    }
}

#[test]
fn every_rule_id_can_still_be_named() {
    let complaints = |ids: &str| {
        let entries: String = ids.split_whitespace().map(|id| format!("- {{rule: {id}, level: error}}\n")).collect();
        Project::new().with(".fineprint.yaml", format!("severity:\n{entries}")).with("a.yaml", "").run("check").stderr
    };
    assert!(complaints("never-a-rule").contains("never-a-rule"));
    assert_eq!(complaints(&text("rules.txt")), "");
}

#[test]
fn a_stored_pack_passes_its_tests() {
    let run = run_in_stored_repository("rules test --strict policy");
    assert!(run.status == 0 && run.stdout.contains("49 tests of 24 rules"), "{run:?}");
}

#[test]
fn the_stored_settings_lock_and_baseline_give_the_same_report() {
    let run = run_in_stored_repository("check --format json");
    assert_eq!((run.status, &*run.stderr), (1, ""));
    assert_kept(&serde_json::from_str(&text("report.json")).unwrap(), &run.json(), "report");
}

/// Keys may be added, and sentences reworded.
fn assert_kept(old: &Value, new: &Value, place: &str) {
    match old {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| assert_kept(it, &new[key], &format!("{place}.{key}")))
        }
        Value::Array(items) => {
            assert_eq!(new.as_array().map(Vec::len), Some(items.len()), "{place}");
            items.iter().enumerate().for_each(|(index, it)| assert_kept(it, &new[index], &format!("{place}[{index}]")));
        }
        _ if place.ends_with(".message") || place.ends_with(".help") => assert!(new.is_string(), "{place}"),
        _ => assert_eq!(old, new, "{place}"),
    }
}
