//! Others are shown a little in the past, between two of the host's frames, so that they move smoothly however those arrive.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::content::Ticks;

/// It jumps if it is more ticks than this from where it should be.
const FURTHEST: f32 = 30.0;
/// The share of its error that it makes up in a tick.
const CATCH_UP: f32 = 0.04;
const MOST_FRAMES: usize = 64;
/// The share of a correction that is still shown a tick later.
pub(super) const SMOOTHING: f32 = 0.85;

pub(super) struct Playhead<F> {
    /// There is always at least one.
    frames: VecDeque<(Ticks, F)>,
    time: f32,
    /// The usual ticks between two frames.
    spacing: f32,
}

/// The frames that the playhead is between.
pub(super) struct Between<'a, F> {
    pub earlier: &'a F,
    pub later: &'a F,
    pub blend: f32,
    pub ticks_past_earlier: Ticks,
}

impl<F> Playhead<F> {
    pub fn new(time: Ticks, frame: F) -> Self {
        Self { frames: [(time, frame)].into(), time: time as f32, spacing: 2.0 }
    }

    pub fn latest(&self) -> &F {
        &self.newest().1
    }

    fn newest(&self) -> &(Ticks, F) {
        self.frames.back().expect("one is always kept")
    }

    pub fn push(&mut self, time: Ticks, frame: F) {
        if let Some(gap @ 1..) = time.checked_sub(self.newest().0) {
            self.spacing = self.spacing.lerp((gap as f32).min(FURTHEST / 3.0), 0.1);
        }
        self.frames.retain(|&(own, _)| own < time);
        self.frames.push_back((time, frame));
        self.frames.drain(..self.frames.len().saturating_sub(MOST_FRAMES));
    }

    /// Moves on by about a tick. It keeps far enough behind for one frame to be lost and the next to be late.
    pub fn advance(&mut self) {
        let newest = self.newest().0 as f32;
        let error = newest - (2.0 * self.spacing + 2.0) - self.time;
        self.time = newest
            .min(self.time + if error.abs() > FURTHEST { error } else { 1.0 + CATCH_UP * error });
        while self.frames.get(1).is_some_and(|&(time, _)| time as f32 <= self.time) {
            self.frames.pop_front();
        }
    }

    pub fn between(&self) -> Between<'_, F> {
        let (from, earlier) = &self.frames[0];
        let (to, later) = self.frames.get(1).unwrap_or(&self.frames[0]);
        let past = (self.time - *from as f32).clamp(0.0, (to - from) as f32);
        Between {
            earlier,
            later,
            blend: past / (to - from).max(1) as f32,
            ticks_past_earlier: past as Ticks,
        }
    }
}
