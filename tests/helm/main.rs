//! The template engine beside the real Helm, which must be on the `PATH`.

mod generator;

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use base64::Engine;
use fineprint_core::Chart;
use fineprint_project::read_chart;
use fineprint_template::{Unknown, has_hole};
use tempfile::TempDir;

use self::generator::{Generator, VALUES};

const TEMPLATES: usize = 3_000;
/// Helm stops at its first failure, so each of these takes a run of its own.
const FAILURES: usize = 60;

#[test]
#[ignore = "needs Helm"]
fn generated_templates_render_as_in_helm() {
    let seed = std::env::var("FINEPRINT_SEED").map_or(15, |seed| seed.parse().unwrap());
    let mut generator = Generator::new(seed);
    let all: BTreeMap<_, _> = (0..TEMPLATES).map(|number| (format!("t{number}"), generator.template())).collect();
    let ours = rendered(chart(&all).path());
    let own = |name: &str| ours[&format!("c/templates/{name}.yaml")].as_deref();
    let (sound, failing): (BTreeMap<_, _>, BTreeMap<_, _>) = all.into_iter().partition(|(name, _)| own(name).is_some());
    let known: BTreeMap<_, _> = sound.into_iter().filter(|(name, _)| !own(name).is_some_and(has_hole)).collect();
    assert!(
        known.len() > TEMPLATES * 6 / 10 && failing.len() > FAILURES,
        "{} known, {} fail",
        known.len(),
        failing.len()
    );

    let theirs = helm(chart(&known).path()).unwrap_or_else(|error| {
        panic!("{error}\n{:?}", known.iter().find(|(name, _)| error.contains(&format!("/{name}.yaml"))))
    });
    let text = |document: &str| {
        let encoded = document.split('"').nth(1).unwrap();
        String::from_utf8_lossy(&base64::engine::general_purpose::STANDARD.decode(encoded).unwrap()).into_owned()
    };
    let pairs = known
        .iter()
        .map(|(name, it)| (it, text(own(name).unwrap()), text(&theirs[&format!("c/templates/{name}.yaml")][0])));
    let mut different: Vec<_> = pairs.filter(|(_, ours, theirs)| ours != theirs).collect();
    different.sort_by_key(|(template, ..)| template.len());
    assert!(
        different.is_empty(),
        "{} differ, as ours and Helm's: {:#?}",
        different.len(),
        &different[..different.len().min(8)]
    );

    for (name, template) in failing.into_iter().take(FAILURES) {
        assert!(helm(chart(&BTreeMap::from([(name, template.clone())])).path()).is_err(), "Helm renders {template}");
    }
}

/// Run by hand, on a folder of charts that have their dependencies.
#[test]
#[ignore = "needs Helm, and charts in FINEPRINT_CHARTS"]
fn public_charts_render_as_in_helm() {
    let folder = std::env::var("FINEPRINT_CHARTS").expect("a folder of charts");
    let (mut charts, mut exact, mut with_holes, mut different) = (0, 0, 0, Vec::new());
    for chart in Path::new(&folder).read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let Ok(mut theirs) = helm(&chart) else { continue };
        charts += 1;
        for (name, text) in rendered(&chart) {
            let (mut ours, mut theirs) =
                (documents(&text.unwrap_or("failed".into())), theirs.remove(&name).unwrap_or_default());
            for document in std::mem::take(&mut ours) {
                match theirs.iter().position(|other| fits(&document, other)).map(|at| theirs.remove(at)) {
                    Some(other) if other == document => exact += 1,
                    Some(_) => with_holes += 1,
                    None => ours.push(document),
                }
            }
            let lines = |all: &[String]| {
                all.first().map(|it| it.lines().map(str::to_owned).collect::<Vec<_>>()).unwrap_or_default()
            };
            let (a, b) = (lines(&ours), lines(&theirs));
            let first = (0..a.len().max(b.len())).find(|&at| a.get(at).zip(b.get(at)).is_none_or(|(a, b)| !fits(a, b)));
            different.extend(first.map(|at| format!("{name}: {:?}, and in Helm {:?}", a.get(at), b.get(at))));
        }
        different.extend(theirs.into_keys().map(|name| format!("{name} is not rendered")));
    }
    let summary = format!("{charts} charts: {exact} documents are the same, and {with_holes} but for unknown values");
    std::io::Write::write_all(&mut std::io::stdout(), format!("{summary}\n").as_bytes()).unwrap();
    assert!(charts > 0 && different.is_empty(), "{different:#?}");
}

/// Each template is printed in base64, so that any text is YAML.
fn chart(templates: &BTreeMap<String, String>) -> TempDir {
    let folder = TempDir::new().expect("a folder");
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).expect("a file");
    std::fs::create_dir(folder.path().join("templates")).expect("a folder");
    write("Chart.yaml", "apiVersion: v2\nname: c\nversion: 1.0.0\n");
    write("values.yaml", VALUES);
    write("templates/_named.tpl", "{{ define \"pair\" }}a: {{ . }}\nb: 2{{ end }}");
    for (name, template) in templates {
        let call = format!("data: \"{{{{ include \"{name}\" (dict \"Values\" (deepCopy .Values)) | b64enc }}}}\"\n");
        write(&format!("templates/{name}.yaml"), &format!("{{{{ define \"{name}\" }}}}{template}{{{{ end }}}}{call}"));
    }
    folder
}

fn rendered(chart: &Path) -> BTreeMap<String, Option<String>> {
    Chart::render(&read_chart(chart), "trial", "default").into_iter().collect()
}

/// The documents of each template.
fn helm(chart: &Path) -> Result<BTreeMap<String, Vec<String>>, String> {
    let flags = ["template", "trial", "--namespace=default", "--kube-version=1.36.0", "-a=apiregistration.k8s.io/v1"];
    let output = Command::new("helm").args(flags).arg(chart).env("KUBECONFIG", "/dev/null").output().expect("Helm");
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into_owned());
    }
    let mut all = BTreeMap::<_, Vec<_>>::new();
    for part in format!("\n{}", String::from_utf8_lossy(&output.stdout)).split("\n---\n# Source: ").skip(1) {
        let (name, text) = part.split_once('\n').unwrap_or((part, ""));
        all.entry(name.to_owned()).or_default().extend(documents(text));
    }
    Ok(all)
}

fn documents(text: &str) -> Vec<String> {
    format!("\n{}", text.trim_start())
        .split("\n---")
        .map(|it| it.trim().to_owned())
        .filter(|it| !it.is_empty())
        .collect()
}

/// Whether `ours` is `theirs`, with some text for each hole. Whether that text needs quotes is not known.
fn fits(ours: &str, theirs: &str) -> bool {
    let [ours, theirs] =
        [ours, theirs].map(|text| if has_hole(ours) { text.replace('"', "") } else { text.to_owned() });
    let mut parts = ours.split(Unknown::is_mark);
    let rest = theirs.strip_prefix(parts.next().unwrap_or_default());
    let Some(last) = parts.next_back() else { return rest == Some("") };
    let after = |rest: &str, part: &str| rest.find(part).map(|at| at + part.len());
    rest.and_then(|rest| parts.try_fold(rest, |rest, part| Some(&rest[after(rest, part)?..])))
        .is_some_and(|it| it.ends_with(last))
}
