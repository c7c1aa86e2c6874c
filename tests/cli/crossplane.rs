//! What Crossplane and its functions refuse or drop.

use crate::support::{Project, xrd};

const QUEUE: &str = "{apiVersion: sqs.aws.upbound.io/v1beta1, kind: Queue, spec: {forProvider: {region: us-east-1}}}";

fn composition(spec: &str) -> String {
    let composite = "compositeTypeRef: {apiVersion: example.org/v1, kind: Shop}";
    format!(
        "apiVersion: apiextensions.crossplane.io/v1\nkind: Composition\nmetadata: {{name: a}}\nspec:\n  {composite}\n{spec}"
    )
}

/// One resource with `more` lines, in Resources mode.
fn listed(more: &str) -> String {
    composition(&format!("  resources:\n  - name: a\n    base: {QUEUE}\n    {more}\n"))
}

/// The same in a step.
fn piped(more: &str) -> String {
    let step = "  - step: a\n    functionRef: {name: a}\n    input:\n      apiVersion: pt.fn.crossplane.io/v1beta1\n      kind: Resources";
    composition(&format!(
        "  mode: Pipeline\n  pipeline:\n{step}\n      resources:\n      - name: a\n        base: {QUEUE}\n        {more}\n"
    ))
}

#[test]
fn an_xrd_of_which_no_crd_can_be_made() {
    let project = Project::new();
    let expect =
        |field: &str, comment: &str| project.expect("", &format!("{} {comment}", xrd("v1", "Shop", field).trim_end()));
    expect("a: {type: string, enum: [b], default: b, x-kubernetes-validations: [{rule: 'self != oldSelf'}]}", "");
    expect("a: {type: string, enum: [b], default: c}", "# error: allowed-values");
    expect("a: {type: integer, default: '1'}", "# error: wrong-type");
    expect("a: {description: b}", "# error: bad-schema");
    expect("a: {type: array}", "# error: bad-schema");
    expect("a: {type: string, pattren: b}", "# warning: dropped-keyword");
    for rule in ["self.b >", "self.c > 1", "b > 1"] {
        let field = format!(
            "a: {{type: object, properties: {{b: {{type: integer}}}}, x-kubernetes-validations: [{{rule: '{rule}'}}]}}"
        );
        expect(&field, "# error: bad-schema");
    }
    expect("a: {type: int}", "# error: bad-schema");
    project.expect("", &(xrd("v2", "Shop", "") + "  claimNames: {kind: A, plural: as} # error: bad-schema"));
    let sound = xrd("v1", "Shop", "");
    project.expect("", &sound.replace("{name: shops.example.org}", "{name: shop.example.org} # error: bad-schema"));
    project.expect(
        "",
        &sound
            .replace("referenceable: true", "referenceable: false")
            .replace("versions:", "versions: # error: bad-schema"),
    );
    project.expect(
        "",
        &(sound.replace("{spec: {", "{spec: {minProperties: 1, ").trim_end().to_owned()
            + " # warning: dropped-keyword"),
    );
}

#[test]
fn the_function_fills_in_no_types_as_resources_mode_does() {
    let project = Project::new();
    let patch = "patches: [{fromFieldPath: spec.a, toFieldPath: spec.forProvider.name, transforms: [{type: string, string: {fmt: a}}]}]";
    for more in [patch, "connectionDetails: [{name: a, fromConnectionSecretKey: a}]"] {
        project.expect("", &listed(more));
        project.expect("", &piped(&format!("{more} # error: required")));
    }
    project.expect("", &piped(&patch.replace("{fmt", "{type: Format, fmt")));
}

#[test]
fn what_ends_the_functions_run() {
    let project = Project::new();
    let transformed = |transform: &str| {
        format!("patches: [{{fromFieldPath: spec.a, toFieldPath: spec.forProvider.name, transforms: [{transform}]}}]")
    };
    let faults = [
        ("patches: [{toFieldPath: spec.forProvider.name}]".to_owned(), "required"),
        (
            "patches: [{fromFieldPath: spec.a, toFieldpath: spec.b, toFieldPath: spec.forProvider.name}]".to_owned(),
            "unknown-field",
        ),
        ("readinessChecks: [{type: MatchString, fieldPath: status.atProvider.arn}]".to_owned(), "required"),
        (transformed("{type: map}"), "required"),
        (transformed("{type: string, string: {type: Regexp, regexp: {match: '('}}}"), "bad-patch"),
    ];
    for (more, rule) in faults {
        project.expect("", &piped(&format!("{more} # error: {rule}")));
    }
    project.expect("", &(piped("") + &format!("      - {{name: a, base: {QUEUE}}} # error: bad-composition\n")));
}

