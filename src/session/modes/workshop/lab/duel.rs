//! One duel of a study. Even seeds pair ready-made decks. Odd ones deal decks at random, so that a
//! card is judged apart from the cards that it is usually played with.

use std::{
    collections::BTreeSet,
    hash::{Hash, Hasher},
};

use rustc_stable_hash::StableSipHasher128;

use super::{Facet, Findings, Tally};
use crate::{
    bots::BotLevel,
    content::{
        Content,
        duel::{Card, CardSet, DeckList, Kind, Setting, Settings},
    },
    matches::{Contender, DuelMatch},
    sim::duel::Player,
};

/// The percentage of a dealt deck that is characters, as in the ready-made decks.
const CHARACTER_PERCENT: usize = 40;

pub(super) fn play(content: &Content, level: BotLevel, seed: u64) -> Option<Findings> {
    let set = &content.cards;
    let ready_made: Vec<_> = set.decks.iter().collect();
    let pairing = (seed.is_multiple_of(2) && ready_made.len() > 1).then(|| {
        let (number, count) = (seed as usize / 2, ready_made.len());
        [number, number + 1 + number / count % (count - 1)].map(|deck| ready_made[deck % count])
    });
    // Unfinished cards are the ones that most need measuring.
    let settings = set.settings.with(Setting::AllowFlagged, 1);
    let decks = [0, 1].map(|seat| match pairing {
        Some(decks) => decks[seat].1.fitted(set, &set.settings),
        None => dealt(set, &settings, (seed, seat as u8)).fitted(set, &settings),
    });
    let [first, second] = decks
        .map(|list| Some(Contender { deck: list.resolve(set, &settings).ok()?, bot: Some(level) }));
    let contenders = [first?, second?];
    let mut duel_match = DuelMatch::new(set.clone(), settings, &contenders, seed);
    duel_match.play_out();

    let (duel, mut findings) = (&duel_match.duel, Findings { matches: 1, ..Findings::default() });
    let winner = duel.verdict()?.winner();
    for (player, Contender { deck, .. }) in Player::BOTH.into_iter().zip(&contenders) {
        let result = winner.map_or(Tally::once(true, 2), |winner| Tally::once(winner == player, 1));
        findings.credit(
            Facet::Seat,
            if duel.first().unwrap_or(Player::A) == player { "first" } else { "second" },
            result,
        );
        if let Some(decks) = pairing {
            findings.credit(Facet::Deck, decks[player.index()].0, result);
        } else {
            let held: BTreeSet<_> = deck.cards.iter().chain(&deck.places).collect();
            held.into_iter().for_each(|&card| findings.credit(Facet::Card, &set[card].id, result));
        }
    }
    findings.scores.note(winner.map_or(0, |winner| duel.side(winner).base));
    findings.lengths.note(duel.turn());
    Some(findings)
}

/// Deals a random deck. Each card is ranked by its own hash, so that one more card in the set
/// leaves most deals as they were.
fn dealt(set: &CardSet, settings: &Settings, deal: (u64, u8)) -> DeckList {
    let lot = |card: &&Card| {
        let mut hasher = StableSipHasher128::new();
        (deal, &card.id).hash(&mut hasher);
        Hasher::finish(&hasher)
    };
    let allowed = set.cards().filter(|&(id, card)| settings.bars(id, card).is_none());
    let mut cards: Vec<&Card> = allowed.map(|(_, card)| card).collect();
    cards.sort_by_cached_key(lot);

    let size = settings.count(Setting::DeckSize);
    let characters = size * CHARACTER_PERCENT / 100;
    let groups: [(&[Kind], usize); 3] = [
        (&[Kind::Character], characters),
        (&[Kind::Action, Kind::Object, Kind::Event], size - characters),
        (&[Kind::Place], settings.count(Setting::PlacesPerPlayer)),
    ];
    let mut list = DeckList::default();
    for (kinds, count) in groups {
        let group = cards.iter().filter(|card| kinds.contains(&card.kind));
        group
            .flat_map(|&card| std::iter::repeat_n(card, settings.most_copies(card)))
            .take(count)
            .for_each(|card| list.add(card));
    }
    list
}
