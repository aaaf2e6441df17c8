//! The match on the screen: starting it, ticking it, and ending it.

use std::time::Duration;

use bevy::prelude::*;

use super::MatchStats;
use crate::{
    bots::external::{Failure, TimeoutPolicy},
    content::{FoodId, TICKS_PER_SECOND, Ticks},
    input::{ButtonQueues, ReadDevices, kitchen::Controller},
    matches::KitchenMatch,
    replay::{InputLog, kitchen::KitchenLog},
    seats::{SEATS, SeatId},
    session::{
        Chosen, ContentReloaded, Intent, LiveContent, Phase, Screen, SessionSystems,
        modes::lobby::Lobby,
        play::{LastResort, Recorded, recording, save_replay},
    },
    sim::kitchen::{ChefCommands, Frame, KitchenEvent, Rules},
};

/// A match that is given up sooner leaves no replay.
const WORTH_A_REPLAY: Ticks = 10 * TICKS_PER_SECOND;
/// After a longer gap between two frames, the match does not race to catch up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(125);
const COUNTDOWN: Ticks = 3 * TICKS_PER_SECOND;
/// The kitchen stays up after the whistle, so that the last frantic presses miss the results.
const AFTER_WHISTLE: Ticks = 2 * TICKS_PER_SECOND;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(f64::from(TICKS_PER_SECOND)))
        .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_CATCH_UP))
        .add_message::<KitchenEvent>()
        .add_message::<MatchStarted>()
        .add_plugins(recording::<Running>(Screen::Kitchen))
        .add_systems(OnEnter(Screen::Kitchen), start)
        .add_systems(OnExit(Screen::Kitchen), stop.after(save_replay::<Running>))
        .add_systems(OnEnter(Phase::Running), let_go_of_buttons.run_if(in_state(Screen::Kitchen)))
        .add_systems(
            PreUpdate,
            drop_presses.after(ReadDevices).run_if(not(in_state(Phase::Running))),
        )
        .add_systems(
            FixedUpdate,
            tick.run_if(in_state(Screen::Kitchen).and_then(in_state(Phase::Running))),
        )
        .add_systems(
            Update,
            (
                adopt_content.run_if(on_message::<ContentReloaded>),
                restart.run_if(restart_is_chosen),
            )
                .chain()
                .in_set(SessionSystems::Apply)
                .run_if(in_state(Screen::Kitchen)),
        );
}

/// The match that is being played.
#[derive(Resource)]
pub(in crate::session) struct Running {
    pub kitchen_match: KitchenMatch,
    since_whistle: Ticks,
    last_resort: LastResort,
}

impl Recorded for Running {
    fn is_over(&self) -> bool {
        self.kitchen_match.frame().clock.is_over()
    }

    fn is_worth_keeping(&self) -> bool {
        self.kitchen_match.frame().clock.now >= WORTH_A_REPLAY
    }

    fn take_log(&mut self) -> Option<InputLog> {
        self.kitchen_match.take_log()
    }

    fn last_resort(&mut self) -> &mut LastResort {
        &mut self.last_resort
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.save_as_dropped();
    }
}

/// What there is to show of the running match, the last one or a replay. Outside the session it can only be read.
#[derive(Resource)]
pub struct KitchenView {
    rules: Rules,
    frame: Frame,
    previous: Frame,
    stats: MatchStats,
    controllers: [Controller; SEATS],
    working_on: [Option<FoodId>; SEATS],
    failures: Vec<Failure>,
    /// Until the first tick.
    countdown: Ticks,
}

impl KitchenView {
    /// From here to the whistle, each second is counted.
    pub const LAST_COUNT: Ticks = 5 * TICKS_PER_SECOND;

    pub(in crate::session) fn new(rules: Rules, previous: Frame, frame: Frame) -> Self {
        Self {
            rules,
            frame,
            previous,
            stats: default(),
            controllers: default(),
            working_on: default(),
            failures: Vec::new(),
            countdown: 0,
        }
    }

    pub(in crate::session) fn of(kitchen_match: &KitchenMatch) -> Self {
        Self::new(
            kitchen_match.rules().clone(),
            kitchen_match.frame().clone(),
            kitchen_match.frame().clone(),
        )
    }

    pub(in crate::session) fn follow(&mut self, kitchen_match: &KitchenMatch) {
        self.previous = std::mem::replace(&mut self.frame, kitchen_match.frame().clone());
        self.working_on = std::array::from_fn(|seat| kitchen_match.working_on(SeatId(seat as u8)));
        for failure in kitchen_match.failures() {
            if !self.failures.contains(failure) {
                warn!("{failure}");
                self.failures.push(failure.clone());
            }
        }
    }

