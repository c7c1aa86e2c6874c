//! Rendering a unit, and giving each of its files the findings that lie in it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use fineprint_core::{Api, ApiRole, CatalogError, Chart, Checker, GroupId, Report, Source, StepFiles, TemplateSource};
use fineprint_doc::SourceFile;
use fineprint_store::Store;

use super::{Surroundings, Unit, Users, charts, source_file};

/// Each costs another rendering.
const MAX_USERS: usize = 8;

/// One file's check.
#[derive(Clone, Copy)]
pub(crate) struct Check<'c> {
    pub own: &'c Checker<'c>,
    /// With nothing that holds for this file alone, since the others use what it renders.
    pub shared: &'c Checker<'c>,
    pub store: &'c Store,
    pub source: Source<'c>,
}

impl Surroundings<'_> {
    pub(crate) fn add_findings(
        self,
        unit: &Unit,
        path: &Path,
        check: Check<'_>,
        report: &mut Report,
    ) -> Result<(), CatalogError> {
        match unit {
            Unit::Chart(root, _) if !path.ends_with(charts::FILE_NAME) => self.add_of_chart(root, path, check, report),
            Unit::Step(function) => self.add_of_step(function.as_ref(), path, check, report),
            Unit::Chart(..) | Unit::Kcl => Ok(()),
        }
    }

    fn add_of_chart(self, root: &Path, path: &Path, check: Check<'_>, report: &mut Report) -> Result<(), CatalogError> {
        let (Check { own, shared, source, .. }, rendered, name) =
            (check, &self.templates.rendered, path.to_string_lossy());
        let files = |edited: Option<&Arc<SourceFile>>| {
            let mut files = self.saved_chart(root).files.clone();
            self.templates.unsaved.values().chain(edited).for_each(|file| charts::replace(&mut files, file));
            Chart::new(&files, shared.catalog)
        };
        let known =
            self.templates.unsaved.get(path).cloned().or_else(|| self.saved_chart(root).by_name.get(&*name).cloned());
        // A text that fixes have changed is checked before it is saved.
        let chart = match known.is_some_and(|known| known.text == source.text) {
            true => rendered.charts.shared(root, || files(None)),
            false => Arc::new(files(Some(&source_file(path, source.text)))),
        };
        let all = shared.render_chart(&chart, &name)?;
        own.add_rendered(report, source, &name, &all);
        // A chart's resources are counted in its templates, unless only its values are checked.
        let templates = root.join("templates");
        let next = self.inputs.range(templates.clone()..).next();
        if path == root.join("values.yaml") && !next.is_some_and(|it| it.starts_with(&templates)) {
            all.iter().flat_map(|it| it.counts_beside(&name)).for_each(|counts| report.counts += counts);
        }
        Ok(())
    }

    fn add_of_step(
        self,
        function: Option<&PathBuf>,
        path: &Path,
        check: Check<'_>,
        report: &mut Report,
    ) -> Result<(), CatalogError> {
        let (Check { own, shared, store, source }, rendered, name) =
            (check, &self.templates.rendered, path.to_string_lossy());
        let users = rendered.users.shared(&(), || self.users(store));
        let used = path.ancestors().find_map(|above| users.get_key_value(above));
        let whole = used.map(|(whole, _)| whole).or(function);
        let saved = match whole.map(|whole| self.files_in(whole)) {
            Some(StepFiles::GoTemplates(files)) if files.iter().any(|file| file.name == name) => Some(files),
            _ => None,
        };
        let render = |files: &[Arc<SourceFile>]| {
            let users = used.filter(|_| saved.is_some()).map_or(&[][..], |(_, users)| users);
            let each = |(index, (api, source)): (usize, &(Arc<Api>, TemplateSource))| {
                let mut rendered = shared.render_step(files, Some((api, source)), false, &self)?;
                if users.len() > 1 {
                    rendered.share(index == 0);
                }
                Ok(rendered)
            };
            if users.is_empty() {
                return Ok(vec![shared.render_step(files, None, saved.is_none(), &self)?]);
            }
            users.iter().take(MAX_USERS).enumerate().map(each).collect()
        };
        let edited = |file: &Arc<SourceFile>| {
            if file.name == name { source_file(path, source.text) } else { Arc::clone(file) }
        };
        let all = match saved.as_ref().zip(whole) {
            Some((files, whole)) if files.iter().any(|it| it.name == name && it.text == source.text) => {
                rendered.steps.shared(whole, || render(files))
            }
            Some((files, _)) => Arc::new(render(&Vec::from_iter(files.iter().map(edited)))),
            None => Arc::new(render(&[source_file(path, source.text)])),
        };
        own.add_rendered(report, source, &name, &Vec::from_iter(all.as_ref().as_ref().map_err(Clone::clone)?));
        report.facts.looked_up.push(GroupId::of_compositions());
        Ok(())
    }

    fn users(self, store: &Store) -> Users {
        let mut users = Users::new();
        for api in store.all_apis() {
            let ApiRole::Composition { sources, .. } = &api.role else { continue };
            for (path, source) in
                sources.iter().filter_map(|source| Some((self.locate(&api.file.name, source)?, source)))
            {
                users.entry(path).or_default().push((Arc::clone(&api), source.clone()));
            }
        }
        users
    }
}
