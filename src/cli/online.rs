//! `circenses host` and `circenses join`

use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use bevy::{ecs::message::MessageCursor, prelude::World};
use clap::{Args, ValueEnum, value_parser};
use serde::Serialize;

use super::{
    Failure, Output, check, chosen_map,
    kitchen::BotTimeout,
    lineup::{Contestant, FestivalLength},
    output::remark,
    user_folder,
};
use crate::{
    app::{GamePlugin, Headless},
    bots::BotLevel,
    content::{DataFolder, Keyword, MAX_MATCH_SECONDS, TICKS_PER_SECOND},
    net::{Invitation, Listen, Relay},
    seats::{PAIR, SEATS, SeatId},
    session::{
        Screen,
        modes::{
            lobby::Gathering,
            online::{
                Autopilot, Contest, Corrections, Finished, Host, OnlineMenu, Opening, Trouble,
                Visit, protocol::Farewell,
            },
        },
        play::Seat,
    },
};

/// How long a bot calls a host that it has lost.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Args)]
struct Network {
    /// Where other machines reach this one, such as 0.0.0.0:7531, or `none` for the relay alone [default: any free port]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<Listen>,
    /// A relay's URL, `public` or `none` [default: the settings', or none at a loopback address]
    #[arg(long, value_name = "RELAY")]
    relay: Option<Relay>,
}

#[derive(Args)]
pub(super) struct HostOptions {
    /// Open no window. The first guest chooses the games
    #[arg(long)]
    pub headless: bool,
    #[command(flatten)]
    network: Network,
    /// A map's id, as `check` lists it [default: the lobby's first]
    #[arg(long, value_name = "M")]
    map: Option<String>,
    /// The length of a kitchen match [default: the map's]
    #[arg(long, value_name = "S", value_parser = value_parser!(u32).range(1..=i64::from(MAX_MATCH_SECONDS)))]
    seconds: Option<u32>,
    /// Play one game once this many machines have joined, print its scores, and end
    #[arg(long, value_name = "N", requires = "headless", value_parser = value_parser!(u8).range(1..=SEATS as i64))]
    guests: Option<u8>,
    /// The game that the lobby opens on
    #[arg(long, value_name = "G", ignore_case = true, default_value = "kitchen")]
    game: Offered,
    #[command(flatten)]
    length: FestivalLength,
    /// The level of the bots in the seats that no guest takes, or `none`
    #[arg(long, value_name = "L", default_value = "easy", value_parser = rivals)]
    rivals: Rivals,
}

#[derive(Clone, Copy, ValueEnum)]
enum Offered {
    Kitchen,
    Duel,
    Spectacle,
    Festival,
}

#[derive(Clone, Copy)]
struct Rivals(Seat);

fn rivals(text: &str) -> Result<Rivals, String> {
    let level = || BotLevel::read(text).map(Seat::Bot);
    if text.eq_ignore_ascii_case("none") { Ok(Seat::Nobody) } else { level() }.map(Rivals)
}

#[derive(Args)]
pub(super) struct JoinOptions {
    /// The line that the host gave
    invitation: String,
    #[command(flatten)]
    network: Network,
    /// Open no window, and let a bot play: idle, random, easy, normal, hard or run:COMMAND
    #[arg(long, value_name = "L")]
    pub bot: Option<Contestant>,
    /// How many seats of one team the bot asks for
    #[arg(long, value_name = "N", requires = "bot", default_value_t = PAIR as u8, value_parser = value_parser!(u8).range(1..=PAIR as i64))]
    chefs: u8,
    #[command(flatten)]
    timeout: BotTimeout,
}

impl Network {
    /// Settings that cannot be read may name another relay than the public one, or none, so they are not passed over.
    fn arrange(&self, opening: Opening, game: &mut GamePlugin) -> Result<(), Failure> {
        if let Some(fault) = game.options.fault.clone().filter(|_| self.relay.is_none()) {
            return Err(Failure::Settings(vec![fault]));
        }
        let online = &mut game.online;
        (online.listen, online.relay, online.opening) =
            (self.listen.unwrap_or_default(), self.relay.clone(), Some(opening));
        Ok(())
    }
}

impl HostOptions {
    pub fn arrange(&self, game: &mut GamePlugin) -> Result<(), Failure> {
        let (lobby, content) = (&mut game.lobby, &game.library.content);
        lobby.map.clone_from(&chosen_map(content, self.map.as_deref())?.id);
        lobby.length = self.seconds.map(|seconds| seconds * TICKS_PER_SECOND);
        lobby.minutes = self.length.resolve(content)?.0;
        lobby.gathering = match self.game {
            Offered::Kitchen => Gathering::Kitchen,
            Offered::Duel => Gathering::Duel,
            Offered::Spectacle => Gathering::Spectacle,
            Offered::Festival => Gathering::Festival,
        };
        let (map, guests) = (lobby.map_in(content), usize::from(self.guests.unwrap_or(0)));
        if lobby.gathering == Gathering::Kitchen && guests > map.pairs().len() {
            return Err(Failure::Usage(format!("`{}` has no room for {guests} guests", map.id)));
        }
        SeatId::all().for_each(|seat| game.seating[seat] = self.rivals.0);
        game.first_screen = Screen::Lobby;
        self.network.arrange(Opening::Host, game)
    }
}