    pub fn countdown(&self) -> Option<Ticks> {
        (self.countdown > 0).then_some(self.countdown)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The dish that a bot is working towards.
    pub fn working_on(&self, chef: SeatId) -> Option<FoodId> {
        self.working_on[chef.index()]
    }

    /// Of the programs that have been stopped, in that order.
    pub fn failures(&self) -> &[Failure] {
        &self.failures
    }

    /// The frame before the present one, to interpolate from.
    pub fn previous(&self) -> &Frame {
        &self.previous
    }

    pub fn stats(&self) -> &MatchStats {
        &self.stats
    }

    pub fn controller(&self, chef: SeatId) -> &Controller {
        &self.controllers[chef.index()]
    }
}

/// [`KitchenView`] is a new one.
#[derive(Message)]
pub struct MatchStarted;

fn start(
    live: Res<LiveContent>,
    mut lobby: ResMut<Lobby>,
    mut commands: Commands,
    mut started: MessageWriter<MatchStarted>,
) {
    let setup = lobby.setup(&live.content);
    lobby.seed = lobby.seed.wrapping_add(1);
    let script = KitchenLog::new(&setup, lobby.seating.numbers());
    let kitchen_match = KitchenMatch::new(setup, lobby.seating.bots())
        .with_programs(lobby.programs(), TimeoutPolicy::RealTime)
        .with_log(Some(script));
    let countdown = if lobby.counts_down { COUNTDOWN } else { 0 };
    commands.insert_resource(KitchenView { countdown, ..KitchenView::of(&kitchen_match) });
    commands.insert_resource(Running { kitchen_match, since_whistle: 0, last_resort: default() });
    started.write(MatchStarted);
}

fn restart(mut commands: Commands) {
    commands.run_system_cached(save_replay::<Running>);
    commands.run_system_cached(start);
}

/// This ends any programs, too.
fn stop(mut commands: Commands) {
    commands.remove_resource::<Running>();
}

pub(in crate::session) fn restart_is_chosen(mut chosen: MessageReader<Chosen>) -> bool {
    chosen.read().filter(|choice| choice.intent == Intent::Restart).count() > 0
}

/// New numbers and recipes go into the running match. A new map starts another.
fn adopt_content(
    live: Res<LiveContent>,
    mut running: ResMut<Running>,
    mut game: ResMut<KitchenView>,
    commands: Commands,
) {
    if !live.content.has_same_map(&game.rules.content, &game.rules.map.id) {
        return restart(commands);
    }
    game.rules = game.rules.under(live.content.clone());
    running.kitchen_match.reload(game.rules.clone());
    game.follow(&running.kitchen_match);
    game.previous = game.frame.clone();
}

/// What is pressed in a menu must not also act in the kitchen.
fn drop_presses(mut queues: ResMut<ButtonQueues>) {
    queues.settle();
}

/// Nor must a throw that was being aimed go off because its button came up during a pause.
fn let_go_of_buttons(mut game: ResMut<KitchenView>) {
    game.controllers = default();
}

fn tick(
    lobby: Res<Lobby>,
    mut queues: ResMut<ButtonQueues>,
    mut running: ResMut<Running>,
    mut game: ResMut<KitchenView>,
    mut events: MessageWriter<KitchenEvent>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let (game, buttons) = (&mut *game, lobby.seating.buttons(&mut queues));
    if game.countdown > 0 {
        game.countdown -= 1;
        return;
    }
    if game.frame.clock.now == 0 {
        debug!("match started on {}", game.rules.map.id);
    }
    if running.is_over() {
        game.follow(&running.kitchen_match);
        running.since_whistle += 1;
        if running.since_whistle == AFTER_WHISTLE {
            debug!("match over: {:?}", game.frame.scores);
            screen.set(Screen::Results);
        }
        return;
    }

    let mut commands = ChefCommands::default();
    for chef in lobby.seating.people().filter_map(|(id, _)| game.frame.chef(id)) {
        let seat = chef.id.index();
        commands[chef.id] =
            game.controllers[seat].command(buttons[seat], chef, &game.frame, &game.rules);
    }
    let happened = running.kitchen_match.step(commands);
    game.follow(&running.kitchen_match);
    for event in happened {
        debug!("{event:?}");
        game.stats.record(event, &game.frame, &game.rules);
        events.write(event);
    }
}
