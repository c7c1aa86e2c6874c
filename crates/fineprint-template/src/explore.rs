//! Which runs to make.
//!
//! The first takes every default, and has every optional input. What a run passes over becomes a wish for another
//! decision. The wishes that do not stand in each other's way share one run, so the number of runs follows how deeply
//! the branches nest, and not how many there are. Last, the branches that no decision has led to are entered by force.

use std::collections::{HashMap, HashSet, VecDeque};
use std::rc::Rc;

use fineprint_doc::Span;

use crate::syntax::{Arm, Branch, Keyword, Template};
use crate::text::Text;

pub(crate) const MAX_RUNS: usize = 200;
const MAX_FORCED_RUNS: usize = 8;
/// How often a run that reaches `fail`, or misses an arm that it was made for, is tried again with other decisions.
const MAX_REPAIRS: usize = 4;

/// How far a run is from one that surely happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reach {
    /// It differs from the defaults only in values that are allowed.
    #[default]
    Firm,
    /// It leaves an input out, or gives a list another length.
    Optional,
    /// It rests on a guess at an unknown value.
    Guess,
    /// It enters branches whatever their conditions say.
    Forced,
}

/// A decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cause {
    name: u32,
    pub reach: Reach,
}

/// Which runs to make after the first.
#[derive(Clone, Copy)]
pub struct Breadth {
    pub other_decisions: bool,
    pub forced_branches: bool,
}

pub struct Explorer {
    breadth: Breadth,
    decisions: HashMap<Cause, Decision>,
    /// The options that have been wished for or seen, at each place that uses their decision.
    known: HashSet<(Site, Cause, usize)>,
    guessed: HashSet<Site>,
    /// How often each arm has been wished for beyond that.
    retries: HashMap<Site, usize>,
    entered: HashSet<Site>,
    /// The arms that were passed over, are worth a run, and have had none.
    missed: HashSet<Site>,
    /// The arm that each branch took when it was last forced.
    last_arms: HashMap<Site, usize>,
    /// The switches that the next forced run is to turn, or to leave alone.
    due_switches: HashMap<Span, bool>,
    queue: VecDeque<Plan>,
    runs: usize,
    forced_runs: usize,
    plan: Plan,
    notes: Notes,
    pub(crate) steps: usize,
    pub(crate) is_cut_short: bool,
    /// What `tpl` has parsed.
    pub(crate) parsed: HashMap<Text, Rc<Template>>,
}

/// The address of a part of a template, or 0 for wherever an input is first read.
pub(crate) type Site = usize;

#[derive(Clone, Copy)]
struct Decision {
    options: usize,
    /// It comes up only under this one.
    parent: Option<Cause>,
}

#[derive(Clone, Default)]
struct Plan {
    choices: HashMap<Cause, usize>,
    reach: Reach,
    repairs: usize,
}

/// What the current run has met. It counts only if the run does.
#[derive(Default)]
struct Notes {
    known: Vec<(Site, Cause, usize)>,
    entered: Vec<Site>,
    wishes: Vec<Wish>,
    /// The decisions that led to `fail`.
    blamed: Vec<Cause>,
    /// Whether each has been turned by force. All tests of one switch must agree.
    switches: HashMap<Span, bool>,
    due_switches: Vec<(Span, bool)>,
}

struct Wish {
    cause: Cause,
    option: usize,
    /// The decisions that lead to its place, and must stay as they are.
    way: Vec<Cause>,
}

impl Explorer {
    pub fn new(breadth: Breadth) -> Self {
        Self {
            breadth,
            decisions: HashMap::new(),
            known: HashSet::new(),
            guessed: HashSet::new(),
            retries: HashMap::new(),
            entered: HashSet::new(),
            missed: HashSet::new(),
            last_arms: HashMap::new(),
            due_switches: HashMap::new(),
            queue: VecDeque::from([Plan::default()]),
            runs: 0,
            forced_runs: 0,
            plan: Plan::default(),
            notes: Notes::default(),
            steps: 0,
            is_cut_short: false,
            parsed: HashMap::new(),
        }
    }

