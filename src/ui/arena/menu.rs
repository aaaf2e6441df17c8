//! The choice between Classic and Spectacle.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use super::figures;
use crate::{
    seats::TeamId,
    session::{
        Intent, Modal, Screen,
        games::classic::ClassicIntent,
        modes::{classic::ClassicSetup, lobby::Gathering},
    },
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Focus, Menu, TextStyle},
    },
    view::palette::{self, INK, MARBLE},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::Arena)),
    );
}

fn draw(mut canvas_param: CanvasParam, setup: Res<ClassicSetup>, mut focus: ResMut<Focus>) {
    let canvas = canvas_param.canvas();
    canvas.say(
        "arena-heading",
        TextStyle::new(42.0, palette::GOLD).outlined().within(800.0),
        canvas.at(640.0, 52.0),
    );
    let (classic, spectacle) =
        (canvas.area(150.0, 102.0, 470.0, 540.0), canvas.area(660.0, 102.0, 470.0, 540.0));
    let ring = canvas.content.arena.classic;
    let about = canvas
        .text
        .format("classic-about", [("reach", ring.reach.into()), ("rounds", ring.rounds.into())]);
    let picture = draw_mode(&canvas, classic, "classic-name", &about);
    canvas.icon("arena/gladiator_attack", 140, picture.center() - vec2(70.0, 0.0));
    figures::challenger(
        &canvas,
        super::classic::seat(0),
        "arena/challenger_scared",
        110,
        picture.center() + vec2(90.0, 56.0),
    );
    let picture =
        draw_mode(&canvas, spectacle, "spectacle-name", &canvas.text.get("spectacle-about"));
    canvas.icon("arena/dust", 70, picture.center() + vec2(0.0, 30.0));
    canvas.icon("arena/snore", 56, picture.center() - vec2(0.0, 30.0));
    for (chef, x) in
        TeamId::all().filter_map(|team| team.seats().next()).zip([-160.0, -84.0, 84.0, 160.0])
    {
        figures::challenger(
            &canvas,
            chef,
            "arena/challenger_stand",
            92,
            picture.center() + vec2(x, 50.0),
        );
    }

    let (title, play) = (Intent::Open(Screen::Title), Intent::Open(Screen::Classic));
    let mut menu = Menu::new(&canvas, &mut focus, play).with_back(title);
    menu.arrow(canvas.area(28.0, 28.0, 56.0, 48.0), -1, title);
    menu.button(
        canvas.area(1052.0, 28.0, 200.0, 48.0),
        &canvas.text.get("title-lessons"),
        Intent::Cover(Modal::ArenaHelp),
    );
    let people = classic.center_bottom() - vec2(0.0, 122.0);
    canvas.write(
        &canvas.text.format("classic-people", [("count", setup.people.into())]),
        TextStyle::new(20.0, INK).within(220.0),
        people,
    );
    for way in [-1, 1] {
        menu.arrow(
            Rect::from_center_size(people + vec2(145.0 * f32::from(way), 0.0), vec2(50.0, 42.0)),
            way,
            ClassicIntent::Count(way),
        );
    }
    let button = |panel: Rect| {
        Rect::from_center_size(panel.center_bottom() - vec2(0.0, 56.0), vec2(340.0, 60.0))
    };
    menu.button(button(classic), &canvas.text.get("classic-play"), play);
    menu.button(
        button(spectacle),
        &canvas.text.get("spectacle-play"),
        Intent::Gather(Gathering::Spectacle),
    );
    menu.finish();
    canvas.menu_prompts(canvas.at(640.0, 684.0));
}

/// Returns the place for its picture.
fn draw_mode(canvas: &Canvas, rect: Rect, name: &str, about: &str) -> Rect {
    let band = canvas.banded_panel(rect, 68.0, palette::PURPLE);
    canvas.say(name, TextStyle::new(34.0, MARBLE).outlined().within(420.0), band.center());
    let picture = Rect::from_min_size(band.left_bottom() + vec2(20.0, 16.0), vec2(430.0, 170.0));
    canvas.painter.rect_filled(picture, 12, palette::SAND);
    canvas.write(
        about,
        TextStyle::new(17.0, INK).within(424.0).rows(5),
        picture.center_bottom() + vec2(0.0, 70.0),
    );
    picture
}
