//! Between a Festival's events: the laurels so far, and what comes next.

mod next;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use super::{
    UiLayer,
    kit::{Canvas, CanvasParam, Focus, Menu, TextStyle},
};
use crate::{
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
    let canvas = canvas_param.canvas();
    draw_standings(&canvas, &festival, canvas.area(28.0, 28.0, 600.0, 596.0));
    next::draw(&canvas, &festival, &lobby, canvas.area(648.0, 28.0, 604.0, 596.0));

    let (title, is_over) = (Intent::Open(Screen::Title), festival.next() == NextEvent::Crowning);
    let mut menu =
        Menu::new(&canvas, &mut focus, if is_over { title } else { FestivalIntent::GoOn.into() });
    let (main, other) =
        (canvas.area(912.0, 642.0, 340.0, 62.0), canvas.area(648.0, 648.0, 244.0, 50.0));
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
    let note = canvas.area(28.0, 644.0, 600.0, 58.0);
    match unsaved.or(vacancy) {
        Some(trouble) => canvas.notice(&trouble, note),
        None if matches!(festival.next(), NextEvent::Kitchen | NextEvent::Crowning) => {}
        None => {
            _ = canvas.say(
                "festival-saved",
                TextStyle::new(17.0, palette::LABEL).within(590.0),
                note.center(),
            )
        }
    }
}

fn draw_standings(canvas: &Canvas, festival: &Festival, rect: Rect) {
    let band = canvas.banded_panel(rect, 72.0, palette::PURPLE);
    canvas.say(
        "festival-laurels",
        TextStyle::new(36.0, palette::GOLD).outlined().within(540.0),
        band.center(),
    );
    let column = |index: usize| rect.left() + 258.0 + 80.0 * index as f32;
    for (index, (label, icon)) in EVENTS.into_iter().enumerate() {
        canvas.icon(icon, 34, [column(index), band.bottom() + 28.0].into());
        canvas.say(
            label,
            TextStyle::new(14.0, QUIET).within(80.0),
            [column(index), band.bottom() + 58.0].into(),
        );
    }
    for (row, (place, standing)) in festival.ranking().into_iter().enumerate() {
        let strip = Rect::from_min_size(
            band.left_bottom() + vec2(14.0, 78.0 + 108.0 * row as f32),
            vec2(572.0, 100.0),
        );
        draw_team(canvas, standing, place == 1 && standing.laurels() > 0, strip);
        for (index, earned) in standing.events().into_iter().enumerate() {
            let figure = earned.map_or("·".to_owned(), |earned| earned.laurels.to_string());
            canvas.write(
                &figure,
                TextStyle::new(28.0, QUIET).within(70.0),
                [column(index), strip.center().y].into(),
            );
        }
    }
}

fn draw_team(canvas: &Canvas, standing: &Standing, leads: bool, strip: Rect) {
    canvas.painter.rect_filled(
        strip,
        12,
        if leads { palette::GOLD.lerp_to_gamma(MARBLE, 0.45) } else { palette::WELL },
    );
    canvas.icon(palette::team(standing.team).emblem, 56, strip.left_center() + vec2(42.0, 0.0));
    canvas.write(
        &canvas.team_name(standing.team),
        TextStyle::new(26.0, INK).left().within(126.0),
        strip.left_center() + vec2(82.0, 0.0),
    );
    canvas.icon("icon/laurel", 50, strip.right_center() - vec2(32.0, 0.0));
    canvas.write(
        &standing.laurels().to_string(),
        TextStyle::new(38.0, INK).right().within(54.0),
        strip.right_center() - vec2(60.0, 2.0),
    );
}
