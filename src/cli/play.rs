//! `circenses`, and `circenses play`

use std::{
    net::{SocketAddr, TcpListener},
    path::Path,
};

use clap::{Args, Subcommand, value_parser};

use super::{
    Command, Failure, Output, check, chosen_campaign, chosen_map,
    duel::DuelOptions,
    kitchen::BotTimeout,
    lineup::{Contestant, FestivalLength, Lineup, TeamSizes, entrants},
    replay, user_folder,
};
use crate::{
    app::{FrameTimer, GamePlugin},
    bots::BotLevel,
    content::{DataFolder, Preset, Talent},
    seats::{SEATS, SeatId, TEAMS, TeamId},
    session::{
        Screen,
        modes::{lobby::Gathering, replays::Playback},
        play::{Seat, Seating},
    },
};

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

#[derive(Args)]
pub(super) struct PartyOptions {
    /// Decides the orders, and a Feast's kitchen [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many people play: two share the keyboard, the rest need pads or phones, and 0 watches bots
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(..=SEATS as i64))]
    humans: u8,
    /// The level of the teammate of somebody alone
    #[arg(long, value_name = "L", ignore_case = true, default_value = "normal")]
    bot: BotLevel,
}

#[derive(Args)]
pub(super) struct KitchenOptions {
    #[command(flatten)]
    teams: TeamOptions,
    /// For each team, who has the seats that people do not: a level, or run:COMMAND [default: as many easy teams as fit]
    #[arg(long, value_name = "L,L,L,L")]
    bots: Vec<Lineup>,
    /// One talent for each team of --bots [default: none]
    #[arg(
        long,
        value_name = "T,T,T,T",
        value_delimiter = ',',
        ignore_case = true,
        requires = "bots"
    )]
    talents: Vec<Talent>,
    /// The talents' numbers
    #[arg(long, value_name = "P", ignore_case = true, default_value = "balanced")]
    preset: Preset,
    /// With no people on a large map, how many bots to follow
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=SEATS as i64))]
    panes: u8,
    #[command(flatten)]
    sizes: TeamSizes,
    #[command(flatten)]
    timeout: BotTimeout,
}

#[derive(Args)]
pub(super) struct TeamOptions {
    /// Decides the orders and the food points [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A map's id, as `check` lists it [default: the lobby's first]
    #[arg(long, value_name = "M")]
    map: Option<String>,
    /// How many people play: two share the keyboard, the rest need pads or phones, and 0 watches bots
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(..=SEATS as i64))]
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
    bot: BotLevel,
    #[command(flatten)]
    duel: DuelOptions,
}

#[derive(Args)]
pub(super) struct GladiatorOptions {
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

impl KitchenOptions {
    fn arrange(self, game: &mut GamePlugin) -> Result<(), Failure> {
        let humans = usize::from(self.teams.humans);
        self.teams.arrange(game, Gathering::Kitchen)?;
        let (lobby, seating) = (&mut game.lobby, &mut game.seating);
        let map = lobby.map_in(&game.library.content);
        let bots = if self.bots.is_empty() {
            vec![Lineup::of(BotLevel::Easy, self.sizes.usual_teams(map))]
        } else {
            self.bots
        };
        let entrants = entrants(bots, &self.talents, TEAMS)?;
        let mut seats =
            self.sizes.seats(&TeamId::all().take(entrants.len()).collect::<Vec<_>>(), map)?;
        (lobby.preset, lobby.followed) = (self.preset, self.panes.into());
        lobby.bot_timeout = self.timeout.duration();

        // People fill the teams in order, and any who are left over play in their own pairs.
        seats.sort_by_key(|seat| seat.team());
        let spare =
            SeatId::all().filter(|spare| seats.iter().all(|seat| seat.index() != spare.index()));
        let spare: Vec<_> = spare.take(humans.saturating_sub(seats.len())).collect();
        let people: Vec<_> = seating.people().map(|(_, person)| Seat::Person(person)).collect();
        SeatId::all().for_each(|seat| seating[seat] = Seat::Nobody);
        for (index, chef) in seats.into_iter().chain(spare).enumerate() {
            let entrant = entrants.get(chef.team().index());
            seating.set_team(chef, chef.team());
            lobby.talents[chef.index()] = entrant.map_or(Talent::None, |entrant| entrant.talent);
            seating[chef] = match (people.get(index), entrant.map(|entrant| &entrant.contestant)) {
                (Some(&person), _) => person,
                (_, Some(&Contestant::Bot(level))) => Seat::Bot(level),
                (_, Some(Contestant::Program(command))) => {
                    lobby.commands[chef.team().index()].clone_from(command);
                    Seat::Program
                }
                (None, None) => Seat::Nobody,
            };
        }
        match lobby.misfit(seating, &game.library.content) {
            Some(_) => Err(Failure::Usage(format!(
                "`{}` has no room for {humans} people in these teams",
                map.id
            ))),
            None => Ok(()),
        }
    }
}

impl TeamOptions {
    fn arrange(self, game: &mut GamePlugin, gathering: Gathering) -> Result<(), Failure> {
        let (lobby, content) = (&mut game.lobby, &game.library.content);
        (lobby.gathering, lobby.map) =
            (gathering, chosen_map(content, self.map.as_deref())?.id.clone());
        if let Some(map) = self.map.filter(|map| *map != lobby.map_in(content).id) {
            return Err(Failure::Usage(format!(
                "a Festival takes a party map for four teams, which `{map}` is not"
            )));
        }
        lobby.seed = self.seed.unwrap_or(lobby.seed);
        game.seating = Seating::with_people(self.humans.into());
        game.first_screen =
            if gathering == Gathering::Festival { Screen::Festival } else { Screen::Kitchen };
        Ok(())
    }
}

impl PartyOptions {
    fn arrange(self, game: &mut GamePlugin, gathering: Gathering, screen: Screen) {
        let lobby = &mut game.lobby;
        (lobby.gathering, lobby.mate, lobby.seed) =
            (gathering, self.bot, self.seed.unwrap_or(lobby.seed));
        (game.seating, game.first_screen) = (Seating::with_people(self.humans.into()), screen);
    }
}

impl GladiatorOptions {
    fn arrange(self, game: &mut GamePlugin) {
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

impl CardsOptions {
    fn arrange(self, game: &mut GamePlugin) -> Result<(), Failure> {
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
