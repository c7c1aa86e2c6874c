//! The blocks that Go's YAML libraries write.

use std::cmp::Ordering;

use super::scalar::{self, Context};
use super::{respelt, typed_hole};
use crate::format::float;
use crate::run::{Limit, Run};
use crate::text::Text;
use crate::unknown::Sort;
use crate::value::{Kind, Value};

/// A longer key is written after a `?`.
const MAX_SIMPLE_KEY_BYTES: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Helm's: by way of JSON, with a list at the column of its key and long lines folded.
    Kubernetes,
    /// yaml.v3's, with so many spaces.
    Indented(usize),
}

impl<'r> Run<'r> {
    /// A document, with its last line break.
    pub(crate) fn write_yaml(&mut self, out: &mut Text, value: Value<'r>, layout: Layout) -> Result<(), Limit> {
        match value.kind {
            // It may be a block.
            Kind::Unknown(it) if matches!(it.sort, Sort::Any | Sort::List | Sort::Dict) => {
                out.push(&it.as_sort(Sort::Lines).hole(), value.origin);
            }
            _ => self.node(out, value, layout, None, After::Nothing)?,
        }
        end_line(out, 0);
        Ok(())
    }

    /// `outer` is the column of the keys or dashes around it.
    fn node(
        &mut self,
        out: &mut Text,
        value: Value<'r>,
        layout: Layout,
        outer: Option<usize>,
        after: After,
    ) -> Result<(), Limit> {
        self.spend_for(out)?;
        self.spend_bytes(value.view().string.len())?;
        let step = if let Layout::Indented(step) = layout { step } else { 2 };
        let inner = outer.map(|outer| if after == After::Dash { outer + 2 } else { (outer / step + 1) * step });
        let mut members: Vec<_> = match value.kind {
            Kind::Dict(dict) => self.written_pairs(dict)?.into_iter().map(|(key, it)| (Some(key), it)).collect(),
            _ => value.items().iter().map(|item| (None, *item)).collect(),
        };
        if members.is_empty() {
            out.push_plain(if after == After::Nothing { "" } else { " " });
            let column = out.as_str().rsplit('\n').next().map_or(0, |line| line.chars().count());
            let context = Context { column, indent: inner.unwrap_or(step), step, folds: layout == Layout::Kubernetes };
            out.push(&leaf(value, context), respelt(value.origin));
            return Ok(());
        }
        let name = |key: &Option<Value<'r>>| key.map_or("", |key| key.view().string);
        merge_sort(&mut members, &|(a, _), (b, _)| natural_order(name(a), name(b), layout));
        let is_flush = layout == Layout::Kubernetes && after == After::Key && members[0].0.is_none();
        let column = if is_flush { outer } else { inner }.unwrap_or_default();
        for (index, (key, member)) in members.into_iter().enumerate() {
            match after {
                After::Dash if index == 0 => out.push_plain(" "),
                After::Nothing if index == 0 => {}
                _ => end_line(out, column),
            }
            let after = match key.map(|key| (key, key.view().string)) {
                Some((key, name)) if name.len() > MAX_SIMPLE_KEY_BYTES || name.contains('\n') => {
                    out.push_plain("?");
                    self.node(out, key, layout, Some(column), After::Dash)?;
                    end_line(out, column);
                    After::Dash
                }
                Some((key, name)) => {
                    let context = Context { column, indent: column + step, step, folds: false };
                    out.push(&scalar::value(name, context), respelt(key.origin));
                    After::Key
                }
                None => After::Dash,
            };
            out.push_plain(if key.is_some() { ":" } else { "-" });
            self.deeper(|run| run.node(out, member, layout, Some(column), after))?;
        }
        Ok(())
    }
}

/// What stands before a value on its line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum After {
    Nothing,
    Key,
    /// Or the `?` or the `:` of a long key.
    Dash,
}

/// A `|` scalar may have ended the line already.
fn end_line(out: &mut Text, indent: usize) {
    let ending = if out.as_str().ends_with('\n') { "" } else { "\n" };
    out.push_plain(&format!("{ending}{:indent$}", ""));
}

fn leaf(value: Value<'_>, context: Context) -> String {
    match value.kind {
        Kind::Nil => "null".to_owned(),
        Kind::Bool(flag) => flag.to_string(),
        Kind::Int(number, _) => number.to_string(),
        Kind::Float(number)
            if context.folds && number.fract() == 0.0 && number > i64::MIN as f64 && number < u64::MAX as f64 =>
        {
            number.to_string()
        }
        Kind::Float(number) => float(number),
        Kind::Text(text, _) => scalar::value(text, context),
        Kind::List(..) => "[]".to_owned(),
        Kind::Dict(_) => "{}".to_owned(),
        Kind::Unknown(unknown) => typed_hole(unknown),
    }
}

/// The order below is not total, and the standard sort may panic on such a one.
fn merge_sort<T: Copy>(items: &mut [T], order: &impl Fn(&T, &T) -> Ordering) {
    if items.is_sorted_by(|a, b| order(b, a) != Ordering::Less) {
        return;
    }
    let (mut left, mut right) = (items[..items.len() / 2].to_vec(), items[items.len() / 2..].to_vec());
    merge_sort(&mut left, order);
    merge_sort(&mut right, order);
    let (mut left, mut right) = (left.into_iter().peekable(), right.into_iter().peekable());
    for place in items {
        let next = right.next_if(|b| left.peek().is_none_or(|a| order(b, a) == Ordering::Less)).or_else(|| left.next());
        *place = next.unwrap_or(*place);
    }
}

/// Numbers inside keys count by their size, and other marks come before letters.
fn natural_order(a: &str, b: &str, layout: Layout) -> Ordering {
    let Some(((at, x), y)) = a.char_indices().zip(b.chars()).find(|((_, x), y)| x != y) else {
        return a.len().cmp(&b.len());
    };
    let shared = &a[a[..at].trim_end_matches(|it: char| it.is_ascii_digit()).len()..at];
    let number = |text: &str| {
        let digits = text[at..].bytes().take_while(u8::is_ascii_digit);
        let start = i64::from((x == '0' || y == '0') && shared.contains(|it| it != '0'));
        (digits.clone().fold(start, |sum, it| sum.wrapping_mul(10).wrapping_add(i64::from(it - b'0'))), digits.count())
    };
    match (x.is_alphabetic(), y.is_alphabetic()) {
        (true, true) => x.cmp(&y),
        (false, false) => number(a).cmp(&number(b)).then(x.cmp(&y)),
        (first, second) if layout != Layout::Kubernetes && !shared.is_empty() => second.cmp(&first),
        (first, second) => first.cmp(&second),
    }
}
