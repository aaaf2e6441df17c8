//! The one list of orders that all teams compete for, and serving them.

use bevy::{ecs::query::QueryData, prelude::*};
use rand::seq::IndexedRandom;

use super::{
    Action, All, Awake, Chefs, Clock, Dice, Events, KitchenEvent, Rules, Score, Serial,
    alarm::Timers, command::Attempts, things::Serials,
};
use crate::content::{Cookbook, FoodId, HouseRules, Item, Talent, Ticks, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Component, Clone, Default, Hash)]
pub(super) struct LastOrder(Ticks);

/// Lets a system add orders to the list.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct OrderPlacer {
    orders: &'static mut All<Order>,
    events: &'static mut Events,
    serials: &'static mut Serials,
    dice: &'static mut Dice,
    chefs: &'static Chefs,
    clock: &'static Clock,
    rules: &'static Rules,
}

impl OrderPlacerItem<'_, '_> {
    /// The house rules, with their limits on orders raised for the number of chefs.
    fn house(&self) -> HouseRules {
        self.rules.house().for_chefs(self.chefs.len())
    }

    /// Places an order. Anything but a finished dish is ignored.
    pub fn place(&mut self, dish: FoodId) {
        let Some(terms) = self.rules.content.cookbook.food(dish).dish else {
            return;
        };
        self.orders.push(Order {
            serial: self.serials.issue(),
            dish,
            points: terms.score,
            placed_at: self.clock.now,
            expires_at: self.clock.now + self.rules.aids.stretch(terms.order_time),
        });
        self.events.push(KitchenEvent::Ordered { dish });
    }

    /// Orders something from the menu, if the house rules allow another.
    fn place_at_random(&mut self) -> Option<FoodId> {
        let (house, hot_pot) = (self.house(), &self.rules.content.cookbook.hot_pot);
        let is_under = |most: u32, count: usize| most == 0 || count < most as usize;
        if !is_under(house.most_orders, self.orders.len()) {
            return None;
        }
        let hot_pots = self.orders.iter().filter(|order| order.dish == FoodId::HOT_POT).count();
        let is_hot_pot_on = self.clock.now >= hot_pot.orders_from.of(self.clock.length)
            && is_under(house.most_hot_pot_orders, hot_pots);
        let dishes: Vec<FoodId> = self
            .rules
            .map
            .dishes()
            .filter(|&dish| dish != FoodId::HOT_POT || is_hot_pot_on)
            .collect();
        let &dish = dishes.choose(&mut self.dice.0)?;
        self.place(dish);
        Some(dish)
    }
}

pub(super) fn open(mut kitchens: Awake<OrderPlacer>) {
    kitchens.each(|mut pad| {
        for _ in 0..pad.rules.map.pace.opening_orders {
            pad.place_at_random();
        }
    });
}

/// Places an order when one is due. If it is not allowed yet, it comes as soon as it is.
pub(super) fn arrive(mut kitchens: Awake<(Timers, &mut LastOrder, OrderPlacer)>) {
    kitchens.each(|(mut timers, mut last, mut pad)| {
        let is_slack = pad.orders.len() < pad.house().fewest_orders as usize;
        if timers.is_due(last.0 + if is_slack { 0 } else { pad.rules.map.pace.order_every }) {
            if pad.place_at_random().is_some() {
                last.0 = pad.clock.now;
            } else {
                // The hot pot comes onto the menu at a set time.
                timers.is_due(pad.rules.content.cookbook.hot_pot.orders_from.of(pad.clock.length));
            }
        }
    });
}

pub(super) fn expire(mut kitchens: Awake<(Timers, &mut All<Order>, &mut Events)>) {
    kitchens.each(|(mut timers, mut orders, mut events)| {
        let soonest = orders.iter().map(|order| order.expires_at).min();
        if soonest.is_some_and(|tick| timers.is_due(tick)) {
            let expired = orders.extract_if(.., |order| timers.is_due(order.expires_at));
            events.extend(expired.map(|order| KitchenEvent::Expired { dish: order.dish }));
        }
    });
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct OrderBook {
    pub rules: &'static Rules,
    pub orders: &'static mut All<Order>,
    pub scores: &'static mut All<Score>,
}

/// Serves dishes. Each fills the order for it that is closest to running out.
///
/// Using a Condiment serves the dish too, for more. With nothing served, the Condiment is kept.
pub(super) fn serve(mut kitchens: Awake<(&Attempts, OrderBook, &mut Chefs, &mut Events)>) {
    kitchens.each(
        |(attempts, OrderBookItem { rules, mut orders, mut scores }, mut chefs, mut events)| {
            for attempt in attempts.iter() {
                let chef = attempt.chef;
                let is_seasoned = matches!(attempt.action, Action::Use { .. })
                    && chefs[chef].hands.item == Some(Item::Condiment);
                let wants = |dish: FoodId| {
                    let wanting =
                        orders.iter().enumerate().filter(|(_, order)| dish.is(order.dish));
                    wanting.min_by_key(|(_, order)| order.expires_at).map(|(place, _)| place)
                };
                if (is_seasoned || attempt.action == Action::Serve)
                    && let Some(cell) = attempt
                        .target
                        .filter(|&cell| rules.map.layout.tile(cell) == Tile::ServingPoint)
                    && let hands = &mut chefs[chef].hands
                    && let Some(dish) = hands.food
                    && let Some(place) = wants(dish)
                    && let Some(score) = scores.iter_mut().find(|score| score.team == chef.team())
                {
                    let order = orders.remove(place);
                    let points =
                        payment(dish, &order, is_seasoned.then_some(attempt.talent), rules);
                    let tipped = points.saturating_add(score.tip(points, place == 0, rules));
                    let points = rules.aids.pay(score.team, tipped);
                    score.add(points);
                    score.served += 1;
                    hands.food = None;
                    if let Some(item) = hands.item.take_if(|_| is_seasoned) {
                        events.push(KitchenEvent::Used { chef, item });
                    }
                    events.push(KitchenEvent::Served { chef, dish, points, cell });
                }
            }
        },
    );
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
