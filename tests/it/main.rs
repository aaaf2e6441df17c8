//! Every test, in one binary, since each binary links the whole engine.

mod arena;
mod batches;
mod bots;
mod cli;
mod content;
mod cursus;
mod duel;
#[cfg(target_os = "linux")]
mod external_bots;
mod feast;
mod feed;
mod festival;
mod flows;
mod fuzz;
mod ladder;
mod languages;
mod layering;
mod layers;
mod mechanics;
mod misplaced;
mod mistakes;
mod old_folders;
mod online;
mod packs;
mod phones;
mod pictures;
mod policy;
mod profiles;
mod properties;
mod replays;
mod road;
mod scenarios;
mod sight;
mod sounds;
mod stored_replays;
mod support;
mod teamwork;
mod tournament;
mod twists;
mod two_copies;
#[cfg(target_os = "linux")]
mod window;
mod workshop;
