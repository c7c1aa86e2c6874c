//! Kubernetes' quantities, such as `500m` and `1.5Gi`.

use std::cmp::Ordering;

use super::Cost::{One, Scan};
use super::{Function, compare_versions, function};
use crate::cel::run::Run;
use crate::cel::value::{Eval, Stop, Val, WRONG_TYPE};
use crate::formats::quantity::{Parts, parts};

const NOT_A_QUANTITY: Stop<'static> = Stop::Failed("a text is not a quantity");
const TOO_LARGE: Stop<'static> = Stop::Unsupported("a quantity has too many digits");
/// Finer amounts are rounded away from zero.
const NANO: i64 = -9;

pub(super) const FUNCTIONS: &[Function] = &[
    function("isQuantity(_)", Scan, |_, args| {
        Ok(Val::Bool(Quantity::parse(args[0].text()?).err() != Some(NOT_A_QUANTITY)))
    }),
    function("quantity(_)", Scan, |run, args| Quantity::parse(args[0].text()?)?.into_value(run)),
    function("sign(_)", One, |_, args| Ok(Val::Int(quantity(args[0])?.digits.signum() as i64))),
    function("_.sign()", One, |_, args| Ok(Val::Int(quantity(args[0])?.digits.signum() as i64))),
    function("_.isInteger()", One, |_, args| Ok(Val::Bool(quantity(args[0])?.as_integer().is_some()))),
    function("_.asInteger()", One, |_, args| {
        quantity(args[0])?.as_integer().map(Val::Int).ok_or(Stop::Failed("a quantity is not held as a whole number"))
    }),
    function("_.asApproximateFloat()", One, |_, args| Ok(Val::Double(quantity(args[0])?.as_float()))),
    function("_.add(_)", One, |run, args| quantity(args[0])?.plus(addend(args[1])?)?.into_value(run)),
    function("_.sub(_)", One, |run, args| quantity(args[0])?.plus(addend(args[1])?.negated())?.into_value(run)),
    function("_.compareTo(_)", One, |_, args| Ok(Val::Int(compare(args)? as i64))),
    function("_.isLessThan(_)", One, |_, args| Ok(Val::Bool(compare(args)?.is_lt()))),
    function("_.isGreaterThan(_)", One, |_, args| Ok(Val::Bool(compare(args)?.is_gt()))),
];

/// `digits` times ten to the `exponent`.
#[derive(Clone, Copy, Debug)]
pub(in crate::cel) struct Quantity {
    digits: i128,
    exponent: i64,
    /// The server holds it in 64 bits. Only then can it count as an integer, so `1.5Gi` does not.
    is_compact: bool,
}

/// Versions have methods of the same names.
fn compare<'a>(args: &[Val<'a>]) -> Eval<'a, Ordering> {
    match args {
        [Val::Semver(left), Val::Semver(right)] => Ok(compare_versions(left, right)),
        _ => Ok(quantity(args[0])?.compare(&quantity(args[1])?)),
    }
}

fn quantity(value: Val<'_>) -> Eval<'_, Quantity> {
    if let Val::Quantity(quantity) = value { Ok(*quantity) } else { Err(WRONG_TYPE) }
}

fn addend(value: Val<'_>) -> Eval<'_, Quantity> {
    match value {
        Val::Int(number) => Ok(Quantity { digits: number.into(), exponent: 0, is_compact: true }),
        _ => quantity(value),
    }
}

fn times_power_of_ten(digits: i128, exponent: i64) -> Option<i128> {
    if digits == 0 { Some(0) } else { digits.checked_mul(10_i128.checked_pow(exponent.try_into().ok()?)?) }
}

impl Quantity {
    fn parse(text: &str) -> Eval<'static, Self> {
        let Parts { whole, fraction, twos, tens } = parts(text).ok_or(NOT_A_QUANTITY)?;
        let exponent = tens - fraction.len() as i64;
        let length = whole.trim_start_matches('0').len().max(1) + fraction.len();
        let is_compact = match twos {
            0 => length <= 18 && exponent >= NANO,
            _ => fraction.is_empty() && length + twos as usize * 3 / 10 <= 14,
        };
        if !is_compact && whole.is_empty() && fraction.is_empty() {
            return Err(NOT_A_QUANTITY);
        }
        let digits =
            format!("0{whole}{fraction}").parse::<i128>().ok().and_then(|digits| digits.checked_mul(1 << twos));
        let mut magnitude = Self { digits: digits.ok_or(TOO_LARGE)?, exponent, is_compact };
        if !is_compact {
            magnitude = magnitude.in_nanos();
        }
        let binary_cap = Self { digits: i64::MAX.into(), exponent: 0, is_compact: false };
        if twos > 0 && magnitude.compare(&binary_cap).is_gt() {
            magnitude = binary_cap;
        }
        Ok(if text.starts_with('-') { magnitude.negated() } else { magnitude })
    }

    /// A magnitude rounded up to whole billionths, or as it is if there would be too many of those.
    fn in_nanos(self) -> Self {
        let digits = if self.exponent >= NANO {
            times_power_of_ten(self.digits, self.exponent - NANO)
        } else {
            let divisor = times_power_of_ten(1, NANO - self.exponent).unwrap_or(i128::MAX);
            Some(self.digits / divisor + i128::from(self.digits % divisor != 0))
        };
        digits.map_or(self, |digits| Self { digits, exponent: NANO, ..self })
    }

    fn into_value<'a>(self, run: &mut Run<'a>) -> Eval<'a> {
        run.budget.keep(size_of::<Self>())?;
        Ok(Val::Quantity(run.arena.alloc(self)))
    }

    fn negated(self) -> Self {
        Self { digits: self.digits.saturating_neg(), ..self }
    }

    fn digits_at(&self, exponent: i64) -> Option<i128> {
        times_power_of_ten(self.digits, self.exponent - exponent)
    }

    pub(in crate::cel) fn compare(&self, other: &Self) -> Ordering {
        let exponent = self.exponent.min(other.exponent);
        match (self.digits_at(exponent), other.digits_at(exponent)) {
            (Some(left), Some(right)) => left.cmp(&right),
            // Only one side is scaled up, so the one that overflows is further from zero.
            (None, _) => self.digits.cmp(&0),
            (_, None) => 0.cmp(&other.digits),
        }
    }

    fn plus(self, other: Self) -> Eval<'static, Self> {
        let both_compact = self.is_compact && other.is_compact;
        if both_compact && (self.digits == 0 || other.digits == 0) {
            return Ok(if other.digits == 0 { self } else { other });
        }
        let exponent = self.exponent.min(other.exponent);
        let (left, right) = self.digits_at(exponent).zip(other.digits_at(exponent)).ok_or(TOO_LARGE)?;
        let digits = left.checked_add(right).ok_or(TOO_LARGE)?;
        let is_compact = both_compact && [left, right, digits].into_iter().all(|number| i64::try_from(number).is_ok());
        Ok(Self { digits, exponent, is_compact })
    }

    fn as_integer(self) -> Option<i64> {
        if self.is_compact && self.exponent >= 0 { self.digits_at(0)?.try_into().ok() } else { None }
    }

    fn as_float(self) -> f64 {
        self.digits as f64 * 10_f64.powi(self.exponent.clamp(-400, 400) as i32)
    }
}
