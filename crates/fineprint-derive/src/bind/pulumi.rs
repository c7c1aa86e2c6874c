//! The types of a bridged Pulumi package as kinds: the Terraform type behind each, and Pulumi's name for each field.
//! The package states neither, so names and fields are compared.

use std::collections::{BTreeMap, BTreeSet};

use fineprint_schema::{Definition, SUPPLIED_INPUTS, Schema, Type, plurals, short_token};
use rayon::prelude::*;
use strsim::sorensen_dice;

use super::kind::{Kind, Parameter};
use crate::compiled;
use crate::names::{self, squash};
use crate::sources::Surface;
use crate::sources::resource::{Element, Field, Id, ROOT, Resource};
use crate::sources::terraform::{Nesting, Provider};

/// What only one side has, of any type.
const INCIDENTAL: [&str; 5] = ["id", "timeout", "tagsall", "pulumilabel", "terraformlabel"];
/// A larger block is a grammar that nests itself, and asking about each of its fields would take hours.
const MAX_BLOCK_FIELDS: usize = 500;

/// A type that is bound, with the fields that were paired by their likeness alone.
pub(crate) struct Bound<'p> {
    pub kind: Kind,
    pub terraform_type: &'p str,
    pub guesses: Vec<(String, String)>,
}

/// A type of either side, for matching.
struct Outline {
    /// Squashed, without the provider's or the package's name.
    stem: String,
    /// The same without the module's, which Terraform may not have.
    short_stem: String,
    fields: BTreeSet<String>,
}

/// Tokens of one Terraform type that spell its fields alike share a kind. The others have no Terraform type.
pub(crate) fn bind<'p>(types: &[(String, Definition)], provider: &'p Provider) -> (Vec<Bound<'p>>, Vec<String>) {
    let stem = |name: &str| squash(name.split_once('_').map_or(name, |(_, stem)| stem));
    let mut theirs: Vec<_> =
        provider.types.iter().map(|(name, it)| (&**name, Outline::new("", &stem(name), it.names()))).collect();
    let is_alias = |of: &Outline| theirs.iter().any(|(_, it)| of.is_alias_of(it));
    let aliases: BTreeSet<_> = theirs.iter().filter(|(_, it)| is_alias(it)).map(|(name, _)| *name).collect();
    theirs.retain(|(name, _)| !aliases.contains(name));
    let outline = |(_, definition): &(String, Definition)| {
        let module = definition.name.group.split(':').nth(1).filter(|it| *it != "index").unwrap_or_default();
        Outline::new(module, &definition.name.kind, definition.versions[0].1.root.properties.names())
    };
    let ours: Vec<_> = types.iter().map(outline).collect();
    let best = |own: &Outline| {
        // Of two that are as like, the one that is not on its way out.
        let age = |name: &str| if provider.types[name].deprecated { 0.01 } else { 0.0 };
        let scored = theirs.iter().filter_map(|(name, other)| Some((own.likeness(other)? - age(name), *name)));
        scored.max_by(|a, b| a.0.total_cmp(&b.0))
    };
    let mut matches: Vec<_> = ours.par_iter().map(best).enumerate().collect();
    matches.sort_by(|(_, a), (_, b)| b.unwrap_or_default().0.total_cmp(&a.unwrap_or_default().0));
    let (mut bound, mut unbound, mut owners) = (BTreeMap::<_, Bound<'_>>::new(), Vec::new(), BTreeMap::new());
    for (at, found) in matches {
        let (token, Definition { name: own, versions }) = &types[at];
        // A type has a second token in another module, or one that is on its way out.
        let may_have = |name: &&'p str| {
            let owner: usize = *owners.entry(*name).or_insert(at);
            ours[owner].fields == ours[at].fields
                && (types[owner].1.name.kind == own.kind
                    || [at, owner].iter().any(|it| types[*it].1.versions[0].1.deprecation.is_some()))
        };
        let Some(name) = found.map(|(_, name)| name).filter(may_have) else {
            unbound.push(short_token(token));
            continue;
        };
        let resource = Resource::new(name, &provider.types[name], &Surface { is_whole: true, ..Surface::default() });
        let one = Bound::new(token, &versions[0].1.root, &resource, name);
        let spellings = Vec::from_iter(one.kind.fields.values().map(|it| (it.spelling.clone(), it.is_list)));
        let tokens = one.kind.tokens.clone();
        bound.entry((one.terraform_type, spellings)).and_modify(|it| it.kind.tokens.extend(tokens)).or_insert(one);
    }
    (bound.into_values().collect(), unbound)
}

impl Outline {
    fn new<'n>(module: &str, name: &str, fields: impl Iterator<Item = &'n str>) -> Self {
        Self {
            stem: squash(&format!("{module}{name}")),
            short_stem: squash(name),
            fields: fields.map(singular).filter(|it| !INCIDENTAL.contains(&it.as_str())).collect(),
        }
    }

    /// As the same fields under a name with one more letter are.
    fn is_alias_of(&self, other: &Self) -> bool {
        self.stem.len() == other.stem.len() + 1 && self.stem.ends_with(&other.stem) && self.fields == other.fields
    }

    /// `None` if it is another type. Many have the same few fields, so those need a like name too.
    fn likeness(&self, other: &Self) -> Option<f64> {
        let shared = self.fields.intersection(&other.fields).count();
        let overlap = (shared + 1) as f64 / (self.fields.len() + other.fields.len() - shared + 1) as f64;
        if overlap < 0.4 {
            return None;
        }
        let is_same = self.stem == other.stem || (self.short_stem == other.stem && overlap >= 0.9);
        let by_name = if is_same { 1.0 } else { sorensen_dice(&self.stem, &other.stem) };
        let is_it = is_same || (overlap >= 0.7 && by_name >= 0.5) || (overlap >= 0.9 && (shared > 8 || by_name >= 0.3));
        is_it.then(|| 2.0 * overlap + by_name / 2.0 + if is_same { 0.2 } else { 0.0 })
    }
}

