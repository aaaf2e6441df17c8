//! The Cursus Honorum, below its screens.

mod cli;
mod content;
mod runs;
mod saving;

use std::sync::LazyLock;

use circenses::{content::Content, sim::cursus::Cursus};

const CURSUS: &str = "assets/cursus.ron";
pub const SAMPLE: &str = include_str!("../../data/cursus-format-1.ron");

static CONTENT: LazyLock<Content> = LazyLock::new(Content::built_in);

fn new_run(seed: u64) -> Cursus {
    let houses = &CONTENT.cursus.houses;
    Cursus::new(seed, &houses[seed as usize % houses.len()], 0, &CONTENT)
}
