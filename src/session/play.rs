//! The match on the screen: starting it, ticking it, and ending it.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Chosen, Chronicle, ContentReloaded, Contest, Intent, LiveContent, Lobby, Phase, Screen, Step,
};
use crate::{
    content::{CHEFS, TICKS_PER_SECOND, Ticks},
    input::{ButtonQueues, ReadDevices, kitchen::Controller},
    sim::kitchen::{ChefCommands, ChefId, Frame, KitchenEvent, Rules},
};

/// After a longer gap between two frames, the match does not race to catch up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(125);
/// The kitchen stays up after the whistle, so that the last frantic presses miss the results.
const AFTER_WHISTLE: Ticks = 2 * TICKS_PER_SECOND;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(f64::from(TICKS_PER_SECOND)))
        .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_CATCH_UP))
        .add_message::<KitchenEvent>()
        .add_message::<MatchStarted>()
        .add_systems(OnEnter(Screen::Kitchen), start)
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
            (adopt_content.run_if(on_message::<ContentReloaded>), start.run_if(restart_is_chosen))
                .chain()
                .in_set(Step::Apply)
                .run_if(in_state(Screen::Kitchen)),
        );
}

/// The running match, or the last one. Outside the session it can only be read.
#[derive(Resource, Deref)]
pub struct Match {
    #[deref]
    pub(super) contest: Contest,
    previous: Frame,
    chronicle: Chronicle,
    controllers: [Controller; CHEFS],
    since_whistle: Ticks,
}

impl Match {
    /// The frame before the present one, to interpolate from.
    pub fn previous(&self) -> &Frame {
        &self.previous
    }

    pub fn chronicle(&self) -> &Chronicle {
        &self.chronicle
    }

    pub fn controller(&self, chef: ChefId) -> &Controller {
        &self.controllers[chef.index()]
    }
}

/// [`Match`] is a new one.
#[derive(Message)]
pub struct MatchStarted;

fn start(
    live: Res<LiveContent>,
    mut lobby: ResMut<Lobby>,
    mut commands: Commands,
    mut started: MessageWriter<MatchStarted>,
) {
    let setup = lobby.setup(&live.content);
    debug!("match started on {} with seed {}", setup.rules.map.id, setup.seed);
    lobby.seed = lobby.seed.wrapping_add(1);
    let contest = Contest::new(setup, lobby.seating.bots());
    commands.insert_resource(Match {
        previous: contest.frame().clone(),
        contest,
        chronicle: default(),
        controllers: default(),
        since_whistle: 0,
    });
    started.write(MatchStarted);
}

pub(super) fn restart_is_chosen(mut chosen: MessageReader<Chosen>) -> bool {
    chosen.read().filter(|choice| choice.intent == Intent::Restart).count() > 0
}

/// New numbers and recipes go into the running match. A new map starts another.
fn adopt_content(live: Res<LiveContent>, mut game: ResMut<Match>, mut commands: Commands) {
    let old = game.rules();
    if live.content.has_same_map(&old.content, &old.map.id) {
        let rules = Rules {
            map: live.content.maps[&old.map.id].clone(),
            content: live.content.clone(),
            has_house_rules: old.has_house_rules,
        };
        game.contest.reload(rules);
        game.previous = game.frame().clone();
    } else {
        commands.run_system_cached(start);
    }
}

/// What is pressed in a menu must not also act in the kitchen.
fn drop_presses(mut queues: ResMut<ButtonQueues>) {
    queues.settle();
}

/// Nor must a throw that was being aimed go off because its button came up during a pause.
fn let_go_of_buttons(mut game: ResMut<Match>) {
    game.controllers = default();
}

fn tick(
    lobby: Res<Lobby>,
    mut queues: ResMut<ButtonQueues>,
    mut game: ResMut<Match>,
    mut events: MessageWriter<KitchenEvent>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let game = &mut *game;
    let buttons = lobby.seating.buttons(&mut queues);
    let (frame, rules) = (game.contest.frame(), game.contest.rules());
    game.previous.clone_from(frame);
    if frame.clock.is_over() {
        game.since_whistle += 1;
        if game.since_whistle == AFTER_WHISTLE {
            debug!("match over: {:?}", frame.scores);
            screen.set(Screen::Results);
        }
        return;
    }

    let mut commands = ChefCommands::default();
    for chef in lobby.seating.people().filter_map(|(id, _)| frame.chef(id)) {
        let seat = chef.id.index();
        commands[chef.id] = game.controllers[seat].command(buttons[seat], chef, frame, rules);
    }
    for event in game.contest.step(commands) {
        debug!("{event:?}");
        game.chronicle.record(event, game.contest.frame(), game.contest.rules());
        events.write(event);
    }
}
