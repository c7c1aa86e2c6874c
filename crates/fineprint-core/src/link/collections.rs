//! Telling a folder of alternatives, of which one is applied, from a folder that is applied whole.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use super::world::{Deployment, Member};
use crate::index::object::{Mention, digest};

/// So many files that clash are no accident.
const FILES_OF_A_COLLECTION: usize = 3;
const VARIANT_WORDS: &str = "old new before after good bad valid invalid bak backup orig draft dev staging prod local";

/// The folders whose files clash with each other by design.
pub(super) fn collections(members: &[Member]) -> HashSet<*const Deployment> {
    let mut folders = BTreeMap::<_, Vec<_>>::new();
    for member in members.iter().filter(|it| it.deployment.roots.is_empty() && !it.deployment.is_collection) {
        folders.entry(Arc::as_ptr(&member.deployment)).or_default().push(member);
    }
    folders.into_iter().filter(|(_, files)| files.len() > 1 && is_collection(files)).map(|(folder, _)| folder).collect()
}

fn is_collection(files: &[&Member]) -> bool {
    let mut held = Vec::new();
    for (at, file) in files.iter().enumerate() {
        held.extend(file.objects.iter().flat_map(|it| &it.holdings).map(|it| (it.digest, at)));
    }
    held.sort_unstable();
    held.dedup();
    let clashing: BTreeSet<_> =
        held.chunk_by(|a, b| a.0 == b.0).filter(|it| it.len() > 1).flatten().map(|it| it.1).collect();
    let (Some(&first), Some(&last), 2..FILES_OF_A_COLLECTION) = (clashing.first(), clashing.last(), clashing.len())
    else {
        return !clashing.is_empty();
    };
    let offered: Vec<HashSet<_>> = files.iter().map(|file| offers(file).collect()).collect();
    let anywhere: HashSet<_> = offered.iter().flatten().collect();
    let leans_on_others =
        (0..files.len()).any(|at| wants(files[at]).any(|it| !offered[at].contains(&it) && anywhere.contains(&it)));
    let stands_alone = |at: usize| wants(files[at]).any(|it| offered[at].contains(&it));
    let may_be_apart = stands_alone(first) || stands_alone(last) || are_variants(&files[first].name, &files[last].name);
    (stands_alone(first) && stands_alone(last)) || (may_be_apart && !leans_on_others)
}

fn offers(file: &Member) -> impl Iterator<Item = u64> {
    file.objects
        .iter()
        .flat_map(|it| std::iter::once(&it.name).chain(&it.labels).map(|word: &Mention| digest((&it.kind, word))))
}

fn wants(file: &Member) -> impl Iterator<Item = u64> {
    let references = file.objects.iter().flat_map(|object| &object.references);
    references.map(|it| digest((&it.kind, it.wanted.labels().first().unwrap_or(it.wanted.mention()))))
}

/// As `provider.yaml` and `provider-vault.yaml` are, or `old.yaml` and any other.
fn are_variants(a: &str, b: &str) -> bool {
    let words = |name: &'_ str| -> Vec<String> {
        let stem = std::path::Path::new(name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        stem.split(|it: char| !it.is_alphabetic()).filter(|it| it.len() > 1).map(str::to_owned).collect()
    };
    let [a, b] = [a, b].map(words);
    a.iter().any(|word| b.contains(word))
        || a.iter().chain(&b).any(|word| VARIANT_WORDS.split(' ').any(|it| it == word))
}
