//! The hand: one card large enough to read, and all of them in a row.

use super::Duellist;
use crate::{
    content::{
        Keyword,
        duel::{CardId, Gloss, Kind, Resource},
    },
    phones::Gesture,
    session::games::duel::{Inspectable, MoveSource, TableIntent},
    ui::{
        duel::{Face, forecast, resource_icon},
        phone::parts::{Part, coloured, icon},
    },
    view::palette::{self, INK, MARBLE},
};

fn look_at(index: usize) -> TableIntent {
    TableIntent::Inspect(Inspectable::Card(index))
}

/// The place in the hand of the card that is shown large.
fn shown(own: Duellist) -> Option<usize> {
    Some(own.handheld.card.min(own.side().hand.len().checked_sub(1)?))
}

pub(super) fn cost(resource: Resource, amount: String) -> Part {
    let (fill, ink) = match resource {
        Resource::Motivation => (palette::MOTIVATION, INK),
        Resource::Charisma => (palette::CHARISMA, MARBLE),
    };
    coloured(Part::new("cost"), fill, ink)
        .with([Part::words("figure", amount), icon(resource_icon(resource))])
}

/// A card's frame, picture, name and costs.
fn frame(own: Duellist, class: &str, id: CardId, face: Face) -> Part {
    let card = &own.wording.set[id];
    coloured(Part::new(class), palette::rarity(card.rarity), INK).with([
        coloured(Part::new("rays"), palette::backdrop_of(card), INK).with([icon(&card.art)]),
        coloured(
            Part::words("ribbon fit", own.wording.card(id)),
            palette::ribbon(card.kind),
            MARBLE,
        ),
        Part::new("costs").with(face.costs().map(|(resource, amount)| cost(resource, amount))),
    ])
}

/// A whole card. A character in play has its own `health`.
pub(super) fn whole(
    own: Duellist,
    id: CardId,
    face: Face,
    health: Option<i32>,
    notes: Vec<String>,
) -> Part {
    let (wording, card) = (own.wording, &own.wording.set[id]);
    let tags = Part::words(
        "tags",
        wording.list("list-dots", card.tags.iter().map(|&tag| wording.tag(tag))),
    );
    let named = wording.card_glosses(id, &[]).into_iter().map(|gloss| note(own, gloss));
    let body = Part::new("body fit")
        .with([tags])
        .with(notes.into_iter().chain(face.abilities()).map(|line| Part::words("text", line)))
        .with(named.chain([Part::words("note", wording.card_about(id))]));
    let kind = [
        wording.text.title("kind", card.kind.name()),
        wording.text.title("rarity", card.rarity.name()),
    ];
    let heart = (card.kind == Kind::Character).then(|| heart(health.unwrap_or(card.health)));
    frame(own, "card", id, face)
        .with([body, Part::new("kind").with(kind.map(|word| Part::words("label", word)))])
        .with(heart)
}

pub(super) fn note(own: Duellist, gloss: Gloss) -> Part {
    let values = [("name", gloss.heading.into()), ("text", gloss.text.into())];
    Part::words("note", own.wording.text.format("phone-keyword", values))
}

pub(super) fn heart(health: i32) -> Part {
    Part::new("heart").with([icon("icon/heart"), Part::words("figure", health.max(0).to_string())])
}

/// The card in hand that is being looked at, and the way to play it, or why there is none.
pub(super) fn large(own: Duellist) -> Part {
    let (guest, hand) = (own.guest, &own.side().hand);
    let Some(index) = shown(own) else {
        return Part::new("focus").with([guest.say("heading", "phone-no-cards")]);
    };
    let source = MoveSource::Card(index);
    let legality = own.is_in_turn.then(|| source.check(own.duel));
    let play = legality.and_then(Result::ok).map(|_| own.choice(TableIntent::Use(source)));
    let hint = match legality {
        Some(Ok(_)) => guest.say("hint slide", "phone-slide").on(Gesture::Tap, play),
        Some(Err(refusal)) => {
            Part::words("hint refusal fit", forecast::reason(guest.text, own.side(), refusal))
        }
        None => Part::new("hint"),
    };
    let [before, after] = [hand.len() - 1, 1].map(|step| look_at((index + step) % hand.len()));
    let face = Face::in_duel(own.wording, hand[index], own.duel, own.player);
    let card = whole(own, hand[index], face, None, Vec::new())
        .on(Gesture::Up, play)
        .on(Gesture::Right, Some(before))
        .on(Gesture::Left, Some(after));
    Part::new("focus").with([
        hint,
        Part::new("carousel").with([guest.arrow(-1, before), card, guest.arrow(1, after)]),
    ])
}

/// Every card in hand, small. One is raised if the hand `is_in_focus`.
pub(super) fn hand(own: Duellist, is_in_focus: bool) -> Part {
    let cards = own.side().hand.iter().enumerate().map(|(index, &id)| {
        frame(own, "thumb", id, Face::in_duel(own.wording, id, own.duel, own.player))
            .marked("chosen", is_in_focus && shown(own) == Some(index))
            .marked("idle", own.is_in_turn && own.duel.can_play(index).is_err())
            .tap(look_at(index))
    });
    Part::new("hand").with(cards).marked("crowded", own.side().hand.len() > 6)
}
