//! A compiled pack in a form that can be stored, with each id and source once.

use std::sync::Arc;

use fineprint_doc::RuleId;
use serde::{Deserialize, Serialize};

use super::spec::Evidence;
use super::{Origin, Pack};

/// It is for the data that one build makes and reads, and is no format that users keep.
#[derive(Serialize, Deserialize)]
pub struct Packed {
    pack: Pack,
    texts: Vec<Arc<str>>,
    /// For each rule, the places of its id and of its source among the texts, and its evidence.
    rules: Vec<(usize, usize, Option<Evidence>)>,
}

/// What a rule has until it is unpacked.
pub(super) fn placeholder_id() -> RuleId {
    RuleId::Unchecked
}

impl From<Pack> for Packed {
    fn from(pack: Pack) -> Self {
        let mut texts: Vec<Arc<str>> = Vec::new();
        let mut place = |text: &str| {
            texts.iter().position(|known| **known == *text).unwrap_or_else(|| {
                texts.push(text.into());
                texts.len() - 1
            })
        };
        let evidence = |origin: &Origin| origin.evidence;
        let rules =
            pack.rules.iter().map(|it| (place(it.id.as_str()), place(&it.source), it.origin.as_ref().map(evidence)));
        Self { rules: rules.collect(), texts, pack }
    }
}

impl From<Packed> for Pack {
    fn from(Packed { mut pack, texts, rules }: Packed) -> Self {
        for (rule, (id, source, evidence)) in pack.rules.iter_mut().zip(rules) {
            (rule.id, rule.source) = (RuleId::named(&texts[id]), Arc::clone(&texts[source]));
            rule.origin = evidence.zip(pack.release.as_ref()).map(|(evidence, release)| Origin::new(evidence, release));
        }
        pack
    }
}
