//! The two sides of a Festival's duel, with the deck that each chooses and the cards that its dishes have become.

use bevy_egui::egui::Rect;

use super::Board;
use crate::{
    seats::TeamId,
    session::modes::festival::FestivalIntent,
    sim::festival::Pairing,
    ui::kit::{Layout, Menu, Size, TextStyle, side_in},
    view::{Art, palette},
};

const HEADER: Size = Size::between(28.0, 40.0);
const DECK: Size = Size::between(32.0, 40.0);
const DISHES: Size = Size::between(34.0, 56.0);

pub(super) fn draw(board: &Board, menu: &mut Menu, pairing: Pairing, rect: Rect) {
    for (team, column) in pairing.teams().into_iter().zip(rect.columns(Size::GAP, [Size::FILL; 2]))
    {
        board.canvas.well(column, palette::WELL);
        draw_side(board, menu, team, column.shrink(8.0));
    }
}

fn draw_side(board: &Board, menu: &mut Menu, team: Option<TeamId>, rect: Rect) {
    let Board { canvas, festival, seating, live, decks } = *board;
    let [header, deck, about, dishes, note] =
        rect.rows(Size::SMALL_GAP, [HEADER, DECK, Size::FILL, DISHES, Size::between(26.0, 34.0)]);
    let [emblem, name] = header.after_square(Size::SMALL_GAP);
    canvas.icon_in(team.map_or("icon/bot", |team| palette::team(team).emblem), emblem);
    let who =
        team.map_or_else(|| canvas.text.get("festival-house"), |team| canvas.text.team_name(team));
    canvas.paragraph(&who, TextStyle::NAME.left().tight(), name);

    let list = festival.deck(team, &live.content, decks);
    let room = match team.filter(|&team| seating.people_of(team).next().is_some()) {
        Some(team) => {
            canvas.well(deck, palette::MARBLE);
            let room = menu.dial(deck, FestivalIntent::TurnDeck(team, 1), |way| {
                FestivalIntent::TurnDeck(team, way)
            });
            menu.mark_cursors(deck, FestivalIntent::TurnDeck(team, 1).into());
            room
        }
        None => deck,
    };
    canvas.paragraph(&list.name, TextStyle::BODY.tight(), room);
    if canvas.fits(&list.description, TextStyle::NOTE.tight().filling(about)) {
        canvas.paragraph(&list.description, TextStyle::NOTE.tight(), about);
    }
    let served = team.map_or(&[][..], |team| &festival.dishes[team.index()]);
    for ((dish, _), cell) in served.iter().zip(dishes.grid(served.len(), served.len())) {
        canvas.picture(Art::named_food(dish, side_in(cell)), cell.center());
    }
    let cards = canvas.text.format("festival-dish-cards", [("count", served.len().into())]);
    canvas.paragraph(&cards, TextStyle::NOTE.tight(), note);
}
