//! How good a board is, in units of one point of a character's health.
//!
//! Only `+`, `-`, `*` and `/` are used, which give the same result on every machine.

use crate::{
    content::{
        cursus::Habit,
        duel::{AlterationEffect, Cost, Effect, EffectKind, Pick, Spell, Stat, Value},
    },
    sim::duel::{Duel, Fighter, Fixture, Origin, Player},
};

const VICTORY: f32 = 30_000.0;
/// The worth of a point of a base's health, on average.
const BASE: f32 = 4.0;
/// The bonus for having any character in play, since that protects the base.
const GUARD: f32 = 30.0;
const BODY: f32 = 20.0;
const CHARISMA: f32 = 2.0;
const CARD_IN_HAND: f32 = 10.0;
/// The worth of a point of motivation that is still to be spent in this turn.
pub(super) const MOTIVATION: f32 = 5.0;
/// The worth of one more point of motivation in every turn to come.
const BUDGET: f32 = 12.0;
const INCOME: f32 = 6.0;
/// The worth of one point of damage that a character could deal in its next turn.
const THREAT: f32 = 0.8;
/// How many casts a change to a character's damage is taken to last for.
const BOOSTED_CASTS: f32 = 3.0;
/// The damage that a point of motivation usually buys.
const DAMAGE_PER_POINT: f32 = 9.0;
/// The health that a percentage is taken to be of.
const TYPICAL_HEALTH: i32 = 100;

/// Scores boards for one player, as their habit leans.
#[derive(Clone, Copy)]
pub(super) struct Judge {
    pub player: Player,
    aggression: f32,
    thrift: f32,
}

impl Judge {
    pub fn new(player: Player, habit: Habit) -> Self {
        Self {
            player,
            aggression: habit.aggression as f32 / 100.0,
            thrift: habit.thrift as f32 / 100.0,
        }
    }

    /// The rival's judge, who is taken to have no habit.
    pub fn of_rival(self) -> Self {
        Self::new(self.player.rival(), Habit::default())
    }

    /// How far its player is ahead.
    pub fn advantage(self, duel: &Duel) -> f32 {
        match duel.verdict().map(|verdict| verdict.winner()) {
            Some(Some(winner)) if winner == self.player => VICTORY,
            Some(Some(_)) => -VICTORY,
            Some(None) => 0.0,
            None => {
                standing(duel, self.player, self.thrift)
                    - self.aggression * standing(duel, self.player.rival(), 1.0)
            }
        }
    }
}

fn standing(duel: &Duel, player: Player, thrift: f32) -> f32 {
    let side = duel.side(player);
    let share = side.base as f32 / duel.base_limit(player) as f32;
    // A base's last points of health count for more than its first.
    let mut worth = BASE * side.base as f32 * (1.5 - 0.5 * share);
    worth += thrift * CHARISMA * side.charisma as f32 + CARD_IN_HAND * side.hand.len() as f32;
    worth +=
        BUDGET * duel.budget(player).total() as f32 + INCOME * duel.income(player).total() as f32;
    // Owed motivation lasts one turn, not all of them.
    worth -= 0.4 * BUDGET * side.owed_motivation as f32;
    if duel.actor() == Some(player) {
        worth += MOTIVATION * side.motivation as f32;
    }
    for fixture in side.fixtures() {
        worth += fixture_worth(duel, fixture);
    }
    for (lane, fighter) in side.lanes.iter().enumerate() {
        if let Some(fighter) = fighter {
            worth += fighter_worth(duel, fighter, lane);
        }
    }
    worth + if side.fighters().next().is_some() { GUARD } else { 0.0 }
}

/// An object's or event's worth, judged by its cost, since much of what it does shows only later.
fn fixture_worth(duel: &Duel, fixture: &Fixture) -> f32 {
    let card = &duel.set()[fixture.card];
    let charisma = duel.settings().summon_cost(card).unwrap_or(0);
    let paid = CHARISMA * charisma as f32
        + 1.3 * DAMAGE_PER_POINT * card.motivation_cost as f32
        + CARD_IN_HAND
        + 6.0;
    let shows_at_once = [
        Stat::MotivationEachTurn,
        Stat::CharismaGain,
        Stat::DamageDealt,
        Stat::DamageTaken,
        Stat::MaxHealth,
    ];
    let is_counted_elsewhere = shows_at_once.iter().any(|&stat| card.stats.has(stat));
    if is_counted_elsewhere { 0.5 * paid } else { paid }
}