#[test]
fn the_function_takes_values_that_its_crd_lacks() {
    let pin = "function: {packages: ['registry.example.org/crossplane-contrib/function-patch-and-transform:v0.8.2']}";
    let project = Project::new().with("values.yaml", pin);
    let expect = |string: &str, comment: &str| {
        let patch = format!(
            "{{fromFieldPath: spec.a, toFieldPath: spec.forProvider.name, transforms: [{{type: string, string: {string}}}]}}"
        );
        project.expect("values.yaml", &piped(&format!("patches: [{patch}] {comment}")))
    };
    expect("{type: Join, join: {separator: a}}", "");
    expect("{type: Convert, convert: ToAdler32}", "");
    expect("{type: Convert, convert: toUpper}", "# error: allowed-values");
    project.expect("", &piped("patches: [{fromFieldpath: spec.a}] # error: unknown-field"));
    project.expect("", &piped("patches: [{}] # error: required").replace("kind: Resources", "kind: Resource"));
}

#[test]
fn a_patch_must_write_the_type_that_its_target_takes() {
    let project = Project::new().with("xrd.yaml", xrd("v1", "Shop", "text: {type: string}, count: {type: integer}"));
    let expect = |patch: &str, comment: &str| {
        project.expect(
            "xrd.yaml",
            &piped(&format!("patches: [{{toFieldPath: spec.forProvider.delaySeconds, {patch}}}] {comment}")),
        )
    };
    expect("fromFieldPath: spec.count", "");
    expect("fromFieldPath: spec.text", "# error: wrong-type");
    expect("fromFieldPath: spec.text, transforms: [{type: convert, convert: {toType: int}}]", "");
    expect("fromFieldPath: spec.text, transforms: [{type: map, map: {a: 1}}]", "");
    expect(
        "fromFieldPath: spec.count, transforms: [{type: string, string: {type: Format, fmt: '%d'}}]",
        "# error: wrong-type",
    );
}

#[test]
fn a_block_that_only_a_patch_makes_may_never_be_there() {
    let patch = "patches: [{fromFieldPath: spec.a, toFieldPath: spec.writeConnectionSecretToRef.namespace}]";
    Project::new().expect("", &listed(&format!("{patch} # warning: required")));
}

#[test]
fn a_namespaced_composite_has_no_cluster_scoped_resource() {
    let project = Project::new().with("xrd.yaml", xrd("v2", "Shop", ""));
    project.expect("xrd.yaml", &piped("").replace(QUEUE, &format!("{QUEUE} # error: bad-composition")));
    project.expect("xrd.yaml", &piped("").replace("aws.upbound", "aws.m.upbound"));
    project.write("xrd.yaml", xrd("v2", "Shop", "") + "  scope: Cluster\n");
    project.expect("xrd.yaml", &piped(""));
}

#[test]
fn resources_mode_is_gone_only_where_the_repository_shows_crossplane_2() {
    let chart =
        |version| format!("apiVersion: v2\nname: a\ndependencies: [{{name: crossplane, version: '{version}'}}]");
    let marked = |comment: &str| listed("").replace("resources:", &format!("resources: # {comment}"));
    Project::new().expect("", &listed(""));
    for (evidence, text) in [
        (chart("1.20.0"), listed("")),
        (chart(">=1.0.0"), listed("")),
        (
            chart("2.0.2").replace("name: crossplane", "name: crossplane, repository: 'https://charts.example.org'"),
            listed(""),
        ),
        (chart("2.0.2"), marked("error: unknown-field")),
        (chart("2.99.0"), marked("error: unknown-field")),
        // Another part of the repository may be for another cluster.
        (xrd("v2", "Other", ""), marked("warning: unknown-field")),
        (xrd("v2", "Shop", "") + "  scope: Cluster\n", marked("error: bad-composition")),
    ] {
        Project::new().with("a.yaml", evidence).expect("a.yaml", &text);
    }
}
