//! The types of format 1, frozen. Each field has the tag that the feed gave it.

use minicbor::Encode;
use serde::Deserialize;

use super::FileList;

type Point = [f64; 2];

#[derive(Deserialize, Encode)]
pub struct Gladiator { #[n(0)] at: Point, #[n(1)] attacks: bool }

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Outcome { #[n(0)] Escaped, #[n(1)] Died, #[n(2)] FelledHim }

#[derive(Deserialize, Encode)]
pub struct Round { #[n(0)] spot: Point, #[n(1)] gladiator: Gladiator, #[n(2)] outcome: Outcome }

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Tell {
    #[n(0)] Dust(#[n(0)] Point), #[n(1)] Gaze { #[n(0)] from: Point, #[n(1)] at: Point },
    #[n(2)] Noise { #[n(0)] at: Point, #[n(1)] is_growl: bool },
}

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Fate {
    #[n(0)] Ignored, #[n(1)] Dared(#[n(0)] i32), #[n(2)] Died(#[n(0)] i32), #[n(3)] Spared,
    #[n(4)] FelledHim(#[n(0)] i32), #[n(5)] Helped(#[n(0)] i32),
}

#[derive(Deserialize, Encode)]
pub struct Lunge { #[n(0)] way: Point, #[n(1)] ticks_left: u32, #[n(2)] is_willing: bool }

#[derive(Deserialize, Encode)]
pub struct Runner {
    #[n(0)] at: Point, #[n(1)] facing: Point, #[n(2)] is_moving: bool, #[n(3)] favour: i32,
    #[n(4)] helmets: u32, #[n(5)] kills: u32, #[n(6)] deaths: u32, #[n(7)] winded_for: u32,
    #[n(8)] lunge: Option<Lunge>, #[n(9)] fate: Option<Fate>,
}

#[derive(Deserialize, Encode)]
#[cbor(flat)]
pub enum Phase { #[n(0)] Countdown, #[n(1)] Reveal(#[n(0)] Gladiator), #[n(2)] Over }

#[derive(Deserialize, Encode)]
pub struct Frame {
    #[n(0)] tells: Vec<(u32, Tell)>, #[n(1)] runners: Vec<Runner>, #[n(2)] round: u32,
    #[n(3)] act: Phase, #[n(4)] ticks: u32,
}

#[derive(Deserialize, Encode)]
pub struct Classic { #[n(0)] files: FileList, #[n(1)] has_bot: bool, #[n(2)] games: Vec<Vec<Round>> }
