//! The one list of orders that all teams compete for, and serving them.

use bevy::prelude::*;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::{
    Action, Clock, Dice, KitchenEvent, Rules, Score, Serial,
    command::Attempts,
    things::{AllHands, Serials},
};
use crate::content::{FoodId, Ticks, Tile};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Order {
    pub serial: Serial,
    pub dish: FoodId,
    pub points: i32,
    pub placed_at: Ticks,
    /// The first tick at which it is gone.
    pub expires_at: Ticks,
}

/// When the last order came.
#[derive(Resource, Clone, Default)]
pub(super) struct LastOrder(Ticks);

/// Lets a system add orders to the list.
#[derive(bevy::ecs::system::SystemParam)]
pub(super) struct OrderPad<'w, 's> {
    commands: Commands<'w, 's>,
    events: MessageWriter<'w, KitchenEvent>,
    serials: ResMut<'w, Serials>,
    dice: ResMut<'w, Dice>,
    clock: Res<'w, Clock>,
    rules: Res<'w, Rules>,
}

impl OrderPad<'_, '_> {
    /// Places an order. Anything but a finished dish is ignored.
    pub fn place(&mut self, dish: FoodId) {
        let Some(terms) = self.rules.content.cookbook.food(dish).dish else {
            return;
        };
        self.commands.spawn(Order {
            serial: self.serials.issue(),
            dish,
            points: terms.score,
            placed_at: self.clock.now,
            expires_at: self.clock.now + terms.order_time,
        });
        self.events.write(KitchenEvent::Ordered { dish });
    }

    fn place_at_random(&mut self) {
        if let Some(&dish) = self.rules.map.menu.choose(&mut **self.dice) {
            self.place(dish);
        }
    }
}

pub(super) fn open(mut pad: OrderPad) {
    for _ in 0..pad.rules.map.pace.opening_orders {
        pad.place_at_random();
    }
}

pub(super) fn arrive(mut last: ResMut<LastOrder>, mut pad: OrderPad) {
    if pad.clock.now - last.0 >= pad.rules.map.pace.order_every {
        last.0 = pad.clock.now;
        pad.place_at_random();
    }
}

pub(super) fn expire(
    clock: Res<Clock>,
    orders: Query<(Entity, &Order)>,
    mut commands: Commands,
    mut events: MessageWriter<KitchenEvent>,
) {
    let mut expired: Vec<_> =
        orders.iter().filter(|(_, order)| clock.now >= order.expires_at).collect();
    expired.sort_unstable_by_key(|(_, order)| order.serial);
    for (entity, order) in expired {
        commands.entity(entity).despawn();
        events.write(KitchenEvent::Expired { dish: order.dish });
    }
}

/// A wanted dish fills the order for it that is closest to running out.
pub(super) fn serve(
    attempts: Res<Attempts>,
    rules: Res<Rules>,
    orders: Query<(Entity, &Order)>,
    mut scores: Query<&mut Score>,
    mut hands: AllHands,
    mut commands: Commands,
    mut events: MessageWriter<KitchenEvent>,
) {
    let mut filled = Vec::new();
    for (chef, cell) in attempts.at_cells(Action::Serve) {
        let mut hands = hands.of(chef);
        let wanting = orders
            .iter()
            .filter(|(entity, order)| Some(order.dish) == hands.food && !filled.contains(entity));
        if rules.map.layout.tile(cell) == Tile::ServingPoint
            && let Some((entity, order)) =
                wanting.min_by_key(|(_, order)| (order.expires_at, order.serial))
            && let Some(mut score) = scores.iter_mut().find(|score| score.team == chef.team())
        {
            hands.food = None;
            score.add(order.points);
            score.served += 1;
            filled.push(entity);
            commands.entity(entity).despawn();
            let (dish, points) = (order.dish, order.points);
            events.write(KitchenEvent::Served { chef, dish, points, cell });
        }
    }
}
