//! What every match has: a plan, seats, a pause and an end.

mod pause;
mod saver;
mod seating;
mod trial;

use bevy::prelude::*;

pub(in crate::session) use saver::{LastResort, Recorded, recording, save_replay};
pub use saver::{ReplaySaver, rescue_log};
pub use seating::{Person, Seat, Seating};
pub use trial::Trial;
pub(super) use trial::end_trial;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pause::plugin, saver::plugin));
}
