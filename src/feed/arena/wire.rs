//! The types of the arena's feeds. A tag is never changed or used again.

use minicbor::{Decode, Encode};

use crate::{
    feed::{Edit, mirror, mirror::FileList},
    sim::arena as sim,
};

/// A place or a direction, in metres.
type Point = [f64; 2];

mirror! {
    struct Gladiator = sim::Gladiator { 0 at: Point, 1 attacks: bool };
    enum Outcome = sim::Outcome { 0 Escaped, 1 Died, 2 FelledHim };
    struct Round = sim::Round { 0 spot: Point, 1 gladiator: Gladiator, 2 outcome: Outcome };
    enum Tell = sim::Tell {
        0 Dust(0 at: Point), 1 Gaze { 0 from: Point, 1 at: Point },
        2 Noise { 0 at: Point, 1 is_growl: bool },
    };
    enum Fate = sim::Fate {
        0 Ignored, 1 Dared(0 favour: i32), 2 Died(0 favour: i32), 3 Spared,
        4 FelledHim(0 favour: i32), 5 Helped(0 favour: i32),
    };
    struct Lunge = sim::Lunge { 0 way: Point, 1 ticks_left: u32, 2 is_willing: bool };
    struct Runner = sim::Runner {
        0 at: Point, 1 facing: Point, 2 is_moving: bool, 3 favour: i32, 4 helmets: u32,
        5 kills: u32, 6 deaths: u32, 7 winded_for: u32, 8 lunge: Option<Lunge>,
        9 fate: Option<Fate>,
    }..{ sim::Runner::new(Default::default()) };
    struct Lion = sim::Lion { 0 at: Point, 1 facing: Point, 2 rests_for: u32 };
    struct Twist = sim::Twist {
        0 id: Option<String>, 1 lion: Option<Lion>, 2 coins: Vec<Point>, 3 others: Vec<Gladiator>,
    };
    enum Phase = sim::RoundPhase { 0 Countdown, 1 Reveal(0 gladiator: Gladiator), 2 Over, 3 Announcement };
    struct Frame = sim::SpectacleFrame {
        0 tells: Vec<(u32, Tell)>, 1 runners: Vec<Runner>, 2 round: u32, 3 act: Phase, 4 ticks: u32,
        5 twist: Option<Twist>,
    };
}

/// The whole of Classic's feed.
#[derive(Encode, Decode)]
pub struct Classic {
    #[n(0)]
    pub files: FileList,
    #[n(1)]
    pub has_bot: bool,
    /// Each player's rounds.
    #[n(2)]
    pub games: Vec<Vec<Round>>,
}

/// The start of a Spectacle's feed.
#[derive(Encode, Decode)]
pub struct Header {
    /// The seat of each runner.
    #[n(0)]
    pub seats: Vec<u8>,
    /// The seats that people had, each with the person's number.
    #[n(1)]
    pub people: Vec<(u8, u8)>,
}

#[derive(Encode, Decode)]
pub struct Update {
    /// The ticks since the update before.
    #[n(0)]
    pub ticks: u32,
    #[n(1)]
    pub tells: Vec<Edit<(u32, Tell)>>,
    #[n(2)]
    pub runners: Vec<Edit<Runner>>,
    #[n(3)]
    pub round: u32,
    #[n(4)]
    pub phase: Phase,
    #[n(5)]
    pub phase_ticks: u32,
    /// The arena's numbers from this update on. The first update has them.
    #[n(6)]
    pub files: Option<FileList>,
    #[n(7)]
    pub twist: Option<Twist>,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            tells: Vec::new(),
            runners: Vec::new(),
            round: 0,
            act: Phase::Countdown,
            ticks: 0,
            twist: None,
        }
    }
}
