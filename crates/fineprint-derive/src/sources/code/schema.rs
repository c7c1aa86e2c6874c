//! A provider's schema as its source declares it, for when nothing else gives one.

use serde_json::json;

use super::checks::keywords;
use super::expression::Expression;
use super::{Checkout, MAX_CALL_DEPTH, Part};
use crate::sources::terraform::{Attribute, Block, NestedBlock, Nesting, Provider};

/// A helper may call itself.
const MAX_BLOCK_DEPTH: usize = 10;

impl Checkout {
    /// Of the resource types that are registered. The names of fields are squashed.
    pub(crate) fn provider(&self) -> Provider {
        let of_type = |(name, index): &(String, usize)| {
            let (package, outline) = &self.outlines[*index];
            (name.clone(), self.block(&self.with_helpers(package, outline, MAX_CALL_DEPTH), MAX_BLOCK_DEPTH))
        };
        let types = self.registered.iter().map(of_type);
        Provider { types: types.filter(|(_, block)| block.names().next().is_some()).collect() }
    }

    fn block(&self, parts: &[Part<'_>], depth: usize) -> Block {
        let mut block = Block::default();
        let fields = parts.iter().flat_map(|(package, part)| part.fields.iter().map(move |field| (*package, field)));
        // Of two declarations of one name the first is the resource's own, and the later a helper's.
        for (package, (name, declarations)) in fields.filter(|_| depth > 0).rev() {
            let parts = self.with_helpers(package, &declarations[0], MAX_CALL_DEPTH);
            let values = |wanted| keywords(&parts).filter(move |(_, keyword, _)| *keyword == wanted).map(|it| it.2);
            let is_type =
                |wanted: &str| values("Type").any(|it| matches!(it, Expression::Name { name, .. } if name == wanted));
            let flag = |keyword| {
                values(keyword).next().is_some() && values(keyword).all(|it| *it == Expression::Scalar(true.into()))
            };
            let (optional, deprecated) = (flag("Optional"), values("Deprecated").next().is_some());
            let required = flag("Required") && !optional;
            let nesting = [("TypeList", Nesting::List), ("TypeSet", Nesting::Set)].into_iter().find(|it| is_type(it.0));
            let inner = self.block(&parts, depth - 1);
            if let Some((_, nesting_mode)) =
                nesting.filter(|_| inner.names().next().is_some() && (required || optional))
            {
                let count = |keyword| values(keyword).find_map(|it| self.constants.scalar(it, package)?.as_u64());
                let [min_items, max_items] = ["MinItems", "MaxItems"].map(|it| count(it).unwrap_or(0) as usize);
                let min_items = if required { min_items.max(1) } else { 0 };
                let nested = NestedBlock { block: Block { deprecated, ..inner }, nesting_mode, min_items, max_items };
                block.block_types.insert(name.clone(), nested);
                continue;
            }
            let scalars =
                [("TypeString", "string"), ("TypeInt", "number"), ("TypeFloat", "number"), ("TypeBool", "bool")];
            let element = scalars.iter().find(|it| is_type(it.0)).map_or("string", |it| it.1);
            let r#type = match nesting {
                Some((_, Nesting::Set)) => json!(["set", element]),
                Some(_) => json!(["list", element]),
                None if is_type("TypeMap") => json!(["map", element]),
                None => json!(element),
            };
            let attribute =
                Attribute { r#type, nested_type: None, required, optional, computed: flag("Computed"), deprecated };
            block.attributes.insert(name.clone(), attribute);
        }
        block.attributes.retain(|name, _| !block.block_types.contains_key(name));
        block
    }
}