fn fighter_worth(duel: &Duel, fighter: &Fighter, lane: usize) -> f32 {
    let set = duel.set();
    let (mut health, mut readiness) = (fighter.health as f32 + 0.8 * fighter.shield() as f32, 1.0);
    for affliction in &fighter.afflictions {
        let turns = affliction.turns_left.unwrap_or(4).min(4) as f32;
        let over_time = |value: Value| {
            0.85 * turns * affliction.stacks as f32 * value.of(fighter.max_health).number() as f32
        };
        for &symptom in &set[affliction.alteration].symptoms {
            match symptom {
                AlterationEffect::DamageOverTime(value) => {
                    health -= over_time(value).min(fighter.health as f32 + 10.0)
                }
                AlterationEffect::HealOverTime(value) => health += 0.6 * over_time(value),
                AlterationEffect::Miss(percent) => {
                    readiness *= 1.0 - (percent * affliction.stacks).min(100) as f32 / 100.0
                }
                AlterationEffect::Stun => readiness = 0.0,
                _ => {}
            }
        }
    }
    // A character's health is worth less if it takes extra damage.
    for term in duel.damage_taken(fighter).terms {
        let percent = term.change.number() as f32 * if term.change.is_percent { 1.0 } else { 4.0 };
        let scale = 100.0 / (100.0 + percent * f32::from(term.odds) / 100.0).max(30.0);
        // An alteration wears off, so it changes the worth of only a turn's hits.
        let reach =
            if matches!(term.origin, Origin::Alteration(_)) { health.min(60.0) } else { health };
        health += reach * (scale - 1.0);
    }
    if duel.is_disarmed(fighter) {
        readiness = 0.0;
    }
    let card = &set[fighter.card];
    let extras = 8.0 * (card.triggers.len() + card.passives.len()) as f32;
    BODY + health + extras + THREAT * (0.25 + 0.75 * readiness) * threat(duel, fighter, lane)
}

/// The damage, or the equivalent in other effects, of a character's best spell that is in range.
fn threat(duel: &Duel, fighter: &Fighter, lane: usize) -> f32 {
    const TRIAL_HIT: i32 = 25;
    let player = fighter.piece.owner;
    // A trial hit shows both the flat and the percentage changes to its damage.
    let hit = duel.damage(Value::flat(TRIAL_HIT), player, Some(fighter), None).total();
    let boost = (1.0 + BOOSTED_CASTS * (hit - TRIAL_HIT) as f32 / TRIAL_HIT as f32).max(0.0);
    let spells = duel.set()[fighter.card].spells.iter().map(|&spell| &duel.set()[spell]);
    let threats = spells.map(|spell| {
        let points = if spell.cost == Cost::X { 4.0 } else { 1.0 };
        let reach =
            if spell.is_attack && !is_in_range(duel, player, lane, spell) { 0.5 } else { 1.0 };
        points * reach * spell_punch(spell, boost)
    });
    threats.fold(0.0, f32::max)
}

fn spell_punch(spell: &Spell, boost: f32) -> f32 {
    spell.effects.iter().map(|effect| punch(effect, spell.aim.pick, boost)).sum()
}

/// What a spell does for each point of its printed cost.
pub(super) fn punch_for_cost(spell: &Spell) -> f32 {
    let cost = if let Cost::Fixed(cost) = spell.cost { cost.max(1) } else { 1 };
    spell_punch(spell, 1.0) / cost as f32
}

fn is_in_range(duel: &Duel, player: Player, lane: usize, spell: &Spell) -> bool {
    let rivals = duel.side(player.rival());
    let reaches = |other: usize| {
        rivals.lanes[other].is_some() && spell.range.contains(&(1 + other.abs_diff(lane) as u32))
    };
    (0..rivals.lanes.len()).any(reaches) || rivals.fighters().count() <= 1
}

fn punch(effect: &Effect, shared: Pick, boost: f32) -> f32 {
    let pick = effect.aim.map_or(shared, |aim| aim.pick);
    let size = match &effect.deed {
        EffectKind::Damage(value) if pick == Pick::Caster => {
            -value.of(TYPICAL_HEALTH).number() as f32
        }
        EffectKind::Damage(value) => boost * value.of(TYPICAL_HEALTH).number() as f32,
        EffectKind::Heal(value) => 0.6 * value.of(TYPICAL_HEALTH).number() as f32,
        EffectKind::OneOf(choices) => {
            choices.iter().map(|(_, choice)| punch(choice, pick, boost)).sum::<f32>()
                / choices.len() as f32
        }
        _ => 10.0,
    };
    size * f32::from(effect.chance) / 100.0 * if matches!(pick, Pick::All(_)) { 1.8 } else { 1.0 }
}
