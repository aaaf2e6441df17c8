//! The scenery that a map puts out, and how it moves.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    CELL_SIZE, MatchEntity, ViewSystems,
    space::{Depth, TILE, nudged},
};
use crate::{
    content::{Layer, Motion},
    session::{Options, games::kitchen::KitchenView},
    sim::kitchen::KitchenEvent,
    view::Art,
};

const CHEER_SECONDS: f32 = 1.5;

/// How many times a second a piece with two drawings changes.
const FLIPS: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (put_out.in_set(ViewSystems::Build), (enliven, alternate).in_set(ViewSystems::Animate)),
    );
}

/// A sprite that moves about its place.
#[derive(Component)]
pub(super) struct Lively {
    motion: Motion,
    place: Vec3,
}

impl Lively {
    pub fn new(motion: Motion, transform: Transform) -> Self {
        Self { motion, place: transform.translation }
    }

    /// Keeps neighbours out of step.
    fn phase(&self) -> f32 {
        0.37 * self.place.x + 0.61 * self.place.y
    }
}

/// Two drawings that take turns.
#[derive(Component)]
struct Alternating([Art; 2]);

fn put_out(game: Res<KitchenView>, mut commands: Commands) {
    let rules = game.rules();
    for (order, piece) in rules.map.dressing.scenery.iter().enumerate() {
        let Some((prop, copies)) = piece.lay_out(&rules.content) else { continue };
        for cells in copies {
            let (size, foot) = (
                (cells.size() * CELL_SIZE).round().as_uvec2(),
                Vec2::new(cells.center().x, -cells.max.y) * CELL_SIZE,
            );
            let art = |name: &String| Art::new(name.clone(), size.x).with_height(size.y);
            let in_front = |depth: Depth| nudged(depth.at(foot), Vec3::Z * order as f32 / 100.0);
            let transform = match prop.layer {
                Layer::Floor => in_front(Depth::Inlay),
                Layer::Backdrop => in_front(Depth::Backdrop),
                Layer::Wall => in_front(Depth::Ornaments),
                // It is sorted as if it were a station in the cell that it stands on.
                Layer::Standing => nudged(
                    Depth::Standing.at(foot + Vec2::Y * CELL_SIZE / 2.0),
                    Vec3::NEG_Y * CELL_SIZE / 2.0,
                ),
                Layer::Air => in_front(Depth::Air),
            };
            let sprite = Sprite { flip_x: piece.is_mirrored, ..default() };
            let mut entity = commands.spawn((
                MatchEntity,
                art(&piece.prop),
                sprite,
                Anchor::BOTTOM_CENTER,
                transform,
            ));
            entity.insert_if(Lively::new(prop.motion, transform), || prop.motion != Motion::Still);
            if let Some(other) = &prop.alternate {
                entity.insert(Alternating([&piece.prop, other].map(art)));
            }
            if let Some(glow) = &prop.glow {
                let transform = Depth::Markings.at(foot - Vec2::Y * CELL_SIZE / 2.0);
                commands.spawn((
                    MatchEntity,
                    Art::new(glow.clone(), 4 * TILE),
                    transform,
                    Lively::new(Motion::Flicker, transform),
                ));
            }
        }
    }
}

/// Moves what is lively. Spectators jump for each dish that is served.
fn enliven(
    time: Res<Time>,
    options: Res<Options>,
    mut events: MessageReader<KitchenEvent>,
    mut cheer: Local<f32>,
    mut pieces: Query<(&Lively, &mut Transform, &mut Sprite)>,
) {
    let served = events.read().filter(|event| matches!(event, KitchenEvent::Served { .. })).count();
    *cheer = if served > 0 { 1.0 } else { (*cheer - time.delta_secs() / CHEER_SECONDS).max(0.0) };
    let now = if options.reduced_motion { 0.0 } else { time.elapsed_secs() };
    for (lively, mut transform, mut sprite) in &mut pieces {
        let wave = |rate: f32| (now * rate + lively.phase()).sin();
        let mut shift = Vec2::ZERO;
        match lively.motion {
            Motion::Still => {}
            Motion::Bob => shift.y = 3.0 * wave(1.8),
            Motion::Sway => transform.rotation = Quat::from_rotation_z(0.04 * wave(1.3)),
            Motion::Drift => shift.x = CELL_SIZE / 2.0 * wave(0.25),
            Motion::Flicker => transform.scale = Vec3::splat(1.0 + 0.02 * (wave(11.0) + wave(6.7))),
            Motion::Cheer => shift.y = 2.0 * wave(1.5).abs() + 12.0 * *cheer * wave(9.0).abs(),
            Motion::Rise => {
                let age = (now / 3.0 + lively.phase()).rem_euclid(1.0);
                shift.y = CELL_SIZE / 2.0 * age;
                sprite.color.set_alpha(4.0 * age * (1.0 - age));
            }
        }
        transform.translation = lively.place + shift.extend(0.0);
    }
}

fn alternate(time: Res<Time>, options: Res<Options>, mut pieces: Query<(&Alternating, &mut Art)>) {
    let turn = if options.reduced_motion { 0 } else { (time.elapsed_secs() * FLIPS) as usize % 2 };
    for (Alternating(drawings), mut art) in &mut pieces {
        if *art != drawings[turn] {
            *art = drawings[turn].clone();
        }
    }
}
