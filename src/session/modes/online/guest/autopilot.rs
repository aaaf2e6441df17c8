//! A bot or a program that plays a guest's seats, from no more than a person there would be shown.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, time::common_conditions::on_real_timer};

use super::Visit;
use crate::{
    bots::{
        BotLevel,
        arena::ArenaBot,
        duel::DuelBot,
        external::{ExternalBot, Program, TimeoutPolicy},
        kitchen::KitchenBots,
    },
    input::{Device, Pad},
    seats::{SEATS, SeatId},
    session::{
        Chosen, Intent, Screen, SessionSystems,
        games::{
            classic::{ClassicIntent, ClassicPhase, ClassicView},
            duel::DuelView,
        },
        modes::{
            festival::{FestivalIntent, LiveFestival},
            online::{Rights, Role},
            together::{FeastIntent, FeastStage, LiveFeast, RoadIntent},
        },
        play::{Person, Seating},
    },
    sim::{
        arena::{RunnerCommand, Spectacle},
        duel::Action,
        festival::Next,
        kitchen::{ChefCommands, Frame, Rules},
    },
};

/// How often it presses anything in a menu.
const PACE: Duration = Duration::from_millis(1_000);

pub(super) fn plugin(app: &mut App) {
    let is_on = resource_exists::<Autopilot>.and_then(resource_exists::<Visit>);
    let systems = (
        sit_down,
        duel.run_if(resource_exists::<DuelView>),
        work_menus.run_if(on_real_timer(PACE)),
    );
    app.add_systems(Update, systems.in_set(SessionSystems::Choose).run_if(is_on)).add_systems(
        OnExit(Screen::Kitchen),
        (|mut pilot: ResMut<Autopilot>| pilot.cooks = None).run_if(resource_exists::<Autopilot>),
    );
}

#[derive(Resource)]
pub struct Autopilot {
    level: BotLevel,
    /// A program for the kitchen: its command line, and the time that it may take over a turn.
    program: Option<(String, Duration)>,
    seats: usize,
    /// The seats that the kitchen's bots were made for, and those bots.
    cooks: Option<(Vec<SeatId>, Cooks)>,
    runners: [Option<ArenaBot>; SEATS],
    duellist: DuelBot,
    /// The checksum of the duel that it last moved in.
    last_duel: u64,
}

enum Cooks {
    Bots(Box<KitchenBots>),
    Program(Box<ExternalBot>),
    /// The program has been told the end, or has failed.
    Gone,
}

impl Autopilot {
    /// Asks for that many `seats`. With a `program`, bots of that `level` play all but the kitchen.
    pub fn new(level: BotLevel, program: Option<(String, Duration)>, seats: usize) -> Self {
        let duellist = DuelBot::new(level, rand::random());
        Self { level, program, seats, cooks: None, runners: default(), duellist, last_duel: 0 }
    }

    fn cooks(&mut self, own: &[SeatId], frame: &Frame, rules: &Rules) -> &mut Cooks {
        self.cooks.take_if(|(seats, _)| seats != own);
        let (level, program) = (self.level, &self.program);
        let start = || match program.clone() {
            Some((command, timeout)) => {
                let chefs =
                    own.iter().copied().filter(|chef| chef.team() == own[0].team()).collect();
                Cooks::Program(
                    ExternalBot::start(
                        Program { command, chefs, timeout },
                        frame,
                        rules,
                        rand::random(),
                    )
                    .into(),
                )
            }
            None => {
                let seats: Vec<_> = own.iter().map(|&seat| (seat, level)).collect();
                Cooks::Bots(KitchenBots::new(&seats, frame, rules, rand::random()).into())
            }
        };
        &mut self.cooks.get_or_insert_with(|| (own.to_vec(), start())).1
    }

    pub(super) fn cook(&mut self, own: &[SeatId], frame: &Frame, rules: &Rules) -> ChefCommands {
        let mut commands = ChefCommands::default();
        match self.cooks(own, frame, rules) {
            Cooks::Bots(bots) => bots.command(frame, rules, &mut commands),
            Cooks::Program(program) => {
                program.command(frame, rules, TimeoutPolicy::RealTime, &mut commands)
            }
            Cooks::Gone => {}
        }
        commands
    }

