//! CEL, patterns and formats. The tables in `cel_cases` hold the verdicts of a Kubernetes 1.34 API server.

use std::sync::Arc;

use fineprint_doc::{Arena, Dialect, Entry, Node, Span, Value};
use fineprint_schema::cel::{Budget, Mode, Outcome, Program, Variable};
use fineprint_schema::{Limits, ListType, Schema, Type, formats, go_regex};

const TRUE: Outcome = Outcome::Bool(true);
const FALSE: Outcome = Outcome::Bool(false);

/// The text `?` stands for an unknown value.
fn yaml<'a>(text: &'a str, arena: &'a Arena) -> Node<'a> {
    fn with_unknowns<'a>(node: &Node<'a>, arena: &'a Arena) -> Option<Node<'a>> {
        match node.as_str() {
            Some("?") => Some(node.with(Value::Unknown)),
            _ => node.map_children(arena, |_, child| with_unknowns(child, arena)),
        }
    }
    let root = fineprint_doc::parse(text, Span::of(0..text.len()), Dialect::Yaml12, arena).expect("YAML").root;
    with_unknowns(&root, arena).unwrap_or(root)
}

fn schema_of(node: &Node<'_>) -> Schema {
    let mut schema = Schema::of(match node.text("type") {
        Some("object") => Type::Object,
        Some("array") => Type::Array,
        Some("string") => Type::String,
        Some("integer") => Type::Integer,
        Some("number") => Type::Number,
        _ => Type::IntOrString,
    });
    for entry in node.get("properties").map_or(&[][..], Node::entries) {
        schema.set_property(entry.key, schema_of(&entry.value));
    }
    schema.items = node.get("items").map(schema_of).map(Arc::new);
    schema.values = node.get("additionalProperties").map(schema_of).map(Arc::new);
    schema.limits = Some(Box::new(Limits { format: node.text("format").map(Box::from), ..Limits::default() }));
    schema.list_type = match node.text("x-kubernetes-list-type") {
        Some("set") => ListType::Set,
        Some(_) => ListType::Map(texts(node.list("x-kubernetes-list-map-keys")).map(Box::from).collect()),
        None => ListType::Atomic,
    };
    schema
}

