//! The rules that are in play: who holds them, whom they reach, and whether their conditions hold.

use super::{Duel, Fighter, Fixture, Origin, Piece, Player, Side, dice::Dice};
use crate::content::duel::{CardId, Passive, Stat, Stats, TagId, Target, Test, Value};

/// A card in play that holds rules. A place has no piece, and belongs to nobody.
#[derive(Clone, Copy)]
pub(super) struct Holder<'a> {
    pub card: CardId,
    pub piece: Option<Piece>,
    pub fighter: Option<&'a Fighter>,
    luck: u64,
}

impl Holder<'_> {
    pub fn owner(&self) -> Option<Player> {
        self.piece.map(|piece| piece.owner)
    }
}

/// One rule of one holder.
#[derive(Clone, Copy)]
pub(super) struct ActiveRule<'a> {
    pub holder: Holder<'a>,
    pub passive: &'a Passive,
    pub origin: Origin,
    /// Tells this rule from the holder's other rules on the same stat.
    number: u32,
}

/// A rule's id.
/// It stays the same while its holder is in play, and for a place, whenever that returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct RuleKey(Option<Piece>, CardId, u32);

impl ActiveRule<'_> {
    pub fn key(&self) -> RuleKey {
        RuleKey(self.holder.piece, self.holder.card, self.number)
    }
}

/// What a condition is tested on.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Fighter(&'a Fighter),
    /// A fighter whose health is measured against its card's, not against its maximum.
    Unmodified(&'a Fighter),
    /// A player.
    /// Health is their base's, and a tag or an alteration may be on any of their characters.
    Player(Player),
}

impl Subject<'_> {
    fn player(self) -> Player {
        match self {
            Self::Fighter(fighter) | Self::Unmodified(fighter) => fighter.piece.owner,
            Self::Player(player) => player,
        }
    }
}

impl Duel {
    /// Whether a card in play may change any of `stats`. Only `false` is certain.
    #[inline]
    pub(super) fn may_change(&self, stats: impl Into<Stats>) -> bool {
        let place =
            if let Some(place) = self.place { self.set()[place].stats } else { Stats::default() };
        (self.sides[0].stats | self.sides[1].stats | place).has(stats)
    }

    /// Visits every rule on `stat`.
    /// It starts with the side of `first`, so that no order depends on a seat.
    #[inline]
    pub(super) fn each_rule<'a>(
        &'a self,
        first: Player,
        stat: Stat,
        mut visit: impl FnMut(ActiveRule<'a>),
    ) {
        if self.may_change(stat) {
            self.rules_on_side(self.side(first), stat, &mut visit);
            self.rules_on_side(self.side(first.rival()), stat, &mut visit);
            if let Some(card) = self.place.filter(|&place| self.set()[place].stats.has(stat)) {
                self.rules_of(
                    Holder { card, piece: None, fighter: None, luck: self.place_luck },
                    stat,
                    &mut visit,
                );
            }
        }
    }

    fn rules_on_side<'a>(
        &'a self,
        side: &'a Side,
        stat: Stat,
        visit: &mut dyn FnMut(ActiveRule<'a>),
    ) {
        if !side.stats.has(stat) {
            return;
        }
        for lane in &side.lanes {
            if let Some(fighter @ Fighter { card, piece, luck, stats, .. }) = lane
                && stats.has(stat)
            {
                self.rules_of(
                    Holder {
                        card: *card,
                        piece: Some(*piece),
                        fighter: Some(fighter),
                        luck: *luck,
                    },
                    stat,
                    visit,
                );
            }
        }
        side.fixtures().for_each(|&Fixture { card, piece, luck, .. }| {
            if self.set()[card].stats.has(stat) {
                self.rules_of(
                    Holder { card, piece: Some(piece), fighter: None, luck },
                    stat,
                    visit,
                );
            }
        });
    }

