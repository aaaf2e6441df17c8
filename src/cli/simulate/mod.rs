//! `circenses simulate`

mod arena;
mod duel;
mod festival;
mod kitchen;

use clap::Subcommand;

use super::{Failure, Output, batch::Batch};
use crate::content::DataFolder;

#[derive(Subcommand)]
pub(super) enum Event {
    /// Kitchen matches
    Kitchen(kitchen::Options),
    /// Card duels
    Cards(duel::Options),
    /// Games of the arena's Classic, at one spot
    Gladiator(arena::ClassicOptions),
    /// Games of the arena's Spectacle
    Spectacle(arena::SpectacleOptions),
    /// Whole Festivals
    Festival(festival::Options),
}

pub(super) fn run(folder: &DataFolder, event: Event, output: Output) -> Result<(), Failure> {
    match event {
        Event::Kitchen(options) => kitchen::run(folder, options, output),
        Event::Cards(options) => duel::run(folder, options, output),
        Event::Gladiator(options) => arena::classic(folder, options, output),
        Event::Festival(options) => festival::run(folder, options, output),
        Event::Spectacle(options) => arena::spectacle(folder, options, output),
    }
}
