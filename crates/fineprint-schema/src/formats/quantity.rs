//! Kubernetes' quantities, such as `500m` and `1.5Gi`, as they are written.

use fineprint_doc::Node;

use super::split_run;

/// The digits on both sides of the point, and the powers of two and of ten that the suffix stands for.
pub(crate) struct Parts<'t> {
    pub whole: &'t str,
    pub fraction: &'t str,
    pub twos: u32,
    pub tens: i64,
}

/// What a number or a quantity comes to.
pub fn amount(node: &Node<'_>) -> Option<f64> {
    let Some(text) = node.as_str().map(str::trim) else { return node.as_f64() };
    let Parts { whole, fraction, twos, tens } = parts(text)?;
    let digits = whole.bytes().chain(fraction.bytes()).fold(0.0, |sum, digit| sum * 10.0 + f64::from(digit - b'0'));
    let exponent = (tens - fraction.len() as i64).clamp(-300, 300) as i32;
    // Dividing keeps `100m` equal to `0.1`.
    let scaled = if exponent < 0 { digits / 10_f64.powi(-exponent) } else { digits * 10_f64.powi(exponent) };
    Some(scaled * (1_u64 << twos) as f64 * if text.starts_with('-') { -1.0 } else { 1.0 })
}

pub(crate) fn parts(text: &str) -> Option<Parts<'_>> {
    let is_digit = |character: char| character.is_ascii_digit();
    let (whole, rest) = split_run(text.strip_prefix(['+', '-']).unwrap_or(text), is_digit);
    let (fraction, suffix) = rest.strip_prefix('.').map_or(("", rest), |rest| split_run(rest, is_digit));
    let (twos, tens) = powers(suffix).filter(|_| !text.is_empty())?;
    Some(Parts { whole, fraction, twos, tens })
}

fn powers(suffix: &str) -> Option<(u32, i64)> {
    let binary = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"].into_iter().zip(1..).map(|(name, nth)| (name, (10 * nth, 0)));
    let decimal = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"].into_iter().zip(-3..);
    match binary.chain(decimal.map(|(name, nth)| (name, (0, 3 * nth)))).find(|(name, _)| *name == suffix) {
        Some((_, powers)) => Some(powers),
        None => Some((0, (suffix.strip_prefix(['e', 'E'])?.parse::<i64>().ok()? as i32).into())),
    }
}
