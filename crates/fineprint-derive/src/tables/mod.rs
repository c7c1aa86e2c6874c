//! Field tables by release, from the CRDs at each tag of a repository. `docs/field-tables.md` has the format.

mod merge;
mod repository;
mod shape;

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use fineprint_doc::{Arena, Dialect, decode, parse, split};
use fineprint_schema::{Detail, cluster_scoped_group, definitions};
use fineprint_store::Error;
use fineprint_store::tables::{ABOUT_FILE, MAX_RELEASES, Releases};
use rayon::prelude::*;

use self::merge::Writer;
use self::repository::{Release, Repository};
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
    let table = |(family, blobs)| Ok((format!("{family}.txt"), table(&repository, blobs, &releases)?));
    let mut tables: BTreeMap<_, _> = families.par_iter().map(table).collect::<Result<_, Error>>()?;
    tables.retain(|_, text: &mut String| !text.is_empty());
    let listed = releases.iter().map(|it| format!("release {} {}", it.name, it.commit));
    tables.insert(ABOUT_FILE.to_owned(), source.about.iter().cloned().chain(listed).map(|line| line + "\n").collect());
    Ok(tables)
}

/// `blobs` are the CRDs of one API group in both scopes, each with the releases that have it.
fn table(repository: &Repository<'_>, blobs: &BTreeMap<&str, Releases>, releases: &[Release]) -> Result<String, Error> {
    let (mut shapes, mut versions) = (Shapes::default(), BTreeMap::<_, HashMap<_, Releases>>::new());
    repository.read(blobs.keys().copied(), |blob, bytes| {
        let text = decode(bytes).text;
        for chunk in split(&text) {
            let arena = Arena::new();
            let read =
                parse(&text, chunk, Dialect::Yaml11, &arena).and_then(|it| definitions(&it.root, Detail::Described));
            for definition in read.map_err(|fault| Error::in_text(blob, &text, &fault))? {
                for (version, schema) in &definition.versions {
                    let key = (definition.name.kind.clone(), definition.name.group.clone(), version.clone());
                    *versions.entry(key).or_default().entry(shapes.of_version(schema)).or_default() |= blobs[blob];
                }
            }
        }
        Ok(())
    })?;
    let kinds = versions
        .into_iter()
        .map(|((kind, group, version), all)| (format!("{kind}.{group}/{version}"), Vec::from_iter(all)));
    Ok(Writer::new(&shapes, releases).table(kinds))
}