impl JoinOptions {
    pub fn arrange(&self, game: &mut GamePlugin) -> Result<(), Failure> {
        let invitation =
            self.invitation.parse::<Invitation>().map_err(|bad| Failure::Usage(bad.to_string()))?;
        game.first_screen = Screen::Waiting;
        self.network.arrange(Opening::Join(invitation.clone()), game)?;
        if let Relay::At(url) = game.online.reach(&game.options).towards(&invitation).relay {
            remark(format_args!("Relay: {url}"));
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Report {
    scores: Vec<i32>,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Scores:")?;
        self.scores.iter().try_for_each(|score| write!(f, " {score}"))
    }
}

pub(super) fn host(
    folder: DataFolder,
    options: HostOptions,
    output: Output,
) -> Result<(), Failure> {
    let mut game = launch(folder, output)?;
    options.arrange(&mut game)?;
    if game.online.reach(&game.options).relay == Relay::Public {
        remark("Relay: a public one, run by iroh's makers; `--relay` names another, or none");
    }
    let mut headless = Headless::new(game);
    if let Some(guests) = options.guests {
        headless.app.insert_resource(Contest { guests: guests.into() });
    }
    let mut has_warned = false;
    run(headless, output, |world, _| {
        if world.get_resource::<Host>().is_some_and(Host::lacks_relay)
            && !std::mem::replace(&mut has_warned, true)
        {
            remark("warning: the relay does not answer, so only guests with a direct way can join");
        }
        Ok(())
    })
}

pub(super) fn join(
    folder: DataFolder,
    options: JoinOptions,
    output: Output,
) -> Result<(), Failure> {
    let mut game = launch(folder, output)?;
    options.arrange(&mut game)?;
    let (level, program) = match options.bot {
        Some(Contestant::Bot(level)) => (level, None),
        Some(Contestant::Program(command)) => {
            (BotLevel::Normal, Some((command, options.timeout.duration())))
        }
        None => (BotLevel::Normal, None),
    };
    let mut headless = Headless::new(game);
    headless.app.insert_resource(Autopilot::new(level, program, options.chefs.into()));
    let (mut was_cut_off, mut linked_at) = (false, Instant::now());
    run(headless, output, |world, has_finished| {
        let Some(visit) = world.get_resource::<Visit>() else { return Ok(()) };
        match (
            std::mem::replace(&mut was_cut_off, visit.cut_off_for().is_some()),
            visit.cut_off_for(),
        ) {
            (false, Some(_)) => remark("The connection to the host is lost. Trying again."),
            (true, None) => remark("The connection is back."),
            (_, Some(time)) if time > PATIENCE => {
                return Err(Failure::HostLost(PATIENCE.as_secs()));
            }
            _ => {}
        }
        match visit.route() {
            None => linked_at = Instant::now(),
            Some(route) if has_finished => {
                let [down, up] =
                    route.bytes.map(|bytes| bytes as f64 / 1e3 / linked_at.elapsed().as_secs_f64());
                let (way, Corrections { checked, made, large }) =
                    (if route.is_relayed { "relayed" } else { "direct" }, visit.corrections);
                remark(format_args!(
                    "Link: {way}, {} ms, {down:.1} KB/s in, {up:.1} KB/s out. Places checked: {checked}, corrected: {made}, by a quarter of a cell or more: {large}.",
                    route.round_trip.as_millis()
                ));
            }
            Some(_) => {}
        }
        Ok(())
    })
}

/// Nobody is there to see a banner, so content with faults is refused.
fn launch(folder: DataFolder, output: Output) -> Result<GamePlugin, Failure> {
    let game = GamePlugin::new(folder, user_folder()?, rand::random());
    if !game.library.faults.is_empty() {
        check::report(&game.library, output)?;
    }
    Ok(game)
}

/// Prints each game's scores, until the game is closed. `watch` is shown each frame, with whether a game ended in it.
fn run(
    mut headless: Headless,
    output: Output,
    mut watch: impl FnMut(&World, bool) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    let flag = is_interrupted.clone();
    ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed))?;
    let (mut cursor, mut has_scores) = (MessageCursor::<Finished>::default(), false);
    let mut step = |world: &World| {
        let finished = cursor.read(world.resource()).last().cloned();
        has_scores |= finished.is_some();
        watch(world, finished.is_some())?;
        finished.into_iter().try_for_each(|Finished(scores)| output.print(&Report { scores }))?;
        match &world.resource::<OnlineMenu>().trouble {
            _ if is_interrupted.load(Ordering::Relaxed) => Err(Failure::Stopped),
            Some(Trouble::Farewell(Farewell::Closed)) if has_scores => Ok(false),
            Some(trouble) => Err(trouble.clone().into()),
            None => Ok(true),
        }
    };
    loop {
        headless.frame();
        if let Some(exit) = headless.app.should_exit() {
            return if exit.is_success() { Ok(()) } else { Err(Failure::Game) };
        }
        let goes_on = step(headless.app.world());
        if !matches!(goes_on, Ok(true)) {
            headless.quit();
            return goes_on.map(drop);
        }
    }
}
