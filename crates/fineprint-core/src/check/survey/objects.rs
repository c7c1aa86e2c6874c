//! What rendered documents give to the checks between resources.

use fineprint_doc::Arena;
use fineprint_template::{Reach, Text};

use super::places::Place;
use crate::catalog::CatalogError;
use crate::check::Checker;
use crate::check::linked::path_to;
use crate::expand::Expansion;
use crate::expand::rendered::Target;
use crate::index::object::{Mention, Wanted};
use crate::index::{Gatherer, Object};

/// Those of one document, with the places where they were written.
pub(super) fn gather<'a>(
    checker: &Checker<'_>,
    expansion: &Expansion<'a>,
    text: &Text,
    target: Target<'_>,
    arena: &'a Arena,
) -> Result<Vec<Object>, CatalogError> {
    let mut objects = Vec::new();
    let gatherer = Gatherer { text: text.as_str(), catalog: checker.catalog, patches: &[], open: &expansion.open };
    match (target, expansion.resources.first()) {
        (Target::Cluster, _) => objects = checker.gather(expansion, text.as_str(), checker.catalog, arena)?,
        (_, Some(resource)) if checker.catalog.has_built_in_checks() => {
            gatherer.add(resource, arena, &mut objects)?;
            objects.truncate(1);
            objects.iter_mut().for_each(|object| keep_literal_labels(object, text));
        }
        _ => {}
    }
    for (object, root) in objects.iter_mut().zip(expansion.root.into_iter().cycle()) {
        let may_be_blamed = !object.references.is_empty() || object.holdings.len() > 1;
        object.for_each_mention(|mention| {
            mention.path = may_be_blamed.then(|| Box::new(path_to(root, mention.span)));
            mention.span = Place::of(text, mention.span).origin.span;
        });
    }
    Ok(objects)
}

/// A function's actions are tried with only some of the values that they can print.
fn keep_literal_labels(object: &mut Object, text: &Text) {
    let is_literal = |label: &Mention| text.pieces_in(label.span.range()).all(|(_, piece)| piece.action.is_empty());
    object
        .labels
        .iter_mut()
        .filter(|label| !is_literal(label))
        .for_each(|label| label.text = [label.key(), "="].concat().into());
    for reference in &mut object.references {
        if let Wanted::Sibling(_, labels) = &mut reference.wanted {
            *labels = labels.iter().filter(|label| is_literal(label)).cloned().collect();
        }
    }
}

/// An object of a document that is first printed in a run of this reach.
pub(super) fn reached(object: Object, reach: Option<Reach>) -> Object {
    let may_have_more_labels = object.may_have_more_labels;
    if reach.is_some_and(|it| it < Reach::Forced) {
        object
    } else {
        Object { may_have_more_labels, ..object.into_possible() }
    }
}
