//! The kitchen as sprites.

mod chefs;
mod effects;
mod fixtures;
mod ground;
mod hazards;
mod ornaments;
mod pane;
mod scenery;
mod sight;
mod space;
mod stations;
mod things;

use bevy::prelude::*;

pub use pane::{BOARD_MARGINS, Pane};
pub use sight::Sighted;
pub use space::{CELL_SIZE, ShownKitchen, cell_to_world, to_world, world_to_cell};

use crate::{
    replay::Game,
    session::{Screen, SessionSystems, games::kitchen::MatchStarted},
};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (ViewSystems::Despawn, ViewSystems::Build)
            .chain()
            .run_if(on_message::<MatchStarted>)
            .in_set(SessionSystems::Show)
            .before(ViewSystems::Animate),
    )
    .configure_sets(Update, ViewSystems::Animate.in_set(SessionSystems::Show).run_if(shows_kitchen))
    .add_systems(Update, despawn_match.in_set(ViewSystems::Despawn))
    .add_systems(OnExit(Screen::Kitchen), despawn_match)
    .add_systems(OnExit(Screen::Title), despawn_match)
    .add_systems(OnExit(Screen::Workshop(Some(Game::Kitchen))), despawn_match)
    .add_systems(OnExit(Screen::Replay(Game::Kitchen)), despawn_match)
    .add_plugins((
        pane::plugin,
        sight::plugin,
        ground::plugin,
        fixtures::plugin,
        ornaments::plugin,
        scenery::plugin,
        stations::plugin,
        chefs::plugin,
        things::plugin,
        effects::plugin,
    ));
}

/// A run condition: whether a kitchen is on screen. That includes the one behind the title, which
/// has no interface.
pub fn shows_kitchen(screen: Res<State<Screen>>) -> bool {
    screen.game() == Some(Game::Kitchen) || **screen == Screen::Title
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum ViewSystems {
    /// When a match starts, clears away the last one.
    Despawn,
    /// When a match starts, spawns what stays for the whole match.
    Build,
    /// Every frame, updates the sprites and cameras from the match.
    Animate,
}

/// Marks an entity to be despawned with the match on screen. A restart changes no state, so
/// `DespawnOnExit` would not do.
#[derive(Component, Default)]
pub struct MatchEntity;

fn despawn_match(props: Query<Entity, With<MatchEntity>>, mut commands: Commands) {
    for prop in &props {
        commands.entity(prop).try_despawn();
    }
}
