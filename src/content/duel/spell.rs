//! Spells and triggers: lists of effects, and whom they aim at.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{AlterationId, CardId, Guard, SpellId, TagId, Value};
use crate::content::read::keyword::keywords;

#[derive(Clone, Debug)]
pub struct Spell {
    /// Names its translation. A spell that is written inside a card has the card's id and its place there.
    pub id: String,
    /// Empty if it goes by its card's name.
    pub name: String,
    pub description: String,
    pub cost: Cost,
    pub range: RangeInclusive<u32>,
    pub is_once_a_turn: bool,
    pub aim: Aim,
    pub effects: Vec<Effect>,
    /// Whether it can damage a rival.
    pub is_attack: bool,
    /// Whether any effect lands on the spell's own targets.
    pub needs_target: bool,
}

impl Spell {
    /// Whether its caster must pick a target.
    pub fn is_aimed_by_hand(&self) -> bool {
        self.needs_target && matches!(self.aim.pick, Pick::Chosen(_))
    }

    /// Whether any of its effects lands on what `pick` picks.
    pub(super) fn aims_at(&self, pick: Pick) -> bool {
        self.effects.iter().any(|effect| {
            effect.any(&|effect, own| {
                effect.deed.has_targets() && own.unwrap_or(self.aim).pick == pick
            })
        })
    }
}

/// In motivation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Fixed(i32),
    /// What the caster chooses to spend.
    X,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub pick: Pick,
    /// Leaves out whoever lacks it.
    pub tag: Option<TagId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Pick {
    Random(Team),
    Chosen(Team),
    /// The one with the least health.
    Weakest(Team),
    All(Team),
    /// The caster, or the character that a trigger is about.
    #[serde(rename = "Self")]
    Caster,
    /// Whoever dealt the hit that set a trigger off.
    Attacker,
    OwnBase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Team {
    Rivals,
    Allies,
    Both,
}

impl Pick {
    pub fn team(self) -> Option<Team> {
        match self {
            Self::Random(team) | Self::Chosen(team) | Self::Weakest(team) | Self::All(team) => {
                Some(team)
            }
            Self::Caster | Self::Attacker | Self::OwnBase => None,
        }
    }

    fn can_be_rival(self) -> bool {
        self == Self::Attacker || matches!(self.team(), Some(Team::Rivals | Team::Both))
    }
}

#[derive(Clone, Debug)]
pub struct Effect {
    pub deed: EffectKind,
    /// `None` shares the spell's targets.
    pub aim: Option<Aim>,
    /// In percent.
    pub chance: u8,
    pub guard: Option<Guard>,
    /// Whether its number counts once for each point of X.
    pub is_per_x: bool,
}

#[derive(Clone, Debug)]
pub enum EffectKind {
    Damage(Value),
    Heal(Value),
    Draw(i32),
    Gain(Resource, Value),
    /// From the rival.
    Drain(Resource, Value),
    AddTag(TagId),
    Apply(AlterationId),
    /// Changes all the damage of the same spell, by this percentage.
    Multiply(Value),
    /// For this many turns.
    DisableAttack(u32),
    /// To this place, or else to any other in the pool.
    ChangePlace(Option<CardId>),
    /// Each with its weight.
    OneOf(Vec<(u32, Effect)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Resource {
    Motivation,
    Charisma,
}

impl EffectKind {
    /// Whether it is done to characters or bases, rather than to a player or the duel.
    pub fn has_targets(&self) -> bool {
        matches!(
            self,
            Self::Damage(_)
                | Self::Heal(_)
                | Self::AddTag(_)
                | Self::Apply(_)
                | Self::DisableAttack(_)
        )
    }
}

impl Effect {
    /// Whether `holds` for this effect or for any choice inside it, each with its own aim, if it has one.
    pub fn any(&self, holds: &impl Fn(&Self, Option<Aim>) -> bool) -> bool {
        self.any_within(None, holds)
    }

    fn any_within(&self, outer: Option<Aim>, holds: &impl Fn(&Self, Option<Aim>) -> bool) -> bool {
        let aim = self.aim.or(outer);
        match &self.deed {
            EffectKind::OneOf(choices) => {
                choices.iter().any(|(_, choice)| choice.any_within(aim, holds))
            }
            _ => holds(self, aim),
        }
    }

    pub(super) fn attacks(&self, shared: Aim) -> bool {
        self.any(&|effect, aim| {
            matches!(effect.deed, EffectKind::Damage(_))
                && aim.unwrap_or(shared).pick.can_be_rival()
        })
    }

    pub fn shares_targets(&self) -> bool {
        self.any(&|effect, aim| effect.deed.has_targets() && aim.is_none())
    }
}

keywords! {
    pub enum Moment: "trigger" {
        Summoned = "summoned",
        Hit = "hit",
        BaseHit = "base_hit",
        Died = "died",
        TurnStarts = "turn_starts",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Trigger {
    pub moment: Moment,
    pub spell: SpellId,
}
