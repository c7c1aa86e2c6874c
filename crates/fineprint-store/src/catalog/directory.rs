//! A store as the lists that completion chooses from.

use std::collections::BTreeSet;

use fineprint_core::CatalogError;
use fineprint_core::assist::Directory;
use fineprint_schema::KindName;

use super::Store;
use crate::Error;

impl Directory for Store {
    fn kinds(&self) -> &BTreeSet<KindName> {
        self.names()
    }

    fn versions(&self, kinds: &[&KindName]) -> Result<Vec<Vec<String>>, CatalogError> {
        // The built-in derived packs are for every version, so none is unpacked.
        let packs = self.written_packs();
        let of_kind = |&name: &&KindName| {
            for source in &self.sources {
                let versions = source.versions(name)?;
                if !versions.is_empty() {
                    return Ok(versions);
                }
            }
            let table = self.built_in.iter().flat_map(|built_in| built_in.tables().versions(name));
            let targets = packs.iter().flat_map(|pack| &pack.targets).filter(|target| target.name == *name);
            Ok(table.chain(targets.flat_map(|target| target.versions.clone())).collect())
        };
        kinds.iter().map(of_kind).collect::<Result<_, _>>().map_err(unusable)
    }

    fn type_tokens(&self) -> Result<Vec<String>, CatalogError> {
        let mut tokens = Vec::new();
        for source in &self.sources {
            tokens.extend(source.type_tokens().map_err(unusable)?);
        }
        if let Some(tables) = self.built_in.map(|it| it.tables()) {
            let packages: BTreeSet<_> = tables.groups().filter_map(|group| Some(group.split_once(':')?.0)).collect();
            tokens.extend(packages.into_iter().flat_map(|package| tables.tokens(package)));
        }
        let packs = self.written_packs();
        tokens.extend(packs.iter().flat_map(|pack| &pack.targets).filter_map(|target| target.token.clone()));
        Ok(tokens)
    }
}

fn unusable(error: Error) -> CatalogError {
    CatalogError(error.to_string())
}
