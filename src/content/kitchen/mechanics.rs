//! The numbers of boards, channels, gangplanks and the rest. `assets/kitchen.ron` explains each one.

use serde::Deserialize;

use crate::content::{
    CELL, Length, TICKS_PER_SECOND, Ticks,
    read::{literal::Literal, source::Source},
};

/// No hazard gives less warning than this, in seconds.
pub const LEAST_WARNING: f64 = 1.5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Mechanics {
    pub warning: Ticks,
    pub stroke_time: Ticks,
    /// The time that a channel takes to carry a thing one cell.
    pub drift_time: Ticks,
    pub slide_time: Ticks,
    pub plank_down_time: Ticks,
    pub plank_up_time: Ticks,
    pub lever_time: Ticks,
    pub plate_time: Ticks,
    pub plank_longest_up: Ticks,
    pub stun_time: Ticks,
    pub scatter: u32,
    pub hit_reach: Length,
    pub chariot_speed: Length,
    pub chariot_rest: Ticks,
    pub rock_every: Ticks,
    /// The time that a goose takes to walk one cell, and to run one.
    pub goose_walk_time: Ticks,
    pub goose_run_time: Ticks,
    pub goose_range: usize,
    pub goose_patience: Ticks,
    pub goose_meal_time: Ticks,
    pub goose_rest: Ticks,
    pub dash_speed: Length,
    pub dash_time: Ticks,
    pub bump_time: Ticks,
    pub tip_percent: u32,
    pub longest_streak: u32,
    pub lapse_points: u32,
}

/// The numbers as written. A map gives only those that it changes, and the kitchen of an old replay has none.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(crate) struct MechanicFields<'a> {
    warning_seconds: Option<Literal<'a>>,
    stroke_seconds: Option<Literal<'a>>,
    channel_speed: Option<Literal<'a>>,
    slide_seconds: Option<Literal<'a>>,
    gangplank_down_seconds: Option<Literal<'a>>,
    gangplank_up_seconds: Option<Literal<'a>>,
    lever_seconds: Option<Literal<'a>>,
    plate_seconds: Option<Literal<'a>>,
    gangplank_longest_up_seconds: Option<Literal<'a>>,
    stun_seconds: Option<Literal<'a>>,
    scatter: Option<Literal<'a>>,
    hit_reach: Option<Literal<'a>>,
    chariot_speed: Option<Literal<'a>>,
    chariot_rest_seconds: Option<Literal<'a>>,
    rock_every_seconds: Option<Literal<'a>>,
    goose_walk_speed: Option<Literal<'a>>,
    goose_run_speed: Option<Literal<'a>>,
    goose_range: Option<Literal<'a>>,
    goose_patience_seconds: Option<Literal<'a>>,
    goose_meal_seconds: Option<Literal<'a>>,
    goose_rest_seconds: Option<Literal<'a>>,
    dash_speed: Option<Literal<'a>>,
    dash_seconds: Option<Literal<'a>>,
    bump_seconds: Option<Literal<'a>>,
    tip_percent: Option<Literal<'a>>,
    longest_streak: Option<Literal<'a>>,
    lapse_points: Option<Literal<'a>>,
}

impl MechanicFields<'_> {
    /// Reads the numbers, taking any that are left out from `usual`.
    pub(crate) fn resolve(self, source: &Source, usual: Mechanics) -> Mechanics {
        let seconds = |field: Option<Literal>, min: f64, usual: Ticks| {
            let least = (min * f64::from(TICKS_PER_SECOND)) as Ticks;
            field.map_or(usual.max(least), |value| source.seconds(value, min))
        };
        let speed = |field: Option<Literal>, usual: Length| {
            field.map_or(usual.max(1), |value| source.speed(value, 0.5..=30.0))
        };
        let time_a_cell = |field: Option<Literal>, usual: Ticks| {
            field.map_or(usual.max(1), |_| (CELL / speed(field, 1)) as Ticks)
        };
        let count = |field: Option<Literal>, most: u32, usual: u32| {
            field.map_or(usual, |value| source.count(value, 0..=most))
        };
        let warning = seconds(self.warning_seconds, LEAST_WARNING, usual.warning);
        // Whatever is warned of must last at least as long as its warning.
        let warned = |field, usual| seconds(field, LEAST_WARNING, usual).max(warning);
        Mechanics {
            warning,
            stroke_time: seconds(self.stroke_seconds, 0.05, usual.stroke_time),
            drift_time: time_a_cell(self.channel_speed, usual.drift_time),
            slide_time: seconds(self.slide_seconds, 0.05, usual.slide_time),
            plank_down_time: warned(self.gangplank_down_seconds, usual.plank_down_time),
            plank_up_time: seconds(self.gangplank_up_seconds, 0.5, usual.plank_up_time),
            lever_time: warned(self.lever_seconds, usual.lever_time),
            plate_time: warned(self.plate_seconds, usual.plate_time),
            plank_longest_up: seconds(
                self.gangplank_longest_up_seconds,
                1.0,
                usual.plank_longest_up,
            ),
            stun_time: seconds(self.stun_seconds, 0.1, usual.stun_time),
            scatter: count(self.scatter, 8, usual.scatter),
            hit_reach: self
                .hit_reach
                .map_or(usual.hit_reach, |value| source.cells(value, 0.5..=1.0)),
            chariot_speed: speed(self.chariot_speed, usual.chariot_speed),
            chariot_rest: warned(self.chariot_rest_seconds, usual.chariot_rest),
            rock_every: seconds(self.rock_every_seconds, 0.5, usual.rock_every),
            goose_walk_time: time_a_cell(self.goose_walk_speed, usual.goose_walk_time),
            goose_run_time: time_a_cell(self.goose_run_speed, usual.goose_run_time),
            goose_range: count(self.goose_range, 24, usual.goose_range as u32) as usize,
            goose_patience: seconds(self.goose_patience_seconds, 0.0, usual.goose_patience),
            goose_meal_time: seconds(self.goose_meal_seconds, 0.1, usual.goose_meal_time),
            goose_rest: seconds(self.goose_rest_seconds, 0.5, usual.goose_rest),
            dash_speed: speed(self.dash_speed, usual.dash_speed),
            dash_time: seconds(self.dash_seconds, 0.05, usual.dash_time),
            bump_time: seconds(self.bump_seconds, 0.0, usual.bump_time),
            tip_percent: self
                .tip_percent
                .map_or(usual.tip_percent, |value| source.count(value, 0..=100)),
            longest_streak: self
                .longest_streak
                .map_or(usual.longest_streak, |value| source.count(value, 0..=20)),
            lapse_points: self
                .lapse_points
                .map_or(usual.lapse_points, |value| source.count(value, 0..=1000)),
        }
    }
}
