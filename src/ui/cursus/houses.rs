//! The start of a run: its house and its rank.

use bevy_egui::egui::{Rect, vec2};

use super::Scene;
use crate::{
    content::{cursus::House, duel::Kind},
    session::modes::cursus::{CursusIntent, Subject},
    ui::{
        duel::badges,
        kit::{Layout, Menu, Size, TextStyle, face},
    },
    view::palette::{self, LABEL, MARBLE, QUIET},
};

pub(super) fn draw(scene: Scene, menu: &mut Menu) {
    let (canvas, text, tuning) = (scene.canvas, scene.canvas.text, &scene.canvas.content.cursus);
    let [pitch, houses, rank] =
        scene.stage().rows(Size::WIDE_GAP, [Size::fixed(56.0), Size::FILL, Size::fixed(84.0)]);
    canvas.paragraph(&text.get("cursus-pitch"), TextStyle::LARGE.coloured(LABEL).tight(), pitch);
    let tiles =
        houses.equal_columns(Size::WIDE_GAP, Size::between(100.0, 306.0), tuning.houses.len());
    for (index, (house, tile)) in tuning.houses.iter().zip(tiles).enumerate() {
        scene.zone(menu, tile, 12, Subject::House(index));
        draw_house(scene, house, tile);
    }

    let open = scene.climb.open_ranks(canvas.content);
    let (id, rank) =
        (&tuning.rank(scene.climb.rank.min(open - 1)).id, rank.narrowed(Size::fixed(760.0)));
    canvas.panel(rank, MARBLE);
    let mut inside = face(rank).padded();
    if open > 1 {
        inside = menu.stepper(inside, CursusIntent::TurnRank);
    }
    let name = text.format("cursus-rank", [("rank", text.title("rank", id).into())]);
    canvas.captioned(&name, TextStyle::NAME, &super::subjects::about(text, "rank", id), inside);
}

fn draw_house(scene: Scene, house: &House, tile: Rect) {
    let (canvas, text, set) = (scene.canvas, scene.canvas.text, &scene.canvas.content.cards);
    let [band, inside] = canvas.card(tile, Size::fixed(56.0), palette::PURPLE);
    canvas.band_title(&text.title("house", &house.id), MARBLE, band.shrink2(vec2(10.0, 0.0)));
    let [figures, about, wins] =
        inside.rows(Size::GAP, [Size::FILL, Size::fixed(84.0), Size::fixed(32.0)]);
    canvas.well(figures, palette::WELL);
    let mut characters: Vec<_> =
        house.deck.cards.iter().filter(|&&card| set[card].kind == Kind::Character).collect();
    characters.dedup();
    characters.drain(..characters.len().saturating_sub(6));
    for (&&card, cell) in characters.iter().zip(figures.shrink(4.0).grid(3, characters.len())) {
        badges::thumbnail(canvas, &set[card].art, cell.width().floor(), cell.center());
    }
    canvas.paragraph(
        &super::subjects::about(text, "house", &house.id),
        TextStyle::BODY.coloured(QUIET).tight(),
        about,
    );
    let (won, ranks) =
        (scene.climb.store.ranks_won_by(&house.id), canvas.content.cursus.ranks.len().min(8));
    for (rank, cell) in wins.grid(ranks, ranks).into_iter().enumerate() {
        canvas.faded(if rank < won { 1.0 } else { 0.2 }).icon_in("icon/crown", cell);
    }
}
