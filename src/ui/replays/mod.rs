//! The list of replays, and the controls for watching one.

mod list;
mod viewer;

pub(super) use list::age_text;

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::EguiPrimaryContextPass;

use super::{Layer, kit::Easel};
use crate::session::replays::Archivist;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, viewer::plugin))
        .add_systems(EguiPrimaryContextPass, tell_of_unsaved.in_set(Layer::Banner));
}

fn tell_of_unsaved(mut easel: Easel, archivist: Res<Archivist>) {
    if let Some(error) = archivist.news() {
        let canvas = easel.canvas();
        let text = canvas.text.format("replays-unsaved", [("error", error.into())]);
        canvas.notice(&text, canvas.area(190.0, 6.0, 900.0, 56.0));
    }
}
