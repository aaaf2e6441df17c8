//! The choice of lessons, and the arena's one card of help.

mod coach;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use super::{
    UiLayer,
    kit::{Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle, side_in},
};
use crate::{
    session::{
        Intent, Modal, Screen,
        modes::{
            lessons::{Course, FinishedLesson, LessonIntent},
            lobby::Gathering,
        },
    },
    view::{Art, palette},
};

const CARD_WIDTH: Size = Size::between(260.0, 360.0);
const PICTURE: Size = Size::between(90.0, 180.0);
const ABOUT: Size = Size::between(96.0, 104.0);
const TIPS_WIDTH: Size = Size::fixed(860.0);
const TIP: Size = Size::between(48.0, 76.0);

pub(super) fn plugin(app: &mut App) {
    let screens = (
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::LessonMenu)),
        draw_arena_card.in_set(UiLayer::Sheet).run_if(in_state(Modal::ArenaHelp)),
    );
    app.add_plugins(coach::plugin).add_systems(EguiPrimaryContextPass, screens);
}

fn draw(mut canvas_param: CanvasParam, graduation: Res<FinishedLesson>, mut focus: ResMut<Focus>) {
    let canvas = canvas_param.canvas().for_menu();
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
            Intent::Gather(Gathering::Duel),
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
    let (page, mut menu) = (canvas.page(), Menu::new(&canvas, &mut focus, home));
    let heading = if graduation.0.is_some() { "lesson-done" } else { "lessons-heading" };
    menu.heading(page.header, heading, Intent::Open(Screen::Title));

    let places = page.body.equal_columns(Size::between(12.0, 30.0), CARD_WIDTH, cards.len());
    for (place, (course, [name, about, drawing], learn, play)) in places.into_iter().zip(cards) {
        let (about, label) = match course {
            _ if is_finished(course) => ("lesson-done-help", "lesson-again"),
            Some(_) => (about, "lessons-start"),
            None => (about, "lessons-read"),
        };
        let [_, inside] = canvas.titled_card(place, &canvas.text.get(name));
        let heights = [PICTURE, ABOUT.growing(), Size::LARGE_BUTTON, Size::LARGE_BUTTON];
        let [picture, words, buttons @ ..] = inside.rows(Size::GAP, heights);
        draw_picture(&canvas, drawing, is_finished(course), picture);
        canvas.paragraph(&canvas.text.get(about), TextStyle::BODY, words);
        menu.buttons(buttons, [(label, learn), ("lesson-play", play)]);
    }
    menu.finish();
    canvas.menu_prompts(page.footer.center());
}

fn draw_picture(canvas: &Canvas, drawing: &'static str, is_finished: bool, rect: Rect) {
    canvas.well(rect, palette::SAND);
    let bob = vec2(0.0, 3.0 * canvas.wave(2.0, rect.left()));
    canvas.icon_in(drawing, rect.scale_from_center(0.84).translate(bob));
    if is_finished {
        let [.., corner] = rect.with_max_y(rect.center().y).flanked();
        canvas.icon_in("icon/wreath", corner);
    }
}

fn draw_arena_card(mut canvas_param: CanvasParam, mut focus: ResMut<Focus>) {
    let canvas = canvas_param.canvas().for_menu();
    let sheet = canvas.sheet(TIPS_WIDTH, Size::FILL);
    let [_, inside] = canvas.titled_card(sheet, &canvas.text.get("arena-heading"));
    let tips = &canvas.content.lessons.arena;
    let list = TIP.repeated(tips.len(), Size::SMALL_GAP).growing();
    let [list, button] = inside.rows(Size::GAP, [list, Size::LARGE_BUTTON]);
    for (row, (say, drawing)) in list.equal_rows(Size::SMALL_GAP, TIP, tips.len()).iter().zip(tips)
    {
        let [disc, words] = row.after_square(Size::WIDE_GAP);
        canvas.painter.circle_filled(disc.center(), disc.height() / 2.0, palette::SAND);
        let side = side_in(disc.scale_from_center(0.86));
        canvas.picture(Art::new(drawing.clone(), side), disc.center());
        canvas.paragraph(&canvas.text.get(say), TextStyle::LARGE.left(), words);
    }
    let close = Intent::Cover(Modal::None);
    let mut menu = Menu::new(&canvas, &mut focus, close).on_top().with_back(close);
    menu.button(button.narrowed(Size::BUTTON_WIDTH), &canvas.text.get("back"), close);
    menu.finish();
}
