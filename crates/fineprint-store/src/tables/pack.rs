//! Reading the tables' text into the archive, at build time.

use std::collections::BTreeMap;
use std::iter::Peekable;
use std::path::Path;

use fineprint_schema::Type;
use serde::Serialize;

use super::{ABOUT_FILE, Fact, Field, IMPLIED_TYPE, Kind, MAX_RELEASES, Releases, Source, first_releases};
use crate::archive::PoolBuilder;
use crate::{Error, QuickMap, files};

#[derive(Default)]
struct Pools {
    names: PoolBuilder,
    facts: PoolBuilder,
    blocks: PoolBuilder,
}

/// Adds those in each folder below `root`.
pub(crate) fn add_tables(root: &Path, entries: &mut BTreeMap<String, Vec<u8>>) -> Result<(), Error> {
    let (mut pools, mut kinds) = (Pools::default(), BTreeMap::<_, Kind>::new());
    pools.blocks.add(encoded(&Vec::<Field>::new()));
    for folder in listed(root)?.iter().filter(|folder| folder.is_dir()) {
        let about = files::read_text(&folder.join(ABOUT_FILE))?;
        let (name, source) = (folder.file_name().unwrap_or_default().to_string_lossy(), Source::read(&about));
        entries.insert(format!("source {name}"), encoded(&source));
        entries.extend(about.lines().flat_map(super::kubernetes::removals));
        for file in listed(folder)?.iter().filter(|file| !file.ends_with(ABOUT_FILE)) {
            let text = files::read_text(file)?;
            let (lines, anchors, known) = (text.lines().peekable(), QuickMap::default(), QuickMap::default());
            let mut reader = Reader { lines, source: &source, pools: &mut pools, anchors, known, is_managed: false };
            while let Some(line) = reader.lines.next() {
                let (kind, group, version) = reader.version(line).map_err(|cause| Error::io(file, cause))?;
                entries.insert(format!("group {group}"), name.as_bytes().to_vec());
                if source.is_kubernetes() {
                    entries.insert(format!("kubernetes {kind}|{group}"), Vec::new());
                }
                let key = format!("kind {group}|{kind}");
                let kind = kinds.entry(key).or_insert_with(|| Kind { is_managed: false, versions: Vec::new() });
                kind.is_managed |= reader.is_managed;
                kind.versions.push(version);
            }
        }
    }
    entries.extend(kinds.into_iter().map(|(key, kind)| (key, encoded(&kind))));
    for (name, pool) in [("names", pools.names), ("facts", pools.facts), ("blocks", pools.blocks)] {
        entries.insert(format!("pool {name}"), pool.finish());
    }
    Ok(())
}

fn listed(folder: &Path) -> Result<Vec<std::path::PathBuf>, Error> {
    let paths = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = paths.map_err(|cause| Error::io(folder, cause))?;
    paths.sort_unstable();
    Ok(paths)
}

fn encoded(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("a table has nothing that postcard refuses")
}

impl<'t> Source<'t> {
    fn read(about: &'t str) -> Self {
        let mut source = Self::default();
        for line in about.lines() {
            match line.split(' ').collect::<Vec<_>>()[..] {
                ["repository", name] => source.repository = name,
                ["package", name] => source.packages.push(name),
                ["release", name, _] => source.releases.push(name),
                _ => {}
            }
        }
        source
    }

    /// Reads `a..b,c..`.
    fn releases_in(&self, ranges: &str) -> Option<Releases> {
        let place = |name: &str, open| {
            if name.is_empty() { Some(open) } else { self.releases.iter().position(|it| *it == name) }
        };
        ranges.split(',').try_fold(0, |all, range| {
            let (first, last) = range.split_once("..")?;
            Some(all | (Releases::MAX << place(first, 0)? & first_releases(place(last, MAX_RELEASES - 1)? + 1)))
        })
    }
}

struct Reader<'r, 't> {
    lines: Peekable<std::str::Lines<'t>>,
    source: &'r Source<'r>,
    pools: &'r mut Pools,
    /// Each block that has a name, and whether it has parameters in it.
    anchors: QuickMap<&'t str, (u32, bool)>,
    /// The facts that have been met, by their text.
    known: QuickMap<&'t str, u32>,
    /// Of the version in hand.
    is_managed: bool,
}

impl<'t> Reader<'_, 't> {
    /// Reads `Kind.group/version FACTS` and all below it.
    fn version(&mut self, line: &'t str) -> Result<(&'t str, &'t str, Field), String> {
        let parts = line.split_once('/').and_then(|(name, rest)| Some((name.split_once('.')?, rest)));
        let ((kind, group), rest) = parts.ok_or_else(|| format!("`{line}` names no kind"))?;
        let (field, is_managed) = self.field(rest, 0)?;
        self.is_managed = is_managed;
        Ok((kind, group, field))
    }

    /// The field, and whether it is `forProvider` or holds that.
    fn field(&mut self, line: &'t str, depth: usize) -> Result<(Field, bool), String> {
        let malformed = || format!("`{line}` is malformed");
        let (line, link) = line.rsplit_once(' ').filter(|(_, last)| last.starts_with(['&', '*'])).unwrap_or((line, ""));
        let (name, facts) = line.split_once(' ').unwrap_or((line, ""));
        let below = match link.strip_prefix('*') {
            Some(anchor) => *self.anchors.get(anchor).ok_or_else(malformed)?,
            None => self.block(depth + 1)?,
        };
        if link.strip_prefix('&').is_some_and(|anchor| self.anchors.insert(anchor, below).is_some()) {
            return Err(format!("two blocks are named `{link}`"));
        }
        let facts = self.facts(facts).ok_or_else(malformed)?;
        let field = Field { name: self.pools.names.add(name.into()), facts, block: below.0 };
        Ok((field, below.1 || name == "forProvider"))
    }

    fn block(&mut self, depth: usize) -> Result<(u32, bool), String> {
        let (mut fields, mut has_parameters) = (Vec::new(), false);
        while let Some(line) = self.lines.next_if(|line| line.len() - line.trim_start().len() == depth) {
            let (field, is_parameters) = self.field(&line[depth..], depth)?;
            has_parameters |= is_parameters;
            fields.push(field);
        }
        Ok((if fields.is_empty() { 0 } else { self.pools.blocks.add(encoded(&fields)) }, has_parameters))
    }

    fn facts(&mut self, text: &'t str) -> Option<u32> {
        if let Some(&place) = self.known.get(text) {
            return Some(place);
        }
        let fact = |word: &'t str| {
            let (fact, ranges) = word.split_once('@').unwrap_or((word, ".."));
            let (key, value) = fact.split_once('=').unwrap_or((fact, ""));
            Some(Fact { key, value, releases: self.source.releases_in(ranges)? })
        };
        let mut facts: Vec<_> = text.split_whitespace().map(fact).collect::<Option<_>>()?;
        if facts.first().is_none_or(|first| Type::named(first.key).is_none()) {
            facts.push(fact(IMPLIED_TYPE)?);
        }
        let presence = facts.iter().filter(|it| Type::named(it.key).is_some()).fold(0, |all, it| all | it.releases);
        let place = self.pools.facts.add(encoded(&(presence, facts)));
        self.known.insert(text, place);
        Some(place)
    }
}
