//! What a crew makes of a frame: how long things take, whose they are, and where to get food.

use super::routes::{Routes, STEPS_PER_CELL, UNREACHABLE};
use crate::{
    content::{BotTuning, CELL, Cell, Cookbook, FoodId, Layout, Ticks, Tile},
    sim::kitchen::{ChefId, Doneness, Frame, Lying, Pot, Rules, TeamId},
};

/// Longer than any match, and yet safe to add up.
pub(super) const NEVER: Ticks = 1 << 20;

pub(super) struct Situation<'a> {
    pub frame: &'a Frame,
    pub rules: &'a Rules,
    pub routes: &'a Routes,
    pub team: TeamId,
    /// The chefs that this crew plays. Their teammate may be somebody else.
    pub crew: &'a [ChefId],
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

    pub fn home(&self) -> Cell {
        self.rules.map.starts[self.crew[0].index()]
    }

    /// How long it takes to get from `from` to within reach of `to`.
    pub fn travel(&self, from: Cell, to: Cell) -> Ticks {
        let steps = self.routes.distance(from, to);
        if steps == UNREACHABLE {
            return NEVER;
        }
        let length = i32::from(steps) * (CELL / i32::from(STEPS_PER_CELL));
        ((length / self.rules.content.tuning.chefs.speed) as Ticks).min(NEVER)
    }

    pub fn nearest(&self, from: Cell, tile: Tile) -> Option<Cell> {
        let stations = self.layout().stations(tile).iter().copied();
        let nearest = stations.min_by_key(|&cell| self.travel(from, cell));
        nearest.filter(|&cell| self.travel(from, cell) < NEVER)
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

    /// Who is using a stove: its pot's owner, else whoever began the load that lies on it.
    pub fn user(&self, stove: Cell) -> Option<ChefId> {
        let loader =
            |lying: &Lying| lying.by.filter(|&by| self.is_partner(by) || self.is_fresh(lying));
        let owner = self.live_pot(stove).map(|pot| pot.by);
        owner.or_else(|| self.frame.pile(stove).find_map(loader))
    }

    fn is_fresh(&self, lying: &Lying) -> bool {
        self.now() - lying.since < self.tuning().respect_time
    }

    /// The food on top of each pile that is not on a stove, and that nobody else has a claim to.
    pub fn spare_food(&self) -> impl Iterator<Item = (Cell, FoodId)> {
        self.frame.lying.iter().filter_map(|lying| {
            let food = lying.thing.food().filter(|food| !food.is_worthless())?;
            let is_unclaimed = lying.by.is_none_or(|by| {
                self.is_crew(by)
                    || !self.is_fresh(lying)
                    || (self.is_partner(by) && self.frame.is_ordered(food))
            });
            let is_spare = is_unclaimed
                && self.layout().tile(lying.cell) != Tile::Stove
                && self.frame.pile(lying.cell).next_back() == Some(lying);
            is_spare.then_some((lying.cell, food))
        })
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
                luck: (draws as Ticks * map.pace.restock_after).min(NEVER / 2),
            })
        });
        let lying = spare.iter().filter(move |&&(_, kind)| kind == food);
        points.chain(lying.map(|&(cell, _)| Supply { cell, wait: 0, luck: 0 }))
    }
}
