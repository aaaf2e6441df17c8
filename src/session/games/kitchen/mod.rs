//! The kitchen inside the app.

mod live;
mod stats;

use bevy::prelude::*;

pub use live::{KitchenView, MatchStarted};
pub(in crate::session) use live::{Running, restart_is_chosen};
pub use stats::{Award, MatchStats};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((live::plugin,));
}
