//! A scratch folder to run the program in, and expectations written beside the input.
#![allow(dead_code, reason = "each test program uses a part of this")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A working folder with a cache of its own.
pub(crate) struct Project {
    root: TempDir,
    environment: Vec<(String, PathBuf)>,
}

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Project {
    pub(crate) fn new() -> Self {
        let project = Self { root: TempDir::new().expect("a temporary folder"), environment: Vec::new() };
        std::fs::create_dir(project.path("")).expect("the working folder");
        project
    }

    pub(crate) fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        self.write(name, content);
        self
    }

    pub(crate) fn with_variable(mut self, name: &str, value: &Path) -> Self {
        self.environment.push((name.to_owned(), value.to_owned()));
        self
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().expect("a parent")).expect("the folder");
        std::fs::write(path, content).expect("the file");
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).expect("the file")
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("work").join(name)
    }

    pub(crate) fn cache(&self) -> PathBuf {
        self.root.path().join("cache")
    }

    /// The program with `arguments`, which are split at spaces. It sees no one's own cluster or logins.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fineprint"));
        command.args(arguments.split_whitespace()).current_dir(self.path("")).env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command.env("HOME", self.root.path()).env("XDG_CACHE_HOME", self.cache()).envs(self.environment.clone());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Run {
        self.pipe(arguments, "")
    }

    pub(crate) fn pipe(&self, arguments: &str, input: &str) -> Run {
        let mut command = self.command(arguments);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("it starts");
        // A run that fails early never reads its input.
        let _ = child.stdin.take().expect("a pipe").write_all(input.as_bytes());
        Run::of(child.wait_with_output().expect("it ends"))
    }

    /// Checks `text`, and demands exactly the findings that its `# error: RULE` and `# warning: RULE` comments name.
    #[track_caller]
    pub(crate) fn expect(&self, flags: &str, text: &str) -> Run {
        self.write("input.yaml", text);
        self.expect_in(&["input.yaml".into()], &format!("input.yaml {flags}"))
    }

    /// As [`Project::expect`], for all the files in the working folder.
    #[track_caller]
    pub(crate) fn expect_all(&self) -> Run {
        let (mut files, mut pending) = (Vec::new(), vec![self.path("")]);
        while let Some(path) = pending.pop() {
            pending.extend(path.read_dir().into_iter().flatten().map(|entry| entry.expect("an entry").path()));
            files.extend(path.is_file().then(|| path.strip_prefix(self.path("")).expect("a file in it").to_owned()));
        }
        self.expect_in(&files, "")
    }

    #[track_caller]
    fn expect_in(&self, files: &[PathBuf], arguments: &str) -> Run {
        let run = self.run(&format!("check --format json {arguments}"));
        assert_ne!(run.status, 2, "{}", run.stderr);
        let told = |it: &Value| {
            format!("{}:{}: {}: {}", text_of(&it["file"]), it["line"], text_of(&it["severity"]), text_of(&it["rule"]))
        };
        let (mut found, mut expected, mut texts) =
            (Vec::from_iter(run.faults().iter().map(told)), Vec::new(), String::new());
        for file in files {
            let text = std::fs::read_to_string(self.path("").join(file)).unwrap_or_default();
            for (line, number) in text.lines().zip(1..) {
                let comments =
                    line.split(" # ").skip(1).filter(|it| it.starts_with("error: ") || it.starts_with("warning: "));
                expected.extend(comments.map(|comment| format!("{}:{number}: {}", file.display(), comment.trim())));
            }
            texts += &text;
        }
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{texts}\n{}", run.stdout);
        assert_eq!(run.status, i32::from(expected.iter().any(|it| it.contains("error: "))));
        run
    }
}

