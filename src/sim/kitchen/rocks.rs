//! Rocks, which fall on the floor that is marked for them.

use bevy::prelude::*;
use rand::seq::IndexedRandom;

use super::{
    Body, Clock, Dice, KitchenEvent, Peril, alarm::Timers, blows::Blows, frame::sorted,
    terrain::Site,
};
use crate::content::{Cell, Ticks, Tile};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rock {
    pub lands_at: Ticks,
    pub cell: Cell,
}

/// Now and then, lets a rock go: beside a chef, if any is near the marked floor.
pub(super) fn loosen(
    mut timers: Timers,
    clock: Res<Clock>,
    site: Site,
    bodies: Query<&Body>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
    mut events: MessageWriter<KitchenEvent>,
) {
    let mechanics = &site.map.mechanics;
    if !timers.is_every(mechanics.rock_every) {
        return;
    }
    let marked = site.layout().stations(Tile::Rockfall);
    let is_near_chef = |cell: &Cell| bodies.iter().any(|body| body.cell().steps_to(*cell) <= 1);
    let near: Vec<Cell> = marked.iter().copied().filter(is_near_chef).collect();
    if let Some(&cell) = near.choose(&mut **dice).or_else(|| marked.choose(&mut **dice)) {
        commands.spawn(Rock { lands_at: clock.now + mechanics.warning, cell });
        events.write(KitchenEvent::Warned { peril: Peril::Rock, cell });
    }
}

pub(super) fn land(mut timers: Timers, rocks: Query<(Entity, &Rock)>, mut blows: Blows) {
    for (entity, rock) in
        sorted(rocks.iter().filter(|(_, rock)| timers.is_due(rock.lands_at)), |&(_, &rock)| rock)
    {
        blows.surfaces.commands.entity(entity).despawn();
        blows.surfaces.events.write(KitchenEvent::Crashed { cell: rock.cell });
        blows.strike(rock.cell.centre());
    }
}
