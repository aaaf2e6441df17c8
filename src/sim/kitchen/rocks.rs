//! Rocks, which fall on the floor that is marked for them.

use rand::seq::IndexedRandom;

use super::{
    All, Awake, Chefs, Dice, KitchenEvent, Peril, alarm::Timers, blows::Blows, things::Surfaces,
};
use crate::content::{Cell, Ticks, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rock {
    pub lands_at: Ticks,
    pub cell: Cell,
}

/// Now and then, lets a rock go: beside a chef, if any is near the marked floor.
pub(super) fn loosen(mut kitchens: Awake<(Timers, &Chefs, &mut Dice, &mut All<Rock>, Surfaces)>) {
    kitchens.each(|(mut timers, chefs, mut dice, mut rocks, mut surfaces)| {
        let mechanics = &surfaces.site.rules.map.mechanics;
        if !timers.is_every(mechanics.rock_every) {
            return;
        }
        let marked = surfaces.site.layout().stations(Tile::Rockfall);
        let is_near_chef =
            |cell: &Cell| chefs.iter().any(|chef| chef.body.cell().steps_to(*cell) <= 1);
        let near: Vec<Cell> = marked.iter().copied().filter(is_near_chef).collect();
        if let Some(&cell) = near.choose(&mut dice.0).or_else(|| marked.choose(&mut dice.0)) {
            rocks.add(Rock { lands_at: timers.clock.now + mechanics.warning, cell }, |&rock| rock);
            surfaces.events.push(KitchenEvent::Warned { peril: Peril::Rock, cell });
        }
    });
}

pub(super) fn land(mut kitchens: Awake<(Timers, &mut All<Rock>, Blows)>) {
    kitchens.each(|(mut timers, mut rocks, mut blows)| {
        for rock in rocks.extract_if(.., |rock| timers.is_due(rock.lands_at)) {
            blows.surfaces.events.push(KitchenEvent::Crashed { cell: rock.cell });
            blows.strike(rock.cell.centre());
        }
    });
}
