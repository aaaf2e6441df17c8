//! The map, and the terms of the match.

use bevy_egui::egui::{Rect, vec2};

use crate::{
    content::{Map, Preset},
    seats::{PAIR, SEATS, TeamId},
    session::{
        Intent,
        modes::lobby::{Gathering, SeatedLobby},
    },
    sim::kitchen::Setup,
    ui::{
        arena,
        kit::{Canvas, Layout, Menu, Size, TextStyle, band_controls, side_in},
        kitchen::clock_text,
        map_picture,
    },
    view::{Art, palette},
};

const MENU_ICONS: usize = 16;
const MAP: Size = Size::between(56.0, 172.0);
const BLURB: Size = Size::between(38.0, 40.0);
const DISHES: Size = Size::between(34.0, 56.0);
const ABOUT: Size = Size::between(84.0, 100.0);
const MAP_NAME: TextStyle = TextStyle::new(26.0, palette::MARBLE).outlined();

pub(super) fn draw(
    canvas: &Canvas,
    menu: &mut Menu,
    lobby: &SeatedLobby,
    setup: &Setup,
    rect: Rect,
) {
    let is_playing = |team: &TeamId| {
        lobby.gathering == Gathering::Spectacle
            || setup.chefs.iter().any(|chef| chef.team() == *team)
    };
    let teams = canvas.text.format(
        "lobby-teams",
        [("count", lobby.seating.teams().filter(is_playing).count().into())],
    );
    let length = canvas.text.format("lobby-length", [("length", clock_text(setup.length).into())]);
    let house_rules =
        if setup.rules.has_house_rules { "lobby-house-rules-on" } else { "lobby-house-rules-off" };
    let mut settings = vec![("icon/teams", teams, Intent::CycleTeams)];
    if lobby.gathering == Gathering::Kitchen {
        settings.insert(0, ("icon/clock", length, Intent::CycleLength));
        let sides = match lobby.seating.side_size() {
            Some(PAIR) => "lobby-sides-pairs",
            Some(SEATS) => "lobby-sides-together",
            Some(_) => "lobby-sides-halves",
            None => "lobby-sides-mixed",
        };
        settings.push(("icon/sword", canvas.text.get(sides), Intent::CycleSides));
        let preset = match lobby.preset {
            Preset::Balanced => "lobby-preset-balanced",
            Preset::Contest => "lobby-preset-contest",
        };
        settings.push(("icon/award", canvas.text.get(preset), Intent::TogglePreset));
        settings.push(("icon/house", canvas.text.get(house_rules), Intent::ToggleHouseRules));
    }

    let [band, inside] = canvas.card(rect, Size::BAND, palette::PURPLE);
    let list = Size::SMALL_BUTTON.repeated(settings.len(), Size::SMALL_GAP);
    let [above, list] = inside.rows(Size::SMALL_GAP, [(MAP + BLURB + DISHES).growing(), list]);
    match lobby.gathering {
        Gathering::Kitchen => draw_map(canvas, menu, &setup.rules.map, band, above),
        Gathering::Festival => {
            let [map, about] = above.rows(Size::SMALL_GAP, [MAP + BLURB + DISHES, ABOUT.growing()]);
            draw_map(canvas, menu, &setup.rules.map, band, map);
            canvas.paragraph(&canvas.text.get("festival-about"), TextStyle::SMALL, about);
        }
        Gathering::Spectacle => {
            canvas.band_title(&canvas.text.get("spectacle-name"), palette::MARBLE, band);
            let [rules, _] = above.rows(Size::NO_GAP, [Size::FILL, Size::GAP]);
            arena::draw_rules(canvas, rules);
        }
    }
    let rows = list.equal_rows(Size::SMALL_GAP, Size::SMALL_BUTTON, settings.len());
    for (row, (icon, label, intent)) in rows.into_iter().zip(settings) {
        let [picture, button] = row.after_square(Size::GAP);
        canvas.icon_in(icon, picture);
        menu.button(button, &label, intent);
    }
}

fn draw_map(canvas: &Canvas, menu: &mut Menu, map: &Map, band: Rect, rect: Rect) {
    let name = menu.stepper(band_controls(band), Intent::TurnMap);
    canvas.label(&canvas.text.title("map", &map.id), MAP_NAME, name);
    if canvas.options.assist {
        canvas.tag(&canvas.text.get("lobby-assisted"), palette::GOLD, palette::INK, |size| {
            Rect::from_center_size(band.center_top(), size)
        });
    }
    let [plan, words, row] = rect.rows(Size::SMALL_GAP, [MAP, BLURB, DISHES]);
    draw_pictures(canvas, map, plan);
    let blurb = format!("map-{}-blurb", map.id);
    if canvas.text.contains(&blurb) {
        canvas.paragraph(&canvas.text.get(&blurb), TextStyle::NOTE.tight(), words);
    }
    let dishes: Vec<_> = map.dishes().take(MENU_ICONS).collect();
    for (cell, dish) in row.grid(MENU_ICONS / 2, dishes.len()).into_iter().zip(dishes) {
        canvas.food(dish, side_in(cell), cell.center());
    }
}

/// Draws the map's plan, and beside it the map's own picture if it has one.
fn draw_pictures(canvas: &Canvas, map: &Map, rect: Rect) {
    let (sprites, name) = (&canvas.content.sprites, format!("map/{}", map.id));
    if !sprites.contains(&name) {
        return map_picture::draw(canvas, map, rect);
    }
    let [picture, plan] = rect.columns(Size::GAP, [Size::FILL, Size::FILL]);
    let shape = vec2(sprites.get(&name).aspect(), 1.0);
    let size = shape * (picture.size() / shape).min_elem();
    canvas.picture(Art::new(name, size.x as u32).with_height(size.y as u32), picture.center());
    map_picture::draw(canvas, map, plan);
}
