//! Cron schedules in the dialect of Go programs: five fields, or a descriptor.

use fineprint_schema::formats;

use super::whole;

const MONTHS: &[&str] = &["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const DAYS: &[&str] = &["sun", "mon", "tue", "wed", "thu", "fri", "sat"];

/// Each field's least and greatest number, and the names that count up from the least.
const FIELDS: [(u64, u64, &[&str]); 5] = [(0, 59, &[]), (0, 23, &[]), (1, 31, &[]), (1, 12, MONTHS), (0, 6, DAYS)];

/// Some parsers take a zone in front and 7 for Sunday, and a doubt is no error.
pub(super) fn is_schedule(text: &str) -> bool {
    let mut words: Vec<_> = text.split_whitespace().collect();
    if words.first().is_some_and(|first| first.starts_with("TZ=") || first.starts_with("CRON_TZ=")) {
        words.remove(0);
    }
    let [minute, hour, day, month, _] = FIELDS;
    fits(&words, [minute, hour, day, month, (0, 7, DAYS)], false)
}

/// As Kubernetes reads one. It passes over a comma too many.
pub(super) fn is_standard_schedule(text: &str) -> bool {
    fits(&text.split_whitespace().collect::<Vec<_>>(), FIELDS, true)
}

fn fits(words: &[&str], fields: [(u64, u64, &[&str]); 5], skips_gaps: bool) -> bool {
    match words[..] {
        ["@yearly" | "@annually" | "@monthly" | "@weekly" | "@daily" | "@midnight" | "@hourly"] => true,
        ["@every", interval] => formats::is_go_duration(interval),
        _ => {
            let is_part = |part: &str, field| (skips_gaps && part.is_empty()) || is_range(part, field);
            words.len() == fields.len()
                && words.iter().zip(fields).all(|(word, field)| word.split(',').all(|part| is_part(part, field)))
        }
    }
}

fn is_range(part: &str, (least, greatest, names): (u64, u64, &[&str])) -> bool {
    let number = |text: &str| {
        let named = names.iter().position(|name| name.eq_ignore_ascii_case(text)).map(|index| least + index as u64);
        named.or_else(|| whole(text)).filter(|number| (least..=greatest).contains(number))
    };
    let (range, step) = part.split_once('/').unwrap_or((part, "1"));
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let ascends = number(first).zip(number(last)).is_some_and(|(first, last)| first <= last);
    whole(step).is_some_and(|step| step > 0) && (ascends || matches!(range, "*" | "?"))
}
