//! Tells a designer what is wrong in the data folder, in a strip of its own.

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use super::{
    UiLayer,
    kit::{CanvasParam, TextStyle, legible},
};
use crate::{
    session::{Banner, LiveContent},
    view::{BANNER_HEIGHT, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(UiLayer::Banner));
}

fn draw(mut canvas_param: CanvasParam, banner: Res<Banner>, live: Res<LiveContent>) {
    let (heading, count, first, [fill, ink]) = match (*banner, &live.faults[..], &live.warnings[..])
    {
        (Banner::Faults, all @ [first, ..], _) => {
            ("content-faults", all.len(), first.to_string(), [palette::DEEP_RED, palette::MARBLE])
        }
        (Banner::Warnings, _, all @ [first, ..]) => {
            ("content-warnings", all.len(), first.to_string(), [palette::GOLD, palette::INK])
        }
        _ => return,
    };
    let canvas = canvas_param.canvas();
    let strip = Rect::from_min_size(
        canvas.window.left_bottom(),
        vec2(canvas.window.width(), BANNER_HEIGHT),
    );
    canvas.painter.rect_filled(
        strip.expand2(vec2(1.0, 0.0)).with_max_y(strip.bottom() + 1.0),
        0,
        fill,
    );
    canvas.painter.hline(strip.x_range(), strip.top() + 1.0, (2.0, palette::INK));
    canvas.icon("icon/alert", 40, strip.left_center() + vec2(36.0, 0.0));

    let style = |size: f32| TextStyle::new(size, ink).left().within(strip.width() - 84.0).tight();
    let heading = canvas.text.format(heading, [("count", count.into())]);
    canvas.faded(0.8).write(&heading, style(14.0), strip.min + vec2(68.0, 14.0));
    canvas.write(&legible(&first), style(16.0).rows(2), strip.min + vec2(68.0, 41.0));
}
