//! From the simulation's cells and ticks to the view's world units and frames.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    content::{CELL, Cell},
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

/// The drawing layers, from back to front.
#[derive(Clone, Copy)]
pub(super) enum Depth {
    Backing,
    Floor,
    Inlay,
    Shadows,
    Walls,
    WallTrim,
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

    pub fn position(&self, chef: &Chef) -> Vec2 {
        let previous = self.game.previous().chef(chef.id);
        self.blend(previous.map(|chef| to_world(chef.body.position)), to_world(chef.body.position))
    }
}