    /// Readies the next run, if one is due.
    pub fn advance(&mut self) -> bool {
        let was_due =
            !std::mem::replace(&mut self.due_switches, self.notes.due_switches.drain(..).collect()).is_empty();
        let has_stalled = self.plan.reach == Reach::Forced
            && self.notes.entered.is_empty()
            && (was_due || self.due_switches.is_empty());
        self.is_cut_short |= self.runs == MAX_RUNS && !self.queue.is_empty();
        let may_force = self.breadth.forced_branches && self.forced_runs < MAX_FORCED_RUNS && !has_stalled;
        self.plan = match self.queue.pop_front() {
            _ if self.is_cut_short => return false,
            Some(plan) => plan,
            None if may_force && !self.missed.is_empty() => {
                self.forced_runs += 1;
                Plan { reach: Reach::Forced, ..Plan::default() }
            }
            None => return false,
        };
        (self.runs, self.notes) = (self.runs + 1, Notes::default());
        true
    }

    /// Whether a limit has ended the runs before all were made.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// Whether every branch that prints has had a run.
    pub fn has_entered_all(&self) -> bool {
        self.missed.is_empty()
    }

    pub(crate) fn reach(&self) -> Reach {
        self.plan.reach
    }

    /// The option that this run takes.
    pub(crate) fn decide(&mut self, name: u32, reach: Reach, options: usize, parent: Option<Cause>) -> (Cause, usize) {
        let cause = Cause { name, reach };
        self.decisions.entry(cause).or_insert(Decision { options, parent });
        (cause, self.choice(cause).min(options - 1))
    }

    /// Notes that `site` uses a decision, so that it gets to see the other options too.
    pub(crate) fn note_use(&mut self, site: Site, cause: Cause, way: &[Cause]) {
        // Each turn of a loop may guess at another value, and one guess for each place is enough. Its third option is a
        // second item, which only a loop can tell from one.
        match cause.reach {
            Reach::Guess if site != 0 && !self.guessed.insert(site) => {}
            Reach::Guess => self.wish(site, cause, way, 2),
            _ => self.wish(site, cause, way, MAX_RUNS + 1),
        }
    }

    fn wish(&mut self, site: Site, cause: Cause, way: &[Cause], most_options: usize) {
        if !self.breadth.other_decisions || self.plan.reach == Reach::Forced {
            return;
        }
        let (Decision { options, parent }, chosen) = (self.decisions[&cause], self.choice(cause));
        if self.known.contains(&(site, cause, 0)) {
            return;
        }
        // Two names may be equal by chance, and must not make a circle.
        let parents = std::iter::successors(parent, |parent| self.decisions[parent].parent).take(64);
        let way: Vec<_> = way.iter().copied().chain(parents).filter(|other| *other != cause).collect();
        for option in 0..options.min(most_options) {
            self.known.insert((site, cause, option));
            self.notes.known.push((site, cause, option));
            self.notes.wishes.extend((option != chosen).then(|| Wish { cause, option, way: way.clone() }));
        }
    }

