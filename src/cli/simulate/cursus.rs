//! `circenses simulate cursus`

use std::fmt;

use clap::{Args, value_parser};
use serde::Serialize;

use super::Batch;
use crate::{
    bots::BotLevel,
    cli::{Failure, Output, check},
    content::{DataFolder, unknown_word},
    matches::{DuelMatch, climb},
    sim::{
        cursus::{Cursus, Stage},
        duel::Player,
    },
};

#[derive(Args)]
pub(in crate::cli) struct Options {
    /// The level of the bot that climbs
    #[arg(long, alias = "bot", value_name = "L", ignore_case = true, default_value = "normal")]
    bots: BotLevel,
    /// The house that it starts in [default: each in turn]
    #[arg(long, value_name = "ID")]
    house: Option<String>,
    /// The rank, from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    rank: u8,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
struct Report {
    matches: Vec<Outcome>,
}

#[derive(Serialize)]
struct Outcome {
    seed: u64,
    house: String,
    won: bool,
    /// The act in which it ended, from 1.
    act: usize,
    duels: Vec<Bout>,
    deck: Vec<String>,
    relics: Vec<String>,
}

#[derive(Serialize)]
struct Bout {
    rival: String,
    turns: u32,
    /// The health of the climber's base, before and after.
    base: [i32; 2],
}

pub(super) fn run(folder: &DataFolder, options: Options, output: Output) -> Result<(), Failure> {
    let content = &check::valid_content(folder, output)?;
    let (tuning, rank) = (&content.cursus, usize::from(options.rank));
    if rank > tuning.ranks.len() {
        return Err(Failure::Usage(format!(
            "--rank is from 1 to {}; found {rank}",
            tuning.ranks.len()
        )));
    }
    let known = tuning.houses.iter().map(|house| house.id.as_str());
    let named = |id: &String| {
        tuning.house(id).ok_or_else(|| Failure::Usage(unknown_word("house", id, known)))
    };
    let house = options.house.as_ref().map(named).transpose()?;
    let play = |seed: u64| {
        let house = house.unwrap_or(&tuning.houses[(seed % tuning.houses.len() as u64) as usize]);
        let (mut run, mut duels) = (Cursus::new(seed, house, rank - 1, content), Vec::new());
        climb(&mut run, options.bots, content, |before: &Cursus, mut over: DuelMatch| {
            options.batch.record(|| over.take_log(None), seed, content);
            duels.push(Bout {
                rival: before.stop().and_then(|stop| stop.rival.clone()).unwrap_or_default(),
                turns: over.duel.turn(),
                base: [before.base, over.duel.side(Player::A).base],
            });
        });
        let Cursus { house, stage, act, deck, relics, .. } = run;
        Outcome { seed, house, won: stage == Stage::Won, act: act + 1, duels, deck, relics }
    };
    options.batch.run(play, |matches| output.print(&Report { matches }))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{:>8}  {:<12} {:>3} {:>5}  result", "seed", "house", "act", "duels")?;
        for Outcome { seed, house, won, act, duels, .. } in &self.matches {
            let last = duels.last().map_or("", |duel| &duel.rival);
            let result = if *won { "beat" } else { "lost to" };
            writeln!(f, "{seed:>8}  {house:<12} {act:>3} {:>5}  {result} {last}", duels.len())?;
        }
        let won = self.matches.iter().filter(|run| run.won).count();
        write!(f, "Finished {won} of {} runs.", self.matches.len())
    }
}
