//! Notices the few ticks in which a chef could meet a passage, a plate, a chariot or a goose.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{All, Chariot, Chef, Chefs, Clock, Gangplank, Goose, Rules};
use crate::content::{CELL, Tile};

/// Whether the systems of those need to run. Like the alarm, it only saves work.
#[derive(Component, Default)]
pub(super) struct Encounters(pub bool);

#[derive(QueryData)]
pub(super) struct Obstacles {
    planks: &'static All<Gangplank>,
    chariots: &'static All<Chariot>,
    geese: &'static All<Goose>,
}

pub(super) fn notice(mut kitchens: Query<(&Clock, &Rules, &Chefs, Obstacles, &mut Encounters)>) {
    kitchens.iter_mut().for_each(|(clock, rules, chefs, obstacles, mut encounters)| {
        let is_on_link = |chef: &Chef| {
            matches!(rules.map.layout.tile(chef.body.cell()), Tile::Passage(_) | Tile::Plate(_))
        };
        let is_near_chef = |(position, _): (IVec2, IVec2)| {
            chefs.iter().any(|chef| (chef.body.position - position).abs().max_element() < CELL)
        };
        encounters.0 = chefs.iter().any(is_on_link)
            || obstacles.planks.iter().any(|plank| plank.is_held)
            || obstacles.geese.iter().any(Goose::is_up_to_something)
            || (obstacles.chariots.iter())
                .filter_map(|chariot| chariot.place(clock.now, &rules.map))
                .any(is_near_chef);
    });
}
