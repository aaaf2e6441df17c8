//! Reads spells, triggers and their effects.

use serde::Deserialize;

use super::Reader;
use crate::content::{
    duel::{
        Aim, AlterationId, Cost, Effect, EffectKind, Moment, Pick, Resource, Spell, TagId, Team,
        Value,
    },
    read::{
        limits::{MAX_HAND, MAX_LANES, MAX_LIST, MAX_NUMBER, MAX_TURNS},
        literal::Literal,
    },
};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(in crate::content) struct SpellFields<'a> {
    pub(super) id: Option<Literal<'a>>,
    name: Option<Literal<'a>>,
    description: Option<Literal<'a>>,
    cost: Option<Literal<'a>>,
    range_min: Option<Literal<'a>>,
    range_max: Option<Literal<'a>>,
    once_per_turn: bool,
    target: Option<Literal<'a>>,
    tag: Option<Literal<'a>>,
    is_value_percentage: bool,
    effects: Option<Literal<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct TriggerFields<'a> {
    on: Literal<'a>,
    name: Option<Literal<'a>>,
    target: Option<Literal<'a>>,
    tag: Option<Literal<'a>>,
    #[serde(default)]
    is_value_percentage: bool,
    effects: Literal<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct EffectFields<'a> {
    #[serde(rename = "do")]
    deed: Literal<'a>,
    target: Option<Literal<'a>>,
    tag: Option<Literal<'a>>,
    chance: Option<Literal<'a>>,
    #[serde(rename = "if", alias = "condition")]
    guard: Option<Literal<'a>>,
    #[serde(default)]
    per_x: bool,
}

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
enum EffectKindFields<'a> {
    Damage(Literal<'a>),
    Heal(Literal<'a>),
    Draw(Literal<'a>),
    Gain(Resource, Literal<'a>),
    Drain(Resource, Literal<'a>),
    AddTag(Literal<'a>),
    Apply(Literal<'a>),
    MultiplyDamage(Literal<'a>),
    DisableAttack(Literal<'a>),
    ChangePlace,
    GoTo(Literal<'a>),
    OneOf(Vec<(Literal<'a>, Literal<'a>)>),
}

/// What an effect takes from the spell around it.
#[derive(Clone, Copy)]
struct Context {
    cost: Cost,
    is_percentage: bool,
    is_choice: bool,
}

impl Reader<'_> {
    pub(super) fn spell(&self, id: String, fields: &SpellFields) -> Spell {
        let source = self.source;
        let cost = fields.cost.map_or(Cost::Fixed(0), |cost| self.cost(cost));
        let nearest = fields.range_min.map_or(0, |range| source.count(range, 0..=MAX_LANES));
        let furthest =
            fields.range_max.map_or(u32::MAX, |range| source.count(range, nearest..=MAX_NUMBER));

        let context = Context { cost, is_percentage: fields.is_value_percentage, is_choice: false };
        let written = self.one_or_many(fields.effects);
        if written.is_empty() && source.is_sound() {
            let place =
                fields.effects.or(fields.id).or(fields.name).or(fields.cost).or(fields.target);
            source.fault(
                place.map_or(source.text(), Literal::text),
                format!("the spell `{id}` has no `effects`"),
            );
        }
        let effects: Vec<Effect> =
            written.iter().filter_map(|&effect| self.effect(effect, context)).collect();
        let is_hostile = |effect: &Effect, own: Option<Aim>| match effect.deed {
            EffectKind::Heal(_) => false,
            EffectKind::Apply(alteration) => own.is_none() && !self.buffs[alteration.index()],
            _ => own.is_none() && effect.deed.has_targets(),
        };
        let team = if effects.iter().any(|effect| effect.any(&is_hostile)) {
            Team::Rivals
        } else {
            Team::Allies
        };
        let aim = self.aim(fields.target, fields.tag, Pick::Random(team));
        let alters_base = |effect: &Effect, own: Option<Aim>| {
            own.unwrap_or(aim).pick == Pick::OwnBase
                && matches!(
                    effect.deed,
                    EffectKind::Apply(_) | EffectKind::AddTag(_) | EffectKind::DisableAttack(_)
                )
        };
        if let Some(place) =
            fields.effects.filter(|_| effects.iter().any(|effect| effect.any(&alters_base)))
        {
            source.fault(place.text(), "a base can only be damaged or healed");
        }
        let uses_x = effects.iter().any(|effect| effect.any(&|effect, _| effect.is_per_x));
        if let Some(written) =
            fields.cost.filter(|_| cost == Cost::X && !uses_x && source.is_sound())
        {
            source.fault(written.text(), "a spell that costs X needs an effect with `per_x: true`");
        }
        Spell {
            id,
            name: source.optional_string(fields.name),
            description: source.optional_string(fields.description),
            cost,
            range: nearest..=furthest,
            is_once_a_turn: fields.once_per_turn,
            aim,
            is_attack: effects.iter().any(|effect| effect.attacks(aim)),
            needs_target: effects.iter().any(Effect::shares_targets),
            effects,
        }
    }

    pub(super) fn trigger(&self, id: String, literal: Literal) -> Option<(Moment, Spell)> {
        let TriggerFields { on, name, target, tag, is_value_percentage, effects } =
            self.source.nested(literal)?;
        let fields = SpellFields {
            name,
            target,
            tag,
            is_value_percentage,
            effects: Some(effects),
            ..Default::default()
        };
        let spell = self.spell(id, &fields);
        if matches!(spell.aim.pick, Pick::Chosen(_)) {
            self.source.fault(
                target.unwrap_or(on).text(),
                "nobody chooses a trigger's target; use Random, Weakest or All",
            );
        }
        Some((self.source.keyword(on)?, spell))
    }

    fn cost(&self, literal: Literal) -> Cost {
        match literal.text().trim_matches('"') {
            "X" | "x" => Cost::X,
            _ => Cost::Fixed(self.source.count(literal, 0..=MAX_NUMBER) as i32),
        }
    }

    fn aim(&self, pick: Option<Literal>, tag: Option<Literal>, otherwise: Pick) -> Aim {
        Aim {
            pick: pick.and_then(|pick| self.source.nested(pick)).unwrap_or(otherwise),
            tag: tag.and_then(|tag| self.find_literal(&self.names.tags, tag)).map(TagId),
        }
    }

    fn effect(&self, literal: Literal, context: Context) -> Option<Effect> {
        let source = self.source;
        let fields = match literal.is_struct() {
            true => source.nested(literal)?,
            false => EffectFields {
                deed: literal,
                target: None,
                tag: None,
                chance: None,
                guard: None,
                per_x: false,
            },
        };
        let deed = self.deed(fields.deed, context)?;
        // A tag by itself means everybody who has it.
        let aim = fields
            .target
            .or(fields.tag)
            .map(|_| self.aim(fields.target, fields.tag, Pick::All(Team::Both)));
        let has_amount = matches!(
            deed,
            EffectKind::Damage(_)
                | EffectKind::Heal(_)
                | EffectKind::Draw(_)
                | EffectKind::Gain(..)
                | EffectKind::Drain(..)
        );
        let mistake = match aim {
            Some(Aim { pick: Pick::Chosen(_), .. }) => {
                Some("only the spell's own `target` can be Chosen")
            }
            Some(_) if !deed.has_targets() && !matches!(deed, EffectKind::OneOf(_)) => {
                Some("this effect takes no `target`")
            }
            _ if fields.per_x && context.cost != Cost::X => {
                Some("`per_x` needs a spell with `cost: X`")
            }
            _ if fields.per_x && !has_amount => {
                Some("`per_x` goes with Damage, Heal, Draw, Gain or Drain")
            }
            _ if context.is_choice && matches!(deed, EffectKind::Multiply(_)) => {
                Some("MultiplyDamage cannot be inside OneOf")
            }
            _ => None,
        };
        mistake.inspect(|message| source.fault(literal.text(), *message));
        Some(Effect {
            deed,
            aim,
            chance: fields.chance.map_or(100, |percent| source.count(percent, 0..=100) as u8),
            guard: fields.guard.and_then(|condition| self.guard(condition)),
            is_per_x: fields.per_x,
        })
    }

    fn deed(&self, literal: Literal, context: Context) -> Option<EffectKind> {
        let source = self.source;
        let amount = |literal: Literal| {
            self.amount(literal).map(|value| Value {
                is_percent: value.is_percent || context.is_percentage,
                ..value
            })
        };
        Some(match source.nested(literal)? {
            EffectKindFields::Damage(literal) => EffectKind::Damage(amount(literal)?),
            EffectKindFields::Heal(literal) => EffectKind::Heal(amount(literal)?),
            EffectKindFields::Draw(count) => {
                EffectKind::Draw(source.count(count, 1..=MAX_HAND) as i32)
            }
            EffectKindFields::Gain(resource, literal) => {
                EffectKind::Gain(resource, amount(literal)?)
            }
            EffectKindFields::Drain(resource, literal) => {
                EffectKind::Drain(resource, amount(literal)?)
            }
            EffectKindFields::AddTag(name) => {
                EffectKind::AddTag(TagId(self.find_literal(&self.names.tags, name)?))
            }
            EffectKindFields::Apply(name) => {
                EffectKind::Apply(AlterationId(self.find_literal(&self.names.alterations, name)?))
            }
            EffectKindFields::MultiplyDamage(factor) => {
                let percent = (source.number(factor, 0.0..=10_000.0, "times") - 1.0) * 100.0;
                EffectKind::Multiply(Value {
                    thousandths: (percent * Value::ONE as f64).round() as i64,
                    is_percent: true,
                })
            }
            EffectKindFields::DisableAttack(turns) => {
                EffectKind::DisableAttack(source.count(turns, 1..=MAX_TURNS))
            }
            EffectKindFields::ChangePlace => EffectKind::ChangePlace(None),
            EffectKindFields::GoTo(place) => {
                EffectKind::ChangePlace(Some(self.place(&source.name(place)?, place.text())?))
            }
            EffectKindFields::OneOf(choices)
                if context.is_choice || !(1..=MAX_LIST).contains(&choices.len()) =>
            {
                source.fault(
                    literal.text(),
                    format!("OneOf takes 1 to {MAX_LIST} choices, and no OneOf among them"),
                );
                return None;
            }
            EffectKindFields::OneOf(choices) => {
                let context = Context { is_choice: true, ..context };
                let read = |&(weight, effect)| {
                    Some((source.count(weight, 1..=MAX_NUMBER), self.effect(effect, context)?))
                };
                EffectKind::OneOf(choices.iter().map(read).collect::<Option<_>>()?)
            }
        })
    }
}
