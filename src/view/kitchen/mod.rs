//! The kitchen as sprites.

mod chefs;
mod effects;
mod pane;
mod scenery;
mod sight;
mod space;
mod stations;
mod things;

use bevy::prelude::*;

pub use pane::{BOARD_MARGINS, Pane};
pub use sight::Sighted;
pub use space::{CELL_SIZE, Shown, cell_to_world, to_world, world_to_cell};

use crate::{
    replay::Game,
    session::{MatchStarted, Screen, Step},
};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Stagecraft::Strike, Stagecraft::Build)
            .chain()
            .run_if(on_message::<MatchStarted>)
            .in_set(Step::Show)
            .before(Stagecraft::Animate),
    )
    .configure_sets(Update, Stagecraft::Animate.in_set(Step::Show).run_if(shows_kitchen))
    .add_systems(Update, strike.in_set(Stagecraft::Strike))
    .add_systems(OnExit(Screen::Kitchen), strike)
    .add_systems(OnExit(Screen::Title), strike)
    .add_systems(OnExit(Screen::Workshop(Some(Game::Kitchen))), strike)
    .add_systems(OnExit(Screen::Replay(Game::Kitchen)), strike)
    .add_plugins((
        pane::plugin,
        sight::plugin,
        scenery::plugin,
        stations::plugin,
        chefs::plugin,
        things::plugin,
        effects::plugin,
    ));
}

/// A run condition. Behind the title, the kitchen has no interface.
pub fn shows_kitchen(screen: Res<State<Screen>>) -> bool {
    screen.game() == Some(Game::Kitchen) || **screen == Screen::Title
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Stagecraft {
    /// When a match starts, clears away the last one.
    Strike,
    /// Then spawns what stays for the whole match.
    Build,
    /// Every frame, follows the match.
    Animate,
}

/// Belongs to the match on the screen, and goes with it. A restart changes no state, so
/// `DespawnOnExit` would not do.
#[derive(Component, Default)]
pub struct OnStage;

fn strike(props: Query<Entity, With<OnStage>>, mut commands: Commands) {
    for prop in &props {
        commands.entity(prop).despawn();
    }
}
