//! `circenses simulate kitchen`

use std::{fmt, time::Instant};

use clap::Args;
use serde::Serialize;

use super::Batch;
use crate::{
    bots::BotLevel,
    cli::{
        Failure, Output, check,
        kitchen::{MatchOptions, Outcome},
        lineup::{Lineup, entrants},
    },
    content::{DataFolder, Talent},
    seats::{TEAMS, TeamId},
};

#[derive(Args)]
pub(in crate::cli) struct Options {
    /// For each team, of up to four: idle, random, easy, normal, hard or run:COMMAND [default: as many normal teams as fit]
    #[arg(long, value_name = "L,L,L,L")]
    bots: Vec<Lineup>,
    /// One talent for each team, which all of its chefs have [default: none]
    #[arg(long, value_name = "T,T,T,T", value_delimiter = ',', ignore_case = true)]
    talents: Vec<Talent>,
    #[command(flatten)]
    terms: MatchOptions,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
struct Report {
    matches: Vec<Outcome>,
    /// The speed of all jobs together.
    ticks_per_second: f64,
}

pub(super) fn run(folder: &DataFolder, options: Options, output: Output) -> Result<(), Failure> {
    let Options { bots, talents, terms, batch } = options;
    let terms = terms.resolve(check::valid_content(folder, output)?)?;
    let bots = if bots.is_empty() {
        vec![Lineup::of(BotLevel::Normal, terms.sizes.usual_teams(terms.map()))]
    } else {
        bots
    };
    let entrants = entrants(bots, &talents, TEAMS)?;
    let teams: Vec<_> = TeamId::all().zip(&entrants).collect();
    let seats =
        terms.sizes.seats(&TeamId::all().take(teams.len()).collect::<Vec<_>>(), terms.map())?;

    let started = Instant::now();
    let report = |matches: Vec<Outcome>| {
        let ticks = f64::from(terms.length) * matches.len() as f64;
        let ticks_per_second = (ticks / started.elapsed().as_secs_f64()).round();
        output.print(&Report { matches, ticks_per_second })
    };
    batch.run(|seed| terms.play(&teams, &seats, seed, &batch), report)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let teams = self.matches.first().map_or(0, |outcome| outcome.scores.len());
        write!(f, "{:>8}  {:16}  {:>7}  {:>7}", "seed", "checksum", "stall", "drought")?;
        for team in 1..=teams {
            write!(f, "  {:>12}", format!("team {team}"))?;
        }
        for outcome in &self.matches {
            write!(
                f,
                "\n{:>8}  {}  {:>5.1} s  {:>5} s",
                outcome.seed, outcome.checksum, outcome.longest_stall_s, outcome.longest_drought_s
            )?;
            for (score, served) in outcome.scores.iter().zip(&outcome.served) {
                write!(f, "  {:>12}", format!("{score} ({served})"))?;
            }
        }
        write!(f, "\nPoints (dishes served). {} ticks a second.", self.ticks_per_second)?;
        for Outcome { seed, failures, .. } in &self.matches {
            failures.iter().try_for_each(|failure| write!(f, "\nSeed {seed}: {failure}"))?;
        }
        Ok(())
    }
}
