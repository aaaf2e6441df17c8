//! Dust, stars, coins and blasts in a Spectacle.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_timer};
use bevy_egui::egui::Color32;

use super::{Animate, ArenaCue, ArenaEntity, Depth, ShownSpectacle};
use crate::{
    replay::Game,
    session::{Options, games::spectacle::SpectacleView, showing},
    sim::arena::{Fate, RoundPhase},
    view::{
        Art, palette,
        particles::{burst, particle, puff},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_shown = showing(Game::Spectacle).and_then(resource_exists::<SpectacleView>);
    let is_due = on_timer(Duration::from_millis(140))
        .and_then(|options: Res<Options>| !options.reduced_motion);
    app.add_systems(
        Update,
        (mark_cues, kick_up_sand.run_if(is_due)).in_set(Animate).run_if(is_shown),
    );
}

/// It is the sand's own colour, so that nobody takes it for a tell.
fn kick_up_sand(shown: ShownSpectacle, mut commands: Commands) {
    for (index, (_, runner)) in shown.cast().enumerate() {
        if runner.is_moving && shown.spectacle().act() == RoundPhase::Countdown {
            let heels = Depth::Markings.at(shown.feet(index));
            commands.spawn((
                ArenaEntity,
                particle(puff(), palette::MASONRY, heels, Vec2::Y * 14.0, 0.35),
            ));
        }
    }
}

fn mark_cues(shown: ShownSpectacle, mut cues: MessageReader<ArenaCue>, mut commands: Commands) {
    for &cue in cues.read() {
        let (name, side, runner, count) = match cue {
            ArenaCue::Dashed(runner) => ("effect/puff", 20, runner, 5),
            ArenaCue::Knocked(runner) => ("effect/star", 22, runner, 6),
            ArenaCue::Paid(runner, 0..) => ("effect/spark", 20, runner, 5),
            ArenaCue::Paid(runner, _) | ArenaCue::Fate(runner, Fate::Died(_)) => {
                ("effect/blast", 90, runner, 1)
            }
            ArenaCue::Fate(runner, Fate::Spared) => ("arena/helmet", 70, runner, 1),
            ArenaCue::Fate(runner, fate) => {
                ("icon/coin", 22, runner, (2 * fate.favour()).clamp(0, 12) as u8)
            }
            _ => continue,
        };
        if runner < shown.seats.len() {
            let chest = Depth::Air.at(shown.feet(runner) - Vec2::Y * 28.0);
            for particle in burst(Art::new(name, side), Color32::WHITE, chest, count) {
                commands.spawn((ArenaEntity, particle));
            }
        }
    }
}
