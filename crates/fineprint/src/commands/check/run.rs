//! Checking many inputs on all cores.
//!
//! A CRD or an XRD serves the files before it too. Rather than read everything twice to find them, all files are
//! checked once, and those that asked for a kind that turned out to be defined are checked again.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use fineprint_core::pack::Pack;
use fineprint_core::{Catalog, CatalogError, History, Report, Source, fixes};
use fineprint_doc::{Arena, decode, encode_like};
use fineprint_schema::{DEFINING_KINDS, Definition, KindName};
use fineprint_store::{Cache, Project, SchemaSource, Schemas, Store, Strictness, files};
use rayon::prelude::*;

use super::fix::{self, Fixing};
use super::inputs::Input;
use crate::failure::Failure;
use crate::output::{FileResult, Format};

#[derive(Clone, Copy)]
pub(super) struct Run<'r> {
    pub(super) project: &'r Project,
    pub(super) history: &'r History,
    pub(super) format: Format,
    pub(super) fingerprints: bool,
    pub(super) fixing: Fixing,
}

/// What is kept of an input until the run ends. It is small, as most of a large tree is sound.
pub(super) enum Outcome {
    Sound {
        resources: usize,
    },
    Reported(Box<FileResult>),
    /// A file that cannot be read fails alone.
    Failed(Box<Failure>),
}

impl Run<'_> {
    pub(super) fn check(&self, inputs: &[Input], store: &Store) -> Result<Vec<Outcome>, Failure> {
        // No file is changed before every schema is known.
        let mut checked = Run { fixing: Fixing::Off, ..*self }.check_each(inputs.iter().collect(), store)?;
        let defining = inputs.iter().zip(&checked).filter(|(_, (_, asked))| asked.defines);
        let mut defined = Schemas::new(Cache::default(), Strictness::Incidental);
        defined.add("the checked files", defining.map(|(input, _)| input.blob()).collect::<Result<_, _>>()?)?;
        let kinds = defined.names().iter().map(bit).fold(0, |all, bit| all | bit);
        let to_fix = |outcome: &Outcome| {
            self.fixing != Fixing::Off && matches!(outcome, Outcome::Reported(file) if file.fixable > 0)
        };
        let stale: Vec<usize> =
            (0..inputs.len()).filter(|&at| checked[at].1.kinds & kinds != 0 || to_fix(&checked[at].0)).collect();
        if !stale.is_empty() {
            let again =
                self.check_each(stale.iter().map(|&at| &inputs[at]).collect(), &store.with_first(Arc::new(defined)))?;
            stale.into_iter().zip(again).for_each(|(at, fresh)| checked[at] = fresh);
        }
        Ok(checked.into_iter().map(|(outcome, _)| outcome).collect())
    }

    fn check_each(&self, inputs: Vec<&Input>, store: &Store) -> Result<Vec<(Outcome, Asked)>, CatalogError> {
        let check = |arena: &mut Arena, input: &Input| {
            let catalog = Watched { store, kinds: AtomicU64::new(0), defines: AtomicBool::new(false) };
            let result =
                catch_unwind(AssertUnwindSafe(|| self.check_input(input, &catalog, arena))).unwrap_or_else(|_| {
                    let failure = Failure::new(format!("{}: fineprint failed on this file", input.name()));
                    Ok(Err(failure.help("this is a bug in fineprint; the other files were checked")))
                })?;
            let outcome = match result {
                Ok(file) if file.is_shown(self.format) => Outcome::Reported(Box::new(file)),
                Ok(file) => Outcome::Sound { resources: file.resources },
                Err(failure) => Outcome::Failed(Box::new(failure)),
            };
            Ok((outcome, Asked { kinds: catalog.kinds.into_inner(), defines: catalog.defines.into_inner() }))
        };
        match inputs[..] {
            // Starting threads would take longer than one file does.
            [only] => Ok(vec![check(&mut Arena::new(), only)?]),
            _ => inputs.into_par_iter().map_init(Arena::new, check).collect(),
        }
    }

    fn check_input(
        &self,
        input: &Input,
        catalog: &(dyn Catalog + Sync),
        arena: &mut Arena,
    ) -> Result<Result<FileResult, Failure>, CatalogError> {
        let bytes = match input.bytes() {
            Ok(bytes) => bytes,
            Err(error) => return Ok(Err(error.into())),
        };
        let (decoded, name, path) = (decode(&bytes), input.name(), input.path());
        let result = |text: &str, report: Report| {
            let fixable = fixes::safe_edits(text, &report).len();
            let mut result = FileResult::new(Source { name: &name, text }, report, self.format);
            result.fixable = fixable;
            if self.fingerprints {
                result.take_fingerprints(&self.project.relative_name(path));
            }
            result
        };
        let text = &*decoded.text;
        if let Some(fault) = decoded.fault {
            // Nothing in such a text can be told apart from a secret.
            return Ok(Ok(result(text, Report::of([fault]).hiding_all(text.len()))));
        }
        let mut check =
            |text: &str| self.project.check(path, Source { name: &name, text }, catalog, self.history, arena);
        let report = check(text)?;
        let fixed = if self.fixing == Fixing::Off { None } else { fixes::fix(text, &report, check)? };
        Ok(match fixed {
            None => Ok(result(text, report)),
            Some(fixed) if self.fixing == Fixing::Shown => {
                let patch = fix::patch(&name, (text, &report.secrets), (&fixed.text, &fixed.report.secrets));
                Ok(result(text, report).with_patch(patch))
            }
            Some(fixed) => match files::write(path, &[&encode_like(&bytes, &fixed.text)]) {
                Ok(()) => Ok(result(&fixed.text, fixed.report).after_fixes(fixed.fixes)),
                Err(error) => Err(Failure::new(format!(
                    "{name}: the fixes could not be written, and the file is as it was: {error}"
                ))),
            },
        })
    }
}

/// What one input wanted of the catalog.
struct Asked {
    /// The [`bit`] of each kind.
    kinds: u64,
    /// It holds a CRD or an XRD.
    defines: bool,
}

struct Watched<'s> {
    store: &'s Store,
    kinds: AtomicU64,
    defines: AtomicBool,
}

impl Catalog for Watched<'_> {
    fn definition(&self, name: &KindName) -> Result<Option<Arc<Definition>>, CatalogError> {
        self.kinds.fetch_or(bit(name), Ordering::Relaxed);
        self.defines.fetch_or(DEFINING_KINDS.contains(&name.kind.as_str()), Ordering::Relaxed);
        self.store.definition(name)
    }

    fn packs(&self, name: &KindName) -> Vec<Arc<Pack>> {
        self.store.packs(name)
    }

    fn kinds_in(&self, group: &str) -> Vec<String> {
        self.store.kinds_in(group)
    }
}

/// Kinds may share a bit, which only costs a file a second check.
fn bit(name: &KindName) -> u64 {
    1 << (BuildHasherDefault::<DefaultHasher>::new().hash_one(name) % u64::from(u64::BITS))
}
