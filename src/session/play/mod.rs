//! What every match has: a plan, seats, a pause and an end.
//!
//! ```text
//! mode ─► MatchPlan ─► Live<game> ─► view ─► screen
//!   ▲                      │
//!   └───── MatchEnded ◄────┘
//! ```

mod live;
mod pause;
mod people;
mod plan;
mod purpose;
mod remote;
mod saver;
mod seating;
mod team_play;

use bevy::prelude::*;

pub use live::rescue_log;
pub(super) use live::{Live, LiveGame, live_game};
pub use pause::{Pause, is_steering};
pub use people::{Cast, Person};
pub use plan::Betting;
pub(super) use plan::{AddPlanner, Credited, KitchenPlan, MatchEnded, MatchPlan};
pub use purpose::Purpose;
pub(super) use purpose::set_purpose;
pub(super) use remote::RemoteCommands;
pub use remote::{Visiting, is_in_charge};
pub(super) use saver::HandInLogs;
pub use saver::ReplaySaver;
pub use seating::{DUELLISTS, Seat, Seating};
pub use team_play::TeamPlay;

/// Needs a [`Seating`] and a [`ReplaySaver`].
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((live::plugin, pause::plugin, purpose::plugin, remote::plugin, saver::plugin));
}
