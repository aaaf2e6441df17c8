//! Tells a designer what is wrong in the data folder, in a strip of its own, and what was reloaded.

use bevy::prelude::{App, IntoScheduleConfigs, Local, Real, Res, State, Time};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, vec2},
};

use super::{
    UiLayer,
    kit::{CanvasParam, TextStyle, legible},
};
use crate::{
    content::Text,
    session::{Banner, LiveContent, Screen, in_workshop},
    view::{BANNER_HEIGHT, palette},
};

/// For how many seconds a reload is confirmed.
const CONFIRMATION: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (draw, confirm_reload).in_set(UiLayer::Banner));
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

fn confirm_reload(
    mut canvas_param: CanvasParam,
    (live, time, screen): (Res<LiveContent>, Res<Time<Real>>, Res<State<Screen>>),
    mut latest: Local<(u64, f32)>,
) {
    // The Workshop has a line of its own for this.
    if in_workshop(screen) {
        *latest = (live.readings(), f32::NEG_INFINITY);
    } else if latest.0 != live.readings() {
        *latest = (live.readings(), time.elapsed_secs());
    }
    let left = latest.1 + CONFIRMATION - time.elapsed_secs();
    if left > 0.0 && live.faults.is_empty() && !live.changes.is_empty() {
        let canvas = canvas_param.canvas().faded((3.0 * left).min(1.0));
        let corner = canvas.window.left_bottom() + vec2(12.0, -12.0);
        let words = reloaded_text(canvas.text, &live.changes);
        canvas.tag(&words, palette::DEEP_LAUREL, palette::MARBLE, |size| {
            Align2::LEFT_BOTTOM.anchor_size(corner, size)
        });
    }
}

/// Says that those files or packs have been reloaded.
pub(super) fn reloaded_text(text: &Text, changes: &[String]) -> String {
    let first = changes.first().map(|name| legible(name)).unwrap_or_default();
    text.format(
        "content-reloaded",
        [("first", first.into()), ("more", changes.len().saturating_sub(1).into())],
    )
}
