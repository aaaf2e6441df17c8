//! A match as a file, in two tracks that are versioned apart.
//!
//! The *script* is what went in: content, seed, commands and checksums. It is all that is noted
//! during play, and it proves the match for as long as the rules stay the same. The *film* is what
//! came out, shot from the script when the replay is made. It needs no rules, so it can always be watched.

pub mod arena;
mod cues;
pub mod duel;
mod file;
pub mod kitchen;
mod reel;

use serde::{Deserialize, Serialize};

pub use file::{EXTENSION, Track, read_summary};

use crate::{
    content::{Content, Fault, Keyword, keywords},
    seats::{SEATS, SeatId, TEAMS, TeamId},
    sim::{self, duel::Ending},
};
use arena::{ClassicLog, ClassicRecording, SpectacleLog, SpectacleRecording};
use duel::{DuelLog, DuelRecording};
use kitchen::{KitchenLog, KitchenRecording};

/// Goes up when any type in a film changes. Films of every earlier version must still load.
const FILM_VERSION: u32 = 1;
const MAX_BYTES: u64 = 512 * 1024 * 1024;

keywords! {
    #[derive(Serialize, Deserialize)]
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
    #[error("it has been cut short or altered")]
    Damaged,
    #[error("it has at least {0} bytes unpacked; the limit is {MAX_BYTES} (512 MiB)")]
    TooLarge(u64),
    #[error("its content cannot be read: {0}")]
    Content(Fault),
    #[error(
        "it was recorded under {} rules (version {found}, and these are version {current}), so it can be watched but not verified",
        if .found < .current { "older" } else { "newer" }
    )]
    OtherRules { found: u32, current: u32 },
    #[error("it diverged: simulated again, {0}")]
    Diverged(String),
}

impl From<postcard::Error> for ReplayError {
    fn from(_: postcard::Error) -> Self {
        Self::Damaged
    }
}

impl From<Vec<Fault>> for ReplayError {
    fn from(faults: Vec<Fault>) -> Self {
        faults.into_iter().next().map_or(Self::Damaged, Self::Content)
    }
}

/// A file's checksum catches accidents. This catches a file that was made to look whole.
fn ensure(is_sound: bool) -> Result<(), ReplayError> {
    if is_sound { Ok(()) } else { Err(ReplayError::Damaged) }
}

/// The seats that people had, each with the person's number.
pub type People = Vec<(SeatId, u8)>;

fn are_distinct_seats(seats: impl IntoIterator<Item = SeatId>) -> bool {
    let mut is_taken = [false; SEATS];
    seats.into_iter().all(|seat| {
        is_taken.get_mut(seat.index()).is_some_and(|taken| !std::mem::replace(taken, true))
    })
}

/// What a list of replays shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub game: Game,
    /// A kitchen's.
    pub map: Option<String>,
    /// In seconds for a kitchen, turns for a duel, and rounds for the arena.
    pub length: u32,
    pub is_finished: bool,
    /// Points, a base's health, favour or rounds survived, each under a team's colours.
    pub scores: Vec<(TeamId, i32)>,
}

impl Summary {
    fn is_sound(&self) -> bool {
        self.scores.len() <= SEATS && self.scores.iter().all(|(team, _)| team.index() < TEAMS)
    }
}

pub enum InputLog {
    Kitchen(KitchenLog),
    Duel(DuelLog),
    Classic(ClassicLog),
    Spectacle(SpectacleLog),
}

/// Checked, and with its own content loaded.
pub enum Recording {
    Kitchen(KitchenRecording),
    Duel(Box<DuelRecording>),
    Classic(ClassicRecording),
    Spectacle(SpectacleRecording),
}

impl InputLog {
    /// Plays it, and returns the film as bytes.
    fn shoot(&self, content: &Content) -> Result<(Summary, Vec<u8>), ReplayError> {
        match self {
            Self::Kitchen(script) => script.shoot(content),
            Self::Duel(script) => script.shoot(content),
            Self::Classic(script) => script.shoot(),
            Self::Spectacle(script) => script.shoot(),
        }
    }

    fn encode(&self) -> postcard::Result<Vec<u8>> {
        match self {
            Self::Kitchen(script) => postcard::to_stdvec(script),
            Self::Duel(script) => postcard::to_stdvec(script),
            Self::Classic(script) => postcard::to_stdvec(script),
            Self::Spectacle(script) => postcard::to_stdvec(script),
        }
    }

    fn decode(game: Game, bytes: &[u8]) -> postcard::Result<Self> {
        match game {
            Game::Kitchen => postcard::from_bytes(bytes).map(Self::Kitchen),
            Game::Duel => postcard::from_bytes(bytes).map(Self::Duel),
            Game::Classic => postcard::from_bytes(bytes).map(Self::Classic),
            Game::Spectacle => postcard::from_bytes(bytes).map(Self::Spectacle),
        }
    }
}

/// Each method's `content` lends drawings and text. The rules and numbers are the replay's own.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    pub summary: Summary,
    pub film: Track,
    /// Its version is that of the rules.
    pub script: Track,
}

impl Replay {
    pub fn make(script: &InputLog, content: &Content) -> Result<Self, ReplayError> {
        let (summary, film) = script.shoot(content)?;
        let replay = Self {
            film: Track::pack(FILM_VERSION, &film)?,
            script: Track::pack(summary.game.rules_version(), &script.encode()?)?,
            summary,
        };
        replay.check_size().map(|()| replay)
    }

    fn film_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        match self.film.version {
            FILM_VERSION => self.film.unpack(),
            0 => Err(ReplayError::Damaged),
            _ => Err(ReplayError::Newer),
        }
    }

    /// How it ended, if it is a duel that did. Its scores alone do not say who won.
    pub fn ending(&self) -> Option<Ending> {
        let is_ended_duel = self.summary.game == Game::Duel && self.summary.is_finished;
        DuelRecording::ending(&is_ended_duel.then(|| self.film_bytes())?.ok()?).ok()?
    }

    pub fn open(&self, content: &Content) -> Result<Recording, ReplayError> {
        let bytes = self.film_bytes()?;
        Ok(match self.summary.game {
            Game::Kitchen => Recording::Kitchen(KitchenRecording::load(&bytes, content)?),
            Game::Duel => Recording::Duel(DuelRecording::load(&bytes, content)?.into()),
            Game::Classic => Recording::Classic(ClassicRecording::load(&bytes)?),
            Game::Spectacle => Recording::Spectacle(SpectacleRecording::load(&bytes)?),
        })
    }

    /// Simulates the script again, and compares the result with its checksums and with the film.
    pub fn verify(&self, content: &Content) -> Result<(), ReplayError> {
        let (found, current) = (self.script.version, self.summary.game.rules_version());
        if found != current {
            return Err(ReplayError::OtherRules { found, current });
        }
        let script = InputLog::decode(self.summary.game, &self.script.unpack()?)?;
        let (summary, film) = script.shoot(content)?;
        if summary != self.summary || film != self.film_bytes()? {
            let game = self.summary.game.name();
            return Err(ReplayError::Diverged(format!("the {game} is not what its film shows")));
        }
        Ok(())
    }
}
