//! Reads format 1, whose Festival was always a kitchen, duels and the arena, in pairs.

use serde::Deserialize;

use super::{FestivalRecord, SavedSeat};
use crate::{
    content::{EventKind, Format, Talent},
    seats::{SEATS, SeatId, TeamId},
    sim::{
        festival::{Earned, Event, Festival, Pairing, Round},
        ranking,
    },
};

/// Each of its events, as today's, with what it paid for a team beaten.
const EVENTS: [(&str, EventKind, u32); 3] = [
    ("service", EventKind::Kitchen, 2),
    ("ladder", EventKind::Duel, 2),
    ("games", EventKind::Arena, 3),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Record {
    #[serde(rename = "format")]
    _format: u32,
    seed: u64,
    map: String,
    seats: [SavedSeat; SEATS],
    talents: [Talent; SEATS],
    teams: Vec<Standing>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Standing {
    team: TeamId,
    kitchen: Option<Earned>,
    duel: Option<Earned>,
    arena: Option<Earned>,
    dishes: Vec<(String, i32)>,
}

impl Record {
    /// The same Festival, with the arena as its final. The error says why it could not be a real one.
    pub fn upgrade(self) -> Result<FestivalRecord, &'static str> {
        let seats = SeatId::all().filter(|seat| self.seats[seat.index()] != SavedSeat::Nobody);
        let mut festival = Festival {
            seed: self.seed,
            length: EVENTS.len() as u32,
            seats: seats.collect(),
            rounds: Vec::new(),
            dishes: Default::default(),
        };
        if !festival.teams().eq(self.teams.iter().map(|standing| standing.team)) {
            return Err("its teams are not those of its seats");
        }
        let by_kitchen =
            ranking(&self.teams, |standing| standing.kitchen.map(|earned| earned.score));
        let order: Vec<TeamId> =
            by_kitchen.into_iter().map(|(_, standing)| standing.team).collect();
        let mut is_due = true;
        for (number, (id, kind, stake)) in EVENTS.into_iter().enumerate() {
            let map = (kind == EventKind::Kitchen).then(|| self.map.clone());
            let mut round = Round {
                event: Event { id: id.into(), kind, format: Format::Teams, map },
                stake,
                pairings: if kind == EventKind::Duel {
                    Pairing::ladder(&order)
                } else {
                    Vec::new()
                },
                results: Default::default(),
                bets: Default::default(),
            };
            for standing in &self.teams {
                round.results[standing.team.index()] =
                    [standing.kitchen, standing.duel, standing.arena][number];
            }
            let done = round.results.iter().flatten().count();
            if done > 0 && (!is_due || (kind != EventKind::Duel && done < order.len())) {
                return Err("its events are out of order");
            }
            // An arena that is still to come is picked, like any final.
            if is_due && (kind != EventKind::Arena || done > 0) {
                festival.rounds.push(round);
            }
            is_due &= done == order.len();
        }
        for standing in self.teams {
            festival.dishes[standing.team.index()] = standing.dishes;
        }
        Ok(FestivalRecord::new(festival, self.seats, self.talents))
    }
}
