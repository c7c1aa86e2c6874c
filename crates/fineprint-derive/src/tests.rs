//! Whole derivations against a provider that words its refusals as the plugin SDK does.

use std::collections::BTreeMap;

use fineprint_doc::{Arena, Dialect, Span, parse};
use fineprint_schema::{Detail, definitions};
use fineprint_store::Cache;
use serde_json::{Value as Json, json};

use crate::run::{Derived, derive_kinds};
use crate::sources::Sources;
use crate::sources::code::Checkout;
use crate::sources::plugin::{Diagnostic, Failure, Validator};
use crate::sources::terraform::Provider;

const FIELDS: [&str; 10] = ["tier", "disk", "image", "key", "label", "size", "network", "role", "peers", "zones"];
/// Both are required, and the second wants an item.
const LISTS: [&str; 2] = ["peers", "zones"];

/// It crashes on every call for a gadget.
#[derive(Default)]
struct Example {
    widget_calls: usize,
    answers_backwards: bool,
    takes_sentinel: bool,
    /// It says nothing else where `size` is no 32-bit integer.
    reads_numbers_first: bool,
    /// It says each thing of two items of a block.
    repeats_itself: bool,
    label_is_id: bool,
}

impl Validator for Example {
    fn validate(&mut self, resource: &str, config: Vec<u8>) -> Result<Vec<Diagnostic>, Failure> {
        if resource == "example_gadget" {
            return Err(Failure::Crashed);
        }
        self.widget_calls += 1;
        let config = rmpv::decode::read_value(&mut &config[..]).unwrap();
        if self.reads_numbers_first && config["size"].as_f64().is_some_and(|it| f64::from(it as i32) != it) {
            return Ok(vec![Diagnostic { path: "size".to_owned(), text: "Configuration Read Error".to_owned() }]);
        }
        let is_set = |name: &str| !config[name].is_nil();
        let is_label = |text: &str| text.len() <= 20 && text.chars().all(|c| c.is_ascii_lowercase() || c == '-');
        let refusal = |name: &str| match (name, config[name].as_str()) {
            ("disk" | "image", _) if is_set("disk") == is_set("image") => {
                Some(format!("Invalid combination of arguments: \"{name}\": one of `disk,image` must be specified"))
            }
            ("network" | "role", _) if is_set("network") && is_set("role") => {
                let other = if name == "role" { "network" } else { "role" };
                Some(format!("Conflicting configuration arguments: \"{name}\": conflicts with {other}"))
            }
            ("key", Some(_)) if !is_set("disk") => {
                Some("Missing required argument: \"key\": all of `disk,key` must be specified".to_owned())
            }
            ("tier", Some(text)) if !["hot", "cold", ""].contains(&text.to_lowercase().as_str()) => {
                Some(format!(r#"expected tier to be one of ["HOT" "COLD" ""], got {text}"#))
            }
            ("image", Some(text)) if serde_json::from_str::<Json>(text).is_err() => {
                Some(r#""image" contains an invalid JSON"#.to_owned())
            }
            ("label", Some(text)) if self.label_is_id => {
                let missing = ["farms", "fields"].into_iter().find(|part| !text.contains(&format!("/{part}/")));
                missing.map(|part| format!("ID was missing the `{part}` element"))
            }
            ("label", Some(text)) if !is_label(text) => Some("a label is up to 20 letters and dashes".to_owned()),
            ("size", _) if self.takes_sentinel && config[name].as_f64() == Some(-1.0) => None,
            ("size", _) if config[name].as_f64().is_some_and(|size| !(1.0..=9.0).contains(&size)) => {
                Some(format!("expected size to be in the range (1 - 9), got {}", config[name]))
            }
            ("network", Some(text)) if !text.is_empty() && !text.ends_with(".0.0/24") => {
                Some(r#""network" is not a valid IPv4 CIDR block"#.to_owned())
            }
            ("role", Some(text)) if !text.is_empty() && !text.starts_with("arn:aws:") => {
                Some(r#""role" is an invalid ARN: invalid partition value"#.to_owned())
            }
            ("tier", None) => Some(r#"Missing required argument: The argument "tier" is required"#.to_owned()),
            ("zones", _) if config[name].as_array().is_some_and(Vec::is_empty) => {
                Some("Not enough list items: Attribute zones requires 1 item minimum".to_owned())
            }
            _ => None,
        };
        let mut all: Vec<_> = FIELDS
            .iter()
            .filter_map(|name| Some(Diagnostic { path: (*name).to_owned(), text: refusal(name)? }))
            .collect();
        if self.repeats_itself {
            let at =
                |it: &Diagnostic, item| Diagnostic { path: it.path.clone(), text: it.text.replace("d tier", item) };
            let on_tier: Vec<_> = all.extract_if(.., |it| it.text.starts_with("expected tier")).collect();
            all.extend(on_tier.iter().flat_map(|it| [at(it, "d a.0.tier"), at(it, "d a.1.tier")]));
        }
        if self.answers_backwards {
            all.reverse();
        }
        Ok(all)
    }
}

fn derive(example: &mut Example, checkouts: &[Checkout], answers: Option<&Cache>) -> Derived {
    let each = |scalar: fn(&str) -> Json, list: Json| -> BTreeMap<_, _> {
        let of = |name| {
            if LISTS.contains(&name) { list.clone() } else { scalar(if name == "size" { "number" } else { "string" }) }
        };
        FIELDS.map(|name| (name, of(name))).into()
    };
    let (mut kinds, mut types) = (BTreeMap::new(), BTreeMap::new());
    for kind in ["Gadget", "Widget"] {
        let object = |properties| json!({"type": "object", "properties": properties});
        let fields = each(|it| json!({"type": it}), json!({"type": "array", "items": {"type": "string"}}));
        let parameters = json!({"type": "object", "properties": fields, "required": LISTS});
        let root = object(json!({"spec": object(json!({"forProvider": parameters}))}));
        let version = json!({"name": "v1", "served": true, "schema": {"openAPIV3Schema": root}});
        let spec = json!({"group": "example.org", "names": {"kind": kind}, "versions": [version]});
        let crd = json!({"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "spec": spec});
        let (text, arena) = (crd.to_string(), Arena::new());
        let document = parse(&text, Span::of(0..text.len()), Dialect::Yaml11, &arena).unwrap();
        crate::bind::kind::gather(definitions(&document.root, Detail::Described).unwrap(), &mut kinds);
        let list = json!({"type": ["set", "string"], "required": true});
        let block = json!({"attributes": each(|it| json!({"type": it, "optional": true}), list)});
        types.insert(format!("example_{}", kind.to_lowercase()), serde_json::from_value(block).unwrap());
    }
    let sources = Sources { release: "example 1.0", checkouts, answers, ..Sources::default() };
    derive_kinds(&Vec::from_iter(kinds.into_values()), Some(&Provider { types }), sources, Some(example), &|_, _| {})
        .unwrap()
}

fn rules<'a>(derived: &'a Derived, from: &str) -> Vec<&'a str> {
    let lines = derived.files["example.org.yaml"].lines();
    lines.filter_map(|line| line.strip_prefix("  - {")?.strip_suffix(&format!(", from: {from}}}"))).collect()
}

#[test]
fn messages_and_trials_become_rules_and_a_crash_costs_one_kind() {
    let derived = derive(&mut Example::default(), &[], None);
    let expected = [
        "exactlyOneOf: [disk, image]",
        "path: image, format: json, mayBeEmpty: false",
        "path: key, requires: [disk]",
        "path: label, length: {max: 20}",
        "path: network, forbids: [role]",
        "path: network, format: ipv4-cidr",
        "path: network, format: no-host-bits",
        r"path: role, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`'",
        "path: size, range: {min: 1, max: 9}",
        "path: tier, allowed: [COLD, HOT], ignoreCase: true",
        "path: tier, required: true, severity: warning",
    ];
    assert_eq!(rules(&derived, "validator"), expected);
    assert_eq!(rules(&derived, "trial"), ["path: label, pattern: '^[a-z-]+$'"]);
    assert!(!derived.gaps.is_empty() && derived.gaps.iter().all(|gap| gap.kind == "Gadget.example.org"));
}

#[test]
fn a_required_list_may_be_empty_unless_the_provider_wants_an_item() {
    let derived = derive(&mut Example::default(), &[], None);
    let of_widget = &rules(&derived, "schema")[2..];
    assert_eq!(of_widget, ["path: peers, required: true, mayBeEmpty: true", "path: zones, required: true"]);
}

#[test]
fn how_a_provider_orders_repeats_or_holds_back_its_messages_does_not_matter() {
    let plain = derive(&mut Example::default(), &[], None).files;
    for mut example in [
        Example { answers_backwards: true, ..Example::default() },
        Example { reads_numbers_first: true, ..Example::default() },
        Example { repeats_itself: true, ..Example::default() },
    ] {
        assert_eq!(derive(&mut example, &[], None).files, plain);
    }
}

#[test]
fn an_id_is_built_from_the_parts_that_its_parser_misses() {
    let derived = derive(&mut Example { label_is_id: true, ..Example::default() }, &[], None);
    assert_eq!(rules(&derived, "trial"), ["path: label, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false"]);
}

#[test]
fn a_range_admits_the_sentinel_that_its_message_leaves_out() {
    let derived = derive(&mut Example { takes_sentinel: true, ..Example::default() }, &[], None);
    assert!(
        rules(&derived, "validator")
            .iter()
            .any(|rule| rule.starts_with("path: size, range: {") && !rule.contains("min: 1"))
    );
}

#[test]
fn kept_answers_give_the_same_packs_without_a_call() {
    let folder = tempfile::tempdir().unwrap();
    let (answers, mut second) = (Cache::at(folder.path().to_owned()), Example::default());
    let first = derive(&mut Example::default(), &[], Some(&answers));
    assert_eq!(first.files, derive(&mut second, &[], Some(&answers)).files);
    assert_eq!(second.widget_calls, 0);
}

#[test]
fn a_field_is_immutable_where_every_checkout_says_so() {
    let source = r#"package example

func resourceWidget() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"tier": {Description: "a } or two", /* ForceNew: true, */},
			"disk": fixed(),
			"image": {ForceNew: true, DiffSuppressFunc: sameImage},
			names.AttrKey: {ForceNew: true},
			"label": {ForceNew: !features.Next()},
			"size": {ForceNew: true}, // freed later
		},
	}
}

func fixed() *schema.Schema {
	return &schema.Schema{ForceNew: true}
}
"#;
    let checkouts = [source.to_owned(), source.replace("{ForceNew: true}, //", "{}, //")].map(|text| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("resource_widget.go"), text).unwrap();
        Checkout::read(folder.path()).unwrap()
    });
    let expected = [
        "path: disk, immutable: true, compare: exact, computed: false",
        "path: image, immutable: true, severity: warning",
        "path: key, immutable: true, compare: exact, computed: false",
    ];
    assert_eq!(rules(&derive(&mut Example::default(), &checkouts, None), "code"), expected);

    let folder = tempfile::tempdir().unwrap();
    let wrapper = "\"example_other\": config.NameAsIdentifier,
        p.AddResourceConfigurator(\"example_widget\", func(r *config.Resource) { delete(diff.Attributes, \"disk\") })";
    std::fs::write(folder.path().join("config.go"), wrapper).unwrap();
    let wrapped: Vec<_> = checkouts.into_iter().chain(Checkout::read(folder.path())).collect();
    let derived = derive(&mut Example::default(), &wrapped, None);
    assert_eq!(
        rules(&derived, "code"),
        ["path: disk, immutable: true, compare: exact, severity: warning", expected[1], expected[2]]
    );
}

#[test]
fn a_schema_is_followed_through_variables_and_registrations() {
    let fields =
        "map[string]*schema.Schema{\n\t\t\"tier\": {}, \"disk\": fixed, \"image\": {}, \"key\": {}, \"label\": {},";
    let fixed = "var fixed = &schema.Schema{\n\tForceNew: true,\n}\n\
                 var ownIdentitySchema = map[string]*schema.Schema{\n\t\"disk\": {},\n}\n";
    let (alone, grouped) =
        (format!("var baseSchema = {fields}\n}}"), format!("var (\n\tbaseSchema = {fields}\n\t}}\n)"));
    let function = "func resourceShared() *schema.Resource {\n\treturn &schema.Resource{Schema: merge(baseSchema, ownIdentitySchema)}\n}";
    let registered = "Name: \"example_widget\",\n\tType: registry.TypeResource,\n\tSchema: resourceShared(a),";
    for (variable, registration, expected) in [
        (
            &alone,
            "\"example_widget\": resourceShared(),",
            &["path: disk, immutable: true, compare: exact, computed: false"][..],
        ),
        (&grouped, registered, &["path: disk, immutable: true, compare: exact, computed: false"]),
        (&alone, "\"other_widget\": resourceShared(),", &[]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let source = format!("package a\n{fixed}{variable}\n{function}\n{registration}\n");
        std::fs::write(folder.path().join("shared.go"), source).unwrap();
        let derived = derive(&mut Example::default(), &[Checkout::read(folder.path()).unwrap()], None);
        assert_eq!(rules(&derived, "code"), expected, "{registration}");
        let is_gap = derived.gaps.iter().any(|gap| gap.kind.starts_with("Widget") && gap.cause.contains("the source"));
        assert_eq!(is_gap, expected.is_empty());
    }
}

#[test]
fn the_source_tells_how_values_are_compared_and_which_rules_have_changed() {
    let source = r#"package example

func resourceWidget() *schema.Resource {
	return &schema.Resource{
		CustomizeDiff: customdiff.ForceNewIfChange("size", isDiskShrinkage),
		Schema: map[string]*schema.Schema{
			"tier": {ForceNew: true, DiffSuppressFunc: suppress.CaseDifference, Default: "hot"},
			"disk": {}, "image": {}, "key": {}, "role": {},
			"size": {ValidateFunc: validation.IntBetween(1, 9)},
		},
	}
}
"#;
    let clients = "var CLIReconciledExternalNameConfigs = map[string]config.ExternalName{\n\t\"example_widget\": config.IdentifierFromProvider,\n}";
    let checkouts = [source, &source.replace("1, 9", "1, 99"), clients].map(|text| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("resource_widget.go"), text).unwrap();
        Checkout::read(folder.path()).unwrap()
    });
    let derived = derive(&mut Example::default(), &checkouts, None);
    let expected = [
        "path: size, immutable: true, mayGrow: true",
        "path: tier, immutable: true, compare: ignore-case, default: hot",
    ];
    assert_eq!(rules(&derived, "code"), expected);
    let on_size = rules(&derived, "validator").into_iter().find(|rule| rule.starts_with("path: size, range")).unwrap();
    assert!(on_size.contains("doubt: newer-release") && derived.files["example.org.yaml"].contains("client: cli"));
}

#[test]
fn only_a_whole_and_plain_list_of_values_is_believed() {
    let cases: [(&str, &[&str]); 5] = [
        ("The tier. Possible values are `A`, B (the default) and C. It is billed.", &["A", "B", "C"]),
        ("Valid values: A, B when the mode is C.", &[]),
        ("Possible values include A and B.", &[]),
        ("Valid values are A and B. For disks, valid values are C and D.", &[]),
        ("Valid values are A or B. A name is also accepted.", &[]),
    ];
    for (description, values) in cases {
        assert_eq!(crate::sources::listed::listed_values(description), values, "{description}");
    }
}

#[test]
fn generated_code_names_a_kinds_type_whatever_it_resembles() {
    let folder = tempfile::tempdir().unwrap();
    let method =
        |kind, name| format!("func (mg *{kind}) GetTerraformResourceType() string {{\n\treturn \"{name}\"\n}}\n");
    let methods = method("Gadget", "example_widget") + &method("Widget", "example_later");
    std::fs::write(folder.path().join("zz_generated_terraformed.go"), methods).unwrap();
    std::fs::write(folder.path().join("zz_groupversion_info.go"), "// +groupName=example.org\n").unwrap();
    let derived = derive(&mut Example::default(), &[Checkout::read(folder.path()).unwrap()], None);
    let (gadget, widget) = derived.files["example.org.yaml"].split_once("kind: Widget").unwrap();
    assert!(gadget.contains("resource: example_widget") && !widget.contains("resource:"), "{gadget}{widget}");
}