impl Run {
    pub(crate) fn of(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        let status = output.status.code().expect("no signal");
        Self { status, stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// The errors and warnings of a run with `--format json`.
    #[track_caller]
    pub(crate) fn faults(&self) -> Vec<Value> {
        let all = self.json()["findings"].as_array().cloned().expect("a list of findings");
        all.into_iter().filter(|finding| finding["severity"] != "note").collect()
    }

    /// One key of each fault.
    #[track_caller]
    pub(crate) fn each(&self, key: &str) -> Vec<String> {
        self.faults().iter().map(|fault| text_of(&fault[key]).to_owned()).collect()
    }

    #[track_caller]
    pub(crate) fn assert_refused(&self, cause: &str) {
        assert!(self.status == 2 && self.stderr.contains(cause), "expected status 2 and {cause:?}: {self:?}");
    }
}

fn text_of(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub(crate) fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub(crate) fn fixture(name: &str) -> String {
    std::fs::read_to_string(repository().join("fixtures").join(name)).expect("the fixture")
}

/// A CRD of `Widget.example.org` whose `spec` has the schema that `spec` gives in flow style.
pub(crate) fn widget_crd(spec: &str) -> String {
    format!(
        "apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {{name: widgets.example.org}}
spec:
  group: example.org
  scope: Cluster
  versions:
  - {{name: v1, served: true, storage: true, schema: {{openAPIV3Schema: {{type: object, properties: {{spec: {spec}}}}}}}}}
  names: {{kind: Widget, plural: widgets}}
"
    )
}

/// A `Widget` with these lines under `spec`.
pub(crate) fn widget(spec: &str) -> String {
    let lines: String = spec.lines().map(|line| format!("  {line}\n")).collect();
    format!("apiVersion: example.org/v1\nkind: Widget\nmetadata: {{name: one}}\nspec:\n{lines}")
}

/// A pack for `Widget` with these lines under `rules`.
pub(crate) fn widget_pack(rules: &str) -> String {
    let lines: String = rules.lines().map(|line| format!("  {line}\n")).collect();
    format!(
        "apiVersion: fineprint.dev/v1alpha1\nkind: RulePack\nmetadata: {{name: widgets}}\nspec:\n  \
         targets: [{{group: example.org, kind: Widget}}]\n  source: the handbook\n  rules:\n{lines}"
    )
}

/// An XRD in `example.org` whose `spec` has the properties that `fields` gives in flow style.
pub(crate) fn xrd(version: &str, kind: &str, fields: &str) -> String {
    let plural = kind.to_lowercase() + "s";
    format!(
        "apiVersion: apiextensions.crossplane.io/{version}
kind: CompositeResourceDefinition
metadata: {{name: {plural}.example.org}}
spec:
  group: example.org
  names: {{kind: {kind}, plural: {plural}}}
  versions:
  - name: v1
    served: true
    referenceable: true
    schema: {{openAPIV3Schema: {{properties: {{spec: {{type: object, properties: {{{fields}}}}}}}}}}}
"
    )
}

/// A Composition for `Jobs` in `example.org`, whose one step has these indented lines for its input.
pub(crate) fn pipeline(input: &str) -> String {
    format!(
        "apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata: {{name: jobs}}
spec:
  compositeTypeRef: {{apiVersion: example.org/v1, kind: Jobs}}
  mode: Pipeline
  pipeline:
  - step: make
    functionRef: {{name: function}}
    input:
{input}"
    )
}

/// The same, with an inline Go template.
pub(crate) fn go_composition(template: &str) -> String {
    let head = [
        "apiVersion: gotemplating.fn.crossplane.io/v1beta1",
        "kind: GoTemplate",
        "source: Inline",
        "inline:",
        "  template: |",
    ];
    let lines = head.map(str::to_owned).into_iter().chain(template.lines().map(|line| format!("    {line}")));
    pipeline(&lines.map(|line| format!("      {line}\n")).collect::<String>())
}

/// Runs the real git in the working folder, with no one's own settings.
pub(crate) fn git(project: &Project, arguments: &str) {
    let mut command = Command::new("git");
    command.args(["-c", "user.name=test", "-c", "user.email=test@example.org"]).args(arguments.split(' '));
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default()).current_dir(project.path(""));
    let output = command.output().expect("git runs");
    assert!(output.status.success(), "{output:?}");
}
