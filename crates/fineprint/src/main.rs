//! The `fineprint` program: the commands, the output formats and the built-in data.

mod commands;
mod failure;
#[cfg(test)]
mod generated;
mod output;
mod progress;
mod sources;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{audit, check, explain, fetch, lsp, rules, serve};

/// Checks Crossplane and Pulumi manifests against the constraints that their schemas leave out.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Audit(audit::Args),
    Check(check::Args),
    /// Print a script that completes commands and flags in a shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
    Explain(explain::Args),
    Fetch(fetch::Args),
    Lsp(lsp::Args),
    /// List, test, derive and export rule packs
    #[command(subcommand)]
    Rules(rules::Command),
    Serve(serve::Args),
}

const EXAMPLES: &str = "\
Examples:
  fineprint check manifests/
  fineprint explain ApacheCloudstack tags
  fineprint rules test team.yaml

Exit status: 0 no error, 1 at least one error was found, 2 the run could not be made.";

/// Whether what was examined is free of errors.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Passed,
    Failed,
}

fn main() -> ExitCode {
    hush_parser_panics();
    let result = match Cli::parse().command {
        Command::Audit(args) => audit::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Completions { shell } => completions(shell),
        Command::Explain(args) => explain::run(&args),
        Command::Fetch(args) => fetch::run(&args),
        Command::Lsp(_) => lsp::run(),
        Command::Rules(command) => rules::run(&command),
        Command::Serve(args) => serve::run(args),
    };
    match result {
        Ok(Status::Passed) => ExitCode::SUCCESS,
        Ok(Status::Failed) => ExitCode::from(1),
        Err(failure) => {
            failure.print();
            ExitCode::from(2)
        }
    }
}

fn completions(shell: clap_complete::Shell) -> Result<Status, failure::Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "fineprint", &mut script);
    output::to_plain_stdout(|out| out.write_all(&script)).map(|()| Status::Passed)
}

/// The YAML parser refuses one sort of input by a panic, which becomes a finding like any other broken YAML.
fn hush_parser_panics() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !panic.location().is_some_and(|location| location.file().contains("libyaml")) {
            report(panic);
        }
    }));
}
