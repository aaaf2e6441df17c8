//! The arena's screens.

mod classic;
mod menu;
mod panels;
mod plaques;
mod results;
mod sand;
mod scoreboard;
mod spectacle;
mod spot;

use bevy::prelude::App;

pub(super) use spot::next_step;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, classic::plugin, spectacle::plugin, results::plugin));
}
