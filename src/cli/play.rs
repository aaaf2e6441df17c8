//! `circenses`, and `circenses play`

use clap::{Args, Subcommand, value_parser};

use super::{Failure, chosen_map};
use crate::{
    app::Game,
    content::{CHEFS, DataFolder, Library},
    session::{Lobby, Screen, Seating},
};

#[derive(Subcommand)]
pub(super) enum Event {
    /// Cook against bots
    Kitchen(Options),
}

#[derive(Args)]
pub(super) struct Options {
    /// Decides the orders and the food points [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A map's id, as `check` lists it [default: the lobby's first]
    #[arg(long, value_name = "M")]
    map: Option<String>,
    /// How many people play: two share the keyboard, the rest need pads, and 0 watches bots
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(..=CHEFS as i64))]
    humans: u8,
}

pub(super) fn run(folder: DataFolder, event: Option<Event>) -> Result<(), Failure> {
    let library = Library::open(&folder);
    let mut lobby = Lobby::new(&library.content);
    let first_screen = match event {
        None => Screen::Title,
        Some(Event::Kitchen(options)) => {
            let map = chosen_map(&library.content, options.map.as_deref());
            // A map that is named but broken is bad data, not bad usage.
            if map.is_err() && !library.faults.is_empty() {
                return super::check::report(&library, super::Output { json: false });
            }
            lobby.map = map?.id.clone();
            lobby.seed = options.seed.unwrap_or(lobby.seed);
            lobby.seating = Seating::with_people(options.humans.into());
            Screen::Kitchen
        }
    };
    let game = Game { folder, library, lobby, first_screen };
    if game.run()?.is_success() { Ok(()) } else { Err(Failure::Game) }
}
