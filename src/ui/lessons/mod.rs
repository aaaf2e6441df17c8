//! The choice of lessons, and the arena's one card of help.

mod coach;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use super::{
    UiLayer,
    kit::{CanvasParam, Focus, Menu, TextStyle},
};
use crate::{
    session::{
        Intent, Modal, Screen,
        modes::{
            lessons::{Course, FinishedLesson, LessonIntent},
            lobby::Gathering,
        },
    },
    view::{
        Art,
        palette::{self, INK, MARBLE},
    },
};

pub(super) fn plugin(app: &mut App) {
    let screens = (
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::LessonMenu)),
        draw_arena_card.in_set(UiLayer::Sheet).run_if(in_state(Modal::ArenaHelp)),
    );
    app.add_plugins(coach::plugin).add_systems(EguiPrimaryContextPass, screens);
}

fn draw(mut canvas_param: CanvasParam, graduation: Res<FinishedLesson>, mut focus: ResMut<Focus>) {
    let canvas = canvas_param.canvas();
    let heading = if graduation.0.is_some() { "lesson-done" } else { "lessons-heading" };
    canvas.say(
        heading,
        TextStyle::new(42.0, palette::GOLD).outlined().within(1000.0),
        canvas.at(640.0, 52.0),
    );
    let take = |course: Course| Intent::Lesson(LessonIntent::Take(course));
    let cards = [
        (
            Some(Course::Kitchen),
            ["title-kitchen", "lessons-kitchen", "food/tomato_and_egg"],
            take(Course::Kitchen),
            Intent::Gather(Gathering::Kitchen),
        ),
        (
            Some(Course::Duel),
            ["title-duel", "lessons-duel", "card/raw_recruit"],
            take(Course::Duel),
            Intent::Open(Screen::DuelLobby),
        ),
        (
            None,
            ["title-arena", "lessons-arena", "arena/gladiator_attack"],
            Intent::Cover(Modal::ArenaHelp),
            Intent::Open(Screen::Arena),
        ),
    ];
    let is_finished = |course: Option<Course>| course.is_some() && course == graduation.0;
    let home = cards.iter().find(|card| is_finished(card.0)).map_or(cards[0].2, |card| card.3);
    let mut menu = Menu::new(&canvas, &mut focus, home).with_back(Intent::Open(Screen::Title));
    menu.arrow(canvas.area(28.0, 28.0, 56.0, 48.0), -1, Intent::Open(Screen::Title));
    for (column, (course, [name, about, drawing], learn, play)) in cards.into_iter().enumerate() {
        let card = canvas.area(70.0 + 390.0 * column as f32, 106.0, 360.0, 536.0);
        let band = canvas.banded_panel(card, 68.0, palette::PURPLE);
        canvas.say(name, TextStyle::new(32.0, MARBLE).outlined().within(320.0), band.center());
        let picture =
            Rect::from_min_size(band.left_bottom() + vec2(20.0, 16.0), vec2(320.0, 180.0));
        canvas.painter.rect_filled(picture, 12, palette::SAND);
        canvas.icon(
            drawing,
            150,
            picture.center() + vec2(0.0, 3.0 * canvas.wave(2.0, column as f32)),
        );
        let (about, label) = match course {
            _ if is_finished(course) => ("lesson-done-help", "lesson-again"),
            Some(_) => (about, "lessons-start"),
            None => (about, "lessons-read"),
        };
        if is_finished(course) {
            canvas.icon("icon/wreath", 84, picture.right_top() + vec2(-40.0, 40.0));
        }
        canvas.say(
            about,
            TextStyle::new(19.0, INK).within(316.0).rows(4),
            picture.center_bottom() + vec2(0.0, 62.0),
        );
        let button = |from_bottom: f32| {
            Rect::from_center_size(card.center_bottom() - vec2(0.0, from_bottom), vec2(300.0, 52.0))
        };
        menu.button(button(114.0), &canvas.text.get(label), learn);
        menu.button(button(48.0), &canvas.text.get("lesson-play"), play);
    }
    menu.finish();
    canvas.menu_prompts(canvas.at(640.0, 684.0));
}

fn draw_arena_card(mut canvas_param: CanvasParam, mut focus: ResMut<Focus>) {
    let canvas = canvas_param.canvas();
    canvas.veil();
    canvas.footer(660.0);
    let band = canvas.banded_panel(canvas.area(210.0, 30.0, 860.0, 660.0), 70.0, palette::PURPLE);
    canvas.say(
        "arena-heading",
        TextStyle::new(36.0, MARBLE).outlined().within(800.0),
        band.center(),
    );
    let tips = &canvas.content.lessons.arena;
    let step = 492.0 / tips.len().max(6) as f32;
    for (row, (say, drawing)) in tips.iter().enumerate() {
        let centre = canvas.at(284.0, 112.0 + step * (row as f32 + 0.5));
        canvas.painter.circle_filled(centre, step / 2.0 - 3.0, palette::SAND);
        canvas.picture(Art::new(drawing.clone(), (step * 0.8) as u32), centre);
        canvas.say(
            say,
            TextStyle::new(21.0, INK).left().within(690.0).rows(2),
            centre + vec2(60.0, 0.0),
        );
    }
    let close = Intent::Cover(Modal::None);
    let mut menu = Menu::new(&canvas, &mut focus, close).on_top().with_back(close);
    menu.button(canvas.area(520.0, 616.0, 240.0, 52.0), &canvas.text.get("back"), close);
    menu.finish();
}
