//! The bar under a replay.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, Res, ResMut, resource_exists};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, pos2, vec2},
};

use super::list::keep_button;
use crate::{
    content::{TICKS_PER_SECOND, Ticks},
    input::Button,
    replay::Game,
    session::{
        Chosen, Intent, Screen,
        modes::replays::{Playback, ViewerIntent},
        play::ReplaySaver,
    },
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Focus, Menu, TextStyle},
        kitchen::clock_text,
    },
    view::{
        VIEWER_BAR,
        palette::{self, GOLD, INK, LABEL},
    },
};

const GAP: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Menu).run_if(resource_exists::<Playback>),
    );
}

/// What is left of the bar, as buttons take its two ends.
struct Room(Rect);

impl Room {
    fn left(&mut self, width: f32) -> Rect {
        let rect = self.0.with_max_x(self.0.left() + width);
        self.0.min.x += width + GAP;
        rect
    }

    fn right(&mut self, width: f32) -> Rect {
        let rect = self.0.with_min_x(self.0.right() - width);
        self.0.max.x -= width + GAP;
        rect
    }
}

fn draw(
    mut canvas_param: CanvasParam,
    playback: Res<Playback>,
    saver: Res<ReplaySaver>,
    mut focus: ResMut<Focus>,
    mut chosen: MessageWriter<Chosen>,
) {
    let (canvas, back) = (canvas_param.canvas(), Intent::Open(Screen::Replays));
    let bar = Rect::from_min_size(
        canvas.screen().left_bottom(),
        vec2(canvas.screen().width(), VIEWER_BAR),
    );
    canvas.painter.rect_filled(
        bar.expand2(vec2(1.0, 0.0)).with_max_y(bar.bottom() + 1.0),
        0,
        palette::DARK_PANEL,
    );
    canvas.painter.hline(bar.x_range(), bar.top() + 1.0, (2.0, palette::PURPLE));
    let (mut room, text) = (Room(bar.shrink2(vec2(14.0, 11.0))), canvas.text);

    let mut menu = Menu::new(&canvas, &mut focus, ViewerIntent::TogglePause).with_back(back);
    menu.shortcut(Button::Start, ViewerIntent::TogglePause);
    menu.shortcut(Button::Down, ViewerIntent::Skip(-10));
    menu.shortcut(Button::Up, ViewerIntent::Skip(10));
    menu.button(room.left(78.0), &text.get("back"), back);
    for seconds in [-60, -10, 0, 10, 60] {
        let (rect, is_still) = (room.left(58.0), playback.is_paused || playback.is_at_end());
        match seconds {
            0 if is_still => menu.icon_button(rect, "icon/play", ViewerIntent::TogglePause),
            0 => menu.icon_button(rect, "icon/pause", ViewerIntent::TogglePause),
            _ => {
                let id = if seconds < 0 { "viewer-back-by" } else { "viewer-on-by" };
                let label = text.format(id, [("seconds", i16::abs(seconds).into())]);
                menu.button(rect, &label, ViewerIntent::Skip(seconds));
            }
        }
    }
    let speed = text.format("viewer-speed", [("times", playback.speed().into())]);
    menu.button(room.left(70.0), &speed, ViewerIntent::CycleSpeed);

    if let Some(is_kept) = saver.store.is_kept(&playback.path) {
        keep_button(&canvas, &mut menu, room.right(88.0), is_kept, ViewerIntent::ToggleKept.into());
    }
    draw_sight(&canvas, &mut menu, &playback, &mut room);
    menu.finish();
    chosen.write_batch(
        draw_timeline(&canvas, &playback, room.0)
            .map(|seek| Chosen { intent: seek.into(), by: None }),
    );
    if let Some(error) = &playback.error {
        let rect =
            Align2::CENTER_BOTTOM.anchor_size(bar.center_top() - vec2(0.0, GAP), vec2(900.0, 56.0));
        canvas.notice(&text.format("replays-refused", [("error", error.as_str().into())]), rect);
    }
}

fn draw_sight(canvas: &Canvas, menu: &mut Menu, playback: &Playback, room: &mut Room) {
    let text = canvas.text;
    let subject = match (playback.game, playback.subject) {
        (Game::Classic | Game::Spectacle, _) => return,
        (Game::Duel, _) => text.get("viewer-other-side"),
        (Game::Kitchen, None) => text.get("viewer-whole-map"),
        (Game::Kitchen, Some(chef)) => canvas.text.seat_name(chef, &playback.seating),
    };
    if playback.game == Game::Kitchen {
        let sight =
            if playback.is_through_eyes() { "viewer-their-sight" } else { "viewer-everything" };
        menu.button(room.right(134.0), &text.get(sight), ViewerIntent::ToggleSight);
    }
    menu.button(room.right(134.0), &subject, ViewerIntent::CycleSubject);
}

/// Returns where the mouse is dragging it to.
fn draw_timeline(canvas: &Canvas, playback: &Playback, rect: Rect) -> Option<ViewerIntent> {
    let clock = |ticks: f64| clock_text(ticks as Ticks / TICKS_PER_SECOND * TICKS_PER_SECOND);
    let times = [("now", clock(playback.time).into()), ("length", clock(playback.length).into())];
    let label = canvas.text.format("viewer-time", times);
    canvas.write(&label, TextStyle::new(15.0, LABEL), rect.center_top() + vec2(0.0, 6.0));

    let track =
        Rect::from_center_size(rect.center() + vec2(0.0, 9.0), vec2(rect.width() - 28.0, 14.0));
    let fraction = (playback.time / playback.length.max(1.0)) as f32;
    canvas.bar(track, fraction, GOLD);
    let knob = pos2(track.left() + fraction * track.width(), track.center().y);
    canvas.painter.circle(knob, 10.0, palette::MARBLE, (2.0, INK));

    let pointer = canvas.painter.ctx().input(|input| input.pointer.clone());
    let is_dragged =
        pointer.primary_down() && pointer.press_origin().is_some_and(|at| rect.contains(at));
    let at = pointer
        .latest_pos()
        .filter(|&at| is_dragged || (pointer.primary_clicked() && rect.contains(at)))?;
    Some(ViewerIntent::Seek((1e4 * (at.x - track.left()) / track.width()) as u16))
}
