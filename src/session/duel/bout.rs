//! A duel together with its bots, from one seed.

use std::sync::Arc;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    bots::cards::{Duelist, Level},
    content::cards::{CardSet, Deck, Settings},
    sim::cards::{Duel, Entrant, Setup},
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Contender {
    pub deck: Deck,
    /// `None` is a person.
    pub bot: Option<Level>,
}

#[derive(Clone, Debug)]
pub struct Bout {
    pub duel: Duel,
    pub bots: [Option<Duelist>; 2],
}

impl Bout {
    pub fn new(
        set: Arc<CardSet>,
        settings: Settings,
        contenders: &[Contender; 2],
        seed: u64,
    ) -> Self {
        let mut seeds: [[u64; 2]; 2] = Xoshiro256PlusPlus::seed_from_u64(seed).random();
        // Luck goes with the contender and not with the seat, so that swapping seats changes nothing else.
        if contenders[1] < contenders[0] {
            seeds.reverse();
        }
        let entrants = [0, 1]
            .map(|seat| Entrant { deck: contenders[seat].deck.clone(), seed: seeds[seat][0] });
        Self {
            duel: Duel::new(Setup { set, settings, entrants }),
            bots: [0, 1]
                .map(|seat| contenders[seat].bot.map(|level| Duelist::new(level, seeds[seat][1]))),
        }
    }

    /// Lets the bots play until the duel is over, or a person must act.
    pub fn play_out(&mut self) {
        while let Some(sight) = self.duel.sight()
            && let Some(bot) = &mut self.bots[sight.player().index()]
        {
            let action = bot.choose(sight);
            self.duel.apply(action).expect("a bot chooses among the legal actions");
        }
    }
}
