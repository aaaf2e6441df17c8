//! All that there is to say about a card, wherever it is.

use super::{face::cost_text, sheet::Row};
use crate::content::{
    Keyword,
    duel::{AlterationId, CardId, Kind, Passive, SpellId, TagId, Wording},
};

pub(super) fn introduction(wording: Wording, id: CardId) -> Row {
    let (card, text) = (&wording.set[id], wording.text);
    let values = [
        ("kind", text.title("kind", card.kind.name()).into()),
        ("rarity", text.title("rarity", card.rarity.name()).into()),
    ];
    Row::new("icon/book", text.format("card-class", values), wording.card_about(id))
}

pub(super) fn spell(wording: Wording, card: CardId, id: SpellId) -> Row {
    let cost =
        wording.text.format("spell-cost", [("cost", cost_text(wording.set[id].cost).into())]);
    let heading = [wording.spell(id, card), cost].into_iter().chain(wording.spell_limits(id));
    let text = [wording.spell_text(id), wording.spell_about(id)]
        .into_iter()
        .filter(|text| !text.is_empty());
    Row::new("icon/sword", wording.list("list-dots", heading), wording.paragraph(text))
}

/// The rows for what a card does, a character's spells aside, for what its `tags` do, and for the
/// alterations that it names.
pub(super) fn abilities(
    wording: Wording,
    id: CardId,
    tags: impl Iterator<Item = TagId>,
) -> Vec<Row> {
    let card = &wording.set[id];
    let mut rows = Vec::new();
    let text = wording.card_text(id);
    if !text.is_empty() {
        let names = card
            .passives
            .iter()
            .map(|passive| wording.rule_description(&passive.written))
            .filter(|name| !name.is_empty());
        let heading = Some(wording.list("list-dots", names)).filter(|names| !names.is_empty());
        rows.push(Row::new(
            "effect/star",
            heading.unwrap_or_else(|| wording.text.get("card-effect")),
            wording.paragraph(text),
        ));
    }
    rows.extend(tags.map(|tag| self::tag(wording, tag, card.kind)));
    rows.extend(wording.alterations_named(card).into_iter().map(|id| alteration(wording, id)));
    rows
}

pub(in crate::ui) fn tag(wording: Wording, id: TagId, holder: Kind) -> Row {
    let passives: &[Passive] = &wording.set[id].passives;
    let text = match passives {
        [] => wording.text.get("tag-has-no-rules"),
        _ => wording
            .paragraph(passives.iter().map(|passive| wording.rule(&passive.written, Some(holder)))),
    };
    let names = passives
        .iter()
        .map(|passive| wording.rule_description(&passive.written))
        .filter(|name| !name.is_empty());
    Row::new(
        "icon/award",
        wording.list("list-dots", std::iter::once(wording.tag(id)).chain(names)),
        text,
    )
}

pub(in crate::ui) fn alteration(wording: Wording, id: AlterationId) -> Row {
    let text = [wording.alteration_text(id), wording.alteration_about(id)]
        .into_iter()
        .filter(|text| !text.is_empty());
    Row::new(&wording.set[id].art, wording.alteration(id), wording.paragraph(text))
}

/// The rows of detail for a card as it is printed.
pub(in crate::ui) fn card(wording: Wording, id: CardId) -> Vec<Row> {
    let card = &wording.set[id];
    let spells = card
        .spells
        .iter()
        .filter(|_| card.kind == Kind::Character)
        .map(|&each| spell(wording, id, each));
    let abilities = abilities(wording, id, card.tags.iter().copied());
    std::iter::once(introduction(wording, id)).chain(spells).chain(abilities).collect()
}
