//! `fineprint rules derive`.

use std::path::PathBuf;

use fineprint_core::pack::spec::Client;
use fineprint_derive::{Inputs, derive};
use fineprint_doc::words::{count, printable};
use fineprint_store::{Error, files};

use crate::failure::Failure;
use crate::output::to_stdout;
use crate::{Status, progress};

/// Write rule packs for a provider's kinds, from the Terraform provider behind them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fineprint rules derive --crds crds/ --provider ./terraform-provider-aws_v6.46.0 --out packs/
  fineprint rules derive --crds crds/ --schema schema.json --release 'terraform-provider-example 1.2.3' --out packs/")]
pub(crate) struct Args {
    /// The Crossplane provider's CRDs, as files or folders
    #[arg(long, value_name = "PATH", required_unless_present = "pulumi", num_args = 1..)]
    crds: Vec<PathBuf>,
    /// In their place, the schema.json of a Pulumi package that bridges the Terraform provider
    #[arg(long, value_name = "FILE", conflicts_with = "crds")]
    pulumi: Option<PathBuf>,
    /// What `terraform providers schema -json` prints
    #[arg(long, value_name = "FILE", conflicts_with = "provider")]
    schema: Option<PathBuf>,
    /// The Terraform provider's binary. It is run, to give its schema and to validate, and is never configured
    #[arg(long, value_name = "FILE")]
    provider: Option<PathBuf>,
    /// Go source of the Terraform or the Crossplane provider, which is only read (repeatable)
    #[arg(long, value_name = "FOLDER")]
    source: Vec<PathBuf>,
    /// The cloud's API models, for more limits. A rule that they are wider than only warns (repeatable)
    #[arg(long, value_name = "FOLDER")]
    model: Vec<PathBuf>,
    /// The Crossplane provider runs Terraform's command line, and so its validation [default: as --source shows]
    #[arg(long)]
    terraform_cli: bool,
    /// The provider's name and version, for findings [default: from the binary's file name]
    #[arg(long, value_name = "TEXT")]
    release: Option<String>,
    /// Keep the binary's answers here, so that another run need not ask again
    #[arg(long, value_name = "FOLDER", requires = "provider")]
    answers: Option<PathBuf>,
    /// Where to write the packs, one file for each API group
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let inputs = Inputs {
        crds: args.crds.clone(),
        pulumi: args.pulumi.clone(),
        schema: args.schema.clone(),
        binary: args.provider.clone(),
        checkouts: args.source.clone(),
        models: args.model.clone(),
        client: args.terraform_cli.then_some(Client::Cli),
        release: args.release.clone(),
        answers: args.answers.clone(),
        patience: None,
    };
    // Before the long part, so that a folder that cannot be made wastes no time.
    std::fs::create_dir_all(&args.out).map_err(|cause| Error::io(&args.out, cause))?;
    let derived = progress::during("{wide_bar} {pos}/{len} kinds, {eta} left", String::new(), |tell| {
        derive(&inputs, &|done, total| tell(done as u64, total as u64))
    })?;
    for (name, text) in &derived.files {
        let path = args.out.join(name);
        files::write(&path, &[text.as_bytes()]).map_err(|cause| Error::io(&path, cause))?;
    }
    to_stdout(|out| {
        for gap in &derived.gaps {
            let field = gap.field.as_ref().map(|field| format!(" {field}")).unwrap_or_default();
            writeln!(out, "{}", printable(&format!("{}{field}: {}", gap.kind, gap.cause)))?;
        }
        let (rules, kinds) = (count(derived.rules, "rule"), count(derived.kinds, "kind"));
        writeln!(out, "Derived {rules} for {kinds}, with {}.", count(derived.gaps.len(), "gap"))
    })?;
    Ok(Status::Passed)
}
