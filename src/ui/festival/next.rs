//! What comes next in a Festival.

use bevy_egui::egui::{Rect, vec2};

use crate::{
    seats::TeamId,
    session::modes::{
        festival::{Festival, NextEvent, Pairing},
        lobby::SeatedLobby,
    },
    ui::{
        arena,
        kit::{Canvas, Layout, Size, TextStyle, face, side_in},
        map_picture,
    },
    view::{
        Art,
        palette::{self, MARBLE, QUIET},
    },
};

const ABOUT: Size = Size::between(80.0, 88.0);
const STAGE: Size = Size::between(236.0, 384.0);
const SIDE_HEADER: Size = Size::between(40.0, 56.0);
const DISH: Size = Size::between(40.0, 68.0);
const DISH_PICTURE: Size = Size::between(30.0, 46.0);
const RULES_WIDTH: Size = Size::between(230.0, 270.0);
const HELMETS_WIDTH: Size = Size::between(160.0, 260.0);
const HELMET: Size = Size::between(80.0, 130.0);
const PETALS: u8 = 48;

pub(super) fn draw(canvas: &Canvas, festival: &Festival, lobby: &SeatedLobby, rect: Rect) {
    let [band, inside] = canvas.card(rect, Size::BAND, palette::TERRACOTTA);
    let [words, stage] = inside.rows(Size::SMALL_GAP, [ABOUT, STAGE.growing()]);
    let (title, tuning) =
        (band.shrink2(vec2(inside.left() - band.left(), 0.0)), &canvas.content.festival);
    let (id, laurels) = match festival.next() {
        NextEvent::Kitchen => {
            map_picture::draw(canvas, lobby.map_in(canvas.content), stage);
            ("kitchen", tuning.kitchen_laurels)
        }
        NextEvent::Duel(pairing) => {
            draw_pairing(canvas, festival, pairing, stage);
            ("duel", tuning.duel_laurels)
        }
        NextEvent::Arena => {
            draw_arena(canvas, festival, stage);
            ("arena", tuning.arena_laurels)
        }
        NextEvent::Crowning => return draw_crowning(canvas, festival, lobby, title, inside),
    };
    canvas.band_title(&canvas.text.get(&format!("festival-next-{id}")), MARBLE, title);
    let about = canvas.text.format(
        &format!("festival-next-{id}-about"),
        [("laurels", laurels.into()), ("favour", tuning.favour_per_laurel.into())],
    );
    canvas.paragraph(&about, TextStyle::BODY, words);
}

/// Each side, with its deck and the cards that its dishes have become.
fn draw_pairing(canvas: &Canvas, festival: &Festival, pairing: Pairing, stage: Rect) {
    let content = canvas.content;
    for (team, rect) in pairing.teams().into_iter().zip(stage.columns(Size::GAP, [Size::FILL; 2])) {
        canvas.well(rect, palette::WELL);
        let header = Size::fixed(canvas.adapt(SIDE_HEADER));
        let [header, list] = rect.padded().rows(Size::SMALL_GAP, [header, Size::FILL]);
        let [emblem, words] = header.after_square(Size::SMALL_GAP);
        canvas.icon_in(team.map_or("icon/bot", |team| palette::team(team).emblem), emblem);
        let name =
            team.map_or_else(|| canvas.text.get("festival-house"), |team| canvas.team_name(team));
        let deck = content.wording().deck(festival.deck_of(team, content));
        canvas.captioned(&name, TextStyle::NAME.left(), &deck, words);

        let dishes = team.map_or(&[][..], |team| &festival.standing(team).dishes);
        if dishes.is_empty() {
            let none = canvas.text.get("festival-no-dishes");
            canvas.paragraph(&none, TextStyle::SMALL.coloured(QUIET), list);
        }
        let [list, _] =
            list.rows(Size::NO_GAP, [DISH.repeated(dishes.len(), Size::SMALL_GAP), Size::FILL]);
        for (row, (dish, score)) in
            list.equal_rows(Size::SMALL_GAP, DISH, dishes.len()).into_iter().zip(dishes)
        {
            let wording = content.wording();
            let effect = wording.paragraph(wording.card_text(content.festival.dish_card(*score)));
            draw_dish(canvas, dish, &effect, row);
        }
    }
}

