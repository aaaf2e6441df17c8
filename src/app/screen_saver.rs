//! Keeps the screen on during play, since the system does not count gamepad input as activity.

use std::{
    sync::mpsc::{self, Sender},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use crate::{
    input::ButtonEdge,
    session::{
        Chosen, Screen,
        modes::replays::Playback,
        play::{Pause, is_steering},
    },
};

/// How long after the last press on a pad or a phone the players are taken to have left.
const IDLE: Duration = Duration::from_secs(10 * 60);

/// Keeps [`KeepsAwake`] up to date. Only [`inhibitor`] tells the operating system.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeepsAwake>().add_systems(Last, decide);
}

/// Whether the screen saver is being held off.
#[derive(Resource, Default, PartialEq, Eq)]
pub struct KeepsAwake(pub bool);

fn decide(
    time: Res<Time<Real>>,
    (screen, pause): (Res<State<Screen>>, Option<Res<State<Pause>>>),
    playback: Option<Res<Playback>>,
    (mut edges, mut chosen): (MessageReader<ButtonEdge>, MessageReader<Chosen>),
    mut pressed_at: Local<Option<Duration>>,
    mut keeps_awake: ResMut<KeepsAwake>,
) {
    let devices =
        edges.read().map(|edge| edge.device).chain(chosen.read().filter_map(|choice| choice.by));
    if devices.filter(|device| !device.is_keyboard()).count() > 0 {
        *pressed_at = Some(time.elapsed());
    }
    let is_moving = is_steering(screen, pause)
        || playback.is_some_and(|playback| !playback.is_at_end() && !playback.is_paused);
    let has_players = pressed_at.is_some_and(|at| time.elapsed() - at < IDLE);
    keeps_awake.set_if_neq(KeepsAwake(is_moving || has_players));
}

/// Passes [`KeepsAwake`] on to the operating system.
pub(super) fn inhibitor(app: &mut App) {
    let sender = start_inhibitor();
    let tell = move |keeps_awake: Res<KeepsAwake>| _ = sender.send(keeps_awake.0);
    app.add_systems(Last, tell.after(decide).run_if(resource_changed::<KeepsAwake>));
}

/// Starts the thread that holds off the screen saver. It needs its own: on Linux each request waits
/// for an answer, and on Windows a request lasts as long as the thread that made it.
fn start_inhibitor() -> Sender<bool> {
    let (sender, wishes) = mpsc::channel::<bool>();
    thread::spawn(move || {
        let mut request = keepawake::Builder::default();
        request
            .display(true)
            .reason("A game is being played")
            .app_name("circenses")
            .app_reverse_domain("circenses");
        let inhibit = || {
            request
                .create()
                .inspect_err(|error| info!("the screen saver cannot be held off: {error}"))
                .ok()
        };
        let mut _inhibition = None;
        for is_wanted in wishes {
            _inhibition = is_wanted.then(inhibit);
        }
    });
    sender
}
