//! Schemas from files and downloads, listed by kind and read only when a kind is met.

mod listing;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use fineprint_core::{Api, Pin};
use fineprint_doc::SourceFile;
use fineprint_schema::{Definition, Detail, KindName, Standing, text};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::compiled::{self, Decoder};
use crate::{Cache, Error, QuickMap, SchemaSource, cache, files};

/// A text that may hold schemas.
pub struct Blob {
    /// What errors call it.
    pub label: String,
    /// Changes whenever its bytes do. Without one, nothing made from it is cached.
    pub stamp: Option<String>,
    pub load: Box<dyn Fn() -> Result<Vec<u8>, Error> + Send + Sync>,
}

/// What becomes of a definition that cannot be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    /// The user asked for these schemas, so the run fails.
    Demanded,
    /// They only lay among the checked files, where the fault gets a finding of its own.
    Incidental,
}

/// Sources of equal standing. Where two define one version of a kind, the first counts.
pub struct Schemas {
    cache: Cache,
    decoder: Decoder,
    strictness: Strictness,
    unranked: bool,
    texts: Vec<Arc<Text>>,
    pins: BTreeSet<Pin>,
    places: QuickMap<KindName, Vec<(usize, Range<usize>)>>,
    /// The texts with XRDs and Compositions, by the group of the composite.
    api_texts: BTreeMap<String, Vec<usize>>,
}

/// A text, the kinds that it defines and the releases that it pins.
#[derive(Clone)]
pub struct Listed {
    text: Arc<Text>,
    listing: Listing,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Listing {
    kinds: text::Listing,
    pins: Vec<Pin>,
    api_groups: BTreeSet<String>,
}

struct Text {
    blob: Blob,
    /// The source that it is a part of.
    key: Arc<str>,
    /// Kept where it defines several kinds.
    kept: Option<OnceLock<Result<String, Error>>>,
    apis: OnceLock<Vec<Arc<Api>>>,
}

/// The listing of each blob of a source, by its label, with its stamp.
type Listings = QuickMap<String, (String, Listing)>;

impl Blob {
    pub fn in_memory(label: String, bytes: Vec<u8>) -> Self {
        Self { label, stamp: Some(crate::digest(&bytes)), load: Box::new(move || Ok(bytes.clone())) }
    }

    pub fn of_file(path: &Path) -> Result<Self, Error> {
        let (label, path) = (path.display().to_string(), path.to_owned());
        let metadata = std::fs::metadata(&path).map_err(|error| Error::io(&path, error))?;
        if !metadata.is_file() {
            return Ok(Self::in_memory(label, files::read(&path)?));
        }
        Ok(Self { label, stamp: cache::stamp(&metadata), load: Box::new(move || files::read(&path)) })
    }

    fn text(&self) -> Result<String, Error> {
        files::to_text(&self.label, &(self.load)()?)
    }
}

impl Listed {
    pub fn names(&self) -> impl Iterator<Item = &KindName> {
        self.listing.kinds.iter().map(|(name, _)| name)
    }

    pub fn pins(&self) -> &[Pin] {
        &self.listing.pins
    }

    /// Those of the composites of its XRDs and Compositions.
    pub fn api_groups(&self) -> impl Iterator<Item = &str> {
        self.listing.api_groups.iter().map(String::as_str)
    }
}

/// Finds what [`files::find`] would with nothing ignored. A warm run spends most of its time asking for the files'
/// times, and asking through the open folder spares the system a look-up of each whole path.
fn add_blobs_below(folder: &Path, blobs: &mut Vec<Blob>) -> std::io::Result<()> {
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        let (path, kind) = (entry.path(), entry.file_type()?);
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if kind.is_dir() {
            add_blobs_below(&path, blobs)?;
        } else if files::has_document_extension(&path) && (kind.is_file() || path.is_file()) {
            let stamp = cache::stamp(&if kind.is_file() { entry.metadata()? } else { path.metadata()? });
            blobs.push(Blob {
                label: path.to_string_lossy().into_owned(),
                stamp,
                load: Box::new(move || files::read(&path)),
            });
        }
    }
    Ok(())
}

