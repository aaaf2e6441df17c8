//! The Spectacle on the screen: starting it, ticking it, and ending it.

use bevy::{math::DVec2, prelude::*};

use super::kitchen::restart_is_chosen;
use crate::{
    content::{TICKS_PER_SECOND, Ticks},
    input::{Button, ButtonQueues},
    matches::SpectacleMatch,
    replay::{Game, InputLog, arena::SpectacleLog},
    seats::SeatId,
    session::{
        ContentReloaded, LiveContent, Phase, Screen, SessionSystems,
        modes::{festival::Festival, lobby::Lobby, workshop::OpenWorkshop},
        play::{LastResort, Recorded, Seat, recording, save_replay},
    },
    sim::arena::{RoundPhase, RunnerCommand, RunnerSetup, Spectacle},
};

/// Time to find oneself on the sand before the first countdown.
const PRELUDE: Ticks = 3 * TICKS_PER_SECOND;

const BESIDE_WORKSHOP: Screen = Screen::Workshop(Some(Game::Spectacle));

pub(super) fn plugin(app: &mut App) {
    let changes = (
        retune.run_if(on_message::<ContentReloaded>),
        seat_bots,
        (save_replay::<SpectacleView>, start).chain().run_if(restart_is_chosen),
    );
    app.add_plugins(recording::<SpectacleView>(Screen::Spectacle))
        .add_systems(OnEnter(Screen::Spectacle), start)
        .add_systems(OnEnter(BESIDE_WORKSHOP), start.after(OpenWorkshop))
        .add_systems(
            FixedUpdate,
            (tick, start.run_if(is_over)).chain().run_if(in_state(BESIDE_WORKSHOP)),
        )
        .add_systems(
            FixedUpdate,
            (tick, show_results.run_if(is_over))
                .chain()
                .run_if(in_state(Screen::Spectacle).and_then(in_state(Phase::Running))),
        )
        .add_systems(
            Update,
            changes
                .chain()
                .in_set(SessionSystems::Apply)
                .run_if(in_state(Screen::Spectacle).or_else(in_state(BESIDE_WORKSHOP))),
        );
}

/// The running Spectacle, or the last one. Outside the session it can only be read.
#[derive(Resource, Deref)]
pub struct SpectacleView {
    #[deref]
    spectacle_match: SpectacleMatch,
    /// Who each runner is.
    pub seats: Vec<SeatId>,
    /// Where each was a tick ago, to interpolate from.
    pub previous: Vec<DVec2>,
    /// Until the first round begins.
    pub prelude: Ticks,
    last_resort: LastResort,
}

impl SpectacleView {
    /// One moment of a replay.
    pub(in crate::session) fn showing(
        seats: Vec<SeatId>,
        [earlier, later]: [Spectacle; 2],
    ) -> Self {
        // A new round deals new places, which nobody slides to.
        let previous = places(if earlier.round() == later.round() { &earlier } else { &later });
        Self {
            spectacle_match: SpectacleMatch::showing(later),
            seats,
            previous,
            prelude: 0,
            last_resort: default(),
        }
    }
}

impl Recorded for SpectacleView {
    fn is_over(&self) -> bool {
        self.spectacle().act() == RoundPhase::Over
    }

    fn is_worth_keeping(&self) -> bool {
        self.spectacle().round() > 1
    }

    fn take_log(&mut self) -> Option<InputLog> {
        self.spectacle_match.take_log()
    }

    fn last_resort(&mut self) -> &mut LastResort {
        &mut self.last_resort
    }
}

impl Drop for SpectacleView {
    fn drop(&mut self) {
        self.save_as_dropped();
    }
}

fn places(spectacle: &Spectacle) -> Vec<DVec2> {
    spectacle.runners().iter().map(|runner| runner.at).collect()
}

fn start(
    live: Res<LiveContent>,
    festival: Option<Res<Festival>>,
    mut lobby: ResMut<Lobby>,
    mut commands: Commands,
) {
    let seats = lobby.seating.filled();
    let cast = seats.iter().map(|&chef| {
        let helmets =
            festival.as_ref().map_or(0, |festival| festival.helmets(chef.team(), &live.content));
        (
            RunnerSetup { helmets },
            if let Seat::Bot(level) = lobby.seating[chef] { Some(level.into()) } else { None },
        )
    });
    let cast: Vec<_> = cast.collect();
    let runners = seats.iter().copied().zip(cast.iter().map(|&(entry, _)| entry)).collect();
    let script =
        SpectacleLog::new(live.content.arena_files(), lobby.seed, runners, lobby.seating.numbers());
    let spectacle_match =
        SpectacleMatch::new(live.content.arena.spectacle, &cast, lobby.seed).with_log(Some(script));
    debug!("spectacle started with seed {}", lobby.seed);
    lobby.seed = lobby.seed.wrapping_add(1);
    let previous = places(spectacle_match.spectacle());
    commands.insert_resource(SpectacleView {
        spectacle_match,
        seats,
        previous,
        prelude: PRELUDE,
        last_resort: default(),
    });
}

fn retune(live: Res<LiveContent>, mut show: ResMut<SpectacleView>) {
    show.spectacle_match.retune(&live.content);
}

/// A bot takes over from somebody whose pad has dropped out, if play goes on without them.
fn seat_bots(lobby: Res<Lobby>, mut show: ResMut<SpectacleView>) {
    for (chef, level) in lobby.seating.bots() {
        if let Some(seat) = show.seats.iter().position(|&seated| seated == chef) {
            show.spectacle_match.seat_bot(seat, level.into());
        }
    }
}

fn tick(lobby: Res<Lobby>, mut queues: ResMut<ButtonQueues>, mut show: ResMut<SpectacleView>) {
    let (show, buttons) = (&mut *show, lobby.seating.buttons(&mut queues));
    if show.prelude > 0 {
        show.prelude -= 1;
        return;
    }
    show.previous = places(show.spectacle());
    show.spectacle_match.step(|seat| {
        let buttons = buttons[show.seats[seat].index()];
        let way =
            buttons.direction().map_or(DVec2::ZERO, |direction| direction.vector().as_dvec2());
        let shoves = [Button::Grab, Button::Cook, Button::Item, Button::Confirm]
            .into_iter()
            .any(|button| buttons.is_pressed(button));
        RunnerCommand { way: way * DVec2::new(1.0, -1.0), shoves }
    });
}

fn is_over(show: Option<Res<SpectacleView>>) -> bool {
    show.is_some_and(|show| show.is_over())
}

fn show_results(mut screen: ResMut<NextState<Screen>>) {
    debug!("spectacle over");
    screen.set(Screen::SpectacleResults);
}
