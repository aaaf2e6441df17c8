//! Stopping a match: on request, when the window loses focus, and when a pad drops out.

use bevy::{prelude::*, window::WindowFocused};

use super::{Purpose, Seating, is_in_charge};
use crate::{
    input::{Button, ButtonEdge, ButtonQueues, Device, Pads, ReadDevices},
    replay::Game,
    session::{Chosen, Intent, Screen, SessionSystems},
};

pub(super) fn plugin(app: &mut App) {
    let answer = (
        (notice_dropped_pads, fill_dropped_seats.run_if(not(in_state(Screen::Lobby))))
            .chain()
            .run_if(is_in_charge),
        pause.run_if(is_requested.and_then(is_steering)),
        hold_time,
    );
    app.add_sub_state::<Pause>()
        .add_systems(PreUpdate, drop_presses.after(ReadDevices).run_if(not(is_steering)))
        .add_systems(Update, answer.chain().in_set(SessionSystems::Apply));
}

/// Whether the match is running, and if not, what is open over it.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Kitchen | Screen::Duel | Screen::Classic | Screen::Spectacle)]
pub enum Pause {
    #[default]
    Running,
    Paused,
    RecipeBook,
}

/// A run condition: a game in real time is running, so buttons move players and no menu is open.
pub fn is_steering(screen: Res<State<Screen>>, pause: Option<Res<State<Pause>>>) -> bool {
    pause.is_some_and(|pause| **pause == Pause::Running)
        && screen.game().is_some_and(Game::is_real_time)
}

pub(super) fn pause(mut pause: ResMut<NextState<Pause>>) {
    pause.set(Pause::Paused);
}

fn hold_time(pause: Option<Res<State<Pause>>>, mut time: ResMut<Time<Virtual>>) {
    if pause.is_some_and(|pause| **pause != Pause::Running) { time.pause() } else { time.unpause() }
}

/// What is pressed in a menu must not also act in the match.
fn drop_presses(mut queues: ResMut<ButtonQueues>) {
    queues.settle();
}

fn is_requested(mut edges: MessageReader<ButtonEdge>, seating: Res<Seating>) -> bool {
    let is_watching = seating.people_here().next().is_none();
    let requests = edges.read().filter(|edge| edge.is_press).filter(|edge| match edge.device {
        Device::Keyboard(_) => edge.button == Button::Back,
        Device::Remote(_) => false,
        pad => edge.button == Button::Start && (is_watching || seating.has_joined(pad)),
    });
    requests.count() > 0
}

/// A run condition, which must come first in a chain of them so that no message is met late.
/// A window that opens without focus has not lost it, bots need nobody to watch them, and people at other machines play on.
pub(super) fn loses_focus(
    mut changes: MessageReader<WindowFocused>,
    seating: Res<Seating>,
    mut has_focus: Local<bool>,
) -> bool {
    let had_focus = *has_focus;
    *has_focus = changes.read().last().map_or(had_focus, |change| change.focused);
    let is_all_here = seating.people().all(|(_, person)| !person.is_remote());
    had_focus && !*has_focus && seating.people().next().is_some() && is_all_here
}

/// In a game with no clock, whoever loses a pad plays on with anybody's, until it is back.
fn notice_dropped_pads(
    pads: Res<Pads>,
    screen: Res<State<Screen>>,
    purpose: Res<Purpose>,
    mut seating: ResMut<Seating>,
) {
    let is_unhurried =
        matches!(**screen, Screen::Duel | Screen::Classic) && *purpose == Purpose::Own;
    for person in seating.people_mut() {
        if let Some(device) = person.device.take_if(|&mut device| !pads.is_connected(device)) {
            (person.is_guest, person.lost_device) =
                (is_unhurried && !device.is_remote(), Some(device));
        } else if let Some(device) = person.lost_device.filter(|&device| pads.is_connected(device))
        {
            person.take_up(device);
        }
    }
}

/// The first free device to join takes a waiting seat. If play goes on without one, a bot does.
fn fill_dropped_seats(mut chosen: MessageReader<Chosen>, mut seating: ResMut<Seating>) {
    for choice in chosen.read() {
        match choice.intent {
            Intent::Join => {
                // A phone is likelier to wake than a pad to come back.
                let waiting = seating.people_mut().filter(|person| person.lacks_pad());
                if let Some((person, device)) =
                    waiting.min_by_key(|person| person.has_phone()).zip(choice.by)
                {
                    person.take_up(device);
                }
            }
            Intent::Pause(Pause::Running) => seating.fill_vacancies(),
            _ => {}
        }
    }
}
