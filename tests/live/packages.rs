//! `fetch` and `oci://` against a real registry.

use fineprint_testkit::{Image, PASSWORD, Registry, USER, docker_config};

use crate::support::{Project, widget, widget_crd};

const FAULTY: &str = "size: 5 # error: range";

fn package(maximum: u8, depends_on: &str) -> Image {
    let crd = widget_crd(&format!("{{type: object, properties: {{size: {{type: integer, maximum: {maximum}}}}}}}"));
    let meta = format!("apiVersion: meta.pkg.crossplane.io/v1\nkind: Provider\nspec: {{dependsOn: [{depends_on}]}}\n");
    Image::package(&format!("{meta}---\n{crd}"))
}

fn provider(reference: &str) -> String {
    format!(
        "apiVersion: pkg.crossplane.io/v1\nkind: Provider\nmetadata: {{name: widgets}}\nspec:\n  package: {reference}\n"
    )
}

#[test]
#[ignore = "needs docker-registry"]
fn a_fetched_package_serves_once_the_registry_is_gone() {
    let registry = Registry::start();
    let digest = registry.push("team/widgets", "v1.0.0", &package(1, ""));
    registry.push("team/widgets", "v2.0.0", &package(9, ""));
    let project =
        Project::new().with("install/provider.yaml", provider(&format!("{}/team/widgets:v1.0.0", registry.address())));
    assert_eq!(project.run("fetch").status, 0);
    assert!(project.read("fineprint.lock").contains(&digest));
    let installed = project.read("install/provider.yaml");
    project.write("install/provider.yaml", installed.replace("v1.0.0", "v2.0.0"));
    project.run("fetch --locked").assert_refused("does not have");
    assert!(project.expect("", &widget(FAULTY)).stderr.contains("out of date"));
    project.write("install/provider.yaml", installed);
    drop(registry);
    project.expect("", &widget(FAULTY));
    assert_eq!(project.run("fetch").status, 0);
}

#[test]
#[ignore = "needs docker-registry"]
fn the_lock_holds_a_moved_tag_until_an_update() {
    let registry = Registry::start();
    registry.push("widgets", "v1", &package(1, ""));
    let project = Project::new();
    assert_eq!(project.run(&format!("fetch oci://{}/widgets:v1", registry.address())).status, 0);
    registry.push("widgets", "v1", &package(9, ""));
    std::fs::remove_dir_all(project.cache()).unwrap();
    project.run("check").assert_refused("run `fineprint fetch`");
    assert_eq!(project.run("fetch --locked").status, 0);
    project.expect("", &widget(FAULTY));
    assert_eq!(project.run("fetch").status, 0);
    project.expect("", &widget(FAULTY));
    assert_eq!(project.run("fetch --update").status, 0);
    project.expect("", &widget("size: 5"));
}

#[test]
#[ignore = "needs docker-registry"]
fn dependencies_take_the_highest_version_in_their_range() {
    let registry = Registry::start();
    for (tag, maximum) in [("v1.2.0", 9), ("v1.10.0", 1), ("v2.0.0", 9)] {
        registry.push("team/widgets", tag, &package(maximum, ""));
    }
    let meta = "apiVersion: meta.pkg.crossplane.io/v1\nkind: Configuration\nspec: {dependsOn: [{provider: team/widgets, version: '>=v1.0.0 <v2'}]}\n";
    registry.push("team/platform", "v1", &Image::package(meta));
    let project = Project::new().with("a.yaml", provider("team/platform:v1").replace("Provider", "Configuration"));
    project.run("fetch").assert_refused("--registry");
    assert_eq!(project.run(&format!("fetch --registry {}", registry.address())).status, 0);
    assert!(project.read("fineprint.lock").contains("team/widgets:v1.10.0"));
    project.expect("", &widget(FAULTY));
}

