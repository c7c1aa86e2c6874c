//! Which packs a kind has: curated, derived, its cloud's and the user's own.

use std::sync::{Arc, OnceLock};

use fineprint_core::Catalog;
use fineprint_core::pack::Pack;
use fineprint_schema::{Definition, KindName};

use super::Store;
use crate::BuiltIn;

/// The packs of a kind, and those of them that fit each of the first versions that were met.
pub(super) struct Rules {
    pub packs: Vec<Arc<Pack>>,
    by_version: [OnceLock<(String, Vec<Arc<Pack>>)>; 4],
}

impl Rules {
    pub(super) fn fitting(&self, version: &str, fits: impl Fn(&Pack) -> bool) -> Vec<Arc<Pack>> {
        let fitting = || self.packs.iter().filter(|pack| fits(pack)).cloned().collect();
        let mut known = self.by_version.iter().map(|cell| cell.get_or_init(|| (version.to_owned(), fitting())));
        known.find(|(met, _)| met == version).map_or_else(fitting, |(_, packs)| packs.clone())
    }
}

impl Store {
    pub(super) fn rules(&self, name: &KindName) -> Arc<Rules> {
        self.rules.get(name, || Arc::new(Rules { packs: self.gather(name), by_version: Default::default() }))
    }

    fn gather(&self, name: &KindName) -> Vec<Arc<Pack>> {
        // A table of all releases says nothing of the one in use, and a webhook need not hold it.
        let definition =
            (!self.sources.is_empty() || !self.pins.is_empty()).then(|| self.definition(name).ok()?).flatten();
        let curated: Vec<_> = self.built_in.iter().flat_map(|it| self.curated(it, name)).collect();
        let patterned =
            self.built_in.iter().flat_map(|it| it.patterned(&name.group).map(|pack| self.unpacked(it, pack)));
        let patterned: Vec<_> =
            patterned.filter(|pack| pack.aims_at(name) && curated.iter().all(|it| it.name != pack.name)).collect();
        let any_case = curated.iter().chain(&patterned).any(|pack| pack.any_case);
        let derived = self.derived(name, &curated, any_case, definition.as_ref());
        let managed = match &definition {
            Some(definition) => definition.versions.iter().any(|(_, schema_version)| schema_version.is_managed()),
            None if name.is_token() => false,
            None => !derived.is_empty() || self.built_in.is_some_and(|it| it.tables().is_managed(name)),
        };
        let shared = self.managed.get_or_init(|| self.built_in.iter().flat_map(BuiltIn::managed_packs).collect());
        let applies = |it: &&Arc<Pack>| if it.for_managed { managed } else { !it.is_derived() && it.aims_at(name) };
        let others = shared.iter().chain(&self.packs).filter(applies).cloned();
        curated.iter().cloned().chain(patterned).chain(derived).chain(others).collect()
    }

    fn curated(&self, built_in: &BuiltIn, name: &KindName) -> Vec<Arc<Pack>> {
        let own = built_in.aimed_at(name).filter(|it| built_in.is_curated(it)).map(|it| self.unpacked(built_in, it));
        own.chain(name.is_token().then(|| self.of_its_cloud(built_in, name)).flatten().into_iter().flatten()).collect()
    }

    /// The cloud's limits on a Pulumi type are written for the managed resource that wraps the same Terraform type.
    fn of_its_cloud(&self, built_in: &BuiltIn, name: &KindName) -> Option<Vec<Arc<Pack>>> {
        let derived = built_in.named(built_in.aimed_at(name).find(|it| !built_in.is_curated(it))?);
        let packs = self.packs(&built_in.wrapper_of(derived.terraform_type()?)?);
        let (_, inputs) = self.built_in_table(name)?.versions.pop()?;
        let identifier = packs.iter().find_map(|pack| pack.identifier());
        let of_cloud = packs.iter().filter(|it| built_in.is_curated(&it.name) && !it.for_managed);
        let bridged = of_cloud.map(|pack| pack.bridged(name, &inputs.root, identifier));
        Some(bridged.filter(|pack| !pack.rules().is_empty()).map(Arc::new).collect())
    }

    /// A pack that was derived for the release in use takes the place of the built-in one.
    fn derived(
        &self,
        name: &KindName,
        curated: &[Arc<Pack>],
        any_case: bool,
        definition: Option<&Arc<Definition>>,
    ) -> Vec<Arc<Pack>> {
        let fitted = |pack: Pack| Arc::new(pack.fitted(curated, any_case, definition.cloned()));
        let given = self.packs.iter().filter(|it| it.is_derived() && it.aims_at(name));
        let given: Vec<_> = given.map(|it| fitted(Pack::clone(it))).collect();
        let Some(built_in) = self.built_in.filter(|_| given.is_empty()) else { return given };
        // Both scopes of a kind have the same packs, and so share the result.
        let beside = curated.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(" ");
        let own = |pack| match definition {
            Some(_) => fitted(built_in.named(pack)),
            None => self.unpacked.get(&format!("{pack} {beside}"), || fitted(built_in.named(pack))),
        };
        built_in.aimed_at(name).filter(|it| !built_in.is_curated(it)).map(own).collect()
    }

    fn unpacked(&self, built_in: &BuiltIn, pack: &str) -> Arc<Pack> {
        self.unpacked.get(pack, || Arc::new(built_in.named(pack)))
    }
}
