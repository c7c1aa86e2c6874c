//! Judging all that a template can render, and saying once what is wrong with it.

pub(super) mod failures;
mod objects;
mod places;
mod weigh;

use std::cell::OnceCell;
use std::collections::HashMap;

use fineprint_doc::{Arena, Doubt, Finding, Impact, MAX_FINDINGS, Path, Related, RuleId, Span, Step, words};
use fineprint_template::{
    Author, Breadth, Dialect, Engine, Explorer, FailureKind, Reach, Rendering, Run, Text, has_hole,
};

pub(super) use self::places::is_local;
use self::places::{Place, RenderedDocument};
pub(super) use self::weigh::Nature;
use self::weigh::{Grounds, Votes, Weight, weigh};
use super::{Checker, Counts, Source, document};
use crate::catalog::{Catalog, CatalogError};
use crate::expand::rendered::{self, Target};
use crate::grade::Ungraded;
use crate::index::{GroupId, Object};
use crate::link::link_siblings;

/// Of all the different documents that one template's runs give.
const MAX_JUDGED_BYTES: usize = 64 << 20;

/// One template, and how to run it.
pub(super) struct Subject<'s> {
    pub engine: &'s Engine,
    pub breadth: Breadth,
    pub target: Target<'s>,
    /// The file that it is checked as.
    pub file: &'s str,
    /// Where a note on all of it goes.
    pub span: Span,
    /// The values switch all of it off.
    pub is_off: bool,
    /// An XRD may forbid some of its inputs together.
    pub is_constrained: bool,
    /// Its resources are to be linked with others.
    pub is_linked: bool,
}

/// What is to be said of a template. The spans are those of the source map that its inputs were written in.
#[derive(Default)]
pub(super) struct Surveyed {
    pub findings: Vec<Found>,
    /// By where each document has its `kind`.
    pub counts: HashMap<Span, Counts>,
    pub secrets: Vec<Span>,
    pub looked_up: Vec<GroupId>,
    /// The values that lead to `fail`.
    pub refused: Vec<Span>,
    pub objects: Vec<Object>,
    /// It can make no resource beside those.
    pub is_whole: bool,
}

pub(super) struct Found {
    pub ungraded: Ungraded,
    pub nature: Nature,
    pub author: Author,
}

/// The runs of one template so far. The caller makes each, since only it knows what they are given.
pub(super) struct Survey<'s> {
    checker: &'s Checker<'s>,
    subject: Subject<'s>,
    explorer: Explorer,
    /// Most documents are the same in most runs, and are judged once.
    known: HashMap<Text, usize>,
    documents: Vec<Document>,
    judged_bytes: usize,
    runs: Vec<Finished>,
    candidates: Vec<Candidate>,
    by_key: HashMap<Key, usize>,
    surveyed: Surveyed,
    arena: Arena,
}

struct Document {
    candidates: Vec<usize>,
    /// The places in the template that print it.
    anchors: Vec<Span>,
    /// As a composed resource.
    name: Option<(String, Place, bool)>,
    objects: Vec<Object>,
    /// It may be, or may hide, resources that are not known.
    is_open: bool,
    /// Of the nearest run that prints it.
    reach: Option<Reach>,
}

struct Finished {
    reach: Reach,
    has_failed: bool,
    documents: Vec<usize>,
    /// Those of its documents, in order and apart from each other.
    anchors: OnceCell<Vec<Span>>,
}

/// A finding, and the runs that have it.
struct Candidate {
    ungraded: Ungraded,
    grounds: Grounds,
    runs: Vec<usize>,
}

/// The rule, the blamed place, the place in the template, and what tells two faults there apart.
type Key = (RuleId, Span, Span, String);

/// Makes all the runs of a survey. `$body` prints through `$run`. It is a macro since what a run is given must outlive
/// the run, which no closure's type can say.
macro_rules! survey {
    ($checker:expr, $subject:expr, |$run:ident| $body:expr) => {{
        let (mut survey, mut arena) =
            ($crate::check::survey::Survey::new($checker, $subject), fineprint_doc::Arena::new());
        while let Some(mut own) = survey.next_run(&mut arena) {
            let $run = &mut own;
            let outcome: Result<(), fineprint_template::Limit> = $body;
            if let Some(rendering) = own.finish(outcome) {
                survey.add(rendering)?;
            }
        }
        survey.finish()
    }};
}
pub(super) use survey;

