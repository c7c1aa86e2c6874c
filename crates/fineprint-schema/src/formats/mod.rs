//! String formats as the API server checks them, with the quirks of the Go parsers behind them.

mod codes;
mod email;
mod names;
pub(crate) mod network;
pub(crate) mod quantity;
pub(crate) mod time;
pub(crate) mod url;

pub use names::{is_dns_label, is_dns_subdomain, is_dns1035_label, is_label_value, is_qualified_name, is_segment};
pub use quantity::amount;

/// The format of a quantity, which only Kubernetes' own kinds have.
pub const QUANTITY: &str = "quantity";

/// Whether `text` has the OpenAPI format, or `None` for a format that the API server ignores.
pub fn check(format: &str, text: &str) -> Option<bool> {
    Some(match format.replace('-', "").as_str() {
        "bsonobjectid" => text.len() == 24 && is_hex(text),
        "byte" => codes::is_base64(text),
        "cidr" => network::is_lenient_cidr(text),
        "creditcard" => codes::is_credit_card(text),
        "date" => time::parse_date(text).is_some(),
        "datetime" => time::is_openapi_date_time(text),
        "duration" => time::parse_openapi_duration(text).is_some(),
        "email" => email::is_email(text),
        "hexcolor" => codes::is_hex_color(text),
        "hostname" => names::is_hostname(text),
        "ipv4" => text.contains('.') && network::parse_lenient_ip(text).is_some(),
        "ipv6" => text.parse::<std::net::Ipv6Addr>().is_ok(),
        "isbn" => codes::is_isbn10(text) || codes::is_isbn13(text),
        "isbn10" => codes::is_isbn10(text),
        "isbn13" => codes::is_isbn13(text),
        "mac" => network::is_mac(text),
        "password" => true,
        "rgbcolor" => codes::is_rgb_color(text),
        "ssn" => codes::is_ssn(text),
        "uri" => url::Url::parse_request(text).is_some(),
        "uuid" => codes::uuid_digits(text).is_some(),
        "uuid3" => codes::uuid_digits(text).is_some_and(|digits| digits[12] == b'3'),
        "uuid4" => codes::is_rfc_uuid(text, b'4'),
        "uuid5" => codes::is_rfc_uuid(text, b'5'),
        // Also `k8s-short-name` and `k8s-long-name`, which 1.34 knows but does not enforce.
        _ => return None,
    })
}

/// An address whose numbers may have leading zeros, as Kubernetes takes it.
pub fn is_lenient_ip(text: &str) -> bool {
    network::parse_lenient_ip(text).is_some()
}

/// Whether Go's `time.ParseDuration` takes the text, such as `1h30m`.
pub fn is_go_duration(text: &str) -> bool {
    time::parse_go_duration(text).is_some()
}

/// Whether Go reads the text as an RFC 3339 time, such as `2024-01-02T03:04:05Z`.
pub fn is_rfc3339(text: &str) -> bool {
    time::parse_rfc3339(text).is_some()
}

fn is_hex(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Whether the text is one or more ASCII digits.
pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The text before and after the end of its leading run of characters that pass `test`.
pub(crate) fn split_run(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|character| !test(character)).unwrap_or(text.len()))
}

/// Go's `\s`, which lacks the vertical tab.
fn is_space(character: char) -> bool {
    character.is_ascii_whitespace()
}
