//! Replays inside the app: saving each match, listing them, and watching one.

mod list;
mod playback;
mod projector;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use list::{REPLAYS_A_PAGE, ReplayList, ReplayListIntent};
pub use playback::{Playback, ViewerIntent};

use super::lobby::Lobby;
use crate::session::{
    Screen,
    play::{Seating, Trial},
};

/// Needs an [`ReplaySaver`].
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, playback::plugin, projector::plugin));
}

/// What a view needs besides the game itself, whether that is live or in a replay.
#[derive(SystemParam)]
pub struct MatchContext<'w> {
    pub lobby: Res<'w, Lobby>,
    pub playback: Option<Res<'w, Playback>>,
    trial: Option<Res<'w, Trial>>,
    time: Res<'w, Time<Fixed>>,
}

impl MatchContext<'_> {
    pub fn seating(&self) -> &Seating {
        self.playback.as_ref().map_or(&self.lobby.seating, |playback| &playback.seating)
    }

    /// Where the game leads, if it is a [`Trial`].
    pub fn way_back(&self) -> Option<Screen> {
        self.trial.as_ref().map(|trial| trial.back)
    }

    /// How far what is shown has come from the game's previous state to its present one.
    pub fn blend(&self) -> f32 {
        self.playback.as_ref().map_or(self.time.overstep_fraction(), |playback| playback.blend)
    }
}
