//! Stopping a match: on request, when the window loses focus, and when a pad drops out.

use bevy::{prelude::*, window::WindowFocused};

use crate::{
    input::{Button, ButtonEdge, Device},
    session::{
        Chosen, Intent, Phase, Screen, SessionSystems, TurnPhase,
        games::{duel::DuelView, kitchen::Running},
        modes::lobby::Lobby,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Paused), |mut time: ResMut<Time<Virtual>>| time.pause())
        .add_systems(OnEnter(Phase::Running), unpause_time)
        .add_systems(OnExit(Screen::Kitchen), unpause_time)
        .add_systems(OnExit(Screen::Spectacle), unpause_time)
        .add_systems(
            Update,
            (
                notice_dropped_pads,
                fill_dropped_seats.run_if(not(in_state(Screen::Lobby))),
                // These read their messages on every screen, so that none is met late.
                pause.run_if(
                    is_requested
                        .or_eager(loses_focus)
                        .or_eager(has_vacancy)
                        .and_then(in_state(Phase::Running)),
                ),
                pause_turns.run_if(
                    loses_focus
                        .or_eager(has_vacancy)
                        .and_then(in_state(TurnPhase::Playing))
                        .and_then(has_clock),
                ),
            )
                .chain()
                .in_set(SessionSystems::Apply),
        );
}

fn unpause_time(mut time: ResMut<Time<Virtual>>) {
    time.unpause();
}

fn pause(mut phase: ResMut<NextState<Phase>>) {
    phase.set(Phase::Paused);
}

fn pause_turns(mut phase: ResMut<NextState<TurnPhase>>) {
    phase.set(TurnPhase::Paused);
}

/// Any other game in turns waits for its players anyway.
fn has_clock(table: Option<Res<DuelView>>) -> bool {
    table.is_some_and(|table| table.team_play.is_some() && table.duel().verdict().is_none())
}

fn is_requested(mut edges: MessageReader<ButtonEdge>, lobby: Res<Lobby>) -> bool {
    let is_watching = lobby.seating.people().next().is_none();
    let requests = edges.read().filter(|edge| edge.is_press).filter(|edge| match edge.device {
        Device::Keyboard(_) => edge.button == Button::Back,
        pad => edge.button == Button::Start && (is_watching || lobby.seating.has_joined(pad)),
    });
    requests.count() > 0
}

/// A window that opens without focus has not lost it, and bots need nobody to watch them.
fn loses_focus(
    mut changes: MessageReader<WindowFocused>,
    lobby: Res<Lobby>,
    mut has_focus: Local<bool>,
) -> bool {
    let had_focus = *has_focus;
    *has_focus = changes.read().last().map_or(had_focus, |change| change.focused);
    had_focus && !*has_focus && lobby.seating.people().next().is_some()
}

fn has_vacancy(lobby: Res<Lobby>) -> bool {
    lobby.seating.vacancy().is_some()
}

fn notice_dropped_pads(pads: Query<(), With<Gamepad>>, mut lobby: ResMut<Lobby>) {
    for person in lobby.seating.people_mut() {
        person.device.take_if(|device| matches!(*device, Device::Pad(pad) if !pads.contains(pad)));
    }
}

/// The first free device to join takes a waiting seat. If play goes on without one, a bot does.
fn fill_dropped_seats(
    mut chosen: MessageReader<Chosen>,
    mut lobby: ResMut<Lobby>,
    mut running: Option<ResMut<Running>>,
) {
    for choice in chosen.read() {
        match choice.intent {
            Intent::Join => {
                if let Some(person) =
                    lobby.seating.people_mut().find(|person| person.device.is_none())
                {
                    person.device = choice.by;
                }
            }
            Intent::Show(Phase::Running) | Intent::Turn(TurnPhase::Playing)
                if lobby.seating.fill_vacancies() =>
            {
                if let Some(running) = &mut running {
                    running.kitchen_match.seat_bots(lobby.seating.bots());
                }
            }
            _ => {}
        }
    }
}
