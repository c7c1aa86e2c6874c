//! The packs and field tables that the program carries, packed at build time and unpacked by kind.

mod blocks;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fineprint_core::pack::{Pack, matches_glob};
use fineprint_doc::{Finding, RuleId, deserialize};
use fineprint_schema::{Definition, Detail, KindName, definitions};
use rayon::prelude::*;

use self::blocks::Blocks;
use crate::archive::{self, Archive, Pool};
use crate::compiled::{self, Decoder};
use crate::files::{self, Ignored};
use crate::tables::{Tables, add_tables};
use crate::{Error, for_each_pack_document};

const PACKS: &str = "packs and definitions have nothing that postcard refuses";
const UNPACKS: &str = "the build packed what it had read";

/// The built-in data, which the program hands in.
#[derive(Clone, Copy)]
pub struct BuiltIn(Archive);

impl BuiltIn {
    /// `bytes` are what [`BuiltIn::pack`] gave.
    pub const fn new(bytes: &'static [u8]) -> Self {
        Self(Archive(bytes))
    }

    /// Packs the rule packs and the catalogues below `rules`, and the field tables below `crds`.
    pub fn pack(rules: &Path, crds: &Path) -> Result<Vec<u8>, Error> {
        let (mut entries, mut blocks) = (BTreeMap::new(), Blocks::default());
        add_tables(&crds.join("releases"), &mut entries)?;
        add_catalogues(&rules.join("catalogues"), &mut entries)?;
        for (pack, is_curated) in read_packs(&rules.join("curated"))?
            .into_iter()
            .map(|pack| (pack, true))
            .chain(read_packs(&rules.join("derived"))?.into_iter().map(|pack| (pack, false)))
        {
            let targets = pack.targets.iter().map(|target| format!("target {}/", key(&target.name)));
            let targets = targets.chain(pack.types.iter().map(|name| format!("type {name}/")));
            let others = [(pack.for_managed, "managed "), (is_curated, "curated ")].into_iter().filter(|it| it.0);
            for listing in targets.chain(others.map(|(_, listing)| listing.to_owned())) {
                entries.insert(listing + &pack.name, Vec::new());
            }
            if !pack.patterns.is_empty() {
                let groups: Vec<_> = pack.patterns.iter().map(|it| it.group.as_str()).collect();
                entries.insert(format!("pattern {}", pack.name), groups.join(" ").into_bytes());
            }
            if let Some((resource, target)) =
                pack.terraform_type().zip(pack.targets.first().filter(|it| it.token.is_none()))
            {
                entries.insert(format!("wrapper {resource}"), key(&target.name).into_bytes());
            }
            entries.extend(pack.linked_paths().map(|path| (format!("linked {path}"), Vec::new())));
            let name = pack.name.clone();
            if entries.insert(format!("pack {name}"), blocks.add(pack)).is_some() {
                return Err(Error::io(rules, format!("two packs are named {name}")));
            }
        }
        for_each_pack_document(&crds.join("tables"), |document, _| {
            for definition in definitions(document, Detail::Described)? {
                let listing = format!("table {}", key(&definition.name));
                if entries.insert(listing, compiled::encode(&[definition]).expect(PACKS)).is_some() {
                    return Err(Finding::in_text(RuleId::BadSchema, document.span, "this kind has a table already"));
                }
            }
            Ok(())
        })?;
        entries.insert("pool packs".to_owned(), blocks.finish());
        Ok(archive::build(&entries))
    }

    pub(crate) fn tables(&self) -> Tables {
        Tables::new(self.0)
    }

