//! The types of a duel's feed. A tag is never changed or used again.

use minicbor::{Decode, Encode};

use crate::{
    bots::BotLevel,
    content::duel::{self as content, AlterationId, CardId, SpellId, TagId},
    feed::mirror::mirror_by,
    feed::{Edit, mirror, mirror::FileList},
    sim::duel as sim,
};

/// A card of a hand or a deck. `None` is one that the viewer may not know.
pub type HeldCard = Option<u32>;

mirror_by! {
    u32 = CardId: |id| id.0, |&id| CardId(id);
    u32 = SpellId: |id| id.0, |&id| SpellId(id);
    u32 = TagId: |id| id.0, |&id| TagId(id);
    u32 = AlterationId: |id| id.0, |&id| AlterationId(id);
    Option<i32> = sim::Extra<i32>: |extra| extra.0, |&value| sim::Extra(value);
    Option<u64> = sim::Extra<[u8; 8]>:
        |extra| extra.0.map(u64::from_le_bytes),
        |value| sim::Extra(value.map(u64::to_le_bytes));
    HeldCard = CardId: |id| Some(id.0), |id| CardId(id.unwrap_or_default());
    (u32, String, String) = (CardId, String, String):
        |(card, name, art)| (card.0, name.clone(), art.clone()),
        |(card, name, art)| (CardId(*card), name.clone(), art.clone());
}

mirror! {
    enum Level = BotLevel { 0 Idle, 1 Random, 2 Easy, 3 Normal, 4 Hard };
    struct Seats = super::DuelSeats {
        0 bots: [Option<Level>; 2], 1 teams: Option<[Option<u8>; 2]>,
    };
    struct SetSource = content::SetSource {
        0 files: FileList, 1 arts: Vec<String>, 2 aliases: Vec<(u32, String, String)>,
    };
    enum Player = sim::Player { 0 A, 1 B };
    struct Piece = sim::Piece { 0 owner: Player, 1 serial: u32 };
    enum Mark = sim::Mark { 0 Fighter(0 piece: Piece), 1 Base(0 player: Player) };
    struct Affliction = sim::Affliction {
        0 alteration: u32, 1 stacks: i32, 2 turns_left: Option<u32>, 3 shield: i32,
    };
    struct Fighter = sim::Fighter {
        0 piece: Piece, 1 card: u32, 2 health: i32, 3 max_health: i32, 4 added_tags: Vec<u32>,
        5 afflictions: Vec<Affliction>, 6 disarmed: Option<u32>, 7 shrugs_off_stuns: bool,
        8 spent_spells: u8, 9 luck: u64, 10 repeats: Option<u64>,
    } ..{ sim::Fighter::blank() };
    struct Fixture = sim::Fixture {
        0 piece: Piece, 1 card: u32, 2 turns_left: Option<u32>, 3 luck: u64,
    };
    #[derive(Default)]
    struct Counters = sim::Side {
        0 base: i32, 1 motivation: i32, 2 budget: i32, 3 owed_motivation: i32, 4 charisma: i32,
        5 fatigue: i32, 6 turns: u32, 7 base_limit: Option<i32>,
    } ..{ sim::Side::blank() };
    enum Verdict = sim::Verdict {
        0 Won(0 winner: Player), 1 Conceded { 0 winner: Player }, 2 OnPoints(0 winner: Player),
        3 BothFell, 4 OutOfTurns,
    };
    enum Phase = sim::DuelPhase {
        0 Opening(0 player: Player), 1 Turn(0 player: Player), 2 Over(0 verdict: Verdict),
    };
    struct Status = sim::Status {
        0 place: Option<u32>, 1 place_luck: u64, 2 stage: Phase, 3 first: Option<Player>,
        4 turn: u32,
    };
    struct Order = sim::Order { 0 target: Option<Mark>, 1 x: i32 };
    enum Origin = sim::Origin {
        0 Card(0 card: u32), 1 Tag(0 tag: u32), 2 Alteration(0 alteration: u32),
        3 Spell(0 spell: u32, 1 card: u32), 4 Income, 5 Owed, 6 Kill(0 card: u32),
        7 Sale(0 card: u32), 8 EmptyDeck, 9 Repeat, 10 Fall(0 card: u32),
    };
    enum Resource = content::Resource { 0 Motivation, 1 Charisma };
    struct Value = content::Value { 0 thousandths: i64, 1 is_percent: bool };
    struct Term = sim::Term { 0 origin: Origin, 1 change: Value, 2 odds: u8 };
    struct Sum = sim::Sum { 0 base: Value, 1 terms: Vec<Term>, 2 share: Option<i32> };
    enum Event = sim::Event {
        0 Redrew(0 player: Player),
        1 TurnBegan(0 player: Option<Player>),
        2 PlansRevealed,
        3 Drew(0 player: Player),
        4 Overflowed(0 player: Player),
        5 Summoned { 0 piece: Piece, 1 card: u32 },
        6 Played { 0 player: Player, 1 card: u32, 2 order: Order },
        7 Cast { 0 player: Player, 1 card: u32, 2 spell: u32, 3 caster: Option<Piece>, 4 order: Order },
        8 Triggered { 0 player: Player, 1 card: u32, 2 spell: u32, 3 caster: Option<Piece> },
        9 Moved { 0 piece: Piece, 1 card: u32 },
        10 Sold { 0 player: Player, 1 card: u32 },
        11 Hurt { 0 mark: Mark, 1 lost: i32, 2 blocked: i32, 3 sum: Sum, 4 origin: Origin, 5 by: Option<Piece> },
        12 Missed { 0 mark: Mark },
        13 Healed { 0 mark: Mark, 1 amount: i32, 2 origin: Origin },
        14 Afflicted { 0 piece: Piece, 1 alteration: u32 },
        15 Resisted { 0 piece: Piece },
        16 Tagged { 0 piece: Piece, 1 tag: u32 },
        17 Disarmed { 0 piece: Piece },
        18 Gained { 0 player: Player, 1 resource: Resource, 2 by: i32, 3 origin: Origin },
        19 Fell { 0 piece: Piece, 1 card: u32 },
        20 Expired { 0 player: Player, 1 card: u32 },
        21 PlaceChanged(0 card: u32),
        22 ChainCut,
    };
}

