//! Every number that cards can change. Each is worked out from the board whenever it is asked for.

use super::{
    Duel, Fighter, Mark, Origin, Player, Price, Sum,
    passives::{ActiveRule, Subject},
};
use crate::content::duel::{
    AlterationEffect, CardId, Cost, Kind, Setting, Stat, Stats, Target, Value, Whose,
};

/// What is being paid for.
#[derive(Clone, Copy)]
enum Purchase<'a> {
    Card(CardId),
    SpellOf(&'a Fighter),
}

impl Duel {
    /// A setting for one player, with what the cards in play do to it.
    #[inline]
    pub fn setting(&self, setting: Setting, player: Player) -> Sum {
        let mut sum = Sum::of(Value::flat(self.settings()[setting]));
        if self.may_change(Stats::SETTINGS) {
            self.add_setting_changes(&mut sum, setting, player);
        }
        sum
    }

    fn add_setting_changes(&self, sum: &mut Sum, setting: Setting, player: Player) {
        let mut consult = |card: CardId, is_own: Option<bool>| {
            for change in
                self.set()[card].setting_changes.iter().filter(|change| change.setting == setting)
            {
                if change.whose == Whose::Both
                    || is_own.is_none_or(|is_own| is_own == (change.whose == Whose::Own))
                {
                    sum.add(Origin::Card(card), Value::flat(change.by));
                }
            }
        };
        for owner in [player, player.rival()] {
            let (side, is_own) = (self.side(owner), Some(owner == player));
            if !side.stats.has(Stats::SETTINGS) {
                continue;
            }
            side.fighters().for_each(|fighter| consult(fighter.card, is_own));
            side.fixtures().for_each(|fixture| consult(fixture.card, is_own));
        }
        self.place.inspect(|&place| consult(place, None));
    }

    /// The most cards that `player` may hold.
    /// It is never more than the screen can show, whatever the cards say.
    pub fn hand_limit(&self, player: Player) -> usize {
        self.setting(Setting::HandLimit, player).total().min(*Setting::HandLimit.range().end())
            as usize
    }

    #[inline]
    fn add_player_rules(
        &self,
        sum: &mut Sum,
        stat: Stat,
        player: Player,
        counts: impl Fn(Value) -> bool,
    ) {
        self.each_rule(player, stat, |rule| {
            for _ in 0..usize::from(counts(rule.passive.value)) * self.times_for(&rule, player) {
                sum.add(rule.origin, self.strength(&rule));
            }
        });
    }

    fn add_symptoms(
        &self,
        sum: &mut Sum,
        fighter: &Fighter,
        change: impl Fn(AlterationEffect) -> Option<Value>,
    ) {
        for affliction in &fighter.afflictions {
            for value in self.set()[affliction.alteration]
                .symptoms
                .iter()
                .filter_map(|&symptom| change(symptom))
            {
                sum.add(Origin::Alteration(affliction.alteration), value.times(affliction.stacks));
            }
        }
    }

    /// The motivation that `player` would start a turn with now.
    pub fn budget(&self, player: Player) -> Sum {
        let mut sum = self.setting(Setting::MotivationPerTurn, player);
        sum.add(Origin::Owed, Value::flat(self.side(player).owed_motivation));
        self.add_player_rules(&mut sum, Stat::MotivationEachTurn, player, |_| true);
        for fighter in self.side(player).fighters() {
            self.add_symptoms(&mut sum, fighter, |symptom| {
                if let AlterationEffect::Motivation(by) = symptom { Some(by) } else { None }
            });
        }
        sum
    }

    /// The charisma that a turn brings.
    pub fn income(&self, player: Player) -> Sum {
        let mut sum = self.setting(Setting::CharismaPerTurn, player);
        self.add_player_rules(&mut sum, Stat::CharismaGain, player, |_| true);
        sum
    }

    /// A gain of charisma other than income. Only percentage rules change it.
    pub fn charisma_gain(&self, player: Player, amount: Value) -> Sum {
        let mut sum = Sum::of(amount);
        self.add_player_rules(&mut sum, Stat::CharismaGain, player, |change| change.is_percent);
        sum
    }

    /// What `player` gets for killing or selling this card.
    pub fn bounty(&self, player: Player, card: CardId) -> Sum {
        self.charisma_gain(
            player,
            Value::flat(self.settings()[Setting::bounty(self.set()[card].rarity)]),
        )
    }

    pub fn charisma_cap(&self, player: Player) -> Sum {
        let mut sum = self.setting(Setting::CharismaCap, player);
        self.add_player_rules(&mut sum, Stat::CharismaCap, player, |_| true);
        sum
    }

    /// A card's costs in motivation and in charisma, after any rules.
    #[inline]
    pub fn price(&self, player: Player, id: CardId) -> Price {
        if self.may_change(Stats::from(Stat::CharismaCost) | Stat::MotivationCost.into()) {
            return Price {
                motivation: self.play_cost(player, id).total(),
                charisma: self.summon_cost(player, id).total(),
            };
        }
        Price::printed(&self.set()[id], self.settings())
    }

    /// A card's cost in charisma.
    pub fn summon_cost(&self, player: Player, id: CardId) -> Sum {
        match self.settings().summon_cost(&self.set()[id]) {
            Some(cost) => self.cost(cost, Stat::CharismaCost, player, Purchase::Card(id)),
            None => Sum::of(Value::flat(0)),
        }
    }

