//! The functions that templates call, and what happens before each: its arguments are counted and typed, and where one
//! that it needs is unknown, so is its result.

mod dicts;
mod hosts;
mod lists;
mod logic;
mod numbers;
mod patterns;
mod text;
mod versions;

use std::collections::HashMap;
use std::sync::LazyLock;

use fineprint_doc::{Span, words};

pub use self::hosts::RESOURCE_NAME;
pub(crate) use self::hosts::method;
use crate::eval::Jump;
use crate::run::{Dialect, Limit, Run};
use crate::text::{Origin, Text};
use crate::unknown::{Sort, Unknown, has_hole, name_of};
use crate::value::{Dict, Extent, Kind, Value};

pub(crate) struct Function {
    pub name: &'static str,
    /// A letter for each: `a` anything, `v` a known value, `s` known text, `t` text that may have holes, `i` an integer,
    /// `b` a boolean, `l` a list and `d` a dict. A last `*` takes any number of the one before it.
    parameters: &'static str,
    result: Sort,
    body: Body,
}

type Body = for<'r> fn(&mut Call<'_, 'r>) -> Outcome<'r>;
type Outcome<'r> = Result<Value<'r>, Jump>;

/// A function's arguments, which fit its parameters.
struct Call<'c, 'r> {
    run: &'c mut Run<'r>,
    function: &'c Function,
    arguments: &'c [Value<'r>],
    /// Of its name, and of each argument that is not piped in.
    spans: &'c [Span],
}

const fn function(name: &'static str, parameters: &'static str, result: Sort, body: Body) -> Function {
    Function { name, parameters, result, body }
}

/// Their results differ from run to run, or decide nothing that is checked.
const OPAQUE: [(Sort, &str); 4] = [
    (
        Sort::Word,
        "ago date date_in_zone dateInZone duration durationRound htmlDate htmlDateInZone unixEpoch randAlphaNum randAlpha \
         randAscii randNumeric randBytes uuidv4 sha1sum sha512sum adler32sum bcrypt htpasswd derivePassword hello",
    ),
    (
        Sort::Text,
        "abbrev abbrevboth initials swapcase shuffle snakecase camelcase kebabcase wrap wrapWith b32enc b32dec encryptAES \
         decryptAES genPrivateKey getHostByName urlJoin html js urlquery clean osClean",
    ),
    (Sort::Int, "randInt"),
    (
        Sort::Any,
        "now toDate mustToDate date_modify dateModify must_date_modify mustDateModify buildCustomCert genCA genCAWithKey \
         genSelfSignedCert genSelfSignedCertWithKey genSignedCert genSignedCertWithKey semver urlParse call",
    ),
];
const OPAQUE_IN_HELM: [(Sort, &str); 2] = [
    (Sort::Lines, "toToml mustToToml"),
    (
        Sort::Any,
        "lookup fromToml mustToDuration durationSeconds durationMilliseconds durationMicroseconds durationNanoseconds \
         durationMinutes durationHours durationDays durationWeeks durationRoundTo durationTruncateTo",
    ),
];
const OPAQUE_IN_FUNCTION: [(Sort, &str); 1] = [(
    Sort::Any,
    "randomChoice getResourceCondition getComposedResource getComposedConnectionDetails getExtraResources \
     getExtraResourcesFromContext getCredentialData",
)];
/// Other names of functions. Sprig's `must` forms only fail in another way.
const ALIASES: &str = "tuple=list push=append biggest=max trimall=trimAll osBase=base osDir=dir osExt=ext osIsAbs=isAbs \
    typeIsLike=typeIs mustCompact=compact mustFromJson=fromJson mustToJson=toJson mustToPrettyJson=toPrettyJson \
    mustToRawJson=toRawJson mustDeepCopy=deepCopy mustMerge=merge mustMergeOverwrite=mergeOverwrite mustAppend=append \
    mustPush=append mustPrepend=prepend mustFirst=first mustRest=rest mustLast=last mustInitial=initial \
    mustReverse=reverse mustUniq=uniq mustWithout=without mustHas=has mustSlice=slice mustChunk=chunk \
    mustRegexMatch=regexMatch mustRegexFindAll=regexFindAll mustRegexFind=regexFind mustRegexSplit=regexSplit \
    mustRegexReplaceAll=regexReplaceAll mustRegexReplaceAllLiteral=regexReplaceAllLiteral";

static HELM: LazyLock<Table> = LazyLock::new(|| table(hosts::HELM, &OPAQUE_IN_HELM));
static FUNCTION: LazyLock<Table> = LazyLock::new(|| table(hosts::FUNCTION, &OPAQUE_IN_FUNCTION));

