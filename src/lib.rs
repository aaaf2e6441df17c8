//! Bread & Circuses: a couch party game in a cartoon Rome.
//!
//! Each module uses only those to its left. `docs/architecture.md` is the tour.
//!
//! ```text
//! content → sim → bots, input, scenario, storage → session → view → ui → app → cli
//! ```

pub mod app;
pub mod bots;
pub mod cli;
pub mod content;
pub mod input;
pub mod replay;
pub mod scenario;
pub mod session;
pub mod sim;
pub mod storage;
pub mod ui;
pub mod view;
