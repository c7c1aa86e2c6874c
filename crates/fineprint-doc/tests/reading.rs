//! What a text becomes, as kubectl reads it.

use fineprint_doc::{Arena, Dialect, Finding, Lines, MAX_DEPTH, Position, Span, parse, split};
use serde_json::{Value, json};

fn read_as(text: &str, dialect: Dialect) -> Result<Value, Finding> {
    let arena = Arena::new();
    let document = parse(text, Span::of(0..text.len()), dialect, &arena)?;
    document.faults.into_iter().find(Finding::is_certain).map_or(Ok(document.root.to_json()), Err)
}

fn read(text: &str) -> Result<Value, Finding> {
    read_as(text, Dialect::Yaml11)
}

#[test]
fn scalars_have_kubectls_types() {
    let cases = [
        ("y", json!(true)),
        ("Off", json!(false)),
        ("oFF", json!("oFF")),
        ("'no'", json!("no")),
        ("~", json!(null)),
        ("0644", json!(420)),
        ("098", json!(98)),
        ("-0x1f", json!(-31)),
        ("0b11", json!(3)),
        ("2_000", json!(2000)),
        ("2e2", json!(200)),
        ("4.0", json!(4)),
        ("+.5", json!(0.5)),
        ("1e999", json!("1e999")),
        ("+inf", json!("+inf")),
        ("1.2.3", json!("1.2.3")),
        ("10:30", json!("10:30")),
        ("2030-01-02", json!("2030-01-02")),
        ("!!str 7", json!("7")),
        ("!!int '7'", json!(7)),
        ("!!binary b2s=", json!("ok")),
        ("!Ref 7", json!("7")),
        ("|\n  a\n  b", json!("a\nb\n")),
        ("\"a\"# no space before this", json!("a")),
        ("[a,\n\tb]", json!(["a", "b"])),
    ];
    for (written, expected) in cases {
        let value = read(&format!("key: {written}")).unwrap()["key"].clone();
        assert_eq!(value, expected, "{written}");
    }
}

#[test]
fn pulumi_takes_only_true_and_false_for_booleans() {
    assert_eq!(read_as("on: [no, true]", Dialect::Yaml12).unwrap(), json!({"on": ["no", true]}));
    assert_eq!(read("on: [no, true]").unwrap(), json!({"true": [false, true]}));
}

#[test]
fn a_merge_overrides_earlier_keys_and_yields_to_later_ones() {
    let root = read("a: &a {x: 1, z: 1}\nb: &b {x: 2, w: 2}\nc: {x: 0, <<: [*a, *b], z: 3}").unwrap();
    assert_eq!(root["c"], json!({"x": 1, "w": 2, "z": 3}));
}

#[test]
fn json_keeps_its_own_freedoms() {
    let text = "\t{\n\t\"a\"\n\t:\t\"\\ud83d\\ude00\\/\u{7f}\"\n}";
    assert_eq!(read(text).unwrap(), json!({"a": "😀/\u{7f}"}));
}

#[test]
fn broken_yaml_names_its_line_and_cause() {
    let cases = [
        ("a:\n\tb: 1\n", 2, "tab"),
        ("a: 1\n\t\nb: 2\n", 2, "tab"),
        ("a: 1\nb: \"open\nc: 3\n", 2, "quote"),
        ("a: 1\nb: [1, 2\n", 2, "bracket"),
        ("a:\n  b: 1\n c: 2\n", 3, "line up"),
        ("a: b: c\n", 1, "`:`"),
        ("a: 1\nb\nc: 2\n", 2, "no `:`"),
        ("a:\u{a0}1\nb: 2\n", 2, "no-break"),
        ("```yaml\na: 1\n```\n", 1, "Markdown"),
        ("a: 1\nb: *c\n", 2, "anchor"),
        ("a: 1\nb: [!c, d]\n", 2, "tag"),
        ("a: 1\nb: \u{1b}[0m\n", 2, "control"),
        ("a\0:\0", 1, "NUL"),
        ("a: 1\nb: .inf\n", 2, "infinity"),
    ];
    for (text, line, cause) in cases {
        let fault = read(text).unwrap_err();
        assert!(fault.message.contains(cause), "{text:?}: {}", fault.message);
        assert_eq!(Lines::new(text).position(fault.span.start).line, line, "{text:?}");
    }
}

