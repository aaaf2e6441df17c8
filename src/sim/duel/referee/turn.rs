//! The start and the end of a turn, and of a round of secret plans.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::{Change, Referee, landing::Harm};
use crate::{
    content::duel::{AlterationEffect, Moment, Setting, Stat, Value},
    sim::duel::{
        Duel, DuelPhase, Event, Mark, Origin, Planning, Player, Side, Sum, Verdict, sum::round,
    },
};

impl Referee<'_> {
    pub(super) fn close_opening(&mut self, player: Player) {
        let opener = self.duel.first.unwrap_or(Player::A);
        if player == opener {
            self.duel.stage = DuelPhase::Opening(player.rival());
        } else {
            self.begin_turn(opener);
        }
    }

    /// The players who take the turn that `player` leads: they alone, or both in simultaneous play.
    fn sharing_turn(&self, player: Player) -> &'static [Player] {
        match self.duel.first {
            Some(_) => &Player::BOTH[player.index()..=player.index()],
            None => &Player::BOTH,
        }
    }

    fn begin_turn(&mut self, leader: Player) {
        let players = self.sharing_turn(leader);
        self.duel.stage = DuelPhase::Turn(leader);
        self.duel.turn += 1;
        self.duel.place_luck = self.duel.dice.luck();
        self.duel.sides.iter_mut().for_each(Side::renew_luck);
        let renewals: ArrayVec<_, 2> = players
            .iter()
            .map(|&player| {
                (self.duel.budget(player).total(), self.duel.charisma_cap(player).total())
            })
            .collect();
        for (&player, (budget, cap)) in players.iter().zip(renewals) {
            self.duel.side_mut(player).renew(budget, cap);
        }
        self.settle();

        let upkeeps: ArrayVec<_, 2> =
            players.iter().map(|&player| self.duel.upkeep(player)).collect();
        players.iter().for_each(|&player| self.duel.side_mut(player).count_down());
        self.announce(Event::TurnBegan(self.duel.first.and(Some(leader))));
        for (&player, upkeep) in players.iter().zip(upkeeps) {
            for (origin, mut change) in upkeep {
                if let Change::Hurt { sum, .. } = &mut change {
                    self.roll_terms(player, sum);
                }
                self.emit(player, origin, change);
            }
            if self.duel.side(player).turns == 1 {
                self.set_off(Moment::FirstTurn, player, None, None);
            }
            self.set_off(Moment::TurnStarts, player, None, None);
        }
        self.resolve();

        if self.duel.verdict().is_none() {
            for &player in players {
                let count = self.duel.setting(Setting::DrawPerTurn, player).total();
                self.emit(player, Origin::Income, Change::Draw { player, count });
            }
            self.resolve();
        }
        self.open_planning();
    }

    /// In simultaneous play, remembers the board that both players plan on.
    pub fn open_planning(&mut self) {
        if self.duel.first.is_none() && self.duel.stage == DuelPhase::Turn(Player::A) {
            self.duel.secret =
                Some(Box::new(Planning { stood: self.duel.sides.clone(), planned: None }));
        }
    }

    pub(super) fn end_turn(&mut self, player: Player) {
        if let Some(secret) = self.duel.secret.take() {
            let Planning { stood, planned } = *secret;
            let [first, second] = std::mem::replace(&mut self.duel.sides, stood.clone());
            let Some(planned) = planned else {
                self.duel.secret = Some(Box::new(Planning { stood, planned: Some(first) }));
                self.duel.stage = DuelPhase::Turn(Player::B);
                return;
            };
            self.carry_out([planned, second]);
        }
        if self.duel.verdict().is_some() {
            return;
        }
        for &player in self.sharing_turn(player) {
            self.expire(player);
        }
        self.settle();
        if self.duel.turn as usize >= self.duel.settings().count(Setting::TurnLimit) {
            self.duel.stage = DuelPhase::Over(Verdict::OutOfTurns);
        } else {
            self.begin_turn(player.rival());
        }
    }

    /// Puts a planned move's jobs aside with a copy of the side, so later moves cannot change them.
    pub(super) fn defer_jobs(&mut self, player: Player) {
        self.settle();
        let side = self.duel.side_mut(player);
        if !side.jobs.is_empty() {
            let then = Side { plan: Vec::new(), planned: Vec::new(), ..side.clone() };
            side.jobs.clear();
            side.planned.push(Arc::new(then));
        }
    }

    /// Works each plan out against the rival's side as it stood, and applies both together.
    fn carry_out(&mut self, mut plans: [Side; 2]) {
        for (player, plan) in Player::BOTH.into_iter().zip(&mut plans) {
            for then in std::mem::take(&mut plan.planned) {
                let stood = std::mem::replace(
                    self.duel.side_mut(player),
                    Side { dice: plan.dice.clone(), ..Side::clone(&then) },
                );
                then.jobs.iter().for_each(|job| self.work_out(job));
                plan.dice = std::mem::replace(self.duel.side_mut(player), stood).dice;
            }
        }
        let deeds: Vec<Event> =
            plans.iter_mut().flat_map(|side| std::mem::take(&mut side.plan)).collect();
        self.duel.sides = plans;
        self.has_line_up_changed = true;
        self.announce(Event::PlansRevealed);
        // Each spell is announced again as it lands.
        for event in deeds.into_iter().filter(|event| !matches!(event, Event::Cast { .. })) {
            self.announce(event);
        }
        self.resolve();
    }

    fn expire(&mut self, player: Player) {
        for fighter in self.duel.side_mut(player).fighters_mut() {
            let was_stunned = fighter.is_stunned(self.set);
            fighter.afflictions.retain(|affliction| affliction.turns_left != Some(0));
            fighter.shrugs_off_stuns = was_stunned && !fighter.is_stunned(self.set);
            fighter.disarmed.take_if(|turns| *turns == 0);
            (fighter.spent_spells, fighter.repeats.0) = (0, None);
        }
        while let Some(index) =
            self.duel.side(player).events.iter().position(|event| event.turns_left == Some(0))
        {
            let side = self.duel.side_mut(player);
            let card = side.events.remove(index).card;
            side.discards += 1;
            self.has_line_up_changed = true;
            self.announce(Event::Expired { player, card });
        }
    }
}

