//! What the map is like just now, and what becomes of whatever stood where it has changed.

use std::ops::Deref;

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    All, Awake, Events, KitchenEvent, Lying, Peril, Rules, alarm::Timers, blows::Blows, has_room_at,
};
use crate::content::{Cell, Ground, Layout, Map, Tile};

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Terrain {
    pub phase: u8,
    /// A bit for the number of each gangplank that is up.
    pub raised: u16,
    /// Whether a sluice has turned the channels round.
    pub is_reversed: bool,
}

impl Terrain {
    #[inline]
    pub fn ground(self, map: &Map) -> Ground<'_> {
        Ground { layout: map.layout_in(self.phase.into()), raised: self.raised }
    }
}

/// The rules, with the map as it is in this tick.
#[derive(QueryData)]
pub(super) struct Site {
    pub rules: &'static Rules,
    pub terrain: &'static Terrain,
}

impl<'w> SiteItem<'w, '_> {
    #[inline]
    pub fn ground(&self) -> Ground<'w> {
        self.terrain.ground(&self.rules.map)
    }

    #[inline]
    pub fn layout(&self) -> &'w Layout {
        self.ground().layout
    }
}

impl Deref for SiteItem<'_, '_> {
    type Target = Rules;

    fn deref(&self) -> &Rules {
        self.rules
    }
}

/// Warns of the next phase, and begins it.
pub(super) fn turn_phase(mut kitchens: Awake<(Timers, &Rules, &mut Terrain, &mut Events)>) {
    kitchens.each(|(mut timers, rules, mut terrain, mut events)| {
        let (phase, next_at) = rules.map.phases.at(timers.clock.now);
        if terrain.set_if_neq(Terrain { phase: phase as u8, ..*terrain }) {
            events.push(KitchenEvent::Shifted);
        }
        let Some(next_at) = next_at else { return };
        timers.is_due(next_at);
        if timers.is_now(next_at.saturating_sub(rules.map.mechanics.warning))
            && let Some((cell, _)) = rules.map.changes_after(phase).next()
        {
            events.push(KitchenEvent::Warned { peril: Peril::Phase, cell });
        }
    });
}

/// The nearest cell to `from` that is `wanted`, and where a chef has room among the `others`.
/// Only if there is none on this side of the walls is it one beyond them.
pub(super) fn nearest_footing(
    from: Cell,
    ground: Ground,
    others: &[IVec2],
    wanted: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let layout = ground.layout;
    [false, true].into_iter().find_map(|through_walls| {
        let open = |cell: Cell| through_walls || !layout.tile(cell).stops_throws();
        layout.spread(&[from], open).map(|(cell, _)| cell).find(|&cell| {
            layout.is_walkable(cell)
                && wanted(cell)
                && has_room_at(cell.centre(), ground, others.iter().copied())
        })
    })
}

/// Moves each chef whose floor has gone, or who would be shut out for good, to the nearest floor.
/// One who has fallen in is stunned.
pub(super) fn sweep_chefs(mut kitchens: Awake<(Ref<Terrain>, Blows)>) {
    kitchens.each(|(terrain, mut blows)| {
        if !terrain.is_changed() {
            return;
        }
        let (map, now) = (&blows.surfaces.site.rules.map, blows.surfaces.clock.now);
        let (ground, is_for_good) =
            (terrain.ground(map), terrain.phase > 0 && map.phases.at(now).1.is_none());
        for chef in blows.chefs.ids() {
            let others = Vec::from_iter(super::chefs::positions_besides(&blows.chefs, chef));
            let body = &mut blows.chefs[chef].body;
            let home =
                is_for_good.then(|| ground.layout.reachable_from(&map.starts[chef.team().index()]));
            let is_connected = |cell: Cell| home.as_ref().is_none_or(|home| home[cell]);
            let from = body.cell();
            let is_safe =
                is_connected(from) && has_room_at(body.position, ground, std::iter::empty());
            let is_firm = |cell: Cell| {
                is_connected(cell) && !matches!(ground.layout.tile(cell), Tile::Passage(_))
            };
            if !is_safe && let Some(to) = nearest_footing(from, ground, &others, is_firm) {
                (body.position, body.velocity) = (to.centre(), IVec2::ZERO);
                blows
                    .surfaces
                    .events
                    .extend((to != from).then_some(KitchenEvent::Swept { chef, cell: from }));
                if ground.is_deep(from) {
                    blows.stun(chef, now + map.mechanics.stun_time);
                }
            }
        }
    });
}

/// Takes away whatever lay where there is now water, lava or wall.
pub(super) fn sweep_things(
    mut kitchens: Awake<(Ref<Terrain>, &Rules, &mut All<Lying>, &mut Events)>,
) {
    kitchens.each(|(terrain, rules, mut things, mut events)| {
        if terrain.is_changed() {
            let ground = terrain.ground(&rules.map);
            let lost = things.extract_if(.., |lying| {
                ground.is_deep(lying.cell) || ground.layout.tile(lying.cell) == Tile::Wall
            });
            events.extend(lost.map(|Lying { thing, cell, .. }| KitchenEvent::Sank { thing, cell }));
        }
    });
}
