//! The match's time.

use bevy::prelude::*;

use crate::content::Ticks;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Clock {
    /// How many ticks have been played.
    pub now: Ticks,
    pub length: Ticks,
}

impl Clock {
    pub(super) fn new(length: Ticks) -> Self {
        Self { now: 0, length }
    }

    /// The first tick after a span that begins with the next tick.
    pub(super) fn after(self, span: Ticks) -> Ticks {
        self.now + 1 + span
    }

    pub fn left(self) -> Ticks {
        self.length.saturating_sub(self.now)
    }

    pub fn is_over(self) -> bool {
        self.left() == 0
    }
}