    /// A card's cost in motivation. No rule adds one to a character or an object that has none.
    pub fn play_cost(&self, player: Player, id: CardId) -> Sum {
        let card = &self.set()[id];
        if card.motivation_cost == 0 && matches!(card.kind, Kind::Character | Kind::Object) {
            return Sum::of(Value::flat(0));
        }
        self.cost(card.motivation_cost, Stat::MotivationCost, player, Purchase::Card(id))
    }

    /// What a character must pay now for its spell of this `number`, not counting X.
    #[inline]
    pub fn spell_cost(&self, caster: &Fighter, number: usize) -> Sum {
        let (set, player) = (self.set(), caster.piece.owner);
        let mut sum = match set[set[caster.card].spells[number]].cost {
            Cost::Fixed(printed) => {
                self.cost(printed, Stat::MotivationCost, player, Purchase::SpellOf(caster))
            }
            Cost::X => Sum::of(Value::flat(0)),
        };
        if caster.has_cast(number) {
            let each = Value::flat(self.setting(Setting::RepeatCost, player).total());
            sum.add(Origin::Repeat, each.times(caster.casts(number)));
        }
        sum
    }

    #[inline]
    fn cost(&self, printed: i32, stat: Stat, player: Player, purchase: Purchase) -> Sum {
        let mut sum = Sum::of(Value::flat(printed));
        self.each_rule(player, stat, |rule| {
            let is_own_spells = stat == Stat::MotivationCost && rule.holder.fighter.is_some();
            let counts = match (rule.passive.target, purchase) {
                (Target::Tagged(tag), Purchase::Card(card)) => {
                    self.set()[card].tags.contains(&tag)
                        && self.holds(&rule, Subject::Player(player))
                }
                (Target::Tagged(_), Purchase::SpellOf(caster)) => self.applies_to(&rule, caster),
                (Target::Holder, Purchase::SpellOf(caster)) if is_own_spells => {
                    self.applies_to(&rule, caster)
                }
                (Target::Holder, Purchase::Card(_)) if is_own_spells => false,
                _ => self.times_for(&rule, player) > 0,
            };
            if counts {
                sum.add(rule.origin, self.strength(&rule));
            }
        });
        sum
    }

    /// The damage that `player` deals with a hit of `amount`.
    /// `dealer` is the character who strikes, if any.
    ///
    /// With no `victim`, it is the damage before anything that depends on one.
    pub fn damage(
        &self,
        amount: Value,
        player: Player,
        dealer: Option<&Fighter>,
        victim: Option<Mark>,
    ) -> Sum {
        let mut sum = Sum::of(amount);
        if let Some(dealer) = dealer {
            self.each_rule(player, Stat::DamageDealt, |rule| {
                self.add_hit_rule(&mut sum, &rule, dealer)
            });
            self.add_symptoms(&mut sum, dealer, |symptom| {
                if let AlterationEffect::DamageDealt(by) = symptom { Some(by) } else { None }
            });
        }
        match victim {
            Some(Mark::Base(owner)) => {
                sum.share = Some(self.setting(Setting::BaseDamagePercent, owner).total())
            }
            Some(Mark::Fighter(piece)) => {
                let Some(victim) = self.fighter(piece) else { return sum };
                self.each_rule(player, Stat::DamageTo, |rule| {
                    let is_dealing = match rule.holder.fighter {
                        Some(holder) => dealer.is_some_and(|dealer| dealer.piece == holder.piece),
                        None => rule.holder.owner().is_none_or(|owner| owner == player),
                    };
                    if is_dealing {
                        self.add_hit_rule(&mut sum, &rule, victim);
                    }
                });
                self.add_damage_taken(&mut sum, victim);
            }
            None => {}
        }
        sum
    }

    pub(super) fn add_damage_taken(&self, sum: &mut Sum, victim: &Fighter) {
        self.each_rule(victim.piece.owner, Stat::DamageTaken, |rule| {
            self.add_hit_rule(sum, &rule, victim)
        });
        self.add_symptoms(sum, victim, |symptom| {
            if let AlterationEffect::DamageTaken(by) = symptom { Some(by) } else { None }
        });
    }

    /// The changes that apply to all the damage that `victim` takes.
    pub fn damage_taken(&self, victim: &Fighter) -> Sum {
        let mut sum = Sum::of(Value::flat(0));
        self.add_damage_taken(&mut sum, victim);
        sum
    }

    fn add_hit_rule(&self, sum: &mut Sum, rule: &ActiveRule, fighter: &Fighter) {
        if self.reaches(rule, fighter) {
            sum.add_with_odds(
                rule.origin,
                self.strength(rule),
                self.odds(rule, Subject::Fighter(fighter)),
            );
        }
    }

    pub fn is_disarmed(&self, fighter: &Fighter) -> bool {
        let mut is_disarmed = fighter.disarmed.is_some();
        self.each_rule(fighter.piece.owner, Stat::DisableAttack, |rule| {
            is_disarmed |= self.applies_to(&rule, fighter) && self.partners(&rule) > 0;
        });
        is_disarmed
    }
}
