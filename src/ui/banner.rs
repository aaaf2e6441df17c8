//! Tells a designer what is wrong with the file that they have just saved.

use bevy::prelude::{App, IntoScheduleConfigs, Res, not};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, vec2},
};

use super::{
    Layer,
    kit::{Easel, Type, legible},
};
use crate::{
    session::{LiveContent, in_workshop},
    view::palette,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Banner).run_if(not(in_workshop)));
}

fn draw(mut easel: Easel, live: Res<LiveContent>) {
    let Some(fault) = live.faults.first() else {
        return;
    };
    let canvas = easel.canvas();
    let heading = canvas.text.format("content-faults", [("count", live.faults.len().into())]);
    let detail = Type::new(15.0, palette::MARBLE).left().within(980.0).rows(3);
    let text = legible(&fault.to_string());
    let size = vec2(1060.0, 42.0 + canvas.measure(&text, detail).y);
    let rect =
        Align2::CENTER_BOTTOM.anchor_size(canvas.screen().center_bottom() - vec2(76.0, 6.0), size);

    canvas.panel(rect, palette::DEEP_RED);
    canvas.icon("icon/alert", 38, rect.left_center() + vec2(34.0, -2.0));
    canvas.write(
        &heading,
        Type::new(14.0, palette::LABEL).left().within(980.0),
        rect.min + vec2(64.0, 18.0),
    );
    canvas.write(&text, detail, rect.left_center() + vec2(64.0, 8.0));
}
