//! A duel at one moment, as it is shown.

use super::{Dice, Duel, DuelPhase, Extra, Fighter, Piece, Player, Side, Verdict};
use super::{Event, Planning, health::HealthUpdate};
use crate::content::duel::{CardId, Stats};

/// All that there is to show of a duel besides its two sides.
#[derive(Clone, Copy)]
pub struct Status {
    pub place: Option<CardId>,
    pub place_luck: u64,
    pub stage: DuelPhase,
    pub first: Option<Player>,
    pub turn: u32,
}

impl Duel {
    pub fn ending(&self) -> Option<Ending> {
        Ending::of(self.stage, &self.sides)
    }

    pub fn status(&self) -> Status {
        let Self { place, place_luck, stage, first, turn, .. } = *self;
        Status { place, place_luck, stage, first, turn }
    }

    /// A duel under the same rules that looks like this, and is not to be played on.
    #[must_use]
    pub fn at(
        &self,
        sides: [Side; 2],
        Status { place, place_luck, stage, first, turn }: Status,
    ) -> Self {
        let (terms, dice) = (self.terms.clone(), Dice::unused());
        Self { terms, sides, place, place_luck, dice, stage, first, turn, secret: None }
    }
}

impl Duel {
    /// Makes a duel that was only shown fit to check and preview moves in, by working out what only the rules keep.
    /// With a `plan`, the actor has planned that much on the board that `stood`.
    #[must_use]
    pub fn made_playable(mut self, plan: Option<(Vec<Event>, &Self)>) -> Self {
        for HealthUpdate { piece, health_bonuses, .. } in self.refits() {
            self.fighter_mut(piece)
                .into_iter()
                .for_each(|own| own.health_bonuses.clone_from(&health_bonuses));
        }
        for side in &mut self.sides {
            let pieces =
                side.fighters().map(|own| own.piece).chain(side.fixtures().map(|own| own.piece));
            side.pieces_made = pieces.map(|piece| piece.serial).max().unwrap_or(0);
        }
        if let Some(((plan, stood), player)) = plan.zip(self.actor()) {
            self.side_mut(player).plan = plan;
            self.secret = Some(Box::new(Planning { stood: stood.sides.clone(), planned: None }));
        }
        self
    }
}

impl Side {
    /// A side with nothing on it, whose rules are all searched rather than looked up.
    pub(crate) fn blank() -> Self {
        Self {
            base: 0,
            base_limit: Extra(None),
            motivation: 0,
            budget: 0,
            owed_motivation: 0,
            charisma: 0,
            fatigue: 0,
            turns: 0,
            hand: Vec::new(),
            deck: Vec::new(),
            discards: 0,
            lanes: Vec::new(),
            objects: Vec::new(),
            events: Vec::new(),
            plan: Vec::new(),
            planned: Vec::new(),
            jobs: Vec::new(),
            stats: Stats::ALL,
            moves_this_turn: 0,
            pieces_made: 0,
            dice: Dice::unused(),
        }
    }
}

impl Fighter {
    /// The fields of a shown fighter that only the rules keep.
    pub(crate) fn blank() -> Self {
        Self {
            piece: Piece { owner: Player::A, serial: 0 },
            card: CardId(0),
            health: 0,
            max_health: 0,
            added_tags: Vec::new(),
            afflictions: Vec::new(),
            disarmed: None,
            shrugs_off_stuns: false,
            spent_spells: 0,
            repeats: Extra(None),
            health_bonuses: Vec::new(),
            stats: Stats::ALL,
            luck: 0,
        }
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
    pub fn of(stage: DuelPhase, sides: &[Side; 2]) -> Option<Self> {
        let DuelPhase::Over(verdict) = stage else { return None };
        let is_tie_broken =
            matches!(verdict, Verdict::OnPoints(_)) && sides[0].base == sides[1].base;
        Some(Self {
            verdict,
            tie_break: is_tie_broken.then(|| sides.each_ref().map(Side::line_health)),
        })
    }
}
