//! Where schemas come from, and the cache.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, SystemTime};

use fineprint_testkit::{Image, Response, WebServer, closed_address};

use crate::support::{Project, widget, widget_crd};

const FAULTY: &str = "size: 5 # error: range";

fn up_to(maximum: u8) -> String {
    widget_crd(&format!("{{type: object, properties: {{size: {{type: integer, maximum: {maximum}}}}}}}"))
}

/// Old enough to be cached.
fn write_settled(project: &Project, name: &str, text: &str) {
    project.write(name, text);
    let file = std::fs::File::options().write(true).open(project.path(name)).expect("the file");
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30)).expect("its time");
}

fn cached_files(project: &Project) -> Vec<std::path::PathBuf> {
    let entries = std::fs::read_dir(project.cache().join("fineprint")).into_iter().flatten();
    entries.flatten().map(|entry| entry.path()).collect()
}

#[test]
fn the_checked_files_outrank_crds_and_the_first_of_those_counts() {
    let project = Project::new().with("one.yaml", up_to(1)).with("nine.yaml", up_to(9));
    project.expect("--crds one.yaml --crds nine.yaml", &widget(FAULTY));
    project.expect("--crds nine.yaml --crds one.yaml", &widget("size: 5"));
    project.expect("--crds nine.yaml one.yaml", &widget(FAULTY));
    // Among the checked files they are alternatives.
    project.expect("one.yaml nine.yaml", &widget("size: 5"));
    project.expect("one.yaml nine.yaml", &widget("size: 10 # error: range"));
}

#[test]
fn a_schema_is_read_only_when_its_kind_is_met() {
    let broken = up_to(1).replace("Widget", "Gadget").replace("type: integer", "type: whole");
    let project =
        Project::new().with("crds/a.yaml", up_to(1)).with("crds/b.yaml", broken).with("crds/notes.yaml", "a: [");
    project.expect("--crds crds", &widget(FAULTY));
    project
        .pipe("check - --crds crds", &widget("size: 1").replace("Widget", "Gadget"))
        .assert_refused("crds/b.yaml:8:");
    project.run("check - --crds input.yaml").assert_refused("holds no schema");
    project.run("check - --crds nowhere").assert_refused("nowhere");
}

#[test]
fn the_cache_notices_a_change_and_repairs_itself() {
    let project = Project::new();
    write_settled(&project, "crds/a.yaml", &up_to(1));
    project.expect("--crds crds", &widget(FAULTY));
    assert_eq!(cached_files(&project).len(), 2);
    // The same length and the same time of change.
    write_settled(&project, "crds/a.yaml", &up_to(9));
    project.expect("--crds crds", &widget("size: 5"));
    for file in cached_files(&project) {
        let mut bytes = std::fs::read(&file).unwrap();
        let middle = bytes.len() / 2;
        bytes[middle] ^= 1;
        std::fs::write(&file, &bytes).unwrap();
        project.expect("--crds crds", &widget("size: 10 # error: range"));
        assert_ne!(std::fs::read(&file).unwrap(), bytes);
    }
}

#[test]
fn concurrent_runs_share_a_cold_cache() {
    let project = Project::new().with("a.yaml", widget(FAULTY));
    write_settled(&project, "crds/a.yaml", &up_to(1));
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| assert_eq!(project.run("check a.yaml --crds crds --format json").each("rule"), ["range"]));
        }
    });
    assert_eq!(cached_files(&project).len(), 2);
}

#[test]
fn a_cache_that_cannot_be_written_is_done_without() {
    let project = Project::new();
    std::fs::write(project.cache(), "a file, so that no folder can be made here").unwrap();
    write_settled(&project, "crd.yaml", &up_to(1));
    project.expect("--crds crd.yaml", &widget(FAULTY));
}

#[test]
fn a_url_is_downloaded_once() {
    let server =
        WebServer::start(
            |request| if request.target == "/crd.yaml" { Response::ok(up_to(1)) } else { Response::ok("<html>") },
        );
    let (project, url) = (Project::new(), server.url("/crd.yaml"));
    project.run(&format!("check - --crds {}", server.url("/login"))).assert_refused("holds no schema");
    project.expect(&format!("--crds {url}"), &widget(FAULTY));
    drop(server);
    project.expect(&format!("--crds {url}"), &widget(FAULTY));
    let before = cached_files(&project);
    let run = project.run(&format!("check - --crds http://user:hunter2@{}/crd.yaml", closed_address()));
    assert!(run.status == 2 && !run.stderr.contains("hunter2"), "{run:?}");
    assert_eq!(cached_files(&project), before);
}

