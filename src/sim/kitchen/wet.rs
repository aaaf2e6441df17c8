//! Wet floor, on which a chef is slow to get going and slow to stop.

use bevy::prelude::*;

use super::{
    Abilities, Body, ChefCommands,
    movement::{Stride, Strides},
    terrain::Site,
};
use crate::{
    content::{Direction, Length, Tile},
    seats::SeatId,
};

/// The speed that a chef has built up along each axis.
#[derive(Component, Clone, Copy, Default, PartialEq, Hash)]
pub(super) struct Momentum(IVec2);

/// Splits each move on a wet floor into the walk that the chef wants, and a skid that they do not.
pub(super) fn slide(
    site: Site,
    mut commands: ResMut<ChefCommands>,
    mut strides: ResMut<Strides>,
    mut chefs: Query<(&SeatId, &Body, &Abilities, &mut Momentum)>,
) {
    let layout = site.layout();
    for (&chef, body, &Abilities { speed, .. }, mut momentum) in &mut chefs {
        let wanted = commands[chef].walk.map_or(IVec2::ZERO, Direction::vector);
        if layout.tile(body.cell()) != Tile::Wet {
            momentum.0 = wanted * speed;
            continue;
        }
        let is_driven = |momentum: IVec2| momentum.signum().cmpeq(wanted);
        // A skid ends at whatever it runs into.
        let kept = IVec2::select(
            is_driven(momentum.0) | body.velocity.cmpne(IVec2::ZERO),
            momentum.0,
            IVec2::ZERO,
        );
        let grip = IVec2::splat((speed / site.map.mechanics.slide_time as Length).max(1));
        momentum.0 = kept + (wanted * speed - kept).clamp(-grip, grip);
        let driven = IVec2::select(is_driven(momentum.0), momentum.0, IVec2::ZERO);
        commands[chef].walk = Direction::of(driven);
        let speed = Some(driven.abs().max_element().max(speed / 3));
        strides[chef.index()] = Stride { speed, skid: momentum.0 - driven };
    }
}
