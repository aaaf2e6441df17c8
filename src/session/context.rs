//! What the screens need to know of a match besides its view.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    modes::replays::Playback,
    play::{Purpose, Seating},
};

/// The circumstances of the match on the screen, whether that is live or in a replay.
#[derive(SystemParam)]
pub struct MatchContext<'w> {
    pub playback: Option<Res<'w, Playback>>,
    pub purpose: Res<'w, Purpose>,
    seating: Res<'w, Seating>,
    time: Res<'w, Time<Fixed>>,
}

impl MatchContext<'_> {
    pub fn seating(&self) -> &Seating {
        self.playback.as_ref().map_or(&self.seating, |playback| &playback.seating)
    }

    /// How far what is shown has come from the game's previous state to its present one.
    pub fn blend(&self) -> f32 {
        self.playback.as_ref().map_or(self.time.overstep_fraction(), |playback| playback.blend)
    }
}
