//! Keeps each pane from showing what its chefs cannot see.

use bevy::{camera::visibility::RenderLayers, prelude::*};

use super::{Pane, space::world_to_cell};
use crate::session::SessionSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, assign_layers.after(SessionSystems::Show));
}

/// Shows a sprite only in the panes that see the cell where it, or its topmost parent, stands.
#[derive(Component, Default)]
#[require(RenderLayers)]
pub struct Sighted;

fn assign_layers(
    panes: Query<&Pane>,
    parents: Query<&ChildOf>,
    transforms: Query<&Transform>,
    mut sprites: Query<(Entity, &mut RenderLayers), With<Sighted>>,
) {
    for (entity, mut layers) in &mut sprites {
        if let Ok(transform) = transforms.get(parents.root_ancestor(entity)) {
            let cell = world_to_cell(transform.translation.truncate());
            layers.set_if_neq(
                panes.iter().filter(|pane| pane.sight.covers(cell)).map(Pane::layer).collect(),
            );
        }
    }
}
