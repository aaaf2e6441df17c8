//! A host with nobody at it: one that plays a single game and closes, and one that keeps a lobby open.

use std::time::Duration;

use bevy::prelude::*;

use super::{Guest, Host};
use crate::session::{
    LiveContent, Screen, SessionSystems,
    modes::{
        lobby::Lobby,
        online::{Finished, OnlineSetup},
    },
    play::Seating,
};

/// The results stay up this long, so that every guest has them.
const LINGER: Duration = Duration::from_secs(2);
/// And up to this long for a guest that is cut off.
const LONGEST_LINGER: Duration = Duration::from_secs(25);
/// A game that every guest has been gone from for this long is given up.
const DESERTED: Duration = Duration::from_secs(120);

pub(super) fn plugin(app: &mut App) {
    let is_headless = |setup: Res<OnlineSetup>| setup.is_headless;
    let contest = (begin.run_if(in_state(Screen::Lobby)), close).run_if(resource_exists::<Contest>);
    let open_lobby = give_up.run_if(is_headless.and_then(not(in_state(Screen::Lobby))));
    app.add_systems(
        Update,
        (contest, open_lobby)
            .in_set(SessionSystems::Apply)
            .distributive_run_if(resource_exists::<Host>),
    );
}

/// The lobby's game begins by itself once this many guests are in, and the app ends with it.
#[derive(Resource, Clone, Copy)]
pub struct Contest {
    pub guests: usize,
}

fn begin(
    (contest, lobby, seating, live): (Res<Contest>, Res<Lobby>, Res<Seating>, Res<LiveContent>),
    guests: Query<&Guest>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let ready = guests.iter().filter(|guest| guest.is_present() && guest.told.has_scene());
    if let Some(next) =
        lobby.next_screen(&seating, &live.content).filter(|_| ready.count() >= contest.guests)
    {
        screen.set(next);
    }
}

fn close(
    mut finished: MessageReader<Finished>,
    (time, guests): (Res<Time<Real>>, Query<&Guest>),
    mut since: Local<Option<(Duration, Duration)>>,
    mut exit: MessageWriter<AppExit>,
) {
    let now = time.elapsed();
    if finished.read().count() > 0 {
        since.get_or_insert((now, now));
    }
    let Some((ended_at, all_told_at)) = &mut *since else { return };
    if guests.iter().any(|guest| !guest.is_present() || !guest.told.has_scene()) {
        *all_told_at = now;
    }
    if now - *all_told_at > LINGER || now - *ended_at > LONGEST_LINGER {
        exit.write(AppExit::Success);
    }
}

/// The next guest should find the lobby, and not the end of somebody else's evening.
fn give_up(
    (time, contest, guests): (Res<Time<Real>>, Option<Res<Contest>>, Query<&Guest>),
    (current, mut screen): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut exit: MessageWriter<AppExit>,
) {
    if guests.iter().all(|guest| time.elapsed() - guest.heard_at > DESERTED) {
        match contest {
            // Bots finish a match by themselves, but not a Festival.
            Some(_) if **current == Screen::Festival => _ = exit.write(AppExit::error()),
            Some(_) => {}
            None => screen.set(Screen::Lobby),
        }
    }
}
