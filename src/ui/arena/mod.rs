//! The arena's screens.

mod classic;
mod figures;
mod menu;
mod results;
mod spectacle;
mod stadium;
mod tells;

use bevy::prelude::App;

pub(super) use spectacle::draw_rules;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, classic::plugin, spectacle::plugin, results::plugin));
}
