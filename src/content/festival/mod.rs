//! The Festival's numbers. `assets/festival.ron` says what each means.

mod events;

use serde::Deserialize;

pub use events::{EventKind, EventRules, Format};

use super::{
    ArenaTuning, Keyword, MAX_NUMBER, Ratio, Ticks,
    duel::{CardId, CardSet, Settings},
    read::{
        literal::{Entries, Literal},
        source::Source,
    },
};
use events::{EventFields, read_duel, read_event};

/// The most events in one Festival, and the most that it may choose among.
pub const MOST_EVENTS: u32 = 100;

#[derive(Clone, Debug)]
pub struct FestivalTuning {
    /// Each length on offer, in minutes, with its number of events. Shortest first, and never empty.
    pub lengths: Vec<(u32, u32)>,
    /// Each kind has one in the format [`Format::Teams`].
    pub events: Vec<EventRules>,
    pub final_laurels: Ratio,
    pub most_final_helmets: u32,
    pub most_bet: u32,
    pub betting_turns: u32,
    pub short_handed_percent: u32,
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
    /// The first event of that `kind` in which every team plays for itself.
    pub fn usual_event(&self, kind: EventKind) -> &EventRules {
        let is_usual = |event: &&EventRules| event.kind == kind && event.format == Format::Teams;
        self.events.iter().find(is_usual).expect("the reader requires one")
    }

    /// The middle one of the lengths.
    pub fn usual_length(&self) -> (u32, u32) {
        self.lengths[self.lengths.len() / 2]
    }

    /// The length on offer that is nearest to so many `minutes`, with its number of events.
    pub fn length(&self, minutes: u32) -> (u32, u32) {
        *self
            .lengths
            .iter()
            .min_by_key(|(own, _)| own.abs_diff(minutes))
            .expect("the reader requires one")
    }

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
    lengths: Entries<Literal<'a>, Literal<'a>>,
    final_laurels: Literal<'a>,
    most_final_helmets: Literal<'a>,
    most_bet: Literal<'a>,
    betting_turns: Literal<'a>,
    short_handed_percent: Literal<'a>,
    events: Entries<Literal<'a>, EventFields<'a>>,
}

/// Reads the Festival's numbers. With no card `set` or no `arena`, it can only check the file's form.
pub(super) fn read(
    source: &Source,
    set: Option<&CardSet>,
    arena: Option<&ArenaTuning>,
) -> Option<FestivalTuning> {
    let file: FestivalFile = source.parse()?;
    let (set, arena) = (set?, arena?);
    let card = |literal: Literal| {
        let name = source.name(literal)?;
        let is_held = |card: CardId| {
            let kind = set[card].kind;
            kind.is_held().then_some(card).ok_or(format!("`{name}` is a {}", kind.name()))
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
    let duel = read_duel(source, file.duel, set.settings, set)?;
    let length = |&(minutes, events): &(Literal, Literal)| {
        (source.count(minutes, 1..=600), source.count(events, 2..=MOST_EVENTS))
    };
    let mut lengths: Vec<_> = file.lengths.0.iter().map(length).collect();
    lengths.sort_unstable();
    if lengths.is_empty() {
        source.fault(file.format.text(), "`lengths` needs at least one length");
    }
    if let Some((name, _)) = file.events.0.get(MOST_EVENTS as usize) {
        source.fault(name.text(), format!("too many events; the limit is {MOST_EVENTS}"));
    }
    let events = file.events.0.into_iter().take(MOST_EVENTS as usize);
    let events: Vec<_> =
        events.filter_map(|event| read_event(source, event, duel, set, arena)).collect();
    for &kind in EventKind::ALL {
        if source.is_sound()
            && !events.iter().any(|event| event.kind == kind && event.format == Format::Teams)
        {
            source.fault(
                file.format.text(),
                format!("`events` needs one of the kind `{}` with no `sides`", kind.name()),
            );
        }
    }
    Some(FestivalTuning {
        lengths,
        events,
        final_laurels: source.ratio(file.final_laurels, 0.0..=10.0),
        most_final_helmets: source.count(file.most_final_helmets, 0..=100),
        most_bet: source.count(file.most_bet, 0..=10),
        betting_turns: source.count(file.betting_turns, 1..=100),
        short_handed_percent: source.count(file.short_handed_percent, 0..=100),
        kitchen_length: source.seconds(file.kitchen_seconds, 1.0),
        dishes_per_card: source.count(file.dishes_per_card, 1..=100),
        most_dish_cards: source.count(file.most_dish_cards, 0..=10),
        dish_cards,
        duel,
        turn_length: source.seconds(file.turn_seconds, 1.0),
        duel_length: source.seconds(file.duel_seconds, 1.0),
        kitchen_laurels: laurels(file.kitchen_laurels),
        duel_laurels: laurels(file.duel_laurels),
        arena_laurels: laurels(file.arena_laurels),
        favour_per_laurel: source.count(file.favour_per_laurel, 0..=MAX_NUMBER),
        helmets: source.count(file.helmets, 0..=100),
    })
}