#[test]
#[ignore = "needs docker-registry"]
fn project_files_functions_and_chart_values_name_packages() {
    let registry = Registry::start();
    registry.push("team/widgets", "v1.0.0", &package(1, ""));
    let name = format!("{}/team/widgets", registry.address());
    let forms = [
        format!(
            "apiVersion: meta.dev.upbound.io/v1alpha1\nkind: Project\nspec: {{dependsOn: [{{provider: '{name}', version: v1}}]}}"
        ),
        format!(
            "apiVersion: dev.crossplane.io/v1alpha1\nkind: Project\nspec: {{dependencies: [{{type: xpkg, xpkg: {{kind: Provider, package: '{name}', version: '>=v1.0.0'}}}}]}}"
        ),
        format!("provider: {{packages: ['{name}:v1.0.0']}}"),
        provider(&format!("{name}:v1.0.0")).replace("Provider", "Function"),
    ];
    for form in forms {
        let project = Project::new().with("a.yaml", &form);
        assert_eq!(project.run("fetch").status, 0, "{form}");
        project.expect("", &widget(FAULTY));
    }
}

#[test]
#[ignore = "needs docker-registry"]
fn a_mirror_serves_under_the_manifests_name() {
    let (origin, mirror) = (Registry::start(), Registry::start());
    mirror.push("copies/widgets", "v1", &package(1, ""));
    origin.push("team/gadgets", "v1", &package(1, ""));
    let config = |from: &str, to: &str| {
        let (from, to) = (format!("{}/{from}", origin.address()), format!("{}/{to}", mirror.address()));
        format!(
            "---\napiVersion: pkg.crossplane.io/v1beta1\nkind: ImageConfig\nspec: {{matchImages: [{{prefix: '{from}'}}], rewriteImage: {{prefix: '{to}'}}}}\n"
        )
    };
    let [widgets, gadgets] = ["widgets", "gadgets"].map(|it| format!("{}/team/{it}:v1", origin.address()));
    let project =
        Project::new().with("a.yaml", provider(&widgets)).with("b.yaml", config("", "") + &config("team", "copies"));
    for command in ["fetch", "fetch --locked"] {
        assert_eq!(project.run(command).status, 0);
        project.expect("", &widget(FAULTY));
        std::fs::remove_dir_all(project.cache()).unwrap();
    }
    assert!(project.read("fineprint.lock").contains(&widgets));
    project.write("c.yaml", provider(&gadgets));
    let run = project.run("fetch");
    assert!(run.status == 0 && run.stderr.contains("warning: the mirror"), "{run:?}");
}

#[test]
#[ignore = "needs docker-registry"]
fn a_missing_package_costs_no_other() {
    let registry = Registry::start();
    registry.push("widgets", "v1", &package(1, ""));
    let named = |name| provider(&format!("{}/{name}", registry.address()));
    let project = Project::new().with("a.yaml", named("gone:v1")).with("b.yaml", named("widgets:v1"));
    project.run("fetch").assert_refused("gone:v1: not found");
    project.expect("", &widget(FAULTY));
    project.write("a.yaml", named("gone:v1").replace("Provider", "Function"));
    assert_eq!(project.run("fetch").status, 0);
    project.write("b.yaml", named("widgets:v2"));
    project.run("fetch").assert_refused("widgets:v2: not found");
    assert!(project.read("fineprint.lock").contains("widgets:v1"));
}

#[test]
#[ignore = "needs docker-registry and htpasswd"]
fn a_refused_login_or_a_wrong_digest_changes_nothing() {
    let registry = Registry::start_with_login();
    let (good, bad) = (package(1, ""), package(2, ""));
    registry.push("widgets", "good", &good);
    registry.push("widgets", "bad", &bad);
    registry.corrupt(&bad.layers.iter().find(|layer| layer.is_base).unwrap().digest());
    let address = |tag| format!("oci://{}/widgets:{tag}", registry.address());

    let stranger = Project::new();
    stranger.run(&format!("check --crds {}", address("good"))).assert_refused("refused");
    assert!(!stranger.cache().exists());

    let login = docker_config(registry.address(), USER, PASSWORD);
    let project = Project::new().with_variable("DOCKER_CONFIG", login.path());
    project.run(&format!("fetch {} {}", address("good"), address("bad"))).assert_refused("digest");
    assert!(!project.cache().exists() && !project.path("fineprint.lock").exists());
    project.expect(&format!("--crds {}", address("good")), &widget(FAULTY));
}
