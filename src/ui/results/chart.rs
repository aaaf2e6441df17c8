//! Each team's score over the match.

use bevy_egui::egui::{Pos2, Rect, pos2, remap, vec2};

use crate::{
    content::Ticks,
    session::games::kitchen::KitchenView,
    ui::{
        kit::{Canvas, Layout, Size, TextStyle, face},
        kitchen::clock_text,
    },
    view::palette::{self, INK, QUIET},
};

const EMBLEM: f32 = 20.0;
const AXIS_WIDTH: f32 = 44.0;
const AXIS: TextStyle = TextStyle::new(12.0, QUIET);

pub(super) fn draw(canvas: &Canvas, game: &KitchenView, panel: Rect) {
    canvas.panel(panel, palette::MARBLE);
    let [title, plot, times] =
        face(panel).padded().rows(Size::NO_GAP, [Size::LINE, Size::FILL, Size::LINE]);
    canvas.label(&canvas.text.get("results-chart"), TextStyle::SMALL.left(), title);
    let [_, plot] = plot.rows(Size::NO_GAP, [Size::GAP, Size::FILL]);
    let [_, plot, emblems] =
        plot.columns(Size::SMALL_GAP, [Size::fixed(AXIS_WIDTH), Size::FILL, Size::fixed(EMBLEM)]);
    let (frame, stats) = (game.frame(), game.stats());
    let all_points = frame
        .scores
        .iter()
        .flat_map(|score| stats.score_history(score.team))
        .map(|&(_, points)| points);
    let (low, high) =
        all_points.fold((0, 50), |(low, high), points| (points.min(low), points.max(high)));
    let place = |tick: Ticks, points: i32| {
        let x = remap(tick as f32, 0.0..=frame.clock.length as f32, plot.x_range());
        pos2(x, remap(points as f32, high as f32..=low as f32, plot.y_range()))
    };

    for points in [0, high / 2, high] {
        canvas.painter.hline(plot.x_range(), place(0, points).y, (1.5, palette::MARBLE_SHADE));
        canvas.write(
            &points.to_string(),
            AXIS.right().within(AXIS_WIDTH),
            place(0, points) - vec2(8.0, 0.0),
        );
    }
    for tick in [0, frame.clock.length / 2, frame.clock.length] {
        canvas.write(&clock_text(tick), AXIS, pos2(place(tick, 0).x, times.center().y));
    }

    let mut scores = frame.scores.clone();
    scores.sort_by_key(|score| score.points);
    let mut emblem_y = f32::INFINITY;
    for score in scores {
        let mut line: Vec<Pos2> = vec![place(0, 0)];
        for &(tick, points) in
            stats.score_history(score.team).iter().chain([&(frame.clock.length, score.points)])
        {
            let before = line[line.len() - 1];
            line.extend([pos2(place(tick, points).x, before.y), place(tick, points)]);
        }
        let style = palette::team(score.team);
        for stroke in [(5.0, INK), (3.0, style.colour)] {
            for pair in line.windows(2) {
                canvas.painter.line_segment([pair[0], pair[1]], stroke);
                canvas.painter.circle_filled(pair[1], stroke.0 / 2.0, stroke.1);
            }
        }
        // Close scores stack their emblems rather than hide each other.
        emblem_y =
            (emblem_y - EMBLEM + 4.0).min(place(0, score.points).y).max(panel.top() + EMBLEM * 0.7);
        canvas.icon(style.emblem, EMBLEM as u32, pos2(emblems.center().x, emblem_y));
    }
}
