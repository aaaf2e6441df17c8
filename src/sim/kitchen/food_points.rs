//! Food points, the only source of ingredients.

use rand::seq::IndexedRandom;

use super::{All, Awake, Dice, Events, KitchenEvent, Rules, alarm::Timers, items::ItemUsers};
use crate::content::{Cell, FoodId, Item, Map, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FoodPoint {
    pub cell: Cell,
    pub stock: Option<FoodId>,
    /// The tick at which the last ingredient was taken.
    pub emptied_at: Ticks,
    /// How many times the point has been fertilized.
    pub doses: u8,
}

impl FoodPoint {
    pub fn empty(cell: Cell) -> Self {
        Self { cell, stock: None, emptied_at: 0, doses: 0 }
    }

    pub fn restock_time(&self, rules: &Rules) -> Ticks {
        let (usual, items) = (rules.map.pace.restock_after, &rules.content.items);
        let fertilized = (0..self.doses).fold(usual, |time, _| items.fertilizer_rate.divide(time));
        fertilized.max(items.fastest_restock.min(usual))
    }

    pub(super) fn restocks_at(&self, rules: &Rules) -> Option<Ticks> {
        self.stock.is_none().then(|| self.emptied_at + self.restock_time(rules))
    }

    /// The ticks until the point has something to take.
    pub fn wait(&self, rules: &Rules, now: Ticks) -> Ticks {
        self.restocks_at(rules).map_or(0, |tick| tick.saturating_sub(now))
    }

    pub(super) fn harvest(&mut self, now: Ticks) -> Option<FoodId> {
        let food = self.stock.take()?;
        self.emptied_at = now;
        Some(food)
    }
}

pub(super) fn stocked(map: &Map, dice: &mut Dice) -> All<FoodPoint> {
    let pools = map.pools.iter();
    pools
        .map(|(&cell, pool)| FoodPoint {
            stock: pool.choose(&mut dice.0).copied(),
            ..FoodPoint::empty(cell)
        })
        .collect()
}

pub(super) fn restock(
    mut kitchens: Awake<(Timers, &Rules, &mut Dice, &mut All<FoodPoint>, &mut Events)>,
) {
    kitchens.each(|(mut timers, rules, mut dice, mut points, mut events)| {
        for point in points.iter_mut() {
            if point.restocks_at(rules).is_some_and(|tick| timers.is_due(tick)) {
                let cell = point.cell;
                point.stock = rules.map.pools[&cell].choose(&mut dice.0).copied();
                events.extend(point.stock.map(|food| KitchenEvent::Restocked { food, cell }));
            }
        }
    });
}

/// Uses Fertilizer on the faced food point. A chef who faces none keeps it.
pub(super) fn fertilize(mut kitchens: Awake<(ItemUsers, &mut All<FoodPoint>)>) {
    kitchens.each(|(mut users, mut points)| {
        for (attempt, _) in users.of(|item| item == Item::Fertilizer) {
            if let Some(point) = points.iter_mut().find(|point| Some(point.cell) == attempt.target)
            {
                point.doses = point.doses.saturating_add(1);
                users.spend(attempt.chef);
            }
        }
    });
}
