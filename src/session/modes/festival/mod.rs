//! The Festival on the screen: its board, its matches and its saves. The rules are in `sim/festival`.

mod board;
mod events;
mod seats;

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;

pub use board::FestivalIntent;

use crate::{
    content::{Content, duel::DeckList},
    matches::FestivalMatches,
    seats::TeamId,
    session::{Hush, play::Seating},
    sim::festival::{Event, Festival},
    storage::{DeckChoice, DeckStore, FestivalRecord, FestivalStore, SavedFestival},
};

/// Needs [`FestivalSaves`].
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((board::plugin, events::plugin));
}

#[derive(Resource, Deref, DerefMut)]
pub struct FestivalSaves(pub FestivalStore);

/// The Festival that is being played. It exists from its first screen until the title or the lobby.
#[derive(Resource)]
pub struct LiveFestival {
    pub record: FestivalRecord,
    /// What there is to pick from, while a team picks.
    pub offers: Vec<Event>,
    /// The offer that each person outside that team is calling for, by their number.
    pub pleas: BTreeMap<u8, usize>,
    /// The seconds for which the board still takes no button, so that a late press picks and starts nothing.
    hush: Hush,
    saved: Option<SavedFestival>,
    /// Why the last save failed.
    pub error: Option<String>,
}

impl std::ops::Deref for LiveFestival {
    type Target = Festival;

    fn deref(&self) -> &Festival {
        &self.record.festival
    }
}

impl LiveFestival {
    pub(super) fn new(record: FestivalRecord, saved: Option<SavedFestival>) -> Self {
        Self {
            record,
            offers: Vec::new(),
            pleas: BTreeMap::new(),
            hush: default(),
            saved,
            error: None,
        }
    }

    pub fn matches<'a>(&'a self, content: &'a Arc<Content>) -> FestivalMatches<'a> {
        FestivalMatches { festival: self, content }
    }

    /// The decks that the present event allows.
    fn legal_decks(&self, content: &Content, decks: &DeckStore) -> Vec<DeckChoice> {
        let settings = self.round().event.rules(&content.festival).duel;
        let all = DeckChoice::all(&content.cards, decks).into_iter();
        all.filter(|choice| choice.deck(content, &settings, decks).is_ok()).collect()
    }

    /// The deck that a side has chosen, if that is still legal, or else the one that it is dealt.
    pub fn deck_choice(
        &self,
        team: Option<TeamId>,
        content: &Arc<Content>,
        decks: &DeckStore,
    ) -> DeckChoice {
        let (matches, chosen) =
            (self.matches(content), team.and_then(|team| self.record.decks[team.index()].clone()));
        let legal =
            chosen.filter(|choice| choice.deck(content, &matches.rules().duel, decks).is_ok());
        legal.unwrap_or_else(|| DeckChoice::ReadyMade(matches.dealt_deck(team).into()))
    }

    pub fn deck(
        &self,
        team: Option<TeamId>,
        content: &Arc<Content>,
        decks: &DeckStore,
    ) -> DeckList {
        self.deck_choice(team, content, decks).list(
            content,
            &self.matches(content).rules().duel,
            decks,
        )
    }

    fn save(&mut self, saves: &FestivalStore, seating: &Seating) {
        seats::note(&mut self.record, seating);
        let saved = saves.save(&self.record, self.saved.as_ref());
        self.error = saved.as_ref().err().map(ToString::to_string);
        self.saved = saved.ok().or(self.saved.take());
        debug!("festival saved; next is {:?}", self.next());
    }
}
