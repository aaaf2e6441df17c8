//! The kitchen's controls: a few buttons that choose among the rules' many commands.

mod aim;
mod controller;
mod offer;

pub use controller::Controller;
pub use offer::{Cook, Grab, ItemUse, Offer, Refusal};
