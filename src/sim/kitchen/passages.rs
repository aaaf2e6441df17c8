//! Passages, which take a chef who walks into one end out at the other.

use bevy::math::IVec2;

use super::{
    Awake, Chefs, Events, KitchenEvent,
    terrain::{Site, nearest_footing},
};
use crate::content::Cell;

pub(super) fn lead(mut kitchens: Awake<(Site, &mut Chefs, &mut Events)>) {
    kitchens.each(|(site, mut chefs, mut events)| {
        for chef in chefs.ids() {
            let body = chefs[chef].body;
            let (from, exit) = (body.cell(), site.layout().exit(body.cell()));
            // A chef who finds the far end taken comes out beside it.
            if exit != from
                && Cell::containing(body.position - body.velocity) != from
                && let others = Vec::from_iter(super::chefs::positions_besides(&chefs, chef))
                && let Some(to) = nearest_footing(exit, site.ground(), &others, |_| true)
            {
                let body = &mut chefs[chef].body;
                (body.position, body.velocity) = (to.centre(), IVec2::ZERO);
                events.push(KitchenEvent::Jumped { chef, from, to });
            }
        }
    });
}