#[test]
fn an_error_page_does_not_replace_a_download() {
    let is_first = AtomicBool::new(true);
    let server =
        WebServer::start(move |_| Response::ok(if is_first.swap(false, SeqCst) { up_to(1) } else { "<html>".into() }));
    let (project, url) = (Project::new(), server.url("/crd.yaml"));
    assert_eq!(project.run(&format!("fetch {url}")).status, 0);
    project.run(&format!("fetch {url}")).assert_refused("holds no schema");
    project.expect(&format!("--crds {url}"), &widget(FAULTY));
}

#[test]
fn a_locked_fetch_needs_a_lock_that_has_each_package() {
    let provider = "apiVersion: pkg.crossplane.io/v1\nkind: Provider\nspec: {package: 'acme/a:v1'}";
    let project = Project::new().with("p.yaml", provider);
    project.run("fetch --locked").assert_refused("there is no fineprint.lock");
    project
        .write("fineprint.lock", "version: 1\npackages: [{package: 'localhost/not-acme/a:v1', digest: 'sha256:00'}]");
    project.run("fetch --locked").assert_refused("the lock file does not have acme/a:v1");
}

#[test]
fn a_package_file_is_read() {
    Project::new()
        .with("widgets.xpkg", Image::package(&up_to(1)).xpkg())
        .expect("--crds widgets.xpkg", &widget(FAULTY));
}

#[test]
fn a_lock_file_of_version_1_opens() {
    let lock = "version: 1\npackages:\n  - package: \"registry.example.org/a:v1\"\n    digest: \"sha256:00\"\n    pinned: true\n";
    let project = Project::new().with("fineprint.lock", lock);
    project.run("check").assert_refused("registry.example.org/a:v1: it is locked, but not in the cache");
    project.write("fineprint.lock", "version: 2\n");
    project.run("check").assert_refused("upgrade fineprint");
}

#[test]
fn the_lock_that_gave_the_schemas_is_the_one_that_is_called_outdated() {
    let digest = fineprint_store::digest(b"any");
    let lock = format!("version: 1\npackages: [{{package: 'registry.example.org/a:v1', digest: '{digest}'}}]");
    let provider = "apiVersion: pkg.crossplane.io/v1\nkind: Provider\nspec: {package: 'registry.example.org/a:v2'}";
    let project = Project::new().with(".fineprint.yaml", "").with("fineprint.lock", lock).with("a/p.yaml", provider);
    project.write("a/fineprint.lock", "version: 1");
    project.write("a/broken.yaml", "apiVersion: [");
    let output = project.command("check").current_dir(project.path("a")).output().unwrap();
    assert_eq!((output.status.code(), String::from_utf8(output.stderr).unwrap()), (Some(1), String::new()));
}

#[test]
fn a_stale_crd_in_the_tree_does_not_overrule_a_newer_one() {
    let managed = |fields: &str| {
        widget_crd(&format!(
            "{{type: object, properties: {{forProvider: {{type: object, properties: {{{fields}}}}}}}}}"
        ))
    };
    let project = Project::new().with("stale.yaml", managed("a: {type: integer, maximum: 1}"));
    project.write("newer.yaml", managed("a: {type: integer, maximum: 9}"));
    project.expect("stale.yaml --crds newer.yaml", &widget("forProvider: {a: 5}"));
    let run = project.expect("stale.yaml --crds newer.yaml", &widget("forProvider: {a: 10} # error: range"));
    assert_eq!(run.each("source"), ["the schema in newer.yaml"]);
    let at = |version| widget("forProvider: {}").replace("/v1", version);
    project.expect("stale.yaml", &at("/v2beta1 # warning: unknown-version"));
    let run = project.expect("stale.yaml newer.yaml", &at("/v1beta1 # error: unknown-version"));
    assert_eq!(run.each("help"), ["use `v1`"]);
    project.expect("--crds stale.yaml", &at("/v2 # error: unknown-version"));
    project.write("stale.yaml", up_to(1));
    project.write("newer.yaml", up_to(1).replace("size:", "colour: {type: string}, size:"));
    project.expect("stale.yaml --crds newer.yaml", &widget("colour: red"));
}

#[test]
fn crds_may_come_as_a_list_of_any_size() {
    let padded = |kind: &str, mebibytes: usize| {
        let plural = format!("{}s", kind.to_lowercase());
        let padding = format!("{{type: object, description: {}, properties: {{spec", "x".repeat(mebibytes << 20));
        let crd = up_to(1).replace("Widget", kind).replace("widgets", &plural);
        let crd = crd.replacen("{type: object, properties: {spec", &padding, 1);
        format!("- {}\n", crd.replace('\n', "\n  "))
    };
    let items = [padded("A", 17), padded("Widget", 0), padded("B", 17)].concat();
    let project = Project::new().with("list.yaml", format!("apiVersion: v1\nitems:\n{items}kind: List\n"));
    project.expect("--crds list.yaml", &widget(FAULTY));
    assert_eq!(project.expect("list.yaml", &widget(FAULTY)).json()["summary"]["resources"], 4);
}
