//! The latest matches, and those that are kept.

use std::time::SystemTime;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use crate::{
    content::{Keyword, TICKS_PER_SECOND, Text},
    replay::{Game, Summary},
    session::{
        Intent, Screen,
        modes::replays::{ReplayList, ReplayListIntent},
        play::ReplaySaver,
    },
    sim::duel::{Ending, Player, Verdict},
    storage::{RECENT_REPLAYS, StoredReplay},
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Focus, Menu, TextStyle},
        kitchen::clock_text,
    },
    view::palette::{self, INK, LABEL, QUIET},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::Replays)),
    );
}

fn draw(
    mut canvas_param: CanvasParam,
    browser: Res<ReplayList>,
    saver: Res<ReplaySaver>,
    mut focus: ResMut<Focus>,
) {
    let (canvas, back) = (canvas_param.canvas(), Intent::Open(Screen::Title));
    canvas.say(
        "replays-heading",
        TextStyle::new(42.0, palette::GOLD).outlined().left().within(280.0),
        canvas.at(104.0, 52.0),
    );
    match &browser.error {
        Some(error) => canvas.notice(
            &canvas.text.format("replays-refused", [("error", error.as_str().into())]),
            canvas.area(392.0, 24.0, 860.0, 56.0),
        ),
        None => {
            let about = canvas.text.format("replays-about", [("count", RECENT_REPLAYS.into())]);
            canvas.write(
                &about,
                TextStyle::new(18.0, LABEL).right().within(840.0),
                canvas.at(1252.0, 54.0),
            );
        }
    }

    let home = if browser.on_page().is_empty() { back } else { ReplayListIntent::Watch(0).into() };
    let mut menu = Menu::new(&canvas, &mut focus, home).with_back(back);
    menu.arrow(canvas.area(28.0, 28.0, 56.0, 48.0), -1, back);
    for (row, replay) in browser.on_page().iter().enumerate() {
        draw_row(
            &canvas,
            &mut menu,
            (replay, browser.ending(replay)),
            row,
            canvas.area(28.0, 98.0 + 76.0 * row as f32, 1224.0, 68.0),
        );
    }
    if browser.on_page().is_empty() {
        canvas.icon("scenery/emperor", 150, canvas.at(640.0, 290.0));
        let id = if saver.is_saving() { "replays-saving" } else { "replays-none" };
        canvas.say(id, TextStyle::new(24.0, LABEL).within(900.0), canvas.at(640.0, 400.0));
    }
    if browser.pages() > 1 {
        menu.arrow(canvas.area(1008.0, 644.0, 56.0, 48.0), -1, ReplayListIntent::TurnPage(-1));
        menu.arrow(canvas.area(1196.0, 644.0, 56.0, 48.0), 1, ReplayListIntent::TurnPage(1));
        let folio = [("page", (browser.page + 1).into()), ("pages", browser.pages().into())];
        canvas.write(
            &canvas.text.format("book-page", folio),
            TextStyle::new(16.0, LABEL).within(120.0),
            canvas.at(1130.0, 666.0),
        );
    }
    menu.finish();
    canvas.menu_prompts(canvas.at(640.0, 668.0));
}

