//! `fineprint rules export`, without a cluster.

use fineprint_core::pack::spec::{API_VERSION, KIND};
use serde_json::{Value as Json, json};

use crate::{documents, fineprint, items, run_with_input};

struct Run {
    status: Option<i32>,
    objects: Vec<Json>,
    said: String,
}

fn export(arguments: &[&str]) -> Run {
    let output = run_with_input(fineprint().args(["rules", "export"]).args(arguments), "");
    let objects = documents(&String::from_utf8(output.stdout).unwrap());
    Run { status: output.status.code(), objects, said: String::from_utf8(output.stderr).unwrap() }
}

fn export_rules(names: &[&str], rules: &Json) -> Run {
    let spec = json!({"targets": [{"group": "example.org", "kind": "Disk"}], "source": "a test", "rules": rules});
    let pack = |name| json!({"apiVersion": API_VERSION, "kind": KIND, "metadata": {"name": name}, "spec": spec});
    let file = tempfile::NamedTempFile::with_suffix(".yaml").unwrap();
    std::fs::write(&file, names.iter().map(|name| format!("---\n{}\n", pack(name))).collect::<String>()).unwrap();
    export(&["--no-builtin-rules", "--rules", file.path().to_str().unwrap()])
}

fn bindings(run: &Run) -> Vec<(&str, &str)> {
    let specs = run.objects.iter().map(|object| &object["spec"]);
    specs.filter_map(|spec| spec["policyName"].as_str().zip(spec["validationActions"][0].as_str())).collect()
}

#[test]
fn a_kind_selects_its_packs() {
    let run = export(&["ApacheCloudstack"]);
    assert_eq!(run.status, Some(0), "{}", run.said);
    let rules = run.objects.iter().flat_map(|object| items(&object["spec"]["matchConstraints"]["resourceRules"]));
    let groups: Vec<_> = rules.flat_map(|rule| items(&rule["apiGroups"])).filter_map(Json::as_str).collect();
    assert!(!groups.is_empty() && groups.iter().all(|group| group.starts_with("cluster.palette.")), "{groups:?}");
}

#[test]
fn bad_arguments_export_nothing() {
    for (arguments, cause) in [
        (&["ApacheCloudstak"][..], "did you mean"),
        (&["Bucket.storage.gcp"], "no rules that can be exported"),
        (&["gcp:gkeonprem:VMwareCluster"], "Pulumi"),
        (&["--exempt-user", "a)|(b"], "--exempt-user"),
    ] {
        let run = export(arguments);
        assert!(run.status == Some(2) && run.objects.is_empty() && run.said.contains(cause), "{}", run.said);
    }
}

#[test]
fn a_rule_that_cannot_be_expressed_is_named() {
    let rules = json!([
        {"path": "policy", "format": "json"},
        {"path": "a", "required": true},
        {"path": "b", "deprecated": true},
    ]);
    let run = export_rules(&["team"], &rules);
    assert_eq!(
        run.said,
        "Left out: `json` on `policy` in team, since the API server's CEL cannot read the format `json`.\n\
         Exported 2 of 3 rules in 4 objects.\n"
    );
    assert_eq!(bindings(&run), [("fineprint-team-errors-1", "Deny"), ("fineprint-team-warnings-1", "Warn")]);
}

#[test]
fn the_external_name_is_not_taken_for_a_field() {
    let run = export_rules(&["team"], &json!([{"path": "$.externalName", "required": true}]));
    assert!(run.said.contains("does not work out the external name") && bindings(&run).is_empty(), "{}", run.said);
}

#[test]
fn packs_of_like_names_do_not_overwrite_each_other() {
    let run = export_rules(&["My Team", "my.team"], &json!([{"path": "a", "required": true}]));
    assert_eq!(bindings(&run), [("fineprint-my-team-errors-1", "Deny"), ("fineprint-my-team-errors-2", "Deny")]);
}

#[test]
fn a_large_pack_is_split_so_that_kubectl_can_apply_it() {
    let rules = (0..600).map(|number| json!({"path": format!("block.field{number}"), "required": true})).collect();
    let run = export_rules(&["team"], &rules);
    assert_eq!(run.objects.iter().map(|object| items(&object["spec"]["validations"]).len()).sum::<usize>(), 600);
    let annotation = |object: &Json| object.to_string().replace(['&', '<', '>'], "\\u0000").len();
    assert!(run.objects.iter().all(|object| annotation(object) < 256 << 10));
}
