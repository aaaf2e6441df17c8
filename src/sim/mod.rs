//! The rules of each event, and nothing else: no window, no devices and no wall clock.

pub mod cards;
pub mod kitchen;
