//! The Festival's numbers. `assets/festival.ron` says what each means.

use serde::Deserialize;

use super::{
    MAX_NUMBER, Ticks,
    duel::{CardId, CardSet, Kind, Setting, Settings, read_settings},
    read::{
        literal::{Entries, Literal},
        source::Source,
    },
};

#[derive(Clone, Debug)]
pub struct FestivalTuning {
    pub kitchen_length: Ticks,
    pub dishes_per_card: u32,
    pub most_dish_cards: u32,
    /// The cards that dishes become, each with the lowest score that earns it, lowest first.
    /// Never empty.
    dish_cards: Vec<(i32, CardId)>,
    pub duel: Settings,
    pub turn_length: Ticks,
    pub duel_length: Ticks,
    pub kitchen_laurels: u32,
    pub duel_laurels: u32,
    pub arena_laurels: u32,
    pub favour_per_laurel: u32,
    pub helmets: u32,
}

impl FestivalTuning {
    /// The card that a dish of this `score` becomes.
    pub fn dish_card(&self, score: i32) -> CardId {
        self.dish_cards.iter().rfind(|&&(least, _)| least <= score).unwrap_or(&self.dish_cards[0]).1
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct FestivalFile<'a> {
    format: Literal<'a>,
    kitchen_seconds: Literal<'a>,
    dishes_per_card: Literal<'a>,
    most_dish_cards: Literal<'a>,
    dish_cards: Entries<Literal<'a>, Literal<'a>>,
    duel: Entries<String, Literal<'a>>,
    turn_seconds: Literal<'a>,
    duel_seconds: Literal<'a>,
    kitchen_laurels: Literal<'a>,
    duel_laurels: Literal<'a>,
    arena_laurels: Literal<'a>,
    favour_per_laurel: Literal<'a>,
    helmets: Literal<'a>,
}

/// Reads the Festival's numbers. With no card `set`, it can only check the file's form.
pub(super) fn read(source: &Source, set: Option<&CardSet>) -> Option<FestivalTuning> {
    let file: FestivalFile = source.parse()?;
    let set = set?;
    let card = |literal: Literal| {
        let name = source.name(literal)?;
        let is_held = |card: CardId| {
            (set[card].kind != Kind::Place).then_some(card).ok_or(format!("`{name}` is a place"))
        };
        set.card(&name)
            .and_then(is_held)
            .map_err(|message| source.fault(literal.text(), message))
            .ok()
    };
    let tiers =
        file.dish_cards.0.iter().filter_map(|&(score, id)| {
            Some((source.count(score, 0..=MAX_NUMBER) as i32, card(id)?))
        });
    let mut dish_cards: Vec<_> = tiers.collect();
    dish_cards.sort_unstable();
    if file.dish_cards.0.is_empty() || dish_cards.array_windows().any(|[a, b]| a.0 == b.0) {
        let place = file.dish_cards.0.first().map_or(file.format, |&(score, _)| score);
        source.fault(
            place.text(),
            "`dish_cards` needs at least one card, and a different score for each",
        );
    }
    let laurels = |literal: Literal| source.count(literal, 0..=100);
    let (duel, places) = read_settings(source, file.duel, set.settings)?;
    if let Some(place) = places.get(&Setting::Resolution).filter(|_| duel.is_simultaneous()) {
        source.fault(
            place,
            "with open hands there can be no secret plans, so a Festival's duels are `sequential`",
        );
    }
    set.check_playable(source, &duel, &places);
    Some(FestivalTuning {
        kitchen_length: source.seconds(file.kitchen_seconds, 1.0),
        dishes_per_card: source.count(file.dishes_per_card, 1..=100),
        most_dish_cards: source.count(file.most_dish_cards, 0..=10),
        dish_cards,
        duel: duel.with(Setting::Resolution, 0),
        turn_length: source.seconds(file.turn_seconds, 1.0),
        duel_length: source.seconds(file.duel_seconds, 1.0),
        kitchen_laurels: laurels(file.kitchen_laurels),
        duel_laurels: laurels(file.duel_laurels),
        arena_laurels: laurels(file.arena_laurels),
        favour_per_laurel: source.count(file.favour_per_laurel, 1..=MAX_NUMBER),
        helmets: source.count(file.helmets, 0..=100),
    })
}
