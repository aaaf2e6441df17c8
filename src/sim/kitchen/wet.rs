//! Wet floor, on which a chef is slow to get going and slow to stop.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{BySeat, Chef, ChefCommands, Chefs, movement::Stride, terrain::Site};
use crate::content::{Direction, Length, Tile};

/// The speed that a chef has built up along each axis.
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub(super) struct Momentum(IVec2);

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Skids {
    commands: &'static mut ChefCommands,
    strides: &'static mut BySeat<Stride>,
    momenta: &'static mut BySeat<Momentum>,
}

/// Splits each move on a wet floor into the walk that the chef wants, and a skid that they do not.
pub(super) fn slide(mut kitchens: Query<(Site, &Chefs, Skids)>) {
    kitchens.iter_mut().for_each(
        |(site, chefs, SkidsItem { mut commands, mut strides, mut momenta })| {
            let layout = site.layout();
            for &Chef { id: chef, body, abilities, .. } in chefs.iter() {
                let (speed, momentum) = (abilities.speed, &mut momenta[chef]);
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
                strides[chef] = Stride { speed, skid: momentum.0 - driven };
            }
        },
    );
}
