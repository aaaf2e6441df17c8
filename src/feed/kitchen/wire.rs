//! The types of a kitchen's feed. A tag is never changed or used again.

use minicbor::{Decode, Encode};

use crate::{
    content,
    feed::mirror::mirror_by,
    feed::{Edit, mirror, mirror::FileList},
    sim::kitchen as sim,
};

/// A cell, a position or a vector.
type Point = [i32; 2];

mirror_by! {
    u32 = sim::Serial: |serial| serial.0, |&serial| sim::Serial(serial);
}

mirror! {
    enum Direction = content::Direction {
        0 North, 1 NorthEast, 2 East, 3 SouthEast, 4 South, 5 SouthWest, 6 West, 7 NorthWest,
    };
    enum Item = content::Item {
        0 TigerShoes, 1 SpeedBuff, 2 StrengthBuff, 3 Telescope, 4 Condiment, 5 Fertilizer,
        6 Breastplate, 7 SpaceGate, 8 Glue, 9 Mine, 10 Trap, 11 Bomb,
    };
    enum Talent = content::Talent { 0 None, 1 Runner, 2 Strongman, 3 Lucky, 4 Cook, 5 Technician };
    enum Preset = content::Preset { 0 Balanced, 1 Contest };
    struct Aids = sim::Aids { 0 is_assisted: bool, 1 percents: [u16; 4] };
    struct Food = content::FoodId { 0 index: u16, 1 grade: u8 };
    enum Thing = sim::Thing { 0 Food(0 food: Food), 1 Item(0 item: Item) };
    #[derive(Default)]
    struct Clock = sim::Clock { 0 now: u32, 1 length: u32 };
    struct Score = sim::Score { 0 team: u8, 1 points: i32, 2 served: u32, 3 streak: Option<u32> };
    struct Order = sim::Order {
        0 serial: u32, 1 dish: Food, 2 points: i32, 3 placed_at: u32, 4 expires_at: u32,
    };
    struct Body = sim::Body { 0 position: Point, 1 facing: Direction, 2 velocity: Point };
    struct Hands = sim::Hands { 0 food: Option<Food>, 1 item: Option<Item> };
    struct Abilities = sim::Abilities { 0 speed: i32, 1 throw_range: i32, 2 sight: Option<i32> };
    struct Chef = sim::Chef {
        0 id: u8, 1 body: Body, 2 hands: Hands, 3 talent: Talent, 4 abilities: Abilities,
        5 speed_buff_until: Option<u32>, 6 strength_buff_until: Option<u32>,
        7 stunned_until: Option<u32>,
    };
    struct Pot = sim::Pot {
        0 by: u8, 1 makes: Food, 2 lit_at: u32, 3 done_at: u32, 4 open_at: u32, 5 burnt_at: u32,
    };
    struct Stove = sim::Stove { 0 cell: Point, 1 pot: Option<Pot> };
    struct Hold = sim::Hold { 0 cell: Point, 1 team: u8, 2 until: u32, 3 banned_until: [u32; 4] };
    struct FoodPoint = sim::FoodPoint {
        0 cell: Point, 1 stock: Option<Food>, 2 emptied_at: u32, 3 doses: u8,
    };
    struct Lying = sim::Lying {
        0 serial: u32, 1 thing: Thing, 2 cell: Point, 3 since: u32, 4 by: Option<u8>,
    };
    struct Trajectory = sim::Trajectory {
        0 from: Point, 1 heading: Point, 2 leg: Point, 3 stride: i32, 4 along_leg: i32,
        5 last_in_play: Point, 6 origin: Point, 7 flown: i32, 8 length: i32,
    };
    struct Flight = sim::Flight {
        0 serial: u32, 1 thing: Thing, 2 by: u8, 3 trajectory: Trajectory,
    };
    struct Glue = sim::Glue { 0 serial: u32, 1 centre: Point, 2 reach: i32, 3 until: u32 };
    struct Trap = sim::Trap { 0 cell: Point, 1 item: Item, 2 by: u8, 3 talent: Talent };
    #[derive(Default)]
    struct Terrain = sim::Terrain { 0 phase: u8, 1 raised: u16, 2 is_reversed: bool };
    struct Board = sim::Board { 0 cell: Point, 1 top: u32, 2 work: u32 };
    struct Gangplank = sim::Gangplank { 0 number: u8, 1 is_held: bool, 2 down_until: u32 };
    struct Chariot = sim::Chariot { 0 track: usize, 1 leaves_at: u32 };
    struct Rock = sim::Rock { 0 lands_at: u32, 1 cell: Point };
    enum Mood = sim::Mood { 0 Nesting, 1 Stalking { 0 quarry: Point, 1 strikes_at: u32 }, 2 Fleeing };
    struct Goose = sim::Goose {
        0 nest: Point, 1 from: Point, 2 to: Point, 3 left_at: u32, 4 arrives_at: u32, 5 mood: Mood, 6 food: Option<Food>,
    };
    struct Dash = sim::Dash { 0 chef: u8, 1 way: Direction, 2 until: u32, 3 ready_at: u32, 4 is_bumped: bool };
    #[derive(Default)]
    struct Mechanics = sim::MechanicsFrame {
        0 terrain: Terrain,
        1 boards: Vec<Board>,
        2 gangplanks: Vec<Gangplank>,
        3 chariots: Vec<Chariot>,
        4 rocks: Vec<Rock>,
        5 geese: Vec<Goose>,
        6 dashes: Vec<Dash>,
    };
    enum Peril = sim::Peril { 0 Gangplank, 1 Chariot, 2 Rock, 3 Goose, 4 Phase };

    #[derive(Default)]
    struct Frame = sim::Frame {
        0 clock: Clock, 1 scores: Vec<Score>, 2 orders: Vec<Order>, 3 chefs: Vec<Chef>,
        4 stoves: Vec<Stove>, 5 holds: Vec<Hold>, 6 food_points: Vec<FoodPoint>,
        7 lying: Vec<Lying>, 8 flights: Vec<Flight>, 9 glue: Vec<Glue>, 10 traps: Vec<Trap>,
        #[cbor(default)] 11 mechanics: Mechanics,
    };
    struct RulesSource = super::RulesSource {
        0 files: FileList, 1 map: String, 2 has_house_rules: bool, 3 preset: Preset, 4 aids: Aids,
    };
    enum Event = sim::KitchenEvent {
        0 Took { 0 chef: u8, 1 thing: Thing, 2 cell: Point },
        1 Put { 0 chef: u8, 1 thing: Thing, 2 cell: Point },
        2 Threw { 0 chef: u8, 1 thing: Thing },
        3 Bounced { 0 at: Point },
        4 Landed { 0 chef: u8, 1 thing: Thing, 2 cell: Point, 3 length: i32 },
        5 Caught { 0 chef: u8, 1 thing: Thing, 2 thrower: u8, 3 length: i32 },
        6 Binned { 0 thing: Thing, 1 cell: Point },
        7 Spoiled { 0 food: Food, 1 cell: Point },
        8 Restocked { 0 food: Food, 1 cell: Point },
        9 Lit { 0 chef: u8, 1 cell: Point, 2 portions: usize },
        10 Cooked { 0 food: Food, 1 cell: Point },
        11 Burnt { 0 lit_by: u8, 1 cell: Point },
        12 Emptied { 0 chef: u8, 1 food: Food, 2 cell: Point, 3 lit_by: u8, 4 is_dark: bool },
        13 Ordered { 0 dish: Food },
        14 Expired { 0 dish: Food },
        15 Served { 0 chef: u8, 1 dish: Food, 2 points: i32, 3 cell: Point },
        16 Swapped { 0 pusher: u8, 1 pushed: u8 },
        17 Appeared { 0 item: Item, 1 cell: Point },
        18 Used { 0 chef: u8, 1 item: Item },
        19 Jumped { 0 chef: u8, 1 from: Point, 2 to: Point },
        20 Sprung { 0 victim: u8, 1 by: u8, 2 item: Item, 3 cell: Point, 4 is_absorbed: bool },
        21 Fined { 0 team: u8, 1 points: i32, 2 cell: Point },
        22 Chopped { 0 chef: u8, 1 cell: Point },
        23 Prepared { 0 chef: u8, 1 food: Food, 2 cell: Point },
        24 Sank { 0 thing: Thing, 1 cell: Point },
        25 Pulled { 0 chef: u8, 1 cell: Point },
        26 Pressed { 0 cell: Point, 1 is_down: bool },
        27 Swung { 0 cell: Point, 1 is_down: bool },
        28 Warned { 0 peril: Peril, 1 cell: Point },
        29 Shifted,
        30 Crashed { 0 cell: Point },
        31 Struck { 0 chef: u8, 1 cell: Point },
        32 Swept { 0 chef: u8, 1 cell: Point },
        33 Stole { 0 food: Food, 1 cell: Point },
        34 Shooed { 0 chef: u8, 1 cell: Point },
        35 Dashed { 0 chef: u8 },
        36 Bumped { 0 chef: u8, 1 by: u8 },
    };
}