/// Its card's `effect` is left out if there is no room for it.
fn draw_dish(canvas: &Canvas, dish: &str, effect: &str, rect: Rect) {
    canvas.panel(rect, MARBLE);
    let picture = Size::fixed(canvas.adapt(DISH_PICTURE));
    let inside = face(rect).shrink(canvas.adapt(Size::SMALL_GAP));
    let [picture, words] = inside.columns(Size::SMALL_GAP, [picture, Size::FILL]);
    canvas.picture(Art::named_food(dish, side_in(picture)), picture.center());
    let [name, below] = words.rows(Size::NO_GAP, [Size::LINE, Size::between(24.0, 30.0)]);
    let style = TextStyle::NOTE.left().tight();
    let has_room = canvas.fits(effect, style.filling(below));
    if has_room {
        canvas.paragraph(effect, style, below);
    }
    let name = if has_room { name } else { words };
    canvas.label(&canvas.text.title("food", dish), TextStyle::SMALL.left(), name);
}

fn draw_arena(canvas: &Canvas, festival: &Festival, stage: Rect) {
    let [rules, aside] = stage.columns(Size::GAP, [RULES_WIDTH, HELMETS_WIDTH.growing()]);
    arena::draw_rules(canvas, rules);
    let armed = festival
        .record
        .teams
        .iter()
        .map(|standing| standing.team)
        .filter(|&team| festival.helmets(team, canvas.content) > 0);
    let names: Vec<String> = armed.map(|team| canvas.team_name(team)).collect();
    let [picture, words] = aside.rows(Size::GAP, [HELMET, Size::fixed(140.0)]);
    canvas
        .icon_in(if names.is_empty() { "arena/gladiator_attack" } else { "arena/helmet" }, picture);
    if !names.is_empty() {
        let teams = canvas.content.wording().list("list-and", names.into_iter());
        let text = canvas.text.format(
            "festival-helmets",
            [("teams", teams.into()), ("helmets", canvas.content.festival.helmets.into())],
        );
        canvas.paragraph(&text, TextStyle::BODY, words);
    }
}

fn draw_crowning(
    canvas: &Canvas,
    festival: &Festival,
    lobby: &SeatedLobby,
    title: Rect,
    stage: Rect,
) {
    let winners: Vec<TeamId> = festival
        .ranking()
        .into_iter()
        .filter(|&(place, _)| place == 1)
        .map(|(_, standing)| standing.team)
        .collect();
    let names = canvas
        .content
        .wording()
        .list("list-and", winners.iter().map(|&team| canvas.team_name(team)));
    let ave = canvas.text.format("festival-crowned", [("teams", names.into())]);
    canvas.band_title(&ave, palette::GOLD, title);
    canvas.painter.rect_filled(stage, 0, palette::PASTELS[0]);
    let rays = stage.width().max(stage.height() * 4.0 / 3.0).ceil() as u32;
    canvas.cropped_picture(
        Art::new("effect/rays", rays).with_height(rays * 3 / 4),
        stage.center(),
        stage,
    );
    let heights =
        [Size::between(130.0, 228.0), Size::between(40.0, 70.0), Size::between(110.0, 170.0)];
    let [emperor, _, floor] = stage.padded().rows(Size::NO_GAP, heights);
    let height = side_in(emperor);
    canvas.picture(Art::new("arena/box", height * 70 / 57).with_height(height), emperor.center());

    let chefs: Vec<_> = winners
        .iter()
        .flat_map(|team| team.pair())
        .filter(|chef| lobby.seating.filled().contains(chef))
        .collect();
    for (index, (&chef, spot)) in chefs.iter().zip(floor.grid(chefs.len(), chefs.len())).enumerate()
    {
        let spot = spot.translate(vec2(0.0, -10.0 * canvas.wave(6.0, index as f32).abs()));
        canvas.chef(chef, side_in(spot), spot.center());
        let crown = spot.scale_from_center(0.45).translate(vec2(0.0, -0.6 * spot.height()));
        canvas.icon_in("icon/crown", crown);
    }
    draw_petals(canvas, stage);
}

fn draw_petals(canvas: &Canvas, stage: Rect) {
    let colours = [MARBLE, palette::RED, palette::LAUREL, palette::CHARISMA];
    for petal in 0..PETALS {
        let (phase, seconds) =
            (f32::from(petal), canvas.painter.ctx().input(|input| input.time) as f32);
        let fall = (0.17 * seconds + phase * 0.57).fract();
        let centre = stage.lerp_inside(vec2(0.03 + 0.94 * (phase * 0.755).fract(), fall))
            + vec2(8.0 * canvas.wave(2.0, phase), 0.0);
        canvas.painter.circle_filled(centre, 4.0, colours[usize::from(petal) % colours.len()]);
    }
}
