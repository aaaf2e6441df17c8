//! `circenses`, and `circenses play`

use clap::{Args, Subcommand, value_parser};

use super::{Failure, Output, check, chosen_map, duel::DuelOptions, user_folder};
use crate::{
    app::Game,
    bots::cards::Level,
    content::{CHEFS, DataFolder},
    session::{Screen, Seating, duel::DuelSeat},
};

const TABLE: Output = Output { json: false };

#[derive(Subcommand)]
pub(super) enum Event {
    /// Cook against bots
    Kitchen(KitchenOptions),
    /// Duel with cards
    Cards(CardsOptions),
}

#[derive(Args)]
pub(super) struct KitchenOptions {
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

#[derive(Args)]
pub(super) struct CardsOptions {
    /// Decides the shuffles and the dice [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many people play: 0 watches bots
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(..=2))]
    humans: u8,
    /// The level of a seat with no person
    #[arg(long, value_name = "L", ignore_case = true, default_value = "normal")]
    bot: Level,
    #[command(flatten)]
    duel: DuelOptions,
}

pub(super) fn run(folder: DataFolder, event: Option<Event>) -> Result<(), Failure> {
    let mut game = Game::new(folder, user_folder()?);
    let arranged = match event {
        None => Ok(()),
        Some(Event::Kitchen(options)) => options.arrange(&mut game),
        Some(Event::Cards(options)) => options.arrange(&mut game),
    };
    // A map or a deck that is named but broken is bad data, not bad usage.
    if matches!(arranged, Err(Failure::Usage(_))) && !game.library.faults.is_empty() {
        return check::report(&game.library, TABLE);
    }
    arranged?;
    if game.run()?.is_success() { Ok(()) } else { Err(Failure::Game) }
}

impl KitchenOptions {
    fn arrange(self, game: &mut Game) -> Result<(), Failure> {
        let lobby = &mut game.lobby;
        lobby.map = chosen_map(&game.library.content, self.map.as_deref())?.id.clone();
        lobby.seed = self.seed.unwrap_or(lobby.seed);
        lobby.seating = Seating::with_people(self.humans.into());
        game.first_screen = Screen::Kitchen;
        Ok(())
    }
}

impl CardsOptions {
    fn arrange(self, game: &mut Game) -> Result<(), Failure> {
        let (lobby, content) = (&mut game.duel_lobby, &game.library.content);
        let settings = self.duel.settings(content, TABLE)?;
        for (seat, (deck, _)) in (0..).zip(self.duel.decks(content, &settings)?) {
            lobby.seats[usize::from(seat)] =
                DuelSeat { bot: (seat >= self.humans).then_some(self.bot), deck };
        }
        lobby.set_settings(settings, content);
        lobby.seed = self.seed.unwrap_or(lobby.seed);
        game.first_screen = Screen::Duel;
        Ok(())
    }
}
