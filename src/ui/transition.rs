//! Each new screen opens out of the dark, in a growing circle.

use bevy::prelude::{App, IntoScheduleConfigs, Local, Real, Res, State, Time};
use bevy_egui::{EguiPrimaryContextPass, egui::emath::easing};

use super::{UiLayer, kit::CanvasParam};
use crate::{
    session::{Options, Screen},
    view::palette,
};

const SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(UiLayer::Banner));
}

/// `opened` is the screen that was last seen, and when it first was.
fn draw(
    mut canvas_param: CanvasParam,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    options: Res<Options>,
    mut opened: Local<Option<(Screen, f32)>>,
) {
    let screen =
        if matches!(**screen, Screen::Workshop(_)) { Screen::Workshop(None) } else { **screen };
    opened.take_if(|(last, _)| *last != screen);
    let progress =
        (time.elapsed_secs() - opened.get_or_insert((screen, time.elapsed_secs())).1) / SECONDS;
    if progress < 1.0 && !options.reduced_motion {
        let canvas = canvas_param.canvas().for_menu();
        let (painter, window) = (&canvas.painter, canvas.window);
        let reach = window.size().length() / 2.0;
        let radius = reach * (0.15 + 0.85 * easing::cubic_out(progress));
        painter.circle_stroke(window.center(), radius, (reach - radius + 2.0, palette::DARK_PANEL));
        painter.circle_stroke(window.center(), radius, (8.0, palette::GOLD));
    }
}
