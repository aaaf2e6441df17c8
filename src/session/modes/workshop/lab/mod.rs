//! The balance lab: bot matches off the main thread, on the same seeds before and after a change, or
//! with and without a card.

mod card;
mod duel;
mod export;
mod findings;
mod kitchen;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use bevy::prelude::ResMut;
use rayon::prelude::*;

pub use export::Reports;
pub use findings::{Facet, Findings, Histogram, Tally};

use super::Workshop;
use crate::{bots::BotLevel, content::Content, matches::Judgement};

/// What a study plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Duels,
    /// Kitchen matches on the map with this id.
    Kitchen(String),
    /// Duels with and without a card, in one ready-made deck or else in each. Both are ids.
    Card {
        card: String,
        deck: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub subject: Subject,
    pub level: BotLevel,
    pub matches: u32,
    /// The first match's seed. Match i takes this plus i.
    pub seed: u32,
}

impl Plan {
    pub fn is_kitchen(&self) -> bool {
        matches!(self.subject, Subject::Kitchen(_))
    }

    fn seeds(&self) -> impl ParallelIterator<Item = u64> {
        (0..self.matches).into_par_iter().map(|number| u64::from(self.seed) + u64::from(number))
    }
}

pub struct Results {
    pub plan: Plan,
    /// The baseline's findings, if there was anything to compare with.
    pub before: Option<Findings>,
    pub after: Findings,
    /// What the study of one card found. Such a study has no other findings.
    pub judgement: Option<Judgement>,
}

pub struct Lab {
    /// The content to compare with: as the Workshop found it, until the designer says otherwise.
    pub baseline: Arc<Content>,
    pub results: Option<Results>,
    study: Option<Study>,
}

struct Study {
    matches: u32,
    progress: Arc<Progress>,
    worker: JoinHandle<Option<Results>>,
}

#[derive(Default)]
struct Progress {
    played: AtomicU32,
    is_cancelled: AtomicBool,
}

impl Progress {
    fn is_wanted(&self) -> bool {
        !self.is_cancelled.load(Relaxed)
    }

    /// Plays one seed, unless the study has been stopped, and counts it if it was finished.
    fn count<T>(&self, play: impl FnOnce() -> Option<T>) -> Option<T> {
        let played = self.is_wanted().then(play)??;
        self.played.fetch_add(1, Relaxed);
        Some(played)
    }
}

impl Lab {
    pub(super) fn new(baseline: Arc<Content>) -> Self {
        Self { baseline, results: None, study: None }
    }

    /// Whether `content` differs from the baseline in anything that the `plan` would play.
    pub fn would_compare(&self, plan: &Plan, content: &Content) -> bool {
        let before = &self.baseline;
        match &plan.subject {
            Subject::Duels => !before.has_same_cards(content),
            Subject::Kitchen(map) => {
                before.maps.contains_key(map) && !before.plays_like(content, map)
            }
            Subject::Card { .. } => false,
        }
    }

    /// How many matches have been played, and of how many, while a study runs.
    pub fn progress(&self) -> Option<(u32, u32)> {
        self.study.as_ref().map(|study| (study.progress.played.load(Relaxed), study.matches))
    }

    pub(super) fn start(&mut self, plan: Plan, after: Arc<Content>) {
        self.cancel();
        let before = self.would_compare(&plan, &after).then(|| self.baseline.clone());
        let (matches, progress) = (plan.matches, Arc::<Progress>::default());
        let shared = progress.clone();
        self.study = Some(Study {
            matches,
            progress,
            worker: thread::spawn(move || run(plan, before, after, &shared)),
        });
    }

    /// Stops the running study. The matches that were finished still count.
    pub(super) fn cancel(&mut self) {
        self.study.iter().for_each(|study| study.progress.is_cancelled.store(true, Relaxed));
    }
}

impl Drop for Lab {
    fn drop(&mut self) {
        self.cancel();
    }
}

pub(super) fn collect(mut workshop: ResMut<Workshop>) {
    let lab = &mut workshop.lab;
    if let Some(study) = lab.study.take_if(|study| study.worker.is_finished()) {
        lab.results = study.worker.join().ok().flatten().or(lab.results.take());
    }
}

fn run(
    plan: Plan,
    before: Option<Arc<Content>>,
    after: Arc<Content>,
    progress: &Progress,
) -> Option<Results> {
    // One core is left for the window.
    let cores = thread::available_parallelism().map_or(1, |cores| cores.get() - 1).max(1);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).build().ok()?;
    let compare = |play: &(dyn Fn(&Arc<Content>, u64) -> Option<Findings> + Sync)| {
        let play_both = |seed| {
            let earlier =
                before.as_ref().map_or(Some(Findings::default()), |before| play(before, seed));
            Some([earlier?, play(&after, seed)?])
        };
        let pairs = plan.seeds().filter_map(|seed| progress.count(|| play_both(seed)));
        Some((pairs.reduce_with(|[a, b], [c, d]| [a.merged(c), b.merged(d)])?, None))
    };
    let ([earlier, later], judgement) = pool.install(|| match &plan.subject {
        Subject::Duels => compare(&|content, seed| duel::play(content, plan.level, seed)),
        Subject::Kitchen(map) => compare(&|content, seed| {
            kitchen::play(content, map, plan.level, seed, || progress.is_wanted())
        }),
        Subject::Card { card, deck } => {
            card::judge(&after, &plan, (card, deck.as_deref()), progress)
                .map(|judgement| (Default::default(), Some(judgement)))
        }
    })?;
    Some(Results { before: before.map(|_| earlier), after: later, judgement, plan })
}
