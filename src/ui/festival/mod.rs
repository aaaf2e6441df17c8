//! Between a Festival's events: the laurels so far, and what comes next.

mod card;
mod crowning;
mod duel;
mod offers;
mod standings;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{EguiPrimaryContextPass, egui::Rect};

pub(super) use crowning::crowned_text;
pub(super) use offers::{about_text, colour, stake_text};

use super::{
    UiLayer,
    kit::{Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle},
};
use crate::{
    content::EventKind,
    session::{
        Intent, LiveContent, Modal, Screen,
        modes::{
            duel_lobby::Decks,
            festival::{FestivalIntent, LiveFestival},
        },
        play::Seating,
    },
    sim::festival::Next,
    view::palette,
};

const PROGRAMME: Size = Size::between(24.0, 34.0);
const TEAMS: Size = Size::between(76.0, 122.0);
const STAGE: Size = Size::between(290.0, 438.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::Festival)),
    );
}

/// What every part of the board draws from.
#[derive(Clone, Copy)]
struct Board<'a> {
    canvas: &'a Canvas<'a>,
    festival: &'a LiveFestival,
    seating: &'a Seating,
    live: &'a LiveContent,
    decks: &'a Decks,
}

fn draw(
    mut canvas_param: CanvasParam,
    (festival, seating): (Res<LiveFestival>, Res<Seating>),
    (live, decks): (Res<LiveContent>, Res<Decks>),
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas().for_menu();
    let board = Board {
        canvas: &canvas,
        festival: &festival,
        seating: &seating,
        live: &live,
        decks: &decks,
    };
    let heights = [Size::NO_GAP, PROGRAMME, TEAMS, STAGE, Size::MAIN_BUTTON, Size::NO_GAP];
    let [_, programme, teams, stage, footer, _] = canvas.page_area().rows(Size::GAP, heights);
    standings::draw_programme(&board, programme);
    standings::draw_teams(&board, teams);

    let (title, go_on) = (Intent::Open(Screen::Title), Intent::from(FestivalIntent::GoOn));
    let home = if festival.offers.is_empty() {
        go_on
    } else {
        FestivalIntent::Pick(festival.offers.len() / 2).into()
    };
    let mut menu = Menu::new(&canvas, &mut focus, home).with_cursors(&seating);
    let [leave, phones, note, main] = footer.columns(
        Size::GAP,
        [Size::BUTTON_WIDTH, Size::BUTTON, Size::FILL, Size::MAIN_BUTTON_WIDTH],
    );
    menu.icon_button(phones.shortened(Size::BUTTON), "icon/phone", Intent::Cover(Modal::Phones));
    menu.button(leave.shortened(Size::BUTTON), &canvas.text.get("to-title"), title);
    let (remark, room) = match festival.next() {
        Next::Pick(team) => {
            offers::draw(&board, &mut menu, team, stage);
            (Some(canvas.text.get("festival-plead")), note.union(main))
        }
        Next::Crowning => {
            crowning::draw(&board, stage);
            menu.button(main, &canvas.text.get("festival-again"), go_on);
            (None, note)
        }
        next => {
            card::draw(&board, &mut menu, next, stage);
            menu.button(main, &canvas.text.get("festival-begin"), go_on);
            let is_fresh = festival.round().results.iter().all(Option::is_none);
            let picked = canvas.text.format(
                "festival-picked",
                [("team", canvas.text.team_name(festival.last_placed()).into())],
            );
            let remark = if is_fresh { picked } else { canvas.text.get("festival-saved") };
            ((festival.rounds.len() > 1).then_some(remark), note)
        }
    };
    menu.finish();
    draw_note(&board, remark, room);
}

/// Any trouble, or else the `remark`.
fn draw_note(board: &Board, remark: Option<String>, rect: Rect) {
    let Board { canvas, festival, seating, .. } = *board;
    let unsaved = festival
        .error
        .as_ref()
        .map(|error| canvas.text.format("festival-unsaved", [("error", error.as_str().into())]));
    let vacancy = seating.vacancy().filter(|_| festival.next() != Next::Crowning);
    let vacancy = vacancy.map(|(_, person)| {
        let id = if person.has_phone() { "festival-asleep" } else { "festival-vacancy" };
        canvas.text.format(id, [("name", canvas.text.person_name(person).into())])
    });
    match (unsaved.or(vacancy), remark) {
        (Some(trouble), _) => canvas.notice(&trouble, rect),
        (None, Some(remark)) => {
            _ = canvas.paragraph(&remark, TextStyle::SMALL.coloured(palette::LABEL), rect)
        }
        (None, None) => {}
    }
}

pub(super) fn icon(kind: EventKind) -> &'static str {
    match kind {
        EventKind::Kitchen => "icon/flame",
        EventKind::Duel => "icon/cards",
        EventKind::Arena => "icon/sword",
    }
}
