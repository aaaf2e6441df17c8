//! The choice between Spectacle and Classic.

use bevy::prelude::{App, IntoScheduleConfigs, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Pos2, Rect, Vec2, vec2},
};

use crate::{
    content::Keyword,
    people::Character,
    seats::TeamId,
    session::{Intent, Modal, Screen, modes::lobby::Gathering},
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle},
    },
    view::{Pose, palette},
};

const CARD_WIDTH: Size = Size::between(400.0, 470.0);
/// The size that the pictures are composed for.
const PICTURE: Vec2 = vec2(430.0, 170.0);
const ABOUT: Size = Size::between(100.0, 120.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::Arena)),
    );
}

fn draw(mut canvas_param: CanvasParam, mut focus: ResMut<Focus>) {
    let canvas = canvas_param.canvas().for_menu();
    let (page, text) = (canvas.page(), canvas.text);
    let (title, play) = (Intent::Open(Screen::Title), Intent::Gather(Gathering::Spectacle));
    let mut menu = Menu::new(&canvas, &mut focus, play).with_back(title);
    menu.back_arrow(page.header, title);
    let [_, heading, help] =
        page.header.columns(Size::GAP, [Size::BUTTON_WIDTH, Size::FILL, Size::BUTTON_WIDTH]);
    canvas.label(&text.get("arena-heading"), TextStyle::HEADING, heading);
    menu.button(help, &text.get("title-lessons"), Intent::Cover(Modal::ArenaHelp));

    let [spectacle, classic] = page.body.columns(Size::between(16.0, 40.0), [CARD_WIDTH; 2]);
    let [picture, button] =
        draw_mode(&canvas, spectacle, "spectacle-name", &text.get("spectacle-about"));
    draw_spectacle(&canvas, picture);
    menu.button(button, &text.get("spectacle-play"), play);

    let ring = canvas.content.arena.classic;
    let about = text
        .format("classic-about", [("reach", ring.reach.into()), ("rounds", ring.rounds.into())]);
    let [picture, button] = draw_mode(&canvas, classic, "classic-name", &about);
    draw_classic(&canvas, picture);
    menu.button(button, &text.get("classic-play"), Intent::Gather(Gathering::Classic));
    menu.finish();
    canvas.menu_prompts(page.footer.center());
}

/// Returns the places for its picture and its button.
fn draw_mode(canvas: &Canvas, rect: Rect, name: &str, about: &str) -> [Rect; 2] {
    let [_, inside] = canvas.titled_card(rect, &canvas.text.get(name));
    let picture = Size::between(72.0, PICTURE.y);
    let [picture, words, button] =
        inside.rows(Size::GAP, [picture, ABOUT.growing(), Size::MAIN_BUTTON]);
    canvas.well(picture, palette::SAND);
    canvas.paragraph(about, TextStyle::BODY, words);
    [picture, button.narrowed(Size::MAIN_BUTTON_WIDTH)]
}

/// Turns an offset from a picture's centre, and a figure's side, into those for `rect`.
fn scaled(rect: Rect, x: f32, y: f32, side: f32) -> (u32, Pos2) {
    let scale = (rect.size() / PICTURE).min_elem();
    ((side * scale) as u32, rect.center() + vec2(x, y) * scale)
}

/// The gladiator, and his queue of volunteers.
fn draw_classic(canvas: &Canvas, rect: Rect) {
    for (name, x, y, side) in [
        ("arena/challenger_cheer", -168.0, 22.0, 72.0),
        ("arena/gladiator_attack", -70.0, -4.0, 140.0),
        ("arena/challenger_down", -8.0, 46.0, 64.0),
        ("arena/challenger_scared", 48.0, 16.0, 80.0),
        ("arena/challenger_stand", 108.0, 16.0, 80.0),
        ("arena/challenger_run", 168.0, 16.0, 80.0),
    ] {
        let (side, centre) = scaled(rect, x, y, side);
        canvas.icon(name, side, centre);
    }
}

fn draw_spectacle(canvas: &Canvas, rect: Rect) {
    for (name, y, side) in [("arena/dust", 30.0, 70.0), ("arena/snore", -30.0, 56.0)] {
        let (side, centre) = scaled(rect, 0.0, y, side);
        canvas.icon(name, side, centre);
    }
    for ((team, &character), x) in
        TeamId::all().zip(Character::ALL).zip([-160.0, -80.0, 80.0, 160.0])
    {
        let (side, centre) = scaled(rect, x, 10.0, 88.0);
        canvas.figure(Some(character), Pose::Front, team, side, centre);
    }
}
