//! What comes next in a Festival.

use bevy_egui::egui::{Pos2, Rect, vec2};

use crate::{
    seats::TeamId,
    session::modes::{
        festival::{Festival, NextEvent, Pairing},
        lobby::SeatedLobby,
    },
    ui::{
        arena,
        kit::{Canvas, TextStyle},
        map_picture,
    },
    view::{
        Art,
        palette::{self, INK, MARBLE, QUIET},
    },
};

pub(super) fn draw(canvas: &Canvas, festival: &Festival, lobby: &SeatedLobby, rect: Rect) {
    let (band, tuning) =
        (canvas.banded_panel(rect, 72.0, palette::TERRACOTTA), &canvas.content.festival);
    let stage =
        Rect::from_min_max(band.left_bottom() + vec2(20.0, 108.0), rect.max - vec2(20.0, 24.0));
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
        NextEvent::Crowning => return draw_crowning(canvas, festival, lobby, band, rect),
    };
    canvas.say(
        &format!("festival-next-{id}"),
        TextStyle::new(34.0, MARBLE).outlined().within(560.0),
        band.center(),
    );
    let about = canvas.text.format(
        &format!("festival-next-{id}-about"),
        [("laurels", laurels.into()), ("favour", tuning.favour_per_laurel.into())],
    );
    canvas.write(
        &about,
        TextStyle::new(17.0, INK).within(560.0).rows(4),
        band.center_bottom() + vec2(0.0, 54.0),
    );
}

/// Each side, with its deck and the cards that its dishes have become.
fn draw_pairing(canvas: &Canvas, festival: &Festival, pairing: Pairing, stage: Rect) {
    let (content, wording) = (canvas.content, canvas.content.wording());
    for (team, left) in pairing.teams().into_iter().zip([0.0, 288.0]) {
        let rect = Rect::from_min_size(stage.min + vec2(left, 0.0), vec2(276.0, stage.height()));
        canvas.painter.rect_filled(rect, 12, palette::WELL);
        canvas.icon(
            team.map_or("icon/bot", |team| palette::team(team).emblem),
            48,
            rect.min + vec2(38.0, 38.0),
        );
        let name =
            team.map_or_else(|| canvas.text.get("festival-house"), |team| canvas.team_name(team));
        canvas.write(
            &name,
            TextStyle::new(24.0, INK).left().within(196.0),
            rect.min + vec2(72.0, 27.0),
        );
        canvas.write(
            &wording.deck(festival.deck_of(team, content)),
            TextStyle::new(15.0, QUIET).left().within(196.0),
            rect.min + vec2(72.0, 53.0),
        );

        let dishes = team.map_or(&[][..], |team| &festival.standing(team).dishes);
        let pitch = (300.0 / dishes.len() as f32).min(75.0);
        for (row, (dish, score)) in dishes.iter().enumerate() {
            let card = Rect::from_min_size(
                rect.min + vec2(10.0, 82.0 + pitch * row as f32),
                vec2(256.0, pitch - 7.0),
            );
            canvas.panel(card, MARBLE);
            canvas.picture(
                Art::named_food(dish, (pitch * 0.6) as u32),
                card.left_center() + vec2(32.0, -2.0),
            );
            let has_text = pitch > 60.0;
            let name = TextStyle::new(15.0, INK).left().within(186.0);
            canvas.write(
                &canvas.text.title("food", dish),
                name,
                card.left_center() + vec2(62.0, if has_text { -18.0 } else { -2.0 }),
            );
            if has_text {
                let text = wording.paragraph(wording.card_text(content.festival.dish_card(*score)));
                canvas.write(
                    &text,
                    TextStyle::new(13.0, QUIET).left().within(186.0).rows(2).tight(),
                    card.left_center() + vec2(62.0, 7.0),
                );
            }
        }
        if dishes.is_empty() {
            canvas.say(
                "festival-no-dishes",
                TextStyle::new(16.0, QUIET).within(230.0).rows(2),
                rect.center(),
            );
        }
    }
}

fn draw_arena(canvas: &Canvas, festival: &Festival, stage: Rect) {
    arena::draw_rules(canvas, Rect::from_min_size(stage.min + vec2(0.0, 20.0), vec2(270.0, 340.0)));
    let armed = festival
        .record
        .teams
        .iter()
        .map(|standing| standing.team)
        .filter(|&team| festival.helmets(team, canvas.content) > 0);
    let names: Vec<String> = armed.map(|team| canvas.team_name(team)).collect();
    let centre = stage.right_center() - vec2(140.0, 0.0);
    canvas.icon(
        if names.is_empty() { "arena/gladiator_attack" } else { "arena/helmet" },
        130,
        centre - vec2(0.0, 70.0),
    );
    if !names.is_empty() {
        let teams = canvas.content.wording().list("list-and", names.into_iter());
        let text = canvas.text.format(
            "festival-helmets",
            [("teams", teams.into()), ("helmets", canvas.content.festival.helmets.into())],
        );
        canvas.write(
            &text,
            TextStyle::new(18.0, INK).within(260.0).rows(5),
            centre + vec2(0.0, 70.0),
        );
    }
}

fn draw_crowning(
    canvas: &Canvas,
    festival: &Festival,
    lobby: &SeatedLobby,
    band: Rect,
    rect: Rect,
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
    canvas.write(
        &canvas.text.format("festival-crowned", [("teams", names.into())]),
        TextStyle::new(38.0, palette::GOLD).outlined().within(560.0),
        band.center(),
    );
    let stage =
        Rect::from_min_max(band.left_bottom() + vec2(12.0, 10.0), rect.max - vec2(12.0, 16.0));
    canvas.painter.rect_filled(stage, 0, palette::PASTELS[0]);
    canvas.cropped_picture(Art::new("effect/rays", 680).with_height(510), stage.center(), stage);
    canvas.picture(
        Art::new("arena/box", 280).with_height(228),
        stage.center_top() + vec2(0.0, 124.0),
    );

    let chefs: Vec<_> = winners
        .iter()
        .flat_map(|team| team.seats())
        .filter(|chef| lobby.seating.filled().contains(chef))
        .collect();
    let side = (540.0 / chefs.len() as f32).min(170.0).floor();
    for (index, &chef) in chefs.iter().enumerate() {
        let hop = 10.0 * canvas.wave(6.0, index as f32).abs();
        let centre: Pos2 = stage.center_bottom()
            + vec2(
                side * (index as f32 - (chefs.len() - 1) as f32 / 2.0),
                -side / 2.0 - 14.0 - hop,
            );
        canvas.chef(chef, side as u32, centre);
        canvas.icon("icon/crown", (side * 0.45) as u32, centre - vec2(0.0, 0.6 * side));
    }
    let colours = [MARBLE, palette::RED, palette::LAUREL, palette::CHARISMA];
    for petal in 0..48_u8 {
        let (phase, seconds) =
            (f32::from(petal), canvas.painter.ctx().input(|input| input.time) as f32);
        let fall = (0.17 * seconds + phase * 0.57).fract();
        let centre = stage.lerp_inside(vec2(0.03 + 0.94 * (phase * 0.755).fract(), fall))
            + vec2(8.0 * canvas.wave(2.0, phase), 0.0);
        canvas.painter.circle_filled(centre, 4.0, colours[usize::from(petal) % colours.len()]);
    }
}
