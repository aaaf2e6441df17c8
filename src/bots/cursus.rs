//! A bot's choices between the duels of a Cursus. It knows no card by name.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::BotLevel;
use crate::{
    content::{
        Content,
        cursus::{MOST_ACROSS, StopKind},
        duel::{Card, CardSet, Kind},
    },
    sim::cursus::{Choice, Cursus, Gift, Offer, Price},
};

/// The share of characters that it wants in its deck.
const CHARACTER_SHARE: f32 = 0.55;
/// The worth of a relic, a coin and a point of health at half health, against about 10 for a card.
const RELIC: f32 = 30.0;
const COIN: f32 = 0.2;
const HEALTH: f32 = 0.8;
/// The percentage of its choices that a `normal` bot makes on a whim.
const NORMAL_WHIM: u32 = 30;

/// The choice that a bot of this `level` makes. `None` while the run waits for no choice.
pub fn choose(
    run: &Cursus,
    level: BotLevel,
    content: &Content,
    dice: &mut impl Rng,
) -> Option<Choice> {
    let set = &*content.cards;
    let cards = run.deck.iter().map(|id| card_worth(run, id, set)).enumerate();
    let (card, _) = cards.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
    let offers = 0..run.spread().map_or(0, |spread| spread.offers.len());
    let takings = offers.flat_map(|offer| [Choice::Take(offer), Choice::Remove { offer, card }]);
    let choices = (0..MOST_ACROSS).map(Choice::Go).chain(takings).chain([Choice::Leave]);
    let choices: Vec<Choice> = choices.filter(|&choice| run.allows(choice)).collect();
    let worth = |choice: &Choice| match (*choice, run.spread()) {
        (Choice::Go(index), _) => stop_worth(run, run.map[run.path.len()][index].kind),
        (Choice::Take(offer) | Choice::Remove { offer, .. }, Some(spread)) => {
            offer_worth(run, &spread.offers[offer], set)
        }
        _ => 0.0,
    };
    match level {
        BotLevel::Idle => choices.last().copied(),
        BotLevel::Random | BotLevel::Easy => choices.choose(dice).copied(),
        BotLevel::Normal if dice.random_ratio(NORMAL_WHIM, 100) => choices.choose(dice).copied(),
        BotLevel::Normal | BotLevel::Hard => {
            choices.into_iter().max_by(|a, b| worth(a).total_cmp(&worth(b)))
        }
    }
}

/// The share of its maximum that the base has lost.
fn wear(run: &Cursus) -> f32 {
    1.0 - run.base as f32 / run.base_limit as f32
}

fn stop_worth(run: &Cursus, kind: StopKind) -> f32 {
    match kind {
        StopKind::Duel | StopKind::Boss => 12.0 - 20.0 * wear(run),
        StopKind::Champion => 24.0 - 70.0 * wear(run),
        StopKind::Shrine => 22.0 - 35.0 * wear(run),
        StopKind::Market => COIN * run.coins as f32,
        StopKind::Baths => 5.0 + 45.0 * wear(run),
    }
}

fn offer_worth(run: &Cursus, offer: &Offer, set: &CardSet) -> f32 {
    let health = |amount: u32| HEALTH * (0.5 + wear(run)) * amount as f32;
    let gift = match &offer.gift {
        Gift::Card(id) => card_worth(run, id, set),
        Gift::Relic(id) => {
            RELIC + set.known_card(id).map_or(0.0, |relic| 2.0 * set[relic].rarity as u8 as f32)
        }
        &Gift::Healing(amount) => health(amount.min((run.base_limit - run.base) as u32)),
        &Gift::Vigour(amount) => 1.3 * health(amount),
        Gift::Removal => 2.0,
    };
    gift - match offer.price {
        Price::Free => 0.0,
        Price::Coins(coins) => COIN * coins as f32,
        Price::Health(amount) => health(amount),
    }
}

/// A card is worth more for its rarity, for the tags that it shares with the deck, and as a character
/// if the deck has few.
fn card_worth(run: &Cursus, id: &str, set: &CardSet) -> f32 {
    let Some(card) = set.known_card(id).map(|card| &set[card]) else { return 0.0 };
    let share = |is_counted: &dyn Fn(&Card) -> bool| {
        let deck = run.deck.iter().filter_map(|id| set.known_card(id));
        deck.filter(|&own| is_counted(&set[own])).count() as f32 / run.deck.len().max(1) as f32
    };
    let kin = share(&|own| own.tags.iter().any(|tag| card.tags.contains(tag)));
    let lack = CHARACTER_SHARE - share(&|own| own.kind == Kind::Character);
    let need = if card.kind == Kind::Character { lack } else { -lack };
    6.0 + 3.0 * card.rarity as u8 as f32 + 4.0 * kin + 30.0 * need
}
