//! The language server with the AWS provider's CRDs configured. It fails if a target is missed.
//!
//! It needs Linux, the release binary in `FINEPRINT` and the unpacked providers in `FINEPRINT_UPSTREAM`.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark reports, and stops at any fault")]

#[path = "../tests/lsp/editor.rs"]
mod editor;
#[path = "../tests/support/mod.rs"]
mod support;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use fineprint_store::files::{self, Ignored};

use self::editor::{Editor, rules};
use self::support::{go_composition, xrd};

const LINES: usize = 2_000;
const STARTS: usize = 11;
const EDITS: usize = 200;

fn main() {
    let variable = |name| PathBuf::from(std::env::var_os(name).unwrap_or_else(|| panic!("set {name}")));
    let (program, aws) = (variable("FINEPRINT"), variable("FINEPRINT_UPSTREAM").join("aws"));
    let scratch = tempfile::tempdir().unwrap();
    let (root, text) = (scratch.path().join("work"), manifests(&aws.join("examples")));
    std::fs::create_dir(&root).unwrap();
    std::fs::write(root.join(".fineprint.yaml"), serde_json::json!({"crds": [aws.join("crds")]}).to_string()).unwrap();
    std::fs::write(root.join("stack.yaml"), &text).unwrap();
    let fields = "size: {type: string, enum: [s0, s1, s2, s3], default: s3}, team: {type: string}";
    std::fs::write(root.join("xrd.yaml"), xrd("v1", "Jobs", fields)).unwrap();
    // With a commit, every resource is also judged as an update.
    for arguments in ["init", "add .", "-c user.name=bench -c user.email=bench@example.org commit -m first"] {
        assert!(Command::new("git").args(arguments.split(' ')).current_dir(&root).output().unwrap().status.success());
    }
    let start = || {
        let mut command = Command::new(&program);
        command.arg("lsp").current_dir(&root).env("XDG_CACHE_HOME", scratch.path().join("cache"));
        let mut editor = Editor::start(command, &root, "utf-16");
        assert!(!rules(&editor.open("stack.yaml", &text)).contains(&"unchecked"));
        editor
    };
    let cold = milliseconds(|| drop(start()));
    let warm = sorted((0..STARTS).map(|_| milliseconds(|| drop(start()))));

    let mut editor = start();
    let (edits, busy) = typing(&mut editor);
    let place = *regions(&editor.text).last().unwrap() + "    region".len();
    let mut ask = |method| sorted((0..EDITS).map(|_| milliseconds(|| assert!(editor.at(method, place).is_object()))));
    let (hovers, completions) = (ask("hover"), ask("completion"));
    // No report on an unchanged document helps where the whole file is one.
    editor.open("composition.yaml", &composition(&text));
    let (whole_edits, whole_busy) = typing(&mut editor);
    // The same resources again, as a template of at least 200 lines with a branch in each.
    editor.open("template.yaml", &go_composition(&template(&text)));
    let (template_edits, template_lines) = (typing(&mut editor).0, editor.text.lines().count());
    let status = std::fs::read_to_string(format!("/proc/{}/status", editor.server.id())).unwrap();
    let peak =
        status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse::<f64>().unwrap() / 1024.;

    let median = |times: &[f64]| times[times.len() / 2];
    println!("{} lines, {} resources", text.lines().count(), text.matches("\nkind:").count());
    println!("first diagnostics, cold cache: {cold:.0} ms");
    println!("first diagnostics, warm cache: {:.0} ms, the median of {STARTS}", median(&warm));
    let templated = format!("edit of a template of {template_lines} lines");
    for (name, times) in [
        ("edit", &edits),
        ("edit of one Composition", &whole_edits),
        (&templated, &template_edits),
        ("hover", &hovers),
        ("completion", &completions),
    ] {
        println!("{name}: {:.1} ms, and {:.1} ms at the 95th percentile", median(times), times[EDITS * 95 / 100]);
    }
    println!("processor time for an edit: {busy:.1} ms, and {whole_busy:.1} ms in the one document");
    println!("peak memory: {peak:.0} MiB");
    assert!(median(&warm) < 200., "the first diagnostics are due within 200 ms");
    assert!(median(&edits).max(median(&whole_edits)) < 10., "an edit is due within 10 ms");
    assert!(median(&template_edits) < 30., "an edit of a template is due within 30 ms");
    assert!(peak < 60., "the server has 60 MiB");
}

