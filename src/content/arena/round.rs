//! The numbers of a round of Spectacle, plain or twisted.

use serde::Deserialize;

use super::{MOST_ROUNDS, Ring};
use crate::content::{
    Ticks,
    read::{literal::Literal, source::Source},
};

const MOST_TELLS: u32 = 60;
const MOST_FAVOUR: i32 = 1_000;
const MOST_GLADIATORS: u32 = 3;

/// The numbers of one round of Spectacle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SpectacleTuning {
    pub ring: Ring,
    pub countdown: Ticks,
    pub reveal: Ticks,
    /// The running speed, in metres a second.
    pub speed: f64,
    pub shoulders: f64,
    pub shove_distance: f64,
    pub shove_every: Ticks,
    pub dust_puffs: u32,
    pub dust_first_error: f64,
    pub dust_last_error: f64,
    pub dust_lie_chance: f64,
    pub gazes: u32,
    pub gaze_error: f64,
    pub noises: u32,
    pub noise_truth_chance: f64,
    pub daring_bands: u32,
    pub daring_band_width: f64,
    pub death_cost: i32,
    pub kill_favour: i32,
    pub help_favour: i32,
    pub last_round_times: i32,
    pub bot_memory: u32,
    pub bot_reaction: Ticks,
    pub extra_gladiators: u32,
    pub prowl_distance: f64,
    pub gazes_lie: bool,
    /// In metres a second. At 0 there is no lion.
    pub lion_speed: f64,
    pub lion_cost: i32,
    pub lion_rest: Ticks,
    /// How far the fire comes in from each side, as a share of the way to the centre.
    pub fire_share: f64,
    pub slide: Ticks,
    pub coins: u32,
    pub coin_favour: i32,
    pub coin_error: f64,
}

/// A round's numbers as written. `T` is a literal for the plain round, and an optional one in a twist.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a, T: Deserialize<'de>"))]
pub(super) struct SpectacleFields<'a, T> {
    reach: T,
    pub(super) rounds: T,
    attack_chance: T,
    pub(super) countdown_seconds: T,
    reveal_seconds: T,
    speed: T,
    shoulders: T,
    shove_distance: T,
    shove_every_seconds: T,
    dust_puffs: T,
    dust_first_error: T,
    dust_last_error: T,
    dust_lie_chance: T,
    gazes: T,
    gaze_error: T,
    noises: T,
    noise_truth_chance: T,
    daring_bands: T,
    daring_band_width: T,
    death_cost: T,
    kill_favour: T,
    help_favour: T,
    last_round_times: T,
    bot_memory: T,
    bot_reaction_seconds: T,
    extra_gladiators: Option<Literal<'a>>,
    prowl_distance: Option<Literal<'a>>,
    gazes_lie: Option<Literal<'a>>,
    lion_speed: Option<Literal<'a>>,
    lion_cost: Option<Literal<'a>>,
    lion_rest_seconds: Option<Literal<'a>>,
    fire_share: Option<Literal<'a>>,
    slide_seconds: Option<Literal<'a>>,
    coins: Option<Literal<'a>>,
    coin_favour: Option<Literal<'a>>,
    coin_error: Option<Literal<'a>>,
}

