//! Sprites that drift, swell and fade, and are then despawned.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Art, palette};
use crate::session::SessionSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, drift.in_set(SessionSystems::Show));
}

#[derive(Component)]
struct Particle {
    velocity: Vec2,
    life: Timer,
}

pub(super) fn particle(
    art: Art,
    tint: Color32,
    transform: Transform,
    velocity: Vec2,
    seconds: f32,
) -> impl Bundle {
    let life = Timer::from_seconds(seconds, TimerMode::Once);
    (
        Particle { velocity, life },
        art,
        Sprite::from_color(palette::color(tint), Vec2::ZERO),
        transform,
    )
}

/// `count` particles that fly apart. The more there are, the faster they go.
pub(super) fn burst(
    art: Art,
    tint: Color32,
    from: Transform,
    count: u8,
) -> impl Iterator<Item = impl Bundle> {
    (0..count).map(move |index| {
        let way = Vec2::from_angle(0.5 + TAU * f32::from(index) / f32::from(count));
        particle(art.clone(), tint, from, way * f32::from(count - 1) * 16.0, 0.5)
    })
}

pub(super) fn puff() -> Art {
    Art::new("effect/puff", 20)
}

fn drift(
    time: Res<Time>,
    mut particles: Query<(Entity, &mut Particle, &mut Transform, &mut Sprite)>,
    mut commands: Commands,
) {
    for (entity, mut particle, mut transform, mut sprite) in &mut particles {
        let age = particle.life.tick(time.delta()).fraction();
        transform.translation += particle.velocity.extend(0.0) * time.delta_secs();
        transform.scale = Vec3::splat(0.7 + 0.6 * age);
        sprite.color.set_alpha(1.0 - age * age);
        if particle.life.is_finished() {
            commands.entity(entity).try_despawn();
        }
    }
}
