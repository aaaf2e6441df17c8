//! Works a spell out into changes.

use super::{Change, Referee, landing::Harm};
use crate::{
    content::duel::{
        Aim, AlterationEffect, CardId, Effect, EffectKind, Pick, Resource, Spell, SpellId, Value,
    },
    sim::duel::{
        Event, Mark, Order, Origin, Piece, Player, Sum,
        passives::Subject,
        sum::round,
        targeting::{Marks, Viewpoint},
    },
};

/// A spell or a trigger that waits to be worked out.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Job {
    pub(super) spell: SpellId,
    pub(super) card: CardId,
    pub(super) from: Viewpoint,
    /// The character who counts as dealing the job's damage.
    pub(super) caster: Option<Piece>,
    pub(super) order: Order,
    pub(super) context: CastContext,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum CastContext {
    Cast,
    Played,
    Triggered,
}

impl Job {
    fn origin(&self) -> Origin {
        Origin::Spell(self.spell, self.card)
    }
}

impl Referee<'_> {
    pub(super) fn work_out(&mut self, job: &Job) {
        let Job { spell, card, caster, from: Viewpoint { player, .. }, .. } = *job;
        let announcement = match job.context {
            CastContext::Cast => {
                Some(Event::Cast { player, card, spell, caster, order: job.order })
            }
            CastContext::Triggered if !self.duel.has_target(job.from, &self.set[spell]) => return,
            CastContext::Triggered => Some(Event::Triggered { player, card, spell, caster }),
            CastContext::Played => None,
        };
        if let Some(event) = announcement {
            self.emit(player, job.origin(), Change::Announce(event));
        }
        let spell = &self.set[spell];
        let shared = if spell.needs_target { self.pick(job, spell.aim) } else { Marks::new() };
        for effect in &spell.effects {
            self.effect(job, effect, &shared);
        }
    }

    fn pick(&mut self, job: &Job, aim: Aim) -> Marks {
        // Range was checked when the target was chosen. In a plan, the target may have moved since.
        let from = if matches!(aim.pick, Pick::Chosen(_)) {
            Viewpoint { lane: None, ..job.from }
        } else {
            job.from
        };
        let mut marks = self.duel.candidates(from, aim, &self.set[job.spell]);
        let one = match aim.pick {
            Pick::Random(_) => self.any_of(job.from.player, &marks),
            Pick::Chosen(_) => job.order.target,
            Pick::Weakest(_) => marks
                .iter()
                .copied()
                .min_by_key(|&mark| self.duel.health(mark).map(|(health, _)| health)),
            _ => return marks,
        };
        marks.retain(|mark| Some(*mark) == one);
        marks
    }

    fn effect(&mut self, job: &Job, effect: &Effect, shared: &[Mark]) {
        if matches!(effect.deed, EffectKind::Multiply(_)) {
            return;
        }
        let own = effect.aim.map(|aim| self.pick(job, aim));
        let marks = own.as_deref().unwrap_or(shared);
        if effect.deed.has_targets() {
            for &mark in marks {
                if self.duel.health(mark).is_some_and(|(health, _)| health > 0)
                    && self.happens(job, effect, Some(mark))
                {
                    self.affect(job, effect, mark);
                }
            }
        } else if self.happens(
            job,
            effect,
            marks.first().copied().or(job.from.own.map(Mark::Fighter)),
        ) {
            self.affect_duel(job, effect, marks);
        }
    }

    /// Tests an effect's condition on `mark`, or else on its player, and rolls its chance.
    fn happens(&mut self, job: &Job, effect: &Effect, mark: Option<Mark>) -> bool {
        let player = job.from.player;
        let odds = effect.guard.as_ref().map_or(100, |guard| {
            let fighter =
                if let Some(Mark::Fighter(piece)) = mark { self.duel.fighter(piece) } else { None };
            let subject =
                fighter.map_or(Subject::Player(mark.map_or(player, Mark::owner)), Subject::Fighter);
            self.duel.odds_of(guard.test, player, subject)
        });
        self.chance(player, odds) && self.chance(player, effect.chance)
    }

    fn affect(&mut self, job: &Job, effect: &Effect, mark: Mark) {
        let most = self.duel.health(mark).map_or(0, |(_, most)| most);
        let change = match (&effect.deed, mark) {
            (&EffectKind::Damage(value), _) => {
                return self.strike(job, amount(job, effect, value, most), mark);
            }
            (&EffectKind::Heal(value), _) => {
                Change::Heal { mark, amount: round(amount(job, effect, value, most).thousandths) }
            }
            (&EffectKind::AddTag(tag), Mark::Fighter(piece)) => Change::Tag { piece, tag },
            (&EffectKind::DisableAttack(turns), Mark::Fighter(piece)) => {
                Change::Disarm { piece, turns }
            }
            (&EffectKind::Apply(alteration), Mark::Fighter(piece)) => {
                Change::Afflict { piece, alteration, turns: self.set[alteration].duration }
            }
            _ => return,
        };
        self.emit(job.from.player, job.origin(), change);
    }

    fn affect_duel(&mut self, job: &Job, effect: &Effect, marks: &[Mark]) {
        let (player, rival) = (job.from.player, job.from.player.rival());
        let size = |value: Value, whole: i32| amount(job, effect, value, whole);
        let (own, other) = (self.duel.side(player), self.duel.side(rival));
        let change = match effect.deed {
            EffectKind::Draw(count) => {
                Change::Draw { player, count: round(size(Value::flat(count), 0).thousandths) }
            }
            EffectKind::Gain(Resource::Charisma, value) => self
                .duel
                .payment(player, &self.duel.charisma_gain(player, size(value, own.charisma))),
            EffectKind::Drain(Resource::Charisma, value) => Change::Charisma {
                player: rival,
                by: -round(size(value, other.charisma).thousandths),
                cap: 0,
            },
            EffectKind::Gain(Resource::Motivation, value) => {
                Change::Motivation { player, by: round(size(value, own.budget).thousandths) }
            }
            EffectKind::Drain(Resource::Motivation, value) => Change::Motivation {
                player: rival,
                by: -round(size(value, other.budget).thousandths),
            },
            EffectKind::ChangePlace(wanted) => {
                match self.any_of(player, &self.duel.destinations(wanted)) {
                    Some(place) => Change::Place(place),
                    None => return,
                }
            }
            EffectKind::OneOf(ref choices) => {
                let weights: Vec<u32> = choices.iter().map(|&(weight, _)| weight).collect();
                let (_, choice) = &choices[self.roll(player, &weights)];
                return self.effect(job, choice, marks);
            }
            _ => return,
        };
        self.emit(player, job.origin(), change);
    }

    fn strike(&mut self, job: &Job, amount: Value, mark: Mark) {
        let player = job.from.player;
        if mark.owner() != player && self.duel.is_at_peace() {
            return;
        }
        if self.misses(job) {
            return self.emit(player, job.origin(), Change::Announce(Event::Missed { mark }));
        }
        let dealer = job.caster.and_then(|piece| self.duel.fighter(piece));
        let mut sum = self.duel.damage(amount, player, dealer, Some(mark));
        let spell: &Spell = &self.set[job.spell];
        for effect in &spell.effects {
            if let EffectKind::Multiply(change) = effect.deed
                && self.happens(job, effect, Some(mark))
            {
                sum.add(job.origin(), change);
            }
        }
        self.roll_terms(player, &mut sum);
        self.emit(
            player,
            job.origin(),
            Change::Hurt { mark, sum, harm: Harm::Hit { by: job.caster } },
        );
    }

    /// Keeps or drops each term that is a matter of chance.
    pub(super) fn roll_terms(&mut self, player: Player, sum: &mut Sum) {
        sum.terms.retain(|term| self.chance(player, std::mem::replace(&mut term.odds, 100)));
    }

    fn misses(&mut self, job: &Job) -> bool {
        let afflictions = job
            .caster
            .and_then(|piece| self.duel.fighter(piece))
            .map_or(&[][..], |caster| &caster.afflictions);
        let mut odds = 0;
        for affliction in afflictions {
            for symptom in &self.set[affliction.alteration].symptoms {
                if let AlterationEffect::Miss(percent) = symptom {
                    odds = (odds + percent * affliction.stacks).min(100);
                }
            }
        }
        self.chance(job.from.player, odds as u8)
    }
}

/// An effect's number as a flat amount. A percentage is of `whole`.
fn amount(job: &Job, effect: &Effect, value: Value, whole: i32) -> Value {
    value.times(if effect.is_per_x { job.order.x } else { 1 }).of(whole)
}
