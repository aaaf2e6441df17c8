//! The bots' Spectacle that runs beside the Workshop.

use bevy::prelude::*;

use crate::{
    bots::BotLevel,
    matches::SpectacleMatch,
    replay::Game,
    seats::{SEATS, SeatId},
    session::{
        ContentReloaded, LiveContent, Screen, SessionSystems, games::spectacle::SpectacleView,
        modes::lobby::Lobby,
    },
    sim::arena::{RoundPhase, RunnerSetup},
};

const WATCHING: Screen = Screen::Workshop(Some(Game::Spectacle));

pub(super) fn plugin(app: &mut App) {
    let is_over = |demo: Res<DemoSpectacle>| demo.0.spectacle().act() == RoundPhase::Over;
    app.add_systems(OnEnter(WATCHING), start)
        .add_systems(
            FixedUpdate,
            (tick, start.run_if(in_state(WATCHING).and_then(is_over)))
                .chain()
                .run_if(in_state(WATCHING)),
        )
        .add_systems(
            Update,
            retune
                .in_set(SessionSystems::Apply)
                .run_if(on_message::<ContentReloaded>.and_then(in_state(WATCHING))),
        );
}

#[derive(Resource)]
struct DemoSpectacle(SpectacleMatch);

fn start(live: Res<LiveContent>, mut lobby: ResMut<Lobby>, mut commands: Commands) {
    let cast = [(RunnerSetup::default(), Some(BotLevel::Easy.into())); SEATS];
    let demo = SpectacleMatch::new(&live.content, default(), &cast, lobby.take_seed());
    commands.insert_resource(SpectacleView::opening(SeatId::all().collect(), demo.spectacle()));
    commands.insert_resource(DemoSpectacle(demo));
}

fn tick(mut demo: ResMut<DemoSpectacle>, mut view: ResMut<SpectacleView>) {
    view.tick(&mut demo.0, |_| default());
}

fn retune(
    live: Res<LiveContent>,
    mut demo: ResMut<DemoSpectacle>,
    mut view: ResMut<SpectacleView>,
) {
    view.retune(&mut demo.0, &live.content);
}
