//! `circenses simulate kitchen`

use std::{fmt, time::Instant};

use clap::{Args, value_parser};
use serde::Serialize;

use super::Batch;
use crate::{
    bots::BotLevel,
    cli::{Failure, Output, check, chosen_map},
    content::{
        CHEFS_PER_TEAM, DataFolder, MAX_MATCH_SECONDS, TEAMS, TICKS_PER_SECOND, Talent, Ticks,
    },
    session::Contest,
    sim::kitchen::{ChefCommands, ChefId, Rules, Setup, TeamId},
};

#[derive(Args)]
pub(in crate::cli) struct Options {
    /// A map's id, as `check` lists it [default: the lobby's first]
    #[arg(long, value_name = "M")]
    map: Option<String>,
    /// One level for each team, of up to four
    #[arg(
        long,
        value_name = "L,L,L,L",
        value_delimiter = ',',
        ignore_case = true,
        default_value = "normal,normal,normal,normal"
    )]
    bots: Vec<BotLevel>,
    /// One talent for each team, which both of its chefs have [default: none]
    #[arg(long, value_name = "T,T,T,T", value_delimiter = ',', ignore_case = true)]
    talents: Vec<Talent>,
    /// The length of a match, up to two hours [default: the map's]
    #[arg(long, value_name = "S", value_parser = value_parser!(u32).range(1..=i64::from(MAX_MATCH_SECONDS)))]
    seconds: Option<u32>,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
struct Report {
    matches: Vec<Outcome>,
    /// Of all jobs together.
    ticks_per_second: f64,
}

#[derive(Serialize)]
struct Outcome {
    seed: u64,
    ticks: Ticks,
    /// In hexadecimal, since many JSON readers round a 64-bit number.
    checksum: String,
    scores: Vec<i32>,
    served: Vec<u32>,
    longest_stall_s: f64,
}

pub(super) fn run(folder: &DataFolder, options: Options, output: Output) -> Result<(), Failure> {
    let teams = options.bots.len();
    if teams > TEAMS {
        return Err(Failure::Usage(format!("--bots takes up to {TEAMS} levels; found {teams}")));
    }
    if ![0, teams].contains(&options.talents.len()) {
        let found = options.talents.len();
        return Err(Failure::Usage(format!(
            "--talents takes one for each of the {teams} teams; found {found}"
        )));
    }
    let talents = std::array::from_fn(|seat| {
        options.talents.get(seat / CHEFS_PER_TEAM).copied().unwrap_or_default()
    });
    let content = check::sound_content(folder, output)?;
    let map = chosen_map(&content, options.map.as_deref())?.clone();
    let length =
        options.seconds.map_or(map.pace.match_length, |seconds| seconds * TICKS_PER_SECOND);
    let rules = Rules::new(content, map);
    let teams = TeamId::all().zip(options.bots);
    let seats: Vec<(ChefId, BotLevel)> =
        teams.flat_map(|(team, level)| team.chefs().map(move |chef| (chef, level))).collect();

    let started = Instant::now();
    let matches = options.batch.run(|seed| {
        let setup = Setup {
            rules: rules.clone(),
            chefs: seats.iter().map(|&(chef, _)| chef).collect(),
            talents,
            length,
            seed,
        };
        play(Contest::new(setup, seats.clone()), seed)
    })?;
    let ticks = f64::from(length) * matches.len() as f64;
    Ok(output.print(&Report {
        matches,
        ticks_per_second: (ticks / started.elapsed().as_secs_f64()).round(),
    })?)
}

fn play(mut contest: Contest, seed: u64) -> Outcome {
    while !contest.frame().clock.is_over() {
        contest.step(ChefCommands::default());
    }
    let checksum = format!("{:016x}", contest.checksum());
    let frame = contest.frame();
    Outcome {
        seed,
        ticks: frame.clock.now,
        checksum,
        scores: frame.scores.iter().map(|score| score.points).collect(),
        served: frame.scores.iter().map(|score| score.served).collect(),
        longest_stall_s: f64::from(contest.longest_stall()) / f64::from(TICKS_PER_SECOND),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let teams = self.matches.first().map_or(0, |outcome| outcome.scores.len());
        write!(f, "{:>8}  {:16}  {:>7}", "seed", "checksum", "stall")?;
        for team in 1..=teams {
            write!(f, "  {:>12}", format!("team {team}"))?;
        }
        for outcome in &self.matches {
            write!(
                f,
                "\n{:>8}  {}  {:>5.1} s",
                outcome.seed, outcome.checksum, outcome.longest_stall_s
            )?;
            for (score, served) in outcome.scores.iter().zip(&outcome.served) {
                write!(f, "  {:>12}", format!("{score} ({served})"))?;
            }
        }
        write!(f, "\nPoints (dishes served). {} ticks a second.", self.ticks_per_second)
    }
}
