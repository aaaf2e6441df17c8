//! Replays inside the app: saving each match, listing them, and watching one.

mod archivist;
mod browser;
mod projector;
mod screening;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use archivist::{Archivist, rescue_script};
pub(super) use archivist::{LastResort, Recorded, hand_in, recording};
pub use browser::{Browser, REPLAYS_A_PAGE, ShelfIntent};
pub use screening::{Screening, ViewerIntent};

use super::{Lobby, Screen, Seating, Trial};

/// Needs an [`Archivist`].
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((archivist::plugin, browser::plugin, screening::plugin, projector::plugin));
}

/// What a view needs besides the game itself, whether that is live or in a replay.
#[derive(SystemParam)]
pub struct Playbill<'w> {
    pub lobby: Res<'w, Lobby>,
    pub screening: Option<Res<'w, Screening>>,
    trial: Option<Res<'w, Trial>>,
    time: Res<'w, Time<Fixed>>,
}

impl Playbill<'_> {
    pub fn seating(&self) -> &Seating {
        self.screening.as_ref().map_or(&self.lobby.seating, |screening| &screening.seating)
    }

    /// Where the game leads, if it is a [`Trial`].
    pub fn way_back(&self) -> Option<Screen> {
        self.trial.as_ref().map(|trial| trial.back)
    }

    /// How far what is shown has come from the game's previous state to its present one.
    pub fn blend(&self) -> f32 {
        self.screening.as_ref().map_or(self.time.overstep_fraction(), |screening| screening.blend)
    }
}