impl Schemas {
    pub fn new(cache: Cache, strictness: Strictness) -> Self {
        let unranked = strictness == Strictness::Incidental;
        Self {
            cache,
            decoder: Decoder::default(),
            strictness,
            unranked,
            texts: Vec::new(),
            pins: BTreeSet::new(),
            places: QuickMap::default(),
            api_texts: BTreeMap::new(),
        }
    }

    /// Makes two definitions of one version alternatives, as two releases of a provider in one repository are.
    pub fn unranked(self) -> Self {
        Self { unranked: true, ..self }
    }

    pub fn pins(&self) -> Vec<Pin> {
        self.pins.iter().cloned().collect()
    }

    /// The XRDs and Compositions of a group, or of all. Their files are read when they are first asked for.
    pub(crate) fn apis(&self, group: Option<&str>) -> Vec<Arc<Api>> {
        let texts: BTreeSet<_> = match group {
            Some(group) => self.api_texts.get(group).into_iter().flatten().collect(),
            None => self.api_texts.values().flatten().collect(),
        };
        let all = texts.into_iter().map(|at| &self.texts[*at]).flat_map(|text| {
            let read = |written| Api::all_in(&SourceFile::new(text.blob.label.clone(), written));
            text.apis.get_or_init(|| text.blob.text().map(read).into_iter().flatten().map(Arc::new).collect())
        });
        all.filter(|api| group.is_none_or(|group| api.composite.group == group)).cloned().collect()
    }

    /// Adds a file, or the files below a folder. Returns how many definitions they hold.
    pub fn add_path(&mut self, path: &Path) -> Result<usize, Error> {
        let mut blobs = Vec::new();
        if path.is_dir() {
            add_blobs_below(path, &mut blobs).map_err(|error| Error::io(path, error))?;
            blobs.sort_unstable_by(|a, b| a.label.cmp(&b.label));
        } else {
            blobs.push(Blob::of_file(path)?);
        }
        let key = std::path::absolute(path).map_err(|error| Error::io(path, error))?;
        self.add(&key.to_string_lossy(), blobs)
    }

    /// Adds the blobs of the source that `key` names in the cache. Returns how many definitions they hold.
    pub fn add(&mut self, key: &str, blobs: Vec<Blob>) -> Result<usize, Error> {
        let listed = self.list(key, blobs)?;
        let count = listed.iter().map(|it| it.listing.kinds.len()).sum();
        self.places.reserve(count);
        self.extend(listed);
        Ok(count)
    }

    /// What each blob defines, in their order. Nothing is added.
    pub fn list(&self, key: &str, blobs: Vec<Blob>) -> Result<Vec<Listed>, Error> {
        let listing_key = format!("listing of {key}");
        let known: Listings =
            self.cache.get_compiled(&listing_key, "", |it| postcard::from_bytes(it).ok()).unwrap_or_default();
        let cached = |blob: &Blob| known.get(&blob.label).filter(|(stamp, _)| blob.stamp.as_ref() == Some(stamp));
        let listings: Vec<Listing> = match blobs.iter().map(|blob| Some(cached(blob)?.1.clone())).collect() {
            Some(all) => all,
            None => {
                let each = |blob| cached(blob).map_or_else(|| self.kinds_in(blob), |(_, listing)| Ok(listing.clone()));
                let all: Vec<_> = blobs.par_iter().map(each).collect();
                let all: Vec<Listing> = all.into_iter().collect::<Result<_, _>>()?;
                let stamped =
                    blobs.iter().zip(&all).filter_map(|(blob, it)| Some((&blob.label, (blob.stamp.as_ref()?, it))));
                if let Ok(bytes) = postcard::to_stdvec(&stamped.collect::<QuickMap<_, _>>()) {
                    self.cache.put_compiled(&listing_key, "", &bytes);
                }
                all
            }
        };
        let key = Arc::<str>::from(key);
        let listed = |(blob, listing): (Blob, Listing)| {
            let kept = (listing.kinds.len() > 1).then(OnceLock::new);
            Listed { text: Arc::new(Text { blob, key: Arc::clone(&key), kept, apis: OnceLock::new() }), listing }
        };
        Ok(blobs.into_iter().zip(listings).map(listed).collect())
    }

