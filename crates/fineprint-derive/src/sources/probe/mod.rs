//! Learning a resource's constraints from what its provider says of configurations that break them.

mod alphabet;
mod batch;
mod claim;
mod complaint;
mod config;
mod numbers;
mod sample;
mod session;
mod shapes;
mod structure;
mod text;
mod trials;

use std::collections::{BTreeMap, BTreeSet};

use fineprint_core::pack::spec::Evidence;
use serde_json::Value as Json;

pub(crate) use self::session::Answers;
use self::session::Session;
use self::structure::Structure;
use self::trials::{Stop, Trials};
use crate::fact::{Constraint, Fact, Test};
use crate::sources::Surface;
use crate::sources::plugin::{Failure, Validator};
use crate::sources::resource::{Element, Id, Resource};
use crate::sources::terraform::Nesting;

#[derive(Default)]
pub(crate) struct Probed {
    pub facts: Vec<Fact>,
    /// The fields whose values the provider checks.
    pub validated: BTreeSet<String>,
    /// Fields with a check that no rule stands for, each with the reason.
    pub gaps: Vec<(String, String)>,
}

/// What one field takes.
#[derive(Default)]
struct Learnt {
    tests: Vec<(Test, Evidence)>,
    refuses_empty: bool,
    is_whole: bool,
    validated: bool,
    /// A message that no test accounts for.
    unread: Option<String>,
}

/// `identifier` is the field that the external name fills.
pub(crate) fn probe(
    resource: &Resource,
    surface: &Surface<'_>,
    identifier: Option<Id>,
    validator: &mut dyn Validator,
    answers: &mut Answers,
) -> Result<Probed, Failure> {
    let mut session = Session::new(resource, validator, answers);
    let structure = Structure::learn(&mut session)?;
    if session.has_only_crashed() {
        return Err(Failure::Crashed);
    }
    let mut probed = Probed { facts: structure.confirmed(&mut session)?, ..Probed::default() };
    let is_scalar = |id: &Id| {
        let field = &resource.fields[*id];
        let plain = surface.description(&field.path).is_some();
        plain && field.nesting != Nesting::Map && matches!(field.element, Element::Text | Element::Number)
    };
    let mut waiting: BTreeMap<Id, Vec<Json>> =
        resource.exposed().filter(is_scalar).chain(identifier).map(|id| (id, Vec::new())).collect();
    while !waiting.is_empty() {
        waiting
            .retain(|&id, questions| !questions.is_empty() || advance(&session, surface, id, questions, &mut probed));
        let round = waiting.iter_mut().filter_map(|(&id, questions)| Some((id, questions.pop()?)));
        // A number that its type cannot hold may silence the provider on all the rest.
        let (numbers, texts) = round.partition(|(_, value)| value.is_number());
        batch::ask(&mut session, &structure, &numbers)?;
        batch::ask(&mut session, &structure, &texts)?;
    }
    probed.gaps.sort_unstable();
    Ok(probed)
}

/// Runs a field's inference on the answers so far. Returns whether it has more questions.
fn advance(
    session: &Session<'_>,
    surface: &Surface<'_>,
    id: Id,
    questions: &mut Vec<Json>,
    probed: &mut Probed,
) -> bool {
    let field = &session.resource.fields[id];
    let mut trials = Trials::new(session.answers.values.get(&field.path));
    let outcome = match field.element {
        Element::Number => numbers::learn(&mut trials),
        _ => text::learn(&mut trials, surface.description(&field.path).unwrap_or_default()),
    };
    match outcome {
        Err(Stop::Needs(values)) => *questions = values,
        Err(Stop::Unreachable) => {
            probed.gaps.push((field.path.clone(), "another fault or a crash hides it".to_owned()))
        }
        Ok(learnt) => {
            let tests = learnt.tests.into_iter().map(|(test, evidence)| (Constraint::Value(test), evidence));
            let marks = [
                learnt.refuses_empty.then_some(Constraint::NotEmpty),
                learnt.is_whole.then_some(Constraint::WholeNumber),
            ];
            let constraints = tests.chain(marks.into_iter().flatten().map(|mark| (mark, Evidence::Validator)));
            probed.facts.extend(constraints.map(|(constraint, evidence)| Fact::new(&field.path, constraint, evidence)));
            probed.validated.extend(learnt.validated.then(|| field.path.clone()));
            let first_line =
                |message: String| message.lines().next().unwrap_or_default().chars().take(200).collect::<String>();
            probed
                .gaps
                .extend(learnt.unread.map(|it| (field.path.clone(), format!("no rule for: {}", first_line(it)))));
        }
    }
    !questions.is_empty()
}