fn singular(name: &str) -> String {
    let name = squash(name);
    name.strip_suffix("ies").map_or_else(|| name.trim_end_matches(['s', 'e']).to_owned(), |stem| format!("{stem}y"))
}

impl<'p> Bound<'p> {
    fn new(token: &str, inputs: &Schema, resource: &Resource, terraform_type: &'p str) -> Self {
        let (module, name) = token.split_once(':').and_then(|(_, rest)| rest.split_once(':')).unwrap_or_default();
        let (name, family) = (name.to_owned(), squash(module.split('/').next().unwrap_or(module)));
        let kind = Kind { name, family, tokens: vec![short_token(token)], ..Kind::default() };
        let mut bound = Self { kind, terraform_type, guesses: Vec::new() };
        bound.add_block(resource, ROOT, inputs, "");
        bound
    }

    fn add_block(&mut self, resource: &Resource, holder: Id, block: &Schema, spelling: &str) {
        let path = &resource.fields[holder].path;
        self.kind.blocks.insert(path.clone(), 1);
        for (name, input, id) in self.paired(resource, holder, block) {
            let spelling = if spelling.is_empty() { name.to_owned() } else { format!("{spelling}.{name}") };
            let is_named_by_pulumi =
                SUPPLIED_INPUTS.contains(&name) || block.property(&format!("{name}Prefix")).is_some();
            let parameter = Parameter {
                spelling: spelling.clone(),
                element: input.element().kind,
                is_list: input.items.is_some(),
                description: input.description().unwrap_or_default().to_owned(),
                plain: true,
                excused: !block.requires(name),
                is_supplied: input.notes.as_ref().is_some_and(|it| it.is_supplied)
                    || (holder == ROOT && is_named_by_pulumi),
                versions: 1,
                ..Parameter::default()
            };
            let own_path = id.map_or_else(|| names::join(path, name), |id| resource.fields[id].path.clone());
            // A field that only Pulumi has must not pass for one of Terraform's.
            if id.is_some() || resource.find(&own_path).is_none() {
                self.kind.fields.insert(own_path, parameter);
            }
            if let Some(id) = id.filter(|id| (2..=MAX_BLOCK_FIELDS).contains(&size(resource, *id))) {
                self.add_block(resource, id, input.element(), &spelling);
            }
        }
    }

    /// Each input of a block, with its field in Terraform.
    fn paired<'s>(
        &mut self,
        resource: &Resource,
        holder: Id,
        block: &'s Schema,
    ) -> Vec<(&'s str, &'s Schema, Option<Id>)> {
        let inputs = block.properties.iter().filter(|(_, it)| !it.is_output());
        let mut pairs: Vec<_> = inputs.map(|(name, input)| (name, &**input, None)).collect();
        let field = |id: Id| &resource.fields[id];
        let mut left: Vec<_> = field(holder).children.iter().copied().filter(|id| field(*id).input).collect();
        let is_same = |field: &Field, name: &str, _: &Schema| squash(&field.name) == squash(name);
        let is_plural = |field: &Field, name: &str, _: &Schema| {
            field.is_listed() && plurals(&squash(&field.name)).contains(&squash(name))
        };
        let is_part = |field: &Field, name: &str, _: &Schema| {
            let theirs: BTreeSet<_> = field.name.split('_').filter(|it| *it != "id").map(singular).collect();
            let ours: BTreeSet<_> =
                compiled!("[A-Za-z][a-z0-9]*").find_iter(name).map(|it| singular(it.as_str())).collect();
            theirs.is_subset(&ours) || ours.is_subset(&theirs)
        };
        // An asset or an archive stands for the name of a file.
        let is_like = |field: &Field, name: &str, input: &Schema| {
            sorensen_dice(&squash(&field.name), &squash(name)) >= 0.5
                || (input.kind == Type::Any && field.element == Element::Text)
        };
        for (pass, is_pair) in [is_same, is_plural, is_part, is_like].into_iter().enumerate() {
            let is_guess = pass > 1;
            left.retain(|id| {
                !is_guess || !(INCIDENTAL.contains(&&*singular(&field(*id).name)) || field(*id).name.contains("_wo"))
            });
            for (name, input, paired) in pairs.iter_mut().filter(|it| it.2.is_none()) {
                let fits = |id: &&Id| has_shape_of(field(**id), input) && is_pair(field(**id), name, input);
                let Some(&id) = left.iter().filter(fits).min_by_key(|id| field(**id).name.len()) else { continue };
                self.guesses.extend(
                    is_guess.then(|| (field(id).path.clone(), format!("taken for Terraform's `{}`", field(id).name))),
                );
                left.retain(|other| *other != id);
                *paired = Some(id);
            }
        }
        pairs
    }
}

fn has_shape_of(field: &Field, input: &Schema) -> bool {
    let element = input.element();
    match (field.element, element.kind) {
        (_, Type::Any) | (Element::Other, _) => true,
        _ if field.nesting == Nesting::Map => element.values.is_some(),
        (Element::Block, kind) => kind == Type::Object,
        (Element::Bool, kind) => kind == Type::Boolean,
        (Element::Number, kind) => matches!(kind, Type::Number | Type::Integer),
        (Element::Text, kind) => kind == Type::String,
    }
}

fn size(resource: &Resource, id: Id) -> usize {
    1 + resource.fields[id].children.iter().map(|child| size(resource, *child)).sum::<usize>()
}
