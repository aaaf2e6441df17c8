//! From the simulation's cells and ticks to the view's world units and frames.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    content::{CELL, Cell, Direction, Map},
    session::{MatchContext, games::kitchen::KitchenView},
    sim::kitchen::Chef,
};

/// A cell's side in world units, which are the units of the drawings.
pub const CELL_SIZE: f32 = 64.0;
/// [`CELL_SIZE`] as the size of a drawing.
pub(super) const TILE: u32 = CELL_SIZE as u32;

pub fn to_world(position: IVec2) -> Vec2 {
    position.as_vec2() * Vec2::new(1.0, -1.0) * CELL_SIZE / CELL as f32
}

pub fn cell_to_world(cell: Cell) -> Vec2 {
    to_world(cell.centre())
}

pub fn world_to_cell(world: Vec2) -> Cell {
    Cell::containing((world * Vec2::new(1.0, -1.0) * CELL as f32 / CELL_SIZE).as_ivec2())
}

/// The rotation that turns a drawing which points east to point that `way`.
pub(super) fn turned_to(way: Direction) -> Quat {
    Quat::from_rotation_z((way.vector().as_vec2() * Vec2::new(1.0, -1.0)).to_angle())
}

/// The corners of a map's whole picture, in world units.
pub(super) fn picture(map: &Map) -> Rect {
    let extent = map.dressing.extent(map.layout.size());
    let [min, max] = [extent.min, extent.max + 1].map(|corner| to_world(corner * CELL));
    Rect::from_corners(min, max)
}

/// The drawing layers, from back to front.
#[derive(Clone, Copy)]
pub(super) enum Depth {
    Backing,
    Floor,
    Water,
    Inlay,
    /// What the mechanics draw flat on the floor.
    Markings,
    Shadows,
    Walls,
    WallTrim,
    Backdrop,
    Ornaments,
    /// Stations, chefs and things, among which lower on the screen is nearer.
    Standing,
    Air,
}

impl Depth {
    pub fn at(self, position: Vec2) -> Transform {
        let nearness = match self {
            Self::Standing => -position.y / CELL_SIZE / 4.0,
            _ => 0.0,
        };
        Transform::from_translation(position.extend(f32::from(self as u8) * 50.0 + nearness))
    }
}

/// Moves a transform on the screen, without changing what it is in front of unless `by` has a `z`.
pub(super) fn nudged(mut transform: Transform, by: Vec3) -> Transform {
    transform.translation += by;
    transform
}

/// The match as it is shown in this frame, which falls between two ticks.
#[derive(SystemParam, Deref)]
pub struct ShownKitchen<'w> {
    #[deref]
    game: Res<'w, KitchenView>,
    pub context: MatchContext<'w>,
}

impl ShownKitchen<'_> {
    /// A value on its way from the previous tick's, if it had one, to the present tick's.
    pub(super) fn blend(&self, previous: Option<Vec2>, present: Vec2) -> Vec2 {
        previous.unwrap_or(present).lerp(present, self.context.blend())
    }

    /// The tick that is shown, with the fraction of it that has passed.
    pub(super) fn time(&self) -> f32 {
        (self.game.previous().clock.now as f32)
            .lerp(self.game.frame().clock.now as f32, self.context.blend())
    }

    pub fn position(&self, chef: &Chef) -> Vec2 {
        // A chef who has gone through a passage did not cross what lies between.
        let previous = self
            .game
            .previous()
            .chef(chef.id)
            .filter(|before| before.body.cell().steps_to(chef.body.cell()) <= 2);
        self.blend(previous.map(|chef| to_world(chef.body.position)), to_world(chef.body.position))
    }
}
