//! What a crew makes of a frame: how long things take, whose they are, and where to get food.

use super::{
    memory::Memory,
    routes::{Approach, Routes, STEPS_PER_CELL, UNREACHABLE},
};
use crate::{
    content::{BotTuning, CELL, Cell, Cookbook, FoodId, Layout, Length, Ticks, Tile},
    sim::kitchen::{Chef, ChefId, Doneness, Frame, Lying, Pot, Rules, TeamId},
};

/// Longer than any match, and yet safe to add up.
pub(super) const NEVER: Ticks = 1 << 20;

pub(super) struct Situation<'a> {
    /// The memory's.
    pub frame: &'a Frame,
    pub memory: &'a Memory,
    pub rules: &'a Rules,
    pub routes: &'a Routes,
    pub team: TeamId,
    /// The chefs that this crew plays. Their teammate may be somebody else.
    pub crew: &'a [ChefId],
    pub has_partner: bool,
    /// Of the chef who is planning.
    pub speed: Length,
}

/// A place to get one kind of food.
#[derive(Clone, Copy)]
pub(super) struct Supply {
    pub cell: Cell,
    /// How long until there is something to take.
    pub wait: Ticks,
    /// How much longer it is likely to be before that is the right kind.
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

    pub fn tuning(&self) -> BotTuning {
        self.rules.content.tuning.bots
    }

    /// How far a cell is from where the team began, on average.
    pub fn travel_from_home(&self, to: Cell) -> Ticks {
        let starts = self.team.chefs().map(|chef| self.rules.map.starts[chef.index()]);
        let times: Vec<Ticks> =
            starts.map(|start| self.travel(start, to)).filter(|&time| time < NEVER).collect();
        times.iter().sum::<Ticks>().checked_div(times.len() as Ticks).unwrap_or(NEVER)
    }

    /// How long it takes to get from `from` to within reach of `to`.
    pub fn travel(&self, from: Cell, to: Cell) -> Ticks {
        self.time_on(from, self.routes.by_hand(to))
    }

    pub fn time_on(&self, from: Cell, approach: &Approach) -> Ticks {
        let steps = self.routes.distance(from, approach);
        if steps == UNREACHABLE {
            return NEVER;
        }
        let length = i32::from(steps) * (CELL / i32::from(STEPS_PER_CELL));
        ((length / self.speed) as Ticks).min(NEVER)
    }

    pub fn nearest(&self, from: Cell, tile: Tile) -> Option<Cell> {
        let stations = self.layout().stations(tile).iter().copied();
        let nearest = stations.min_by_key(|&cell| self.travel(from, cell));
        nearest.filter(|&cell| self.travel(from, cell) < NEVER)
    }

    pub fn members(&self) -> impl Iterator<Item = &Chef> {
        self.frame.chefs.iter().filter(|chef| self.is_crew(chef.id))
    }

    /// The partner, if they are in sight.
    pub fn partner(&self) -> Option<&Chef> {
        self.frame.chefs.iter().find(|chef| self.is_partner(chef.id))
    }

    pub fn is_crew(&self, chef: ChefId) -> bool {
        self.crew.contains(&chef)
    }

    /// A teammate that this crew does not play.
    pub fn is_partner(&self, chef: ChefId) -> bool {
        chef.team() == self.team && !self.is_crew(chef)
    }

    /// The pot on a stove, unless it is burnt.
    pub fn live_pot(&self, stove: Cell) -> Option<Pot> {
        let pot = self.frame.stove(stove)?.pot?;
        (pot.doneness(self.now()) != Doneness::Burnt).then_some(pot)
    }

    /// Who is using a stove: a rival who holds it, its pot's owner, or whoever began its load.
    pub fn user(&self, stove: Cell) -> Option<ChefId> {
        let loader =
            |lying: &Lying| lying.by.filter(|&by| self.is_partner(by) || self.is_fresh(lying));
        let owner = self.live_pot(stove).map(|pot| pot.by);
        let holder = self.frame.holder(stove);
        let rival = holder.filter(|&team| team != self.team).and_then(|team| team.chefs().next());
        rival.or(owner).or_else(|| self.frame.pile(stove).find_map(loader))
    }

    fn is_fresh(&self, lying: &Lying) -> bool {
        self.now() - lying.since < self.tuning().respect_time
    }

    /// What is on top of each pile that is not on a stove, and that nobody else has a claim to.
    pub fn spare_things(&self) -> impl Iterator<Item = &Lying> {
        self.frame.lying.iter().filter(|&lying| {
            let is_wanted_dish =
                || lying.thing.food().is_some_and(|food| self.frame.is_ordered(food));
            let is_unclaimed = lying.by.is_none_or(|by| {
                self.is_crew(by)
                    || !self.is_fresh(lying)
                    || (self.is_partner(by) && is_wanted_dish())
            });
            is_unclaimed
                && self.layout().tile(lying.cell) != Tile::Stove
                && self.frame.pile(lying.cell).next_back() == Some(lying)
        })
    }

    pub fn spare_food(&self) -> impl Iterator<Item = (Cell, FoodId)> {
        let food = self.spare_things().filter_map(|lying| Some((lying.cell, lying.thing.food()?)));
        food.filter(|(_, food)| !food.is_worthless())
    }

    /// Everywhere that `food` is, or may turn up. `spare` is from [`Self::spare_food`].
    pub fn supplies(&self, food: FoodId, spare: &[(Cell, FoodId)]) -> impl Iterator<Item = Supply> {
        let map = &self.rules.map;
        let points = self.frame.food_points.iter().zip(map.pools.values());
        let points = points.filter_map(move |(point, pool)| {
            let draws = match point.stock {
                Some(stock) if stock == food => 0,
                _ if !pool.contains(&food) => return None,
                Some(_) => pool.len(),
                None => pool.len() - 1,
            };
            Some(Supply {
                cell: point.cell,
                wait: point.wait(self.rules, self.now()),
                luck: (draws as Ticks * point.restock_time(self.rules)).min(NEVER / 2),
            })
        });
        let lying = spare.iter().filter(move |&&(_, kind)| kind == food);
        points.chain(lying.map(|&(cell, _)| Supply { cell, wait: 0, luck: 0 }))
    }
}