impl<'a, T: Copy + Into<Option<Literal<'a>>>> SpectacleFields<'a, T> {
    /// Reads the numbers, taking any that are left out from `usual`.
    pub(super) fn resolve(self, source: &Source, usual: SpectacleTuning) -> SpectacleTuning {
        let metres = |least: f64| move |literal| source.number(literal, least..=100.0, "metres");
        let speed =
            |least: f64| move |literal| source.number(literal, least..=100.0, "metres a second");
        let seconds = |least: f64| move |literal| source.seconds(literal, least);
        let count = |least: u32, most: u32| move |literal| source.count(literal, least..=most);
        let chance = |literal| source.number(literal, 0.0..=1.0, "");
        let favour = |literal| source.integer(literal, 0..=MOST_FAVOUR);
        SpectacleTuning {
            ring: Ring {
                size: usual.ring.size,
                reach: self.reach.into().map_or(usual.ring.reach, metres(0.01)),
                rounds: self.rounds.into().map_or(usual.ring.rounds, count(1, MOST_ROUNDS)),
                attack_chance: self.attack_chance.into().map_or(usual.ring.attack_chance, chance),
            },
            countdown: self.countdown_seconds.into().map_or(usual.countdown, seconds(0.5)),
            reveal: self.reveal_seconds.into().map_or(usual.reveal, seconds(0.5)),
            speed: self.speed.into().map_or(usual.speed, speed(0.1)),
            shoulders: self.shoulders.into().map_or(usual.shoulders, metres(0.0)),
            shove_distance: self.shove_distance.into().map_or(usual.shove_distance, metres(0.0)),
            shove_every: self.shove_every_seconds.into().map_or(usual.shove_every, seconds(0.2)),
            dust_puffs: self.dust_puffs.into().map_or(usual.dust_puffs, count(0, MOST_TELLS)),
            dust_first_error: self
                .dust_first_error
                .into()
                .map_or(usual.dust_first_error, metres(0.0)),
            dust_last_error: self.dust_last_error.into().map_or(usual.dust_last_error, metres(0.0)),
            dust_lie_chance: self.dust_lie_chance.into().map_or(usual.dust_lie_chance, chance),
            gazes: self.gazes.into().map_or(usual.gazes, count(0, MOST_TELLS)),
            gaze_error: self.gaze_error.into().map_or(usual.gaze_error, metres(0.0)),
            noises: self.noises.into().map_or(usual.noises, count(0, MOST_TELLS)),
            noise_truth_chance: self
                .noise_truth_chance
                .into()
                .map_or(usual.noise_truth_chance, chance),
            daring_bands: self.daring_bands.into().map_or(usual.daring_bands, count(0, 10)),
            daring_band_width: self
                .daring_band_width
                .into()
                .map_or(usual.daring_band_width, metres(0.01)),
            death_cost: self.death_cost.into().map_or(usual.death_cost, favour),
            kill_favour: self.kill_favour.into().map_or(usual.kill_favour, favour),
            help_favour: self.help_favour.into().map_or(usual.help_favour, favour),
            last_round_times: self
                .last_round_times
                .into()
                .map_or(usual.last_round_times, |literal| source.integer(literal, 1..=10)),
            bot_memory: self.bot_memory.into().map_or(usual.bot_memory, count(1, MOST_TELLS)),
            bot_reaction: self
                .bot_reaction_seconds
                .into()
                .map_or(usual.bot_reaction, seconds(0.05)),
            extra_gladiators: self
                .extra_gladiators
                .map_or(usual.extra_gladiators, count(0, MOST_GLADIATORS - 1)),
            prowl_distance: self.prowl_distance.map_or(usual.prowl_distance, metres(0.0)),
            gazes_lie: self.gazes_lie.map_or(usual.gazes_lie, |literal| source.switch(literal)),
            lion_speed: self.lion_speed.map_or(usual.lion_speed, speed(0.0)),
            lion_cost: self.lion_cost.map_or(usual.lion_cost, favour),
            lion_rest: self.lion_rest_seconds.map_or(usual.lion_rest, seconds(0.2)),
            fire_share: self
                .fire_share
                .map_or(usual.fire_share, |literal| source.number(literal, 0.0..=0.9, "")),
            slide: self.slide_seconds.map_or(usual.slide, seconds(0.0)),
            coins: self.coins.map_or(usual.coins, count(0, MOST_TELLS)),
            coin_favour: self.coin_favour.map_or(usual.coin_favour, favour),
            coin_error: self.coin_error.map_or(usual.coin_error, metres(0.0)),
        }
    }
}
