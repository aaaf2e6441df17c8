//! `circenses simulate festival`

use std::{collections::BTreeMap, fmt};

use clap::Args;
use serde::Serialize;

use super::Batch;
use crate::{
    bots::BotLevel,
    cli::{
        Failure, Output, check,
        lineup::{FestivalLength, TeamSizes},
    },
    content::{DataFolder, EventKind, Keyword},
    matches::FestivalMatches,
    seats::{TEAMS, TeamId},
    sim::festival::{Festival, party_maps},
};

#[derive(Args)]
#[command(mut_arg("record", |record| record.hide(true)))]
pub(in crate::cli) struct Options {
    /// A level for each of two to four teams
    #[arg(
        long,
        value_name = "L,L,L,L",
        value_delimiter = ',',
        ignore_case = true,
        default_value = "normal,normal,normal,normal"
    )]
    bots: Vec<BotLevel>,
    #[command(flatten)]
    length: FestivalLength,
    #[command(flatten)]
    sizes: TeamSizes,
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
    /// A team's place in `--bots`, from 0. The seed decides between teams that are level in everything.
    winner: usize,
    leader_before_final: usize,
    /// What each kind of event paid all the teams together, bets included.
    laurels_by_kind: BTreeMap<&'static str, i32>,
    laurels: Vec<i32>,
    events: Vec<String>,
}

pub(super) fn run(folder: &DataFolder, options: Options, output: Output) -> Result<(), Failure> {
    let count = options.bots.len();
    if !(2..=TEAMS).contains(&count) {
        return Err(Failure::Usage(format!("--bots takes 2 to {TEAMS} levels; found {count}")));
    }
    if options.batch.is_recording() {
        return Err(Failure::Usage("a Festival has no replay, so it takes no --record".into()));
    }
    let content = &check::valid_content(folder, output)?;
    let (_, length) = options.length.resolve(content)?;
    let (maps, teams) = (party_maps(content), TeamId::all().take(count).collect::<Vec<_>>());
    let first = maps.iter().find(|map| map.id == content.tuning.default_map).unwrap_or(&maps[0]);
    let seats = options.sizes.seats(&teams, first)?;
    let play = |seed| {
        let mut festival =
            Festival::new(seed, length, seats.clone(), first.id.clone(), &content.festival);
        let mut leader = festival.order()[0];
        while let Some(later) = (FestivalMatches { festival: &festival, content })
            .after_bots(|team| options.bots[team.index()])
        {
            leader = festival.order()[0];
            festival = later;
        }
        let paid = |kind: EventKind| {
            let rounds = festival.rounds.iter().filter(|round| round.event.kind == kind);
            rounds.flat_map(|round| teams.iter().map(|&team| round.pay(team))).sum()
        };
        Outcome {
            seed,
            winner: festival.order()[0].index(),
            leader_before_final: leader.index(),
            laurels_by_kind: EventKind::ALL.iter().map(|&kind| (kind.name(), paid(kind))).collect(),
            laurels: teams.iter().map(|&team| festival.laurels(team)).collect(),
            events: festival.rounds.iter().map(|round| round.event.id.clone()).collect(),
        }
    };
    options.batch.run(play, |matches| output.print(&Report { matches }))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let share = |holds: &dyn Fn(&Outcome) -> bool| {
            100.0 * self.matches.iter().filter(|each| holds(each)).count() as f64
                / self.matches.len() as f64
        };
        for team in 0..self.matches.first().map_or(0, |first| first.laurels.len()) {
            writeln!(
                f,
                "{:<26} {:>5.1}%",
                format!("won by team {team}"),
                share(&|each| each.winner == team)
            )?;
        }
        writeln!(
            f,
            "{:<26} {:>5.1}%",
            "won by the final's leader",
            share(&|each| each.winner == each.leader_before_final)
        )?;
        let paid = |kind: &EventKind| {
            self.matches
                .iter()
                .map(|each| f64::from(each.laurels_by_kind[kind.name()]))
                .sum::<f64>()
        };
        let total = EventKind::ALL.iter().map(paid).sum::<f64>().max(1.0);
        for kind in EventKind::ALL {
            writeln!(
                f,
                "{:<26} {:>5.1}%",
                format!("laurels from the {}", kind.name()),
                100.0 * paid(kind) / total
            )?;
        }
        write!(f, "Shares of {} Festivals.", self.matches.len())
    }
}
