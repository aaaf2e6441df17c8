//! What a player can ask for, and why it may be refused.

use serde::{Deserialize, Serialize};

use super::Mark;
use crate::content::duel::{Card, Settings};

/// A player's move.
/// A card is given by its index in the hand, and a spell by its index on its character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Action {
    Keep,
    Redraw,
    Summon {
        card: usize,
        lane: usize,
    },
    /// Plays an object, an action or an event.
    Play {
        card: usize,
        order: Order,
    },
    Cast {
        lane: usize,
        spell: usize,
        order: Order,
    },
    /// Moves a character to another lane, swapping with any ally who is there.
    Move {
        from: usize,
        to: usize,
    },
    Sell {
        slot: usize,
    },
    EndTurn,
}

impl Action {
    /// Whether it is the other player's move afterwards.
    pub fn ends_turn(self) -> bool {
        matches!(self, Self::EndTurn | Self::Keep | Self::Redraw)
    }
}

/// The choices that a spell leaves to its caster. The default makes none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Order {
    pub target: Option<Mark>,
    pub x: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Price {
    pub motivation: i32,
    pub charisma: i32,
}

impl Price {
    /// A card's price before any rule changes it.
    pub fn printed(card: &Card, settings: &Settings) -> Self {
        Self { motivation: card.motivation_cost, charisma: settings.summon_cost(card).unwrap_or(0) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The duel is in another phase, or there is no such card, character or spell.
    Impossible,
    Motivation {
        needed: i32,
    },
    Charisma {
        needed: i32,
    },
    LanesFull,
    LaneTaken,
    SlotsFull,
    Stunned,
    Disarmed,
    FirstTurn,
    Spent,
    NoTarget,
    OutOfRange,
    BaseGuarded,
    WrongTarget,
    NoOtherPlace,
    TurnTooLong,
}

impl Refusal {
    /// The refusal's id in scenarios and text.
    pub fn name(self) -> &'static str {
        match self {
            Self::Impossible => "impossible",
            Self::Motivation { .. } => "motivation",
            Self::Charisma { .. } => "charisma",
            Self::LanesFull => "lanes_full",
            Self::LaneTaken => "lane_taken",
            Self::SlotsFull => "slots_full",
            Self::Stunned => "stunned",
            Self::Disarmed => "disarmed",
            Self::FirstTurn => "first_turn",
            Self::Spent => "spent",
            Self::NoTarget => "no_target",
            Self::OutOfRange => "out_of_range",
            Self::BaseGuarded => "base_guarded",
            Self::WrongTarget => "wrong_target",
            Self::NoOtherPlace => "no_other_place",
            Self::TurnTooLong => "turn_too_long",
        }
    }
}
