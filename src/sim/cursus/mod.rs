//! The Cursus Honorum: one person's run of duels, from quaestor to emperor. See `docs/cursus.md`.
//!
//! A run holds cards and rivals by name, and all that has been dealt to it, so it is saved as it is
//! and outlives a change of content.

mod map;
mod offers;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

pub use map::Stop;
pub use offers::{Gift, Occasion, Offer, Price, Spread};

use crate::content::{
    Content, MAX_DECK, MAX_NUMBER,
    cursus::{House, MOST_OFFERS, Rival, StopKind},
    duel::CardId,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cursus {
    pub seed: u64,
    pub house: String,
    /// The indexes of its rank and of its present act.
    pub rank: usize,
    pub act: usize,
    pub base: i32,
    pub base_limit: i32,
    pub coins: u32,
    pub duels_won: u32,
    pub deck: Vec<String>,
    pub relics: Vec<String>,
    /// The rows of the present act. The last is its boss.
    pub map: Vec<Vec<Stop>>,
    /// The stop that was chosen in each row so far.
    pub path: Vec<usize>,
    pub stage: Stage,
}

/// What a run waits for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// The choice of the next stop.
    Map,
    Duel,
    /// A choice from the first of these. There is at least one.
    Offers(Vec<Spread>),
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Goes to the stop at this index in the next row.
    Go(usize),
    /// Takes the offer at this index.
    Take(usize),
    /// Takes an offer to be rid of a card, for the one at this index in the deck.
    Remove { offer: usize, card: usize },
    /// Takes no more of what is on offer.
    Leave,
}

impl Cursus {
    pub fn new(seed: u64, house: &House, rank: usize, content: &Content) -> Self {
        let names =
            |cards: &[CardId]| cards.iter().map(|&card| content.cards[card].id.clone()).collect();
        let base = content.cursus.rank(rank).base;
        let mut run = Self {
            seed,
            house: house.id.clone(),
            rank,
            act: 0,
            base,
            base_limit: base,
            coins: content.cursus.starting_coins,
            duels_won: 0,
            deck: names(&house.deck.cards),
            relics: names(&house.relics),
            map: Vec::new(),
            path: Vec::new(),
            stage: Stage::Map,
        };
        run.begin_act(content);
        run
    }

