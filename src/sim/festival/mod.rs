//! The Festival: an evening of events in the same teams, for laurels. See `docs/festival.md`.
//!
//! It is a plain value, which says what is to be played next and is told how that ended.

mod laurels;
mod offers;
mod round;

use std::cmp::Reverse;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

pub use laurels::{Bet, ServedDishes, arena_score};
pub use offers::{OFFERS, party_maps};
pub use round::{Earned, Event, Pairing, Round};

use super::ranking;
use crate::{
    content::{EventKind, FestivalTuning, MAX_NUMBER, MOST_EVENTS},
    seats::{SEATS, SeatId, TEAMS, TeamId},
};

/// More dishes than a team can take into a duel.
const TOO_MANY_DISHES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Festival {
    pub seed: u64,
    /// The number of its events, the final included.
    pub length: u32,
    /// The seats that play, each with its team.
    pub seats: Vec<SeatId>,
    /// The events so far. There is at least one, and only the last may be unfinished.
    pub rounds: Vec<Round>,
    /// The dishes that each team takes into its next duel, each with its points.
    pub dishes: [Vec<(String, i32)>; TEAMS],
}

/// What a Festival is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// This team picks the next event.
    Pick(TeamId),
    Kitchen,
    Duel(Pairing),
    Arena,
    Crowning,
}

impl Festival {
    /// A Festival of `length` events that opens with the usual kitchen, on `map`.
    pub fn new(
        seed: u64,
        length: u32,
        seats: Vec<SeatId>,
        map: String,
        tuning: &FestivalTuning,
    ) -> Self {
        let mut festival =
            Self { seed, length, seats, rounds: Vec::new(), dishes: Default::default() };
        festival.pick(Event::new(tuning.usual_event(EventKind::Kitchen), Some(map)), tuning);
        festival
    }

    pub fn teams(&self) -> impl Iterator<Item = TeamId> + Clone {
        TeamId::all().filter(|&team| self.seats.iter().any(|seat| seat.team() == team))
    }

    /// The event that is under way, or else the last one.
    pub fn round(&self) -> &Round {
        self.rounds.last().expect("a Festival begins with its first event")
    }

    pub fn next(&self) -> Next {
        let round = self.round();
        match round.event.kind {
            _ if round.is_over() && self.is_at_final() => Next::Crowning,
            _ if round.is_over() => Next::Pick(self.last_placed()),
            EventKind::Kitchen => Next::Kitchen,
            EventKind::Duel => {
                Next::Duel(round.duels_left().next().expect("the round is not over"))
            }
            EventKind::Arena => Next::Arena,
        }
    }

    /// Whether the final has been picked.
    pub fn is_at_final(&self) -> bool {
        self.rounds.len() >= self.length as usize
    }

    pub fn is_final_next(&self) -> bool {
        self.rounds.len() + 1 == self.length as usize
    }

    pub fn laurels(&self, team: TeamId) -> i32 {
        self.rounds.iter().map(|round| round.pay(team)).sum()
    }

    /// The teams with their places, best first. The latest event's score breaks a tie on laurels.
    pub fn ranking(&self) -> Vec<(usize, TeamId)> {
        let latest = self.rounds.iter().rfind(|round| round.is_over());
        let score = |team: TeamId| {
            latest.and_then(|round| round.results[team.index()]).map_or(0, |earned| earned.score)
        };
        let teams: Vec<TeamId> = self.teams().collect();
        let places = ranking(&teams, |&team| (self.laurels(team), score(team)));
        places.into_iter().map(|(place, &team)| (place, team)).collect()
    }

    /// The teams, best first. The seed orders any that are level, so that no colour is favoured.
    pub fn order(&self) -> Vec<TeamId> {
        let lots: [u32; TEAMS] = Xoshiro256PlusPlus::seed_from_u64(self.seed).random();
        let mut ranking = self.ranking();
        ranking.sort_by_key(|&(place, team)| (place, Reverse(lots[team.index()])));
        ranking.into_iter().map(|(_, team)| team).collect()
    }

    pub fn last_placed(&self) -> TeamId {
        self.order().pop().expect("a Festival has teams")
    }

    /// The seats as they play in `round`: allies wear one colour.
    pub fn seats_in(&self, round: &Round) -> Vec<SeatId> {
        self.seats.iter().map(|seat| seat.playing_for(round.side(seat.team()))).collect()
    }

    /// Dice that are the same until the next event is picked, and differ for each `purpose`.
    pub fn dice(&self, purpose: u8) -> Xoshiro256PlusPlus {
        let stream = (self.rounds.len() as u64) << 8 | u64::from(purpose);
        Xoshiro256PlusPlus::seed_from_u64(self.seed ^ stream.rotate_right(16))
    }

    /// Why no real Festival could be like this one. `None` if it is sound.
    pub fn flaw(&self) -> Option<&'static str> {
        let is_in_order = self.seats.is_sorted_by(|a, b| a.index() < b.index());
        let plays = |team: TeamId| self.teams().any(|own| own == team);
        let has_own_teams = |round: &Round| {
            let paired: Vec<TeamId> =
                round.pairings.iter().flat_map(|pairing| pairing.teams()).flatten().collect();
            paired.iter().all(|&team| {
                plays(team) && paired.iter().filter(|&&other| other == team).count() == 1
            })
        };
        let is_modest = |round: &Round| {
            let laurels = round.results.iter().flatten().map(|earned| earned.laurels);
            laurels
                .chain(round.bets.map(i32::unsigned_abs))
                .chain([round.stake])
                .all(|figure| figure <= MAX_NUMBER)
        };
        if !is_in_order
            || self.seats.len() > SEATS
            || !self.seats.iter().all(|seat| seat.is_sound())
            || self.teams().count() < 2
            || !self.rounds.iter().all(has_own_teams)
        {
            Some("its teams are not those of its seats")
        } else if !self.rounds.iter().all(is_modest)
            || self.dishes.iter().any(|dishes| dishes.len() > TOO_MANY_DISHES)
        {
            Some("a team has more than it could have earned")
        } else if self.length > MOST_EVENTS
            || !(1..=self.length as usize).contains(&self.rounds.len())
        {
            Some("it has no events, or more than its length")
        } else {
            (!self.rounds.iter().rev().skip(1).all(Round::is_over))
                .then_some("its events are out of order")
        }
    }
}
