//! The egui screens. They draw the session's state, and ask for changes with an `Intent`.

mod arena;
mod backdrop;
mod banner;
mod book;
mod cursus;
mod descriptions;
mod duel;
mod festival;
pub mod kit;
mod kitchen;
mod lessons;
mod lobby;
mod map_picture;
mod online;
mod options;
mod packs;
mod pause;
mod phone;
mod phone_host;
mod profiles;
mod recipe;
mod recovery;
mod replays;
mod results;
mod results_menu;
mod submenus;
mod title;
mod together;
mod transition;
mod workshop;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub fn plugin(app: &mut App) {
    let layers =
        (UiLayer::Backdrop, UiLayer::Screen, UiLayer::Menu, UiLayer::Sheet, UiLayer::Banner);
    app.configure_sets(EguiPrimaryContextPass, layers.chain()).add_plugins((
        kit::plugin,
        backdrop::plugin,
        title::plugin,
        submenus::plugin,
        lobby::plugin,
        kitchen::plugin,
        pause::plugin,
        book::plugin,
        results::plugin,
        duel::plugin,
        arena::plugin,
        festival::plugin,
        replays::plugin,
        workshop::plugin,
        (
            together::plugin,
            cursus::plugin,
            online::plugin,
            packs::plugin,
            phone::plugin,
            phone_host::plugin,
            profiles::plugin,
            options::plugin,
            recovery::plugin,
            lessons::plugin,
            transition::plugin,
            banner::plugin,
        ),
    ));
}

/// Painted in this order, from back to front.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum UiLayer {
    Backdrop,
    Screen,
    Menu,
    Sheet,
    Banner,
}