type Table = HashMap<&'static str, Function>;

fn table(own: &[Function], opaque: &[(Sort, &'static str)]) -> Table {
    let shared =
        [dicts::ALL, hosts::BOTH, lists::ALL, logic::ALL, numbers::ALL, patterns::ALL, text::ALL, versions::ALL];
    let mut table: Table = shared.into_iter().chain([own]).flatten().map(|it| (it.name, Function { ..*it })).collect();
    for (sort, names) in OPAQUE.iter().chain(opaque) {
        table.extend(names.split(' ').map(|name| (name, function(name, "a*", *sort, |call| call.unknown()))));
    }
    for (name, meant) in ALIASES.split(' ').filter_map(|pair| pair.split_once('=')) {
        table.insert(name, Function { name, ..table[meant] });
    }
    table
}

fn table_of(dialect: Dialect) -> &'static Table {
    if dialect == Dialect::Helm { &HELM } else { &FUNCTION }
}

pub(crate) fn named(name: &str, dialect: Dialect) -> Option<&'static Function> {
    table_of(dialect).get(name)
}

pub(crate) fn names<'n>(dialect: Dialect) -> impl Iterator<Item = &'n str> {
    table_of(dialect).keys().copied()
}

/// For a function that people know from elsewhere.
pub(crate) fn why_absent(name: &str, dialect: Dialect) -> Option<&'static str> {
    match dialect {
        _ if matches!(name, "env" | "expandenv") => Some("it is left out of Sprig here, so that no secret can leak"),
        Dialect::Function if HELM.contains_key(name) => Some("Helm has it, and function-go-templating does not"),
        Dialect::Helm if FUNCTION.contains_key(name) => Some("function-go-templating has it, and Helm does not"),
        _ => None,
    }
}

impl<'r> Run<'r> {
    /// Calls a function as the text at `span` would. One that the engine lacks gives an unknown value.
    pub fn call(&mut self, name: &str, arguments: &[Value<'r>], span: Span) -> Result<Value<'r>, Limit> {
        let Some(function) = named(name, self.engine.dialect) else { return Ok(self.unknown(Sort::Any, span)) };
        call(self, function, &mut arguments.to_vec(), &[span]).map_err(|_| Limit)
    }
}

pub(crate) fn call<'r>(
    run: &mut Run<'r>,
    function: &Function,
    arguments: &mut [Value<'r>],
    spans: &[Span],
) -> Outcome<'r> {
    let letters = function.parameters.trim_end_matches('*').as_bytes();
    let (is_variadic, name) = (letters.len() < function.parameters.len(), function.name);
    let least = letters.len() - usize::from(is_variadic);
    if arguments.len() < least || (arguments.len() > least && !is_variadic) {
        let wanted = format!("{}{}", if is_variadic { "at least " } else { "" }, words::count(least, "argument"));
        return Ok(run.stop(spans[0], Value::NIL, format!("`{name}` takes {wanted}, and gets {}", arguments.len())));
    }
    let mut is_known = true;
    for (index, argument) in arguments.iter_mut().enumerate() {
        let letter = letters[index.min(letters.len() - 1)];
        // Selectors such as `default` only pass their arguments on.
        if letter != b'a' {
            run.spend_bytes(argument.view().string.len())?;
            run.spend(argument.items().len())?;
        }
        match (letter, argument.kind) {
            (b't', Kind::Unknown(unknown)) => argument.kind = run.text(&unknown.hole()),
            (b'd', Kind::Unknown(unknown)) => argument.kind = Kind::Dict(run.open(unknown)),
            (b'd', Kind::Nil) => argument.kind = Kind::Dict(run.dict()),
            (b'a' | b't', Kind::Text(..)) | (b'a', _) | (b'b', Kind::Bool(_) | Kind::Unknown(_)) => {}
            _ if argument.is_unknown() && letter != b'd' => is_known = false,
            (b'v', _)
            | (b's', Kind::Text(..))
            | (b'i', Kind::Int(..))
            | (b'l', Kind::List(..))
            | (b'd', Kind::Dict(_)) => {}
            _ => {
                let wanted = ["text", "text", "an integer", "a boolean", "a list", "a map"];
                let wanted = wanted["stibld".find(char::from(letter)).unwrap_or_default()];
                return Ok(run.stop(
                    spans[0],
                    *argument,
                    format!("`{name}` takes {wanted}, and gets {}", argument.noun()),
                ));
            }
        }
    }
    let mut call = Call { run, function, arguments, spans };
    if is_known { (function.body)(&mut call) } else { call.unknown() }
}

/// What tells a value from others, where it goes into an unknown one.
pub(crate) fn name_of_value(value: Value<'_>) -> u32 {
    let shallow = |value: &Value<'_>| match value.kind {
        Kind::Nil => 0,
        Kind::Bool(flag) => name_of(flag),
        Kind::Int(number, _) => name_of(number),
        Kind::Float(number) => name_of(number.to_bits()),
        Kind::Text(text, _) => Unknown::of_hole(text).map_or_else(|| name_of(text), |unknown| unknown.name),
        Kind::Unknown(unknown) => unknown.name,
        Kind::List(items, _) => name_of((items.len(), value.origin.span)),
        Kind::Dict(dict) => name_of((dict.size(), value.origin.span, dict.place())),
    };
    let inner = match value.kind {
        // An input is told by its place, and grows as it is read.
        Kind::Dict(dict) if dict.place().is_some() || value.origin != Origin::default() => 0,
        Kind::Dict(dict) => dict.filled().iter().fold(0, |all, it| name_of((all, shallow(it)))),
        _ => value.items().iter().take(16).fold(0, |all, it| name_of((all, shallow(it)))),
    };
    if inner == 0 { shallow(&value) } else { name_of((shallow(&value), inner)) }
}

