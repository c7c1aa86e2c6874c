//! Looking into values: fields, items and truth. This is where a run takes its decisions.

use fineprint_doc::{ArenaVec, Span, suggest, words};

use crate::explore::{Cause, Reach};
use crate::input::{Input, Rest, Shape};
use crate::run::{Failure, FailureKind, Limit, Run, has_known_part};
use crate::text::Origin;
use crate::unknown::{Sort, Unknown, has_hole, name_of};
use crate::value::{Dict, Entry, Extent, Kind, Others, Place, Slot, Value};

/// How many items an unknown collection is tried with. Two show what a loop repeats.
const LENGTHS: [usize; 3] = [1, 0, 2];

/// A key, as text with its origin, and its value.
pub(crate) type Pair<'r> = (Value<'r>, Value<'r>);

impl<'r> Run<'r> {
    /// The value that an input has in this run.
    pub fn given(&mut self, input: &'r Input) -> Value<'r> {
        self.make(input, Place::named(0)).unwrap_or_else(|nothing| nothing)
    }

    /// A copy of an input that need not outlive the run. What it leaves to a decision is unknown.
    pub fn constant(&mut self, input: &Input) -> Value<'r> {
        let kind = match &input.shape {
            Shape::Null => Kind::Nil,
            Shape::Bool(flag) => Kind::Bool(*flag),
            Shape::Int(number) => Kind::int64(*number),
            Shape::Float(number) => Kind::Float(*number),
            Shape::Text(text) => self.text(text),
            Shape::List(items) => {
                let items: Vec<_> = items.iter().map(|item| self.constant(item)).collect();
                self.list(&items)
            }
            Shape::Map(fields, ..) => {
                let dict = self.dict();
                for field in fields.iter() {
                    let value = self.constant(&field.value);
                    self.put(dict, &field.name, field.origin, value);
                }
                Kind::Dict(dict)
            }
            _ => return self.unknown(Sort::Any, input.origin.span),
        };
        Value { kind, origin: input.origin }
    }

    /// The error is what reading an absent one gives.
    fn make(&mut self, input: &'r Input, place: Place) -> Result<Value<'r>, Value<'r>> {
        let origin = Origin { cause: place.cause, ..input.origin };
        let kind = match &input.shape {
            Shape::Absent => return Err(Value { kind: Kind::Nil, origin }.blank()),
            Shape::Null => Kind::Nil,
            Shape::Bool(flag) => Kind::Bool(*flag),
            Shape::Int(number) => Kind::int64(*number),
            Shape::Float(number) => Kind::Float(*number),
            Shape::Text(text) => Kind::Text(text, &[]),
            Shape::Unknown(sort) => Kind::Unknown(Unknown { name: place.name, sort: *sort }),
            Shape::OneOf(options, reach) => {
                let (cause, chosen) = self.decide(place, *reach, options.len());
                return self.make(&options[chosen], place.sample(0, cause));
            }
            Shape::List(items) => {
                Kind::List(self.make_all(items.iter().zip((0..).map(|it: usize| place.below(it)))), Extent::Exact)
            }
            Shape::Repeated(item, lengths) => {
                let (cause, chosen) = self.decide(place, Reach::Optional, lengths.len());
                let items = self.make_all((0..lengths[chosen]).map(|index| (&**item, place.sample(index, cause))));
                return Ok(Value {
                    kind: Kind::List(items, Extent::Sample),
                    origin: Origin { cause: Some(cause), ..origin },
                });
            }
            Shape::Map(fields, rest, methods) => {
                self.explorer.steps += fields.len();
                let entries = fields.iter().map(|it| Entry {
                    key: &it.name,
                    origin: it.origin,
                    slot: Slot::Unread(&it.value, place),
                });
                let others = match rest {
                    Rest::Nothing => Others::None,
                    Rest::Declared(names) => Others::Declared(names, place),
                    Rest::Open(input) => Others::Open(Some(input), place),
                };
                let entries = ArenaVec::from_iter_in(entries, self.arena).into();
                Kind::Dict(self.arena.alloc(Dict { entries, others: others.into(), methods: *methods }))
            }
        };
        Ok(Value { kind, origin })
    }

