//! The duel on phones. A side that has only phones keeps its hand off the screen, and needs no curtain.

use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::prelude::*;

use super::{DuelView, Inspectable, PendingMove, TableIntent, live::LiveDuel};
use crate::{
    input::Device,
    session::play::{Purpose, Seating, Visiting},
    sim::duel::{Action, Duel, Player},
};

/// What one phone has in front of it.
#[derive(Clone, Copy, Default)]
pub struct Handheld {
    /// The card that is shown large, by its place in the hand.
    pub card: usize,
    /// What is shown in that card's place.
    pub looking_at: Option<Inspectable>,
    pub reach: PendingMove,
    /// Changes with each move of its side. A move that was begun before that is dropped.
    pub moment: u64,
}

/// The rules take one side's secret choices after the other's. With this, a phone need not wait its turn.
pub(super) struct Draft {
    /// The duel as the side sees it, with its moves so far.
    duel: Duel,
    /// The moves that the real duel is still to be given.
    actions: Vec<Action>,
    is_finished: bool,
}

impl Draft {
    /// Keeps a plan in front of its maker, while the rival finishes theirs.
    pub fn finished(duel: Duel) -> Self {
        Self { duel, actions: Vec::new(), is_finished: true }
    }

    pub fn add(&mut self, action: Action) {
        self.is_finished = action.ends_turn() && self.duel.check(action).is_ok();
        if self.is_finished || self.duel.apply(action).is_ok() {
            self.actions.push(action);
        }
    }
}

impl DuelView {
    /// Whether a side's hand is on its phones alone.
    pub fn is_private(&self, player: Player) -> bool {
        self.private[player.index()]
    }

    /// The duel as a side's phones are to see it. `None` while it holds a plan that is not theirs.
    pub fn seen_by(&self, player: Player) -> Option<&Duel> {
        match &self.drafts[player.index()] {
            Some(draft) => Some(&draft.duel),
            None if self.is_phones_move(player) => Some(self.duel()),
            None => Some(self.shown())
                .filter(|duel| !duel.is_planning() || duel.actor() == Some(player)),
        }
    }

    /// Whether a side's phones may move.
    pub fn is_phones_move(&self, player: Player) -> bool {
        match &self.drafts[player.index()] {
            Some(draft) => !draft.is_finished,
            None if self.is_private(player) => self.is_move_of(player),
            None => self.viewer == player && self.is_viewers_move(),
        }
    }

    pub fn handheld(&self, device: Device, player: Player) -> Handheld {
        let mut hasher = DefaultHasher::new();
        self.seen_by(player).map(|duel| (duel.turn(), duel.side(player))).hash(&mut hasher);
        let (own, moment) =
            (self.handhelds.get(&device).copied().unwrap_or_default(), hasher.finish());
        let is_current = own.moment == moment && self.is_phones_move(player);
        Handheld { reach: if is_current { own.reach } else { PendingMove::Idle }, moment, ..own }
    }

    /// Whether anything on the table is being looked at closely, on the screen or on a phone.
    pub fn is_being_inspected(&self) -> bool {
        self.inspected.is_some() || self.handhelds.values().any(|own| own.looking_at.is_some())
    }

    /// The private side that must move, if all its phones are asleep and the screen could take its hand.
    pub fn sleeper(&self, seating: &Seating) -> Option<Player> {
        self.person_to_act().filter(|&player| {
            let mut people =
                seating.people().filter(|&(seat, _)| self.side_of(seat) == Some(player));
            self.is_private(player)
                && !self.is_elsewhere(player)
                && self.team_play.is_none()
                && people.all(|(_, person)| person.device.is_none())
        })
    }

    pub(super) fn choose_on_phone(&mut self, device: Device, player: Player, intent: TableIntent) {
        let own = self.handheld(device, player);
        let put_down = Handheld { reach: PendingMove::Idle, looking_at: None, ..own };
        let duel = self.seen_by(player).filter(|_| self.is_phones_move(player));
        let (own, action) = match (intent, duel.map(|duel| own.reach.after(intent, duel))) {
            (TableIntent::Inspect(Inspectable::Card(card)), _) => {
                (Handheld { card, ..put_down }, None)
            }
            (TableIntent::Inspect(spot), _) => {
                (Handheld { looking_at: Some(spot), ..put_down }, None)
            }
            (TableIntent::Cancel, _) => (Handheld { reach: PendingMove::Idle, ..own }, None),
            (_, Some(Ok((_, Some(action))))) if action.ends_turn() => (put_down, Some(action)),
            (_, Some(Ok((reach, action)))) => (Handheld { reach, ..own }, action),
            _ => return,
        };
        self.handhelds.insert(device, own);
        action.into_iter().for_each(|action| self.ask(player, action));
    }
}

impl LiveDuel {
    /// Hands in the draft of the side whose turn has come, and begins one for a side that would only wait.
    pub(super) fn keep_drafts(&mut self, view: &mut DuelView) {
        let due = view.duel.actor().and_then(|actor| view.drafts[actor.index()].take());
        let turn = view.duel.turn();
        for action in due
            .into_iter()
            .filter(|draft| draft.duel.turn() == turn)
            .flat_map(|draft| draft.actions)
        {
            self.act(view, action).ok();
        }
        for player in Player::BOTH {
            let is_free =
                view.is_private(player) && view.bot(player).is_none() && view.narration.is_done();
            let (duel, draft) = (&view.duel, &mut view.drafts[player.index()]);
            draft.take_if(|draft| draft.duel.turn() != duel.turn() || duel.verdict().is_some());
            if is_free && draft.is_none() {
                *draft = duel.ahead_for(player).map(|duel| Draft {
                    duel,
                    actions: Vec::new(),
                    is_finished: false,
                });
            }
        }
    }
}

/// Works out which sides are private. In a lesson none is, since the coach points at the screen.
pub(super) fn follow_phones(
    purpose: Res<Purpose>,
    (seating, visiting): (Res<Seating>, Option<Res<Visiting>>),
    mut view: ResMut<DuelView>,
) {
    let was_elsewhere = view.elsewhere;
    let private = Player::BOTH.map(|player| {
        let people: Vec<_> =
            seating.people().filter(|&(seat, _)| view.side_of(seat) == Some(player)).collect();
        let is_asleep = people.iter().all(|(_, person)| person.device.is_none());
        view.taken_over[player.index()] &= is_asleep;
        // A bot that stands in for somebody does not show its cards either, and a guest is sent no bot's.
        let is_on_phones = if people.is_empty() {
            view.is_private(player) || visiting.is_some()
        } else {
            view.elsewhere[player.index()] = people.iter().all(|(_, person)| person.is_remote());
            people.iter().all(|(_, person)| person.has_own_screen())
        };
        is_on_phones && !view.taken_over[player.index()] && !purpose.is_solitary()
    });
    if std::mem::replace(&mut view.private, private) != private || view.elsewhere != was_elsewhere {
        let is_on_screen =
            |player: &Player| !private[player.index()] && view.bot(*player).is_none();
        view.viewer = [view.viewer, view.viewer.rival()]
            .into_iter()
            .find(is_on_screen)
            .unwrap_or(view.viewer);
        view.shows_hand = !view.is_private(view.viewer) && !view.needs_curtain();
        (view.holder, view.inspected, view.reach) = (None, None, PendingMove::Idle);
        view.narration.shown = view.shown().without_plans();
    }
}
