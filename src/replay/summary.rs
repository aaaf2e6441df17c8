//! What a list of replays shows of each.

use super::Game;
use crate::{
    content::TICKS_PER_SECOND,
    feed::{are_distinct_seats, duel::DuelSeats},
    people::Participant,
    seats::{SEATS, SeatId, TEAMS, TeamId},
    sim::{
        arena::{Classic, RoundPhase, Spectacle},
        duel::{Duel, Player},
        kitchen::Frame,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub game: Game,
    /// A kitchen match's map.
    pub map: Option<String>,
    /// In seconds for a kitchen, turns for a duel, and rounds for the arena.
    pub length: u32,
    pub is_finished: bool,
    /// Points, a base's health, favour or rounds survived, each under a team's colours.
    pub scores: Vec<(TeamId, i32)>,
    /// Who played. The rules do not depend on it, so verifying leaves it out.
    pub people: Vec<Participant>,
    /// The id of the Cursus rival whom a duel's bot stood for. Verifying leaves it out too.
    pub rival: Option<String>,
}

impl Summary {
    fn of(
        game: Game,
        length: u32,
        is_finished: bool,
        scores: impl Iterator<Item = (TeamId, i32)>,
    ) -> Self {
        let scores = scores.collect();
        Self { game, map: None, length, is_finished, scores, people: Vec::new(), rival: None }
    }

    pub fn of_kitchen(map: &str, Frame { clock, scores, .. }: &Frame) -> Self {
        let scores = scores.iter().map(|score| (score.team, score.points));
        let summary =
            Self::of(Game::Kitchen, clock.now / TICKS_PER_SECOND, clock.is_over(), scores);
        Self { map: Some(map.to_owned()), ..summary }
    }

    pub fn of_duel(duel: &Duel, seats: DuelSeats) -> Self {
        let teams = seats.teams.unwrap_or([0, 1].map(|team| Some(TeamId(team))));
        let colours = |player: Player| {
            let spare = || TeamId::all().find(|&team| !teams.contains(&Some(team)));
            teams[player.index()].or_else(spare).expect("two seats leave a team to spare")
        };
        let scores =
            Player::BOTH.into_iter().map(|player| (colours(player), duel.side(player).base));
        Self::of(Game::Duel, duel.turn(), duel.verdict().is_some(), scores)
    }

    pub fn of_classic(games: &[Classic]) -> Self {
        let length = games.iter().map(|game| game.tally().rounds).max().unwrap_or(0);
        let scores =
            TeamId::all().cycle().zip(games.iter().map(|game| game.tally().survivors as i32));
        Self::of(Game::Classic, length, games.iter().all(Classic::is_over), scores)
    }

    pub fn of_spectacle(spectacle: &Spectacle, seats: impl Iterator<Item = SeatId>) -> Self {
        let scores =
            seats.zip(spectacle.runners()).map(|(seat, runner)| (seat.team(), runner.favour));
        Self::of(Game::Spectacle, spectacle.round(), spectacle.act() == RoundPhase::Over, scores)
    }

    pub(super) fn is_sound(&self) -> bool {
        are_distinct_seats(self.people.iter().map(|person| person.seat))
            && self.scores.len() <= SEATS
            && self.scores.iter().all(|(team, _)| team.index() < TEAMS)
    }
}