fn draw_row(
    canvas: &Canvas,
    menu: &mut Menu,
    (replay, ending): (&StoredReplay, Option<Ending>),
    row: usize,
    rect: Rect,
) {
    canvas.panel(rect, palette::MARBLE);
    let at = |x: f32, y: f32| rect.left_center() + vec2(x, y - 2.0);
    let (icon, title, detail) = match &replay.summary {
        Ok(summary) => {
            (icon(summary.game), title(canvas, summary), detail(canvas, summary, replay))
        }
        Err(error) => {
            let name = replay.path.file_name().unwrap_or_default().display();
            ("icon/alert", name.to_string(), error.to_string())
        }
    };
    canvas.icon(icon, 48, at(40.0, 0.0));
    canvas.write(&title, TextStyle::new(21.0, INK).left().within(330.0), at(78.0, -11.0));
    canvas.write(&detail, TextStyle::new(14.0, QUIET).left().within(330.0), at(78.0, 14.0));

    let scores = replay.summary.as_ref().map_or(&[][..], |summary| &summary.scores);
    let (best, pitch) =
        (scores.iter().map(|&(_, score)| score).max(), if scores.len() > 4 { 62.0 } else { 124.0 });
    let is_duel = replay.summary.as_ref().is_ok_and(|summary| summary.game == Game::Duel);
    let winner = ending.and_then(|ending| ending.verdict.winner()).map(Player::index);
    for (column, &(team, score)) in scores.iter().enumerate() {
        let slot =
            Rect::from_min_size(at(420.0 + pitch * column as f32, -19.0), vec2(pitch - 5.0, 38.0));
        let has_won = if is_duel { winner == Some(column) } else { Some(score) == best };
        canvas.painter.rect_filled(slot, 9, if has_won { palette::GOLD } else { palette::WELL });
        let side = (pitch / 4.0 + 4.0).min(28.0);
        canvas.icon(
            palette::team(team).emblem,
            side as u32,
            slot.left_center() + vec2(side / 2.0 + 4.0, 0.0),
        );
        let style =
            TextStyle::new(side.min(23.0) - 2.0, INK).right().within(slot.width() - side - 10.0);
        canvas.write(&score.to_string(), style, slot.right_center() - vec2(6.0, 0.0));
    }

    if let Some(how) = ending.and_then(|ending| ending_text(canvas.text, ending)) {
        canvas.write(
            &how,
            TextStyle::new(15.0, QUIET).left().within(240.0).rows(2).tight(),
            at(676.0, 0.0),
        );
    }

    let button = |x: f32| Rect::from_center_size(at(x, 0.0), vec2(136.0, 44.0));
    menu.button(button(996.0), &canvas.text.get("replays-watch"), ReplayListIntent::Watch(row));
    keep_button(
        canvas,
        menu,
        button(1142.0),
        replay.is_kept,
        ReplayListIntent::ToggleKept(row).into(),
    );
}

pub(super) fn keep_button(
    canvas: &Canvas,
    menu: &mut Menu,
    rect: Rect,
    is_kept: bool,
    intent: Intent,
) {
    menu.button(
        rect,
        &canvas.text.get(if is_kept { "replays-kept" } else { "replays-keep" }),
        intent,
    );
    if is_kept {
        canvas.icon("icon/tick", 26, rect.right_top() + vec2(-6.0, 6.0));
    }
}

fn icon(game: Game) -> &'static str {
    match game {
        Game::Kitchen => "icon/flame",
        Game::Duel => "icon/cards",
        Game::Classic => "icon/sword",
        Game::Spectacle => "icon/laurel",
    }
}

fn title(canvas: &Canvas, summary: &Summary) -> String {
    let map = summary.map.as_ref().map(|id| canvas.text.title("map", id)).unwrap_or_default();
    canvas.text.format(&format!("replay-{}", summary.game.name()), [("map", map.into())])
}

/// What the bases' health does not say.
fn ending_text(text: &Text, ending: Ending) -> Option<String> {
    match (ending.verdict, ending.tie_break) {
        (_, Some([first, second])) => Some(
            text.format("replay-tie-break", [("first", first.into()), ("second", second.into())]),
        ),
        (Verdict::Conceded { .. }, _) => Some(text.get("replay-conceded")),
        (verdict, _) => verdict.winner().is_none().then(|| text.get("verdict-draw")),
    }
}

pub(in crate::ui) fn age_text(text: &Text, since: SystemTime) -> String {
    match since.elapsed().unwrap_or_default().as_secs() / 60 {
        minutes @ 0..60 => text.format("age-minutes", [("count", minutes.into())]),
        minutes @ 60..1440 => text.format("age-hours", [("count", (minutes / 60).into())]),
        minutes => text.format("age-days", [("count", (minutes / 1440).into())]),
    }
}

fn detail(canvas: &Canvas, summary: &Summary, replay: &StoredReplay) -> String {
    let (text, count) = (canvas.text, [("count", summary.length.into())]);
    let length = match summary.game {
        Game::Kitchen => clock_text(summary.length.saturating_mul(TICKS_PER_SECOND)),
        Game::Duel => text.format("replay-turns", count),
        Game::Classic | Game::Spectacle => text.format("replay-rounds", count),
    };
    let age = age_text(text, replay.saved_at);
    let unfinished = (!summary.is_finished).then(|| text.get("replay-unfinished"));
    canvas.content.wording().list("list-dots", [age, length].into_iter().chain(unfinished))
}