    fn rules_of<'a>(
        &'a self,
        holder: Holder<'a>,
        stat: Stat,
        visit: &mut dyn FnMut(ActiveRule<'a>),
    ) {
        let (set, mut number) = (self.set(), 0);
        let mut visit_all = |passives: &'a [Passive], origin: Origin| {
            for passive in passives {
                if passive.stat == stat {
                    number += 1;
                    visit(ActiveRule { holder, passive, origin, number });
                }
            }
        };
        visit_all(&set[holder.card].passives, Origin::Card(holder.card));
        for tags in
            [&set[holder.card].tags[..], holder.fighter.map_or(&[], |fighter| &fighter.added_tags)]
        {
            for &tag in tags {
                visit_all(&set[tag].passives, Origin::Tag(tag));
            }
        }
    }

    pub(super) fn reaches(&self, rule: &ActiveRule, fighter: &Fighter) -> bool {
        let is_ally = rule.holder.owner().map(|owner| owner == fighter.piece.owner);
        match (rule.passive.target, is_ally, rule.holder.fighter) {
            (Target::Tagged(tag), ..) => fighter.has_tag(tag, self.set()),
            (Target::All, ..) | (_, None, _) => true,
            (Target::Holder, _, Some(holder)) => holder.piece == fighter.piece,
            (Target::Opponent, _, Some(holder)) => self.facing(holder) == Some(fighter.piece),
            (Target::Holder | Target::OwnTeam, Some(is_ally), _) => is_ally,
            (Target::Opponent | Target::OpponentTeam, Some(is_ally), _) => !is_ally,
        }
    }

    /// The rival that `fighter` faces: the one opposite, else the nearest.
    /// The lower lane wins a tie.
    fn facing(&self, fighter: &Fighter) -> Option<Piece> {
        let owner = fighter.piece.owner;
        let own_lane = self.side(owner).lane_of(fighter.piece)?;
        let rivals = self.side(owner.rival()).lanes.iter().enumerate();
        let rivals = rivals
            .filter_map(|(lane, rival)| Some((lane.abs_diff(own_lane), rival.as_ref()?.piece)));
        rivals.min_by_key(|&(distance, _)| distance).map(|(_, piece)| piece)
    }

    /// Whether a rule about resources applies to `player`. Always false if its target is a tag.
    pub(super) fn reaches_player(&self, rule: &ActiveRule, player: Player) -> bool {
        match (rule.passive.target, rule.holder.owner()) {
            (Target::Tagged(_), _) => false,
            (Target::All, _) | (_, None) => true,
            (Target::Holder | Target::OwnTeam, Some(owner)) => owner == player,
            (Target::Opponent | Target::OpponentTeam, Some(owner)) => owner != player,
        }
    }

    /// How many times a rule about resources counts for `player`: at most once, or once for each of
    /// their tagged characters.
    pub(super) fn times_for(&self, rule: &ActiveRule, player: Player) -> usize {
        if let Target::Tagged(_) = rule.passive.target {
            return self
                .side(player)
                .fighters()
                .filter(|fighter| self.applies_to(rule, fighter))
                .count();
        }
        let holder = rule.holder.fighter.filter(|holder| holder.piece.owner == player);
        let subject = holder.map_or(Subject::Player(player), Subject::Fighter);
        usize::from(self.reaches_player(rule, player) && self.holds(rule, subject))
    }

    pub(super) fn applies_to(&self, rule: &ActiveRule, fighter: &Fighter) -> bool {
        self.reaches(rule, fighter) && self.holds(rule, Subject::Fighter(fighter))
    }

    /// Whether a rule's condition holds in this turn.
    pub(super) fn holds(&self, rule: &ActiveRule, subject: Subject) -> bool {
        match self.odds(rule, subject) {
            0 => false,
            100 => true,
            odds => {
                Dice::new(
                    rule.holder.luck ^ (u64::from(rule.number) << 8 | rule.passive.stat as u64),
                )
                .below(100)
                    < odds.into()
            }
        }
    }

    /// How many times in 100 a rule's condition holds.
    pub(super) fn odds(&self, rule: &ActiveRule, subject: Subject) -> u8 {
        let player = rule.holder.owner().unwrap_or(subject.player());
        rule.passive.test.map_or(100, |test| self.odds_of(test, player, subject))
    }

    /// How many times in 100 `test` passes for `subject`.
    /// Charisma and motivation are those of `player`.
    pub(super) fn odds_of(&self, test: Test, player: Player, subject: Subject) -> u8 {
        let anybody = |has: &dyn Fn(&Fighter) -> bool| match subject {
            Subject::Fighter(fighter) | Subject::Unmodified(fighter) => has(fighter),
            Subject::Player(player) => self.side(player).fighters().any(has),
        };
        let holds = match test {
            Test::Chance(odds) => return odds,
            Test::Charisma(threshold) => threshold.admits(self.side(player).charisma),
            Test::Motivation(threshold) => threshold.admits(self.side(player).motivation),
            Test::HasTag(tag, wanted) => {
                anybody(&|fighter| fighter.has_tag(tag, self.set())) == wanted
            }
            Test::HasAlteration(id, wanted) => {
                anybody(&|fighter| fighter.affliction(id).is_some()) == wanted
            }
            Test::ActivePlace(place, wanted) => (self.place == Some(place)) == wanted,
            Test::HealthPercentage(threshold) => {
                let (health, most) = match subject {
                    Subject::Fighter(fighter) => (fighter.health, fighter.max_health),
                    Subject::Unmodified(fighter) => {
                        (fighter.health, self.set()[fighter.card].health)
                    }
                    Subject::Player(player) => (self.side(player).base, self.base_limit(player)),
                };
                threshold.admits_fraction(100 * i64::from(health), most.into())
            }
        };
        if holds { 100 } else { 0 }
    }

    /// How many times a rule's value counts: once, or in a synergy once for each partner.
    pub(super) fn partners(&self, rule: &ActiveRule) -> i32 {
        let tags: &[TagId] = &rule.passive.synergy;
        if tags.is_empty() {
            return 1;
        }
        let others = self
            .sides
            .iter()
            .flat_map(|side| side.fighters())
            .filter(|other| Some(other.piece) != rule.holder.piece);
        others.filter(|other| tags.iter().any(|&tag| other.has_tag(tag, self.set()))).count() as i32
    }

    pub(super) fn strength(&self, rule: &ActiveRule) -> Value {
        rule.passive.value.times(self.partners(rule))
    }
}
