//! Where items come from, and using them up. What each one does is in the file of what it acts on.

use bevy::ecs::query::QueryData;
use rand::seq::IndexedRandom;

use super::{
    Action, Awake, Chefs, Dice, Events, KitchenEvent, Rules, Thing,
    alarm::Timers,
    command::{Attempt, Attempts},
    things::Surfaces,
};
use crate::{
    content::{Cell, Item, Talent},
    seats::SeatId,
};

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct ItemUsers {
    attempts: &'static Attempts,
    pub chefs: &'static mut Chefs,
    pub events: &'static mut Events,
}

impl ItemUsersItem<'_, '_> {
    /// Each attempt in this tick to use one of the `wanted` items, with that item.
    #[inline]
    pub fn of(&self, wanted: impl Fn(Item) -> bool) -> Vec<(Attempt, Item)> {
        let uses =
            self.attempts.iter().filter(|attempt| matches!(attempt.action, Action::Use { .. }));
        uses.filter_map(|&attempt| Some((attempt, self.chefs[attempt.chef].hands.item?)))
            .filter(|&(_, item)| wanted(item))
            .collect()
    }

    pub fn spend(&mut self, chef: SeatId) {
        let item = self.chefs[chef].hands.item.take();
        self.events.extend(item.map(|item| KitchenEvent::Used { chef, item }));
    }
}

fn draw(rules: &Rules, dice: &mut Dice) -> Option<Item> {
    Item::ALL.choose_weighted(&mut **dice, |&item| rules.map.item_weights.of(item)).ok().copied()
}

/// Now and then, puts an item on an empty piece of floor that a chef can get to.
pub(super) fn spawn_item(mut kitchens: Awake<(Timers, &Chefs, &mut Dice, Surfaces)>) {
    kitchens.each(|(mut timers, chefs, mut dice, mut surfaces)| {
        let rules = surfaces.site.rules;
        if !timers.is_every(rules.map.pace.item_every) {
            return;
        }
        let ground = surfaces.site.ground();
        let floor = ground.layout.walkable();
        let mut is_empty = vec![true; floor.len()];
        let taken = surfaces
            .lying
            .iter()
            .map(|lying| lying.cell)
            .chain(chefs.iter().map(|chef| chef.body.cell()));
        taken
            .filter_map(|cell| floor.binary_search(&cell).ok())
            .for_each(|index| is_empty[index] = false);
        let empty: Vec<Cell> = floor
            .iter()
            .zip(is_empty)
            .filter_map(|(&cell, is_empty)| (is_empty && !ground.is_raised(cell)).then_some(cell))
            .collect();
        if let Some((&cell, item)) = empty.choose(&mut dice.0).zip(draw(rules, &mut dice)) {
            surfaces.lay(Thing::Item(item), cell, None);
            surfaces.events.push(KitchenEvent::Appeared { item, cell });
        }
    });
}

/// Now and then, gives each Lucky chef an item. It lands underfoot if their slot is full.
pub(super) fn give_lucky_items(mut kitchens: Awake<(Timers, &mut Chefs, &mut Dice, Surfaces)>) {
    kitchens.each(|(mut timers, mut chefs, mut dice, mut surfaces)| {
        let rules = surfaces.site.rules;
        if !timers.is_every(rules.talents().lucky_every) {
            return;
        }
        for chef in chefs.iter_mut().filter(|chef| chef.talent == Talent::Lucky) {
            let (Some(item), cell) = (draw(rules, &mut dice), chef.body.cell()) else { continue };
            match chef.hands.item {
                None => chef.hands.item = Some(item),
                Some(_) => surfaces.lay(Thing::Item(item), cell, Some(chef.id)),
            }
            surfaces.events.push(KitchenEvent::Appeared { item, cell });
        }
    });
}
