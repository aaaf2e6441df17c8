//! The arena as sprites, for Classic and Spectacle alike. A world unit is a point of the screen's design.

mod classic;
mod cues;
mod effects;
mod figures;
mod pool;
mod spectacle;
mod stadium;
mod twists;

use bevy::{math::DVec2, prelude::*};

pub use cues::ArenaCue;
pub use spectacle::{RUNNER_SIDE, ShownSpectacle, noise_icon};

use super::DESIGN_SIZE;
use crate::{
    replay::Game,
    session::{Screen, SessionSystems},
};

/// Where the sand is, on a screen of [`DESIGN_SIZE`].
pub const SAND: Rect = Rect { min: Vec2::new(400.0, 178.0), max: Vec2::new(880.0, 658.0) };

pub(super) fn plugin(app: &mut App) {
    let clear =
        despawn_arena.run_if(state_changed::<Screen>).before(Animate).in_set(SessionSystems::Show);
    app.configure_sets(Update, Animate.in_set(SessionSystems::Show).run_if(shows_arena))
        .add_systems(Update, clear)
        .add_plugins((
            stadium::plugin,
            classic::plugin,
            spectacle::plugin,
            twists::plugin,
            cues::plugin,
            effects::plugin,
        ));
}

/// A run condition: whether the stadium is on screen, as it is behind its games' results too.
pub fn shows_arena(screen: Res<State<Screen>>) -> bool {
    matches!(screen.game(), Some(Game::Classic | Game::Spectacle))
        || matches!(**screen, Screen::ClassicResults | Screen::SpectacleResults)
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Animate;

/// Marks an entity to be despawned when the screen changes.
#[derive(Component, Default)]
struct ArenaEntity;

fn despawn_arena(entities: Query<Entity, With<ArenaEntity>>, mut commands: Commands) {
    for entity in &entities {
        commands.entity(entity).try_despawn();
    }
}

/// Turns metres on a sand of this side into points.
#[derive(Clone, Copy)]
pub struct Sand(pub f64);

impl Sand {
    pub fn length(self, metres: f64) -> f32 {
        (metres / self.0) as f32 * SAND.width()
    }

    /// A spot's place on a screen of [`DESIGN_SIZE`].
    pub fn point(self, spot: DVec2) -> Vec2 {
        Vec2::new(SAND.min.x + self.length(spot.x), SAND.max.y - self.length(spot.y))
    }

    pub fn spot(self, point: Vec2) -> DVec2 {
        DVec2::new((point.x - SAND.min.x).into(), (SAND.max.y - point.y).into()) * self.0
            / f64::from(SAND.width())
    }
}

/// The drawing layers, from back to front.
#[derive(Clone, Copy)]
enum Depth {
    Stands,
    Ring,
    Embers,
    Sand,
    Wet,
    Markings,
    Reach,
    Crowd,
    Shadows,
    /// Those lower on the screen are nearer.
    Standing,
    Air,
}

impl Depth {
    /// The transform for a `point` of the screen's design.
    fn at(self, point: Vec2) -> Transform {
        let nearness =
            if matches!(self, Self::Standing | Self::Crowd) { point.y / 100.0 } else { 0.0 };
        let world = (point - DESIGN_SIZE / 2.0) * Vec2::new(1.0, -1.0);
        Transform::from_translation(world.extend(f32::from(self as u8) * 50.0 + nearness))
    }
}
