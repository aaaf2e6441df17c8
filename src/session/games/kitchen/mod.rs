//! The kitchen inside the app.

mod live;
mod stats;
mod view;

use bevy::prelude::*;

pub(in crate::session) use live::LiveKitchen;
pub use stats::{Award, MatchStats};
pub use view::{KitchenView, MatchStarted};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(live::plugin);
}
