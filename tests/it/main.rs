//! Every test, in one binary, since each binary links the whole engine.

mod arena;
mod bots;
mod cli;
mod content;
mod duel;
mod flows;
mod layers;
mod properties;
mod scenarios;
mod sight;
mod support;
#[cfg(target_os = "linux")]
mod window;
