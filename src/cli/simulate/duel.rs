//! `circenses simulate cards`

use std::{fmt, time::Instant};

use clap::Args;
use serde::Serialize;

use super::Batch;
use crate::{
    bots::BotLevel,
    cli::{
        Failure, Output, check,
        duel::{DuelOptions, pair},
    },
    content::{DataFolder, unknown_word},
    matches::{Contender, DuelFigures, DuelMatch},
    sim::duel::{Player, Verdict},
};

#[derive(Args)]
pub(in crate::cli) struct Options {
    #[command(flatten)]
    duel: DuelOptions,
    /// A level for each seat
    #[arg(
        long,
        value_name = "L,L",
        value_delimiter = ',',
        ignore_case = true,
        default_value = "normal,normal"
    )]
    bots: Vec<BotLevel>,
    /// A habit for each seat, from assets/cursus.ron [default: none]
    #[arg(long, value_name = "H,H", value_delimiter = ',')]
    habits: Vec<String>,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
struct Report {
    matches: Vec<Outcome>,
    /// The speed of all jobs together.
    duels_per_second: f64,
}

#[derive(Serialize)]
struct Outcome {
    seed: u64,
    winner: Option<usize>,
    first: Option<usize>,
    turns: u32,
    #[serde(flatten)]
    figures: DuelFigures,
    checksum: String,
}

pub(super) fn run(folder: &DataFolder, options: Options, output: Output) -> Result<(), Failure> {
    let levels = pair("--bots", &options.bots)?;
    let content = check::valid_content(folder, output)?;
    let settings = options.duel.settings(&content, output)?;
    let decks = options.duel.decks(&content, &settings)?;
    let contenders =
        [0, 1].map(|seat| Contender { deck: decks[seat].1.clone(), bot: Some(*levels[seat]) });

    let habits = match options.habits.is_empty() {
        true => Vec::new(),
        false => pair("--habits", &options.habits)?
            .into_iter()
            .map(|id| {
                let known = content.cursus.habits.iter().map(|(id, _)| id.as_str());
                content
                    .cursus
                    .habit(id)
                    .ok_or_else(|| Failure::Usage(unknown_word("habit", id, known)))
            })
            .collect::<Result<_, _>>()?,
    };

    let started = Instant::now();
    let play = |seed| {
        let mut duel_match = DuelMatch::new(content.cards.clone(), settings, &contenders, seed);
        for (player, &habit) in Player::BOTH.into_iter().zip(&habits) {
            duel_match.set_habit(player, habit);
        }
        let figures = duel_match.play_out();
        options.batch.record(|| duel_match.take_log(None), seed, &content);
        Outcome {
            seed,
            winner: duel_match.duel.verdict().and_then(Verdict::winner).map(Player::index),
            first: duel_match.duel.first().map(Player::index),
            turns: duel_match.duel.turn(),
            figures,
            checksum: format!("{:016x}", duel_match.duel.checksum()),
        }
    };
    options.batch.run(play, |matches| {
        let duels_per_second =
            (10.0 * matches.len() as f64 / started.elapsed().as_secs_f64()).round() / 10.0;
        output.print(&Report { matches, duels_per_second })
    })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seat = |seat: Option<usize>, none: &str| {
            seat.map_or(none.to_owned(), |seat| format!("seat {seat}"))
        };
        writeln!(
            f,
            "{:>8}  {:16}  {:>6}  {:>6}  {:>5}",
            "seed", "checksum", "first", "winner", "turns"
        )?;
        for Outcome { seed, winner, first, turns, checksum, .. } in &self.matches {
            writeln!(
                f,
                "{seed:>8}  {checksum}  {:>6}  {:>6}  {turns:>5}",
                seat(*first, "both"),
                seat(*winner, "draw")
            )?;
        }
        let [zero, one, drawn] = [Some(0), Some(1), None]
            .map(|winner| self.matches.iter().filter(|each| each.winner == winner).count());
        write!(
            f,
            "Won by seat 0: {zero}. By seat 1: {one}. Drawn: {drawn}. {} duels a second.",
            self.duels_per_second
        )
    }
}
