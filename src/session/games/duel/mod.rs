//! The duel inside the app: the table, and what is shown of it.

mod audience;
mod choices;
mod handheld;
mod live;
mod narration;
mod pending;
mod view;

use bevy::prelude::*;

pub use audience::{Audience, Reaction};
pub use choices::TableIntent;
pub use handheld::Handheld;
pub use narration::{Beat, LogEntry};
pub use pending::{MoveSource, PendingMove};
pub use view::{DuelView, Inspectable};

use crate::{
    input::Pads,
    replay::Game,
    session::{
        Screen, SessionSystems,
        play::{Live, Pause, live_game},
    },
};
use live::LiveDuel;

pub(super) fn plugin(app: &mut App) {
    let run = (
        free_dropped_pad,
        handheld::follow_phones,
        choices::apply,
        (audience::react, advance).run_if(in_state(Pause::Running)),
    )
        .chain();
    app.add_message::<Reaction>().add_plugins(live_game::<LiveDuel>).add_systems(
        Update,
        run.in_set(SessionSystems::Apply).run_if(resource_exists::<Live<LiveDuel>>),
    );
    for screen in [Screen::Duel, Screen::Replay(Game::Duel)] {
        app.add_systems(OnExit(screen), |mut commands: Commands| {
            commands.remove_resource::<DuelView>()
        });
    }
}

fn advance(time: Res<Time>, mut live: ResMut<Live<LiveDuel>>, mut view: ResMut<DuelView>) {
    let was_over = view.verdict().is_some();
    live.advance(&mut view, time.delta_secs());
    if let Some(verdict) = view.verdict().filter(|_| !was_over) {
        debug!("duel over: {verdict:?}");
    }
}

fn free_dropped_pad(pads: Res<Pads>, mut view: ResMut<DuelView>) {
    view.holder.take_if(|&mut device| !pads.is_connected(device));
}
