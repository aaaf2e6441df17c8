//! The four games. Each plays a plan, and fills a view. None knows of any mode.

pub mod classic;
pub mod duel;
pub mod kitchen;
pub mod spectacle;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((classic::plugin, duel::plugin, kitchen::plugin, spectacle::plugin));
}
