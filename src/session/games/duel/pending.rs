//! A move that a person has begun and not yet finished.

use super::TableIntent;
use crate::{
    content::duel::{Cost, Kind, SpellId},
    sim::duel::{Action, Duel, Mark, Order, Price, Refusal},
};

/// What a move is made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveSource {
    /// A card, by its place in the hand.
    Card(usize),
    Spell {
        lane: usize,
        spell: usize,
    },
    /// The character in this lane, to be moved.
    Mover(usize),
    /// The object in this slot, to be sold.
    Object(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PendingMove {
    #[default]
    Idle,
    /// The spells of the character in this lane are laid out to choose from.
    Character(usize),
    /// It waits for a lane, a target, an X or a confirmation. `x` is 0 unless its spell takes one.
    Holding { source: MoveSource, x: i32 },
}

impl PendingMove {
    /// What is held once the actor has asked for `intent`, and the move that this finishes, if any.
    pub(super) fn after(
        self,
        intent: TableIntent,
        duel: &Duel,
    ) -> Result<(Self, Option<Action>), Refusal> {
        let side = duel.side(duel.actor().ok_or(Refusal::Impossible)?);
        Ok(match (intent, self) {
            (TableIntent::Act(action), _) => (self, Some(action)),
            (TableIntent::OpenCharacter(lane), _) if side.in_lane(lane).is_some() => {
                (Self::Character(lane), None)
            }
            (TableIntent::Use(source), _) => {
                source.check(duel)?;
                let x = source.largest_x(duel);
                let is_open = x > 0
                    || source.takes_lane(duel)
                    || source.takes_target(duel)
                    || matches!(source, MoveSource::Object(_));
                (Self::Holding { source, x }, (!is_open).then(|| source.action(None, 0)))
            }
            (TableIntent::ChangeX(by), Self::Holding { source, x }) if x > 0 => (
                Self::Holding { source, x: (x + i32::from(by)).clamp(1, source.largest_x(duel)) },
                None,
            ),
            _ => (self, None),
        })
    }
}

impl MoveSource {
    /// Its price, X aside, if there is any way to use it.
    pub fn check(self, duel: &Duel) -> Result<Price, Refusal> {
        match self {
            Self::Card(card) => duel.can_play(card),
            Self::Spell { lane, spell } => duel.can_cast(lane, spell),
            Self::Mover(lane) => duel.can_move(lane),
            Self::Object(slot) => duel.check(Action::Sell { slot }),
        }
    }

    pub fn spell(self, duel: &Duel) -> Option<SpellId> {
        let (side, set) = (duel.side(duel.actor()?), duel.set());
        match self {
            Self::Card(card) => set[*side.hand.get(card)?].played_spell(),
            Self::Spell { lane, spell } => set[side.in_lane(lane)?.card].spells.get(spell).copied(),
            Self::Mover(_) | Self::Object(_) => None,
        }
    }

    pub fn takes_lane(self, duel: &Duel) -> bool {
        let held =
            |card: usize| duel.side(duel.actor()?).hand.get(card).map(|&id| duel.set()[id].kind);
        matches!(self, Self::Mover(_))
            || matches!(self, Self::Card(card) if held(card) == Some(Kind::Character))
    }

    pub fn takes_target(self, duel: &Duel) -> bool {
        self.spell(duel).is_some_and(|spell| duel.set()[spell].is_aimed_by_hand())
    }

    /// The most that it could spend as X, or 0 if it takes none.
    pub fn largest_x(self, duel: &Duel) -> i32 {
        if self.spell(duel).is_none_or(|spell| duel.set()[spell].cost != Cost::X) {
            return 0;
        }
        let orders = duel.legal_actions().into_iter().filter_map(|action| match action {
            Action::Play { order, .. } | Action::Cast { order, .. }
                if action == self.action(order.target, order.x) =>
            {
                Some(order.x)
            }
            _ => None,
        });
        orders.max().unwrap_or(1)
    }

    /// The whole move, for a source that takes no lane.
    pub fn action(self, target: Option<Mark>, x: i32) -> Action {
        let order = Order { target, x };
        match self {
            Self::Card(card) => Action::Play { card, order },
            Self::Spell { lane, spell } => Action::Cast { lane, spell, order },
            Self::Object(slot) => Action::Sell { slot },
            Self::Mover(from) => Action::Move { from, to: from },
        }
    }

    /// The whole move, for one that does.
    pub fn into_lane(self, lane: usize) -> Action {
        match self {
            Self::Card(card) => Action::Summon { card, lane },
            Self::Mover(from) => Action::Move { from, to: lane },
            _ => self.action(None, 0),
        }
    }
}
