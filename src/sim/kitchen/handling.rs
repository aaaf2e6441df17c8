//! Taking things and putting them down.

use super::{
    Action, All, Awake, Chefs, FoodPoint, KitchenEvent, Thing, command::Attempts, things::Surfaces,
};
use crate::content::Tile;

pub(super) fn take(mut kitchens: Awake<(&Attempts, &mut Chefs, &mut All<FoodPoint>, Surfaces)>) {
    kitchens.each(|(attempts, mut chefs, mut food_points, mut surfaces)| {
        // What one chef drops to make room cannot be taken by another in the same tick.
        let latest = surfaces.serials.latest();
        for attempt in attempts.iter() {
            let cell = match (attempt.action, attempt.target) {
                (Action::Take, Some(faced)) => faced,
                (Action::TakeUnderfoot, _) => attempt.from,
                _ => continue,
            };
            let taken = match surfaces.site.map.layout.tile(cell) {
                Tile::FoodPoint => food_points
                    .iter_mut()
                    .find(|point| point.cell == cell)
                    .and_then(|point| point.harvest(surfaces.clock.now).map(Thing::Food)),
                _ => (surfaces.lying.iter())
                    .rposition(|lying| lying.cell == cell && lying.serial <= latest)
                    .map(|top| surfaces.lying.remove(top).thing),
            };
            let (Some(thing), chef) = (taken, attempt.chef) else {
                continue;
            };
            surfaces.events.push(KitchenEvent::Took { chef, thing, cell });
            if let Some(dropped) = chefs[chef].hands.hold(thing) {
                surfaces.lay(dropped, attempt.from, Some(chef));
            }
        }
    });
}

pub(super) fn put(mut kitchens: Awake<(&Attempts, &mut Chefs, Surfaces)>) {
    kitchens.each(|(attempts, mut chefs, mut surfaces)| {
        for attempt in attempts.iter() {
            let (Action::Put(slot), chef) = (attempt.action, attempt.chef) else { continue };
            let cell = surfaces.site.layout().resting_place(attempt.from, attempt.facing);
            if !surfaces.is_barred(chef, cell)
                && let Some(thing) = chefs[chef].hands.release(slot)
            {
                surfaces.events.push(KitchenEvent::Put { chef, thing, cell });
                surfaces.lay(thing, cell, Some(chef));
            }
        }
    });
}
