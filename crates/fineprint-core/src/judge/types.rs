//! Applying the packs of Kubernetes' own types to each block that has one.

use fineprint_doc::{Finding, Node, Trail};
use fineprint_schema::Schema;

use super::rules::{self, PackBudget};
use super::view::View;
use crate::catalog::Catalog;
use crate::pack::Rule;

pub(super) struct Walk<'w, 'a> {
    pub view: View<'a>,
    pub catalog: &'a dyn Catalog,
    pub wanted: &'w dyn Fn(&Rule) -> bool,
    pub budget: &'w mut PackBudget,
    pub findings: &'w mut Vec<Finding>,
}

impl<'a> Walk<'_, 'a> {
    /// Nothing pairs the items of a list with earlier ones, so a rule on updates stands above any list.
    pub(super) fn visit(&mut self, node: &Node<'a>, trail: &'a Trail<'a>, old: Option<&Node<'a>>, schema: &Schema) {
        let arena = self.view.arena;
        if let Some(name) = schema.type_name().filter(|_| node.is_map() || node.is_null()) {
            self.apply(name, node, trail, old);
        }
        if let Some(of_items) = schema.items.as_deref().filter(|it| !it.properties.is_empty()) {
            for (index, item) in node.items().iter().enumerate() {
                self.visit(item, arena.alloc(trail.item(index, item)), None, of_items);
            }
        }
        // The API server drops a written status.
        for entry in node.entries().iter().filter(|it| (it.value.is_map() || it.value.is_list()) && it.key != "status")
        {
            if let Some(inner) = schema.property(entry.key) {
                self.visit(&entry.value, arena.alloc(trail.entry(entry)), old.and_then(|it| it.get(entry.key)), inner);
            }
        }
    }

    fn apply(&mut self, name: &str, node: &Node<'a>, trail: &'a Trail<'a>, old: Option<&Node<'a>>) {
        for pack in self.catalog.packs_of_type(name) {
            let first = self.findings.len();
            self.view.enter(node, trail, old.filter(|it| it.is_map()));
            let applicable = pack.rules_for(self.view.keys()).filter(|rule| (self.wanted)(rule));
            applicable.for_each(|rule| rules::apply(rule, &self.view, self.budget, self.findings));
            self.findings[first..].iter_mut().for_each(|finding| finding.pack = Some(pack.name.clone()));
        }
    }
}
