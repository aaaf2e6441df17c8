//! What is worth telling about a match afterwards.

use std::collections::BTreeMap;

use crate::feed::MAX_TICKS;
use crate::{
    content::{CELL, Length, Ticks, Tile},
    seats::{SeatId, TEAMS, TeamId},
    sim::kitchen::{Frame, KitchenEvent, Rules},
};
use serde::{Deserialize, Serialize};

/// Something that a chef can be the best, or the worst, at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Award {
    /// The longest throw, in cells, that ended on a stove or in a teammate's hands.
    LongestThrow,
    PotsBurnt,
    DishesServed,
    PotsStolen,
    RivalsTrapped,
    DarkDishes,
    PotsLit,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MatchStats {
    /// Each team's score, whenever it changed.
    scores: [Vec<(Ticks, i32)>; TEAMS],
    /// Each team's dishes by name, since a reload may renumber the foods.
    dishes: [BTreeMap<String, u32>; TEAMS],
    feats: BTreeMap<Award, BTreeMap<SeatId, u32>>,
}

impl MatchStats {
    /// Whether those that another machine has sent are fit to show.
    pub(in crate::session) fn is_sound(&self) -> bool {
        let is_history = |history: &Vec<(Ticks, i32)>| {
            history.is_sorted_by_key(|&(tick, _)| tick) && history.len() <= MAX_TICKS as usize
        };
        let counts = self.dishes.iter().flat_map(BTreeMap::values);
        self.scores.iter().all(is_history)
            && self.feats.values().flat_map(BTreeMap::keys).all(|chef| chef.is_sound())
            && counts.map(|&count| u64::from(count) + 1).sum::<u64>() <= MAX_TICKS.into()
    }

    /// Takes in an event of the tick that led to `frame`.
    pub fn record(&mut self, event: KitchenEvent, frame: &Frame, rules: &Rules) {
        for score in &frame.scores {
            let history = &mut self.scores[score.team.index()];
            if history.last().map_or(0, |&(_, points)| points) != score.points {
                history.push((frame.clock.now, score.points));
            }
        }
        match event {
            KitchenEvent::Served { chef, dish, .. } => {
                let name = rules.content.cookbook.food(dish).name.clone();
                *self.dishes[chef.team().index()].entry(name).or_default() += 1;
                *self.tally(Award::DishesServed, chef) += 1;
            }
            KitchenEvent::Landed { chef, cell, length, .. }
                if rules.map.layout.tile(cell) == Tile::Stove =>
            {
                self.throw(chef, length)
            }
            KitchenEvent::Caught { thrower, length, .. } => self.throw(thrower, length),
            KitchenEvent::Lit { chef, .. } => *self.tally(Award::PotsLit, chef) += 1,
            KitchenEvent::Burnt { lit_by, .. } => *self.tally(Award::PotsBurnt, lit_by) += 1,
            KitchenEvent::Emptied { is_dark: true, lit_by, .. } => {
                *self.tally(Award::DarkDishes, lit_by) += 1
            }
            KitchenEvent::Emptied { chef, food, lit_by, .. }
                if chef.team() != lit_by.team() && !food.is_worthless() =>
            {
                *self.tally(Award::PotsStolen, chef) += 1;
            }
            KitchenEvent::Sprung { by, is_absorbed: false, .. } => {
                *self.tally(Award::RivalsTrapped, by) += 1
            }
            _ => {}
        }
    }

    /// What was done in each of two bodies goes with whoever was in it.
    pub(super) fn swap(&mut self, one: SeatId, other: SeatId) {
        for feat in self.feats.values_mut() {
            let counts = [one, other].map(|chef| feat.remove(&chef));
            feat.extend(
                [other, one]
                    .into_iter()
                    .zip(counts)
                    .filter_map(|(chef, count)| Some((chef, count?))),
            );
        }
    }

    fn tally(&mut self, feat: Award, chef: SeatId) -> &mut u32 {
        self.feats.entry(feat).or_default().entry(chef).or_default()
    }

    fn throw(&mut self, chef: SeatId, length: Length) {
        let longest = self.tally(Award::LongestThrow, chef);
        *longest = (*longest).max(((length + CELL / 2) / CELL) as u32);
    }

    pub fn score_history(&self, team: TeamId) -> &[(Ticks, i32)] {
        &self.scores[team.index()]
    }

    /// The names of the dishes that a team served, with how many of each, commonest first.
    pub fn dishes(&self, team: TeamId) -> Vec<(&str, u32)> {
        let mut dishes: Vec<_> =
            self.dishes[team.index()].iter().map(|(name, &count)| (&**name, count)).collect();
        dishes.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        dishes
    }

    pub(super) fn served_by(&self, chef: SeatId) -> u32 {
        self.feats
            .get(&Award::DishesServed)
            .and_then(|figures| figures.get(&chef))
            .copied()
            .unwrap_or(0)
    }

    /// Each feat that anybody managed, with who gets its award and their figure. People come before bots,
    /// and among them, those who have the fewest awards so far.
    pub fn awards(&self, is_person: impl Fn(SeatId) -> bool) -> Vec<(Award, SeatId, u32)> {
        let best = self.feats.iter().filter_map(|(&feat, figures)| {
            let managed = figures.iter().filter(|&(_, &figure)| figure > 0);
            let (&chef, &figure) =
                managed.max_by_key(|&(&chef, figure)| (is_person(chef), figure))?;
            Some((feat, chef, figure))
        });
        let mut awards: Vec<_> = best.collect();
        let earlier = awards.clone();
        awards.sort_by_key(|&(feat, chef, _)| {
            (
                !is_person(chef),
                earlier.iter().filter(|other| other.1 == chef && other.0 < feat).count(),
            )
        });
        awards
    }
}