impl<'s> Survey<'s> {
    pub(super) fn new(checker: &'s Checker<'s>, subject: Subject<'s>) -> Self {
        Self {
            checker,
            explorer: Explorer::new(subject.breadth),
            subject,
            known: HashMap::new(),
            documents: Vec::new(),
            judged_bytes: 0,
            runs: Vec::new(),
            candidates: Vec::new(),
            by_key: HashMap::new(),
            surveyed: Surveyed::default(),
            arena: Arena::new(),
        }
    }

    pub(super) fn next_run<'r>(&'r mut self, arena: &'r mut Arena) -> Option<Run<'r>> {
        arena.reset();
        (!self.is_full() && self.explorer.advance()).then(|| Run::new(self.subject.engine, &mut self.explorer, arena))
    }

    pub(super) fn add(&mut self, rendering: Rendering) -> Result<(), CatalogError> {
        let Rendering { text, failures, reach, has_failed } = rendering;
        let (run, reach) = (self.runs.len(), if self.subject.is_off { Reach::Forced } else { reach });
        let dialect = if matches!(self.subject.target, Target::Cluster) { Dialect::Helm } else { Dialect::Function };
        let (mut documents, mut found) = (Vec::new(), Vec::new());
        for range in rendered::documents(text.as_str(), dialect) {
            let part = text.part(range);
            let index = match self.known.get(&part) {
                Some(index) => *index,
                None if self.is_full() => return Ok(()),
                None => self.judge(part)?,
            };
            found.extend_from_slice(&self.documents[index].candidates);
            documents.push(index);
            let nearest = &mut self.documents[index].reach;
            *nearest = Some(nearest.map_or(reach, |it| it.min(reach)));
        }
        found.extend(self.repeated_names(&documents));
        let target = self.subject.target;
        self.surveyed
            .refused
            .extend(failures.iter().filter(|it| it.kind == FailureKind::Refuses).map(|it| it.origin.span));
        for (finding, grounds) in failures.iter().filter_map(|failure| failures::of_run(failure, reach, target)) {
            found.push(self.candidate(finding.into(), grounds));
        }
        for candidate in found {
            let runs = &mut self.candidates[candidate].runs;
            runs.extend((runs.last() != Some(&run)).then_some(run));
        }
        self.runs.push(Finished { reach, has_failed, documents, anchors: OnceCell::new() });
        Ok(())
    }

    fn is_full(&self) -> bool {
        self.judged_bytes > MAX_JUDGED_BYTES || self.candidates.len() > MAX_FINDINGS
    }

    fn judge(&mut self, part: Text) -> Result<usize, CatalogError> {
        let (prepared, mut arena) = (rendered::prepare(&part), std::mem::take(&mut self.arena));
        arena.reset();
        let (expansion, holes) = rendered::expand(&prepared, self.subject.target, &arena);
        let text = &prepared.text;
        let own = RenderedDocument { text, root: expansion.root, target: self.subject.target };
        let name = expansion.resource_name.map(|(name, span)| {
            let varies = text.pieces_in(span.range()).any(|(range, it)| {
                it.origin.is_blank || (it.origin.cause.is_some() && !has_hole(&text.as_str()[range]))
            });
            (name.to_owned(), Place::of(text, span), varies)
        });
        let is_open =
            expansion.root.is_none_or(|root| ["apiVersion", "kind"].iter().any(|key| root.text(key).is_none()))
                || expansion.open.iter().any(|path| path.0.is_empty());
        let objects = match self.subject.is_linked {
            true => objects::gather(self.checker, &expansion, text, self.subject.target, &arena)?,
            false => Vec::new(),
        };
        let source = Source { name: self.subject.file, text: text.as_str() };
        let (findings, report) = document::judge_rendered(self.checker, source, expansion, &arena)?;
        let mut candidates = Vec::new();
        // What a later patch makes has no place here.
        for mut ungraded in
            findings.into_iter().filter(|it| it.finding.span != Span::default() && !holes.may_excuse(&it.finding))
        {
            let mut grounds = own.relocate(&mut ungraded.finding);
            if keeps_duplicate(&mut ungraded.finding, &mut grounds) {
                candidates.push(self.candidate(ungraded, grounds));
            }
        }
        let secrets = report.secrets.iter().flat_map(|span| text.pieces_in(span.range()));
        self.surveyed.secrets.extend(secrets.map(|(_, it)| it.origin.span).filter(|span| !span.is_empty()));
        self.surveyed.looked_up.extend(report.facts.looked_up);
        if own.root.is_some() {
            let counts = self.surveyed.counts.entry(own.head().in_template).or_default();
            *counts = if report.counts.resources > counts.resources { report.counts.of_template() } else { *counts };
        }
        let anchor =
            |piece: &fineprint_template::Piece| if piece.action.is_empty() { piece.origin.span } else { piece.action };
        let anchors = text.pieces().iter().map(anchor).collect();
        self.documents.push(Document { candidates, anchors, name, objects, is_open, reach: None });
        self.judged_bytes += text.as_str().len() + size_of_val(text.pieces());
        self.known.insert(part, self.documents.len() - 1);
        self.arena = arena;
        Ok(self.documents.len() - 1)
    }

