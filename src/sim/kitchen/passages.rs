//! Passages, which take a chef who walks into one end out at the other.

use bevy::prelude::*;

use super::{
    Body, KitchenEvent,
    terrain::{Bodies, Site, nearest_footing},
};
use crate::content::Cell;

pub(super) fn lead(site: Site, mut chefs: Bodies, mut events: MessageWriter<KitchenEvent>) {
    let (ground, layout) = (site.ground(), site.layout());
    let has_entered = |body: &Body| {
        layout.exit(body.cell()) != body.cell()
            && Cell::containing(body.position - body.velocity) != body.cell()
    };
    let mut entering: Vec<_> = chefs
        .iter()
        .filter(|(.., body)| has_entered(body))
        .map(|(entity, &chef, body)| (chef, entity, body.cell()))
        .collect();
    entering.sort_unstable();
    for (chef, entity, from) in entering {
        let others: Vec<IVec2> = chefs
            .iter()
            .filter(|&(other, ..)| other != entity)
            .map(|(.., body)| body.position)
            .collect();
        // A chef who finds the far end taken comes out beside it.
        if let Some(to) = nearest_footing(layout.exit(from), ground, &others, |_| true)
            && let Ok((.., mut body)) = chefs.get_mut(entity)
        {
            (body.position, body.velocity) = (to.centre(), IVec2::ZERO);
            events.write(KitchenEvent::Jumped { chef, from, to });
        }
    }
}
