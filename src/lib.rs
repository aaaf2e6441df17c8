//! Bread & Circuses: a couch party game in a cartoon Rome.
//!
//! Modules import one way, in the order that `docs/architecture.md` gives. Those that need a
//! screen, a pad, a speaker or a network are behind the `window` feature.

pub mod bots;
pub mod cli;
pub mod content;
pub mod feed;
pub mod matches;
pub mod people;
pub mod replay;
pub mod scenario;
pub mod seats;
pub mod sim;
pub mod storage;

#[cfg(feature = "window")]
pub mod app;
#[cfg(feature = "window")]
pub mod input;
#[cfg(feature = "window")]
pub mod net;
#[cfg(feature = "window")]
pub mod phones;
#[cfg(feature = "window")]
pub mod session;
#[cfg(feature = "window")]
pub mod ui;
#[cfg(feature = "window")]
pub mod view;
