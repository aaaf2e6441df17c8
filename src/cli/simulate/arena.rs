//! `circenses simulate gladiator`, and `circenses simulate spectacle`

use std::{fmt, ops::Add};

use clap::Args;
use serde::Serialize;

use super::Batch;
use crate::{
    bots::arena::Tactic,
    cli::{Failure, Output, check},
    content::{Content, DataFolder, Keyword, unknown_word},
    matches::SpectacleMatch,
    replay::{ClassicLog, InputLog, SpectacleLog},
    seats::{SEATS, SeatId},
    sim::arena::{Classic, RunnerSetup, Tally, TwistChoice, read_spot},
};

#[derive(Args)]
pub(in crate::cli) struct ClassicOptions {
    /// The spot that is kept in every round, in metres
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    at: String,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
struct ClassicReport {
    matches: usize,
    #[serde(flatten)]
    totals: Tally,
}

pub(super) fn classic(
    folder: &DataFolder,
    options: ClassicOptions,
    output: Output,
) -> Result<(), Failure> {
    let content = check::valid_content(folder, output)?;
    let ring = content.arena.classic;
    let spot =
        read_spot(&options.at, &ring).map_err(|bad| Failure::Usage(format!("--at: {bad}")))?;
    let play = |seed| {
        let mut game = Classic::new(ring, seed);
        while let Ok(Some(_)) = game.play(spot) {}
        let log =
            || ClassicLog::new(content.arena_files(), seed, true, std::slice::from_ref(&game));
        options.batch.record(|| Some(InputLog::Classic(log())), seed, &content);
        game.tally()
    };
    options.batch.run(play, |tallies| {
        output.print(&ClassicReport {
            matches: tallies.len(),
            totals: tallies.into_iter().fold(Tally::default(), Add::add),
        })
    })
}

impl fmt::Display for ClassicReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Tally { wins, rounds, victims, survivors } = self.totals;
        write!(f, "{:<10} {:>10}  {:>8}", "games", self.matches, "a game")?;
        for (name, total) in
            [("wins", wins), ("rounds", rounds), ("victims", victims), ("survivors", survivors)]
        {
            write!(f, "\n{name:<10} {total:>10}  {:>8.4}", f64::from(total) / self.matches as f64)?;
        }
        Ok(())
    }
}

#[derive(Args)]
pub(in crate::cli) struct SpectacleOptions {
    /// A tactic for each player, of up to eight
    #[arg(
        long,
        value_name = "T,T,…",
        value_delimiter = ',',
        ignore_case = true,
        default_value = "reader,corner,centre,random"
    )]
    bots: Vec<Tactic>,
    /// Play every round under one of these twists, or `none` [default: a plain round, then all of them]
    #[arg(long, value_name = "ID,ID,…", value_delimiter = ',')]
    twists: Vec<String>,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
struct SpectacleReport {
    matches: usize,
    players: Vec<Totals>,
}

#[derive(Default, Serialize)]
struct Totals {
    tactic: &'static str,
    /// Games won. Tied players share one win.
    wins: f64,
    favour: i64,
    kills: u32,
    deaths: u32,
}

pub(super) fn spectacle(
    folder: &DataFolder,
    options: SpectacleOptions,
    output: Output,
) -> Result<(), Failure> {
    if options.bots.len() > SEATS {
        return Err(Failure::Usage(format!(
            "--bots takes up to {SEATS} tactics; found {}",
            options.bots.len()
        )));
    }
    let content = check::valid_content(folder, output)?;
    let twists = twist_choice(&options.twists, &content)?;
    let cast: Vec<_> =
        options.bots.iter().map(|&tactic| (RunnerSetup::default(), Some(tactic))).collect();
    let play = |seed| {
        let log = options.batch.is_recording().then(|| {
            let runners = SeatId::all().zip(cast.iter().map(|&(entry, _)| entry));
            SpectacleLog::new(
                content.arena_files(),
                seed,
                runners.collect(),
                twists.clone(),
                Vec::new(),
            )
        });
        let mut spectacle_match =
            SpectacleMatch::new(&content, twists.clone(), &cast, seed).with_log(log);
        spectacle_match.play_out();
        options.batch.record(|| spectacle_match.take_log(), seed, &content);
        let runners = spectacle_match.spectacle().runners().iter();
        runners.map(|runner| (runner.favour, runner.kills, runner.deaths)).collect()
    };
    options.batch.run(play, |results| output.print(&total_up(&options.bots, &results)))
}

fn twist_choice(ids: &[String], content: &Content) -> Result<TwistChoice, Failure> {
    let rules = &content.arena.spectacle;
    match (ids, ids.iter().find(|id| rules.twist(id).is_none())) {
        ([], _) => Ok(TwistChoice::All),
        (_, None) => Ok(TwistChoice::Only(ids.to_vec())),
        ([only], _) if only.eq_ignore_ascii_case("none") => Ok(TwistChoice::NONE),
        (_, Some(id)) => Err(Failure::Usage(format!(
            "--twists: {}",
            unknown_word("twist", id, rules.twist_ids())
        ))),
    }
}

/// Sums each player's results. A result has every player's favour, kills and deaths in one game.
fn total_up(tactics: &[Tactic], results: &[Vec<(i32, u32, u32)>]) -> SpectacleReport {
    let mut players: Vec<Totals> = tactics
        .iter()
        .map(|tactic| Totals { tactic: tactic.name(), ..Totals::default() })
        .collect();
    for result in results {
        let best = result.iter().map(|&(favour, ..)| favour).max();
        let winners = result.iter().filter(|&&(favour, ..)| Some(favour) == best).count();
        for (totals, &(favour, kills, deaths)) in players.iter_mut().zip(result) {
            totals.wins += f64::from(Some(favour) == best) / winners as f64;
            (totals.favour, totals.kills, totals.deaths) =
                (totals.favour + i64::from(favour), totals.kills + kills, totals.deaths + deaths);
        }
    }
    SpectacleReport { matches: results.len(), players }
}

impl fmt::Display for SpectacleReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "{:<8} {:>7} {:>7} {:>7} {:>7}",
            "tactic", "wins", "favour", "kills", "deaths"
        )?;
        for player in &self.players {
            let totals = [
                100.0 * player.wins,
                player.favour as f64,
                player.kills.into(),
                player.deaths.into(),
            ];
            let [wins, favour, kills, deaths] = totals.map(|total| total / self.matches as f64);
            writeln!(
                f,
                "{:<8} {wins:>6.1}% {favour:>7.1} {kills:>7.1} {deaths:>7.1}",
                player.tactic
            )?;
        }
        write!(f, "Means of {} games.", self.matches)
    }
}
