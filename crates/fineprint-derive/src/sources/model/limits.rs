//! The limits that the clouds' models state, as facts beside Terraform's.

use std::collections::BTreeSet;
use std::mem::discriminant;

use fineprint_core::pack::spec::{Evidence, StatedDoubt};
use fineprint_schema::{Size, go_regex};

use super::{Body, Shape, Sort};
use crate::compiled;
use crate::fact::{Constraint, Fact, Test};
use crate::sources::Surface;
use crate::sources::resource::{Element, Field, Resource};
use crate::sources::terraform::Nesting;

/// A lower count may be that of one call, of which the provider makes several.
const USUAL_TAG_COUNT: usize = 50;

#[derive(Clone, Copy)]
pub(crate) struct Subject<'s> {
    pub resource: &'s Resource,
    pub surface: &'s Surface<'s>,
    /// The argument that the external name fills.
    pub identifier: Option<&'s str>,
    /// The fields whose values the provider checks.
    pub validated: &'s BTreeSet<String>,
}

/// One model's word on one field.
struct Statement<'m> {
    constraint: Constraint,
    release: &'m str,
    is_sure: bool,
}

pub(crate) fn add_limits(facts: &mut Vec<Fact>, bodies: &[Body<'_>], subject: Subject<'_>) {
    for field in &subject.resource.fields {
        let is_name = subject.identifier == Some(&field.path);
        if !is_name && (!field.exposed || subject.surface.description(&field.path).is_none()) {
            continue;
        }
        let statements: Vec<_> = bodies.iter().flat_map(|body| body.statements(field, is_name)).collect();
        for (index, first) in statements.iter().enumerate() {
            let alike = || statements.iter().filter(|it| is_alike(&it.constraint, &first.constraint));
            // Where the models differ, the narrower may be stale.
            let is_widest = alike().all(|other| takes_all_of(&first.constraint, &other.constraint));
            if is_widest && statements[..index].iter().all(|it| it.constraint != first.constraint) {
                let agreeing: Vec<_> = alike().filter(|it| it.constraint == first.constraint).collect();
                let is_sure = agreeing.len() > 1 || first.is_sure;
                let fact = Fact {
                    doubt: (!is_sure).then_some(StatedDoubt::Unproven),
                    witnesses: agreeing.iter().map(|it| it.release.to_owned()).collect(),
                    ..Fact::new(&field.path, first.constraint.clone(), Evidence::Model)
                };
                add(fact, facts, subject);
            }
        }
    }
}

/// Terraform's own word on a matter stands, and gains a witness where they agree. A guess gives way.
fn add(fact: Fact, facts: &mut Vec<Fact>, subject: Subject<'_>) {
    let is_guess = |it: &Fact| matches!(it.evidence, Evidence::Trial | Evidence::Description);
    let is_rival = |it: &Fact| it.path == fact.path && is_alike(&it.constraint, &fact.constraint);
    if let Some(own) = facts.iter_mut().find(|it| is_rival(it) && !is_guess(it)) {
        if comparable(&own.constraint) == fact.constraint {
            own.witnesses = fact.witnesses;
        }
        return;
    }
    let is_confirmed = facts.iter().any(|it| is_rival(it) && comparable(&it.constraint) == fact.constraint);
    let has = |wanted: fn(&Test) -> bool| {
        facts.iter().any(|it| it.path == fact.path && matches!(&it.constraint, Constraint::Value(test) if wanted(test)))
    };
    let is_json = |test: &Test| matches!(test, Test::Formats(names) if names.contains(&"json"));
    let description = subject.surface.description(&fact.path).unwrap_or_default();
    let is_moot = match &fact.constraint {
        Constraint::Value(_) if has(|test| matches!(test, Test::Allowed { .. })) => true,
        // The provider takes the spaces out of a document, or encodes it.
        Constraint::Value(Test::Length(_)) => {
            has(is_json) || compiled!("(?:policy|document|json|data|body|content|definition)$").is_match(&fact.path)
        }
        // It may take a number that stands for "none", or another way to write a value.
        Constraint::Value(_) => !is_confirmed && (subject.validated.contains(&fact.path) || description.contains("-1")),
        _ => false,
    };
    if !is_moot && (fact.doubt.is_none() || is_confirmed || !facts.iter().any(is_rival)) {
        facts.retain(|it| !is_rival(it));
        facts.push(Fact { doubt: fact.doubt.filter(|_| !is_confirmed), ..fact });
    }
}

impl Body<'_> {
    fn statements(&self, field: &Field, is_name: bool) -> Vec<Statement<'_>> {
        let creation = self.creation;
        let steps = || field.path.split('.');
        let direct = steps().try_fold(creation.body, |shape, name| creation.own_member(shape, name));
        let direct = direct.or_else(|| creation.own_member(creation.body, "name").filter(|_| is_name));
        let found = direct.or_else(|| steps().try_fold(creation.body, |shape, name| creation.member(shape, name)));
        let Some(found) = found else { return Vec::new() };
        let (whole, element) = (&creation.shapes[found], creation.element(found));
        let mut constraints = Vec::new();
        if field.nesting == Nesting::Map {
            let pair = || creation.own_member(found, "key").zip(creation.own_member(found, "value"));
            if let Some((key, value)) = whole.entry.or_else(pair).filter(|_| field.element == Element::Text) {
                // A least length would refuse the empty value that the clouds take.
                let tests = |place: usize| Shape { min: None, ..creation.shapes[place].clone() }.tests(Element::Text);
                constraints.extend(whole.size().and_then(|it| it.max).map(Constraint::MaxEntries));
                constraints.extend(tests(key).map(Constraint::Keys).chain(tests(value).map(Constraint::Values)));
            }
        } else if field.is_listed() == whole.item.is_some() {
            constraints.extend(whole.size().filter(|_| field.is_listed()).map(Constraint::Items));
            constraints.extend(element.tests(field.element).map(Constraint::Value));
        }
        let statement = |constraint: Constraint| {
            let is_of_one_call = matches!(constraint, Constraint::MaxEntries(max) if max < USUAL_TAG_COUNT);
            Statement {
                constraint,
                release: self.release,
                is_sure: self.is_sure && direct.is_some() && !is_of_one_call,
            }
        };
        constraints.into_iter().map(statement).collect()
    }
}

