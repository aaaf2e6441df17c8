//! Channels, which carry things along, and the sluices that turn them round.

use super::{
    Action, All, Awake, Events, FoodPoint, KitchenEvent, Lying, Rules, Terrain, Thing,
    alarm::Timers, command::Attempts, terrain::Site, things::Surfaces,
};
use crate::content::Tile;

pub(super) fn reverse(mut kitchens: Awake<(&Attempts, &Rules, &mut Terrain, &mut Events)>) {
    kitchens.each(|(attempts, rules, mut terrain, mut events)| {
        // Two chefs who pull at once both want it turned, and do not undo each other.
        if let Some((attempt, cell)) = attempts
            .at_cells(Action::Pull)
            .find(|&(_, cell)| rules.map.layout.tile(cell) == Tile::Sluice)
        {
            terrain.is_reversed ^= true;
            events.push(KitchenEvent::Pulled { chef: attempt.chef, cell });
        }
    });
}

/// Moves everything in the water one cell on. At a channel's end it comes to rest if it can, or is lost.
pub(super) fn carry(mut kitchens: Awake<(Timers, Site, &mut All<Lying>, &mut Events)>) {
    kitchens.each(|(mut timers, site, mut things, mut events)| {
        if !timers.is_every(site.map.mechanics.drift_time) {
            return;
        }
        let layout = site.layout();
        things.retain_mut(|lying| {
            let Lying { thing, cell, .. } = *lying;
            let Some(way) = layout.flow(cell, site.terrain.is_reversed) else { return true };
            lying.cell = layout.resting_place(cell, way);
            let is_lost =
                lying.cell == cell || matches!(layout.tile(lying.cell), Tile::Bin | Tile::Stove);
            events.extend(is_lost.then_some(KitchenEvent::Sank { thing, cell }));
            !is_lost
        });
    });
}

/// Drops the stock of each food point at a channel's head into the water.
pub(super) fn pour(mut kitchens: Awake<(Timers, &mut All<FoodPoint>, Surfaces)>) {
    kitchens.each(|(mut timers, mut points, mut surfaces)| {
        let map = &surfaces.site.rules.map;
        if !timers.is_every(map.mechanics.drift_time) {
            return;
        }
        for (spout, mouth) in map.layout.spouts(surfaces.site.terrain.is_reversed) {
            let point = points.iter_mut().find(|point| point.cell == spout);
            if let Some(food) = point.and_then(|point| point.harvest(timers.clock.now)) {
                surfaces.lay(Thing::Food(food), mouth, None);
            }
        }
    });
}
