//! Food and items: in a chef's two slots, or lying in a cell.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{ChefId, Clock, KitchenEvent, Rules};
use crate::content::{Cell, FoodId, Ticks, Tile};

/// A kind of item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ItemId(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Thing {
    Food(FoodId),
    Item(ItemId),
}

impl Thing {
    pub fn food(self) -> Option<FoodId> {
        match self {
            Self::Food(food) => Some(food),
            Self::Item(_) => None,
        }
    }

    pub fn slot(self) -> Slot {
        match self {
            Self::Food(_) => Slot::Food,
            Self::Item(_) => Slot::Item,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    Food,
    Item,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hands {
    pub food: Option<FoodId>,
    pub item: Option<ItemId>,
}

impl Hands {
    pub fn get(&self, slot: Slot) -> Option<Thing> {
        match slot {
            Slot::Food => self.food.map(Thing::Food),
            Slot::Item => self.item.map(Thing::Item),
        }
    }

    /// Holds `thing`, and returns what its slot held before.
    #[must_use]
    pub(super) fn hold(&mut self, thing: Thing) -> Option<Thing> {
        match thing {
            Thing::Food(food) => self.food.replace(food).map(Thing::Food),
            Thing::Item(item) => self.item.replace(item).map(Thing::Item),
        }
    }

    pub(super) fn release(&mut self, slot: Slot) -> Option<Thing> {
        match slot {
            Slot::Food => self.food.take().map(Thing::Food),
            Slot::Item => self.item.take().map(Thing::Item),
        }
    }
}

/// Every chef's hands, by seat.
#[derive(SystemParam)]
pub(super) struct AllHands<'w, 's>(Query<'w, 's, (&'static ChefId, &'static mut Hands)>);

impl AllHands<'_, '_> {
    pub fn of(&mut self, chef: ChefId) -> Mut<'_, Hands> {
        let found = self.0.iter_mut().find(|(id, _)| **id == chef);
        found.expect("only a seated chef acts").1
    }
}

/// The stable id of a loose thing or an order. A later one is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Serial(pub u32);

#[derive(Resource, Clone, Default)]
pub(super) struct Serials(u32);

impl Serials {
    pub fn issue(&mut self) -> Serial {
        self.0 += 1;
        Serial(self.0)
    }
}

/// A thing at rest on the floor, a table or a stove.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Lying {
    pub serial: Serial,
    pub thing: Thing,
    pub cell: Cell,
    pub since: Ticks,
    /// Who put or threw it here.
    pub by: Option<ChefId>,
}

/// Lets a system leave things in cells, and tell of what it does.
#[derive(SystemParam)]
pub(super) struct Surfaces<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub events: MessageWriter<'w, KitchenEvent>,
    pub serials: ResMut<'w, Serials>,
    clock: Res<'w, Clock>,
    rules: Res<'w, Rules>,
}

impl Surfaces<'_, '_> {
    /// Leaves `thing` in `cell`. A bin destroys it.
    pub fn lay(&mut self, thing: Thing, cell: Cell, by: Option<ChefId>) {
        if self.rules.map.layout.tile(cell) == Tile::Bin {
            self.events.write(KitchenEvent::Binned { thing, cell });
            return;
        }
        self.commands.spawn(Lying {
            serial: self.serials.issue(),
            thing,
            cell,
            since: self.clock.now,
            by,
        });
    }
}

/// Ingredients do not last on the floor.
pub(super) fn spoil(
    clock: Res<Clock>,
    rules: Res<Rules>,
    things: Query<(Entity, &Lying)>,
    mut commands: Commands,
    mut events: MessageWriter<KitchenEvent>,
) {
    let content = &rules.content;
    let mut spoiled = Vec::new();
    for (entity, lying) in &things {
        if clock.now - lying.since >= content.tuning.raw_food_life
            && let Thing::Food(food) = lying.thing
            && content.cookbook.is_raw(food)
            && rules.map.layout.is_floor(lying.cell)
        {
            commands.entity(entity).despawn();
            spoiled.push((lying.cell, food));
        }
    }
    spoiled.sort_unstable();
    for (cell, food) in spoiled {
        events.write(KitchenEvent::Spoiled { food, cell });
    }
}
