//! On a map with tips: orders served in their turn pay more and more, and one that lapses costs.

use super::{
    Awake, Events, KitchenEvent, Rules, Score,
    alarm::Timers,
    orders::{OrderBook, OrderBookItem},
};
use crate::content::Tile;

impl Rules {
    /// What a team with this `streak` is tipped, as a percentage of a dish's points.
    pub fn tip_percent(&self, streak: u32) -> u32 {
        streak * self.map.mechanics.tip_percent
    }
}

impl Score {
    /// Notes an order being served, and returns the tip on its `points`. Serving out of turn earns none.
    pub(super) fn tip(&mut self, points: i32, is_in_turn: bool, rules: &Rules) -> i32 {
        let streak = if is_in_turn { self.streak } else { 0 };
        let goes_on = rules.map.has_tips && is_in_turn;
        self.streak = if goes_on { rules.map.mechanics.longest_streak.min(streak + 1) } else { 0 };
        (i64::from(points) * i64::from(rules.tip_percent(streak)) / 100).min(i32::MAX.into()) as i32
    }
}

/// Fines every team for each order that lapses now, but never into debt.
pub(super) fn fine(mut kitchens: Awake<(Timers, OrderBook, &mut Events)>) {
    kitchens.each(|(mut timers, OrderBookItem { rules, orders, mut scores }, mut events)| {
        let lapsed = orders.iter().filter(|order| timers.is_due(order.expires_at)).count() as u32;
        let Some(&cell) =
            rules.map.layout.stations(Tile::ServingPoint).first().filter(|_| lapsed > 0)
        else {
            return;
        };
        for score in scores.iter_mut() {
            let points = -score.points.clamp(0, (lapsed * rules.map.mechanics.lapse_points) as i32);
            score.add(points);
            score.streak = 0;
            events.extend((points < 0).then_some(KitchenEvent::Fined {
                team: score.team,
                points,
                cell,
            }));
        }
    });
}
