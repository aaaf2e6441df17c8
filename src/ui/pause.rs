//! The pause menu of every game.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource, State, in_state};
use bevy_egui::{EguiPrimaryContextPass, egui::vec2};

use super::{
    UiLayer,
    kit::{Canvas, CanvasParam, Focus, Menu, TextStyle},
    results_menu::label_of,
};
use crate::{
    input::Button,
    seats::SeatId,
    session::{
        Intent, MatchContext, Modal, Screen,
        modes::lessons::LessonIntent,
        play::{Pause, Person, Purpose},
    },
    view::palette,
};

const ROW_STEP: f32 = 65.0;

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
    screen: Res<State<Screen>>,
    mut own: ResMut<GamePauseEntry>,
    mut focus: ResMut<Focus>,
) {
    let (canvas, purpose, vacancy) =
        (canvas_param.canvas(), *context.purpose, context.seating().vacancy());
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
        screen.game().filter(|_| purpose == Purpose::Own).map(Screen::set_up_of).map(open),
        Some(entry("title-settings", Intent::Cover(Modal::Options))),
        Some(open(purpose.exit())),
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