/// The time of each edit, and the mean processor time. A line with a new unknown field is added to one resource after
/// another, and taken out again. So all that follows moves, no text is checked twice in a row, and a stale answer shows.
fn typing(editor: &mut Editor) -> (Vec<f64>, f64) {
    let typos = |editor: &mut Editor| rules(&editor.diagnostics()).iter().filter(|it| **it == "unknown-field").count();
    let (before, busy, mut times) = (typos(editor), processor_time(editor), Vec::new());
    for (turn, place) in regions(&editor.text).into_iter().cycle().take(EDITS / 2).enumerate() {
        let indent = editor.text[place..].find("region").unwrap();
        let line = format!("{:indent$}regoin{turn}: a\n", "");
        for (removed, added, expected) in [(0, &*line, before + 1), (line.len(), "", before)] {
            times.push(milliseconds(|| {
                editor.replace(place..place + removed, added);
                assert_eq!(typos(editor), expected);
            }));
        }
    }
    (sorted(times.into_iter()), (processor_time(editor) - busy) / EDITS as f64)
}

/// Where each line starts that sets a `region`.
fn regions(text: &str) -> Vec<usize> {
    text.match_indices("    region:").map(|(at, _)| text[..at].rfind('\n').unwrap() + 1).collect()
}

/// One Composition with each of the manifests as a base.
fn composition(manifests: &str) -> String {
    let mut text = "apiVersion: apiextensions.crossplane.io/v1\nkind: Composition\nmetadata: {name: all}\n".to_owned();
    text += "spec:\n  resources:\n";
    for (number, base) in manifests.split("---\n").filter(|base| base.contains("\nkind:")).enumerate() {
        text += &format!("  - name: base-{number}\n    base:\n");
        text.extend(base.lines().map(|line| format!("      {line}\n")));
    }
    text
}

/// Each of the first manifests is made for one value of `size`, and has a tag if another field is set.
fn template(manifests: &str) -> String {
    let mut text = "{{- $spec := .observed.composite.resource.spec }}\n".to_owned();
    for (number, manifest) in manifests.split("---\n").filter(|it| it.contains("    region:")).enumerate() {
        let (head, rest) = manifest.split_once("metadata:\n").unwrap();
        let (_, spec) = rest.split_once("\nspec:\n").unwrap();
        let name = format!("  annotations:\n    {{{{ setResourceNameAnnotation \"r{number}\" }}}}");
        let labels = "  {{- with $spec.team }}\n  labels: {team: {{ quote . }}}\n  {{- end }}";
        if text.lines().count() < 200 {
            text += &format!(
                "{{{{- if ne $spec.size \"s{}\" }}}}\n---\n{head}metadata:\n{name}\n{labels}\nspec:\n{spec}{{{{- end }}}}\n",
                number % 3
            );
        }
    }
    text
}

/// The provider's own examples for EC2, one after another.
fn manifests(examples: &Path) -> String {
    let mut text = String::new();
    for file in files::find(examples, Ignored::Included).files {
        if file.components().any(|part| part.as_os_str() == "ec2") && text.lines().count() < LINES {
            text += &format!("---\n{}\n", files::read_text(&file).unwrap());
        }
    }
    assert!(text.lines().count() >= LINES);
    text
}

/// The milliseconds that the server has run for, which other work on the machine does not lengthen.
fn processor_time(editor: &Editor) -> f64 {
    const TICK: f64 = 10.;
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", editor.server.id())).unwrap();
    let user_and_system = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(11).take(2);
    user_and_system.map(|ticks| ticks.parse::<f64>().unwrap() * TICK).sum()
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1000.
}

fn sorted(times: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut times: Vec<_> = times.collect();
    times.sort_by(f64::total_cmp);
    times
}
