//! The faults that both a schema and a rule can state, so that each has one name and one wording.

use fineprint_doc::{Edit, Finding, Impact, Literal, Node, RuleId, Trail, Value, suggest, words};

use crate::{Bound, Size, go_regex};

const MAX_LISTED_VALUES: usize = 12;

pub fn required(parent: &Trail<'_>, name: &str) -> Finding {
    let message = format!("{} is required", words::code(name));
    Finding::at(RuleId::Required, &parent.missing(name), message)
        .label(format!("has no {}", words::code(name)))
        .on_absence()
}

/// For a value that is none of `allowed`.
pub fn not_allowed(node: &Node<'_>, trail: &Trail<'_>, allowed: &[Literal]) -> Finding {
    let message = format!("{} is not allowed: {} takes {}", node.shown(), trail.shown(), choices(allowed));
    let finding = Finding::on(RuleId::AllowedValues, trail, node, message);
    let names = allowed.iter().filter_map(Literal::as_str);
    match (node.as_str().filter(|_| !node.secret), octal(node)) {
        (Some(text), _) if let Some(meant) = suggest(text, names.clone()) => {
            let edit = Edit::Replace(meant.name.into());
            let finding = finding.label(words::did_you_mean(meant.name));
            let mut same_letters = names.filter(|name| name.eq_ignore_ascii_case(text));
            let only_case = (same_letters.next(), same_letters.next()) == (Some(meant.name), None);
            if only_case { finding.safe_fix(edit) } else { finding.guessed_fix(edit) }
        }
        (_, Some(trap)) => finding.label(trap),
        _ => finding,
    }
}

/// The values as a phrase: `` `a`, `b` or `c` ``.
pub fn choices(allowed: &[Literal]) -> String {
    // Counting the last two would be no shorter than naming them.
    let shown = if allowed.len() > MAX_LISTED_VALUES + 2 { MAX_LISTED_VALUES } else { allowed.len() };
    let mut listed: Vec<_> = allowed.iter().take(shown).map(Literal::shown).collect();
    if allowed.len() > listed.len() {
        listed.push(format!("one of {} more", allowed.len() - listed.len()));
    }
    words::series(listed, "or")
}

pub fn range(node: &Node<'_>, trail: &Trail<'_>, minimum: Option<Bound>, maximum: Option<Bound>) -> Option<Finding> {
    let number = node.as_f64()?;
    let low = minimum.is_some_and(|bound| number < bound.value || (bound.exclusive && number == bound.value));
    let high = maximum.is_some_and(|bound| number > bound.value || (bound.exclusive && number == bound.value));
    (low || high).then(|| {
        let too = if low { "low" } else { "high" };
        let message =
            format!("{} is too {too}: {} must be {}", node.shown(), trail.shown(), range_phrase(minimum, maximum));
        let mut finding = Finding::on(RuleId::Range, trail, node, message);
        finding.label = octal(node);
        finding
    })
}

pub fn range_phrase(minimum: Option<Bound>, maximum: Option<Bound>) -> String {
    let end = |bound: Bound, strict, loose| format!("{} {}", if bound.exclusive { strict } else { loose }, bound.value);
    match (minimum, maximum) {
        (Some(Bound { value: low, exclusive: false }), Some(Bound { value: high, exclusive: false })) => {
            format!("from {low} to {high}")
        }
        _ => {
            let ends = [minimum.map(|b| end(b, "above", "at least")), maximum.map(|b| end(b, "below", "at most"))];
            words::series(ends.into_iter().flatten(), "and")
        }
    }
}

pub fn length(node: &Node<'_>, trail: &Trail<'_>, size: Size) -> Option<Finding> {
    if size == Size::default() {
        return None;
    }
    let length = node.as_str()?.chars().count();
    (!size.admits(length)).then(|| {
        let has = if node.secret { String::new() } else { format!(", and has {length}") };
        Finding::on(RuleId::Length, trail, node, format!("{} takes {}{has}", trail.shown(), size.phrase("character")))
    })
}

pub fn item_count(count: usize, trail: &Trail<'_>, size: Size) -> Option<Finding> {
    (!size.admits(count)).then(|| {
        Finding::at(
            RuleId::ItemCount,
            trail,
            format!("{} takes {}, and has {count}", trail.shown(), size.phrase("item")),
        )
    })
}

pub fn pattern(node: &Node<'_>, trail: &Trail<'_>, pattern: &str) -> Option<Finding> {
    let text = node.as_str()?;
    match go_regex::is_match(pattern, text) {
        Ok(true) => None,
        Ok(false) => {
            let message = format!("{} does not match the pattern of {}", node.shown(), trail.shown());
            Some(
                Finding::on(RuleId::Pattern, trail, node, message)
                    .help(format!("it must match `{}`", words::bounded(pattern))),
            )
        }
        Err(cause) => Some(unchecked(trail, &format!("its pattern cannot be used: {cause}"))),
    }
}

/// A note that a check on this place could not be made.
pub fn unchecked(trail: &Trail<'_>, cause: &str) -> Finding {
    Finding::at(RuleId::Unchecked, trail, format!("{} was not checked in full: {cause}", trail.shown()))
        .impact(Impact::Unchecked)
}

/// Says so when a leading zero made a number octal.
fn octal(node: &Node<'_>) -> Option<String> {
    let (Value::Int(number), Some(spelling)) = (node.value, node.spelling()) else { return None };
    let differs = spelling.parse::<i64>().is_ok_and(|decimal| decimal != number);
    (differs && !node.secret).then(|| format!("a leading zero makes this octal, so it is {number}"))
}

impl Size {
    pub fn admits(self, count: usize) -> bool {
        self.min.is_none_or(|min| count >= min) && self.max.is_none_or(|max| count <= max)
    }

    /// `exactly 1 item`, `1 to 60 characters`.
    pub fn phrase(self, noun: &str) -> String {
        match (self.min, self.max) {
            (Some(min), Some(max)) if min == max => format!("exactly {}", words::count(max, noun)),
            (Some(min @ 1..), Some(max)) => format!("{min} to {}", words::count(max, noun)),
            (_, Some(max)) => format!("at most {}", words::count(max, noun)),
            (min, None) => format!("at least {}", words::count(min.unwrap_or_default(), noun)),
        }
    }
}
