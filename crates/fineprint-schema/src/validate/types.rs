//! Whether a value has its schema's type, and the YAML traps behind it when it has not.

use fineprint_doc::{Doubt, Edit, Finding, Literal, Node, RuleId, Trail, Value, words};

use crate::{Schema, Type, Validator};

pub(super) fn fits(node: &Node<'_>, schema: &Schema, validator: Validator) -> bool {
    match (node.value, schema.kind) {
        (Value::Null, _) if schema.nullable || validator != Validator::CustomResource => true,
        (Value::Bool(_) | Value::Int(_) | Value::Float(_), Type::String) => validator.converts_scalars(),
        (Value::Float(_), Type::Integer) => validator.converts_scalars(),
        (_, Type::Any)
        | (Value::Unknown, _)
        | (Value::Map(_), Type::Object)
        | (Value::List(_), Type::Array)
        | (Value::Bool(_), Type::Boolean)
        | (Value::Str(_), Type::String | Type::IntOrString)
        | (Value::Int(_), Type::Integer | Type::Number | Type::IntOrString)
        | (Value::Float(_), Type::Number) => true,
        _ => false,
    }
}

pub(super) fn mismatch(node: &Node<'_>, trail: &Trail<'_>, schema: &Schema, validator: Validator) -> Finding {
    let found = match (node.value, schema.kind) {
        (Value::Float(number), Type::Integer | Type::IntOrString) if number.fract() == 0.0 => "a number this large",
        (Value::Float(_), Type::Integer | Type::IntOrString) => "a fraction",
        (value, _) => value.noun(),
    };
    let message = format!("{} takes {}, not {found}", trail.shown(), schema.kind.noun());
    let finding = Finding::on(RuleId::WrongType, trail, node, message);
    match (node.value, schema.kind) {
        (Value::Bool(_) | Value::Int(_) | Value::Float(_), Type::String | Type::IntOrString) => unquoted(finding, node),
        (Value::Str(text), Type::Integer | Type::Number | Type::Boolean)
            if let Some(meant) = typed(text, schema.kind) =>
        {
            let finding = finding.help("remove the quotes");
            // Its makers' own examples write booleans as text, though its type checker does not convert them.
            let doubtful = validator.converts_scalars() && schema.kind == Type::Boolean;
            let finding = if doubtful { finding.doubt(Doubt::Tolerated) } else { finding };
            if node.secret { finding } else { finding.safe_fix(Edit::Replace(meant)) }
        }
        (Value::Map(_), Type::Array) => finding.help("make it an item of a list: put `- ` before its first key"),
        (Value::List(_), Type::Object) if schema.values.is_some() => finding.help("write it as lines of `name: value`"),
        (Value::List([Node { value: Value::Map(_), .. }]), Type::Object) => {
            finding.help("this version takes the block itself: remove the `- `")
        }
        (Value::Null, _) => finding.help("remove the empty item"),
        (_, Type::Array) => finding.help("put it in a list, as in `[value]`"),
        _ => finding,
    }
}

fn unquoted(finding: Finding, node: &Node<'_>) -> Finding {
    let Some(spelling) = node.spelling().filter(|_| !node.secret) else { return finding.help("put it in quotes") };
    let reading = match node.value {
        Value::Bool(flag) => format!("the boolean {flag}"),
        _ => format!("the number {}", node.to_json()),
    };
    let help = format!("YAML reads {} as {reading}: write `\"{spelling}\"`", words::code(spelling));
    finding.help(help).safe_fix(Edit::Replace(spelling.into()))
}

/// The value that `text` spells, if writing it back gives the same characters.
fn typed(text: &str, kind: Type) -> Option<Literal> {
    let value = match kind {
        Type::Boolean => Literal::Bool(text.parse().ok()?),
        Type::Number if text.contains('.') => Literal::Float(text.parse().ok()?),
        _ => Literal::Int(text.parse().ok()?),
    };
    (value.to_json().to_string().as_str() == text).then_some(value)
}