    /// The arm to enter, where the condition says `natural`.
    pub(crate) fn enter(&mut self, branch: &Branch, natural: usize, cause: Option<Cause>, at: Position<'_>) -> usize {
        let site = std::ptr::from_ref(branch).addr();
        let mut taken = natural;
        if self.plan.reach == Reach::Forced && at.may_force {
            let wanted = [natural, 1 - natural].into_iter().find(|&arm| self.wants(&branch.arms[arm], at.is_included));
            // A key that was forced once stays, since what is forced next may belong under it.
            taken = wanted.or_else(|| self.last_arms.get(&site).copied()).unwrap_or(natural);
            if let Some(switch) = at.switch {
                let is_turned = taken != natural;
                let was_turned = *self
                    .notes
                    .switches
                    .entry(switch)
                    .or_insert(self.due_switches.get(&switch).copied().unwrap_or(is_turned));
                if wanted.is_some() && was_turned != is_turned {
                    self.notes.due_switches.push((switch, is_turned));
                }
                taken = natural ^ usize::from(was_turned);
            }
            if !at.is_included {
                self.last_arms.insert(site, taken);
            }
        }
        let [own, other] = [taken, 1 - taken].map(|arm| &branch.arms[arm]);
        if self.entered.insert(site_of(own)) {
            self.notes.entered.push(site_of(own));
            self.missed.remove(&site_of(own));
        }
        if !self.entered.contains(&site_of(other)) && at.may_force && other.is_worth_forcing(at.is_included) {
            self.missed.insert(site_of(other));
        }
        let is_loop = branch.keyword == Keyword::Range;
        for cause in cause.into_iter().chain(cause.and_then(|cause| self.decisions[&cause].parent)) {
            if is_loop && cause.reach == Reach::Guess && self.guessed.insert(site) {
                self.wish(site, cause, at.way, MAX_RUNS + 1);
            }
            self.note_use(site, cause, at.way);
        }
        // Another guess of the same run may have changed the value that this one was at.
        if let Some(cause) = cause.filter(|it| it.reach == Reach::Guess && !self.entered.contains(&site_of(other)))
            && !self.known.contains(&(site, cause, 0))
            && let retries = self.retries.entry(site_of(other)).or_default()
            && *retries < MAX_REPAIRS
        {
            *retries += 1;
            self.wish(site, cause, at.way, 2);
        }
        taken
    }

    fn wants(&self, arm: &Arm, is_included: bool) -> bool {
        arm.is_worth_forcing(is_included)
            && (!self.entered.contains(&site_of(arm))
                || arm.branches().flat_map(|branch| &branch.arms).any(|inner| self.wants(inner, is_included)))
    }

    pub(crate) fn blame(&mut self, cause: Cause) {
        self.notes.blamed.push(cause);
    }

    /// Ends a run, and says whether it counts. One that a decision has led to `fail` is made again without that.
    pub(crate) fn finish(&mut self) -> bool {
        if !self.notes.blamed.is_empty() && self.plan.repairs < MAX_REPAIRS {
            let mut plan = Plan { repairs: self.plan.repairs + 1, ..self.plan.clone() };
            for cause in &self.notes.blamed {
                plan.choices.insert(*cause, (self.choice(*cause) + 1) % self.decisions[cause].options);
            }
            self.notes.known.iter().for_each(|known| _ = self.known.remove(known));
            self.notes.entered.iter().for_each(|arm| _ = self.entered.remove(arm));
            self.queue.push_front(plan);
            return false;
        }
        self.plan_wishes();
        true
    }

    fn plan_wishes(&mut self) {
        // Each with the options that its wishes need.
        let mut batches: Vec<(Reach, HashMap<Cause, usize>)> = Vec::new();
        for Wish { cause, option, way } in std::mem::take(&mut self.notes.wishes) {
            let needs: Vec<_> = way.into_iter().map(|it| (it, self.choice(it))).chain([(cause, option)]).collect();
            let fits = |(reach, batch): &(Reach, HashMap<Cause, usize>)| {
                *reach == cause.reach && needs.iter().all(|(it, option)| batch.get(it).is_none_or(|own| own == option))
            };
            match batches.iter().position(fits) {
                Some(at) => batches[at].1.extend(needs),
                None if batches.len() <= MAX_RUNS => batches.push((cause.reach, needs.into_iter().collect())),
                None => {}
            }
        }
        for (reach, batch) in batches.into_iter().take((MAX_RUNS + 1).saturating_sub(self.queue.len())) {
            let mut plan = Plan { reach: reach.max(self.plan.reach), repairs: 0, ..self.plan.clone() };
            plan.choices.extend(batch);
            self.queue.push_back(plan);
        }
    }

    fn choice(&self, cause: Cause) -> usize {
        self.plan.choices.get(&cause).copied().unwrap_or_default()
    }
}

/// Where a run is when it meets a branch.
#[derive(Clone, Copy)]
pub(crate) struct Position<'p> {
    pub way: &'p [Cause],
    pub is_included: bool,
    /// Where the value is written whose truth alone decides.
    pub switch: Option<Span>,
    /// It is in the user's own text.
    pub may_force: bool,
}

fn site_of(arm: &Arm) -> Site {
    std::ptr::from_ref(arm).addr()
}
