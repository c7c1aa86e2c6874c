//! Field tables by release, from the CRDs at each tag of a repository or from API servers' OpenAPI documents.
//! `docs/contributing.md` has the format.

mod folders;
mod merge;
mod repository;
mod shape;

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use fineprint_doc::{Arena, Dialect, decode, parse, split};
use fineprint_schema::text::package_types;
use fineprint_schema::{Definition, Detail, cluster_scoped_group, definitions, short_token};
use fineprint_store::Error;
use fineprint_store::tables::{ABOUT_FILE, MAX_RELEASES, Releases};
use rayon::prelude::*;

pub use self::folders::derive_folder_tables;
use self::merge::Writer;
use self::repository::Repository;
use self::shape::Shapes;

/// One project whose CRDs become tables.
pub struct TableSource {
    /// A git directory with its tags.
    pub git: PathBuf,
    /// The last commit that counts. Tags of later commits are left out.
    pub commit: String,
    /// The first tag that counts.
    pub since: Option<String>,
    /// Where its CRDs are.
    pub folders: Vec<String>,
    /// The lines that go before the releases in its `about.txt`.
    pub about: Vec<String>,
}

/// The text of each table, by its file's name.
pub fn derive_tables(source: &TableSource) -> Result<BTreeMap<String, String>, Error> {
    let repository = Repository(&source.git);
    let releases = repository.releases(source)?;
    if releases.is_empty() || releases.len() > MAX_RELEASES {
        let message = format!("it has {} releases with CRDs, and a table takes 1 to {MAX_RELEASES}", releases.len());
        return Err(Error::io(&source.git, message).help("check the folder, or give a later first release"));
    }
    let mut families = BTreeMap::<String, BTreeMap<&str, Releases>>::new();
    for (index, release) in releases.iter().enumerate() {
        for (name, blob) in &release.files {
            let family = cluster_scoped_group(name.split('_').next().unwrap_or(name));
            *families.entry(family).or_default().entry(blob).or_default() |= 1 << index;
        }
    }
    let names: Vec<_> = releases.iter().map(|it| it.name.as_str()).collect();
    // A family is one API group in both scopes.
    let table = |(family, blobs): (&String, &BTreeMap<&str, Releases>)| {
        let mut table = Table::default();
        repository.read(blobs.keys().copied(), |blob, bytes| table.add(blob, &decode(bytes).text, blobs[blob]))?;
        Ok((format!("{family}.txt"), table.text(&names)))
    };
    let mut tables: BTreeMap<_, _> = families.par_iter().map(table).collect::<Result<_, Error>>()?;
    tables.retain(|_, text: &mut String| !text.is_empty());
    let listed = releases.iter().map(|it| format!("release {} {}", it.name, it.commit));
    tables.insert(ABOUT_FILE.to_owned(), source.about.iter().cloned().chain(listed).map(|line| line + "\n").collect());
    Ok(tables)
}

/// The shapes that each kind has had in each of its versions, by its name, group and version.
#[derive(Default)]
struct Table {
    shapes: Shapes,
    versions: BTreeMap<[String; 3], HashMap<usize, Releases>>,
}

impl Table {
    /// Takes in what a file of `releases` defines.
    fn add(&mut self, file: &str, text: &str, releases: Releases) -> Result<(), Error> {
        if let Some(types) = package_types(text, Detail::Lean) {
            for (token, definition) in types.map_err(|fault| Error::in_text(file, text, &fault))? {
                self.add_definition(&definition, Some(&short_token(&token)), releases);
            }
            return Ok(());
        }
        for chunk in split(text) {
            let arena = Arena::new();
            let read =
                parse(text, chunk, Dialect::Yaml11, &arena).and_then(|it| definitions(&it.root, Detail::Described));
            for definition in read.map_err(|fault| Error::in_text(file, text, &fault))? {
                self.add_definition(&definition, None, releases);
            }
        }
        Ok(())
    }

    fn add_definition(&mut self, definition: &Definition, token: Option<&str>, releases: Releases) {
        for (version, schema) in &definition.versions {
            let key = [&definition.name.kind, &definition.name.group, version].map(String::clone);
            let shape = self.shapes.of_version(schema, token);
            *self.versions.entry(key).or_default().entry(shape).or_default() |= releases;
        }
    }

    fn text(self, releases: &[&str]) -> String {
        let kinds = self.versions.into_iter();
        let kinds =
            kinds.map(|([kind, group, version], all)| (format!("{kind}.{group}/{version}"), Vec::from_iter(all)));
        Writer::new(&self.shapes, releases).table(kinds)
    }
}
