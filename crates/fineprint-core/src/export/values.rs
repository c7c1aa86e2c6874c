//! The checks of one scalar.

use fineprint_schema::{Bound, Size, go_regex};

use super::Written;
use super::cel::{self, Cel};
use super::conditions::each;
use crate::pack::{Format, ValueCheck};

/// Whether `value`, which may be of any type, fails the check.
pub(super) fn fails(test: &ValueCheck, value: &str) -> Written {
    let as_text = |fault| cel::all([cel::is(value, "string"), fault]);
    Ok(match test {
        ValueCheck::Allowed { values, ignore_case } => {
            let lowered = values.iter().filter_map(|it| it.as_str()).map(str::to_ascii_lowercase);
            let in_any_case = as_text(format!("{value}.lowerAscii() in {}", cel::texts(lowered)));
            let allowed = [cel::is_one_of(value, values)].into_iter().chain(ignore_case.then_some(in_any_case));
            let is_scalar = format!("type({value}) != map && type({value}) != list && {value} != null");
            cel::all([is_scalar, cel::not(&cel::any(allowed))])
        }
        ValueCheck::Range { minimum, maximum, reads_text: false } => {
            let beyond = |bound: &Option<Bound>, sign| {
                let Bound { value: limit, exclusive } = (*bound)?;
                Some(format!("double({value}) {sign}{} {}", if exclusive { "=" } else { "" }, cel::double(limit)))
            };
            cel::all([cel::is_number(value), cel::any(beyond(minimum, "<").into_iter().chain(beyond(maximum, ">")))])
        }
        ValueCheck::WholeNumber => return Err("a policy does not look for fractions".into()),
        ValueCheck::Length(size) => as_text(is_outside(&format!("size({value})"), *size)),
        ValueCheck::Pattern(pattern) => {
            go_regex::compile(pattern).map_err(|cause| format!("its pattern cannot be used: {cause}"))?;
            as_text(cel::not(&cel::matches(value, pattern)))
        }
        ValueCheck::Format(formats) => as_text(cel::not(&cel::any(each(formats, |format| accepts(format, value))?))),
        ValueCheck::Range { reads_text: true, .. }
        | ValueCheck::MultipleOf(_)
        | ValueCheck::Known { .. }
        | ValueCheck::PrefixLength(_)
        | ValueCheck::StartsWith(_)
        | ValueCheck::Unlike(_)
        | ValueCheck::Quantity(_)
        | ValueCheck::Among(_)
        | ValueCheck::Order(..) => {
            return Err(NOT_FOLLOWED.into());
        }
        ValueCheck::Within(_) => return Err(NO_ADDRESS_ORDER.into()),
    })
}

pub(super) const NOT_FOLLOWED: &str = "a policy does not follow this check";
pub(super) const NO_ADDRESS_ORDER: &str = "the API server's CEL cannot compare ranges of addresses";

pub(super) fn is_outside(count: &str, size: Size) -> Cel {
    let beyond =
        |limit: Option<usize>, sign| Some(format!("{count} {sign} {}", i64::try_from(limit?).unwrap_or(i64::MAX)));
    cel::any(beyond(size.min, "<").into_iter().chain(beyond(size.max, ">")))
}

const OCTET: &str = "(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])";
const PRIVATE_RANGES: [&str; 3] = [
    r"10\..*/0*([89]|[1-3][0-9])",
    r"172\.(1[6-9]|2[0-9]|3[01])\..*/0*(1[2-9]|[23][0-9])",
    r"192\.168\..*/0*(1[6-9]|[23][0-9])",
];

/// Accepts all that the format does, and for some formats a little more.
fn accepts(format: &Format, text: &str) -> Written {
    let is = |pattern: &str| cel::matches(text, &format!("^({pattern})$"));
    let ipv4 = format!(r"{OCTET}(\.{OCTET}){{3}}");
    // `isIP` refuses an IPv4 address that is mapped into IPv6.
    let ipv6 = |text: &str| {
        let mapped = cel::matches(text, "^[0:]*:(?i:ffff):[0-9a-fA-F:.]+$");
        cel::all([format!("{text}.contains(':')"), cel::any([format!("isIP({text})"), mapped])])
    };
    let ipv4_cidr = || is(&format!("{ipv4}/0*([12]?[0-9]|3[0-2])"));
    let up_to_128 = "0*([1-9]?[0-9]|1[01][0-9]|12[0-8])";
    let ipv6_cidr = || cel::all([is(&format!("[^/]+/{up_to_128}")), ipv6(&format!("{text}.split('/')[0]"))]);
    Ok(match format.name {
        "ip" => cel::any([is(&ipv4), ipv6(text)]),
        "ipv4" => is(&ipv4),
        "ipv6" => ipv6(text),
        "cidr" => cel::any([ipv4_cidr(), ipv6_cidr()]),
        "ipv4-cidr" => ipv4_cidr(),
        "ipv6-cidr" => ipv6_cidr(),
        "private-ipv4-cidr" => cel::all([ipv4_cidr(), is(&PRIVATE_RANGES.join("|"))]),
        "prefix-length" => is(&format!("/{up_to_128}")),
        "key-value-tag" => is("[^:]+:[^:]+"),
        "absolute-dns-name" => format!("{text}.endsWith('.')"),
        "int-or-percent" => is("[0-9]+%?"),
        "qualified-name" => format!("!format.qualifiedName().validate({text}).hasValue()"),
        "duration" => is(r"[-+]?(0|(([0-9]+\.?[0-9]*|\.[0-9]+)(ns|us|µs|μs|ms|s|m|h))+)"),
        "date-time" => {
            is(r"[0-9]{4}-[0-9]{2}-[0-9]{2}[Tt][0-9]{1,2}:[0-9]{2}:[0-9]{2}([.,][0-9]+)?([Zz]|[-+][0-9]{2}:[0-9]{2})")
        }
        "base64" => is(r"[-_+/=A-Za-z0-9\r\n]*"),
        "uuid" => is("(?i:[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12})"),
        "cron" => {
            let (gap, word) = (r"[\t-\r\x{85}\pZ]", r"[^\t-\r\x{85}\pZ]+");
            is(&format!("{gap}*((CRON_)?TZ=({word})?{gap}+)?(@(?s:.*)|{word}({gap}+{word}){{4}}{gap}*)"))
        }
        "email" => format!("{text}.contains('@')"),
        "ip-range" => return Err(NO_ADDRESS_ORDER.into()),
        name => return Err(format!("the API server's CEL cannot read the format `{name}`").into()),
    })
}
