//! The kitchen as a learning program meets it: bytes to look at, and numbered choices.
//! `docs/python.md` is the format, which trained policies depend on, so numbers are only ever added.

mod board;
mod choices;
mod codes;
mod observer;

pub use choices::{CHOICES, choice};
pub use codes::{CHANNELS, STATUS, legends};
pub use observer::{OBSERVATION_BYTES, Observer, SHAPE};
