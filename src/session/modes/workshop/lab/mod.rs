//! The balance lab: bot matches off the main thread, on the same seeds before and after a change.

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
use crate::{bots::BotLevel, content::Content};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The id of a kitchen's map. With none, the matches are duels.
    pub map: Option<String>,
    pub level: BotLevel,
    pub matches: u32,
    /// The first match's seed. Match i takes this plus i.
    pub seed: u32,
}

pub struct Results {
    pub plan: Plan,
    /// The baseline's findings, if there was anything to compare with.
    pub before: Option<Findings>,
    pub after: Findings,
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

impl Lab {
    pub(super) fn new(baseline: Arc<Content>) -> Self {
        Self { baseline, results: None, study: None }
    }

    /// Whether `content` differs from the baseline in anything that the `plan` would play.
    pub fn would_compare(&self, plan: &Plan, content: &Content) -> bool {
        let before = &self.baseline;
        match &plan.map {
            Some(map) => before.maps.contains_key(map) && !before.plays_like(content, map),
            None => !before.has_same_cards(content),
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
    let is_wanted = || !progress.is_cancelled.load(Relaxed);
    let play = |content: &Arc<Content>, seed: u64| match &plan.map {
        _ if !is_wanted() => None,
        Some(map) => kitchen::play(content, map, plan.level, seed, is_wanted),
        None => duel::play(content, plan.level, seed),
    };
    let play_both = |number: u32| {
        let seed = u64::from(plan.seed) + u64::from(number);
        let pair = [
            before.as_ref().map_or(Some(Findings::default()), |before| play(before, seed))?,
            play(&after, seed)?,
        ];
        progress.played.fetch_add(1, Relaxed);
        Some(pair)
    };
    // One core is left for the window.
    let cores = thread::available_parallelism().map_or(1, |cores| cores.get() - 1).max(1);
    let [earlier, later] =
        rayon::ThreadPoolBuilder::new().num_threads(cores).build().ok()?.install(|| {
            let pairs = (0..plan.matches).into_par_iter().filter_map(play_both);
            pairs.reduce_with(|[a, b], [c, d]| [a.merged(c), b.merged(d)])
        })?;
    Some(Results { before: before.map(|_| earlier), after: later, plan })
}
