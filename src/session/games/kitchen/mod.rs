//! The kitchen inside the app.

mod live;
mod pointing;
mod stats;
mod swapping;
mod view;

use bevy::prelude::*;

pub(in crate::session) use live::LiveKitchen;
pub use pointing::TicketClicked;
pub use stats::{Award, MatchStats};
pub use swapping::swap_button;
pub use view::{KitchenView, MatchStarted};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(live::plugin);
}