    fn kinds_in(&self, blob: &Blob) -> Result<Listing, Error> {
        let text = match blob.text() {
            Err(_) if self.strictness == Strictness::Incidental => return Ok(Listing::default()),
            text => text?,
        };
        match text::list(&text) {
            (_, Some(fault)) if self.strictness == Strictness::Demanded => {
                Err(Error::in_text(&blob.label, &text, &fault))
            }
            (kinds, _) if self.strictness == Strictness::Demanded => Ok(Listing { kinds, ..Listing::default() }),
            (kinds, _) => {
                let (pins, file) = (Pin::all_in(&text), SourceFile::new(String::new(), text));
                let apis = if Api::may_be_in(&file.text) { Api::all_in(&file) } else { Vec::new() };
                Ok(Listing { kinds, pins, api_groups: apis.into_iter().map(|api| api.composite.group).collect() })
            }
        }
    }

    fn read(
        &self,
        text: &Text,
        range: &Range<usize>,
        name: &KindName,
        detail: Detail,
    ) -> Result<Vec<Definition>, Error> {
        let blob = &text.blob;
        let key = format!("{detail:?} {name} at {} in {} of {}", range.start, blob.label, text.key);
        let decode = |bytes: &[u8]| self.decoder.decode(bytes);
        if let Some(cached) = blob.stamp.as_ref().and_then(|stamp| self.cache.get_compiled(&key, stamp, decode)) {
            return Ok(cached);
        }
        let once = OnceLock::new();
        let written = text.kept.as_ref().unwrap_or(&once).get_or_init(|| blob.text()).as_ref().map_err(Error::clone)?;
        if written.get(range.clone()).is_none() {
            return Err(Error::new(&blob.label, "it changed during the run"));
        }
        let definitions = match text::read(written, range.clone(), name, detail) {
            Err(_) if self.strictness == Strictness::Incidental => return Ok(Vec::new()),
            result => result.map_err(|fault| Error::in_text(&blob.label, written, &fault))?,
        };
        let Ok(bytes) = compiled::encode(&definitions) else { return Ok(definitions) };
        if let Some(stamp) = &blob.stamp {
            self.cache.put_compiled(&key, stamp, &bytes);
        }
        // Decoded, they share what they have in common with the other kinds.
        Ok(decode(&bytes).unwrap_or(definitions))
    }
}

impl Extend<Listed> for Schemas {
    fn extend<I: IntoIterator<Item = Listed>>(&mut self, listed: I) {
        for Listed { text, listing: Listing { kinds, pins, api_groups } } in listed {
            api_groups.into_iter().for_each(|group| self.api_texts.entry(group).or_default().push(self.texts.len()));
            let is_example =
                Path::new(files::from_working_folder(&text.blob.label)).iter().any(|part| part == "examples");
            self.pins.extend(pins.into_iter().map(|pin| if is_example { pin.in_example() } else { pin }));
            for (name, range) in kinds {
                self.places.entry(name).or_default().push((self.texts.len(), range));
            }
            self.texts.push(text);
        }
    }
}

impl SchemaSource for Schemas {
    fn definitions(&self, name: &KindName, detail: Detail) -> Result<Vec<Definition>, Error> {
        let (mut all, mut places) = (Vec::new(), Vec::from_iter(self.places.get(name).into_iter().flatten()));
        if self.unranked {
            // Only the first few are tried, and a kind's CRD grows from release to release.
            places.sort_by_key(|(_, range)| Reverse(range.len()));
        }
        for (text, range) in places {
            let (text, first) = (&self.texts[*text], all.len());
            all.extend(self.read(text, range, name, detail)?);
            for (_, version) in all[first..].iter_mut().flat_map(|definition| &mut definition.versions) {
                let version = Arc::make_mut(version);
                version.source = Some(format!("the schema in {}", files::from_working_folder(&text.blob.label)).into());
                if self.strictness == Strictness::Incidental && version.standing == Standing::Given {
                    version.standing = Standing::Found;
                    version.file = Some(text.blob.label.as_str().into());
                }
            }
        }
        Ok(all)
    }

    fn versions(&self, name: &KindName) -> Result<Vec<String>, Error> {
        listing::versions(self, name)
    }

    fn type_tokens(&self) -> Result<Vec<String>, Error> {
        listing::type_tokens(self)
    }

    fn is_unranked(&self) -> bool {
        self.unranked
    }

    fn names(&self) -> Vec<KindName> {
        self.places.keys().cloned().collect()
    }
}
