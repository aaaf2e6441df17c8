//! The start of a duel.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::{Dice, Duel, DuelPhase, DuelRules, Player, Side};
use crate::content::duel::{CardId, CardSet, Deck, Kind, Setting, Settings, Stats};

/// Everything that decides how a duel begins.
#[derive(Clone, Debug)]
pub struct Setup {
    pub set: Arc<CardSet>,
    pub settings: Settings,
    pub entrants: [Entrant; 2],
}

/// One player's deck and seed.
/// The seed is their own, so that their luck follows them to either seat.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub deck: Deck,
    pub seed: u64,
}

/// What a side brings to a duel besides its deck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outfit {
    pub base: i32,
    pub base_limit: i32,
    pub relics: Vec<CardId>,
}

impl Duel {
    pub fn new(Setup { set, settings, entrants }: Setup) -> Self {
        let mut dice = Dice::new(!entrants[0].seed.wrapping_add(entrants[1].seed));
        let mut places: Vec<CardId> =
            entrants.iter().flat_map(|entrant| &entrant.deck.places).copied().collect();
        places.sort_unstable();
        dice.shuffle(&mut places);
        places.truncate(settings.count(Setting::SharedPlaces));

        let first = (!settings.is_simultaneous()).then(|| Player::BOTH[dice.below(2)]);
        let mut duel = Self {
            sides: entrants.map(|entrant| Side::new(entrant, &settings)),
            place: places.first().copied(),
            place_luck: dice.luck(),
            dice,
            stage: DuelPhase::Opening(first.unwrap_or(Player::A)),
            first,
            turn: 0,
            secret: None,
            terms: Arc::new(DuelRules { set, settings, places, allowed: OnceLock::new() }),
        };
        if let Some(first) = first {
            let charisma = &mut duel.side_mut(first.rival()).charisma;
            *charisma = (*charisma + settings[Setting::SecondPlayerCharisma])
                .min(settings[Setting::CharismaCap]);
        }
        for player in Player::BOTH {
            duel.deal(player);
        }
        duel
    }

    /// Fits a side out. It is for before the opening hands are kept.
    pub fn equip(&mut self, player: Player, outfit: &Outfit) {
        let side = &mut self.sides[player.index()];
        (side.base, side.base_limit.0) = (outfit.base, Some(outfit.base_limit));
        for &relic in &outfit.relics {
            let relic = side.new_fixture(player, relic, None, &self.terms.set);
            side.events.push(relic);
        }
    }

    /// Shuffles the hand back, and deals an opening one that holds a character.
    pub(super) fn deal(&mut self, player: Player) {
        let DuelRules { set, settings, .. } = &*self.terms;
        let goes_second = self.first == Some(player.rival());
        let extra = usize::from(goes_second) * settings.count(Setting::SecondPlayerCards);
        let side = &mut self.sides[player.index()];
        side.deck.append(&mut side.hand);
        side.dice.shuffle(&mut side.deck);
        let size =
            (settings.count(Setting::OpeningHand) + extra).min(settings.count(Setting::HandLimit));
        let top = side.deck.len().saturating_sub(size);

        // Make sure of a character: the topmost that is affordable, or else the cheapest.
        let shortfall = |index: usize| {
            let card = &set[side.deck[index]];
            let charisma = settings.summon_cost(card).filter(|_| card.kind == Kind::Character)?
                - side.charisma;
            Some((
                (card.motivation_cost - settings[Setting::MotivationPerTurn]).max(0),
                charisma.max(0),
            ))
        };
        let characters =
            (0..side.deck.len()).rev().filter_map(|index| Some((index, shortfall(index)?)));
        if let Some((index, _)) =
            characters.min_by_key(|&(_, shortfall)| shortfall).filter(|&(index, _)| index < top)
        {
            side.deck.swap(index, top);
        }
        side.hand = side.deck.split_off(top);
    }
}

impl Side {
    fn new(Entrant { deck, seed }: Entrant, settings: &Settings) -> Self {
        Self {
            base: settings[Setting::BaseHealth],
            budget: settings[Setting::MotivationPerTurn],
            charisma: settings[Setting::StartingCharisma].min(settings[Setting::CharismaCap]),
            deck: deck.cards,
            lanes: vec![None; settings.count(Setting::MaxCharacters)],
            objects: vec![None; settings.count(Setting::ObjectSlots)],
            stats: Stats::default(),
            dice: Dice::new(seed),
            ..Self::blank()
        }
    }
}
