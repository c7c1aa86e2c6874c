//! The earlier state of resources, matched by identity.

use std::collections::{HashMap, HashSet};

use fineprint_doc::{Arena, Finding, Literal, split};
use fineprint_schema::KindName;

use crate::expand::{Part, expand};
use crate::resource::Resource;

/// Resources as they were before a change.
#[derive(Default)]
pub struct History {
    /// The namesakes of each, by their namespace.
    by_name: HashMap<(KindName, String), HashMap<Option<String>, Vec<Past>>>,
    /// The checked texts that are no files, and may continue a resource of any.
    streams: HashSet<String>,
    renamed: HashSet<String>,
}

/// One earlier resource.
pub(crate) struct Past {
    file: String,
    /// It is still in its file, so a namesake in another is a copy and no move.
    stays: bool,
    /// Its file had another name, and git has guessed which.
    is_renamed: bool,
    pub(crate) value: Literal,
}

impl History {
    /// Records the resources of a file. Returns the errors that kept any of its documents from being read.
    pub fn record(&mut self, file: &str, text: &str) -> Vec<Finding> {
        let mut errors = Vec::new();
        for chunk in split(text) {
            let arena = Arena::new();
            let expansion = expand(text, Part { span: chunk, ..Part::default() }, &arena);
            errors.extend(expansion.findings.into_iter().filter(|it| it.is_certain() && it.path.0.is_empty()));
            for resource in expansion.resources.iter().filter(|it| it.stands_alone()) {
                let Some(name) = resource.name else { continue };
                let namesakes = self.by_name.entry((resource.kind_name.clone(), name.to_owned())).or_default();
                namesakes.entry(resource.namespace.map(str::to_owned)).or_default().push(Past {
                    file: file.to_owned(),
                    stays: false,
                    is_renamed: self.renamed.contains(file),
                    value: Literal::from(&resource.node),
                });
            }
        }
        errors
    }

    pub fn add_stream(&mut self, name: &str) {
        self.streams.insert(name.to_owned());
    }

    /// Call it before [`History::record`].
    pub fn add_renamed(&mut self, file: &str) {
        self.renamed.insert(file.to_owned());
    }

    /// Notes which of the resources recorded for `file` are still in it, now that it holds `text`.
    pub fn mark_remaining(&mut self, file: &str, text: &str) {
        let mut present = HashSet::new();
        for chunk in split(text) {
            let arena = Arena::new();
            for resource in expand(text, Part { span: chunk, ..Part::default() }, &arena).resources {
                present.insert((resource.kind_name, resource.name.unwrap_or_default().to_owned()));
            }
        }
        for key in present {
            let namesakes = self.by_name.get_mut(&key).into_iter().flat_map(HashMap::values_mut).flatten();
            namesakes.filter(|past| past.file == file).for_each(|past| past.stays = true);
        }
    }

    /// The one resource that `resource`, in `file`, continues. Where several could be it, none is.
    pub(crate) fn find(&self, resource: &Resource<'_>, file: &str) -> Option<&Past> {
        if self.by_name.is_empty() || !resource.stands_alone() {
            return None;
        }
        let namesakes = self.by_name.get(&(resource.kind_name.clone(), resource.name?.to_owned()))?;
        let is_free = |past: &&Past| past.file == file || !past.stays || self.streams.contains(file);
        let within = |namespace: Option<&str>| namesakes.get(&namespace.map(str::to_owned)).into_iter().flatten();
        let mut candidates: Vec<_> = within(resource.namespace).filter(is_free).collect();
        // A manifest often leaves its namespace to the command that applies it.
        match resource.namespace {
            _ if !candidates.is_empty() => {}
            Some(_) => candidates.extend(within(None).filter(is_free)),
            None => candidates.extend(namesakes.values().flatten().filter(is_free)),
        }
        if candidates.len() > 1 {
            candidates.retain(|past| past.file == file);
        }
        let [only] = candidates[..] else { return None };
        // Files that are much alike are easily paired the wrong way round.
        let may_be_it = |past: &Past| past.is_renamed && past.file != file && past.value.matches(&resource.node);
        (!only.is_renamed || !namesakes.values().flatten().any(may_be_it)).then_some(only)
    }
}