#[derive(Encode, Decode)]
pub struct Header {
    #[n(0)]
    pub seats: Seats,
    #[n(1)]
    pub set: SetSource,
    /// Every setting, by name.
    #[n(2)]
    pub settings: Vec<(String, i32)>,
    /// The places that may come into play.
    #[n(3)]
    pub places: Vec<u32>,
}

#[derive(Clone, Default, PartialEq, Encode, Decode)]
pub struct Side {
    #[n(0)]
    pub counters: Counters,
    #[n(1)]
    pub hand: Vec<HeldCard>,
    #[n(2)]
    pub deck: Vec<HeldCard>,
    #[n(3)]
    pub discards: usize,
    #[n(4)]
    pub lanes: Vec<Option<Fighter>>,
    #[n(5)]
    pub objects: Vec<Option<Fixture>>,
    #[n(6)]
    pub events: Vec<Fixture>,
}

/// The duel at one moment. `status` is `None` only before the first update.
#[derive(Clone, Default, Encode, Decode)]
pub struct Table {
    #[n(0)]
    pub sides: [Side; 2],
    #[n(1)]
    pub status: Option<Status>,
}

#[derive(Encode, Decode)]
pub struct Update {
    /// With no event, the duel has just come to rest.
    #[n(0)]
    pub event: Option<Event>,
    #[n(1)]
    pub sides: [Option<SideChange>; 2],
    #[n(2)]
    pub status: Option<Status>,
}

#[derive(Encode, Decode)]
pub struct SideChange {
    #[n(0)]
    pub counters: Option<Counters>,
    #[n(1)]
    pub hand: Vec<Edit<HeldCard>>,
    #[n(2)]
    pub deck: Vec<Edit<HeldCard>>,
    #[n(3)]
    pub discards: usize,
    #[n(4)]
    pub lanes: Vec<Edit<Option<Fighter>>>,
    #[n(5)]
    pub objects: Vec<Edit<Option<Fixture>>>,
    #[n(6)]
    pub events: Vec<Edit<Fixture>>,
}
