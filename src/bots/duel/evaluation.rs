//! How good a board is, in units of one point of a character's health.
//!
//! Only `+`, `-`, `*` and `/` are used, which give the same result on every machine.

use crate::{
    content::duel::{
        AlterationEffect, Cost, Effect, EffectKind, Kind, Pick, Setting, Spell, Stat, Value,
    },
    sim::duel::{Duel, Fighter, Fixture, Player},
};

const VICTORY: f32 = 10_000.0;
/// The worth of a base at full health.
const BASE: f32 = 160.0;
/// The bonus for having any character in play, since that protects the base.
const GUARD: f32 = 12.0;
const BODY: f32 = 7.0;
const CHARISMA: f32 = 0.55;
const CARD_IN_HAND: f32 = 3.0;
/// The worth of one more point of motivation in every turn to come.
const BUDGET: f32 = 5.0;
const INCOME: f32 = 1.6;
/// The worth of one point of damage that a character could deal in its next turn.
const THREAT: f32 = 0.55;

/// How far `player` is ahead.
pub(super) fn advantage(duel: &Duel, player: Player) -> f32 {
    match duel.verdict().map(|verdict| verdict.winner()) {
        Some(Some(winner)) if winner == player => VICTORY,
        Some(Some(_)) => -VICTORY,
        Some(None) => 0.0,
        None => standing(duel, player) - standing(duel, player.rival()),
    }
}

fn standing(duel: &Duel, player: Player) -> f32 {
    let side = duel.side(player);
    let base = side.base as f32 / duel.settings()[Setting::BaseHealth] as f32;
    // A base's last points of health count for more than its first.
    let mut worth = BASE * base * (1.5 - 0.5 * base);
    worth += CHARISMA * side.charisma as f32 + CARD_IN_HAND * side.hand.len() as f32;
    worth +=
        BUDGET * duel.budget(player).total() as f32 + INCOME * duel.income(player).total() as f32;
    // Owed motivation lasts one turn, not all of them.
    worth -= 0.4 * BUDGET * side.owed_motivation as f32;
    if duel.actor() == Some(player) {
        worth += 0.2 * side.motivation as f32;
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
    let paid =
        0.8 * CHARISMA * charisma as f32 + 5.0 * card.motivation_cost as f32 + CARD_IN_HAND + 2.0;
    let shows_at_once =
        [Stat::MotivationEachTurn, Stat::CharismaGain, Stat::DamageDealt, Stat::MaxHealth];
    let is_counted_elsewhere = shows_at_once.iter().any(|&stat| card.stats.has(stat));
    if card.kind == Kind::Event && is_counted_elsewhere { 0.6 * paid } else { paid }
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
                    health -= over_time(value).min(fighter.health as f32 + 3.0)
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
        let percent = term.change.number() as f32 * if term.change.is_percent { 1.0 } else { 10.0 };
        health *= 100.0 / (100.0 + percent * f32::from(term.odds) / 100.0).max(30.0);
    }
    if duel.is_disarmed(fighter) {
        readiness = 0.0;
    }
    let card = &set[fighter.card];
    let extras = 2.5 * (card.triggers.len() + card.passives.len()) as f32;
    BODY + health + extras + THREAT * (0.25 + 0.75 * readiness) * threat(duel, fighter, lane)
}

/// The damage, or the equivalent in other effects, that a character could deal with its share of a
/// turn's motivation.
fn threat(duel: &Duel, fighter: &Fighter, lane: usize) -> f32 {
    let player = fighter.piece.owner;
    let share = 0.4 * duel.settings()[Setting::MotivationPerTurn] as f32;
    // A trial hit of 10 shows both the flat and the percentage changes to its damage.
    let boost = duel.damage(Value::flat(10), player, Some(fighter), None).total() as f32 / 10.0;
    let spells = duel.set()[fighter.card].spells.iter().map(|&spell| &duel.set()[spell]);
    let threats = spells.map(|spell| {
        let casts = match spell.cost {
            Cost::X => share,
            Cost::Fixed(cost) if spell.is_once_a_turn || cost == 0 => 1.0,
            Cost::Fixed(cost) => share / cost as f32,
        };
        let reach =
            if spell.is_attack && !is_in_range(duel, player, lane, spell) { 0.6 } else { 1.0 };
        casts
            * reach
            * spell.effects.iter().map(|effect| punch(effect, spell.aim.pick, boost)).sum::<f32>()
    });
    threats.fold(0.0, f32::max)
}

fn is_in_range(duel: &Duel, player: Player, lane: usize, spell: &Spell) -> bool {
    let rivals = duel.side(player.rival());
    let reaches = |other: usize| {
        rivals.lanes[other].is_some() && spell.range.contains(&(1 + other.abs_diff(lane) as u32))
    };
    (0..rivals.lanes.len()).any(reaches) || rivals.fighters().count() <= 1
}

fn punch(effect: &Effect, shared: Pick, boost: f32) -> f32 {
    const TYPICAL_HEALTH: i32 = 20;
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
        _ => 4.0,
    };
    size * f32::from(effect.chance) / 100.0 * if matches!(pick, Pick::All(_)) { 1.8 } else { 1.0 }
}
