//! The duel's screens: its set-up, the deck builder and the table.

pub(super) mod badges;
mod builder;
pub(super) mod details;
mod face;
pub(super) mod forecast;
pub(super) mod notes;
mod rules_panel;
mod setup;
mod sheet;
mod sums;
mod table;

use bevy::prelude::App;

pub(super) use badges::icon_of as resource_icon;
pub(super) use face::Face;
pub(super) use sheet::DetailSheet;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((setup::plugin, builder::plugin, table::plugin));
}
