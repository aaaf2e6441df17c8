//! `circenses simulate`

mod arena;
mod cursus;
mod duel;
mod feast;
mod festival;
mod kitchen;
mod road;

use clap::Subcommand;

use super::{Failure, Output, batch::Batch};
use crate::content::DataFolder;

#[derive(Subcommand)]
pub(super) enum Event {
    /// Kitchen matches
    Kitchen(kitchen::Options),
    /// Card duels
    Cards(duel::Options),
    /// Runs of the Cursus Honorum
    Cursus(cursus::Options),
    /// Games of the arena's Classic, at one spot
    Gladiator(arena::ClassicOptions),
    /// Games of the arena's Spectacle
    Spectacle(arena::SpectacleOptions),
    /// Whole Festivals
    Festival(festival::Options),
    /// Every kitchen of a campaign, for its stars
    Road(road::Options),
    /// Runs of the Emperor's Feast
    Feast(feast::Options),
    /// Work out a map's stars
    Stars(road::StarOptions),
}

pub(super) fn run(folder: &DataFolder, event: Event, output: Output) -> Result<(), Failure> {
    match event {
        Event::Kitchen(options) => kitchen::run(folder, options, output),
        Event::Cards(options) => duel::run(folder, options, output),
        Event::Cursus(options) => cursus::run(folder, options, output),
        Event::Gladiator(options) => arena::classic(folder, options, output),
        Event::Festival(options) => festival::run(folder, options, output),
        Event::Road(options) => road::run(folder, options, output),
        Event::Feast(options) => feast::run(folder, options, output),
        Event::Stars(options) => road::stars(folder, options, output),
        Event::Spectacle(options) => arena::spectacle(folder, options, output),
    }
}
