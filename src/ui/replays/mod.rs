//! The list of replays, and the controls for watching one.

mod list;
mod viewer;

pub(super) use list::age_text;

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::EguiPrimaryContextPass;

use super::{UiLayer, kit::CanvasParam};
use crate::session::play::ReplaySaver;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, viewer::plugin))
        .add_systems(EguiPrimaryContextPass, tell_of_unsaved.in_set(UiLayer::Banner));
}

fn tell_of_unsaved(mut canvas_param: CanvasParam, saver: Res<ReplaySaver>) {
    if let Some(error) = saver.news() {
        let canvas = canvas_param.canvas().for_menu();
        let text = canvas.text.format("replays-unsaved", [("error", error.into())]);
        canvas.notices([text]);
    }
}
