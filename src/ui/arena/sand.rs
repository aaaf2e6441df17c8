//! The sand as the interface sees it: where a spot is on the canvas, and the metres along its sides.

use bevy::math::DVec2;
use bevy_egui::egui::{Pos2, Rect, vec2};

use crate::{
    ui::kit::{Canvas, TextStyle},
    view::{
        arena::{SAND, Sand},
        palette::INK,
    },
};

const FIGURE: TextStyle = TextStyle::new(13.0, INK);

pub(super) fn rect(canvas: &Canvas) -> Rect {
    canvas.area(SAND.min.x, SAND.min.y, SAND.width(), SAND.height())
}

pub(super) fn point(canvas: &Canvas, sand: Sand, spot: DVec2) -> Pos2 {
    let point = sand.point(spot);
    canvas.at(point.x, point.y)
}

pub(super) fn spot(canvas: &Canvas, sand: Sand, point: Pos2) -> DVec2 {
    sand.spot(<[f32; 2]>::from(point - canvas.at(0.0, 0.0)).into())
}

pub(super) fn metres(canvas: &Canvas, length: f64) -> String {
    canvas.text.format("metres", [("length", ((length * 100.0).round() / 100.0).into())])
}

/// Numbers the sides in metres, or in larger steps if that keeps the figures few.
pub(super) fn draw_ruler(canvas: &Canvas, sand: Sand) {
    let step = (sand.0 / 10.0).ceil();
    for mark in (0..).map(|index| f64::from(index) * step).take_while(|&mark| mark < sand.0) {
        canvas.write(
            &mark.to_string(),
            FIGURE,
            point(canvas, sand, DVec2::X * mark) + vec2(0.0, 13.0),
        );
        if mark > 0.0 {
            canvas.write(
                &mark.to_string(),
                FIGURE.right(),
                point(canvas, sand, DVec2::Y * mark) - vec2(9.0, 0.0),
            );
        }
    }
    canvas.write(&metres(canvas, sand.0), FIGURE, rect(canvas).right_bottom() + vec2(-6.0, 13.0));
}
