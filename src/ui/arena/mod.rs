//! The arena's screens.

mod classic;
mod figures;
mod menu;
mod results;
mod scoreboard;
mod spectacle;
mod spot;
mod stadium;
mod tells;

use bevy::prelude::App;

pub(super) use scoreboard::draw_rules;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, classic::plugin, spectacle::plugin, results::plugin));
}