#[derive(Encode, Decode)]
pub struct Header {
    /// The seats that people had, each with the person's number.
    #[n(0)]
    pub people: Vec<(u8, u8)>,
}

#[derive(Default, Encode, Decode)]
pub struct Update {
    /// The ticks since the update before.
    #[n(0)]
    pub ticks: u32,
    #[n(1)]
    pub events: Vec<Event>,
    #[n(2)]
    pub steps: Vec<Step>,
    /// Changes to the chefs other than their steps, which come first.
    #[n(3)]
    pub chefs: Vec<Edit<Chef>>,
    #[n(4)]
    pub flights: Vec<Edit<Flight>>,
    #[n(5)]
    pub rest: Option<Box<Rest>>,
    /// The rules from this update on. The first update has them.
    #[n(6)]
    pub rules: Option<Box<RulesSource>>,
}

/// A change to one chef's body, which is all that most updates hold.
#[derive(Encode, Decode)]
pub struct Step {
    /// The chef's place in the frame's list.
    #[n(0)]
    pub chef: usize,
    #[n(1)]
    pub by: Point,
    #[n(2)]
    pub facing: Direction,
    #[n(3)]
    pub velocity: Point,
}

/// Declares [`Rest`], with the edits of each of these lists of a [`Frame`].
macro_rules! rest {
    ($($tag:tt $list:ident: $type:ty,)+) => {
        /// Changes to the parts of a frame that do not move.
        #[derive(Default, PartialEq, Encode, Decode)]
        pub struct Rest {
            /// The match's length, if that is new.
            #[n(0)]
            length: Option<u32>,
            $(#[n($tag)] #[cbor(default)] $list: Vec<Edit<$type>>,)+
            /// The state of the map's mechanics, if any of it is new.
            #[n(9)]
            mechanics: Option<Mechanics>,
        }

        impl Rest {
            pub fn between(old: &Frame, new: &Frame) -> Self {
                let length = Some(new.clock.length).filter(|&length| length != old.clock.length);
                let mechanics = (new.mechanics != old.mechanics).then(|| new.mechanics.clone());
                Self { length, mechanics, $($list: Edit::between(&old.$list, &new.$list),)+ }
            }

            pub fn apply(&self, frame: &mut Frame) -> Option<()> {
                frame.clock.length = self.length.unwrap_or(frame.clock.length);
                $(Edit::apply(&self.$list, &mut frame.$list)?;)+
                self.mechanics.iter().for_each(|new| frame.mechanics.clone_from(new));
                Some(())
            }
        }

        impl Frame {
            pub fn entries(&self) -> usize {
                let Mechanics { boards, gangplanks, chariots, rocks, geese, dashes, .. } = &self.mechanics;
                let mechanics = boards.len() + gangplanks.len() + chariots.len() + rocks.len() + geese.len() + dashes.len();
                mechanics + self.flights.len() $(+ self.$list.len())+
            }
        }
    };
}

rest! {
    1 scores: Score,
    2 orders: Order,
    3 stoves: Stove,
    4 holds: Hold,
    5 food_points: FoodPoint,
    6 lying: Lying,
    7 glue: Glue,
    8 traps: Trap,
}
