//! What a guest and a host say to each other, in postcard.
//!
//! Each side's first message begins with its [`version`], in every release. After that a guest
//! sends one [`Request`] a message, and the host all the [`Report`]s of one frame.

use std::sync::LazyLock;

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Choice, Pack, Scene};
use crate::{
    content::{Files, FoodId, Format, Ticks},
    input::Button,
    net::Secret,
    people::{Character, Name},
    seats::{SEATS, SeatId},
    session::games::{duel::DuelNotes, kitchen::MatchStats},
    sim::{
        arena::RunnerCommand,
        duel::{Action, Player},
        kitchen::{ChefCommand, Serial},
    },
};

/// Goes up with any change to these messages, or to rules that a guest foresees by.
const PROTOCOL: u32 = 2;
/// The most ticks by which a guest runs ahead of what the host has played.
pub const FURTHEST_AHEAD: Ticks = 60;

/// Machines play together only if theirs are equal. It ends in a checksum of the built-in content.
pub fn version() -> &'static str {
    static VERSION: LazyLock<String> = LazyLock::new(|| {
        let mut crc = flate2::Crc::new();
        Files::built_in().iter().for_each(|(_, bytes)| crc.update(bytes));
        format!("{}+{PROTOCOL}.{:08x}", env!("CARGO_PKG_VERSION"), crc.sum())
    });
    &VERSION
}

/// The rest of a first message, or else the other version, made fit to show.
pub(super) fn after_version(message: &[u8]) -> Result<&[u8], String> {
    let (theirs, rest): (&str, _) = postcard::take_from_bytes(message).map_err(|_| "?")?;
    let shown = || theirs.chars().filter(char::is_ascii_graphic).take(32).collect();
    (theirs == version()).then_some(rest).ok_or_else(shown)
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("a message is plain data")
}

/// What follows a guest's version.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hello {
    pub secret: Option<Secret>,
    /// The computer's name, for a host who is asked to let it in.
    pub name: Name,
    /// Whether a bot plays there, which wants a team to itself.
    pub is_program: bool,
    /// The id of the [`Pack`] that it already has.
    pub pack: Option<u64>,
}

/// Somebody at a guest's machine who wants a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// Tells them from the others there.
    pub slot: u8,
    pub name: Name,
    /// With `None`, any will do.
    pub character: Option<Character>,
    /// Whether their pad or phone is connected.
    pub is_here: bool,
}

/// One seat's command for one tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Chef(ChefCommand),
    /// The `way` is in hundredths.
    Runner {
        way: [i8; 2],
        shoves: bool,
    },
}

impl Step {
    pub(super) fn of_runner(RunnerCommand { way, shoves }: RunnerCommand) -> Self {
        Self::Runner {
            way: (way.clamp_length_max(1.0) * 100.0).round().to_array().map(|along| along as i8),
            shoves,
        }
    }

    pub(super) fn runner(self) -> RunnerCommand {
        match self {
            Self::Runner { way, shoves } => {
                RunnerCommand { way: DVec2::from(way.map(f64::from)) / 100.0, shoves }
            }
            Self::Chef(_) => default(),
        }
    }

    pub(super) fn chef(self) -> ChefCommand {
        if let Self::Chef(command) = self { command } else { default() }
    }

    /// Whether it does more than walk.
    pub(super) fn acts(self) -> bool {
        self.chef().action.is_some() || self.runner().shoves
    }

    pub(super) fn is_idle(self) -> bool {
        self.chef() == default() && self.runner() == default()
    }
}

/// The steps of one tick. A seat that stands still is left out.
pub type Steps = Vec<(SeatId, Step)>;

/// Some neighbouring ticks' steps.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Walk {
    pub ticks: Vec<Steps>,
    /// The number of the last, among all that the guest has sent.
    pub last: u32,
    /// What the guest's kitchen clock said, if the last does more than walk. It is not played sooner,
    /// or a pot that the guest saw done could be spoilt.
    pub acted_at: Option<Ticks>,
}

/// All that a guest can say.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Everybody there who wants a seat.
    Party(Vec<Member>),
    /// It now plays by the [`Pack`] with this id.
    Loaded(u64),
    /// What the member in that slot has chosen.
    Choose(Option<u8>, Choice),
    Walk(Walk),
    Point(SeatId, Option<Serial>),
    SwapBodies,
    /// A move in the duel of that [`OwnDuel::number`].
    Act(u32, Action),
    /// A spot in Classic.
    Stand([f64; 2]),
    /// A press from a duel's stands, by the member in that slot.
    Press(u8, Button),
    Leave,
}

/// All that a host can say. A `feed` is the next piece of the game's own, for this guest's seats.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Report {
    /// The host has yet to let it in.
    Knocking,
    Pack(Pack),
    Scene(Box<Scene>),
    Machines(Vec<Machine>),
    Kitchen {
        feed: Feed,
        countdown: Ticks,
    },
    KitchenNotes(KitchenNotes),
    /// It comes at the whistle.
    KitchenStats(Box<MatchStats>),
    Spectacle {
        feed: Feed,
        prelude: Ticks,
        format: Option<Format>,
    },
    /// A feed's `header` if it begins here, and then what has been `shown`.
    Duel {
        header: Option<Vec<u8>>,
        shown: Vec<u8>,
        own: Option<OwnDuel>,
    },
    DuelNotes(DuelNotes),
    Reaction {
        by: SeatId,
        at: Player,
        is_cheer: bool,
    },
    Classic(ClassicScene),
    Farewell(Farewell),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Feed {
    pub is_first: bool,
    pub bytes: Vec<u8>,
    /// The number of the last of the guest's ticks that it takes in.
    pub walked: u32,
}

/// What is shown of a kitchen besides its frames. The lists have only the guest's own teams'.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KitchenNotes {
    pub goals: Vec<i32>,
    pub pointed: [Option<Serial>; SEATS],
    pub working_on: [Option<FoodId>; SEATS],
}

/// The duel in which one of a guest's sides is choosing, or has left a plan.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OwnDuel {
    pub number: u32,
    pub player: Player,
    pub may_move: bool,
    pub is_planning: bool,
    /// An update for each event of the plan, and one for the table.
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassicScene {
    /// Left out while it is as it was.
    pub feed: Option<Vec<u8>>,
    pub player: u8,
    /// From 0, while a spot is chosen, to 3, when the outcome is shown.
    pub phase: u8,
    pub marker: [f32; 2],
}

/// A guest, as everybody is shown it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    /// Only the host has it.
    #[serde(skip)]
    pub entity: Option<Entity>,
    pub name: Name,
    /// The numbers of its people.
    pub people: Vec<u8>,
    /// The round trip, in milliseconds. `None` while it is cut off.
    pub delay: Option<u16>,
    pub is_relayed: bool,
    pub is_knocking: bool,
}

/// Why a guest is not to call again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Farewell {
    #[error("this invitation is no longer good; ask the host for the new one")]
    WrongSecret,
    #[error("the host has turned this machine away")]
    Removed,
    #[error("the game has no room for another machine")]
    Full,
    #[error("the host has closed the game")]
    Closed,
    #[error("the host's packs come to more than can be sent (64 MiB)")]
    TooMuchContent,
}
