//! The Festival: the three events in a row, with the same seats, for laurels. See `docs/festival.md`.

mod duels;
mod flow;
mod laurels;
mod seats;

use bevy::prelude::*;

pub use duels::Pairing;
pub use flow::FestivalIntent;

use crate::{
    content::Content,
    seats::TeamId,
    sim::ranking,
    storage::{FestivalRecord, FestivalStore, SavedFestival, Standing},
};

/// Needs [`FestivalSaves`].
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(flow::plugin);
}

#[derive(Resource, Deref, DerefMut)]
pub struct FestivalSaves(pub FestivalStore);

/// It exists from a Festival's first screen until the title or the lobby.
#[derive(Resource)]
pub struct Festival {
    pub record: FestivalRecord,
    saved: Option<SavedFestival>,
    /// Why the last save failed.
    pub error: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextEvent {
    Kitchen,
    Duel(Pairing),
    Arena,
    Crowning,
}

impl Festival {
    pub fn next(&self) -> NextEvent {
        let first = &self.record.teams[0];
        let is_unplayed = |pairing: &Pairing| self.standing(pairing.home).duel.is_none();
        match self.pairings().into_iter().find(is_unplayed) {
            _ if first.kitchen.is_none() => NextEvent::Kitchen,
            Some(pairing) => NextEvent::Duel(pairing),
            None if first.arena.is_none() => NextEvent::Arena,
            None => NextEvent::Crowning,
        }
    }

    pub fn standing(&self, team: TeamId) -> &Standing {
        self.record
            .teams
            .iter()
            .find(|standing| standing.team == team)
            .expect("the team is in the Festival")
    }

    /// Each with its place, best first. Favour in the arena breaks a tie on laurels.
    pub fn ranking(&self) -> Vec<(usize, &Standing)> {
        ranking(&self.record.teams, |standing| {
            (standing.laurels(), standing.arena.map(|earned| earned.score))
        })
    }

    /// What a duel won is worth in the arena.
    pub fn helmets(&self, team: TeamId, content: &Content) -> u32 {
        let has_won = self.standing(team).duel.is_some_and(|earned| earned.score > 0);
        u32::from(has_won) * content.festival.helmets
    }
}
