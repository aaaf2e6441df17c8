//! A rule with its names resolved, as the duel uses it.

use std::ops::BitOr;

use super::{
    AlterationId, CardId, TagId, Target, Value,
    rule::{Condition, Rule, Threshold},
};

/// What a rule changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lever {
    DamageDealt,
    DamageTaken,
    /// Damage that the holder deals to the targets.
    DamageTo,
    HealthEachTurn,
    MaxHealth,
    CharismaGain,
    CharismaCost,
    CharismaCap,
    MotivationEachTurn,
    MotivationCost,
    ApplyAlteration,
    DisableAttack,
}

/// A set of levers, by which a search skips the cards that cannot matter.
#[derive(Clone, Copy, Debug, Default)]
pub struct Levers(u16);

impl Levers {
    pub(super) fn of<'a>(passives: impl Iterator<Item = &'a Passive>) -> Self {
        Self(passives.map(|passive| 1 << passive.lever as u16).fold(0, BitOr::bitor))
    }

    #[inline]
    pub fn contains(self, lever: Lever) -> bool {
        self.0 & (1 << lever as u16) != 0
    }
}

#[derive(Clone, Debug)]
pub struct Passive {
    pub lever: Lever,
    pub target: Target<TagId>,
    pub value: Value,
    /// What [`Lever::ApplyAlteration`] applies.
    pub alteration: Option<AlterationId>,
    /// If not empty, the value counts once for each other character with any of these.
    pub synergy: Vec<TagId>,
    pub test: Option<Test>,
    /// With whatever it left to its context filled in.
    pub written: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    HealthPercentage(Threshold),
    Charisma(Threshold),
    Motivation(Threshold),
    /// Holds this many times in 100.
    Chance(u8),
    /// The `bool` of these three is the answer that passes.
    HasTag(TagId, bool),
    HasAlteration(AlterationId, bool),
    ActivePlace(CardId, bool),
}

/// The condition on a spell's effect.
#[derive(Clone, Debug)]
pub struct Guard {
    pub test: Test,
    pub written: Condition,
}
