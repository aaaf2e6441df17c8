//! A duel at one moment, as a replay stores it.

use serde::{Deserialize, Serialize};

use super::{Dice, Duel, Player, Side, Stage};
use crate::content::cards::CardId;

#[derive(Serialize, Deserialize)]
pub struct Position {
    sides: [Side; 2],
    place: Option<CardId>,
    place_luck: u64,
    stage: Stage,
    first: Option<Player>,
    turn: u32,
}

impl Duel {
    pub fn position(&self) -> Position {
        let Self { ref sides, place, place_luck, stage, first, turn, .. } = *self;
        Position { sides: sides.clone(), place, place_luck, stage, first, turn }
    }

    /// This duel as it looked in one of its positions.
    #[must_use]
    pub fn at(&self, Position { sides, place, place_luck, stage, first, turn }: Position) -> Self {
        let (terms, dice) = (self.terms.clone(), Dice::unused());
        Self { terms, sides, place, place_luck, dice, stage, first, turn, secret: None }
    }
}
