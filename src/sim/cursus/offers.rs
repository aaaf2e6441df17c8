//! What a run is offered: a draft, spoils, and the wares of the market, the baths and a shrine.

use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::{Cursus, Stage};
use crate::content::{
    Content, MAX_DECK, MAX_NUMBER,
    cursus::StopKind,
    duel::{CardId, Kind},
    keywords,
};

const DRAFTED_CARDS: usize = 3;
const MARKET_CARDS: usize = 5;

keywords! {
    #[derive(Serialize, Deserialize)]
    pub enum Occasion: "occasion" {
        Draft = "draft",
        /// The relics of a beaten champion or boss.
        Spoils = "spoils",
        /// The only one at which more than one offer may be taken.
        Market = "market",
        Baths = "baths",
        Shrine = "shrine",
    }
}

/// Offers that are made together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spread {
    pub occasion: Occasion,
    pub offers: Vec<Offer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub gift: Gift,
    pub price: Price,
    pub is_taken: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gift {
    Card(String),
    Relic(String),
    /// Restores this much of the base's health.
    Healing(u32),
    /// Adds this much to the base's health and to its maximum.
    Vigour(u32),
    /// Takes a card out of the deck.
    Removal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Price {
    Free,
    Coins(u32),
    /// The base's health, of which some must be left.
    Health(u32),
}

impl Offer {
    fn new(gift: Gift, price: Price) -> Self {
        Self { gift, price, is_taken: false }
    }
}

impl Cursus {
    pub fn can_take(&self, offer: &Offer) -> bool {
        let can_pay = match offer.price {
            Price::Free => true,
            Price::Coins(coins) => coins <= self.coins,
            Price::Health(health) => health < self.base as u32,
        };
        let has_room = match offer.gift {
            Gift::Card(_) => self.deck.len() < MAX_DECK as usize,
            Gift::Relic(_) => self.relics.len() < MAX_DECK as usize / 2,
            Gift::Removal => self.deck.len() > 1,
            Gift::Healing(_) | Gift::Vigour(_) => true,
        };
        !offer.is_taken && can_pay && has_room
    }

    /// Takes an offer that [`Cursus::can_take`] allows.
    pub(super) fn take(&mut self, index: usize, content: &Content) {
        let Stage::Offers(spreads) = &mut self.stage else { return };
        let Spread { occasion, offers } = &mut spreads[0];
        offers[index].is_taken = true;
        let (Offer { gift, price, .. }, is_single) =
            (offers[index].clone(), *occasion != Occasion::Market);
        match price {
            Price::Free => {}
            Price::Coins(coins) => self.coins -= coins,
            Price::Health(health) => self.base -= health as i32,
        }
        match gift {
            Gift::Card(id) => self.deck.push(id),
            Gift::Relic(id) => self.relics.push(id),
            Gift::Healing(health) => self.heal(health),
            Gift::Vigour(health) => {
                self.base_limit =
                    self.base_limit.saturating_add_unsigned(health).min(MAX_NUMBER as i32);
                self.heal(health);
            }
            Gift::Removal => {}
        }
        if is_single {
            self.close_spread(content);
        }
    }

    /// What a stop of this `kind` offers, once any duel there is won.
    pub(super) fn spreads_at(&self, kind: StopKind, content: &Content) -> Vec<Spread> {
        let (tuning, set, mut dice) = (&content.cursus, &content.cards, self.dice());
        let count = if kind == StopKind::Market { MARKET_CARDS } else { DRAFTED_CARDS };
        let (cards, relics) =
            (self.deal_cards(count, content, &mut dice), self.deal_relics(content, &mut dice));
        let cards = |price: &dyn Fn(CardId) -> Price| {
            cards
                .iter()
                .map(|&card| Offer::new(Gift::Card(set[card].id.clone()), price(card)))
                .collect()
        };
        let relics = |count: usize, price: Price| {
            relics.iter().take(count).map(|id| Offer::new(Gift::Relic(id.clone()), price)).collect()
        };
        let spread = |occasion: Occasion, offers: Vec<Offer>| Spread { occasion, offers };
        let draft = spread(Occasion::Draft, cards(&|_| Price::Free));
        match kind {
            StopKind::Duel => vec![draft],
            StopKind::Champion => vec![spread(Occasion::Spoils, relics(2, Price::Free)), draft],
            StopKind::Boss => vec![spread(Occasion::Spoils, relics(3, Price::Free)), draft],
            StopKind::Shrine => {
                vec![spread(Occasion::Shrine, relics(2, Price::Health(tuning.shrine_price)))]
            }
            StopKind::Baths => {
                let soak = Gift::Healing(self.share_of_base(tuning.soak_percent));
                let gifts = [soak, Gift::Vigour(tuning.workout_health), Gift::Removal];
                vec![spread(
                    Occasion::Baths,
                    gifts.map(|gift| Offer::new(gift, Price::Free)).into(),
                )]
            }
            StopKind::Market => {
                let wares: [Vec<Offer>; 3] = [
                    cards(&|card| Price::Coins(tuning.card_prices[set[card].rarity as usize])),
                    relics(2, Price::Coins(tuning.relic_price)),
                    vec![Offer::new(Gift::Removal, Price::Coins(tuning.removal_price))],
                ];
                vec![spread(Occasion::Market, wares.concat())]
            }
        }
    }

    /// Different cards, of the act's rarities. The first is a character, and the second is not.
    fn deal_cards(&self, count: usize, content: &Content, dice: &mut impl Rng) -> Vec<CardId> {
        let (set, act, mut dealt) = (&content.cards, content.cursus.act(self.act), Vec::new());
        for place in 0..count {
            let fits = |card: &CardId| {
                !dealt.contains(card)
                    && (place > 1 || (set[*card].kind == Kind::Character) == (place == 0))
            };
            let pool: Vec<CardId> = content.cursus.cards.iter().copied().filter(fits).collect();
            let weight = |&card: &CardId| u64::from(act.weight_of(set[card].rarity));
            dealt.extend(pool.choose_weighted(dice, weight).ok());
        }
        dealt
    }

    /// Up to three relics that the run does not have.
    fn deal_relics(&self, content: &Content, dice: &mut impl Rng) -> Vec<String> {
        let ids = content.cursus.relics.iter().map(|&relic| &content.cards[relic].id);
        let new: Vec<&String> = ids.filter(|id| !self.relics.contains(id)).collect();
        new.sample(dice, 3).map(|&id| id.clone()).collect()
    }
}
