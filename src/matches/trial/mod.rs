//! The trial of one card: each seed is played with it and without it, on the same dice.

mod judgement;
mod ruling;
mod swap;
mod wording;

use std::sync::Arc;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub use judgement::{Difference, Judgement, Measure};
pub use ruling::Ruling;

use super::{Contender, DuelMatch};
use crate::{
    bots::BotLevel,
    content::duel::{CardId, CardSet, Deck, Kind, Setting},
    sim::duel::{Action, Player},
};
use swap::Swap;

/// A deck, and the id or name that results are listed under.
pub type NamedDeck = (String, Deck);

pub struct CardTrial {
    set: Arc<CardSet>,
    card: CardId,
    /// The decks that take the card, in turn.
    decks: Vec<NamedDeck>,
    rivals: Vec<NamedDeck>,
    level: BotLevel,
    copies: usize,
}

/// The two duels of one seed.
pub struct Pair {
    /// Indexes into the trial's decks and rivals.
    deck: usize,
    rival: usize,
    without: Outcome,
    with: Outcome,
}

/// How a duel ended for the deck on trial.
#[derive(PartialEq)]
struct Outcome {
    /// 1 for a win, 0 for a loss, and a half for a draw.
    win: f64,
    turns: u32,
    /// The health of its base, less that of the rival's.
    margin: i32,
    has_played_card: bool,
}

impl CardTrial {
    /// How many seeds are played unless another number is asked for.
    pub const PAIRS: u32 = 800;
    /// How many copies are dealt in unless another number is asked for. It is more than is legal,
    /// since more copies make the effect larger and leave the luck about the same.
    pub const COPIES: u8 = 4;

    /// A trial in `deck`, or else in each ready-made deck in turn, against each ready-made deck.
    /// The card need not be legal. `None` if no ready-made deck can be played.
    pub fn new(
        set: &Arc<CardSet>,
        card: CardId,
        deck: Option<NamedDeck>,
        level: BotLevel,
        copies: u8,
    ) -> Option<Self> {
        let rivals: Vec<NamedDeck> = Self::ready_made(set).collect();
        let decks = deck.map_or_else(|| rivals.clone(), |deck| vec![deck]);
        let room = decks.iter().map(|(_, deck)| Swap { set, card }.slots(deck).len()).min()?;
        let copies = usize::from(copies).min(room);
        (!rivals.is_empty()).then(|| Self { set: set.clone(), card, decks, rivals, level, copies })
    }

    /// The ready-made decks that can be played under the set's own settings.
    pub fn ready_made(set: &CardSet) -> impl Iterator<Item = NamedDeck> {
        set.decks.iter().filter_map(|(id, list)| {
            Some((id.clone(), list.fitted(set, &set.settings).resolve(set, &set.settings).ok()?))
        })
    }

    /// Plays the duels of `seed`, and hands each to `on_over` when it has ended.
    pub fn play(&self, seed: u64, mut on_over: impl FnMut(DuelMatch)) -> Pair {
        let [decks, rivals] = [&self.decks, &self.rivals].map(|list| list.len() as u64);
        let (deck, rival) = ((seed % decks) as usize, (seed / decks % rivals) as usize);
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let seeds = dice.random();
        let [without, with] = self.arms(&self.decks[deck].1, &self.rivals[rival].1, &mut dice);
        let settings = match self.is_of_place() {
            true => self.set.settings.with(Setting::SharedPlaces, 1),
            false => self.set.settings,
        };
        let [without, with] = [without, with].map(|decks| {
            let contenders = decks.map(|deck| Contender { deck, bot: Some(self.level) });
            let mut duel_match = DuelMatch::seeded(self.set.clone(), settings, &contenders, seeds);
            let outcome = self.play_out(&mut duel_match);
            on_over(duel_match);
            outcome
        });
        Pair { deck, rival, without, with }
    }

    fn is_of_place(&self) -> bool {
        self.set[self.card].kind == Kind::Place
    }

    /// Both seats' decks without the card, and then with it. A place is the only one of its duel,
    /// so that it is always active, and is compared with having none.
    fn arms(&self, deck: &Deck, rival: &Deck, dice: &mut Xoshiro256PlusPlus) -> [[Deck; 2]; 2] {
        if self.is_of_place() {
            let at = |deck: &Deck, places| Deck { cards: deck.cards.clone(), places };
            return [vec![], vec![self.card]].map(|places| [at(deck, places), at(rival, vec![])]);
        }
        let swap = Swap { set: &self.set, card: self.card };
        swap.without_and_with(deck, self.copies, dice).map(|deck| [deck, rival.clone()])
    }

    fn play_out(&self, duel_match: &mut DuelMatch) -> Outcome {
        let mut has_played_card = false;
        duel_match.play_out_noting(|duel, action| {
            if let Action::Summon { card, .. } | Action::Play { card, .. } = action {
                has_played_card |= duel.actor() == Some(Player::A)
                    && duel.side(Player::A).hand.get(card) == Some(&self.card);
            }
        });
        let duel = &duel_match.duel;
        let [own, rival] = Player::BOTH.map(|player| duel.side(player).base.max(0));
        let winner = duel.verdict().and_then(|verdict| verdict.winner());
        Outcome {
            win: winner.map_or(0.5, |winner| f64::from(winner == Player::A)),
            turns: duel.turn(),
            margin: own - rival,
            has_played_card,
        }
    }
}
