//! A duel's feed.

mod reader;
mod side;
mod soundness;
pub mod wire;
mod writer;

use serde::{Deserialize, Serialize};

pub use reader::{DuelReader, DuelRecording};
pub(crate) use soundness::Bounds;
pub use writer::DuelWriter;

use super::{FeedError, ensure};
use crate::{
    bots::BotLevel,
    content::{
        Keyword,
        duel::{CardSet, SetSource, Setting, Settings},
    },
    seats::{TEAMS, TeamId},
};

/// Who sat in each of a duel's seats.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct DuelSeats {
    /// `None` is a person.
    pub bots: [Option<BotLevel>; 2],
    /// The teams, if teams met. `None` within it is a bot of no team.
    pub teams: Option<[Option<TeamId>; 2]>,
}

impl DuelSeats {
    pub(crate) fn check(&self) -> Result<(), FeedError> {
        ensure(self.teams.into_iter().flatten().flatten().all(|team| team.index() < TEAMS))
    }
}

/// A duel's cards and settings as they were written.
#[derive(Serialize, Deserialize)]
pub struct DuelSource {
    pub set: SetSource,
    /// Every setting by its name, so that a setting can be added.
    settings: Vec<(String, i32)>,
}

impl DuelSource {
    pub fn of(set: &CardSet, settings: &Settings) -> Self {
        let settings =
            Setting::ALL.iter().map(|&setting| (setting.name().into(), settings[setting]));
        Self { set: set.source(), settings: settings.collect() }
    }

    /// A setting that the recording release did not have is 0, which turns its rule off.
    pub(crate) fn settings(&self) -> Result<Settings, FeedError> {
        self.settings.iter().try_fold(Settings::lowest(), |settings, (name, value)| {
            Ok(settings.with(Setting::recognise(name).ok_or(FeedError::Damaged)?, *value))
        })
    }
}