    /// Shows a program the `foreseen` frame, so that it can think until the next tick. The end is the host's `latest`.
    pub(super) fn look(&mut self, own: &[SeatId], foreseen: &Frame, latest: &Frame, rules: &Rules) {
        if own.is_empty() {
            return;
        }
        let cooks = self.cooks(own, foreseen, rules);
        let Cooks::Program(program) = cooks else { return };
        if let Some(failure) = program.failure() {
            warn!("{failure}");
            *cooks = Cooks::Gone;
        } else if latest.clock.is_over() {
            program.show(latest, rules);
            program.linger();
            *cooks = Cooks::Gone;
        } else if !foreseen.clock.is_over() {
            program.show(foreseen, rules);
        }
    }

    pub(super) fn run(&mut self, runner: usize, spectacle: &Spectacle) -> RunnerCommand {
        let begin = || ArenaBot::new(self.level.into(), rand::random());
        self.runners[runner].get_or_insert_with(begin).command(runner, spectacle)
    }
}

/// Each of its seats has a pad that nobody holds.
fn sit_down(pilot: Res<Autopilot>, mut visit: ResMut<Visit>, mut commands: Commands) {
    for _ in 0..if visit.has_party() { 0 } else { pilot.seats } {
        let pad = commands.spawn(Pad { name: "Autopilot".into() }).id();
        visit.party.add(Device::Pad(pad), default(), None);
    }
}

fn duel(mut pilot: ResMut<Autopilot>, mut view: ResMut<DuelView>) {
    if let Some(player) = view.curtain() {
        (view.viewer, view.shows_hand) = (player, true);
    }
    if let Some(sight) =
        view.duel().sight().filter(|own| view.is_phones_move(own.player()) && view.beat().is_none())
    {
        // The host may refuse a move, by dice that no guest is shown.
        let checksum = view.duel().checksum();
        let is_refused = std::mem::replace(&mut pilot.last_duel, checksum) == checksum;
        let (player, action) = (sight.player(), pilot.duellist.choose(sight));
        let is_stuck = is_refused && view.duel().check(Action::EndTurn).is_ok();
        view.ask(player, if is_stuck { Action::EndTurn } else { action });
    }
}

#[derive(SystemParam)]
struct Menus<'w> {
    festival: Option<Res<'w, LiveFestival>>,
    feast: Option<Res<'w, LiveFeast>>,
    classic: Option<Res<'w, ClassicView>>,
}

impl Menus<'_> {
    /// It does its own part. It moves everybody on only where nobody else would.
    fn choice(&self, rights: Rights, (seat, person): (SeatId, Person)) -> Option<Intent> {
        let leads = matches!(rights.role, Role::Leader | Role::Contestant);
        match rights.screen {
            Screen::Lobby => (!person.is_ready).then_some(Intent::Ready),
            _ if rights.is_over => {
                leads.then(|| Intent::Open(rights.purpose.next_screen().unwrap_or(Screen::Lobby)))
            }
            Screen::Festival => match self.festival.as_ref()?.next() {
                Next::Pick(team) => {
                    (team == seat.team() || leads).then_some(FestivalIntent::Pick(0).into())
                }
                Next::Crowning if rights.role == Role::Contestant => None,
                _ => leads.then_some(FestivalIntent::GoOn.into()),
            },
            Screen::Feast if matches!(self.feast.as_ref()?.stage, FeastStage::Voting(_)) => {
                Some(FeastIntent::Vote(0).into())
            }
            Screen::Feast => leads.then_some(FeastIntent::GoOn.into()),
            Screen::Road => leads.then_some(RoadIntent::Cook.into()),
            Screen::Classic => {
                let view = self.classic.as_ref()?;
                let is_due =
                    view.is_choosing() || (leads && matches!(view.scene, ClassicPhase::Outcome(_)));
                is_due.then_some(ClassicIntent::Confirm.into())
            }
            _ => None,
        }
    }
}

fn work_menus(
    menus: Menus,
    (visit, seating): (Res<Visit>, Res<Seating>),
    mut chosen: MessageWriter<Chosen>,
) {
    let Some(rights) = visit.rights() else { return };
    let choices = seating
        .people_here()
        .filter_map(|own| Some(Chosen { intent: menus.choice(rights, own)?, by: own.1.device }));
    let is_each_ones = matches!(rights.screen, Screen::Lobby | Screen::Feast);
    chosen.write_batch(choices.take(if is_each_ones { SEATS } else { 1 }));
}
