//! The options of `play gladiator`.

use clap::{Args, value_parser};

use crate::{
    app::GamePlugin,
    bots::BotLevel,
    seats::SEATS,
    session::{Screen, modes::lobby::Gathering, play::Seating},
};

#[derive(Args)]
pub(in crate::cli) struct GladiatorOptions {
    /// Decides where he hides [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many people play: 0 watches bots
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(..=SEATS as i64))]
    humans: u8,
    /// Play Spectacle, with bots in the other seats, instead of Classic
    #[arg(long)]
    spectacle: bool,
}

impl GladiatorOptions {
    pub(super) fn arrange(self, game: &mut GamePlugin) {
        let seed = self.seed.unwrap_or(game.lobby.seed);
        if self.spectacle {
            (game.lobby.gathering, game.lobby.seed) = (Gathering::Spectacle, seed);
            (game.seating, game.first_screen) =
                (Seating::with_people(self.humans.into()), Screen::Spectacle);
        } else {
            (game.lobby.gathering, game.lobby.seed) = (Gathering::Classic, seed);
            (game.seating, game.first_screen) =
                (Seating::taking_turns(self.humans.into(), BotLevel::Easy), Screen::Classic);
        }
    }
}
