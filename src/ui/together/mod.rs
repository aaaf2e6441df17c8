//! The screens of the co-operative modes: a campaign's road, the Feast, and their results.

mod decrees;
mod feast;
mod lobby;
mod results;
mod road;
mod road_panel;
mod story;

use bevy::{ecs::system::SystemParam, prelude::*};

pub(super) use decrees::{decree_name, effect_text};
pub(super) use feast::{course_heading, run_text};
pub(super) use lobby::{draw_party, draw_seed, seed_name};
pub(super) use road_panel::{leg_blurb, leg_heading, lock_text};

use crate::{
    content::Text,
    session::modes::together::{Journey, Saves},
    sim::road::Progress,
    storage::Party,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((feast::plugin, results::plugin, road::plugin));
}

/// The party that is chosen, and all that is saved.
#[derive(SystemParam)]
pub(super) struct Together<'w> {
    pub journey: Res<'w, Journey>,
    pub saves: Res<'w, Saves>,
}

impl Together<'_> {
    /// `None` while it is new.
    pub fn party(&self) -> Option<&Party> {
        self.saves.party(self.journey.party)
    }

    pub fn progress(&self) -> &Progress {
        self.journey.progress(&self.saves)
    }

    pub fn party_name(&self, text: &Text) -> String {
        match self.party() {
            Some(party) => text
                .series(party.names.iter().map(ToString::to_string))
                .unwrap_or(text.get("road-nameless")),
            None => text.get("road-new-party"),
        }
    }

    pub fn trouble(&self, text: &Text) -> Option<String> {
        self.saves
            .fault
            .as_ref()
            .map(|fault| text.format("road-unsaved", [("fault", fault.to_string().into())]))
    }
}
