//! `circenses simulate`

mod arena;
mod cards;
mod kitchen;

use clap::{Args, Subcommand, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::{Failure, Output};
use crate::content::DataFolder;

#[derive(Subcommand)]
pub(super) enum Event {
    /// Kitchen matches
    Kitchen(kitchen::Options),
    /// Card duels
    Cards(cards::Options),
    /// Games of the arena's Classic, at one spot
    Gladiator(arena::ClassicOptions),
    /// Games of the arena's Spectacle
    Spectacle(arena::SpectacleOptions),
}

pub(super) fn run(folder: &DataFolder, event: Event, output: Output) -> Result<(), Failure> {
    match event {
        Event::Kitchen(options) => kitchen::run(folder, options, output),
        Event::Cards(options) => cards::run(folder, options, output),
        Event::Gladiator(options) => arena::classic(folder, options, output),
        Event::Spectacle(options) => arena::spectacle(folder, options, output),
    }
}

#[derive(Args)]
struct Batch {
    /// How many matches to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1_000_000))]
    matches: u32,
    /// The first match's seed; match i takes this plus i
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many to play at once; the results do not depend on it [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Batch {
    /// Plays a match for each seed. The progress bar shows only on a terminal.
    fn run<T: Send>(&self, play: impl Fn(u64) -> T + Sync) -> Result<Vec<T>, Failure> {
        let jobs = self.jobs.map_or(0, usize::from);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build()?;
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left");
        let bar =
            ProgressBar::new(self.matches.into()).with_style(style.expect("the template is valid"));
        bar.tick();
        let seeds =
            (0..self.matches).into_par_iter().map(|index| self.seed.wrapping_add(index.into()));
        let results = pool.install(|| seeds.map(&play).inspect(|_| bar.inc(1)).collect());
        bar.finish_and_clear();
        Ok(results)
    }
}
