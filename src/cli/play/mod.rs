//! `circenses`, and `circenses play`

mod arena;
mod duel;
mod kitchen;

use std::{
    net::{SocketAddr, TcpListener},
    path::Path,
};

use clap::Subcommand;

use super::{
    Command, Failure, Output, check, chosen_campaign, lineup::FestivalLength, replay, user_folder,
};
use crate::{
    app::{FrameTimer, GamePlugin},
    content::DataFolder,
    session::{
        Screen,
        modes::{lobby::Gathering, replays::Playback},
    },
};
use arena::GladiatorOptions;
use duel::CardsOptions;
use kitchen::{KitchenOptions, PartyOptions, TeamOptions};

const TABLE: Output = Output { json: false };

#[derive(Subcommand)]
pub(super) enum Event {
    /// Cook against bots
    Kitchen(KitchenOptions),
    /// Duel with cards
    Cards(CardsOptions),
    /// Climb the Cursus Honorum, going on with your run if there is one
    Cursus {
        /// Decides the next new run [default: a new one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Face the gladiator
    Gladiator(GladiatorOptions),
    /// Play an evening of kitchens, duels and the arena
    Festival {
        #[command(flatten)]
        teams: TeamOptions,
        #[command(flatten)]
        length: FestivalLength,
    },
    /// Cook together along a campaign's road
    Road {
        #[command(flatten)]
        party: PartyOptions,
        /// A campaign's id, as `check` lists it [default: the first]
        #[arg(long, value_name = "ID")]
        campaign: Option<String>,
    },
    /// Cook together in the Emperor's Feast, for as long as you can
    Feast {
        #[command(flatten)]
        party: PartyOptions,
        /// Play today's Feast, which is the same for everybody
        #[arg(long, conflicts_with = "seed")]
        daily: bool,
    },
}

/// Opens the window on the title, a match or a replay. With a `stopwatch`, it closes after that many seconds.
pub(super) fn run(
    folder: DataFolder,
    command: Option<Command>,
    stopwatch: Option<u16>,
    phones: Option<SocketAddr>,
) -> Result<(), Failure> {
    let timer = stopwatch.map(FrameTimer::start);
    let mut game = GamePlugin::new(folder, user_folder()?, rand::random());
    let arranged = match command {
        Some(Command::Play(Event::Kitchen(options))) => options.arrange(&mut game),
        Some(Command::Play(Event::Festival { teams, length })) => {
            game.lobby.minutes = length.resolve(&game.library.content)?.0;
            teams.arrange(&mut game, Gathering::Festival)
        }
        Some(Command::Play(Event::Road { party, campaign })) => {
            party.arrange(&mut game, Gathering::Road, Screen::Road);
            game.campaign = campaign;
            chosen_campaign(&game.library.content, game.campaign.as_deref()).map(drop)
        }
        Some(Command::Play(Event::Feast { party, daily })) => {
            party.arrange(&mut game, Gathering::Feast, Screen::Feast);
            game.lobby.is_daily = daily;
            Ok(())
        }
        Some(Command::Play(Event::Gladiator(options))) => {
            options.arrange(&mut game);
            Ok(())
        }
        Some(Command::Play(Event::Cards(options))) => options.arrange(&mut game),
        Some(Command::Play(Event::Cursus { seed })) => {
            (game.duel_lobby.seed, game.first_screen) =
                (seed.unwrap_or(game.duel_lobby.seed), Screen::Cursus);
            Ok(())
        }
        Some(Command::Host(options)) => options.arrange(&mut game),
        Some(Command::Join(options)) => options.arrange(&mut game),
        Some(Command::Replay(options)) => watch(&options.file, &mut game),
        _ => Ok(()),
    };
    // A map or a deck that is named but broken is bad data, not bad usage.
    if matches!(arranged, Err(Failure::Usage(_))) && !game.library.faults.is_empty() {
        return check::report(&game.library, TABLE);
    }
    arranged?;
    if let Some(address) = phones {
        // Tried now, so that an address that cannot be had opens no window.
        TcpListener::bind(address).map_err(|error| Failure::Phones(address, error))?;
    }
    game.phones.address = phones;
    if game.run(timer)?.is_success() { Ok(()) } else { Err(Failure::Game) }
}

fn watch(file: &Path, game: &mut GamePlugin) -> Result<(), Failure> {
    let playback = Playback::open(file, &game.library.content)
        .map_err(|error| replay::failure(file, error))?;
    (game.first_screen, game.playback) = (Screen::Replay(playback.game), Some(playback));
    Ok(())
}
