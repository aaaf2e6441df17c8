//! The options of the games that begin in a kitchen.

use clap::{Args, value_parser};

use crate::{
    app::GamePlugin,
    bots::BotLevel,
    cli::{
        Failure, chosen_map,
        kitchen::BotTimeout,
        lineup::{Contestant, Lineup, TeamSizes, entrants},
    },
    content::{Preset, Talent},
    seats::{SEATS, SeatId, TEAMS, TeamId},
    session::{
        Screen,
        modes::lobby::Gathering,
        play::{Seat, Seating},
    },
};

#[derive(Args)]
pub(in crate::cli) struct KitchenOptions {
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

impl KitchenOptions {
    pub(super) fn arrange(self, game: &mut GamePlugin) -> Result<(), Failure> {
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

#[derive(Args)]
pub(in crate::cli) struct TeamOptions {
    /// Decides all that is left to chance [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A map's id, as `check` lists it [default: the lobby's first]
    #[arg(long, value_name = "M")]
    map: Option<String>,
    /// How many people play: two share the keyboard, the rest need pads or phones, and 0 watches bots
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(..=SEATS as i64))]
    humans: u8,
}

impl TeamOptions {
    pub(super) fn arrange(
        self,
        game: &mut GamePlugin,
        gathering: Gathering,
    ) -> Result<(), Failure> {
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

#[derive(Args)]
pub(in crate::cli) struct PartyOptions {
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

impl PartyOptions {
    pub(super) fn arrange(self, game: &mut GamePlugin, gathering: Gathering, screen: Screen) {
        let lobby = &mut game.lobby;
        (lobby.gathering, lobby.mate, lobby.seed) =
            (gathering, self.bot, self.seed.unwrap_or(lobby.seed));
        (game.seating, game.first_screen) = (Seating::with_people(self.humans.into()), screen);
    }
}
