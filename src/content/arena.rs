//! The arena's numbers. `assets/arena.ron` says what each means.

use bevy::math::DVec2;
use serde::Deserialize;

use super::{
    Fault, Files, MAX_MATCH_SECONDS, TICKS_PER_SECOND, Ticks, paths,
    read::{literal::Literal, source::Source},
};

const MOST_ROUNDS: u32 = 100;
const MOST_TELLS: u32 = 60;
const MOST_FAVOUR: i32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ArenaTuning {
    pub classic: Ring,
    pub spectacle: SpectacleTuning,
}

impl ArenaTuning {
    pub fn load(files: &Files) -> Result<Self, Vec<Fault>> {
        let mut faults = Vec::new();
        files.source(paths::ARENA).check(&mut faults, read).ok_or(faults)
    }
}

/// The settings that Classic and Spectacle share. Lengths are in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ring {
    pub size: f64,
    pub reach: f64,
    pub rounds: u32,
    pub attack_chance: f64,
}

impl Ring {
    pub fn holds(&self, spot: DVec2) -> bool {
        spot.cmpge(DVec2::ZERO).all() && spot.cmple(DVec2::splat(self.size)).all()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct ArenaFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    size: Literal<'a>,
    classic: ClassicFields<'a>,
    spectacle: SpectacleFields<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct ClassicFields<'a> {
    reach: Literal<'a>,
    rounds: Literal<'a>,
    attack_chance: Literal<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct SpectacleFields<'a> {
    reach: Literal<'a>,
    rounds: Literal<'a>,
    attack_chance: Literal<'a>,
    countdown_seconds: Literal<'a>,
    reveal_seconds: Literal<'a>,
    speed: Literal<'a>,
    shoulders: Literal<'a>,
    shove_distance: Literal<'a>,
    shove_every_seconds: Literal<'a>,
    dust_puffs: Literal<'a>,
    dust_first_error: Literal<'a>,
    dust_last_error: Literal<'a>,
    dust_lie_chance: Literal<'a>,
    gazes: Literal<'a>,
    gaze_error: Literal<'a>,
    noises: Literal<'a>,
    noise_truth_chance: Literal<'a>,
    daring_bands: Literal<'a>,
    daring_band_width: Literal<'a>,
    death_cost: Literal<'a>,
    kill_favour: Literal<'a>,
    help_favour: Literal<'a>,
    last_round_times: Literal<'a>,
    bot_memory: Literal<'a>,
    bot_reaction_seconds: Literal<'a>,
}

pub(super) fn read(source: &Source) -> Option<ArenaTuning> {
    let ArenaFile { size, classic, spectacle: file, .. } = source.parse()?;
    let metres = |literal: Literal, least: f64| source.number(literal, least..=100.0, "metres");
    let chance = |literal: Literal| source.number(literal, 0.0..=1.0, "");
    let favour = |literal: Literal| source.integer(literal, 0..=MOST_FAVOUR);
    let size = metres(size, 1.0);
    let ring = |reach: Literal, rounds: Literal, attack_chance: Literal| Ring {
        size,
        reach: metres(reach, 0.01),
        rounds: source.count(rounds, 1..=MOST_ROUNDS),
        attack_chance: chance(attack_chance),
    };
    let spectacle = SpectacleTuning {
        ring: ring(file.reach, file.rounds, file.attack_chance),
        countdown: source.seconds(file.countdown_seconds, 0.5),
        reveal: source.seconds(file.reveal_seconds, 0.5),
        speed: source.number(file.speed, 0.1..=100.0, "metres a second"),
        shoulders: metres(file.shoulders, 0.0),
        shove_distance: metres(file.shove_distance, 0.0),
        shove_every: source.seconds(file.shove_every_seconds, 0.2),
        dust_puffs: source.count(file.dust_puffs, 0..=MOST_TELLS),
        dust_first_error: metres(file.dust_first_error, 0.0),
        dust_last_error: metres(file.dust_last_error, 0.0),
        dust_lie_chance: chance(file.dust_lie_chance),
        gazes: source.count(file.gazes, 0..=MOST_TELLS),
        gaze_error: metres(file.gaze_error, 0.0),
        noises: source.count(file.noises, 0..=MOST_TELLS),
        noise_truth_chance: chance(file.noise_truth_chance),
        daring_bands: source.count(file.daring_bands, 0..=10),
        daring_band_width: metres(file.daring_band_width, 0.01),
        death_cost: favour(file.death_cost),
        kill_favour: favour(file.kill_favour),
        help_favour: favour(file.help_favour),
        last_round_times: source.integer(file.last_round_times, 1..=10),
        bot_memory: source.count(file.bot_memory, 1..=MOST_TELLS),
        bot_reaction: source.seconds(file.bot_reaction_seconds, 0.05),
    };
    let seconds =
        spectacle.ring.rounds * (spectacle.countdown + spectacle.reveal) / TICKS_PER_SECOND;
    if seconds >= MAX_MATCH_SECONDS {
        let message = format!(
            "the rounds last {seconds} seconds in all; the limit is under {MAX_MATCH_SECONDS}"
        );
        source.fault(file.countdown_seconds.text(), message);
    }
    Some(ArenaTuning {
        classic: ring(classic.reach, classic.rounds, classic.attack_chance),
        spectacle,
    })
}
