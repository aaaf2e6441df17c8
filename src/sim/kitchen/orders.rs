//! The one list of orders that all teams compete for, and serving them.

use bevy::{ecs::system::SystemParam, prelude::*};
use rand::seq::IndexedRandom;

use super::{
    Action, Body, Clock, Dice, KitchenEvent, Rules, Score, Serial,
    alarm::Timers,
    command::Attempts,
    things::{AllHands, Serials},
};
use crate::content::{Cookbook, FoodId, HouseRules, Item, Talent, Ticks, Tile};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order {
    pub serial: Serial,
    pub dish: FoodId,
    /// The points that the order pays. For a hot pot, this is the least.
    pub points: i32,
    pub placed_at: Ticks,
    /// The first tick at which the order is gone.
    pub expires_at: Ticks,
}

impl Order {
    /// The share of the order's time that is left, from 0 to 1.
    pub fn time_left(&self, now: Ticks) -> f32 {
        self.expires_at.saturating_sub(now) as f32 / (self.expires_at - self.placed_at) as f32
    }

    pub fn is_urgent(&self, now: Ticks) -> bool {
        self.time_left(now) < 0.25
    }

    /// The points that the order pays for `dish`, before any Condiment.
    pub fn pays(&self, dish: FoodId, book: &Cookbook) -> i32 {
        dish.hot_pot_kinds().map_or(self.points, |kinds| book.hot_pot.score(kinds))
    }
}

/// When the last order came.
#[derive(Resource, Clone, Default, Hash)]
pub(super) struct LastOrder(Ticks);

/// Lets a system add orders to the list.
#[derive(SystemParam)]
pub(super) struct OrderPlacer<'w, 's> {
    commands: Commands<'w, 's>,
    events: MessageWriter<'w, KitchenEvent>,
    serials: ResMut<'w, Serials>,
    dice: ResMut<'w, Dice>,
    chefs: Query<'w, 's, (), With<Body>>,
    clock: Res<'w, Clock>,
    rules: Res<'w, Rules>,
}

impl OrderPlacer<'_, '_> {
    /// The house rules, with their limits on orders raised for the number of chefs.
    fn house(&self) -> HouseRules {
        self.rules.house().for_chefs(self.chefs.count())
    }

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
            expires_at: self.clock.now + self.rules.aids.stretch(terms.order_time),
        });
        self.events.write(KitchenEvent::Ordered { dish });
    }

    /// Orders something from the menu, if the house rules allow another beside the `open` ones.
    fn place_at_random(&mut self, open: &[FoodId]) -> Option<FoodId> {
        let (house, hot_pot) = (self.house(), &self.rules.content.cookbook.hot_pot);
        let is_under = |most: u32, count: usize| most == 0 || count < most as usize;
        if !is_under(house.most_orders, open.len()) {
            return None;
        }
        let hot_pots = open.iter().filter(|&&dish| dish == FoodId::HOT_POT).count();
        let is_hot_pot_on = self.clock.now >= hot_pot.orders_from.of(self.clock.length)
            && is_under(house.most_hot_pot_orders, hot_pots);
        let dishes: Vec<FoodId> = self
            .rules
            .map
            .dishes()
            .filter(|&dish| dish != FoodId::HOT_POT || is_hot_pot_on)
            .collect();
        let &dish = dishes.choose(&mut **self.dice)?;
        self.place(dish);
        Some(dish)
    }
}

pub(super) fn open(mut pad: OrderPlacer) {
    let mut open = Vec::new();
    for _ in 0..pad.rules.map.pace.opening_orders {
        open.extend(pad.place_at_random(&open));
    }
}

/// Places an order when one is due. If it is not allowed yet, it comes as soon as it is.
pub(super) fn arrive(
    mut timers: Timers,
    orders: Query<&Order>,
    mut last: ResMut<LastOrder>,
    mut pad: OrderPlacer,
) {
    let is_slack = orders.count() < pad.house().fewest_orders as usize;
    if timers.is_due(last.0 + if is_slack { 0 } else { pad.rules.map.pace.order_every }) {
        let open: Vec<FoodId> = orders.iter().map(|order| order.dish).collect();
        if pad.place_at_random(&open).is_some() {
            last.0 = pad.clock.now;
        } else {
            // The hot pot comes onto the menu at a set time.
            timers.is_due(pad.rules.content.cookbook.hot_pot.orders_from.of(pad.clock.length));
        }
    }
}

pub(super) fn expire(
    mut timers: Timers,
    orders: Query<(Entity, &Order)>,
    mut commands: Commands,
    mut events: MessageWriter<KitchenEvent>,
) {
    let mut expired: Vec<_> =
        orders.iter().filter(|(_, order)| timers.is_due(order.expires_at)).collect();
    expired.sort_unstable_by_key(|(_, order)| order.serial);
    for (entity, order) in expired {
        commands.entity(entity).despawn();
        events.write(KitchenEvent::Expired { dish: order.dish });
    }
}

/// Serves dishes. Each fills the order for it that is closest to running out.
///
/// Using a Condiment serves the dish too, for more. With nothing served, the Condiment is kept.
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
    for attempt in attempts.iter() {
        let (chef, mut hands) = (attempt.chef, hands.of(attempt.chef));
        let is_seasoned =
            matches!(attempt.action, Action::Use { .. }) && hands.item == Some(Item::Condiment);
        let wants = |dish: FoodId| {
            let wanting = orders
                .iter()
                .filter(|(entity, order)| dish.is(order.dish) && !filled.contains(entity));
            wanting.min_by_key(|(_, order)| (order.expires_at, order.serial))
        };
        if (is_seasoned || attempt.action == Action::Serve)
            && let Some(cell) =
                attempt.target.filter(|&cell| rules.map.layout.tile(cell) == Tile::ServingPoint)
            && let Some(dish) = hands.food
            && let Some((entity, order)) = wants(dish)
            && let Some(mut score) = scores.iter_mut().find(|score| score.team == chef.team())
        {
            let points = payment(dish, order, is_seasoned.then_some(attempt.talent), &rules);
            let mut open = orders.iter().filter(|(entity, _)| !filled.contains(entity));
            let is_in_turn = open.all(|(_, other)| other.serial >= order.serial);
            let tipped = points.saturating_add(score.tip(points, is_in_turn, &rules));
            let points = rules.aids.pay(score.team, tipped);
            score.add(points);
            score.served += 1;
            hands.food = None;
            if let Some(item) = hands.item.take_if(|_| is_seasoned) {
                events.write(KitchenEvent::Used { chef, item });
            }
            filled.push(entity);
            commands.entity(entity).despawn();
            events.write(KitchenEvent::Served { chef, dish, points, cell });
        }
    }
}

fn payment(dish: FoodId, order: &Order, seasoned_by: Option<Talent>, rules: &Rules) -> i32 {
    let content = &rules.content;
    let points = order.pays(dish, &content.cookbook);
    match seasoned_by {
        None => points,
        Some(Talent::Cook) => rules.talents().cook_condiment_bonus.of(points as u32) as i32,
        Some(_) => content.items.condiment_bonus.of(points as u32) as i32,
    }
}
