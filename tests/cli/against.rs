//! `--against`, with the real git.

use crate::support::{Project, git, widget, widget_pack};

fn in_zone(zone: &str) -> String {
    widget(&format!("forProvider: {{zone: {zone}}}"))
}

fn committed(files: &[(&str, &str)]) -> Project {
    let project = Project::new().with("pack.yaml", widget_pack("- {path: zone, immutable: true}"));
    project.write(".fineprint.yaml", "rules: [pack.yaml]");
    files.iter().for_each(|(name, zone)| project.write(name, in_zone(zone)));
    for arguments in ["init -q -b main", "add .", "commit -qm first", "switch -qc change"] {
        git(&project, arguments);
    }
    project
}

fn faulted(project: &Project) -> Vec<String> {
    project.run("check --against main --format json").each("file")
}

#[test]
fn a_resource_is_followed_to_another_file() {
    let project = committed(&[("a b.yaml", "a")]);
    assert!(faulted(&project).is_empty());
    std::fs::remove_file(project.path("a b.yaml")).unwrap();
    project.write("moved/all.yaml", format!("kind: Other\n---\n{}", in_zone("b")));
    assert_eq!(faulted(&project), ["moved/all.yaml"]);
}

#[test]
fn namesakes_in_other_environments_are_kept_apart() {
    let project = committed(&[("dev/a.yaml", "a"), ("prod/a.yaml", "b")]);
    project.write("stage/a.yaml", in_zone("c"));
    assert!(faulted(&project).is_empty());
    project.write("prod/a.yaml", in_zone("a"));
    assert_eq!(faulted(&project), ["prod/a.yaml"]);
}

#[test]
fn what_the_other_branch_changed_meanwhile_is_not_this_ones_change() {
    let project = committed(&[("a.yaml", "a")]);
    git(&project, "switch -q main");
    project.write("a.yaml", in_zone("b"));
    git(&project, "commit -qam later");
    git(&project, "switch -q change");
    assert!(faulted(&project).is_empty());
}

#[test]
fn files_that_git_pairs_the_wrong_way_round_blame_no_one() {
    let project = committed(&[("dev/a.yaml", "a"), ("prod/a.yaml", "b")]);
    for arguments in ["mv dev development", "mv prod production"] {
        git(&project, arguments);
    }
    project.write("development/a.yaml", in_zone("b"));
    assert!(!faulted(&project).contains(&"production/a.yaml".to_owned()));
}

#[test]
fn a_stream_continues_the_resource_of_any_file_but_a_patched_one() {
    let project = committed(&[("a.yaml", "a")]);
    assert_eq!(project.pipe("check --against main -", &in_zone("b")).status, 1);
    assert_eq!(project.pipe("check --against main -", &in_zone("a")).stderr, "");
    project.write("kustomization.yaml", "resources: [a.yaml]\npatches: [{path: zone.yaml}]");
    let run = project.pipe("check --against main -", &in_zone("b"));
    assert!(run.status == 0 && run.stderr.contains("has no one match"), "{run:?}");
}

#[test]
fn a_submodule_is_compared_with_the_commit_that_was_recorded_for_it() {
    let (module, project) = (committed(&[("a.yaml", "a")]), committed(&[("z.yaml", "a")]));
    git(&project, "switch -q main");
    git(&project, &format!("-c protocol.file.allow=always submodule -q add {} a", module.path("").display()));
    for arguments in ["commit -qm module", "switch -qc later"] {
        git(&project, arguments);
    }
    project.write("z.yaml", in_zone("b"));
    assert_eq!(faulted(&project), ["z.yaml"]);
    project.write("a/a.yaml", in_zone("b"));
    assert_eq!(faulted(&project), ["a/a.yaml", "z.yaml"]);
}

#[test]
fn a_hook_in_a_linked_work_tree_compares_too() {
    let project = committed(&[("apps/a.yaml", "a")]);
    git(&project, "worktree add -q -b linked ../linked");
    project.write("../linked/apps/a.yaml", in_zone("b"));
    let mut command = project.command("check --against main apps/a.yaml");
    command.current_dir(project.path("../linked")).env("GIT_DIR", project.path(".git/worktrees/linked"));
    assert_eq!(command.output().unwrap().status.code(), Some(1));
}

#[test]
fn a_shallow_clone_with_no_merge_base_is_refused() {
    let project = committed(&[("a.yaml", "a")]);
    for arguments in ["commit -q --allow-empty -m ours", "switch -q main", "commit -q --allow-empty -m theirs"] {
        git(&project, arguments);
    }
    git(
        &project,
        &format!("clone -q --depth 1 --no-single-branch -b change file://{} shallow", project.path("").display()),
    );
    project.run("check shallow --against origin/main").assert_refused("git fetch --unshallow");
}

#[test]
fn a_ref_that_git_lacks_says_what_to_do() {
    let project = committed(&[("a.yaml", "a")]);
    project.run("check --against mian").assert_refused("git fetch origin");
    project.run("check --against=--output=written").assert_refused("no such commit");
    git(&project, "commit -q --allow-empty -m second");
    git(&project, &format!("clone -q --depth 1 file://{} shallow", project.path("").display()));
    project.run("check shallow --against HEAD~1").assert_refused("shallow clone");
    Project::new().run("check --against main").assert_refused("inside a git repository");
}