    fn make_all(&mut self, items: impl Iterator<Item = (&'r Input, Place)>) -> &'r [Value<'r>] {
        let mut made = ArenaVec::new_in(self.arena);
        // The next step that is spent ends the run.
        for (item, place) in items {
            if self.spend(1).is_err() {
                break;
            }
            made.push(self.make(item, place).unwrap_or_else(|nothing| nothing));
        }
        made.into_bump_slice()
    }

    fn decide(&mut self, place: Place, reach: Reach, options: usize) -> (Cause, usize) {
        let (cause, chosen) = self.explorer.decide(place.decision, reach, options, place.cause);
        self.explorer.note_use(0, cause, &self.way);
        (cause, chosen)
    }

    /// One of so many things that `value`, which is unknown, may lead to at `span`.
    pub fn choose(&mut self, options: &[Value<'r>], value: Value<'r>, span: Span) -> Value<'r> {
        let (cause, chosen) =
            self.decide(Place { cause: value.origin.cause, ..Place::named(name_of(span)) }, Reach::Firm, options.len());
        options[chosen].caused_by(Some(cause))
    }

    /// How many items this run takes an unknown value to have. With none it is false.
    fn length_of(&mut self, place: Place, reach: Reach) -> (Cause, usize) {
        let (cause, chosen) = self.explorer.decide(place.decision, reach, LENGTHS.len(), place.cause);
        (cause, LENGTHS[chosen])
    }

    /// An answer that this run sticks to: `usual`, unless it is one that tries the other.
    pub(crate) fn guess(&mut self, name: u32, usual: bool) -> Value<'r> {
        let (cause, chosen) = self.explorer.decide(name, Reach::Guess, 2, None);
        Value { kind: Kind::Bool(usual == (chosen == 0)), origin: Origin::default() }.caused_by(Some(cause)).blank()
    }

    /// Whether `if` takes it for true, and the decision that this rests on.
    pub(crate) fn truth(&mut self, value: Value<'r>) -> (bool, Option<Cause>) {
        let guessed = |run: &mut Self, name| {
            let (cause, length) = run.length_of(Place::named(name), Reach::Guess);
            (length > 0, Some(cause))
        };
        let truth = match value.kind {
            Kind::Nil => false,
            Kind::Bool(flag) => flag,
            Kind::Int(number, _) => number != 0,
            Kind::Float(number) => number != 0.0,
            Kind::Text(text, _) if has_known_part(text) => true,
            Kind::Text(text, _) => match Unknown::all_in(text).next() {
                Some(unknown) => return guessed(self, unknown.name),
                None => false,
            },
            Kind::List(items, _) => !items.is_empty(),
            Kind::Dict(dict) if self.has_known_entry(dict) => true,
            Kind::Dict(dict) => match self.more_entries(dict) {
                Some((cause, length)) => return (length > 0, Some(cause)),
                None => false,
            },
            Kind::Unknown(Unknown { sort: Sort::Word, .. }) => true,
            Kind::Unknown(unknown) => return guessed(self, unknown.name),
        };
        (truth, value.origin.cause)
    }

    fn has_known_entry(&mut self, dict: &'r Dict<'r>) -> bool {
        (0..dict.size()).any(|at| {
            let entry = dict.entries.borrow()[at];
            self.read(dict, entry).is_ok()
        })
    }

    /// How many keys an open dict has in this run, beside its entries.
    fn more_entries(&mut self, dict: &'r Dict<'r>) -> Option<(Cause, usize)> {
        let Others::Open(input, place) = dict.others.get() else { return None };
        let is_typed = input.is_some_and(|input| !matches!(input.shape, Shape::Unknown(Sort::Any)));
        Some(self.length_of(place, if is_typed { Reach::Optional } else { Reach::Guess }))
    }

    fn read(&mut self, dict: &'r Dict<'r>, entry: Entry<'r>) -> Result<Value<'r>, Value<'r>> {
        match entry.slot {
            Slot::Filled(value) => Ok(value),
            Slot::Removed => Err(Value::NIL.blank()),
            Slot::Unread(input, parent) => {
                let made = self.make(input, parent.below(entry.key))?;
                dict.put(entry.key, entry.origin, Slot::Filled(made));
                Ok(made)
            }
        }
    }

    /// The value under `key`, which is read at `span`. The error is what reading an absent one gives.
    pub fn look_up(&mut self, dict: &'r Dict<'r>, key: &str, span: Option<Span>) -> Result<Value<'r>, Value<'r>> {
        if let Some(entry) = dict.entry(key) {
            return self.read(dict, entry);
        }
        match dict.others.get() {
            Others::Open(Some(input), place) if !matches!(input.shape, Shape::Unknown(Sort::Any)) => {
                let place = place.below(key);
                let (cause, chosen) = self.decide(place, Reach::Optional, 2);
                let place = place.sample(0, cause);
                if chosen == 0 { self.make(input, place) } else { Err(Value::NIL.blank().caused_by(Some(cause))) }
            }
            Others::Open(_, place) => Ok(self.unknown(Sort::Any, (place.name, key))),
            Others::Declared(names, place) if names.iter().any(|name| **name == *key) => {
                Ok(self.unknown(Sort::Any, (place.name, key)))
            }
            _ if has_hole(key) && dict.size() > 0 => Ok(self.unknown(Sort::Any, (dict.size(), key))),
            Others::Declared(..) => {
                if let Some(span) = span.filter(|_| !has_hole(key)) {
                    let kind = FailureKind::StrayRead(self.meant_in(dict, key));
                    self.note(Failure { kind, span, message: words::code(key), origin: Origin::default() });
                }
                Err(Value::NIL.blank())
            }
            Others::None => Err(Value::NIL.blank()),
        }
    }

    /// The name that may be meant by one that a dict lacks.
    pub(crate) fn meant_in(&mut self, dict: &'r Dict<'r>, key: &str) -> Option<String> {
        self.explorer.steps += dict.size();
        let own: Vec<_> = dict.entries.borrow().iter().map(|entry| entry.key).collect();
        let declared = if let Others::Declared(names, _) = dict.others.get() { names } else { &[] };
        let is_inside = |entry: Entry<'r>| match entry.slot {
            Slot::Filled(Value { kind: Kind::Dict(inner), .. }) => inner.entry(key).is_some(),
            Slot::Unread(inner, _) => inner.get(key).is_some(),
            _ => false,
        };
        let deeper = || own.iter().find(|name| dict.entry(name).is_some_and(is_inside)).map(|it| format!("{it}.{key}"));
        let near = suggest(key, own.iter().copied().chain(declared.iter().map(|name| &**name)));
        near.map(|meant| meant.name.to_owned()).filter(|meant| meant != key).or_else(deeper)
    }

