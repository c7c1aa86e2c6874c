//! The fine print under the cursor.

use crate::support::{Project, fixture, widget};
use crate::{BALANCER, edit};

fn hover(project: &Project, marked: &str) -> String {
    let mut editor = edit(project);
    let cursor = editor.open_marked(marked);
    editor.at("hover", cursor)["contents"]["value"].as_str().unwrap_or_default().to_owned()
}

fn widgets(field: &str, rule: &str) -> Project {
    crate::widgets(&format!("{{type: object, properties: {{size: {field}}}}}"), rule)
}

#[test]
fn it_gives_type_description_default_and_constraints_with_sources() {
    let field = "{type: integer, description: How large it is., default: 2, minimum: 1}";
    let project = widgets(field, "- {path: size, allowed: [2, 4], severity: warning}");
    let expected = "**size**: whole number\n\nHow large it is.\n\nDefault: `2`\n\n\
                    - at least 1\n\nSource: the schema in crd.yaml\n\n- `2` or `4` (a warning)\n\nSource: the handbook";
    for marked in ["si‸ze: 2", "size: ‸2", "other: [\nsize‸:"] {
        assert_eq!(hover(&project, &widget(marked)), expected, "{marked}");
    }
    for marked in ["size: 2 # si‸ze", "notes: |\n  si‸ze: 2", "un‸known: 2"] {
        assert_eq!(hover(&project, &widget(marked)), "", "{marked}");
    }
}

#[test]
fn descriptions_and_packs_make_no_markup() {
    let field = r##"{type: string, description: "# ![a](https://example.org/a.png) <b>*x*</b> `a_b`"}"##;
    let project = widgets(field, "- {path: size, pattern: '^`[a](b)$', source: '[here](command:run)'}");
    let shown = hover(&project, &widget("si‸ze: a"));
    assert!(shown.contains(r"\# !\[a\](https://example.org/a.png) \<b>\*x\*\</b> `a_b`"), "{shown}");
    assert!(shown.contains(r"matches \`^\`\[a\](b)\$\`") && shown.contains(r"\[here\](command:run)"), "{shown}");
}

#[test]
fn it_works_in_bases_and_in_pulumi_programs() {
    let base: String = format!("{BALANCER}    network‸Type: OPEN").lines().map(|it| format!("      {it}\n")).collect();
    let composition = format!("apiVersion: a/v1\nkind: Composition\nspec:\n  resources:\n  - base:\n{base}");
    assert!(hover(&Project::new(), &composition).contains("`OPEN` or `INTERNAL`"));
    let program = fixture("faulty/Pulumi.yaml").replace("replicas", "repl‸icas");
    assert!(hover(&Project::new(), &program).contains("`1` or `3`"));
}

#[test]
fn a_patchs_path_gives_the_field_that_it_leads_to() {
    let head = "apiVersion: a/v1\nkind: Composition\nspec:\n  resources:
  - base: {apiVersion: clb.tencentcloud.crossplane.io/v1alpha1, kind: Instance}\n    patches:\n    - ";
    for (patch, is_found) in [
        ("toFieldPath: spec.for‸Provider.networkType", true),
        ("{type: ToCompositeFieldPath, fromFieldPath: 'spec[forProvider].network‸Type'}", true),
        ("fromFieldPath: spec.for‸Provider.networkType", false),
        ("toFieldPath: spec.for‸Provider.[", false),
    ] {
        let shown = hover(&Project::new(), &format!("{head}{patch}"));
        assert!(if is_found { shown.contains("`OPEN` or `INTERNAL`") } else { shown.is_empty() }, "{patch}: {shown}");
    }
}
