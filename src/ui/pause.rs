//! The pause menu.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, State, in_state};
use bevy_egui::{EguiPrimaryContextPass, egui::vec2};

use super::{
    UiLayer,
    kit::{Canvas, CanvasParam, Focus, Menu, TextStyle},
    results_menu::way_back,
};
use crate::{
    input::Button,
    seats::SeatId,
    session::{
        Intent, Modal, Phase, Screen,
        modes::{lessons::LessonIntent, lobby::Occasion, replays::MatchContext},
        play::{Person, Seating},
    },
    view::palette,
};

const ROW_STEP: f32 = 65.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Menu).run_if(in_state(Phase::Paused)),
    );
}

fn draw(
    mut canvas_param: CanvasParam,
    context: MatchContext,
    screen: Res<State<Screen>>,
    mut focus: ResMut<Focus>,
) {
    let (lobby, back) = (&context.lobby, context.way_back());
    let (leave, exit) = back.map_or(("to-title", Screen::Title), way_back);
    let (canvas, is_own_game) = (canvas_param.canvas(), lobby.occasion != Occasion::Festival);
    let others = [
        (back == Some(Screen::LessonMenu), "lesson-skip", LessonIntent::Skip.into()),
        (**screen == Screen::Kitchen, "pause-book", Intent::Show(Phase::RecipeBook)),
        (is_own_game, "pause-restart", Intent::Restart),
        (is_own_game && back.is_none(), "to-lobby", Intent::Open(Screen::Lobby)),
        (true, leave, Intent::Open(exit)),
    ];
    let mut entries = vec![(resume_label(&canvas, &lobby.seating), Intent::Show(Phase::Running))];
    entries.extend(
        others
            .into_iter()
            .filter(|entry| entry.0)
            .map(|(_, label, intent)| (canvas.text.get(label), intent)),
    );
    menu(&canvas, &mut focus, &entries, lobby.seating.vacancy());
}

pub(super) fn resume_label(canvas: &Canvas, seating: &Seating) -> String {
    canvas.text.get(if seating.vacancy().is_some() { "pause-bot-plays" } else { "pause-resume" })
}

/// The pause menu of any event, whose first entry goes on with the game. A seat may be waiting for a pad.
pub(super) fn menu(
    canvas: &Canvas,
    focus: &mut Focus,
    entries: &[(String, Intent)],
    vacancy: Option<(SeatId, Person)>,
) {
    canvas.veil();
    let mut entries = entries.to_vec();
    entries.insert(
        entries.len() - 1,
        (canvas.text.get("title-settings"), Intent::Cover(Modal::Options)),
    );
    let height = 120.0 + ROW_STEP * entries.len() as f32;
    let band = canvas.banded_panel(canvas.area(430.0, 80.0, 420.0, height), 84.0, palette::PURPLE);
    canvas.say(
        "pause-heading",
        TextStyle::new(42.0, palette::MARBLE).outlined().within(380.0),
        band.center(),
    );
    if let Some((chef, person)) = vacancy {
        let notice = canvas.area(290.0, 608.0, 700.0, 84.0);
        canvas.panel(notice, palette::GOLD);
        canvas.chef(chef, 64, notice.left_center() + vec2(50.0, -3.0));
        let text = canvas.text.format("pause-vacancy", [("number", person.number.into())]);
        let style = TextStyle::new(19.0, palette::INK).left().within(580.0).rows(2);
        canvas.write(&text, style, notice.left_center() + vec2(98.0, -3.0));
    }

    let resume = entries[0].1;
    let mut menu = Menu::new(canvas, focus, resume);
    // A stray press of back must not give somebody's seat away.
    if vacancy.is_none() {
        menu.shortcut(Button::Back, resume);
        menu.shortcut(Button::Start, resume);
    }
    for (row, (label, intent)) in entries.iter().enumerate() {
        menu.button(canvas.area(470.0, 184.0 + ROW_STEP * row as f32, 340.0, 52.0), label, *intent);
    }
    menu.finish();
}
