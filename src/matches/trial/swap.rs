//! Puts a card into a deck and takes it out, leaving every other card where it is, so that one
//! seed shuffles both decks alike.

use rand::{
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

use crate::content::duel::{CardId, CardSet, Deck, Kind};

pub(super) struct Swap<'a> {
    pub set: &'a CardSet,
    pub card: CardId,
}

impl Swap<'_> {
    /// Whether `other` is of the card's group: characters, places, or the rest.
    fn is_alike(&self, other: CardId) -> bool {
        let group = |card: CardId| [Kind::Character, Kind::Place].map(|k| self.set[card].kind == k);
        group(other) == group(self.card)
    }

    /// The positions in `deck` that the card may take: those of its group, or any if there are none.
    pub fn slots(&self, deck: &Deck) -> Vec<usize> {
        let all = 0..deck.cards.len();
        let alike: Vec<_> = all.clone().filter(|&slot| self.is_alike(deck.cards[slot])).collect();
        if alike.is_empty() { all.collect() } else { alike }
    }

    /// The deck with none of the card, and with that many `copies` in place of cards of its group.
    pub fn without_and_with(
        &self,
        deck: &Deck,
        copies: usize,
        dice: &mut Xoshiro256PlusPlus,
    ) -> [Deck; 2] {
        let (mut without, stand_ins) = (deck.clone(), self.stand_ins(deck));
        for held in without.cards.iter_mut().filter(|held| **held == self.card) {
            *held = *stand_ins.choose(dice).unwrap_or(held);
        }
        let (mut with, mut slots) = (without.clone(), self.slots(deck));
        slots.shuffle(dice);
        slots.sort_by_key(|&slot| deck.cards[slot] != self.card);
        slots.into_iter().take(copies).for_each(|slot| with.cards[slot] = self.card);
        [without, with]
    }

    /// What may replace the deck's own copies: its other cards of the group, or else the set's.
    fn stand_ins(&self, deck: &Deck) -> Vec<CardId> {
        let fits = |&other: &CardId| other != self.card && self.is_alike(other);
        let own: Vec<_> = deck.cards.iter().copied().filter(fits).collect();
        if !own.is_empty() {
            return own;
        }
        let legal =
            self.set.cards().filter(|&(id, card)| self.set.settings.bars(id, card).is_none());
        legal.map(|(id, _)| id).filter(fits).collect()
    }
}
