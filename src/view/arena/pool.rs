//! Sprites that follow a list. A replay can jump to any moment, so the arena's sprites keep no state.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Color32;

use super::{ArenaEntity, Depth};
use crate::view::{Art, palette};

/// One sprite as it is to be shown in this frame.
pub(super) struct Cutout {
    art: Art,
    transform: Transform,
    color: Color,
}

impl Cutout {
    pub fn new(art: Art, depth: Depth, point: Vec2) -> Self {
        Self { art, transform: depth.at(point), color: Color::WHITE }
    }

    /// Moves it by `offset`, with `y` upwards and `z` nearer, and no change to what it stands in front of.
    pub fn shifted(mut self, offset: Vec3) -> Self {
        self.transform.translation += offset;
        self
    }

    pub fn tinted(self, tint: Color32) -> Self {
        Self { color: palette::color(tint), ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { color: self.color.with_alpha(opacity), ..self }
    }

    /// Grows it about its middle. A negative `x` mirrors it.
    pub fn scaled(mut self, scale: Vec2) -> Self {
        self.transform.scale *= scale.extend(1.0);
        self
    }

    /// Turns it anticlockwise about its middle.
    pub fn turned(mut self, angle: f32) -> Self {
        self.transform.rotate_z(angle);
        self
    }

    /// Places `part`, whose transform is from this one's middle, as a child would be.
    pub fn carrying(&self, part: Art, offset: Vec2) -> Self {
        let transform = self.transform * Transform::from_translation(offset.extend(0.001));
        Self { art: part, transform, color: Color::WHITE }
    }
}

/// The sprites that one system has, kept from frame to frame.
#[derive(SystemParam)]
pub(super) struct Pool<'w, 's> {
    own: Local<'s, Vec<Entity>>,
    sprites: Query<
        'w,
        's,
        (&'static mut Art, &'static mut Sprite, &'static mut Transform),
        With<ArenaEntity>,
    >,
    commands: Commands<'w, 's>,
}

impl Pool<'_, '_> {
    /// Shows these, and none besides.
    pub fn show(&mut self, cutouts: impl IntoIterator<Item = Cutout>) {
        let mut spare = std::mem::take(&mut *self.own).into_iter();
        for Cutout { art, transform, color } in cutouts {
            let entity = match spare.find(|&entity| self.sprites.contains(entity)) {
                Some(entity)
                    if let Ok((mut own, mut sprite, mut place)) = self.sprites.get_mut(entity) =>
                {
                    own.set_if_neq(art);
                    (sprite.color, *place) = (color, transform);
                    entity
                }
                _ => self
                    .commands
                    .spawn((ArenaEntity, art, Sprite { color, ..default() }, transform))
                    .id(),
            };
            self.own.push(entity);
        }
        for entity in spare.filter(|&entity| self.sprites.contains(entity)) {
            self.commands.entity(entity).despawn();
        }
    }
}
