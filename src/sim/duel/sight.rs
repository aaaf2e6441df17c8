//! A duel as the player who must act can know it.

use rand::Rng;

use super::{Action, Dice, Duel, Player, Referee};
use crate::content::duel::CardId;

/// A bot's view of a duel. Nothing it returns depends on a hidden card, a secret plan or the dice.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    duel: &'a Duel,
    player: Player,
}

impl Duel {
    /// The view of the [`Duel::actor`].
    pub fn sight(&self) -> Option<Sight<'_>> {
        Some(Sight { duel: self, player: self.actor()? })
    }
}

impl Sight<'_> {
    pub fn player(self) -> Player {
        self.player
    }

    pub fn legal_actions(self) -> Vec<Action> {
        self.duel.legal_actions()
    }

    /// One of the legal actions, by chance.
    pub fn any_action(self, dice: &mut impl Rng) -> Action {
        self.duel.any_action(dice)
    }

    /// A guess at the whole duel, to try moves in.
    ///
    /// Any plan of the player's own has been carried out in it, and it goes on in sequential turns.
    pub fn imagine(self, seed: u64) -> Duel {
        let mut duel = self.guess(seed);
        duel.first = duel.first.or(Some(self.player));
        let side = duel.side_mut(self.player);
        side.plan.clear();
        side.jobs.extend(side.planned.drain(..).flat_map(|then| then.jobs.clone()));
        Referee::new(&mut duel, &self.duel.terms).resolve();
        duel
    }

    /// The duel with new dice, the player's deck reshuffled, and a guess for each rival card.
    pub(super) fn guess(self, seed: u64) -> Duel {
        let (mut duel, mut dice) = (self.duel.clone(), Dice::new(seed));
        duel.secret = None;
        let own = &mut duel.side_mut(self.player).deck;
        own.sort_unstable();
        dice.shuffle(own);

        let allowed = self.allowed_cards();
        let rival = duel.side_mut(self.player.rival());
        for card in rival.hand.iter_mut().chain(&mut rival.deck) {
            *card = allowed[dice.below(allowed.len())];
        }
        for player in [self.player, self.player.rival()] {
            duel.side_mut(player).dice = Dice::new(dice.luck());
        }
        duel.dice = dice;
        duel
    }

    fn allowed_cards(&self) -> &[CardId] {
        let duel = self.duel;
        duel.terms.allowed.get_or_init(|| {
            let cards = duel.set().cards().filter(|&(id, card)| {
                card.kind.is_held() && duel.settings().bars(id, card).is_none()
            });
            cards.map(|(id, _)| id).collect()
        })
    }
}