impl<'r> Call<'_, 'r> {
    fn at(&self, index: usize) -> Value<'r> {
        self.arguments[index]
    }

    fn last(&self) -> Value<'r> {
        self.arguments[self.arguments.len() - 1]
    }

    fn str(&self, index: usize) -> &'r str {
        self.arguments[index].view().string
    }

    fn int(&self, index: usize) -> i64 {
        if let Kind::Int(number, _) = self.arguments[index].kind { number } else { 0 }
    }

    fn dict(&self, index: usize) -> &'r Dict<'r> {
        if let Kind::Dict(dict) = self.arguments[index].kind { dict } else { self.run.dict() }
    }

    /// A result that is computed from the arguments.
    fn gives(&self, kind: Kind<'r>) -> Outcome<'r> {
        let origin = Origin::of_all(self.arguments.iter().map(|argument| argument.origin));
        // What is counted or picked from a sample says nothing of the real list.
        let is_sampled = self.arguments.iter().any(|it| !Run::is_exact(*it));
        Ok(match kind {
            Kind::List(items, _) if is_sampled => Value { kind: Kind::List(items, Extent::Sample), origin },
            _ => Value { kind, origin: Origin { is_blank: origin.is_blank || is_sampled, ..origin } },
        })
    }

    fn gives_str(&mut self, text: &str) -> Outcome<'r> {
        self.run.spend_bytes(text.len())?;
        self.gives(self.run.text(text))
    }

    /// A result whose pieces keep their own origins.
    fn gives_text(&mut self, text: &Text) -> Outcome<'r> {
        let value = self.run.value_of_text(text)?;
        Ok(value.caused_by(self.arguments.iter().find_map(|argument| argument.origin.cause)))
    }

    fn gives_list(&mut self, items: &[Value<'r>]) -> Outcome<'r> {
        self.run.spend(items.len())?;
        self.gives(self.run.list(items))
    }

    fn gives_strs<'s>(&mut self, parts: impl IntoIterator<Item = &'s str>) -> Outcome<'r> {
        let mut items = Vec::new();
        for part in parts {
            self.run.spend(1)?;
            items.push(self.gives_str(part)?);
        }
        self.gives_list(&items)
    }

    fn name(&self) -> u32 {
        self.arguments.iter().fold(name_of(self.function.name), |all, it| name_of((all, name_of_value(*it))))
    }

    fn unknown(&self) -> Outcome<'r> {
        // Two calls give two random values.
        let is_random = self.function.name.starts_with("rand") || self.function.name == "uuidv4";
        let way = (self.name(), is_random.then(|| (self.spans[0], self.run.out.as_str().len())));
        let is_lines = |it: &Value<'_>| {
            let text = it.view().string;
            matches!(it.kind, Kind::Unknown(Unknown { sort: Sort::Lines, .. }))
                || (has_hole(text) && (text.contains('\n') || Unknown::all_in(text).any(|it| it.sort == Sort::Lines)))
        };
        let keeps_lines = self.function.result == Sort::Text && self.arguments.iter().any(is_lines);
        Ok(self.run.unknown(if keeps_lines { Sort::Lines } else { self.function.result }, way))
    }

    fn stops(&mut self, culprit: Value<'r>, message: &str) -> Outcome<'r> {
        Ok(self.run.stop(self.spans[0], culprit, format!("`{}` {message}", self.function.name)))
    }
}
