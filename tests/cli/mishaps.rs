//! Files that cannot be read or written, and a run that is killed: a clear message, and nothing lost.
#![cfg(target_os = "linux")]

use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Output};

use crate::support::{Project, widget, widget_crd};

const NOBODY: u32 = 65534;
/// Lets no file grow past its first block. A write past it kills the program, unless the signal is ignored.
const KILLED: &str = "ulimit -c 0; ulimit -f 1";
const DISK_FULL: &str = "trap '' XFSZ; ulimit -f 1";

/// `a.yaml` is long, and has one fault that `--fix` corrects.
fn project() -> Project {
    let text = widget(&format!("mode: FAST # {}", "long ".repeat(1000)));
    let crd = widget_crd("{type: object, properties: {mode: {type: string, enum: [fast]}}}");
    Project::new().with("a.yaml", text).with(".crd.yaml", crd).with(".fineprint.yaml", "crds: [.crd.yaml]")
}

/// The program, after a line of shell.
fn after(setup: &str, project: &Project, arguments: &str) -> Output {
    let plain = project.command(arguments);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup}; exec \"$@\""), "sh"]).arg(plain.get_program()).args(plain.get_args());
    shell.envs(plain.get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell.current_dir(project.path("")).output().expect("a shell")
}

#[track_caller]
fn assert_says(output: &Output, message: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && said.contains(message), "{output:?}");
}

#[track_caller]
fn assert_checks_the_rest(output: &Output) {
    assert!(String::from_utf8_lossy(&output.stdout).contains("`FAST` is not allowed"), "{output:?}");
}

fn is_root(project: &Project) -> bool {
    project.path("").metadata().expect("the folder").uid() == 0
}

#[test]
fn links_to_folders_are_not_followed_and_a_loop_is_named() {
    let project = project();
    symlink(".", project.path("again")).unwrap();
    symlink("not-built-yet", project.path("b.yaml")).unwrap();
    assert_eq!(project.run("check --format json").each("file"), ["a.yaml"]);
    symlink("loop.yaml", project.path("loop.yaml")).unwrap();
    for arguments in ["check", "check loop.yaml a.yaml"] {
        let output = project.command(arguments).output().unwrap();
        assert_says(&output, "loop.yaml: ");
        assert_checks_the_rest(&output);
    }
}

#[test]
fn what_may_not_be_read_or_written_is_named() {
    let project = project().with("b.yaml", "").with("closed/c.yaml", "");
    let set_mode = |name, mode| fs::set_permissions(project.path(name), Permissions::from_mode(mode)).unwrap();
    // Root may read anything, and another user may not be able to reach the program where it was built.
    let plain = project.command("");
    let program = project.path("../program");
    assert!(Command::new("cp").arg(plain.get_program()).arg(&program).status().unwrap().success());
    let run = |arguments: &[&str]| {
        let mut command = Command::new(&program);
        if is_root(&project) {
            command.uid(NOBODY).gid(NOBODY);
        }
        command.args(arguments).env_clear().env("XDG_CACHE_HOME", project.cache());
        command.current_dir(project.path("")).output().unwrap()
    };
    for (name, mode) in [("..", 0o755), ("a.yaml", 0o666), ("b.yaml", 0), ("closed", 0), ("", 0o555)] {
        set_mode(name, mode);
    }
    let (before, checked, fixed) = (project.read("a.yaml"), run(&["check"]), run(&["check", "--fix", "a.yaml"]));
    ["", "closed"].into_iter().for_each(|name| set_mode(name, 0o755));
    assert_says(&checked, "error: b.yaml: Permission denied");
    assert_says(&checked, "closed: Permission denied");
    assert_checks_the_rest(&checked);
    assert_says(&fixed, "a.yaml: the fixes could not be written, and the file is as it was: Permission denied");
    assert_eq!(project.read("a.yaml"), before);
}

