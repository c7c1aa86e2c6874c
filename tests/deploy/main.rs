//! What goes into a cluster: the chart, the Kustomize manifests and the exported policies.

// A test that cannot be set up fails.
#![allow(clippy::unwrap_used, clippy::print_stdout)]

mod chart;
mod cluster;
mod export_command;
mod founding;
mod policies;
mod release;
mod rollout;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use fineprint_doc::{Arena, Dialect, parse, split};
use serde_json::Value as Json;

fn fineprint() -> Command {
    Command::new(env!("CARGO_BIN_EXE_fineprint"))
}

/// A process that ends when it is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn run_with_input(command: &mut Command, input: &str) -> Output {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

/// The standard output of a command that must succeed.
fn succeed(command: &mut Command, input: &str) -> String {
    let output = run_with_input(command, input);
    assert!(output.status.success(), "{command:?} failed:\n{:.4000}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// A YAML stream as kubectl reads it.
fn documents(text: &str) -> Vec<Json> {
    let read = |chunk| parse(text, chunk, Dialect::Yaml11, &Arena::new()).unwrap().root.to_json();
    split(text).into_iter().map(read).filter(|document| !document.is_null()).collect()
}

fn stream(objects: &[Json]) -> String {
    objects.iter().map(|object| format!("{object}\n")).collect()
}

fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(180);
    while !holds() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(200));
    }
}
