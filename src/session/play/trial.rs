//! Matches that are played for the Workshop or a lesson, and what those borrow from the players.

use bevy::prelude::*;

use crate::session::{LiveContent, Screen, modes::lobby::Lobby};

/// While there is one, matches leave no replay, and lead `back`.
#[derive(Resource)]
pub struct Trial {
    pub back: Screen,
    /// The players' own set-up, which must not be disturbed.
    pub(in crate::session) lobby: Lobby,
}

/// Gives the players their own set-up and content again.
pub(in crate::session) fn end_trial(
    trial: If<Res<Trial>>,
    mut live: ResMut<LiveContent>,
    mut lobby: ResMut<Lobby>,
    mut commands: Commands,
) {
    *lobby = trial.lobby.clone();
    live.preview(None);
    commands.remove_resource::<Trial>();
}
