//! The run's deck, to look through or to take a card out of.

use bevy_egui::egui::{Align2, Rect, vec2};

use super::Scene;
use crate::{
    content::duel::CardId,
    session::modes::cursus::{CursusIntent, OpenDeck, Subject},
    sim::cursus::Cursus,
    ui::{
        duel::Face,
        kit::{Layout, Menu, Size, TextStyle},
    },
    view::palette::{GOLD, INK, MARBLE},
};

const ACROSS: usize = 5;
const A_PAGE: usize = 2 * ACROSS;

/// Copies of one card.
#[derive(Clone, Copy)]
struct Pile {
    card: CardId,
    /// The first one's index in the deck.
    index: usize,
    copies: usize,
}

/// The piles on the open page, that page's index, and the number of pages.
fn page(scene: Scene, run: &Cursus, open: OpenDeck) -> (Vec<Pile>, usize, usize) {
    let set = &scene.canvas.content.cards;
    let mut cards: Vec<_> = run
        .deck
        .iter()
        .enumerate()
        .filter_map(|(index, id)| Some((set.known_card(id)?, index)))
        .collect();
    cards.sort_by_key(|&(card, _)| (set[card].kind, set[card].rarity, card));
    let piles = cards.chunk_by(|a, b| a.0 == b.0).map(|run| Pile {
        card: run[0].0,
        index: run[0].1,
        copies: run.len(),
    });
    let pages = piles.clone().count().div_ceil(A_PAGE).max(1);
    let page = open.page.rem_euclid(pages as isize) as usize;
    (piles.skip(page * A_PAGE).take(A_PAGE).collect(), page, pages)
}

pub(super) fn home(scene: Scene, run: &Cursus, open: OpenDeck) -> CursusIntent {
    let (piles, ..) = page(scene, run, open);
    piles.first().map_or(CursusIntent::Close, |pile| CursusIntent::Pick(Subject::Card(pile.index)))
}

pub(super) fn draw(scene: Scene, menu: &mut Menu, run: &Cursus, open: OpenDeck) {
    let (canvas, content, (piles, page, pages)) =
        (scene.canvas, scene.canvas.content, page(scene, run, open));
    let row = Size::fixed(Face::SIZE.y);
    let [heading, upper, lower, pager] =
        scene.stage().rows(Size::between(8.0, 20.0), [Size::fixed(44.0), row, row, Size::BUTTON]);
    let id = if open.removal.is_some() { "cursus-choose-removal" } else { "cursus-your-deck" };
    canvas.label(&canvas.text.get(id), TextStyle::new(30.0, GOLD).outlined(), heading);
    let cells = [upper, lower]
        .into_iter()
        .flat_map(|row| row.equal_columns(Size::fixed(28.0), Size::fixed(Face::SIZE.x), ACROSS));
    for (pile, cell) in piles.iter().zip(cells) {
        let rect = Rect::from_min_size(cell.min.round(), Face::SIZE);
        scene.zone(menu, rect, 12, Subject::Card(pile.index));
        Face::printed(content.wording(), pile.card, &content.cursus.duel).draw(canvas, rect);
        if pile.copies > 1 {
            canvas.tag(&format!("× {}", pile.copies), GOLD, INK, |size| {
                Align2::CENTER_CENTER.anchor_size(rect.center_bottom() + vec2(0.0, 6.0), size)
            });
        }
    }
    if pages > 1 {
        let middle = menu.stepper(pager.narrowed(Size::fixed(380.0)), CursusIntent::TurnPage);
        let label = canvas
            .text
            .format("builder-page", [("page", (page + 1).into()), ("pages", pages.into())]);
        canvas.label(&label, TextStyle::LARGE.coloured(MARBLE), middle);
    }
}
