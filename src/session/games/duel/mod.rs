//! The duel inside the app: the table, and what is shown of it.

mod audience;
mod choices;
mod handheld;
mod live;
mod narration;
mod pending;
mod remote;
mod view;

use bevy::prelude::*;

pub use audience::{Audience, Reaction};
pub use choices::TableIntent;
pub use handheld::Handheld;
pub use narration::{Beat, LogEntry};
pub use pending::{MoveSource, PendingMove};
pub use remote::DuelNotes;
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
    let is_run_here = resource_exists::<Live<LiveDuel>>;
    let pass_time = (age, (audience::react, advance).chain().run_if(is_run_here)).chain();
    let run = (
        free_dropped_pad,
        handheld::follow_phones,
        choices::apply,
        pass_time.run_if(in_state(Pause::Running)),
    );
    let is_on = in_state(Screen::Duel).and_then(resource_exists::<DuelView>);
    app.add_message::<Reaction>()
        .add_plugins(live_game::<LiveDuel>)
        .add_systems(Update, run.chain().in_set(SessionSystems::Apply).run_if(is_on));
    for screen in [Screen::Duel, Screen::Replay(Game::Duel)] {
        app.add_systems(OnExit(screen), |mut commands: Commands| {
            commands.remove_resource::<DuelView>()
        });
    }
}

fn age(time: Res<Time>, mut view: ResMut<DuelView>) {
    view.age(time.delta_secs());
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
