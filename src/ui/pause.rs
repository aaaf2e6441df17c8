//! The pause menu of every game.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource, State, in_state};
use bevy_egui::{EguiPrimaryContextPass, egui::Rect};

use super::online::Online;
use super::{
    UiLayer,
    kit::{Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle, face, side_in},
    results_menu::label_of,
};
use crate::{
    content::Text,
    input::Button,
    seats::SeatId,
    session::{
        Intent, MatchContext, Modal, Screen,
        modes::{lessons::LessonIntent, phones::PhoneHost},
        play::{Pause, Person, Purpose},
    },
    view::{Pose, palette},
};

const WIDTH: Size = Size::fixed(420.0);
const BAND: Size = Size::between(52.0, 84.0);
const BUTTON_WIDTH: Size = Size::fixed(340.0);
const VACANCY_WIDTH: Size = Size::fixed(700.0);
const VACANCY_HEIGHT: Size = Size::between(64.0, 84.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GamePauseEntry>().add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Menu).run_if(in_state(Pause::Paused)),
    );
}

/// An entry that the game's own screen adds to the pause menu, for one frame.
#[derive(Resource, Default)]
pub(super) struct GamePauseEntry(pub Option<(String, Intent)>);

fn draw(
    mut canvas_param: CanvasParam,
    context: MatchContext,
    (screen, host, online): (Res<State<Screen>>, Res<PhoneHost>, Online),
    mut own: ResMut<GamePauseEntry>,
    mut focus: ResMut<Focus>,
) {
    let (canvas, purpose, vacancy) =
        (canvas_param.canvas().for_menu(), *context.purpose, context.seating().vacancy());
    let entry = |label: &str, intent: Intent| (canvas.text.get(label), intent);
    let open = |screen: Screen| entry(label_of(screen), Intent::Open(screen));
    let resume = if vacancy.is_some() { "pause-bot-plays" } else { "pause-resume" };
    let entries = [
        Some(entry(resume, Intent::Pause(Pause::Running))),
        (purpose == Purpose::Lesson).then(|| entry("lesson-skip", LessonIntent::Skip.into())),
        (**screen == Screen::Kitchen)
            .then(|| entry("pause-book", Intent::Pause(Pause::RecipeBook))),
        own.0.take(),
        purpose.allows_restart().then(|| entry("pause-restart", Intent::Restart)),
        (purpose == Purpose::Own).then(|| open(Screen::Lobby)),
        (host.url().is_some() || vacancy.is_some())
            .then(|| entry("phones-use", Intent::Cover(Modal::Phones))),
        online.is_on().then(|| entry("online-guests", Intent::Cover(Modal::Guests))),
        Some(entry("title-settings", Intent::Cover(Modal::Options))),
        Some(if purpose == Purpose::Feast {
            entry("feast-give-up", Intent::Open(Screen::Feast))
        } else {
            open(purpose.exit())
        }),
    ];
    menu(&canvas, &mut focus, &entries.into_iter().flatten().collect::<Vec<_>>(), vacancy);
}

/// The first entry goes on with the game. A seat may be waiting for a pad.
fn menu(
    canvas: &Canvas,
    focus: &mut Focus,
    entries: &[(String, Intent)],
    vacancy: Option<(SeatId, Person)>,
) {
    canvas.veil();
    let list = Size::LARGE_BUTTON.repeated(entries.len(), Size::GAP);
    let height = BAND + Size::WIDE_GAP + list + Size::WIDE_GAP + Size::SMALL_GAP;
    let notice = if vacancy.is_some() { VACANCY_HEIGHT } else { Size::NO_GAP };
    let above = Size::between(4.0, 72.0);
    let [_, panel, _, notice, _] = canvas
        .page_area()
        .rows(Size::SMALL_GAP, [above, height, Size::FILL, notice, Size::WIDE_GAP]);
    let [band, inside] = canvas.card(panel.narrowed(WIDTH), BAND, palette::PURPLE);
    canvas.band_title(&canvas.text.get("pause-heading"), palette::MARBLE, band);
    if let Some(vacancy) = vacancy {
        draw_vacancy(canvas, vacancy, notice.narrowed(VACANCY_WIDTH));
    }

    let resume = entries[0].1;
    let mut menu = Menu::new(canvas, focus, resume);
    // A stray press of back must not give somebody's seat away.
    if vacancy.is_none() {
        menu.shortcut(Button::Back, resume);
        menu.shortcut(Button::Start, resume);
    }
    let rows =
        inside.narrowed(BUTTON_WIDTH).equal_rows(Size::GAP, Size::LARGE_BUTTON, entries.len());
    for (row, (label, intent)) in rows.into_iter().zip(entries) {
        menu.button(row, label, *intent);
    }
    menu.finish();
}

fn draw_vacancy(canvas: &Canvas, (seat, person): (SeatId, Person), rect: Rect) {
    canvas.panel(rect, palette::GOLD);
    let [portrait, words] = face(rect).padded().after_square(Size::WIDE_GAP);
    canvas.figure(
        Some(person.character),
        Pose::Scared,
        seat.team(),
        side_in(portrait),
        portrait.center(),
    );
    canvas.paragraph(&vacancy_text(canvas.text, person), TextStyle::BODY.left().tight(), words);
}

pub(super) fn vacancy_text(text: &Text, person: Person) -> String {
    let id = if person.has_phone() { "pause-asleep" } else { "pause-vacancy" };
    text.format(id, [("name", text.person_name(person).into())])
}
