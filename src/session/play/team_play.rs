//! A duel between teams: hands are open, and there is a clock.

use crate::{seats::TeamId, sim::duel::Duel};

#[derive(Clone, Debug)]
pub struct TeamPlay {
    /// The team in each seat. `None` is a bot of no team.
    pub teams: [Option<TeamId>; 2],
    pub turn_seconds: f32,
    /// The seconds left of this turn. They run only while people may move.
    pub turn_left: f32,
    /// The seconds left of the whole duel.
    pub seconds_left: f32,
    turn: u32,
}

impl TeamPlay {
    pub fn new(teams: [Option<TeamId>; 2], turn_seconds: f32, seconds: f32) -> Self {
        Self { teams, turn_seconds, turn_left: turn_seconds, seconds_left: seconds, turn: 0 }
    }

    /// Runs the clocks, and says whether the turn has run out.
    pub(in crate::session) fn advance(
        &mut self,
        seconds: f32,
        duel: &Duel,
        people_may_move: bool,
    ) -> bool {
        if std::mem::replace(&mut self.turn, duel.turn()) != duel.turn() || self.turn_left == 0.0 {
            self.turn_left = self.turn_seconds;
        }
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
        self.turn_left = (self.turn_left - seconds * f32::from(people_may_move)).max(0.0);
        self.turn_left == 0.0
    }

    /// Whether time is up, and the player who is about to end their turn is the one who went second.
    pub(in crate::session) fn is_last_turn(&self, duel: &Duel) -> bool {
        self.seconds_left == 0.0 && duel.actor() != duel.first()
    }
}
