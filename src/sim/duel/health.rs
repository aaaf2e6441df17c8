//! Maximum health, which rules raise and lower for as long as they hold.

use smallvec::SmallVec;

use super::{
    Duel, Fighter, Mark, Piece, Player, Sum,
    passives::{ActiveRule, RuleKey, Subject},
};
use crate::content::duel::{Setting, Stat, Target, Value};

/// An update to a character's health and maximum health.
pub(super) struct HealthUpdate {
    pub piece: Piece,
    pub health: i32,
    pub most: i32,
    /// The bonuses that heal the character now, and never will again.
    pub health_bonuses: Vec<RuleKey>,
}

impl Duel {
    /// The health of a character or a base, and its maximum.
    pub fn health(&self, mark: Mark) -> Option<(i32, i32)> {
        match mark {
            Mark::Fighter(piece) => {
                self.fighter(piece).map(|fighter| (fighter.health, fighter.max_health))
            }
            Mark::Base(player) => Some((self.side(player).base, self.base_limit(player))),
        }
    }

    /// The maximum health of a base.
    pub fn base_limit(&self, player: Player) -> i32 {
        self.side(player).base_limit.0.unwrap_or(self.settings()[Setting::BaseHealth])
    }

    /// A character's maximum health. The total may be 0, but [`Fighter::max_health`] is at least 1.
    pub fn max_health(&self, fighter: &Fighter) -> Sum {
        self.max_health_by(fighter, &self.max_health_rules(), |_| true)
    }

    /// Whether a change of lanes could change anybody's maximum health.
    pub(super) fn does_health_follow_lanes(&self) -> bool {
        let mut does = false;
        self.each_rule(Player::A, Stat::MaxHealth, |rule| {
            does |= rule.passive.target == Target::Opponent
        });
        does
    }

    /// The rules on maximum health, each with its strength. Their order does not matter.
    fn max_health_rules(&self) -> SmallVec<[(ActiveRule<'_>, Value); 4]> {
        let mut rules = SmallVec::new();
        self.each_rule(Player::A, Stat::MaxHealth, |rule| rules.push((rule, self.strength(&rule))));
        rules
    }

    /// A character's maximum health under `rules`, with only the bonuses that `counts` accepts.
    fn max_health_by(
        &self,
        fighter: &Fighter,
        rules: &[(ActiveRule, Value)],
        mut counts: impl FnMut(RuleKey) -> bool,
    ) -> Sum {
        let mut sum = Sum::of(Value::flat(self.set()[fighter.card].health));
        for (rule, change) in rules {
            let applies =
                self.reaches(rule, fighter) && self.holds(rule, Subject::Unmodified(fighter));
            if applies && (change.thousandths <= 0 || counts(rule.key())) {
                sum.add(rule.origin, *change);
            }
        }
        sum
    }

    /// An update for each character whose maximum health is out of date.
    pub(super) fn refits(&self) -> Vec<HealthUpdate> {
        let (rules, mut refits) = (self.max_health_rules(), Vec::new());
        for side in &self.sides {
            for lane in &side.lanes {
                let Some(fighter) = lane else { continue };
                if !rules.is_empty() || fighter.max_health != self.set()[fighter.card].health {
                    refits.extend(self.refit(fighter, &rules));
                }
            }
        }
        refits
    }

    fn refit(&self, fighter: &Fighter, rules: &[(ActiveRule, Value)]) -> Option<HealthUpdate> {
        let (mut health_bonuses, mut known) =
            (Vec::new(), SmallVec::<[RuleKey; 8]>::from_slice(&fighter.health_bonuses));
        known.sort();
        let mut next = 0;
        let without_new = self.max_health_by(fighter, rules, |rule| {
            // One holder's rules come in order, so the place after the last is nearly always right.
            let place =
                if known.get(next) == Some(&rule) { Ok(next) } else { known.binary_search(&rule) };
            next = place.map_or(next, |place| place + 1);
            let is_new = fighter.health > 0 && place.is_err();
            health_bonuses.extend(is_new.then_some(rule));
            !is_new
        });
        let without_new = without_new.total().max(1);
        let most = if health_bonuses.is_empty() {
            without_new
        } else {
            self.max_health_by(fighter, rules, |_| true).total().max(1)
        };
        let health = (fighter.health + most - without_new).min(most);
        let is_stale =
            !health_bonuses.is_empty() || (health, most) != (fighter.health, fighter.max_health);
        is_stale.then_some(HealthUpdate { piece: fighter.piece, health, most, health_bonuses })
    }
}
