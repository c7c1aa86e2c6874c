//! Trying a value on each of many fields in one call, and telling which message is about which.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::complaint::{self, Complaint};
use super::config::{Config, Setting};
use super::session::Session;
use super::structure::Structure;
use super::{claim, trials};
use crate::sources::plugin::{Diagnostic, Failure};
use crate::sources::resource::{Id, Resource};
use crate::{compiled, names};

/// A longer value is cut from the messages that quote it.
const MAX_QUOTED_BYTES: usize = 64;
/// Below this depth the SDK's paths share memory, and a diagnostic may carry the name of a sibling.
const TRUSTED_STEPS: usize = 3;

/// Adds the provider's verdict on each value to the session's answers.
pub(super) fn ask(
    session: &mut Session<'_>,
    structure: &Structure,
    values: &BTreeMap<Id, Json>,
) -> Result<(), Failure> {
    let mut wanted: Vec<_> = values.iter().map(|(&id, value)| (id, Setting::Value(value.clone()))).collect();
    while !wanted.is_empty() {
        let (config, fields) = structure.take_compatible(session.resource, &mut wanted);
        let mut verdicts =
            Verdicts { reasons: fields.iter().map(|&id| (id, Some(Vec::new()))).collect(), unclear: Vec::new() };
        match session.ask(&config)? {
            Some(diagnostics) if fields.len() > 1 && diagnostics.iter().any(|it| claim::is_unreadable(&it.text)) => {
                verdicts.unclear = fields
            }
            Some(diagnostics) => verdicts.attribute(session, structure, diagnostics)?,
            None if fields.len() == 1 => verdicts.reasons.values_mut().for_each(|reasons| *reasons = None),
            None => verdicts.unclear = fields,
        }
        verdicts.unclear.sort_unstable();
        verdicts.unclear.dedup();
        for (id, reasons) in verdicts.reasons {
            let quoted = values[&id].as_str().filter(|text| text.len() > MAX_QUOTED_BYTES);
            let cut = |reason: String| quoted.map(|text| reason.replace(text, "…")).unwrap_or(reason);
            let known = session.answers.values.entry(session.resource.fields[id].path.clone()).or_default();
            if !verdicts.unclear.contains(&id) {
                known.insert(trials::key(&values[&id]), reasons.map(|all| all.into_iter().map(cut).collect()));
            }
        }
        // Alternate fields, since namesakes tend to be a block's length apart and neighbours share a set.
        for side in [0, 1] {
            let half = verdicts.unclear.iter().skip(side).step_by(2);
            ask(session, structure, &half.map(|id| (*id, values[id].clone())).collect())?;
        }
    }
    Ok(())
}

struct Verdicts {
    /// `None` for a field that another fault hid.
    reasons: BTreeMap<Id, Option<Vec<String>>>,
    /// The fields that a message may equally be about.
    unclear: Vec<Id>,
}

impl Verdicts {
    fn attribute(
        &mut self,
        session: &mut Session<'_>,
        structure: &Structure,
        all: Vec<Diagnostic>,
    ) -> Result<(), Failure> {
        let (resource, mut background) = (session.resource, None);
        for diagnostic in all {
            if let Some(complaint) = complaint::read(&diagnostic, resource) {
                self.hide(resource, &complaint);
                continue;
            }
            let path = diagnostic.path.split('.').take(TRUSTED_STEPS).collect::<Vec<_>>().join(".");
            let exact = resource.find(&path).filter(|id| self.reasons.contains_key(id));
            let below = |id: &Id| names::is_inside(&resource.fields[*id].path, &path);
            let mut suspects: Vec<_> = exact.into_iter().chain(self.reasons.keys().copied().filter(below)).collect();
            if exact.is_none() && !suspects.is_empty() {
                let named = named_in(&diagnostic.text, &suspects, resource);
                if background.is_none() && named.is_empty() {
                    background = Some(session.recall(&self.without_values(structure, resource))?.unwrap_or_default());
                }
                match &background {
                    _ if !named.is_empty() => suspects = named,
                    Some(background) if background.iter().any(|it| it.text == diagnostic.text) => continue,
                    _ => {}
                }
            }
            match suspects[..] {
                [id] => {
                    // A block that must be there twice has each fault twice.
                    let unnumbered = |text: &str| compiled!(r"[.\[]\d+[.\]]").replace_all(text, "").into_owned();
                    if let Some(Some(all)) = self.reasons.get_mut(&id)
                        && all.iter().all(|known| unnumbered(known) != unnumbered(&diagnostic.text))
                    {
                        all.push(diagnostic.text);
                    }
                }
                _ => self.unclear.append(&mut suspects),
            }
        }
        Ok(())
    }

    /// The same blocks without the fields on trial, to learn which messages would have come anyway.
    fn without_values(&self, structure: &Structure, resource: &Resource) -> Config {
        let mut wanted = self.reasons.keys().map(|&id| (id, Setting::Any)).collect();
        let (mut config, _) = structure.take_compatible(resource, &mut wanted);
        config.0.retain(|id, _| !self.reasons.contains_key(id));
        config
    }

    fn hide(&mut self, resource: &Resource, complaint: &Complaint) {
        if let Complaint::Items(on, _)
        | Complaint::Group { on, .. }
        | Complaint::Conflict(on, _)
        | Complaint::Needs(on, _) = complaint
        {
            let hidden = self.reasons.iter_mut().filter(|(id, _)| resource.lineage(**id).any(|id| id == *on));
            hidden.for_each(|(_, reasons)| *reasons = None);
        }
    }
}

/// Those of `fields` that a message names: by their whole key or, failing that, by their own name.
fn named_in(text: &str, fields: &[Id], resource: &Resource) -> Vec<Id> {
    let dotted = text.replace("[0]", ".0");
    let keys =
        dotted.split(|c: char| !c.is_ascii_alphanumeric() && !"_.".contains(c)).filter(|key| key.contains(".0."));
    let paths = keys.map(|key| {
        key.split('.').filter(|step| step.parse::<u32>().is_err()).fold(String::new(), |all, it| names::join(&all, it))
    });
    let by_key: Vec<_> =
        paths.filter_map(|path| resource.find(&path)).filter(|id| fields.contains(id)).take(1).collect();
    let by_name = |id: &&Id| {
        let name = &resource.fields[**id].name;
        let forms = || {
            [format!("expected {name} to "), format!("of {name} to "), format!("\"{name}\""), format!("for {name} (")]
        };
        text.contains(name.as_str()) && forms().iter().any(|form| text.contains(form))
    };
    if by_key.is_empty() { fields.iter().filter(by_name).copied().collect() } else { by_key }
}
