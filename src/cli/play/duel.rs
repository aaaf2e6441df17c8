//! The options of `play cards`.

use clap::{Args, value_parser};

use super::TABLE;
use crate::{
    app::GamePlugin,
    bots::BotLevel,
    cli::{Failure, duel::DuelOptions},
    session::{Screen, modes::lobby::Gathering, play::Seating},
};

#[derive(Args)]
pub(in crate::cli) struct CardsOptions {
    /// Decides the shuffles and the dice [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many people play: 0 watches bots
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(..=2))]
    humans: u8,
    /// The level of a seat with no person
    #[arg(long, value_name = "L", ignore_case = true, default_value = "normal")]
    bot: BotLevel,
    #[command(flatten)]
    duel: DuelOptions,
}

impl CardsOptions {
    pub(super) fn arrange(self, game: &mut GamePlugin) -> Result<(), Failure> {
        let (lobby, content) = (&mut game.duel_lobby, &game.library.content);
        let settings = self.duel.settings(content, TABLE)?;
        lobby.decks = self.duel.decks(content, &settings)?.map(|(choice, _)| choice);
        (game.lobby.gathering, game.seating) =
            (Gathering::Duel, Seating::taking_turns(self.humans.into(), self.bot));
        lobby.set_settings(settings, content);
        lobby.seed = self.seed.unwrap_or(lobby.seed);
        game.first_screen = Screen::Duel;
        Ok(())
    }
}
