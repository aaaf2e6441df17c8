//! What a crew makes of a frame: how long things take, whose they are, and where to get food.

use std::collections::BTreeMap;

use super::{
    memory::Memory,
    nearby::NearbyStations,
    paths::{STEPS_PER_CELL, UNREACHABLE},
    routes::{Approach, Routes},
};
use crate::{
    content::{CELL, Cell, Cookbook, FoodId, Layout, Length, Skill, Talent, Ticks, Tile},
    seats::{SEATS_PER_TEAM, SeatId, TeamId},
    sim::kitchen::{Chef, Doneness, Frame, Lying, Pot, Rules},
};

/// The time for something impossible: longer than any match, and yet safe to add up.
pub(super) const NEVER: Ticks = 1 << 20;

pub(super) struct Situation<'a> {
    /// The frame as the crew remembers it, not the true one.
    pub frame: &'a Frame,
    pub memory: &'a Memory,
    pub rules: &'a Rules,
    pub routes: &'a Routes,
    pub stations: &'a NearbyStations,
    pub skill: &'a Skill,
    pub team: TeamId,
    /// The chefs that this crew plays. Their teammate may be somebody else.
    pub crew: &'a [SeatId],
    pub has_partner: bool,
    /// The speed of the chef who is planning. `talent` is that chef's too.
    pub speed: Length,
    pub talent: Talent,
}

/// A place to get one kind of food.
#[derive(Clone, Copy)]
pub(super) struct Supply {
    pub cell: Cell,
    /// How long until there is something to take.
    pub wait: Ticks,
    /// How much longer it is likely to take for the right kind to turn up.
    pub luck: Ticks,
}

impl Situation<'_> {
    pub fn now(&self) -> Ticks {
        self.frame.clock.now
    }

    pub fn layout(&self) -> &Layout {
        &self.rules.map.layout
    }

    pub fn book(&self) -> &Cookbook {
        &self.rules.content.cookbook
    }

    /// This crew's share of a team's limit on dishes or stoves, rounded up.
    pub fn crews_part(&self, of: usize) -> usize {
        (of * self.crew.len()).div_ceil(SEATS_PER_TEAM)
    }

    /// The walking time to `to` from the team's starts, on average.
    pub fn travel_from_home(&self, to: Cell) -> Ticks {
        let starts = self.team.seats().map(|chef| self.rules.map.starts[chef.index()]);
        let times = starts.map(|start| self.travel(start, to)).filter(|&time| time < NEVER);
        let (sum, count) = times.fold((0, 0), |(sum, count), time| (sum + time, count + 1));
        Ticks::checked_div(sum, count).unwrap_or(NEVER)
    }

    /// How long it takes to get from `from` to within reach of `to`.
    pub fn travel(&self, from: Cell, to: Cell) -> Ticks {
        self.time_on(from, self.routes.by_hand(to))
    }

    pub fn time_on(&self, from: Cell, approach: &Approach) -> Ticks {
        let steps = self.routes.distance(from, &approach.field);
        if steps == UNREACHABLE {
            return NEVER;
        }
        let length = i32::from(steps) * (CELL / i32::from(STEPS_PER_CELL));
        ((length / self.speed) as Ticks).min(NEVER)
    }

    pub fn nearest(&self, from: Cell, stations: &[Cell]) -> Option<Cell> {
        let nearest = stations.iter().copied().min_by_key(|&cell| self.travel(from, cell));
        nearest.filter(|&cell| self.travel(from, cell) < NEVER)
    }

    pub fn nearest_counter(&self, from: Cell) -> Option<Cell> {
        self.nearest(from, &self.stations.serving_points)
    }

    pub fn members(&self) -> impl Iterator<Item = &Chef> {
        self.frame.chefs.iter().filter(|chef| self.is_crew(chef.id))
    }

    /// The teammate that this crew does not play, if they are in sight.
    pub fn partner(&self) -> Option<&Chef> {
        self.frame.chefs.iter().find(|chef| self.is_partner(chef.id))
    }

    pub fn is_crew(&self, chef: SeatId) -> bool {
        self.crew.contains(&chef)
    }

    /// Whether `chef` is a teammate that this crew does not play.
    pub fn is_partner(&self, chef: SeatId) -> bool {
        chef.team() == self.team && !self.is_crew(chef)
    }

    /// The pot on a stove, unless it is burnt.
    pub fn live_pot(&self, stove: Cell) -> Option<Pot> {
        let pot = self.frame.stove(stove)?.pot?;
        (pot.doneness(self.now()) != Doneness::Burnt).then_some(pot)
    }

    /// Who is using a stove: a rival who holds it, its pot's owner, or whoever began its load.
    pub fn user(&self, stove: Cell) -> Option<SeatId> {
        let loader =
            |lying: &Lying| lying.by.filter(|&by| self.is_partner(by) || self.is_fresh(lying));
        let owner = self.live_pot(stove).map(|pot| pot.by);
        let holder = self.frame.holder(stove);
        let rival = holder.filter(|&team| team != self.team).and_then(|team| team.seats().next());
        rival.or(owner).or_else(|| self.frame.pile(stove).find_map(loader))
    }

    /// Whether a rival is using a stove or, if nobody is, began nearer to it than this team did.
    pub fn is_rivals_stove(&self, stove: Cell) -> bool {
        let from_start = |chef: &SeatId| self.travel(self.rules.map.starts[chef.index()], stove);
        let playing = self.frame.scores.iter().flat_map(|score| score.team.seats());
        let user = self.user(stove).or_else(|| playing.min_by_key(from_start));
        user.is_some_and(|chef| chef.team() != self.team)
    }

    fn is_fresh(&self, lying: &Lying) -> bool {
        self.now() - lying.since < self.skill.respect_time
    }

    /// What is on top of each pile that is not on a stove, and that nobody else has a claim to.
    pub fn spare_things(&self) -> Vec<Lying> {
        let tops: BTreeMap<Cell, &Lying> =
            self.frame.lying.iter().map(|lying| (lying.cell, lying)).collect();
        let is_spare = |lying: &&Lying| {
            let is_wanted_dish =
                || lying.thing.food().is_some_and(|food| self.frame.is_ordered(food));
            let is_unclaimed = lying.by.is_none_or(|by| {
                self.is_crew(by)
                    || !self.is_fresh(lying)
                    || ((self.is_partner(by) || self.skill.raids) && is_wanted_dish())
            });
            is_unclaimed && self.layout().tile(lying.cell) != Tile::Stove
        };
        tops.into_values().filter(is_spare).copied().collect()
    }

    /// Everywhere that `food` is, or may turn up. `spare` is the food among the spare things.
    pub fn supplies(&self, food: FoodId, spare: &[(Cell, FoodId)]) -> impl Iterator<Item = Supply> {
        let sources = self.stations.sources.get(&food).into_iter().flatten();
        let points = sources.map(move |&(index, pool)| {
            let point = &self.frame.food_points[index];
            let draws = match point.stock {
                Some(stock) if stock == food => 0,
                Some(_) => pool,
                None => pool - 1,
            };
            Supply {
                cell: point.cell,
                wait: point.wait(self.rules, self.now()),
                luck: (draws as Ticks * point.restock_time(self.rules)).min(NEVER / 2),
            }
        });
        let lying = spare.iter().filter(move |&&(_, kind)| kind == food);
        points.chain(lying.map(|&(cell, _)| Supply { cell, wait: 0, luck: 0 }))
    }
}