fn texts<'a>(nodes: &'a [Node<'a>]) -> impl Iterator<Item = &'a str> {
    nodes.iter().map(|node| node.as_str().expect("text"))
}

fn eval(source: &str, value: &Node<'_>, schema: Option<&Schema>, mode: Mode) -> Outcome {
    let program = Program::compile(source).unwrap_or_else(|cause| panic!("{source}: {cause}"));
    program.eval(
        &[Variable { name: "self", value: Some(value), schema, optional: false }],
        mode,
        &mut Budget::default(),
    )
}

/// Evaluates over `data`, which has the schema of the tables unless the mode is for packs.
fn check(data: &str, mode: Mode, expected: impl Fn(&Outcome) -> bool, sources: &str) {
    let arena = Arena::new();
    let schema = (mode == Mode::Server).then(|| schema_of(&yaml(include_str!("cel_cases/schema.yaml"), &arena)));
    let value = yaml(data, &arena);
    let sources = sources.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    let wrong: Vec<_> = sources
        .map(|source| (source, eval(source, &value, schema.as_ref(), mode)))
        .filter(|(_, outcome)| !expected(outcome))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn is(expected: Outcome) -> impl Fn(&Outcome) -> bool {
    move |outcome| *outcome == expected
}

fn is_unsupported(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::Unsupported(_))
}

#[test]
fn expressions_hold_as_on_the_server() {
    check(include_str!("cel_cases/self.yaml"), Mode::Server, is(TRUE), include_str!("cel_cases/true.cel"));
}

#[test]
fn expressions_fail_as_on_the_server_without_quoting_data() {
    let fails = |outcome: &Outcome| matches!(outcome, Outcome::Failed(cause) if !cause.contains("héllo"));
    check(include_str!("cel_cases/self.yaml"), Mode::Server, fails, include_str!("cel_cases/failing.cel"));
}

#[test]
fn unknowns_decide_nothing() {
    let data = "{count: '?', words: [a, '?'], set: [a, '?'], inner: {ratio: '?', a-b: 1}, labels: {a: '?'}, word: 1}";
    let unknown = "
        self.count > 1
        self.count > 1 || false
        self.unset > 1 || self.count > 1
        self.unset + self.count > 1
        self.count > 1 ? true : true
        'b' in self.words
        self.words == ['a', 'b']
        self.set == ['b', 'a']
        size(self.set + ['b']) == 3
        self.inner == self.inner
        self.words.all(w, w == 'a')
        self.words.exists_one(w, w == 'a')
        self.words.filter(w, w == 'b').size() == 0
        self.words.map(w, int(w)).size() == 2
        self.words.join() == 'a'
        sets.contains(self.words, ['b'])
        has(self.count)
        'a' in self.labels
        self.?count.orValue(0) == 0
        self.word == 'of the wrong type'";
    check(data, Mode::Server, is(Outcome::Unknown), unknown);
    let known = "
        self.count > 1 || true
        !(self.count > 1 && false)
        'a' in self.words && size(self.words + ['b']) == 3
        self.words != ['b', 'b'] && self.words != ['a'] && self.set != ['a']
        self.words.exists(w, w == 'a') && !self.words.all(w, w == 'b')
        self.labels.all(key, key == 'a')";
    check(data, Mode::Server, is(TRUE), known);
}

#[test]
fn packs_read_leniently() {
    let data =
        "{disk: [{size: 10}], none: [], many: [{a: 1}, {a: 2}], later: '?', gone: null, tags: {a: '?'}, half: 0.5}";
    let known = "
        self.disk.size == 10 && has(self.disk.size) && !has(self.disk.type) && size(self.disk) == 1
        !has(self.none.size) && !has(self.gone) && self.?other.orValue(1) == 1
        self.disk.size * self.half == 5 && self.half + 1 == 1.5 && 7 / 2 == 3";
    check(data, Mode::Pack, is(TRUE), known);
    let unknown = "
        self.other > 1
        self.gone == 1
        self.none.size == 1
        self.many.a == 1
        self.tags['b'] == 'c'
        has(self.later)
        'a' in self.tags
        size(self.tags) == 1";
    check(data, Mode::Pack, is(Outcome::Unknown), unknown);
}

#[test]
fn what_we_cannot_evaluate_is_no_failure() {
    let sources = "
        timestamp(0).getHours('Europe/Oslo') == 1
        self.unset > 1 || timestamp(0).getHours('Europe/Oslo') == 1
        '%e'.format([1.0]) == ''
        other == 1
        1";
    check("{}", Mode::Server, is_unsupported, sources);
}

#[test]
fn variables_are_the_free_names() {
    let program = Program::compile("a.all(x, type(x) == int && sets.contains(b, [x])) && x.?y.optMap(c, c).hasValue()");
    assert_eq!(program.unwrap().variables(), ["a", "b", "x"]);
    assert!(!Program::compile("self.oldSelf == 'oldSelf'").unwrap().uses("oldSelf"));
}

#[test]
fn an_optional_variable_may_be_empty() {
    let one = Node::implied(Value::Int(1), Span::default());
    let program = Program::compile("string(oldSelf.orValue(0))").unwrap();
    for (value, text) in [(None, "0"), (Some(&one), "1")] {
        let variables = [Variable { name: "oldSelf", value, schema: None, optional: true }];
        assert_eq!(program.eval(&variables, Mode::Server, &mut Budget::default()), Outcome::Text(text.to_owned()));
    }
}

#[test]
fn bad_expressions_are_refused_in_one_line() {
    let broken =
        ["", "1 +", "'a", "é", "a.é(", "'\\é'", "a.b(", "has(a)", "a.all(1, true)", "nope(1)", "a.size(1)", "A{b: 1}"];
    for source in broken.map(str::to_owned).into_iter().chain([format!("'{}'", "a".repeat(100_000))]) {
        let cause = Program::compile(&source).expect_err(&source);
        assert!(!cause.is_empty() && !cause.contains('\n'), "{cause}");
    }
}

#[test]
fn no_depth_overflows_half_a_thread_stack() {
    let schema_versions = [
        ("(", ")"),
        ("[", "]"),
        ("{1: ", "}"),
        ("size(", ")"),
        ("[1].map(x, ", ")"),
        ("true || true && 1 < 1 + 1 * -(", ")"),
        ("-!", ""),
        ("false ? 1 : ", ""),
        ("", " + 1"),
        ("", ".a"),
        ("", "[0]"),
        ("", ".trim()"),
        ("", ".map(x, [[[[x]]]])"),
        ("", ".orValue(1)"),
    ];
    let run = move || {
        let arena = Arena::new();
        let deep = (0..fineprint_doc::MAX_DEPTH).fold(Node::implied(Value::Null, Span::default()), |value, _| {
            value.with(Value::Map(arena.alloc([Entry { key: "a", key_span: Span::default(), value }])))
        });
        for (before, after) in schema_versions {
            for core in ["self", "[self == self]", "'%s'.format([self])"] {
                for count in [19, 30, 39, 120, 190, 390, 3000] {
                    let source = [&before.repeat(count), core, &after.repeat(count)].concat();
                    if Program::compile(&source).is_ok() {
                        eval(&source, &deep, None, Mode::Server);
                    }
                }
            }
        }
        assert_eq!(eval(&vec!["false"; 5000].join(" || "), &deep, None, Mode::Server), FALSE);
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(run).unwrap().join().unwrap();
}

#[test]
fn the_budget_runs_out_only_where_the_servers_does() {
    let pairs = |count| format!("[lists.range({count})].all(l, l.all(a, l.exists_one(b, a == b)))");
    check("{}", Mode::Server, is(TRUE), &pairs(500));
    check("{}", Mode::Server, is(Outcome::OverBudget), &pairs(600));
    // The server may never get to the right side.
    check("{count: '?'}", Mode::Server, is(TRUE), &format!("self.count > 1 || {}", pairs(600)));

    let costly = Program::compile(&format!("'{0}'.contains('{0}')", "a".repeat(9000))).unwrap();
    let mut budget = Budget::default();
    assert_eq!((0..20).take_while(|_| costly.eval(&[], Mode::Server, &mut budget) == TRUE).count(), 12);
}

#[test]
fn growth_is_bounded() {
    let doubled = |start: &str, step: &str| format!("[{start}]{}", format!(".map(x, {step})").repeat(40));
    let sources = [
        doubled("'a'", "x + x") + ".size() == 1",
        doubled("[1]", "x + x") + ".size() == 1",
        doubled("'aa'", "x.replace('', x)") + ".size() == 1",
        doubled("1", "[x, x]") + ".flatten(99).size() == 1",
        "lists.range(9223372036854775807).size() == 1".to_owned(),
    ];
    check(
        "{}",
        Mode::Server,
        |outcome| is_unsupported(outcome) || *outcome == Outcome::OverBudget,
        &sources.join("\n"),
    );
}

#[test]
fn large_collections_take_linear_effort() {
    let keys: Vec<_> = (0..30_000).map(|number| format!("k{number}")).collect();
    let data = format!("{{set: [{}], labels: {{{}: v}}}}", keys.join(", "), keys.join(": v, "));
    let sources = "
        self.labels.all(key, self.labels[key] == 'v') && self.labels == self.labels
        self.set == self.set.reverse() && size(self.set + self.set) == 30000
        self.set.map(key, key).filter(key, true).transformMap(i, key, key).size() == 30000";
    check(&data, Mode::Server, is(TRUE), sources);
}

#[test]
fn patterns_match_as_in_go() {
    let arena = Arena::new();
    for case in yaml(include_str!("cel_cases/patterns.yaml"), &arena).items() {
        let [pattern, matching, others] = case.items() else { panic!("a case has three parts") };
        let pattern = pattern.as_str().unwrap();
        let regex = go_regex::compile(pattern).unwrap_or_else(|cause| panic!("{pattern}: {cause}"));
        for (all, is_match) in [(matching, true), (others, false)] {
            for text in texts(all.items()) {
                let both = (regex.is_match(text), go_regex::is_match(pattern, text));
                assert_eq!(both, (is_match, Ok(is_match)), "{pattern} on {text:?}");
            }
        }
    }
    for invalid in
        r"( ) [a [b-a] a** * a{1001} a{2,1} \1 \Z \é \ \x{110000} \p (?=a) (?x) (?i-) [[:no:]] [\b]".split(' ')
    {
        assert!(go_regex::compile(invalid).is_err(), "{invalid}");
    }
}

#[test]
fn formats_are_checked_as_on_the_server() {
    let arena = Arena::new();
    for Entry { key: format, value, .. } in yaml(include_str!("cel_cases/formats.yaml"), &arena).entries() {
        for (examples, verdict) in value.items().iter().zip([true, false]) {
            texts(examples.items())
                .for_each(|text| assert_eq!(formats::check(format, text), Some(verdict), "{format}: {text:?}"));
        }
    }
    assert_eq!(formats::check("k8s-short-name", ""), None);
}
