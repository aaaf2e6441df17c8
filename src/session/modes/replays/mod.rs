//! Replays inside the app: saving each match, listing them, and watching one.

mod list;
mod playback;
mod source;

use bevy::prelude::*;

pub use list::{REPLAYS_A_PAGE, ReplayList, ReplayListIntent};
pub use playback::{Playback, ViewerIntent};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, playback::plugin, source::plugin));
}
