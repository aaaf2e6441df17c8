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
        modes::replays::{REPLAYS_A_PAGE, ReplayList, ReplayListIntent},
        play::ReplaySaver,
    },
    sim::duel::{Ending, Player, Verdict},
    storage::{RECENT_REPLAYS, StoredReplay},
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle, face},
        kitchen::clock_text,
    },
    view::palette::{self, LABEL},
};

const HEADING_WIDTH: Size = Size::between(170.0, 280.0);
const ABOUT_WIDTH: Size = Size::between(540.0, 840.0);
const PAGER_WIDTH: Size = Size::fixed(244.0);
const NAME_WIDTH: Size = Size::between(230.0, 330.0);
const SCORES_WIDTH: Size = Size::between(300.0, 490.0);
const BUTTON_WIDTH: Size = Size::between(92.0, 136.0);
/// With more scores than this, each gets less room.
const WIDE_SCORES: usize = 4;
/// In a slot less wide than this, for a height of 1, the emblem goes above the score.
const NARROW_SLOT: f32 = 1.3;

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
    let (canvas, back) = (canvas_param.canvas().for_menu(), Intent::Open(Screen::Title));
    let page = canvas.page();
    let home = if browser.on_page().is_empty() { back } else { ReplayListIntent::Watch(0).into() };
    let people = people_text(canvas.text, &browser, focus.pointed_at().unwrap_or(home));
    let mut menu = Menu::new(&canvas, &mut focus, home).with_back(back);
    let header = menu.back_arrow(page.header, back).with_max_x(page.header.right());
    let [_, heading, aside] =
        header.columns(Size::SMALL_GAP, [Size::SMALL_GAP, HEADING_WIDTH, ABOUT_WIDTH.growing()]);
    canvas.label(&canvas.text.get("replays-heading"), TextStyle::HEADING.left(), heading);
    if let Some(error) = &browser.error {
        let refusal = canvas.text.format("replays-refused", [("error", error.as_str().into())]);
        canvas.notice(&refusal, aside.expand(4.0));
    } else {
        let about = people.unwrap_or_else(|| {
            canvas.text.format("replays-about", [("count", RECENT_REPLAYS.into())])
        });
        canvas.paragraph(&about, TextStyle::BODY.coloured(LABEL).right().tight(), aside);
    }

    let rows = page.body.equal_rows(Size::SMALL_GAP, Size::FILL, REPLAYS_A_PAGE);
    for (index, (replay, row)) in browser.on_page().iter().zip(rows).enumerate() {
        draw_row(&canvas, &mut menu, (replay, browser.ending(replay)), index, row);
    }
    if browser.on_page().is_empty() {
        let [picture, words] = page.body.rows(Size::GAP, [Size::fixed(150.0), Size::BUTTON]);
        canvas.icon_in("scenery/emperor", picture);
        let id = if saver.is_saving() { "replays-saving" } else { "replays-none" };
        canvas.label(&canvas.text.get(id), TextStyle::NAME.coloured(LABEL), words);
    }
    if browser.pages() > 1 {
        let [_, pager] = page.footer.columns(Size::NO_GAP, [Size::FILL, PAGER_WIDTH]);
        let middle = menu.stepper(pager.shortened(Size::BUTTON), ReplayListIntent::TurnPage);
        let folio = [("page", (browser.page + 1).into()), ("pages", browser.pages().into())];
        let folio = canvas.text.format("book-page", folio);
        canvas.label(&folio, TextStyle::SMALL.coloured(LABEL), middle);
    }
    menu.finish();
    canvas.menu_prompts(page.footer.center());
}

/// Who played the replay that `intent` would watch, if any people did.
fn people_text(text: &Text, list: &ReplayList, intent: Intent) -> Option<String> {
    let Intent::ReplayList(ReplayListIntent::Watch(index)) = intent else { return None };
    let people = &list.on_page().get(index)?.summary.as_ref().ok()?.people;
    let names = text.series(people.iter().map(|own| text.name_of(own.name, own.character)))?;
    Some(text.format("replays-people", [("names", names.into())]))
}

