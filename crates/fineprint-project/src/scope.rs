//! The files that share one set of settings, and what they are checked against.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use fineprint_store::{Schemas, Store};

use crate::{Settings, config};

pub struct Scope {
    pub settings: Settings,
    /// The schemas and rules that the settings and flags name.
    given: Store,
    /// Those, after the kinds that the project's own files define.
    catalog: Option<Store>,
}

/// The run's own scope, which holds wherever no other does, and those of the settings that files have nearer by.
pub(crate) struct Scopes {
    all: Vec<Scope>,
    /// The scope of each folder that has been asked about, or `None` where its settings cannot be used.
    by_folder: HashMap<OsString, Option<usize>>,
    defined: Option<Arc<Schemas>>,
}

impl Scope {
    pub fn new(settings: Settings, given: Store) -> Self {
        Self { settings, given, catalog: None }
    }

    pub fn catalog(&self) -> &Store {
        self.catalog.as_ref().unwrap_or(&self.given)
    }

    fn define(&mut self, defined: &Arc<Schemas>) {
        self.catalog = Some(self.given.with_own(defined.clone()));
    }
}

impl Scopes {
    pub(crate) fn new(own: Scope) -> Self {
        Self { all: vec![own], by_folder: HashMap::new(), defined: None }
    }

    pub(crate) fn all(&self) -> &[Scope] {
        &self.all
    }

    /// That of a file, by its absolute path.
    pub(crate) fn of(&self, file: &Path) -> &Scope {
        let found =
            file.parent().filter(|_| self.all.len() > 1).and_then(|folder| *self.by_folder.get(folder.as_os_str())?);
        &self.all[found.unwrap_or_default()]
    }

    /// The place in [`Scopes::all`] of an absolute folder's. `open` is asked once for each file of settings.
    pub(crate) fn find(&mut self, folder: &Path, open: &mut dyn FnMut(&Path) -> Option<Scope>) -> Option<usize> {
        if let Some(&known) = self.by_folder.get(folder.as_os_str()) {
            return known;
        }
        let found = match config::file_in(folder).filter(|_| folder != self.all[0].settings.root) {
            Some(file) => open(&file).map(|mut scope| {
                self.defined.iter().for_each(|defined| scope.define(defined));
                self.all.push(scope);
                self.all.len() - 1
            }),
            None if folder == self.all[0].settings.root => Some(0),
            None => folder.parent().map_or(Some(0), |parent| self.find(parent, open)),
        };
        self.by_folder.insert(folder.into(), found);
        found
    }

    /// What a file defines serves the files of every scope.
    pub(crate) fn define(&mut self, defined: Schemas) {
        let defined = self.defined.insert(Arc::new(defined));
        self.all.iter_mut().for_each(|scope| scope.define(defined));
    }
}
