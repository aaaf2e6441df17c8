//! What the map is like just now, and what becomes of whatever stood where it has changed.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Body, Clock, KitchenEvent, Lying, Peril, Rules, alarm::Timers, blows::Victim, frame::sorted,
    has_room_at,
};
use crate::{
    content::{Cell, Ground, Layout, Map, Tile},
    seats::SeatId,
};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
#[derive(SystemParam, Deref)]
pub(super) struct Site<'w> {
    #[deref]
    rules: Res<'w, Rules>,
    pub terrain: Res<'w, Terrain>,
}

impl Site<'_> {
    pub fn ground(&self) -> Ground<'_> {
        self.terrain.ground(&self.rules.map)
    }

    pub fn layout(&self) -> &Layout {
        self.ground().layout
    }
}

/// Warns of the next phase, and begins it.
pub(super) fn turn_phase(
    mut timers: Timers,
    clock: Res<Clock>,
    rules: Res<Rules>,
    mut terrain: ResMut<Terrain>,
    mut events: MessageWriter<KitchenEvent>,
) {
    let (phase, next_at) = rules.map.phases.at(clock.now);
    if terrain.set_if_neq(Terrain { phase: phase as u8, ..*terrain }) {
        events.write(KitchenEvent::Shifted);
    }
    let Some(next_at) = next_at else { return };
    timers.is_due(next_at);
    if timers.is_now(next_at.saturating_sub(rules.map.mechanics.warning))
        && let Some((cell, _)) = rules.map.changes_after(phase).next()
    {
        events.write(KitchenEvent::Warned { peril: Peril::Phase, cell });
    }
}

pub(super) type Bodies<'w, 's> = Query<'w, 's, (Entity, &'static SeatId, &'static mut Body)>;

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
pub(super) fn sweep_chefs(
    clock: Res<Clock>,
    site: Site,
    mut chefs: ParamSet<(Bodies, Query<Victim>)>,
    mut commands: Commands,
    mut events: MessageWriter<KitchenEvent>,
) {
    if !site.terrain.is_changed() {
        return;
    }
    let (map, ground) = (&site.map, site.ground());
    let is_for_good = site.terrain.phase > 0 && map.phases.at(clock.now).1.is_none();
    let mut bodies = chefs.p0();
    let mut bodies = sorted(bodies.iter_mut(), |(_, chef, _)| **chef);
    let mut fallen = Vec::new();
    for index in 0..bodies.len() {
        let others = bodies.iter().enumerate().filter(|&(other, _)| other != index);
        let others: Vec<IVec2> = others.map(|(_, (.., body))| body.position).collect();
        let (entity, chef, body) = &mut bodies[index];
        let home =
            is_for_good.then(|| ground.layout.reachable_from(&map.starts[chef.team().index()]));
        let is_connected = |cell: Cell| home.as_ref().is_none_or(|home| home[cell]);
        let from = body.cell();
        let is_safe = is_connected(from) && has_room_at(body.position, ground, std::iter::empty());
        let is_firm = |cell: Cell| {
            is_connected(cell) && !matches!(ground.layout.tile(cell), Tile::Passage(_))
        };
        if !is_safe && let Some(to) = nearest_footing(from, ground, &others, is_firm) {
            (body.position, body.velocity) = (to.centre(), IVec2::ZERO);
            events.write_batch(
                (to != from).then_some(KitchenEvent::Swept { chef: **chef, cell: from }),
            );
            fallen.extend(ground.is_deep(from).then_some(*entity));
        }
    }
    for entity in fallen {
        if let Ok(chef) = chefs.p1().get_mut(entity) {
            chef.stun(clock.now + map.mechanics.stun_time, &site, &mut commands);
        }
    }
}

/// Takes away whatever lay where there is now water, lava or wall.
pub(super) fn sweep_things(
    site: Site,
    things: Query<(Entity, &Lying)>,
    mut commands: Commands,
    mut events: MessageWriter<KitchenEvent>,
) {
    if !site.terrain.is_changed() {
        return;
    }
    let ground = site.ground();
    for (entity, &Lying { thing, cell, .. }) in sorted(things.iter(), |(_, lying)| lying.serial) {
        if ground.is_deep(cell) || ground.layout.tile(cell) == Tile::Wall {
            commands.entity(entity).despawn();
            events.write(KitchenEvent::Sank { thing, cell });
        }
    }
}
