//! The match's time.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::Ticks;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Clock {
    /// How many ticks have been played.
    pub now: Ticks,
    pub length: Ticks,
}

impl Clock {
    pub(super) fn new(length: Ticks) -> Self {
        Self { now: 0, length }
    }

    pub fn left(self) -> Ticks {
        self.length.saturating_sub(self.now)
    }

    pub fn is_over(self) -> bool {
        self.left() == 0
    }
}

pub(super) fn advance(mut clock: ResMut<Clock>) {
    clock.now += 1;
}
