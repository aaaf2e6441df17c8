//! The types of format 1, frozen. Each field has the tag that the feed gave it.

use minicbor::Encode;
use serde::Deserialize;

use super::FileList;

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Level { #[n(0)] Idle, #[n(1)] Random, #[n(2)] Easy, #[n(3)] Normal, #[n(4)] Hard }

#[derive(Deserialize, Encode)]
pub struct Seats { #[n(0)] bots: [Option<Level>; 2], #[n(1)] teams: Option<[Option<u8>; 2]> }

#[derive(Deserialize, Encode)]
pub struct SetSource {
    #[n(0)] files: FileList, #[n(1)] arts: Vec<String>,
    #[n(2)] aliases: Vec<(u32, String, String)>,
}

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Player { #[n(0)] A, #[n(1)] B }

#[derive(Deserialize, Encode)]
pub struct Piece { #[n(0)] owner: Player, #[n(1)] serial: u32 }

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Mark { #[n(0)] Fighter(#[n(0)] Piece), #[n(1)] Base(#[n(0)] Player) }

#[derive(Deserialize, Encode)]
pub struct Affliction {
    #[n(0)] alteration: u32, #[n(1)] stacks: i32, #[n(2)] turns_left: Option<u32>,
    #[n(3)] shield: i32,
}

#[derive(Deserialize, Encode)]
pub struct Fighter {
    #[n(0)] piece: Piece, #[n(1)] card: u32, #[n(2)] health: i32, #[n(3)] max_health: i32,
    #[n(4)] added_tags: Vec<u32>, #[n(5)] afflictions: Vec<Affliction>,
    #[n(6)] disarmed: Option<u32>, #[n(7)] shrugs_off_stuns: bool, #[n(8)] spent_spells: u8,
    #[cbor(skip)] _stats: u16, #[n(9)] luck: u64,
}

#[derive(Deserialize, Encode)]
pub struct Fixture {
    #[n(0)] piece: Piece, #[n(1)] card: u32, #[n(2)] turns_left: Option<u32>, #[n(3)] luck: u64,
}

#[derive(Deserialize, Encode)]
pub struct Counters {
    #[n(0)] base: i32, #[n(1)] motivation: i32, #[n(2)] budget: i32, #[n(3)] owed_motivation: i32,
    #[n(4)] charisma: i32, #[n(5)] fatigue: i32, #[n(6)] turns: u32,
}

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Verdict {
    #[n(0)] Won(#[n(0)] Player), #[n(1)] Conceded { #[n(0)] winner: Player },
    #[n(2)] OnPoints(#[n(0)] Player), #[n(3)] BothFell, #[n(4)] OutOfTurns,
}

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Phase {
    #[n(0)] Opening(#[n(0)] Player), #[n(1)] Turn(#[n(0)] Player), #[n(2)] Over(#[n(0)] Verdict),
}

#[derive(Deserialize, Encode)]
pub struct Status {
    #[n(0)] place: Option<u32>, #[n(1)] place_luck: u64, #[n(2)] stage: Phase,
    #[n(3)] first: Option<Player>, #[n(4)] turn: u32,
}

#[derive(Deserialize, Encode)]
pub struct Order { #[n(0)] target: Option<Mark>, #[n(1)] x: i32 }

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Origin {
    #[n(0)] Card(#[n(0)] u32), #[n(1)] Tag(#[n(0)] u32), #[n(2)] Alteration(#[n(0)] u32),
    #[n(3)] Spell(#[n(0)] u32, #[n(1)] u32), #[n(4)] Income, #[n(5)] Owed,
    #[n(6)] Kill(#[n(0)] u32), #[n(7)] Sale(#[n(0)] u32), #[n(8)] EmptyDeck,
}

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Resource { #[n(0)] Motivation, #[n(1)] Charisma }

#[derive(Deserialize, Encode)]
pub struct Value { #[n(0)] thousandths: i64, #[n(1)] is_percent: bool }

#[derive(Deserialize, Encode)]
pub struct Term { #[n(0)] origin: Origin, #[n(1)] change: Value, #[n(2)] odds: u8 }

#[derive(Deserialize, Encode)]
pub struct Sum { #[n(0)] base: Value, #[n(1)] terms: Vec<Term>, #[n(2)] share: Option<i32> }

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Event {
    #[n(0)] Redrew(#[n(0)] Player),
    #[n(1)] TurnBegan(#[n(0)] Option<Player>),
    #[n(2)] PlansRevealed,
    #[n(3)] Drew(#[n(0)] Player),
    #[n(4)] Overflowed(#[n(0)] Player),
    #[n(5)] Summoned { #[n(0)] piece: Piece, #[n(1)] card: u32 },
    #[n(6)] Played { #[n(0)] player: Player, #[n(1)] card: u32, #[n(2)] order: Order },
    #[n(7)] Cast { #[n(0)] player: Player, #[n(1)] card: u32, #[n(2)] spell: u32, #[n(3)] caster: Option<Piece>, #[n(4)] order: Order },
    #[n(8)] Triggered { #[n(0)] player: Player, #[n(1)] card: u32, #[n(2)] spell: u32, #[n(3)] caster: Option<Piece> },
    #[n(9)] Moved { #[n(0)] piece: Piece, #[n(1)] card: u32 },
    #[n(10)] Sold { #[n(0)] player: Player, #[n(1)] card: u32 },
    #[n(11)] Hurt { #[n(0)] mark: Mark, #[n(1)] lost: i32, #[n(2)] blocked: i32, #[n(3)] sum: Sum, #[n(4)] origin: Origin, #[n(5)] by: Option<Piece> },
    #[n(12)] Missed { #[n(0)] mark: Mark },
    #[n(13)] Healed { #[n(0)] mark: Mark, #[n(1)] amount: i32, #[n(2)] origin: Origin },
    #[n(14)] Afflicted { #[n(0)] piece: Piece, #[n(1)] alteration: u32 },
    #[n(15)] Resisted { #[n(0)] piece: Piece },
    #[n(16)] Tagged { #[n(0)] piece: Piece, #[n(1)] tag: u32 },
    #[n(17)] Disarmed { #[n(0)] piece: Piece },
    #[n(18)] Gained { #[n(0)] player: Player, #[n(1)] resource: Resource, #[n(2)] by: i32, #[n(3)] origin: Origin },
    #[n(19)] Fell { #[n(0)] piece: Piece, #[n(1)] card: u32 },
    #[n(20)] Expired { #[n(0)] player: Player, #[n(1)] card: u32 },
    #[n(21)] PlaceChanged(#[n(0)] u32),
    #[n(22)] ChainCut,
}

#[derive(Deserialize, Encode)]
pub struct Side {
    #[n(0)] counters: Counters, #[n(1)] hand: Vec<u32>, #[n(2)] deck: Vec<u32>,
    #[n(3)] discards: usize, #[n(4)] lanes: Vec<Option<Fighter>>,
    #[n(5)] objects: Vec<Option<Fixture>>, #[n(6)] events: Vec<Fixture>, #[cbor(skip)] _stats: u16,
}

#[derive(Deserialize, Encode)]
pub struct Table { #[n(0)] sides: [Side; 2], #[n(1)] status: Status }