    /// A later resource silently takes the place of an earlier one of its name.
    fn repeated_names(&mut self, documents: &[usize]) -> Vec<usize> {
        let (mut firsts, mut repeated) = (HashMap::new(), Vec::new());
        for (name, place, varies) in documents.iter().filter_map(|index| self.documents[*index].name.as_ref()) {
            let Some(first) = firsts.insert(name, *place).filter(|_| !varies) else { continue };
            let shown = if has_hole(name) || place.origin.is_secret {
                "the same name".to_owned()
            } else {
                format!("the name {}", words::code(name))
            };
            let message = format!("two resources have {shown}, and the later replaces the earlier");
            let mut finding =
                Finding::in_text(RuleId::DuplicateResource, place.in_template, message).impact(Impact::Advisory);
            let mut guards = Vec::from_iter([first.guard, place.guard].into_iter().flatten());
            if first.in_template == place.in_template {
                finding =
                    finding.help("each turn of the loop gives this name: make its item or its index a part of it");
                guards.retain(|guard| guard.reach == Reach::Firm);
                guards.extend(guards.clone());
            } else {
                finding.related.push(Related::new(Path::default(), first.in_template, "first here"));
                guards.dedup();
            }
            repeated.push((finding, Grounds { nature: Nature::Relation, guards, ..Grounds::default() }));
        }
        repeated.into_iter().map(|(finding, grounds)| self.candidate(finding.into(), grounds)).collect()
    }

    fn candidate(&mut self, ungraded: Ungraded, grounds: Grounds) -> usize {
        let finding = &ungraded.finding;
        // One hole may print many values, into many items.
        let field =
            finding.path.0.iter().rev().find_map(|step| if let Step::Key(key) = step { Some(key) } else { None });
        let is_of_value = matches!(grounds.nature, Nature::Literal | Nature::Value | Nature::Key);
        let mark = field.filter(|_| is_of_value).unwrap_or(&finding.message).clone();
        let key = (finding.rule.clone(), finding.span, grounds.anchors.first().copied().unwrap_or_default(), mark);
        *self.by_key.entry(key).or_insert_with(|| {
            self.candidates.push(Candidate { ungraded, grounds, runs: Vec::new() });
            self.candidates.len() - 1
        })
    }

    pub(super) fn finish(mut self) -> Surveyed {
        let is_cut_short = self.explorer.is_cut_short() || self.is_full();
        for Candidate { mut ungraded, grounds, runs } in std::mem::take(&mut self.candidates) {
            let Some(votes) = self.votes(&grounds, &runs) else { continue };
            let is_guessed = grounds.is_guessed && !self.subject.breadth.other_decisions;
            match weigh(&ungraded.finding.rule, &grounds, votes, self.subject.is_constrained) {
                Weight::Dropped => continue,
                // A run that was not made might have shown that it is not so.
                _ if is_cut_short && matches!(grounds.nature, Nature::Absence | Nature::Relation) => continue,
                Weight::Sure if !is_guessed && grounds.author != Author::Allowed && !grounds.is_open => {}
                _ => ungraded.finding.add_doubt(Doubt::UnknownBranch),
            }
            self.surveyed.findings.push(Found { ungraded, nature: grounds.nature, author: grounds.author });
        }
        self.surveyed.is_whole =
            !is_cut_short && self.explorer.has_entered_all() && !self.documents.iter().any(|it| it.is_open);
        for Document { objects, reach, .. } in self.documents {
            self.surveyed.objects.extend(objects.into_iter().map(|object| objects::reached(object, reach)));
        }
        self.surveyed.add_notes(is_cut_short.then(|| failures::of_limit(self.subject.span)));
        self.surveyed
    }