#[test]
fn a_fixed_file_keeps_its_owner() {
    let project = project();
    if is_root(&project) {
        chown(project.path("a.yaml"), Some(NOBODY), Some(NOBODY)).unwrap();
    }
    let owner = || project.path("a.yaml").metadata().map(|it| (it.uid(), it.gid())).unwrap();
    let before = owner();
    assert!(project.run("check --fix").stdout.contains("1 fixed"));
    assert_eq!(owner(), before);
}

#[test]
fn a_name_that_is_not_utf_8_is_checked_and_fixed() {
    let (project, name) = (project(), OsStr::from_bytes(b"caf\xe9.yaml"));
    let path = project.path("").join(name);
    fs::rename(project.path("a.yaml"), &path).unwrap();
    assert_eq!(project.run("check --format json").each("file"), ["caf\u{fffd}.yaml"]);
    assert!(project.command("check --fix").arg(name).output().unwrap().status.success());
    assert!(fs::read_to_string(path).unwrap().contains("mode: fast"));
}

#[test]
fn a_huge_or_endless_file_is_refused_within_2_gib() {
    let project = project();
    File::create(project.path("huge.yaml")).unwrap().set_len(5 << 30).unwrap();
    for (path, name) in [("huge.yaml", "huge.yaml"), ("/dev/zero", "/dev/zero"), ("-", "standard input")] {
        let output = after("ulimit -v 2097152; exec </dev/zero", &project, &format!("check {path} a.yaml"));
        assert_says(&output, &format!("{name}: it exceeds the limit of 1 GiB"));
        assert_checks_the_rest(&output);
    }
}

#[test]
fn a_pipe_in_a_folder_is_not_opened() {
    let project = project();
    let output = after("mkfifo pipe.yaml kustomization.yaml", &project, "check");
    assert_eq!(output.status.code(), Some(1));
    assert_checks_the_rest(&output);
}

#[test]
fn results_that_cannot_be_written_fail_the_run() {
    let project = project();
    for format in ["pretty", "short", "json", "sarif", "junit", "github"] {
        let output = after("exec >/dev/full", &project, &format!("check --format {format}"));
        assert_says(&output, "the results could not be written: No space left");
    }
}

#[test]
fn a_full_disk_or_a_kill_leaves_each_file_as_it_was() {
    let many: String =
        (0..50).map(|n| format!("---\n{}", widget("mode: slow").replace("one", &format!("n{n}")))).collect();
    let project = project().with(".many.yaml", many);
    assert_eq!(project.run("check --write-baseline .crd.yaml").status, 0);
    let listing = || fs::read_dir(project.path("")).unwrap().count();
    for (arguments, file) in
        [("check --fix a.yaml", "a.yaml"), ("check --write-baseline .many.yaml", ".fineprint-baseline.json")]
    {
        let before = (project.read(file), listing());
        assert_says(&after(DISK_FULL, &project, arguments), "File too large");
        assert_eq!((project.read(file), listing()), before);
        assert!(after(KILLED, &project, arguments).status.signal().is_some());
        assert_eq!((project.read(file), listing()), (before.0.clone(), before.1 + 1));
        assert_eq!(project.run(arguments).status, 0);
        assert_ne!(project.read(file), before.0);
    }
}

#[test]
fn a_full_disk_or_a_kill_leaves_the_cache_usable() {
    let project = project();
    let values: String = (0..500).map(|number| format!("value-{number}, ")).collect();
    project.write(".crd.yaml", project.read(".crd.yaml").replace("[fast]", &format!("[{values}fast]")));
    // Nothing is cached of a file that has only just changed.
    let long_ago = std::time::SystemTime::now() - std::time::Duration::from_secs(60);
    File::open(project.path(".crd.yaml")).unwrap().set_modified(long_ago).unwrap();
    assert_checks_the_rest(&after(DISK_FULL, &project, "check"));
    assert!(after(KILLED, &project, "check").status.signal().is_some());
    for _ in 0..2 {
        assert_checks_the_rest(&project.command("check").output().unwrap());
    }
}
