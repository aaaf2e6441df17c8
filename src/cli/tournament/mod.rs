//! `circenses tournament`

mod report;

use clap::{Args, value_parser};

use super::{
    Failure, Output,
    batch::{Batch, MAX_MATCHES},
    check,
    kitchen::MatchOptions,
    lineup::{Lineup, entrants},
};
use crate::{
    content::{DataFolder, Talent},
    seats::{TEAMS, TeamId},
};
use report::Report;

const MAX_ENTRANTS: usize = 16;

#[derive(Args)]
#[command(mut_arg("matches", |matches| matches.help("How many matches to play in each seating")))]
pub(super) struct Options {
    /// The entrants, of up to sixteen: idle, random, easy, normal, hard or run:COMMAND
    #[arg(long, value_name = "L,L,…", default_value = "easy,normal,hard")]
    bots: Vec<Lineup>,
    /// One talent for each entrant [default: none]
    #[arg(long, value_name = "T,T,…", value_delimiter = ',', ignore_case = true)]
    talents: Vec<Talent>,
    /// How many entrants meet in each match
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(2..=TEAMS as i64))]
    teams: u8,
    #[command(flatten)]
    terms: MatchOptions,
    #[command(flatten)]
    batch: Batch,
}

/// The corners that are taken in one match, in order, each with its entrant's index.
type Seating = Vec<(TeamId, usize)>;

pub(super) fn run(folder: &DataFolder, options: Options, output: Output) -> Result<(), Failure> {
    let Options { bots, talents, teams, terms, batch } = options;
    let entrants = entrants(bots, &talents, MAX_ENTRANTS)?;
    let terms = terms.resolve(check::valid_content(folder, output)?)?;
    let corners = terms.map().teams().count().max(teams.into());
    let seatings = seatings(entrants.len(), teams.into(), corners);
    let count = seatings.len() as u64 * u64::from(batch.matches);
    if count == 0 {
        let found = entrants.len();
        return Err(Failure::Usage(format!(
            "--bots needs at least {teams} entrants; found {found}"
        )));
    }
    if count > MAX_MATCHES.into() {
        return Err(Failure::Usage(format!("that is {count} matches; the limit is {MAX_MATCHES}")));
    }
    let seats_of = |seating: &Seating| {
        terms.sizes.seats(&seating.iter().map(|&(team, _)| team).collect::<Vec<_>>(), terms.map())
    };
    let seats: Vec<_> = seatings.iter().map(seats_of).collect::<Result<_, _>>()?;

    let play = |number: usize, seed| {
        let seating = &seatings[number % seatings.len()];
        let teams: Vec<_> = seating.iter().map(|&(team, index)| (team, &entrants[index])).collect();
        (seating, terms.play(&teams, &seats[number % seats.len()], seed, &batch))
    };
    batch
        .run_numbered(count as u32, play, |matches| output.print(&Report::new(&entrants, &matches)))
}

/// Every way to put that many `teams` of the `entrants` in that many `corners`.
fn seatings(entrants: usize, teams: usize, corners: usize) -> Vec<Seating> {
    let mut seatings: Vec<Seating> = vec![Vec::new()];
    for corner in TeamId::all().take(corners) {
        for seating in seatings.clone().into_iter().filter(|seating| seating.len() < teams) {
            let free = (0..entrants).filter(|&index| seating.iter().all(|&(_, own)| own != index));
            seatings.extend(free.map(|index| [&seating[..], &[(corner, index)]].concat()));
        }
    }
    seatings.retain(|seating| seating.len() == teams);
    seatings
}
