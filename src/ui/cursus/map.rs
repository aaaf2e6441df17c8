//! An act's map, from left to right, over the ladder of offices.

use bevy_egui::egui::{Align2, Pos2, Rect, Shape, StrokeKind, Vec2, pos2, vec2};

use super::{Scene, subjects};
use crate::{
    content::{Keyword, cursus::StopKind},
    session::modes::cursus::Subject,
    sim::cursus::{Choice, Cursus, Stage, Stop},
    ui::{
        duel::badges,
        kit::{Layout, Menu, Size, TextStyle, face},
    },
    view::{
        Art,
        palette::{self, GOLD, INK, MARBLE, QUIET},
    },
};

const HEIGHT: f32 = 480.0;
/// The part of a backdrop that is below its skyline.
const GROUND: [f32; 2] = [132.0, 462.0];

/// The duel that waits, or else the first stop that can be gone to.
pub(super) fn home(run: &Cursus) -> Subject {
    let (row, last) = (run.path.len(), run.path.last().copied().unwrap_or(0));
    match run.stage {
        Stage::Duel => Subject::Stop { row: row - 1, index: last },
        _ => Subject::Stop { row, index: run.stop().map_or(0, |stop| stop.next[0]) },
    }
}

pub(super) fn draw(scene: Scene, menu: &mut Menu, run: &Cursus) {
    let canvas = scene.canvas;
    let [map, ladder] = scene.stage().rows(Size::WIDE_GAP, [Size::fixed(HEIGHT), Size::FILL]);
    let backdrop =
        Art::new(canvas.content.cursus.act(run.act).backdrop.clone(), map.width() as u32);
    canvas.cropped_picture(backdrop.with_height(HEIGHT as u32), map.center(), map.shrink(1.5));
    canvas.painter.rect_stroke(map, 4, (3.0, INK), StrokeKind::Inside);

    let place = |row: usize, index: usize| {
        let share = |index: usize, count: usize| (index as f32 + 0.5) / count as f32;
        let y = GROUND[0] + (GROUND[1] - GROUND[0]) * share(index, run.map[row].len());
        pos2(map.left() + map.width() * share(row, run.map.len()), map.top() + y - 8.0)
    };
    let within_reach = within_reach(run);
    let is_on_path = |row: usize, index: usize| run.path.get(row) == Some(&index);
    let stops = || {
        run.map.iter().enumerate().flat_map(|(row, stops)| {
            stops.iter().enumerate().map(move |(index, stop)| (row, index, stop))
        })
    };
    for (row, index, stop) in stops().filter(|&(row, ..)| row + 1 < run.map.len()) {
        for &next in &stop.next {
            let ends = [place(row, index), place(row + 1, next)];
            if is_on_path(row, index) && is_on_path(row + 1, next) {
                canvas.painter.line_segment(ends, (10.0, INK));
                canvas.painter.line_segment(ends, (6.0, GOLD));
            } else {
                let is_open = within_reach[row + 1][next]
                    && (within_reach[row][index] || is_on_path(row, index));
                let colour = if is_open { INK } else { QUIET.gamma_multiply(0.3) };
                canvas.painter.extend(Shape::dotted_line(&ends, colour, 13.0, 2.8));
            }
        }
    }
    for (row, index, stop) in stops() {
        let is_next = match run.stage {
            Stage::Duel => row + 1 == run.path.len() && is_on_path(row, index),
            _ => row == run.path.len() && run.allows(Choice::Go(index)),
        };
        let state = match () {
            () if is_next => StopState::Next,
            () if is_on_path(row, index) => StopState::Passed,
            () if within_reach[row][index] => StopState::Later,
            () => StopState::Missed,
        };
        let most = 0.36 * (GROUND[1] - GROUND[0]) / run.map[row].len() as f32;
        let radius = if stop.kind == StopKind::Boss { 62.0_f32 } else { 38.0 }.min(most).round();
        let rect = Rect::from_center_size(place(row, index), Vec2::splat(2.0 * radius));
        scene.zone(menu, rect, u8::MAX, Subject::Stop { row, index });
        draw_stop(scene, stop, state, rect.center(), radius);
    }
    draw_ladder(scene, run, ladder);
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum StopState {
    Passed,
    Next,
    Later,
    Missed,
}

/// For each stop, whether the run could still come to it.
fn within_reach(run: &Cursus) -> Vec<Vec<bool>> {
    let mut rows: Vec<Vec<bool>> = Vec::new();
    for (row, stops) in run.map.iter().enumerate() {
        let is_reached = |index: usize| {
            let Some(before) = row.checked_sub(1) else { return true };
            let mut sources = run.map[before].iter().enumerate();
            sources.any(|(from, stop)| {
                stop.next.contains(&index)
                    && (rows[before][from] || run.path.get(before) == Some(&from))
            })
        };
        let reached =
            (0..stops.len()).map(|index| row >= run.path.len() && is_reached(index)).collect();
        rows.push(reached);
    }
    rows
}

fn draw_stop(scene: Scene, stop: &Stop, state: StopState, centre: Pos2, radius: f32) {
    let canvas = scene.canvas;
    let fill = match stop.kind {
        _ if state == StopState::Missed => palette::MARBLE_SHADE,
        StopKind::Duel => MARBLE,
        StopKind::Champion => palette::BLUSH,
        StopKind::Boss => palette::PURPLE,
        StopKind::Market | StopKind::Baths | StopKind::Shrine => palette::PASTELS[4],
    };
    canvas.painter.circle(
        centre,
        radius,
        fill,
        (3.0, if state == StopState::Missed { QUIET } else { INK }),
    );
    let canvas = canvas.faded(if state == StopState::Missed { 0.4 } else { 1.0 });
    let bob = if state == StopState::Next { 2.5 * canvas.wave(5.0, centre.y) } else { 0.0 };
    let art = subjects::stop_art(canvas.content, stop);
    badges::thumbnail(&canvas, &art, (1.6 * radius).round(), centre - vec2(0.0, 3.0 + bob));
    match (state, stop.kind) {
        (StopState::Passed, _) => canvas.icon("icon/tick", 30, centre + vec2(0.75, -0.75) * radius),
        (_, StopKind::Champion) => {
            canvas.icon("icon/skull", 28, centre + vec2(0.75, -0.75) * radius)
        }
        (_, StopKind::Boss) => canvas.icon("icon/crown", 40, centre + vec2(0.7, -0.8) * radius),
        _ => {}
    }
    let fill = if state == StopState::Next { GOLD } else { MARBLE };
    canvas.tag(&canvas.text.title("stop_kind", stop.kind.name()), fill, INK, |size| {
        Align2::CENTER_CENTER.anchor_size(centre + vec2(0.0, radius + 2.0), size)
    });
}

/// Each office in turn, up to the emperor's.
pub(super) fn draw_ladder(scene: Scene, run: &Cursus, rect: Rect) {
    let (canvas, text) = (scene.canvas, scene.canvas.text);
    let offices = canvas.content.cursus.acts.iter().map(|act| text.title("office", &act.id));
    let offices: Vec<String> = offices.chain([text.get("cursus-emperor")]).collect();
    let held = if run.stage == Stage::Won { offices.len() - 1 } else { run.act };
    let steps = rect.equal_columns(Size::SMALL_GAP, Size::FILL, offices.len());
    for (index, (office, step)) in offices.iter().zip(steps).enumerate() {
        let rise = (index + 1) as f32 / offices.len() as f32;
        let step = step.with_min_y(step.bottom() - 40.0 - (step.height() - 40.0) * rise);
        canvas.panel(
            step,
            if index == held {
                GOLD
            } else if index < held {
                MARBLE
            } else {
                palette::MARBLE_SHADE
            },
        );
        let [icon, name, _] =
            face(step).with_min_y(step.bottom() - 38.0).shrink2(vec2(8.0, 2.0)).flanked();
        canvas.label(
            office,
            TextStyle::LARGE.coloured(if index > held { QUIET } else { INK }),
            name,
        );
        match index {
            _ if index + 1 == offices.len() => canvas.icon_in("icon/crown", icon),
            _ if index < held => canvas.icon_in("icon/tick", icon),
            _ if index == held => canvas.icon_in("icon/wreath", icon),
            _ => {}
        }
    }
}
