//! Spells and triggers: lists of effects, and whom they aim at.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{AlterationId, CardId, Guard, SpellId, TagId, Value};
use crate::content::read::keyword::keywords;

#[derive(Clone, Debug)]
pub struct Spell {
    /// The id that names the spell's translation. For a spell written inside a card, it defaults to
    /// the card's id and the spell's number there.
    pub id: String,
    /// The spell's name. Empty if it goes by its card's name.
    pub name: String,
    pub description: String,
    pub cost: Cost,
    pub range: RangeInclusive<u32>,
    pub is_once_a_turn: bool,
    pub aim: Aim,
    pub effects: Vec<Effect>,
    /// Whether the spell can damage a rival.
    pub is_attack: bool,
    /// Whether any effect lands on the spell's own targets.
    pub needs_target: bool,
}

keywords! {
    /// A range that has a name of its own in a spell's text.
    pub enum Reach: "reach" {
        /// The lane opposite alone.
        Ahead = "ahead",
        /// Any lane but the one opposite, by choice.
        Aside = "aside",
    }
}

impl Spell {
    /// The name for how the spell's range narrows `aim`, if it has one.
    pub fn reach(&self, aim: Aim) -> Option<Reach> {
        let is_at_rivals = aim.pick.team() == Some(Team::Rivals) && aim.tag.is_none();
        match (*self.range.start(), *self.range.end(), aim.pick) {
            (0 | 1, 1, _) if is_at_rivals => Some(Reach::Ahead),
            (2, u32::MAX, Pick::Chosen(_)) if is_at_rivals => Some(Reach::Aside),
            _ => None,
        }
    }

    /// Whether the spell's caster must pick a target.
    pub fn is_aimed_by_hand(&self) -> bool {
        self.needs_target && matches!(self.aim.pick, Pick::Chosen(_))
    }

    /// Whether any of the spell's effects lands on a target chosen by `pick`.
    pub(super) fn aims_at(&self, pick: Pick) -> bool {
        self.effects.iter().any(|effect| {
            effect.any(&|effect, own| {
                effect.deed.has_targets() && own.unwrap_or(self.aim).pick == pick
            })
        })
    }
}

/// A spell's cost in motivation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Fixed(i32),
    /// Whatever the caster chooses to spend.
    X,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub pick: Pick,
    /// If set, only characters with this tag can be picked.
    pub tag: Option<TagId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Pick {
    Random(Team),
    Chosen(Team),
    /// The character with the least health.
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

#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub deed: EffectKind,
    /// The effect's own targets. `None` uses the spell's.
    pub aim: Option<Aim>,
    /// The chance that the effect happens, in percent.
    pub chance: u8,
    pub guard: Option<Guard>,
    /// Whether the effect's number counts once for each point of X.
    pub is_per_x: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EffectKind {
    Damage(Value),
    Heal(Value),
    Draw(i32),
    Gain(Resource, Value),
    /// Takes an amount of a resource from the rival.
    Drain(Resource, Value),
    AddTag(TagId),
    Apply(AlterationId),
    /// Changes all the damage of the same spell, by this percentage.
    Multiply(Value),
    /// Stops the target from attacking for this many turns.
    DisableAttack(u32),
    /// Changes to this place or, with `None`, to any other shared place.
    ChangePlace(Option<CardId>),
    /// One effect picked at random from these, each with its weight.
    OneOf(Vec<(u32, Effect)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Resource {
    Motivation,
    Charisma,
}

impl EffectKind {
    /// Whether the effect acts on characters or bases, rather than on a player or the duel.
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
    /// Whether `holds` is true of this effect or, for a `OneOf`, of any of its choices.
    /// It is also given the effect's own aim, if it has one.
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
        RivalDied = "rival_died",
        TurnStarts = "turn_starts",
        FirstTurn = "first_turn",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Trigger {
    pub moment: Moment,
    pub spell: SpellId,
}