fn draw_row(
    canvas: &Canvas,
    menu: &mut Menu,
    (replay, ending): (&StoredReplay, Option<Ending>),
    index: usize,
    rect: Rect,
) {
    canvas.panel(rect, palette::MARBLE);
    let (icon, title, detail) = match &replay.summary {
        Ok(summary) => (icon(summary), title(canvas, summary), detail(canvas, summary, replay)),
        Err(error) => {
            let name = replay.path.file_name().unwrap_or_default().display();
            ("icon/alert", name.to_string(), error.to_string())
        }
    };
    let inside = face(rect).shrink2(rect.height() * vec2(0.2, 0.12));
    let [picture, rest] = inside.after_square(Size::GAP);
    let widths = [NAME_WIDTH, SCORES_WIDTH.growing(), BUTTON_WIDTH, BUTTON_WIDTH];
    let [name, scores, watch, keep] = rest.columns(Size::GAP, widths);
    canvas.icon_in(icon, picture);
    let name = if replay.summary.is_ok() { name } else { name.union(scores) };
    canvas.captioned(&title, TextStyle::LARGE.left(), &detail, name);
    if let Ok(summary) = &replay.summary {
        draw_scores(canvas, summary, ending, scores);
    }

    let [watch, keep] = [watch, keep].map(|place| place.shortened(Size::BUTTON));
    menu.button(watch, &canvas.text.get("replays-watch"), ReplayListIntent::Watch(index));
    keep_button(canvas, menu, keep, replay.is_kept, ReplayListIntent::ToggleKept(index).into());
}

fn draw_scores(canvas: &Canvas, summary: &Summary, ending: Option<Ending>, rect: Rect) {
    let scores = &summary.scores;
    let best = scores.iter().map(|&(_, score)| score).max();
    let winner = ending.and_then(|ending| ending.verdict.winner()).map(Player::index);
    let row = rect.shortened(Size::fixed(38.0));
    let slots = row.equal_columns(Size::SMALL_GAP, Size::FILL, scores.len().max(WIDE_SCORES));
    for (column, (&slot, &(team, score))) in slots.iter().zip(scores).enumerate() {
        let has_won =
            if summary.game == Game::Duel { winner == Some(column) } else { Some(score) == best };
        canvas.well(slot, if has_won { palette::GOLD } else { palette::WELL });
        let inside = slot.shrink(slot.size().min_elem() / 8.0);
        let side = Size::fixed(inside.height().min(inside.width() / 2.5));
        let is_narrow = slot.aspect_ratio() < NARROW_SLOT;
        let [emblem, figure] = if is_narrow {
            inside.rows(Size::NO_GAP, [Size::FILL; 2])
        } else {
            inside.columns(Size::NO_GAP, [side, Size::FILL])
        };
        let style = if is_narrow { TextStyle::LARGE } else { TextStyle::LARGE.right() };
        canvas.icon_in(palette::team(team).emblem, emblem);
        canvas.label(&score.to_string(), style, figure);
    }
    let how = ending.and_then(|ending| ending_text(canvas.text, ending));
    if let (Some(how), Some(free)) = (how, slots.get(scores.len())) {
        canvas.paragraph(&how, TextStyle::NOTE.left().tight(), rect.with_min_x(free.left()));
    }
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
        canvas.corner_tick(rect);
    }
}

fn icon(summary: &Summary) -> &'static str {
    match summary.game {
        Game::Kitchen => "icon/flame",
        Game::Duel if summary.rival.is_some() => "cursus/emblem",
        Game::Duel => "icon/cards",
        Game::Classic => "icon/sword",
        Game::Spectacle => "icon/laurel",
    }
}

fn title(canvas: &Canvas, summary: &Summary) -> String {
    if let Some(rival) = &summary.rival {
        return canvas.text.title("rival", rival);
    }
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
