//! Food points, the only source of ingredients.

use bevy::prelude::*;
use rand::seq::IndexedRandom;

use super::{Dice, KitchenEvent, Rules, alarm::Timers, command::Attempts, items::ItemUsers};
use crate::content::{Cell, FoodId, Item, Ticks};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

pub(super) fn spawn(rules: Res<Rules>, mut dice: ResMut<Dice>, mut commands: Commands) {
    for (&cell, pool) in &rules.map.pools {
        commands.spawn(FoodPoint {
            stock: pool.choose(&mut **dice).copied(),
            ..FoodPoint::empty(cell)
        });
    }
}

pub(super) fn restock(
    mut timers: Timers,
    rules: Res<Rules>,
    mut dice: ResMut<Dice>,
    mut points: Query<&mut FoodPoint>,
    mut events: MessageWriter<KitchenEvent>,
) {
    let is_due =
        |point: &Mut<FoodPoint>| point.restocks_at(&rules).is_some_and(|tick| timers.is_due(tick));
    let mut due: Vec<_> = points.iter_mut().filter(is_due).collect();
    due.sort_unstable_by_key(|point| point.cell);
    for mut point in due {
        let cell = point.cell;
        point.stock = rules.map.pools[&cell].choose(&mut **dice).copied();
        events.write_batch(point.stock.map(|food| KitchenEvent::Restocked { food, cell }));
    }
}

/// Uses Fertilizer on the faced food point. A chef who faces none keeps it.
pub(super) fn fertilize(
    attempts: Res<Attempts>,
    mut points: Query<&mut FoodPoint>,
    mut item_users: ItemUsers,
) {
    for user in item_users.users(&attempts, |item| item == Item::Fertilizer) {
        if let Some(mut point) = points.iter_mut().find(|point| Some(point.cell) == user.target) {
            point.doses = point.doses.saturating_add(1);
            item_users.spend(&user);
        }
    }
}
