//! Arithmetic.

use super::{Call, Function, Outcome, function};
use crate::unknown::Sort;
use crate::value::{Kind, Value};

pub(super) const ALL: &[Function] = &[
    function("int", "v", Sort::Int, |call| call.gives(Kind::int(call.at(0).as_int()))),
    function("int64", "v", Sort::Int, |call| call.gives(Kind::int64(call.at(0).as_int()))),
    function("float64", "v", Sort::Number, |call| call.gives(Kind::Float(call.at(0).as_float()))),
    function("atoi", "s", Sort::Int, |call| call.gives(Kind::int(call.str(0).parse().unwrap_or_default()))),
    function("toDecimal", "v", Sort::Int, |call| {
        let digits = call.run.stringify(call.at(0))?.view().string;
        call.gives(Kind::int64(i64::from_str_radix(digits, 8).unwrap_or_default()))
    }),
    function("add", "v*", Sort::Int, |call| whole(call, |a, b| Some(a.wrapping_add(b)))),
    function("add1", "v", Sort::Int, |call| call.gives(Kind::int64(call.at(0).as_int().wrapping_add(1)))),
    function("sub", "vv", Sort::Int, |call| whole(call, |a, b| Some(a.wrapping_sub(b)))),
    function("mul", "vv*", Sort::Int, |call| whole(call, |a, b| Some(a.wrapping_mul(b)))),
    function("div", "vv", Sort::Int, |call| whole(call, i64::checked_div)),
    function("mod", "vv", Sort::Int, |call| whole(call, i64::checked_rem)),
    function("max", "vv*", Sort::Int, |call| whole(call, |a, b| Some(a.max(b)))),
    function("min", "vv*", Sort::Int, |call| whole(call, |a, b| Some(a.min(b)))),
    function("addf", "v*", Sort::Number, |call| decimal(call, |a, b| a + b)),
    function("add1f", "v", Sort::Number, |call| exact(call, call.at(0).as_float() + 1.0)),
    function("subf", "vv*", Sort::Number, |call| decimal(call, |a, b| a - b)),
    function("mulf", "vv*", Sort::Number, |call| decimal(call, |a, b| a * b)),
    function("divf", "vv*", Sort::Number, |call| decimal(call, |a, b| a / b)),
    function("maxf", "vv*", Sort::Number, |call| decimal(call, f64::max)),
    function("minf", "vv*", Sort::Number, |call| decimal(call, f64::min)),
    function("floor", "v", Sort::Number, |call| call.gives(Kind::Float(call.at(0).as_float().floor()))),
    function("ceil", "v", Sort::Number, |call| call.gives(Kind::Float(call.at(0).as_float().ceil()))),
    function("round", "viv*", Sort::Number, |call| {
        let (scale, turn) = (10_f64.powi(call.int(1) as i32), call.arguments.get(2).map_or(0.5, Value::as_float));
        let scaled = call.at(0).as_float() * scale;
        call.gives(Kind::Float(if scaled.fract() >= turn { scaled.ceil() } else { scaled.floor() } / scale))
    }),
    function("until", "v", Sort::List, |call| steps(call, 0, call.at(0).as_int(), call.at(0).as_int().signum())),
    function("untilStep", "iii", Sort::List, |call| steps(call, call.int(0), call.int(1), call.int(2))),
    function("seq", "i*", Sort::Text, sequence),
];

impl Value<'_> {
    /// As Sprig converts: what is no number is 0.
    pub fn as_int(&self) -> i64 {
        match self.kind {
            Kind::Int(number, _) => number,
            Kind::Text(text, _) => {
                let whole =
                    text.split_once('.').filter(|(_, zeros)| !zeros.is_empty() && zeros.bytes().all(|it| it == b'0'));
                let written = whole.map_or(text, |(whole, _)| whole);
                crate::syntax::integer(written).and_then(|number| number.try_into().ok()).unwrap_or_default()
            }
            // As Go converts on amd64.
            Kind::Float(number) if number.abs() >= i64::MAX as f64 => i64::MIN,
            _ => self.as_float() as i64,
        }
    }

    pub fn as_float(&self) -> f64 {
        match self.kind {
            Kind::Int(number, _) => number as f64,
            Kind::Float(number) => number,
            Kind::Bool(flag) => f64::from(flag),
            Kind::Text(text, _) => text.parse().unwrap_or_default(),
            _ => 0.0,
        }
    }
}

fn whole<'r>(call: &mut Call<'_, 'r>, operation: fn(i64, i64) -> Option<i64>) -> Outcome<'r> {
    let mut numbers = call.arguments.iter().map(Value::as_int);
    let first = numbers.next().unwrap_or_default();
    match numbers.try_fold(first, operation) {
        Some(result) => call.gives(Kind::int64(result)),
        None => call.stops(call.last(), "divides by zero"),
    }
}

fn decimal<'r>(call: &mut Call<'_, 'r>, operation: fn(f64, f64) -> f64) -> Outcome<'r> {
    exact(call, call.arguments.iter().map(Value::as_float).reduce(operation).unwrap_or_default())
}

/// Sprig computes in decimals. A result with few digits is the same in both, once rounded.
fn exact<'r>(call: &mut Call<'_, 'r>, result: f64) -> Outcome<'r> {
    let [short, long] = [10, 14].map(|digits| format!("{result:.digits$e}").parse::<f64>().unwrap_or(f64::NAN));
    if short == long && short.is_finite() { call.gives(Kind::Float(short)) } else { call.unknown() }
}

fn steps<'r>(call: &mut Call<'_, 'r>, start: i64, stop: i64, step: i64) -> Outcome<'r> {
    let is_before = |number: &i64| if step < 0 { *number > stop } else { step > 0 && *number < stop };
    let mut items = Vec::new();
    for number in std::iter::successors(Some(start), |it| it.checked_add(step)).take_while(is_before) {
        call.run.spend(16)?;
        items.push(Value { kind: Kind::int(number), ..Value::NIL });
    }
    call.gives_list(&items)
}

fn sequence<'r>(call: &mut Call<'_, 'r>) -> Outcome<'r> {
    let (start, step, end) = match Vec::from_iter(call.arguments.iter().map(Value::as_int))[..] {
        [end] => (1, None, end),
        [start, end] => (start, None, end),
        [start, step, end] => (start, Some(step), end),
        _ => return call.gives_str(""),
    };
    let direction = if end < start { -1 } else { 1 };
    let numbers = steps(call, start, end.saturating_add(direction), step.unwrap_or(direction))?;
    call.gives_str(&Vec::from_iter(numbers.items().iter().map(|it| it.as_int().to_string())).join(" "))
}