    /// Whether a run that comes from a file holds all that the rules take for granted.
    pub fn is_sound(&self) -> bool {
        let is_stage_sound = match &self.stage {
            Stage::Map => self.path.len() < self.map.len(),
            Stage::Duel => self.stop().is_some_and(|stop| stop.rival.is_some()),
            Stage::Offers(spreads) => {
                !spreads.is_empty()
                    && spreads.iter().all(|spread| spread.offers.len() <= MOST_OFFERS)
            }
            Stage::Won | Stage::Lost => true,
        };
        is_stage_sound
            && map::is_sound(&self.map, &self.path)
            && (i32::from(!self.is_over())..=self.base_limit).contains(&self.base)
            && (1..=MAX_NUMBER as i32).contains(&self.base_limit)
            && self.deck.len().max(self.relics.len()) <= MAX_DECK as usize
            && self.act.max(self.rank).max(self.duels_won as usize) <= MAX_NUMBER as usize
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Won | Stage::Lost)
    }

    /// The stop that was chosen last.
    pub fn stop(&self) -> Option<&Stop> {
        self.map.get(self.path.len().checked_sub(1)?)?.get(*self.path.last()?)
    }

    /// Who waits at the stop that was chosen last.
    pub fn rival<'a>(&self, content: &'a Content) -> Option<&'a Rival> {
        content.cursus.rival(self.stop()?.rival.as_ref()?)
    }

    /// What is on offer now.
    pub fn spread(&self) -> Option<&Spread> {
        if let Stage::Offers(spreads) = &self.stage { spreads.first() } else { None }
    }

    /// The seed of the duel at the present stop.
    pub fn duel_seed(&self) -> u64 {
        self.dice().next_u64()
    }

    /// Dice that depend only on the seed and on how far the run has come.
    fn dice(&self) -> Xoshiro256PlusPlus {
        let mixed = Xoshiro256PlusPlus::seed_from_u64(self.seed).next_u64();
        let place = [self.act, self.path.len(), self.path.last().copied().unwrap_or(0)];
        let place = place.into_iter().fold(0, |all, part| all << 8 | part as u64);
        Xoshiro256PlusPlus::seed_from_u64(mixed ^ place)
    }

    pub fn allows(&self, choice: Choice) -> bool {
        let offer =
            |index: usize| self.spread()?.offers.get(index).filter(|offer| self.can_take(offer));
        match choice {
            Choice::Go(index) => {
                let is_linked = self.stop().is_none_or(|stop| stop.next.contains(&index));
                self.stage == Stage::Map && is_linked && index < self.map[self.path.len()].len()
            }
            Choice::Take(index) => offer(index).is_some_and(|offer| offer.gift != Gift::Removal),
            Choice::Remove { offer: index, card } => {
                card < self.deck.len()
                    && offer(index).is_some_and(|offer| offer.gift == Gift::Removal)
            }
            Choice::Leave => self.spread().is_some(),
        }
    }

    /// Makes the choice if it is allowed, and returns whether it was.
    pub fn choose(&mut self, choice: Choice, content: &Content) -> bool {
        if !self.allows(choice) {
            return false;
        }
        match choice {
            Choice::Go(index) => {
                self.path.push(index);
                self.arrive(content);
            }
            Choice::Take(offer) => self.take(offer, content),
            Choice::Remove { offer, card } => {
                self.deck.remove(card);
                self.take(offer, content);
            }
            Choice::Leave => self.close_spread(content),
        }
        true
    }

    fn arrive(&mut self, content: &Content) {
        let Some(stop) = self.stop() else { return };
        match stop.rival {
            Some(_) => self.stage = Stage::Duel,
            None => self.offer(self.spreads_at(stop.kind, content), content),
        }
    }

    /// Ends the duel with the health that the base has left, or with `None` if it was not won.
    pub fn close_duel(&mut self, base: Option<i32>, content: &Content) {
        let Some(kind) = self.stop().map(|stop| stop.kind).filter(|_| self.stage == Stage::Duel)
        else {
            return;
        };
        let Some(base) = base else { return (self.base, self.stage) = (0, Stage::Lost) };
        let (tuning, [plain, champion, boss]) = (&content.cursus, content.cursus.coins);
        (self.base, self.duels_won) = (base.clamp(1, self.base_limit), self.duels_won + 1);
        if self.path.len() == self.map.len() && self.act + 1 >= tuning.acts.len() {
            return self.stage = Stage::Won;
        }
        self.coins = self.coins.saturating_add(match kind {
            StopKind::Champion => champion,
            StopKind::Boss => boss,
            _ => plain,
        });
        if kind == StopKind::Boss {
            self.heal(self.share_of_base(tuning.boss_heal_percent));
        }
        self.offer(self.spreads_at(kind, content), content);
    }

    /// Lays out those of the `spreads` that hold anything, or with none moves on.
    fn offer(&mut self, mut spreads: Vec<Spread>, content: &Content) {
        spreads.retain(|spread| !spread.offers.is_empty());
        self.stage = if spreads.is_empty() { Stage::Map } else { Stage::Offers(spreads) };
        if self.stage == Stage::Map && self.path.len() == self.map.len() {
            self.act += 1;
            self.begin_act(content);
        }
    }

    fn close_spread(&mut self, content: &Content) {
        if let Stage::Offers(spreads) = &mut self.stage {
            let rest = spreads.split_off(1);
            self.offer(rest, content);
        }
    }

    fn begin_act(&mut self, content: &Content) {
        self.path.clear();
        self.map = map::deal(content.cursus.act(self.act), &mut self.dice());
    }

    fn share_of_base(&self, percent: u32) -> u32 {
        self.base_limit as u32 * percent / 100
    }

    fn heal(&mut self, health: u32) {
        self.base = self.base.saturating_add_unsigned(health).min(self.base_limit);
    }
}
