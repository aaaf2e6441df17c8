//! Between a Festival's events: the laurels so far, and what comes next.

mod next;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{EguiPrimaryContextPass, egui::Rect};

use super::{
    UiLayer,
    kit::{Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle},
};
use crate::{
    seats::TEAMS,
    session::{
        Intent, Screen,
        modes::{
            festival::{Festival, FestivalIntent, NextEvent},
            lobby::SeatedLobby,
        },
    },
    storage::Standing,
    view::palette::{self, INK, MARBLE, QUIET},
};

const EVENTS: [(&str, &str); 3] = [
    ("title-kitchen", "icon/flame"),
    ("festival-duels", "icon/cards"),
    ("title-arena", "icon/sword"),
];

const STANDINGS_WIDTH: Size = Size::between(376.0, 600.0);
const NEXT_WIDTH: Size = Size::between(440.0, 604.0);
const PANELS: Size = Size::between(400.0, 596.0);
const HEADER: Size = Size::between(44.0, 56.0);
const EMBLEM_WIDTH: Size = Size::between(34.0, 56.0);
const NAME_WIDTH: Size = Size::between(76.0, 124.0);
const EVENT_WIDTH: Size = Size::between(48.0, 72.0);
const TOTAL_WIDTH: Size = Size::between(30.0, 44.0);
const TEAM: TextStyle = TextStyle::new(26.0, INK).left();
const EARNED: TextStyle = TextStyle::new(28.0, QUIET);
const TOTAL: TextStyle = TextStyle::new(38.0, INK).right();

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::Festival)),
    );
}

fn draw(
    mut canvas_param: CanvasParam,
    festival: Res<Festival>,
    lobby: SeatedLobby,
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas().for_menu();
    let [_, panels, footer, _] = canvas
        .page_area()
        .rows(Size::WIDE_GAP, [Size::NO_GAP, PANELS, Size::MAIN_BUTTON, Size::NO_GAP]);
    let [[standings, next], [note, buttons]] =
        [panels, footer].map(|row| row.columns(Size::WIDE_GAP, [STANDINGS_WIDTH, NEXT_WIDTH]));
    draw_standings(&canvas, &festival, standings);
    next::draw(&canvas, &festival, &lobby, next);

    let (title, is_over) = (Intent::Open(Screen::Title), festival.next() == NextEvent::Crowning);
    let mut menu =
        Menu::new(&canvas, &mut focus, if is_over { title } else { FestivalIntent::GoOn.into() });
    let widths = [Size::BUTTON_WIDTH.growing(), Size::MAIN_BUTTON_WIDTH.growing()];
    let [other, main] = buttons.columns(Size::WIDE_GAP, widths);
    let other = other.shortened(Size::BUTTON);
    menu.button(
        if is_over { other } else { main },
        &canvas.text.get(if is_over { "festival-again" } else { "festival-begin" }),
        FestivalIntent::GoOn,
    );
    menu.button(if is_over { main } else { other }, &canvas.text.get("to-title"), title);
    menu.finish();

    let unsaved = festival
        .error
        .as_ref()
        .map(|error| canvas.text.format("festival-unsaved", [("error", error.as_str().into())]));
    let vacancy = lobby.seating.vacancy().filter(|_| !is_over).map(|(_, person)| {
        canvas.text.format("festival-vacancy", [("number", person.number.into())])
    });
    match unsaved.or(vacancy) {
        Some(trouble) => canvas.notice(&trouble, note),
        None if matches!(festival.next(), NextEvent::Kitchen | NextEvent::Crowning) => {}
        None => {
            let style = TextStyle::SMALL.coloured(palette::LABEL);
            canvas.paragraph(&canvas.text.get("festival-saved"), style, note);
        }
    }
}

fn draw_standings(canvas: &Canvas, festival: &Festival, rect: Rect) {
    let [band, inside] = canvas.card(rect, Size::BAND, palette::PURPLE);
    canvas.band_title(&canvas.text.get("festival-laurels"), palette::GOLD, band);
    let header = Size::fixed(canvas.adapt(HEADER));
    let [header, list] = inside.rows(Size::SMALL_GAP, [header, Size::FILL]);
    let [_, _, events @ .., _, _] = cells(header);
    for ((id, icon), cell) in EVENTS.into_iter().zip(events) {
        let [picture, name] = cell.rows(Size::NO_GAP, [Size::ICON, Size::LINE]);
        canvas.icon_in(icon, picture);
        canvas.label(&canvas.text.get(id), TextStyle::NOTE, name.expand(2.0));
    }
    let rows = list.equal_rows(Size::SMALL_GAP, Size::FILL, TEAMS);
    for (row, (place, standing)) in rows.into_iter().zip(festival.ranking()) {
        draw_team(canvas, standing, place == 1 && standing.laurels() > 0, row);
    }
}

fn cells(row: Rect) -> [Rect; 7] {
    let name = NAME_WIDTH.growing();
    let widths =
        [EMBLEM_WIDTH, name, EVENT_WIDTH, EVENT_WIDTH, EVENT_WIDTH, TOTAL_WIDTH, TOTAL_WIDTH];
    let [_, inside, _] = row.columns(Size::NO_GAP, [Size::SMALL_GAP, Size::FILL, Size::SMALL_GAP]);
    inside.columns(Size::SMALL_GAP, widths)
}

fn draw_team(canvas: &Canvas, standing: &Standing, leads: bool, row: Rect) {
    canvas.well(row, if leads { palette::GOLD.lerp_to_gamma(MARBLE, 0.45) } else { palette::WELL });
    let [emblem, name, events @ .., total, laurel] = cells(row);
    canvas.icon_in(palette::team(standing.team).emblem, emblem);
    canvas.label(&canvas.team_name(standing.team), TEAM, name);
    for (earned, cell) in standing.events().into_iter().zip(events) {
        let figure = earned.map_or("·".to_owned(), |earned| earned.laurels.to_string());
        canvas.label(&figure, EARNED, cell);
    }
    canvas.label(&standing.laurels().to_string(), TOTAL, total);
    canvas.icon_in("icon/laurel", laurel);
}
