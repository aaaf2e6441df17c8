//! Where items come from, and using them up. What each one does is in the file of what it acts on.

use bevy::{ecs::system::SystemParam, prelude::*};
use rand::seq::IndexedRandom;

use super::{
    Action, Body, Dice, Hands, KitchenEvent, Lying, Rules, Thing, alarm::Timers, command::Attempts,
    things::Surfaces,
};
use crate::{
    content::{Cell, Item, Talent},
    seats::SeatId,
};

/// A chef who is trying to use the item in their hand.
pub(super) struct User {
    pub entity: Entity,
    pub chef: SeatId,
    pub talent: Talent,
    pub item: Item,
    pub from: Cell,
    pub target: Option<Cell>,
    pub offset: IVec2,
}

#[derive(SystemParam)]
pub(super) struct ItemUsers<'w, 's> {
    hands: Query<'w, 's, &'static mut Hands>,
    pub events: MessageWriter<'w, KitchenEvent>,
}

impl ItemUsers<'_, '_> {
    /// The chefs who try to use one of the `wanted` items in this tick.
    pub fn users(&self, attempts: &Attempts, wanted: impl Fn(Item) -> bool) -> Vec<User> {
        let users = attempts.iter().filter_map(|attempt| {
            let Action::Use { offset } = attempt.action else {
                return None;
            };
            let item = self.hands.get(attempt.entity).ok()?.item.filter(|&item| wanted(item))?;
            let (entity, chef, talent) = (attempt.entity, attempt.chef, attempt.talent);
            Some(User {
                entity,
                chef,
                talent,
                item,
                from: attempt.from,
                target: attempt.target,
                offset,
            })
        });
        users.collect()
    }

    pub fn spend(&mut self, user: &User) {
        if let Ok(mut hands) = self.hands.get_mut(user.entity) {
            hands.item = None;
            self.events.write(KitchenEvent::Used { chef: user.chef, item: user.item });
        }
    }
}

fn draw(rules: &Rules, dice: &mut Dice) -> Option<Item> {
    Item::ALL.choose_weighted(&mut **dice, |&item| rules.map.item_weights.of(item)).ok().copied()
}

/// Now and then, puts an item on an empty piece of floor that a chef can get to.
pub(super) fn spawn_item(
    mut timers: Timers,
    rules: Res<Rules>,
    things: Query<&Lying>,
    bodies: Query<&Body>,
    mut dice: ResMut<Dice>,
    mut surfaces: Surfaces,
) {
    if !timers.is_every(rules.map.pace.item_every) {
        return;
    }
    let ground = surfaces.site.ground();
    let floor = ground.layout.walkable();
    let mut is_empty = vec![true; floor.len()];
    let taken = things.iter().map(|lying| lying.cell).chain(bodies.iter().map(Body::cell));
    taken
        .filter_map(|cell| floor.binary_search(&cell).ok())
        .for_each(|index| is_empty[index] = false);
    let empty: Vec<Cell> = floor
        .iter()
        .zip(is_empty)
        .filter_map(|(&cell, is_empty)| (is_empty && !ground.is_raised(cell)).then_some(cell))
        .collect();
    if let Some((&cell, item)) = empty.choose(&mut **dice).zip(draw(&rules, &mut dice)) {
        surfaces.lay(Thing::Item(item), cell, None);
        surfaces.events.write(KitchenEvent::Appeared { item, cell });
    }
}

/// Now and then, gives each Lucky chef an item. It lands underfoot if their slot is full.
pub(super) fn give_lucky_items(
    mut timers: Timers,
    rules: Res<Rules>,
    mut chefs: Query<(&SeatId, &Talent, &Body, &mut Hands)>,
    mut dice: ResMut<Dice>,
    mut surfaces: Surfaces,
) {
    if !timers.is_every(rules.talents().lucky_every) {
        return;
    }
    for (&chef, &talent, body, mut hands) in chefs.iter_mut().sort::<&SeatId>() {
        if talent == Talent::Lucky
            && let Some(item) = draw(&rules, &mut dice)
        {
            match hands.item {
                None => hands.item = Some(item),
                Some(_) => surfaces.lay(Thing::Item(item), body.cell(), Some(chef)),
            }
            surfaces.events.write(KitchenEvent::Appeared { item, cell: body.cell() });
        }
    }
}
