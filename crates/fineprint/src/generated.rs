//! The reference pages and the other files that follow from the code. `.ci/generate` writes them.

use std::collections::BTreeMap;

use clap::{Arg, Command, CommandFactory};
use fineprint_core::pack::Format;
use fineprint_core::pack::rule_names;
use fineprint_doc::RuleId;
use fineprint_doc::words::code;
use fineprint_project::config::Config;
use fineprint_testkit::generated::{assert_current, assert_part_current, table};
use serde_json::Value;

use crate::Cli;
use crate::sources::BUILT_IN;

#[test]
fn the_command_line() {
    let mut program = Cli::command();
    program.build();
    let commands = runnable(&program);
    let link = |name: &str| format!("[`{name}`](#{})", name.replace(' ', "-"));
    let index = table(["Command", "What it does"], commands.iter().map(|it| [link(full_name(it)), about(it)]));
    assert_part_current("docs/cli.md", &commands.into_iter().map(section).fold(index, |page, part| page + &part));
}

fn runnable(command: &Command) -> Vec<&Command> {
    let below = command.get_subcommands().filter(|below| below.get_name() != "help" && !below.is_hide_set());
    if command.has_subcommands() { below.flat_map(runnable).collect() } else { vec![command] }
}

fn full_name(command: &Command) -> &str {
    command.get_bin_name().expect("it was built")
}

fn about(command: &Command) -> String {
    format!("{}.", command.get_about().expect("each command has help"))
}

fn section(command: &Command) -> String {
    let about = command.get_long_about().map_or_else(|| about(command), |long| long.to_string().replace("\n\n", ". "));
    let usage = command.clone().render_usage().to_string().replace("Usage: ", "");
    let mut text = format!("## {}\n\n{about}\n\n```text\n{usage}\n```\n\n", full_name(command));
    let mut arguments: Vec<_> =
        command.get_arguments().filter(|it| !it.is_hide_set() && it.get_id() != "help").collect();
    arguments.sort_by_key(|argument| !argument.is_positional());
    if !arguments.is_empty() {
        text += &table(["Argument", "Meaning"], arguments.into_iter().map(row));
    }
    if let Some(examples) = command.get_after_help() {
        text += &format!("```sh{}\n```\n\n", examples.to_string().replace("Examples:", "").replace("\n  ", "\n"));
    }
    text
}

fn row(argument: &Arg) -> [String; 2] {
    let mut meaning = format!("{}.", argument.get_help().expect("each argument has help"));
    if argument.get_action().takes_values() {
        for value in argument.get_possible_values() {
            let about = value.get_help().map(|help| format!(": {help}")).unwrap_or_default();
            meaning += &format!("<br>`{}`{about}", value.get_name());
        }
        meaning.extend(argument.get_default_values().iter().map(|it| format!("<br>By default `{}`.", it.display())));
    }
    meaning.extend(argument.get_env().map(|name| format!("<br>Also from `{}`.", name.display())));
    let short = argument.get_short().map(|letter| format!(", `-{letter}`")).unwrap_or_default();
    [format!("`{argument}`{short}"), meaning]
}

#[test]
fn the_rules() {
    let mut page = String::new();
    for (heading, rules) in RuleId::GROUPS {
        let rows = rules.iter().map(|id| [code(id.as_str()), id.meaning().unwrap_or_default().to_owned()]);
        page += &format!("## {heading}\n\n{}", table(["Rule", "Meaning"], rows));
    }
    let formats = Format::ALL.iter().map(|format| [code(format.name), format.noun.to_owned(), code(format.example)]);
    page += &format!("## Formats\n\n{}", table(["Rule", "The text must be", "Such as"], formats));
    let packs = BUILT_IN.curated_packs();
    let mut shortest = BTreeMap::<_, String>::new();
    for rule in
        packs.iter().flat_map(|pack| pack.rules()).filter(|rule| rule_names::meaning(rule.id.as_str()).is_none())
    {
        let generic = || format!("{}: {rule}", rule.path.shown());
        let said = rule.message.as_ref().map_or_else(generic, |it| it.replace("{value}", "…"));
        let kept = shortest.entry(rule.id.as_str()).or_insert_with(|| said.clone());
        if said.len() < kept.len() {
            *kept = said;
        }
    }
    let rows = shortest.into_iter().map(|(id, said)| [code(id), said]);
    page += &format!("## Names in the built-in packs\n\n{}", table(["Rule", "For example"], rows));
    assert_part_current("docs/rules.md", &page);
}

#[test]
fn the_sources_of_the_tables() {
    let mut folders: Vec<_> = std::fs::read_dir("crds/releases").unwrap().map(|it| it.unwrap().path()).collect();
    folders.sort();
    let row = |folder: &std::path::PathBuf| {
        let about = std::fs::read_to_string(folder.join("about.txt")).unwrap();
        let all = |key| about.lines().filter_map(|line| line.strip_prefix(key)?.split(' ').next()).collect::<Vec<_>>();
        let releases = all("release ");
        [
            code(all("repository ")[0]),
            format!("{} to {}", releases[0], releases[releases.len() - 1]),
            all("licence ")[0].to_owned(),
        ]
    };
    assert_part_current("docs/schemas.md", &table(["Project", "Releases", "Licence"], folders.iter().map(row)));
}

#[test]
fn the_settings() {
    let schema = schemars::schema_for!(Config).to_value();
    assert_current("docs/settings.schema.json", &format!("{schema:#}\n"));
    assert_part_current("docs/settings.md", &table(["Key", "Takes", "Meaning"], keys("", &schema, &schema)));
}

/// A row for each key of `object`, and for those of the objects in its lists.
fn keys(prefix: &str, object: &Value, root: &Value) -> Vec<[String; 3]> {
    let resolved =
        |schema: &Value| schema["$ref"].as_str().and_then(|it| root.pointer(&it[1..])).unwrap_or(schema).clone();
    let mut rows = Vec::new();
    for (key, property) in object["properties"].as_object().into_iter().flatten() {
        let (schema, item) = (resolved(property), resolved(&property["items"]));
        let takes = match (schema["enum"].as_array(), schema["type"].as_str(), item["type"].as_str()) {
            (Some(values), ..) => values.iter().filter_map(Value::as_str).map(code).collect::<Vec<_>>().join(", "),
            (_, Some("boolean"), _) => format!("`true`, `false`; by default `{}`", schema["default"]),
            (_, Some("string"), _) => "text".to_owned(),
            (_, Some("array"), Some("string")) => "a list of text".to_owned(),
            (_, Some("array"), Some("object")) => "a list of entries".to_owned(),
            _ => panic!("no words for {schema}"),
        };
        let meaning = schema["description"].as_str().expect("each key is described");
        rows.push([format!("`{prefix}{key}`"), takes, meaning.to_owned()]);
        rows.extend(keys(&format!("{prefix}{key}[]."), &item, root));
    }
    rows
}

#[test]
fn the_definition_of_rule_packs() {
    let yaml = serde_saphyr::to_string(&fineprint_webhook::rule_pack_definition()).unwrap();
    assert_current("crds/rulepacks.fineprint.dev.yaml", &format!("# Written by .ci/generate.\n{yaml}"));
}