impl Side {
    fn renew_luck(&mut self) {
        let fixtures = self
            .objects
            .iter_mut()
            .flatten()
            .chain(&mut self.events)
            .map(|fixture| &mut fixture.luck);
        for luck in self.lanes.iter_mut().flatten().map(|fighter| &mut fighter.luck).chain(fixtures)
        {
            *luck = self.dice.luck();
        }
    }

    fn renew(&mut self, budget: i32, charisma_cap: i32) {
        (self.motivation, self.budget, self.owed_motivation) = (budget, budget, 0);
        self.charisma = self.charisma.min(charisma_cap);
        self.turns += 1;
        self.moves_this_turn = 0;
    }

    fn count_down(&mut self) {
        let count = |turns: &mut Option<u32>| *turns = turns.map(|turns| turns.saturating_sub(1));
        self.events.iter_mut().for_each(|event| count(&mut event.turns_left));
        for fighter in self.fighters_mut() {
            count(&mut fighter.disarmed);
            fighter.afflictions.iter_mut().for_each(|affliction| count(&mut affliction.turns_left));
        }
    }
}

impl Duel {
    /// What rules and alterations do as a turn of `player`'s starts.
    fn upkeep(&self, player: Player) -> Vec<(Origin, Change)> {
        let mut changes = Vec::with_capacity(8);
        changes.push((Origin::Income, self.payment(player, &self.income(player))));
        let own = self.side(player).fighters();
        for fighter in own.clone() {
            let mark = Mark::Fighter(fighter.piece);
            for affliction in &fighter.afflictions {
                let size = |value: Value| value.times(affliction.stacks).of(fighter.max_health);
                let symptoms =
                    self.set()[affliction.alteration].symptoms.iter().filter_map(|&symptom| {
                        match symptom {
                            AlterationEffect::HealOverTime(value) => {
                                Some(Change::Heal { mark, amount: round(size(value).thousandths) })
                            }
                            AlterationEffect::DamageOverTime(value) => {
                                let mut sum = Sum::of(size(value));
                                self.add_damage_taken(&mut sum, fighter);
                                Some(Change::Hurt { mark, sum, harm: Harm::OverTime })
                            }
                            _ => None,
                        }
                    });
                changes.extend(
                    symptoms.map(|change| (Origin::Alteration(affliction.alteration), change)),
                );
            }
        }
        self.each_rule(player, Stat::HealthEachTurn, |rule| {
            for fighter in own.clone().filter(|fighter| self.applies_to(&rule, fighter)) {
                let (mark, by) =
                    (Mark::Fighter(fighter.piece), self.strength(&rule).of(fighter.max_health));
                let change = match round(by.times(-1).thousandths) {
                    0 => Change::Heal { mark, amount: round(by.thousandths) },
                    loss => {
                        Change::Hurt { mark, sum: Sum::of(Value::flat(loss)), harm: Harm::Loss }
                    }
                };
                changes.push((rule.origin, change));
            }
        });
        self.each_rule(player, Stat::ApplyAlteration, |rule| {
            let Some(alteration) = rule.passive.alteration.filter(|_| self.partners(&rule) > 0)
            else {
                return;
            };
            let turns =
                Some(round(self.strength(&rule).thousandths) as u32).filter(|&turns| turns > 0);
            let turns = turns.or(self.set()[alteration].duration);
            // A place acts on each side in that side's turn.
            let rivals =
                self.side(player.rival()).fighters().filter(|_| rule.holder.piece.is_some());
            let is_due = rule.holder.owner().is_none_or(|owner| owner == player);
            for fighter in own
                .clone()
                .chain(rivals)
                .filter(|fighter| is_due && self.applies_to(&rule, fighter))
            {
                changes.push((
                    rule.origin,
                    Change::Afflict { piece: fighter.piece, alteration, turns },
                ));
            }
        });
        // Losses first, so that the result does not depend on the order of the rules.
        changes.sort_by_key(|(_, change)| !matches!(change, Change::Hurt { .. }));
        changes
    }
}
