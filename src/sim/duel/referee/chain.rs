//! Runs jobs, the triggers that they set off and the deaths that they cause, until none are left.

use smallvec::SmallVec;

use super::{CastContext, Change, Job, Referee, landing::Harm};
use crate::{
    content::duel::{CardId, Moment, Setting, Stats},
    sim::duel::{
        DuelPhase, Event, Mark, Order, Origin, Piece, Player, Verdict, health::HealthUpdate,
        targeting::Viewpoint,
    },
};

/// A chain is cut once it needs more spells and triggers than this.
const MOST_STEPS: usize = 1_000;

impl Referee<'_> {
    pub fn resolve(&mut self) {
        let mut steps = 0;
        loop {
            self.land_wave();
            self.settle();
            let waiting: usize = self.duel.sides.iter().map(|side| side.jobs.len()).sum();
            if waiting == 0 && !self.remove_fallen() {
                return self.judge();
            }
            // A wave is cut whole, so that neither seat gets the last word.
            if waiting > 0 && steps + waiting > MOST_STEPS {
                self.duel.sides.iter_mut().for_each(|side| side.jobs.clear());
                self.announce(Event::ChainCut);
                steps = MOST_STEPS;
                continue;
            }
            steps += waiting;
            let leader = self.leader();
            let mut wave = SmallVec::<[Job; 4]>::new();
            for player in [leader, leader.rival()] {
                self.duel.side_mut(player).jobs.drain(..).for_each(|job| wave.push(job));
            }
            for job in &wave {
                self.work_out(job);
            }
        }
    }

    /// The player whose jobs and deaths are shown first.
    fn leader(&self) -> Player {
        self.duel.actor().unwrap_or(Player::A)
    }

    /// Queues the triggers of a `moment` on the side of `player`.
    /// It may be `about` one of their characters.
    pub(super) fn set_off(
        &mut self,
        moment: Moment,
        player: Player,
        about: Option<Piece>,
        attacker: Option<Piece>,
    ) {
        let mut jobs = std::mem::take(&mut self.duel.side_mut(player).jobs);
        let mut consult = |card: CardId, caster: Option<Piece>| {
            for trigger in self.set[card].triggers.iter().filter(|trigger| trigger.moment == moment)
            {
                let from = Viewpoint { player, lane: None, own: caster.or(about), attacker };
                jobs.push(Job {
                    spell: trigger.spell,
                    card,
                    from,
                    caster,
                    order: Order::default(),
                    context: CastContext::Triggered,
                });
            }
        };
        let side = self.duel.side(player);
        for fighter in
            side.fighters().filter(|fighter| about.is_none_or(|piece| piece == fighter.piece))
        {
            consult(fighter.card, Some(fighter.piece));
        }
        side.fixtures().for_each(|fixture| consult(fixture.card, None));
        self.duel.place.inspect(|&place| consult(place, None));
        self.duel.side_mut(player).jobs = jobs;
    }

    /// Removes every character with no health left at once, and returns whether there were any.
    fn remove_fallen(&mut self) -> bool {
        let mut fallen = Vec::new();
        for player in [self.leader().rival(), self.leader()] {
            for lane in 0..self.duel.side(player).lanes.len() {
                if let Some(fighter) =
                    self.duel.side(player).in_lane(lane).filter(|fighter| fighter.health <= 0)
                {
                    let (piece, card) = (fighter.piece, fighter.card);
                    self.announce(Event::Fell { piece, card });
                    self.set_off(Moment::Died, player, Some(piece), None);
                    let side = self.duel.side_mut(player);
                    side.lanes[lane] = None;
                    side.discards += 1;
                    side.recount_stats(self.set);
                    fallen.push((player.rival(), card));
                }
            }
        }
        for &(killer, card) in &fallen {
            let bounty = self.duel.payment(killer, &self.duel.bounty(killer, card));
            self.emit(killer, Origin::Kill(card), bounty);
            let owner = killer.rival();
            let sum = self.duel.setting(Setting::BaseLossPerFall, owner);
            if sum.total() > 0 {
                let loss = Change::Hurt { mark: Mark::Base(owner), sum, harm: Harm::Loss };
                self.emit(killer, Origin::Fall(card), loss);
            }
            self.set_off(Moment::RivalDied, killer, None, None);
        }
        self.has_line_up_changed |= !fallen.is_empty();
        !fallen.is_empty()
    }

    fn judge(&mut self) {
        for side in &mut self.duel.sides {
            side.base = side.base.max(0);
        }
        let verdict = match self.duel.sides.each_ref().map(|side| side.base == 0) {
            [true, true] => Verdict::BothFell,
            [true, false] => Verdict::Won(Player::B),
            [false, true] => Verdict::Won(Player::A),
            [false, false] => return,
        };
        self.duel.stage = DuelPhase::Over(verdict);
    }

    /// Brings every character's maximum health up to date.
    pub fn settle(&mut self) {
        // A rule's condition may read the very health that it has just changed.
        let mut has_health_changed = std::mem::take(&mut self.has_line_up_changed)
            || self.duel.may_change(Stats::CONDITIONAL_MAX_HEALTH);
        while std::mem::take(&mut has_health_changed) {
            for HealthUpdate { piece, health, most, mut health_bonuses } in self.duel.refits() {
                let fighter = self.duel.fighter_mut(piece).expect("it was there just now");
                fighter.health_bonuses.append(&mut health_bonuses);
                fighter.max_health = most;
                has_health_changed |= std::mem::replace(&mut fighter.health, health) != health;
            }
        }
    }
}