impl Shape {
    /// Empty text and an empty list are no values, so a least of one says nothing.
    fn size(&self) -> Option<Size> {
        let max = self.max.filter(|max| (1.0..f64::from(i32::MAX)).contains(max));
        let size =
            Size { min: self.min.filter(|min| *min > 1.0).map(|it| it as usize), max: max.map(|it| it as usize) };
        (size != Size::default()).then_some(size)
    }

    fn tests(&self, element: Element) -> impl Iterator<Item = Test> + use<> {
        let max = self.max.filter(|max| *max < f64::from(i32::MAX));
        let compiles =
            |test: &Test| !matches!(test, Test::Pattern { pattern, .. } if go_regex::compile(pattern).is_err());
        let tests = match (self.sort, element) {
            (Sort::Text, Element::Text) if self.values.is_empty() => {
                [self.size().map(Test::Length), self.form.clone().filter(compiles)]
            }
            (Sort::Number, Element::Number) if max.is_some() || self.min > Some(0.0) => {
                [Some(Test::Range { min: self.min, max }), None]
            }
            _ => [None, None],
        };
        tests.into_iter().flatten()
    }
}

fn is_alike(a: &Constraint, b: &Constraint) -> bool {
    let same_test = |a: &Test, b: &Test| discriminant(a) == discriminant(b);
    match (a, b) {
        (Constraint::Value(a), Constraint::Value(b))
        | (Constraint::Keys(a), Constraint::Keys(b))
        | (Constraint::Values(a), Constraint::Values(b)) => same_test(a, b),
        _ => discriminant(a) == discriminant(b),
    }
}

/// As a model's would be written.
fn comparable(constraint: &Constraint) -> Constraint {
    let plain = |size: &Size| Size { min: size.min.filter(|min| *min > 1), ..*size };
    match constraint {
        Constraint::Items(size) => Constraint::Items(plain(size)),
        Constraint::Value(Test::Length(size)) => Constraint::Value(Test::Length(plain(size))),
        other => other.clone(),
    }
}

fn takes_all_of(wide: &Constraint, narrow: &Constraint) -> bool {
    let of_size = |size: &Size| (size.min.map(|it| it as f64), size.max.map(|it| it as f64));
    let ends = |constraint: &Constraint| match constraint {
        Constraint::Items(size)
        | Constraint::Value(Test::Length(size))
        | Constraint::Keys(Test::Length(size))
        | Constraint::Values(Test::Length(size)) => of_size(size),
        Constraint::Value(Test::Range { min, max }) => (*min, *max),
        Constraint::MaxEntries(max) => (None, Some(*max as f64)),
        _ => (None, None),
    };
    // An end that a model leaves out is only unstated.
    let ((least, most), (other_least, other_most)) = (ends(wide), ends(narrow));
    least.zip(other_least).is_none_or(|(a, b)| a <= b) && most.zip(other_most).is_none_or(|(a, b)| a >= b)
}
