//! The reasons for playing. Each writes plans, and reads how their matches ended.

pub mod cursus;
pub mod demo;
pub mod duel_lobby;
pub mod festival;
pub mod lessons;
pub mod lobby;
pub mod online;
pub mod packs;
pub mod phones;
pub mod profiles;
pub mod replays;
pub mod together;
pub mod workshop;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        lobby::plugin,
        profiles::plugin,
        duel_lobby::plugin,
        festival::plugin,
        together::plugin,
        cursus::plugin,
        online::plugin,
        packs::plugin,
        phones::plugin,
        replays::plugin,
        workshop::plugin,
        demo::plugin,
        lessons::plugin,
    ));
}