    /// `None` if only runs that come to `fail` have it. What is written in the template is wrong in those too.
    fn votes(&self, grounds: &Grounds, having: &[usize]) -> Option<Votes> {
        let is_chart = matches!(self.subject.target, Target::Cluster);
        let survives_failure = match grounds.nature {
            Nature::Literal | Nature::Key | Nature::Note => true,
            Nature::Value => is_chart,
            Nature::Refusal => having.len() == self.runs.len(),
            _ => false,
        };
        let witnesses = having.iter().map(|run| &self.runs[*run]).filter(|run| survives_failure || !run.has_failed);
        let reach = witnesses.map(|run| run.reach).min()?;
        let counts_forced = reach == Reach::Forced || matches!(grounds.nature, Nature::Absence | Nature::Note);
        let others = || {
            let lacking = self.runs.iter().enumerate().filter(|(index, _)| having.binary_search(index).is_err());
            lacking.map(|(_, run)| run).filter(|run| counts_forced || (run.reach != Reach::Forced && !run.has_failed))
        };
        let cure =
            |anchor: &Span| others().filter(|run| self.prints(run, *anchor)).map(|run| run.reach.max(reach)).min();
        Some(Votes { reach, cure: grounds.anchors.iter().map(cure).min().flatten() })
    }

    fn prints(&self, run: &Finished, place: Span) -> bool {
        let anchors = run.anchors.get_or_init(|| {
            let mut all: Vec<_> =
                run.documents.iter().flat_map(|index| &self.documents[*index].anchors).copied().collect();
            all.sort_unstable();
            all.dedup_by(|later, earlier| {
                let overlaps = later.start < earlier.end;
                earlier.end = if overlaps { earlier.end.max(later.end) } else { earlier.end };
                overlaps
            });
            all
        });
        anchors[..anchors.partition_point(|it| it.start <= place.start)].last().is_some_and(|it| place.start < it.end)
    }
}

impl Surveyed {
    /// Adds findings that belong to no run.
    pub(super) fn add_notes(&mut self, findings: impl IntoIterator<Item = Finding>) {
        let found =
            |finding: Finding| Found { ungraded: finding.into(), nature: Nature::Note, author: Author::Template };
        self.findings.extend(findings.into_iter().map(found));
    }

    /// Adds the findings among its objects, which are all that a Composition can make.
    pub(super) fn link_siblings(&mut self, makes_all: bool, catalog: &dyn Catalog) {
        let found = |ungraded| Found { ungraded, nature: Nature::Note, author: Author::Template };
        self.findings
            .extend(link_siblings(std::mem::take(&mut self.objects), makes_all, catalog).into_iter().map(found));
    }

    /// Doubts the faults of given values, where a later step may change what is made of them.
    pub(super) fn doubted_unless(mut self, is_final: bool) -> Self {
        let is_open = |found: &&mut Found| {
            let rule = &found.ungraded.finding.rule;
            !is_final
                && found.author > Author::Template
                && !matches!(rule, RuleId::FailedTransform | RuleId::TemplateFailure)
        };
        self.findings.iter_mut().filter(is_open).for_each(|it| it.ungraded.finding.add_doubt(Doubt::UnknownBranch));
        self
    }

    pub(super) fn append(&mut self, mut other: Self) {
        self.findings.append(&mut other.findings);
        self.counts.extend(other.counts);
        self.secrets.append(&mut other.secrets);
        self.looked_up.append(&mut other.looked_up);
        self.refused.append(&mut other.refused);
        self.objects.append(&mut other.objects);
    }
}

/// A template often lets values replace a key of its own. But a second `kind` shows that a `---` is missing.
fn keeps_duplicate(finding: &mut Finding, grounds: &mut Grounds) -> bool {
    if finding.rule != RuleId::DuplicateKey {
        return true;
    }
    let is_one_place = grounds.anchors.windows(2).all(|pair| pair[0] == pair[1]);
    if finding.message.starts_with("`kind`") && is_one_place {
        finding.help =
            Some("each turn of the loop writes it, and only the last counts: put `---` inside the loop".to_owned());
        finding.related.clear();
        finding.label = None;
        (grounds.anchors, grounds.guards) = (Vec::new(), Vec::new());
        return true;
    }
    !is_one_place && grounds.is_literal
}
