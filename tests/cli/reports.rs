//! SARIF, JUnit, GitHub's annotations and shell completions.

use crate::support::{Project, widget, widget_crd};

const NAME: &str = "a, <b>%.yaml";

fn project(spec: &str) -> Project {
    let crd = widget_crd("{type: object, properties: {mode: {type: string, enum: [x]}}}");
    Project::new()
        .with("schemas/crd.yaml", crd)
        .with(".fineprint.yaml", "{crds: [schemas], exclude: [schemas]}")
        .with(NAME, widget(spec))
}

#[test]
fn sarif_has_help_and_fingerprints_that_survive_moved_lines() {
    let run = |spec| project(spec).run("check --format sarif").json()["runs"][0].clone();
    let (first, moved) = (run("mode: '[a](b)'"), run("\n\nmode: other"));
    assert!(
        first["tool"]["driver"]["rules"][0]["help"]["text"].as_str().unwrap().starts_with("The value is none of those")
    );
    let result = &first["results"][0];
    assert_eq!(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "a%2C%20%3Cb%3E%25.yaml");
    assert!(result["message"]["text"].as_str().unwrap().starts_with("`[a\\](b)`"));
    assert!(result["partialFingerprints"]["fineprint/v1"].is_string());
    assert_eq!(result["partialFingerprints"], moved["results"][0]["partialFingerprints"]);
}

#[test]
fn junit_escapes_users_text_and_lists_what_passed() {
    let xml =
        project("mode: \"]]></failure>\\0\"").with("b.yaml", widget("mode: x")).run("check --format junit").stdout;
    assert!(xml.contains(r#"tests="2""#) && xml.contains(r#"failures="1""#), "{xml}");
    assert!(xml.contains("a, &lt;b&gt;%.yaml") && !xml.contains('\0'), "{xml}");
    assert_eq!(xml.matches("</failure>").count(), 1, "{xml}");
}

#[test]
fn users_text_cannot_start_a_github_command() {
    let run = project("mode: \"%0A\\n::add-mask::a\"").run("check --format github");
    let expected = "::error file=a%2C <b>%25.yaml,line=5,endLine=5,col=9,endColumn=29,title=fineprint%3A allowed-values\
                    ::`%250A\\n::add-mask::a` is not allowed: `mode` takes `x`%0Asource: the schema in schemas/crd.yaml";
    assert_eq!(run.stdout.lines().filter(|line| line.starts_with("::")).collect::<Vec<_>>(), [expected]);
}

#[test]
fn completions_know_the_flags() {
    assert!(Project::new().run("completions bash").stdout.contains("--require-schemas"));
}

#[test]
fn a_forge_gets_paths_from_the_repositorys_root() {
    let project = project("mode: z").with(".git/HEAD", "").with("apps/eu/b.yaml", widget("mode: z"));
    let printed = |format| {
        let mut command = project.command(&format!("check eu/b.yaml ../apps/./eu --format {format}"));
        String::from_utf8(command.current_dir(project.path("apps")).output().unwrap().stdout).unwrap()
    };
    assert_eq!(printed("github").matches("::error file=apps/eu/b.yaml,").count(), 2);
    assert_eq!(printed("sarif").matches(r#""uri":"apps/eu/b.yaml""#).count(), 2);
}
