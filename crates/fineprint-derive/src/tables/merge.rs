//! The shapes that a field has had in all releases, as one line of a table.

use std::collections::{BTreeMap, HashMap, HashSet};

use fineprint_store::digest;
use fineprint_store::tables::{IMPLIED_TYPE, Releases, first_releases};

use super::shape::Shapes;

/// Each shape that something has had, with the releases that it had it in.
type History = Vec<(usize, Releases)>;

/// Lines, each with the place of the block below it.
type Block = Vec<(String, Option<usize>)>;

pub(super) struct Writer<'w> {
    shapes: &'w Shapes,
    releases: &'w [&'w str],
    /// Each distinct block once, with a digest of all that is in it and the length of its text.
    blocks: Vec<(Block, String, usize)>,
    places: HashMap<Block, usize>,
}

impl<'w> Writer<'w> {
    pub(super) fn new(shapes: &'w Shapes, releases: &'w [&'w str]) -> Self {
        Self { shapes, releases, blocks: Vec::new(), places: HashMap::new() }
    }

    pub(super) fn table(mut self, versions: impl Iterator<Item = (String, History)>) -> String {
        let all = first_releases(self.releases.len());
        let top: Block = versions.map(|(name, history)| self.line(&name, &history, all)).collect();
        let mut uses = vec![0; self.blocks.len()];
        let lines = self.blocks.iter().flat_map(|(block, ..)| block).chain(&top);
        lines.filter_map(|(_, below)| *below).for_each(|below| uses[below] += 1);
        let mut text = String::new();
        self.write(&top, 0, &uses, &mut HashSet::new(), &mut text);
        text
    }

    /// `around` are the releases that have what holds it.
    fn line(&mut self, name: &str, history: &History, around: Releases) -> (String, Option<usize>) {
        let (mut types, mut facts, mut fields) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::<_, History>::new());
        for &(shape, releases) in history {
            let shape = &self.shapes.all[shape];
            for (index, fact) in shape.facts.iter().enumerate() {
                *if index == 0 { &mut types } else { &mut facts }.entry(fact).or_insert(0) |= releases;
            }
            shape.fields.iter().for_each(|(name, inner)| fields.entry(name).or_default().push((*inner, releases)));
        }
        let own = types.values().fold(0, |all, releases| all | releases);
        let mut line = name.to_owned();
        for (all, among) in [(types, around), (facts, own)] {
            line.extend(all.into_iter().map(|(fact, releases)| format!(" {fact}{}", self.ranges(releases, among))));
        }
        if line.split(' ').nth(1) == Some(IMPLIED_TYPE) {
            line.replace_range(name.len()..=name.len() + IMPLIED_TYPE.len(), "");
        }
        let block: Block = fields.iter().map(|(name, history)| self.line(name, history, own)).collect();
        (line, (!block.is_empty()).then(|| self.place(block)))
    }

    fn place(&mut self, block: Block) -> usize {
        *self.places.entry(block).or_insert_with_key(|block| {
            let below = |place: &Option<usize>| place.map(|place| &self.blocks[place]);
            let content: String =
                block.iter().map(|(line, it)| format!("{line} {}\n", below(it).map_or("", |it| &it.1))).collect();
            let length = block.iter().map(|(line, it)| line.len() + below(it).map_or(0, |it| it.2)).sum();
            let digest = digest(content.as_bytes());
            self.blocks.push((block.clone(), digest[digest.len() - 8..].to_owned(), length));
            self.blocks.len() - 1
        })
    }

    /// Nothing for all that are `among`, and otherwise `@a..b,c..`. A range is open where it reaches their end.
    fn ranges(&self, releases: Releases, among: Releases) -> String {
        if releases & among == among {
            return String::new();
        }
        let indexes: Vec<_> = (0..self.releases.len()).filter(|index| among >> index & 1 == 1).collect();
        let has = |index: &usize| releases >> index & 1 == 1;
        let name =
            |end: Option<&usize>, outermost| end.filter(|_| end != outermost).map_or("", |it| self.releases[*it]);
        let runs = indexes.chunk_by(|a, b| has(a) == has(b)).filter(|run| has(&run[0]));
        let range =
            |run: &[usize]| format!("{}..{}", name(run.first(), indexes.first()), name(run.last(), indexes.last()));
        format!("@{}", runs.map(range).collect::<Vec<_>>().join(","))
    }

    /// A block that comes again is written once. Its name is its digest, so that it stays the same in a diff.
    fn write(&self, block: &Block, depth: usize, uses: &[usize], written: &mut HashSet<usize>, text: &mut String) {
        for (line, below) in block {
            text.extend(std::iter::repeat_n(' ', depth).chain(line.chars()));
            let Some(place) = *below else {
                text.push('\n');
                continue;
            };
            let (inner, name, length) = &self.blocks[place];
            let is_shared = uses[place] > 1 && *length > 2 * name.len();
            if is_shared && !written.insert(place) {
                *text += &format!(" *{name}\n");
            } else {
                *text += &if is_shared { format!(" &{name}\n") } else { "\n".to_owned() };
                self.write(inner, depth + 1, uses, written, text);
            }
        }
    }
}