    /// The kinds of a group that have a table or a pack. One may come more than once.
    pub(crate) fn kinds_in(&self, group: &str) -> impl Iterator<Item = &'static str> {
        let keys = ["kind", "table", "target"].map(|sort| format!("{sort} {group}|"));
        let kinds: Vec<_> = keys
            .iter()
            .flat_map(|prefix| self.0.under(prefix))
            .filter_map(|(rest, _)| rest.split('/').next())
            .collect();
        kinds.into_iter()
    }

    /// The one that is written by hand, with descriptions and the provider's defaults.
    pub(crate) fn written_table(&self, name: &KindName) -> Option<Definition> {
        Decoder::default().decode(self.0.get(&format!("table {}", key(name)))?).expect(UNPACKS).pop()
    }

    /// The names of the packs that name the kind.
    pub(crate) fn aimed_at(&self, name: &KindName) -> impl Iterator<Item = &'static str> {
        Vec::from_iter(self.0.under(&format!("target {}/", key(name))).map(|(pack, _)| pack)).into_iter()
    }

    /// The managed resource that wraps a Terraform type.
    pub(crate) fn wrapper_of(&self, resource: &str) -> Option<KindName> {
        let (group, kind) = str::from_utf8(self.0.get(&format!("wrapper {resource}"))?).ok()?.split_once('|')?;
        Some(KindName::new(group, kind))
    }

    pub(crate) fn is_curated(&self, pack: &str) -> bool {
        self.0.get(&format!("curated {pack}")).is_some()
    }

    /// The names of the packs that have a pattern for the group.
    pub(crate) fn patterned(&self, group: &str) -> impl Iterator<Item = &'static str> {
        let fits = move |groups| str::from_utf8(groups).expect(UNPACKS).split(' ').any(|it| matches_glob(it, group));
        self.0.under("pattern ").filter(move |(_, groups)| fits(groups)).map(|(pack, _)| pack)
    }

    pub(crate) fn named(&self, pack: &str) -> Pack {
        blocks::pack_at(
            self.0.get(&format!("pack {pack}")).expect(UNPACKS),
            Pool(self.0.get("pool packs").expect(UNPACKS)),
        )
    }

    pub(crate) fn catalogue(&self, name: &str) -> Option<&'static str> {
        self.0.get(&format!("catalogue {name}")).map(|lines| str::from_utf8(lines).expect(UNPACKS))
    }

    /// The types that have a pack. One may come more than once.
    pub(crate) fn types(&self) -> impl Iterator<Item = &'static str> {
        self.0.under("type ").filter_map(|(rest, _)| rest.split('/').next())
    }

    pub(crate) fn packs_of_type(&self, name: &str) -> Vec<Arc<Pack>> {
        self.listed_under(&format!("type {name}/")).map(Arc::new).collect()
    }

    /// The packs for every managed resource.
    pub(crate) fn managed_packs(&self) -> Vec<Arc<Pack>> {
        self.listed_under("managed ").map(Arc::new).collect()
    }

    /// The fields that the packs' rules read of other resources.
    pub(crate) fn linked_paths(&self) -> impl Iterator<Item = &'static str> {
        self.0.under("linked ").map(|(path, _)| path)
    }

    pub fn curated_packs(&self) -> Vec<Arc<Pack>> {
        self.listed_under("curated ").map(Arc::new).collect()
    }

    /// Unpacks thousands, so it is for listings alone.
    pub fn all_packs(&self) -> Vec<Arc<Pack>> {
        self.listed_under("pack ").map(Arc::new).collect()
    }

    fn listed_under(&self, prefix: &str) -> impl Iterator<Item = Pack> {
        self.0.under(prefix).map(|(pack, _)| self.named(pack))
    }

    /// The kinds that have a table or a pack. One may come more than once.
    pub fn names(&self) -> Vec<KindName> {
        let keys = self.0.under("kind ").chain(self.0.under("table ")).chain(self.0.under("target "));
        let parts = keys.filter_map(|(key, _)| key.split_once('|'));
        parts.filter_map(|(group, rest)| Some(KindName::new(group, rest.split('/').next()?))).collect()
    }
}

fn key(name: &KindName) -> String {
    format!("{}|{}", name.group, name.kind)
}

/// A file has a name on each line, below a comment that gives its source.
fn add_catalogues(folder: &Path, entries: &mut BTreeMap<String, Vec<u8>>) -> Result<(), Error> {
    let mut add = || -> std::io::Result<()> {
        for file in folder.read_dir()? {
            let file = file?.path();
            let text = std::fs::read_to_string(&file)?;
            let mut names: Vec<_> = text.lines().filter(|line| !line.starts_with('#')).collect();
            names.sort_by_cached_key(|name| name.to_ascii_lowercase());
            let name = file.file_stem().unwrap_or_default().display();
            entries.insert(format!("catalogue {name}"), names.join("\n").into_bytes());
        }
        Ok(())
    };
    add().map_err(|cause| Error::io(folder, cause))
}

/// Their patterns and expressions are not compiled, which would take a build minutes. A test does that.
fn read_packs(folder: &Path) -> Result<Vec<Pack>, Error> {
    let read = |file: &PathBuf| {
        let mut packs = Vec::new();
        for_each_pack_document(file, |document, _| {
            let compiled = Pack::compile(&deserialize(document, RuleId::BadPack)?);
            packs.push(compiled.map_err(|fault| Finding::in_text(RuleId::BadPack, document.span, fault.to_string()))?);
            Ok(())
        })?;
        Ok(packs)
    };
    let by_file: Result<Vec<_>, Error> = files::find(folder, Ignored::Included).whole()?.par_iter().map(read).collect();
    Ok(by_file?.into_iter().flatten().collect())
}
