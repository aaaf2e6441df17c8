//! The integer units that the simulation counts in, so that it repeats on any machine.

/// A time, or a span of time, in steps of the simulation.
pub type Ticks = u32;

pub const TICKS_PER_SECOND: Ticks = 60;

/// A distance in fractions of a cell. A speed is a `Length` for each tick.
pub type Length = i32;

/// The side of a cell. It is chosen so that any speed in hundredths of a cell a second is a whole
/// `Length` for each tick.
pub const CELL: Length = 6_000;

/// A factor, in thousandths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ratio(u32);

impl Ratio {
    pub(super) fn new(factor: f64) -> Self {
        Self((factor * 1000.0).round() as u32)
    }

    pub fn factor(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    /// `amount` divided by the factor, rounded down.
    pub fn divide(self, amount: u32) -> u32 {
        (u64::from(amount) * 1000 / u64::from(self.0)) as u32
    }

    /// `amount` times the factor, rounded down.
    pub fn of(self, amount: u32) -> u32 {
        (u64::from(amount) * u64::from(self.0) / 1000) as u32
    }
}
