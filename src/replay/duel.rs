//! The input log of a duel, and recording the duel from it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{ReplayError, Summary, file::within_limit};
use crate::{
    content::{
        Content,
        duel::{CardId, CardSet, Deck},
    },
    feed::{
        FeedError, Viewer,
        duel::{Bounds, DuelSeats, DuelSource, DuelWriter},
        ensure,
    },
    sim::duel::{Action, Duel, Entrant, Event, Outfit, Player, Refusal, Setup},
};

/// A function that is shown each thing that happens, with the duel as it is just then.
pub type Watcher<'a> = &'a mut dyn FnMut(Event, &Duel);

/// Anything that changes a duel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Act(Action),
    Concede(Player),
    CallTime,
    Give(Player, Vec<CardId>),
    Equip(Player, Outfit),
}

impl Move {
    pub fn make(&self, duel: &mut Duel, watcher: Option<Watcher>) -> Result<(), Refusal> {
        match (self, watcher) {
            (&Self::Act(action), Some(watcher)) => duel.apply_watched(action, watcher)?,
            (&Self::Act(action), None) => duel.apply(action)?,
            (&Self::Concede(player), _) => duel.concede(player),
            (Self::CallTime, _) => duel.call_time(),
            (Self::Give(player, cards), _) => duel.give(*player, cards.iter().copied()),
            (Self::Equip(player, outfit), _) => duel.equip(*player, outfit),
        }
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
pub struct DuelLog {
    source: DuelSource,
    /// Each seat's deck and seed.
    entrants: [(Deck, u64); 2],
    seats: DuelSeats,
    moves: Vec<Move>,
    /// The duel's checksum after the last move.
    checksum: u64,
    /// The set that `source` stands for, while that is still in memory.
    #[serde(skip)]
    set: Option<Arc<CardSet>>,
}

impl DuelLog {
    pub fn new(setup: Setup, seats: DuelSeats, moves: Vec<Move>, checksum: u64) -> Self {
        let source = DuelSource::of(&setup.set, &setup.settings);
        let entrants = setup.entrants.map(|entrant| (entrant.deck, entrant.seed));
        Self { source, entrants, seats, moves, checksum, set: Some(setup.set) }
    }

    fn deal(&self, content: &Content) -> Result<Duel, FeedError> {
        let set = match &self.set {
            Some(set) => set.clone(),
            None => Arc::new(self.source.set.load(&content.sprites)?),
        };
        self.seats.check()?;
        ensure(self.entrants.iter().all(|(deck, _)| Bounds(&set).hold_for_deck(deck)))?;
        let entrants = self.entrants.clone().map(|(deck, seed)| Entrant { deck, seed });
        Ok(Duel::new(Setup { settings: self.source.settings()?, set, entrants }))
    }

    pub(super) fn record(&self, content: &Content) -> Result<(Summary, Vec<u8>), ReplayError> {
        let mut duel = self.deal(content)?;
        let mut writer = DuelWriter::new(Viewer::Everything, self.seats, &self.source, &duel);
        for (number, next) in (1..).zip(&self.moves) {
            let bounds = Bounds(duel.set());
            ensure(match next {
                Move::Give(_, cards) => cards.iter().all(|&card| bounds.hold_for_card(card)),
                Move::Equip(_, outfit) => number <= 2 && bounds.hold_for_outfit(outfit),
                _ => true,
            })?;
            next.make(&mut duel, Some(&mut |event, then| writer.push(Some(&event), then)))
                .map_err(|refusal| {
                    ReplayError::Diverged(format!("move {number} is refused ({})", refusal.name()))
                })?;
            writer.push(None, &duel);
            within_limit(writer.bytes().len() as u64)?;
        }
        if duel.checksum() != self.checksum {
            return Err(ReplayError::Diverged("it differs by its last move".into()));
        }

        Ok((Summary::of_duel(&duel, self.seats), writer.finish()))
    }
}