    /// The dict that an unknown value is, with what this run has set in it.
    pub(crate) fn open(&mut self, unknown: Unknown) -> &'r Dict<'r> {
        let dict = self.opened.get(&unknown.name).copied().unwrap_or_else(|| self.dict());
        dict.others.set(Others::Open(None, Place::named(unknown.name)));
        self.opened.insert(unknown.name, dict);
        dict
    }

    pub(crate) fn field_of_unknown(&mut self, unknown: Unknown, key: &str) -> Value<'r> {
        match self.opened.get(&unknown.name) {
            Some(dict) => self.look_up(dict, key, None).unwrap_or_else(|nothing| nothing),
            None => self.unknown(Sort::Any, (unknown.name, key)),
        }
    }

    /// Those that are known, in the order of their keys.
    pub(crate) fn known_pairs(&mut self, dict: &'r Dict<'r>) -> Result<Vec<Pair<'r>>, Limit> {
        self.spend(dict.size())?;
        let entries = dict.entries.borrow().to_vec();
        let pair = |entry: Entry<'r>| {
            let is_unread = matches!(entry.slot, Slot::Unread(..));
            let value = self.read(dict, entry).ok()?;
            let is_input = is_unread || entry.origin == Origin::default();
            let key = Value { kind: Kind::Text(entry.key, &[]), origin: entry.origin };
            Some((key.caused_by(value.origin.cause.filter(|_| is_input)), value))
        };
        Ok(entries.into_iter().filter_map(pair).collect())
    }

    /// The known ones, and those that this run takes an open dict to have besides.
    pub(crate) fn pairs(&mut self, dict: &'r Dict<'r>) -> Result<Vec<Pair<'r>>, Limit> {
        let mut pairs = self.known_pairs(dict)?;
        let has_unknown_keys = pairs.iter().any(|(key, _)| key.is_unknown());
        if let Some(((cause, length), Others::Open(input, place))) =
            self.more_entries(dict).filter(|_| !has_unknown_keys).zip(Some(dict.others.get()))
        {
            for index in 0..length {
                let place = place.sample(index, cause);
                let key = self.text(&Unknown::new(Sort::Word, (place.name, "key")).hole());
                let unknown = self.unknown(Sort::Any, place.name);
                let value = input.map_or(unknown, |input| self.make(input, place).unwrap_or(unknown));
                pairs.push((Value { kind: key, origin: Origin::default() }.caused_by(Some(cause)), value));
            }
        }
        Ok(pairs)
    }

    /// An unknown value as a list of the length that this run takes it to have.
    pub(crate) fn sample(&mut self, unknown: Unknown) -> Value<'r> {
        let (cause, length) = self.length_of(Place::named(unknown.name), Reach::Guess);
        let items = (0..length).map(|index| self.unknown(Sort::Any, (unknown.name, index)));
        let kind = Kind::List(self.arena.alloc_slice_fill_iter(items), Extent::Sample);
        Value { kind, origin: Origin::default() }.caused_by(Some(cause))
    }
}
