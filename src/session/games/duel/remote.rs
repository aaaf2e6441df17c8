//! The duel between machines: what a host tells of its table, and how a guest's table follows that.

use serde::{Deserialize, Serialize};

use super::{Audience, DuelView, PendingMove, Reaction};
use crate::{
    bots::BotLevel,
    content::MAX_NUMBER,
    feed::duel::DuelSeats,
    seats::SEATS,
    session::play::Betting,
    sim::duel::{Duel, Event, Player},
};

/// All that is shown of a duel besides its table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DuelNotes {
    bots: [Option<BotLevel>; 2],
    /// The whole seconds left of the turn and of the duel, if teams meet.
    clocks: Option<[u16; 2]>,
    conceding: Option<Player>,
    is_hurried: bool,
    /// `None` if there is no audience.
    betting: Option<Option<Betting>>,
}

impl DuelNotes {
    pub(in crate::session) fn is_sound(&self) -> bool {
        self.betting.iter().flatten().all(|Betting { most, bets, .. }| {
            *most <= MAX_NUMBER
                && bets.len() <= SEATS
                && bets.iter().all(|bet| bet.seat.is_sound() && bet.laurels <= MAX_NUMBER)
        })
    }
}

impl DuelView {
    pub fn seats(&self) -> DuelSeats {
        DuelSeats { bots: self.bots, teams: self.team_play.as_ref().map(|play| play.teams) }
    }

    pub(in crate::session) fn notes(&self) -> DuelNotes {
        let clocks = self.team_play.as_ref().map(|play| [play.turn_left, play.seconds_left]);
        DuelNotes {
            bots: self.bots,
            clocks: clocks.map(|clocks| clocks.map(|seconds| seconds.ceil() as u16)),
            conceding: self.conceding,
            is_hurried: self.is_hurried,
            betting: self.audience.as_ref().map(|audience| audience.betting.clone()),
        }
    }

    /// The duel in which a side is choosing its moves, or has left a plan.
    pub(in crate::session) fn own_duel(&self, player: Player) -> Option<&Duel> {
        let has_own = self.is_phones_move(player) || self.drafts[player.index()].is_some();
        self.seen_by(player).filter(|_| has_own)
    }

    pub(in crate::session) fn follow_notes(&mut self, notes: DuelNotes) {
        (self.bots, self.conceding, self.is_hurried) =
            (notes.bots, notes.conceding, notes.is_hurried);
        if let Some((play, [turn, whole])) = self.team_play.as_mut().zip(notes.clocks) {
            (play.turn_left, play.seconds_left) = (turn.into(), whole.into());
        }
        let reactions = self.audience.take().map(|own| own.reactions).unwrap_or_default();
        self.audience = notes.betting.map(|betting| Audience { betting, reactions });
    }

    /// Shows an event as the host begins to, which ends the one before.
    pub(in crate::session) fn follow_event(&mut self, event: Event, then: &Duel) {
        self.narration.finish();
        self.narration.push(event, then);
        self.narration.advance(0.0);
    }

    /// Takes `duel` as the latest. With a `mover`, the host is waiting for that side's move in it.
    pub(in crate::session) fn follow_duel(&mut self, duel: Duel, mover: Option<Player>) {
        if (duel.checksum(), mover.is_none()) != (self.duel.checksum(), self.is_waiting) {
            self.reach = PendingMove::Idle;
        }
        if duel.turn() != self.duel.turn() {
            self.last_source = None;
        }
        (self.duel, self.is_waiting) = (duel, mover.is_none());
        if let Some(player) = mover.filter(|&own| own != self.viewer && !self.is_private(own)) {
            (self.viewer, self.shows_hand, self.holder) = (player, !self.needs_curtain(), None);
        }
        self.catch_up();
    }

    pub(in crate::session) fn follow_reaction(&mut self, reaction: Reaction) {
        let has_room = |audience: &&mut Audience| audience.reactions.len() < 8 * SEATS;
        self.audience
            .iter_mut()
            .filter(has_room)
            .for_each(|audience| audience.reactions.push(reaction));
    }

    /// Takes no more moves until the host has answered.
    pub(in crate::session) fn wait_for_host(&mut self) {
        (self.is_waiting, self.reach) = (true, PendingMove::Idle);
    }

    pub(in crate::session) fn narrate(&mut self, seconds: f32) {
        self.narration.advance(seconds);
        self.catch_up();
    }
}