#[test]
fn limits_are_refused_by_name() {
    let nested = |depth| format!("{}{}", "[".repeat(depth), "]".repeat(depth));
    assert!(read(&nested(MAX_DEPTH)).is_ok());
    assert!(read(&nested(MAX_DEPTH + 1)).unwrap_err().message.contains("256 levels"));
    let through_alias = format!("- &a {}\n- {}*a{}", nested(200), "[".repeat(200), "]".repeat(200));
    assert!(read(&through_alias).unwrap_err().message.contains("256 levels"));
    let doubling: String = (1..30).map(|level| format!("- &a{level} [*a{0}, *a{0}]\n", level - 1)).collect();
    assert!(read(&format!("- &a0 x\n{doubling}")).unwrap_err().message.contains("million"));
    assert!(read(&format!("[{}]", "0,".repeat(2_000_000))).unwrap_err().message.contains("2000000 keys and values"));
    assert!(read(&format!("\t[\"{}\"]", ",".repeat(2_000_000))).is_ok());
    assert!(read(&"#".repeat((32 << 20) + 1)).unwrap_err().message.contains("32 MiB"));
}

#[test]
fn a_file_is_cut_into_documents() {
    let documents = |text: &str| -> Vec<Value> {
        let read =
            |chunk| parse(text, chunk, Dialect::Yaml11, &Arena::new()).map_or(json!("broken"), |it| it.root.to_json());
        split(text).into_iter().map(read).filter(|value| !value.is_null()).collect()
    };
    let (a, b) = (json!({"a": 1}), json!({"b": 2}));
    assert_eq!(documents("---\n---\na: 1\n--- # c\n[\n---\r\n\u{feff}b: 2"), [a.clone(), json!("broken"), b.clone()]);
    assert_eq!(documents("a: 1\n---# c\nb: 2\n---# d"), [a.clone(), b.clone()]);
    assert_eq!(documents("a: 1\n...\n%YAML 1.1\n---\nb: 2\n"), [a.clone(), b.clone()]);
    assert_eq!(documents("{\"a\": 1}\n{\"b\": 2}"), [a, b]);
}

#[test]
fn columns_count_characters() {
    let text = format!("a\r\nb\r{}x\n", "é".repeat(1000));
    let at = text.find('x').unwrap() as u32;
    assert_eq!(Lines::new(&text).position(at), Position { line: 3, column: 1001 });
}

#[test]
fn of_two_near_names_the_one_that_goes_on_is_suggested() {
    assert_eq!(fineprint_doc::suggest("nodejs20", ["nodejs", "nodejs20.x"]).unwrap().name, "nodejs20.x");
    assert_eq!(fineprint_doc::suggest("18.1", ["16.1"]), None);
    assert_eq!(fineprint_doc::suggest("east-1", ["ap-east-1", "us-east-1"]), None);
}

#[test]
fn lines_end_in_any_way_and_at_any_offset() {
    let line = |number: usize| "é".repeat(number * 7 % 200) + &"a".repeat(number % 3 + 1);
    for ending in ["\n", "\r\n", "\r"] {
        let text = (1..=600).map(line).collect::<Vec<_>>().join(ending);
        let lines = Lines::new(&text);
        for number in 1..=600 {
            let range = lines.line(number);
            assert_eq!(text[range.clone()], line(number));
            let end = Position { line: number, column: line(number).chars().count() + 1 };
            assert_eq!(
                [range.start, range.end].map(|at| lines.position(at as u32)),
                [Position { column: 1, ..end }, end]
            );
        }
    }
}
