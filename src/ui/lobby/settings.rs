//! The map, and the terms of the match.

use bevy_egui::egui::{Pos2, Rect, vec2};

use crate::{
    content::{Map, Preset},
    session::{
        Intent,
        modes::lobby::{Gathering, SeatedLobby},
    },
    sim::kitchen::Setup,
    ui::{
        arena,
        kit::{Canvas, Menu, TextStyle},
        kitchen::clock_text,
        map_picture,
    },
    view::palette::{self, QUIET},
};

const MENU_ICONS: usize = 16;

pub(super) fn draw(
    canvas: &Canvas,
    menu: &mut Menu,
    lobby: &SeatedLobby,
    setup: &Setup,
    rect: Rect,
) {
    let teams =
        canvas.text.format("lobby-teams", [("count", lobby.seating.teams().count().into())]);
    let length = canvas.text.format("lobby-length", [("length", clock_text(setup.length).into())]);
    let house_rules =
        if setup.rules.has_house_rules { "lobby-house-rules-on" } else { "lobby-house-rules-off" };
    let mut settings = vec![("icon/teams", teams, Intent::CycleTeams)];
    match lobby.gathering {
        Gathering::Kitchen => {
            draw_map(canvas, menu, &setup.rules.map, rect);
            settings.insert(0, ("icon/clock", length, Intent::CycleLength));
            let preset = match lobby.preset {
                Preset::Balanced => "lobby-preset-balanced",
                Preset::Contest => "lobby-preset-contest",
            };
            settings.push(("icon/award", canvas.text.get(preset), Intent::TogglePreset));
            settings.push(("icon/house", canvas.text.get(house_rules), Intent::ToggleHouseRules));
        }
        Gathering::Festival => {
            draw_map(canvas, menu, &setup.rules.map, rect);
            canvas.say(
                "festival-about",
                TextStyle::new(16.0, palette::INK).within(340.0).rows(3),
                rect.center_top() + vec2(0.0, 415.0),
            );
        }
        Gathering::Spectacle => {
            let band = canvas.banded_panel(rect, 68.0, palette::PURPLE);
            canvas.say(
                "spectacle-name",
                TextStyle::new(30.0, palette::MARBLE).outlined().within(340.0),
                band.center(),
            );
            arena::draw_rules(
                canvas,
                Rect::from_min_size(rect.min + vec2(20.0, 86.0), vec2(340.0, 370.0)),
            );
        }
    }
    for (row, (icon, label, intent)) in settings.into_iter().rev().enumerate() {
        let button = Rect::from_min_size(
            rect.min + vec2(68.0, 479.0 - 39.0 * row as f32),
            vec2(288.0, 33.0),
        );
        canvas.icon(icon, 32, button.left_center() - vec2(28.0, 0.0));
        menu.button(button, &label, intent);
    }
}

fn draw_map(canvas: &Canvas, menu: &mut Menu, map: &Map, rect: Rect) {
    let band = canvas.banded_panel(rect, 68.0, palette::PURPLE);
    let name = canvas.text.title("map", &map.id);
    canvas.write(
        &name,
        TextStyle::new(26.0, palette::MARBLE).outlined().within(224.0),
        band.center(),
    );
    if canvas.options.assist {
        canvas.tag(&canvas.text.get("lobby-assisted"), palette::GOLD, palette::INK, |size| {
            Rect::from_center_size(band.center_top(), size)
        });
    }
    for way in [-1, 1] {
        let centre = band.center() + vec2(f32::from(way) * 150.0, -2.0);
        menu.arrow(Rect::from_center_size(centre, vec2(50.0, 42.0)), way, Intent::TurnMap(way));
    }
    map_picture::draw(
        canvas,
        map,
        Rect::from_min_size(rect.min + vec2(20.0, 80.0), vec2(340.0, 172.0)),
    );
    let blurb = format!("map-{}-blurb", map.id);
    if canvas.text.contains(&blurb) {
        canvas.say(
            &blurb,
            TextStyle::new(14.0, QUIET).within(340.0).rows(2),
            rect.center_top() + vec2(0.0, 275.0),
        );
    }
    draw_dishes(canvas, map, rect.center_top() + vec2(0.0, 326.0));
}

fn draw_dishes(canvas: &Canvas, map: &Map, centre: Pos2) {
    let dishes: Vec<_> = map.dishes().take(MENU_ICONS).collect();
    let rows: Vec<_> = dishes.chunks(MENU_ICONS / 2).collect();
    let side = if dishes.len() <= 6 { 52.0 } else { 30.0 };
    let from_middle = |index: usize, count: usize| (index as f32 - (count - 1) as f32 / 2.0) * side;
    for (row, dishes) in rows.iter().enumerate() {
        for (column, &dish) in dishes.iter().enumerate() {
            let offset =
                vec2(1.1 * from_middle(column, dishes.len()), from_middle(row, rows.len()));
            canvas.food(dish, side as u32, centre + offset);
        }
    }
}
