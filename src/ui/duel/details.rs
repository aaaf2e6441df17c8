//! All that there is to say about a card, wherever it is.

use super::face::cost_text;
use crate::content::{
    Keyword,
    duel::{CardId, Gloss, Kind, SpellId, TagId, Wording},
};

pub(in crate::ui) fn introduction(wording: Wording, id: CardId) -> Gloss {
    let (card, text) = (&wording.set[id], wording.text);
    let values = [
        ("kind", text.title("kind", card.kind.name()).into()),
        ("rarity", text.title("rarity", card.rarity.name()).into()),
    ];
    Gloss::new("icon/book", text.format("card-class", values), wording.card_about(id))
}

pub(super) fn spell(wording: Wording, card: CardId, id: SpellId) -> Gloss {
    let cost =
        wording.text.format("spell-cost", [("cost", cost_text(wording.set[id].cost).into())]);
    let heading = [wording.spell(id, card), cost].into_iter();
    let limits = wording.spell_limits(id).into_iter().map(|limit| wording.sentence(&limit));
    let text =
        ([wording.spell_text(id)].into_iter().chain(limits).chain([wording.spell_about(id)]))
            .filter(|text| !text.is_empty());
    Gloss::new("icon/sword", wording.list("list-dots", heading), wording.paragraph(text))
}

/// The rows for what a card does, a character's spells aside, and for its keywords and `added` tags.
pub(super) fn abilities(wording: Wording, id: CardId, added: &[TagId]) -> Vec<Gloss> {
    let names = wording.set[id]
        .passives
        .iter()
        .map(|passive| wording.rule_description(&passive.written))
        .filter(|name| !name.is_empty());
    let heading = Some(wording.list("list-dots", names)).filter(|names| !names.is_empty());
    let heading = heading.unwrap_or_else(|| wording.text.get("card-effect"));
    let own = Gloss::new("effect/star", heading, wording.paragraph(wording.card_text(id)));
    Some(own)
        .filter(|own| !own.text.is_empty())
        .into_iter()
        .chain(wording.card_glosses(id, added))
        .collect()
}

/// The rows of detail for a card as it is printed.
pub(in crate::ui) fn card(wording: Wording, id: CardId) -> Vec<Gloss> {
    let card = &wording.set[id];
    let spells = card
        .spells
        .iter()
        .filter(|_| card.kind == Kind::Character)
        .map(|&each| spell(wording, id, each));
    std::iter::once(introduction(wording, id))
        .chain(spells)
        .chain(abilities(wording, id, &[]))
        .collect()
}
