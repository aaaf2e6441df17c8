//! A match as a file, in two tracks that are versioned apart.
//!
//! The *input log* is what went in: content, seed, commands and checksums. It is all that is noted
//! during play, and it proves the match for as long as the rules stay the same. The *film* is what
//! came out: the match's feed, recorded from the log when the replay is made. It needs no rules, so
//! it can always be watched.

mod classic;
mod cues;
mod duel;
mod file;
mod format1;
mod kitchen;
mod spectacle;
mod summary;

pub use classic::ClassicLog;
pub use duel::{DuelLog, Move, Watcher};
pub use file::{EXTENSION, Track, read_summary};
pub use kitchen::KitchenLog;
pub use spectacle::SpectacleLog;
pub use summary::Summary;

use crate::{
    content::{Content, Keyword, keywords},
    feed::{
        FeedError,
        arena::{ClassicRecording, SpectacleRecording},
        duel::DuelRecording,
        kitchen::KitchenRecording,
    },
    people::Participant,
    sim::{self, duel::Ending},
};

/// Goes up only for a change that the feed's tags cannot express. Every earlier version must still open.
const FILM_VERSION: u32 = 2;
/// The version of an input log that is not there. No rules have it.
const NO_LOG: u32 = 0;
const MAX_BYTES: u64 = 512 * 1024 * 1024;

keywords! {
    #[derive(serde::Serialize, serde::Deserialize)]
    pub enum Game: "game" {
        Kitchen = "kitchen",
        Duel = "duel",
        Classic = "classic",
        Spectacle = "spectacle",
    }
}

impl Game {
    /// Whether players steer with their buttons, rather than choose from a menu.
    pub fn is_real_time(self) -> bool {
        matches!(self, Self::Kitchen | Self::Spectacle)
    }

    fn rules_version(self) -> u32 {
        match self {
            Self::Kitchen => sim::kitchen::RULES_VERSION,
            Self::Duel => sim::duel::RULES_VERSION,
            Self::Classic | Self::Spectacle => sim::arena::RULES_VERSION,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("this is not a replay")]
    NotAReplay,
    #[error("it was made by a newer version of the game")]
    Newer,
    #[error(transparent)]
    Unsound(#[from] FeedError),
    #[error("it has at least {0} bytes unpacked; the limit is {MAX_BYTES} (512 MiB)")]
    TooLarge(u64),
    #[error(
        "it was recorded under {} rules (version {found}, and these are version {current}), so it can be watched but not verified",
        if .found < .current { "older" } else { "newer" }
    )]
    OtherRules { found: u32, current: u32 },
    #[error("it holds only what a guest saw, so it can be watched but not verified")]
    FilmOnly,
    #[error("it diverged: simulated again, {0}")]
    Diverged(String),
}

impl From<postcard::Error> for FeedError {
    fn from(_: postcard::Error) -> Self {
        Self::Damaged
    }
}

pub enum InputLog {
    Kitchen(KitchenLog),
    Duel(DuelLog),
    Classic(ClassicLog),
    Spectacle(SpectacleLog),
}

/// A film that has been checked, with its own content loaded.
pub enum Recording {
    Kitchen(KitchenRecording),
    Duel(Box<DuelRecording>),
    Classic(ClassicRecording),
    Spectacle(SpectacleRecording),
}

impl InputLog {
    /// Plays it, and returns the film as bytes.
    fn record(&self, content: &Content) -> Result<(Summary, Vec<u8>), ReplayError> {
        match self {
            Self::Kitchen(log) => log.record(content),
            Self::Duel(log) => log.record(content),
            Self::Classic(log) => log.record(),
            Self::Spectacle(log) => log.record(),
        }
    }

    fn encode(&self) -> postcard::Result<Vec<u8>> {
        match self {
            Self::Kitchen(log) => postcard::to_stdvec(log),
            Self::Duel(log) => postcard::to_stdvec(log),
            Self::Classic(log) => postcard::to_stdvec(log),
            Self::Spectacle(log) => log.encode(),
        }
    }

    fn decode(game: Game, bytes: &[u8]) -> postcard::Result<Self> {
        match game {
            Game::Kitchen => postcard::from_bytes(bytes).map(Self::Kitchen),
            Game::Duel => postcard::from_bytes(bytes).map(Self::Duel),
            Game::Classic => postcard::from_bytes(bytes).map(Self::Classic),
            Game::Spectacle => SpectacleLog::decode(bytes).map(Self::Spectacle),
        }
    }
}

/// Each method's `content` lends drawings and text. The rules and numbers are the replay's own.
#[derive(Clone, Debug)]
pub struct Replay {
    pub summary: Summary,
    pub film: Track,
    /// The input log. Its version is that of the rules.
    pub log: Track,
}

impl Replay {
    pub fn make(log: &InputLog, content: &Content) -> Result<Self, ReplayError> {
        let (summary, film) = log.record(content)?;
        let replay = Self {
            film: Track::pack(FILM_VERSION, &film)?,
            log: Track::pack(
                summary.game.rules_version(),
                &log.encode().map_err(FeedError::from)?,
            )?,
            summary,
        };
        replay.check_size().map(|()| replay)
    }

    /// A replay with no input log, which is all that a guest can keep.
    pub fn of_film(summary: Summary, film: &[u8]) -> Result<Self, ReplayError> {
        Ok(Self { summary, film: Track::pack(FILM_VERSION, film)?, log: Track::pack(NO_LOG, &[])? })
    }

    #[must_use]
    pub fn played_by(mut self, people: Vec<Participant>) -> Self {
        self.summary.people = people;
        self
    }

    fn film_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        match self.film.version {
            FILM_VERSION => Ok(self.film.unpack()?),
            1 => format1::upgrade_film(self.summary.game, &self.film.unpack()?),
            0 => Err(FeedError::Damaged.into()),
            _ => Err(ReplayError::Newer),
        }
    }

    /// How it ended, if it is a duel that did. Its scores alone do not say who won.
    pub fn ending(&self) -> Option<Ending> {
        let is_ended_duel = self.summary.game == Game::Duel && self.summary.is_finished;
        DuelRecording::ending(is_ended_duel.then(|| self.film_bytes())?.ok()?).ok()?
    }

    pub fn open(&self, content: &Content) -> Result<Recording, ReplayError> {
        let bytes = self.film_bytes()?;
        Ok(match self.summary.game {
            Game::Kitchen => Recording::Kitchen(KitchenRecording::read(bytes, content)?),
            Game::Duel => Recording::Duel(DuelRecording::read(bytes, content)?.into()),
            Game::Classic => Recording::Classic(ClassicRecording::read(&bytes)?),
            Game::Spectacle => Recording::Spectacle(SpectacleRecording::read(bytes)?),
        })
    }

    /// Simulates the log again, and compares the result with its checksums and with the film.
    pub fn verify(&self, content: &Content) -> Result<(), ReplayError> {
        let (found, current) = (self.log.version, self.summary.game.rules_version());
        if found == NO_LOG && self.log.size == 0 {
            return Err(ReplayError::FilmOnly);
        }
        if found != current {
            return Err(ReplayError::OtherRules { found, current });
        }
        let log =
            InputLog::decode(self.summary.game, &self.log.unpack()?).map_err(FeedError::from)?;
        let (summary, film) = log.record(content)?;
        let Summary { people, rival, .. } = self.summary.clone();
        let summary = Summary { people, rival, ..summary };
        if summary != self.summary || film != self.film_bytes()? {
            let game = self.summary.game.name();
            return Err(ReplayError::Diverged(format!("the {game} is not what its film shows")));
        }
        Ok(())
    }
}
