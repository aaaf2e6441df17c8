//! Says where a number came from.

use crate::{
    content::duel::Wording,
    sim::duel::{Origin, Sum},
};

pub(super) fn origin(wording: Wording, origin: Origin) -> String {
    let of_card = |id: &str, card| wording.text.format(id, [("card", wording.card(card).into())]);
    match origin {
        Origin::Card(card) => wording.card(card),
        Origin::Tag(tag) => wording.tag(tag),
        Origin::Alteration(alteration) => wording.alteration(alteration),
        Origin::Spell(spell, card) => wording.spell(spell, card),
        Origin::Income => wording.text.get("origin-income"),
        Origin::Owed => wording.text.get("origin-owed"),
        Origin::Kill(card) => of_card("origin-kill", card),
        Origin::Sale(card) => of_card("origin-sale", card),
        Origin::Repeat => wording.text.get("origin-repeat"),
        Origin::Fall(card) => of_card("origin-fall", card),
        Origin::EmptyDeck => wording.text.get("origin-empty-deck"),
    }
}

/// A sum's working, such as "10, +2 #LEGION, −20% The Midnight Bar = 10". A number that nothing
/// changes is just itself.
pub(super) fn working(wording: Wording, sum: &Sum) -> String {
    if sum.terms.is_empty() && sum.share.is_none() {
        return sum.total().to_string();
    }
    let share = sum.share.map(|share| wording.text.format("sum-share", [("share", share.into())]));
    let changes = Some(terms(wording, sum)).filter(|terms| !terms.is_empty());
    let steps = wording
        .list("list-commas", [wording.amount(sum.base)].into_iter().chain(changes).chain(share));
    wording.text.format("sum", [("steps", steps.into()), ("total", sum.total().into())])
}

/// The working of a hit, down to what is left once shields have `blocked` some of it.
pub(super) fn hit(wording: Wording, sum: &Sum, blocked: i32) -> String {
    let (working, left) = (working(wording, sum), sum.total() - blocked);
    if blocked == 0 {
        return working;
    }
    let values = [("sum", working.into()), ("blocked", blocked.into()), ("left", left.into())];
    wording.text.format("sum-shielded", values)
}

/// A sum's changes without its base, in the order in which they count: flat ones first.
pub(super) fn terms(wording: Wording, sum: &Sum) -> String {
    let mut terms = sum.terms.clone();
    terms.sort_by_key(|term| term.change.is_percent);
    let terms = terms.iter().map(|term| {
        let values = [
            ("change", wording.change(term.change).into()),
            ("origin", origin(wording, term.origin).into()),
            ("odds", term.odds.into()),
        ];
        wording.text.format("sum-term", values)
    });
    wording.list("list-commas", terms)
}
