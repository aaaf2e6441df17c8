//! How often a stranger may do something.

use std::time::Instant;

#[derive(Clone, Copy)]
pub struct Rate {
    pub at_once: f32,
    pub a_second: f32,
}

/// What is left of a [`Rate`].
pub struct Allowance {
    rate: Rate,
    left: f32,
    counted_at: Instant,
}

impl Allowance {
    pub fn new(rate: Rate) -> Self {
        Self { rate, left: rate.at_once, counted_at: Instant::now() }
    }

    fn left(&self) -> f32 {
        let earned = self.counted_at.elapsed().as_secs_f32() * self.rate.a_second;
        (self.left + earned).min(self.rate.at_once)
    }

    /// Whether none of it has been used lately.
    pub fn is_whole(&self) -> bool {
        self.left() >= self.rate.at_once
    }

    /// Uses one up, and says whether there was one.
    pub fn spend(&mut self) -> bool {
        let left = self.left();
        (self.left, self.counted_at) =
            (if left >= 1.0 { left - 1.0 } else { left }, Instant::now());
        left >= 1.0
    }
}
