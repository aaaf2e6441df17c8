//! A duel at one moment, as a replay stores it.

use serde::{Deserialize, Serialize};

use super::{Dice, Duel, DuelPhase, Player, Side, Verdict};
use crate::content::duel::CardId;

#[derive(Serialize, Deserialize)]
pub struct Position {
    sides: [Side; 2],
    place: Option<CardId>,
    place_luck: u64,
    stage: DuelPhase,
    first: Option<Player>,
    turn: u32,
}

impl Duel {
    pub fn ending(&self) -> Option<Ending> {
        Ending::of(self.stage, &self.sides)
    }

    pub fn position(&self) -> Position {
        let Self { ref sides, place, place_luck, stage, first, turn, .. } = *self;
        Position { sides: sides.clone(), place, place_luck, stage, first, turn }
    }

    /// This duel as it looked in one of its positions, for display.
    #[must_use]
    pub fn at(&self, Position { sides, place, place_luck, stage, first, turn }: Position) -> Self {
        let (terms, dice) = (self.terms.clone(), Dice::unused());
        Self { terms, sides, place, place_luck, dice, stage, first, turn, secret: None }
    }
}

/// How a duel ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub verdict: Verdict,
    /// Each side's [`Side::line_health`], if that is what decided it.
    pub tie_break: Option<[i32; 2]>,
}

impl Ending {
    fn of(stage: DuelPhase, sides: &[Side; 2]) -> Option<Self> {
        let DuelPhase::Over(verdict) = stage else { return None };
        let is_tie_broken =
            matches!(verdict, Verdict::OnPoints(_)) && sides[0].base == sides[1].base;
        Some(Self {
            verdict,
            tie_break: is_tie_broken.then(|| sides.each_ref().map(Side::line_health)),
        })
    }
}

impl Position {
    pub fn ending(&self) -> Option<Ending> {
        Ending::of(self.stage, &self.sides)
    }
}
