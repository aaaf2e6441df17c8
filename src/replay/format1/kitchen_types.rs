//! The types of format 1, frozen. Each field has the tag that the feed gave it.

use minicbor::Encode;
use serde::Deserialize;

use super::FileList;

type Point = [i32; 2];

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Direction {
    #[n(0)] North, #[n(1)] NorthEast, #[n(2)] East, #[n(3)] SouthEast, #[n(4)] South,
    #[n(5)] SouthWest, #[n(6)] West, #[n(7)] NorthWest,
}

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Item {
    #[n(0)] TigerShoes, #[n(1)] SpeedBuff, #[n(2)] StrengthBuff, #[n(3)] Telescope,
    #[n(4)] Condiment, #[n(5)] Fertilizer, #[n(6)] Breastplate, #[n(7)] SpaceGate, #[n(8)] Glue,
    #[n(9)] Mine, #[n(10)] Trap, #[n(11)] Bomb,
}

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Talent {
    #[n(0)] None, #[n(1)] Runner, #[n(2)] Strongman, #[n(3)] Lucky, #[n(4)] Cook,
    #[n(5)] Technician,
}

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Preset { #[n(0)] Balanced, #[n(1)] Contest }

#[derive(Deserialize, Encode)]
pub struct Aids { #[n(0)] is_assisted: bool, #[n(1)] percents: [u16; 4] }

#[derive(Deserialize, Encode)]
pub struct Food { #[n(0)] index: u16, #[n(1)] grade: u8 }

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Thing { #[n(0)] Food(#[n(0)] Food), #[n(1)] Item(#[n(0)] Item) }

#[derive(Deserialize, Encode)]
pub struct Clock { #[n(0)] now: u32, #[n(1)] length: u32 }

#[derive(Deserialize, Encode)]
pub struct Score { #[n(0)] team: u8, #[n(1)] points: i32, #[n(2)] served: u32 }

#[derive(Deserialize, Encode)]
pub struct Order {
    #[n(0)] serial: u32, #[n(1)] dish: Food, #[n(2)] points: i32, #[n(3)] placed_at: u32,
    #[n(4)] expires_at: u32,
}

#[derive(Deserialize, Encode)]
pub struct Body { #[n(0)] position: Point, #[n(1)] facing: Direction, #[n(2)] velocity: Point }

#[derive(Deserialize, Encode)]
pub struct Hands { #[n(0)] food: Option<Food>, #[n(1)] item: Option<Item> }

#[derive(Deserialize, Encode)]
pub struct Abilities { #[n(0)] speed: i32, #[n(1)] throw_range: i32, #[n(2)] sight: Option<i32> }

#[derive(Deserialize, Encode)]
pub struct Chef {
    #[n(0)] id: u8, #[n(1)] body: Body, #[n(2)] hands: Hands, #[n(3)] talent: Talent,
    #[n(4)] abilities: Abilities, #[n(5)] speed_buff_until: Option<u32>,
    #[n(6)] strength_buff_until: Option<u32>, #[n(7)] stunned_until: Option<u32>,
}

#[derive(Deserialize, Encode)]
pub struct Pot {
    #[n(0)] by: u8, #[n(1)] makes: Food, #[n(2)] lit_at: u32, #[n(3)] done_at: u32,
    #[n(4)] open_at: u32, #[n(5)] burnt_at: u32,
}

#[derive(Deserialize, Encode)]
pub struct Stove { #[n(0)] cell: Point, #[n(1)] pot: Option<Pot> }

#[derive(Deserialize, Encode)]
pub struct Hold {
    #[n(0)] cell: Point, #[n(1)] team: u8, #[n(2)] until: u32, #[n(3)] banned_until: [u32; 4],
}

#[derive(Deserialize, Encode)]
pub struct FoodPoint {
    #[n(0)] cell: Point, #[n(1)] stock: Option<Food>, #[n(2)] emptied_at: u32, #[n(3)] doses: u8,
}

#[derive(Deserialize, Encode)]
pub struct Lying {
    #[n(0)] serial: u32, #[n(1)] thing: Thing, #[n(2)] cell: Point, #[n(3)] since: u32,
    #[n(4)] by: Option<u8>,
}

#[derive(Deserialize, Encode)]
pub struct Trajectory {
    #[n(0)] from: Point, #[n(1)] heading: Point, #[n(2)] leg: Point, #[n(3)] stride: i32,
    #[n(4)] along_leg: i32, #[n(5)] last_in_play: Point, #[n(6)] origin: Point, #[n(7)] flown: i32,
    #[n(8)] length: i32,
}

#[derive(Deserialize, Encode)]
pub struct Flight {
    #[n(0)] serial: u32, #[n(1)] thing: Thing, #[n(2)] by: u8, #[n(3)] trajectory: Trajectory,
}

#[derive(Deserialize, Encode)]
pub struct Glue {
    #[n(0)] serial: u32, #[n(1)] centre: Point, #[n(2)] reach: i32, #[n(3)] until: u32,
}

#[derive(Deserialize, Encode)]
pub struct Trap { #[n(0)] cell: Point, #[n(1)] item: Item, #[n(2)] by: u8, #[n(3)] talent: Talent }

#[derive(Deserialize, Encode)]
pub struct Frame {
    #[n(0)] clock: Clock, #[n(1)] scores: Vec<Score>, #[n(2)] orders: Vec<Order>,
    #[n(3)] chefs: Vec<Chef>, #[n(4)] stoves: Vec<Stove>, #[n(5)] holds: Vec<Hold>,
    #[n(6)] food_points: Vec<FoodPoint>, #[n(7)] lying: Vec<Lying>, #[n(8)] flights: Vec<Flight>,
    #[n(9)] glue: Vec<Glue>, #[n(10)] traps: Vec<Trap>,
}

#[derive(Deserialize, Encode)]
pub struct RulesSource {
    #[n(0)] files: FileList, #[n(1)] map: String, #[n(2)] has_house_rules: bool,
    #[n(3)] preset: Preset, #[n(4)] aids: Aids,
}

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Event {
    #[n(0)] Took { #[n(0)] chef: u8, #[n(1)] thing: Thing, #[n(2)] cell: Point },
    #[n(1)] Put { #[n(0)] chef: u8, #[n(1)] thing: Thing, #[n(2)] cell: Point },
    #[n(2)] Threw { #[n(0)] chef: u8, #[n(1)] thing: Thing },
    #[n(3)] Bounced { #[n(0)] at: Point },
    #[n(4)] Landed { #[n(0)] chef: u8, #[n(1)] thing: Thing, #[n(2)] cell: Point, #[n(3)] length: i32 },
    #[n(5)] Caught { #[n(0)] chef: u8, #[n(1)] thing: Thing, #[n(2)] thrower: u8, #[n(3)] length: i32 },
    #[n(6)] Binned { #[n(0)] thing: Thing, #[n(1)] cell: Point },
    #[n(7)] Spoiled { #[n(0)] food: Food, #[n(1)] cell: Point },
    #[n(8)] Restocked { #[n(0)] food: Food, #[n(1)] cell: Point },
    #[n(9)] Lit { #[n(0)] chef: u8, #[n(1)] cell: Point, #[n(2)] portions: usize },
    #[n(10)] Cooked { #[n(0)] food: Food, #[n(1)] cell: Point },
    #[n(11)] Burnt { #[n(0)] lit_by: u8, #[n(1)] cell: Point },
    #[n(12)] Emptied { #[n(0)] chef: u8, #[n(1)] food: Food, #[n(2)] cell: Point, #[n(3)] lit_by: u8, #[n(4)] is_dark: bool },
    #[n(13)] Ordered { #[n(0)] dish: Food },
    #[n(14)] Expired { #[n(0)] dish: Food },
    #[n(15)] Served { #[n(0)] chef: u8, #[n(1)] dish: Food, #[n(2)] points: i32, #[n(3)] cell: Point },
    #[n(16)] Swapped { #[n(0)] pusher: u8, #[n(1)] pushed: u8 },
    #[n(17)] Appeared { #[n(0)] item: Item, #[n(1)] cell: Point },
    #[n(18)] Used { #[n(0)] chef: u8, #[n(1)] item: Item },
    #[n(19)] Jumped { #[n(0)] chef: u8, #[n(1)] from: Point, #[n(2)] to: Point },
    #[n(20)] Sprung { #[n(0)] victim: u8, #[n(1)] by: u8, #[n(2)] item: Item, #[n(3)] cell: Point, #[n(4)] is_absorbed: bool },
    #[n(21)] Fined { #[n(0)] team: u8, #[n(1)] points: i32, #[n(2)] cell: Point },
}
