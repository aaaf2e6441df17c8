//! A Spectacle in progress, and what the screens draw of it.

mod reveal;

use bevy::{math::DVec2, prelude::*};

use crate::{
    content::{Content, Format, TICKS_PER_SECOND, Ticks},
    input::{Button, ButtonQueues, Buttons},
    matches::SpectacleMatch,
    replay::{Game, InputLog, SpectacleLog},
    seats::SeatId,
    session::{
        ContentReloaded, LiveContent, SessionSystems,
        play::{Live, LiveGame, MatchEnded, MatchPlan, Pause, RemoteCommands, Seating, live_game},
    },
    sim::{
        arena::{RoundPhase, Runner, RunnerCommand, RunnerSetup, Spectacle},
        festival::arena_score,
        is_winning,
    },
    storage::Figures,
};

/// Time to find oneself on the sand before the first countdown.
const PRELUDE: Ticks = 3 * TICKS_PER_SECOND;

pub(super) fn plugin(app: &mut App) {
    let is_on = resource_exists::<Live<LiveSpectacle>>;
    app.add_plugins(live_game::<LiveSpectacle>)
        .add_systems(FixedUpdate, tick.run_if(is_on.and_then(in_state(Pause::Running))))
        .add_systems(
            Update,
            retune
                .in_set(SessionSystems::Apply)
                .run_if(on_message::<ContentReloaded>.and_then(is_on)),
        );
}

/// What there is to show of the running Spectacle, the last one or a replay.
#[derive(Resource)]
pub struct SpectacleView {
    spectacle: Spectacle,
    /// The seat of each runner.
    pub seats: Vec<SeatId>,
    /// Where each runner was a tick ago, to interpolate from.
    pub previous: Vec<DVec2>,
    /// The ticks left before the first round begins.
    pub prelude: Ticks,
    /// How the teams are scored. With `None`, everybody plays for themselves.
    pub format: Option<Format>,
}

impl SpectacleView {
    /// The view before the first tick.
    pub(in crate::session) fn opening(seats: Vec<SeatId>, spectacle: &Spectacle) -> Self {
        Self { prelude: PRELUDE, ..Self::between(seats, spectacle, spectacle.clone()) }
    }

    pub(in crate::session) fn between(
        seats: Vec<SeatId>,
        earlier: &Spectacle,
        later: Spectacle,
    ) -> Self {
        // A new round deals new places, which nobody slides to.
        let from = if earlier.round() == later.round() { earlier } else { &later };
        let previous = from.runners().iter().map(|runner| runner.at).collect();
        Self { spectacle: later, seats, previous, prelude: 0, format: None }
    }

    pub fn spectacle(&self) -> &Spectacle {
        &self.spectacle
    }

    /// Each runner, with their seat.
    pub fn cast(&self) -> impl Iterator<Item = (SeatId, &Runner)> + Clone {
        self.seats.iter().copied().zip(self.spectacle.runners())
    }

    pub fn favours(&self) -> Vec<(SeatId, i32)> {
        self.cast().map(|(seat, runner)| (seat, runner.favour)).collect()
    }

    /// Spends a tick on the prelude, or else on the match. `person` gives the command of a seat with no bot.
    pub(in crate::session) fn tick(
        &mut self,
        spectacle_match: &mut SpectacleMatch,
        person: impl Fn(SeatId) -> RunnerCommand,
    ) {
        if self.prelude > 0 {
            self.prelude -= 1;
        } else {
            spectacle_match.step(|runner| person(self.seats[runner]));
            let (seats, later) =
                (std::mem::take(&mut self.seats), spectacle_match.spectacle().clone());
            *self = Self { format: self.format, ..Self::between(seats, &self.spectacle, later) };
        }
    }

    pub(in crate::session) fn retune(
        &mut self,
        spectacle_match: &mut SpectacleMatch,
        content: &Content,
    ) {
        spectacle_match.retune(content);
        self.spectacle.clone_from(spectacle_match.spectacle());
    }
}

struct LiveSpectacle(SpectacleMatch);

impl LiveGame for LiveSpectacle {
    const GAME: Game = Game::Spectacle;
    type View = SpectacleView;

    fn start(
        plan: MatchPlan,
        seating: &Seating,
        content: &Content,
    ) -> Option<(Self, SpectacleView)> {
        let MatchPlan::Spectacle { helmets, twists, format, seed } = plan else { return None };
        debug!("spectacle started with seed {seed}");
        let seats = seating.filled();
        let setups =
            || seats.iter().map(|seat| RunnerSetup { helmets: helmets[seat.team().index()] });
        let runners = seats.iter().copied().zip(setups()).collect();
        let log = SpectacleLog::new(
            content.arena_files(),
            seed,
            runners,
            twists.clone(),
            seating.numbers(),
        );
        let cast: Vec<_> = setups().map(|setup| (setup, None)).collect();
        let mut live = Self(SpectacleMatch::new(content, twists, &cast, seed).with_log(Some(log)));
        let mut view =
            SpectacleView { format, ..SpectacleView::opening(seats, live.0.spectacle()) };
        live.seat_bots(&mut view, seating);
        Some((live, view))
    }

    fn ending(&self, view: &SpectacleView) -> Option<MatchEnded> {
        (view.spectacle.act() == RoundPhase::Over).then(|| {
            debug!("spectacle over");
            MatchEnded::Spectacle { favours: view.favours() }
        })
    }

    fn figures(&self, view: &SpectacleView, _: &Seating) -> Vec<(SeatId, Figures)> {
        let favours = view.favours();
        let score = |(seat, runner): (SeatId, &Runner)| {
            view.format.map_or(runner.favour, |format| arena_score(format, seat.team(), &favours))
        };
        let figures = view.cast().map(|(seat, runner)| {
            let is_won = is_winning(score((seat, runner)), view.cast().map(score));
            (seat, Figures { kills: runner.kills, ..Figures::game(is_won) })
        });
        figures.collect()
    }

    fn is_worth_a_replay(&self) -> bool {
        self.0.spectacle().act() == RoundPhase::Over || self.0.spectacle().round() > 1
    }

    fn take_log(&mut self) -> Option<InputLog> {
        self.0.take_log()
    }

    fn seat_bots(&mut self, view: &mut SpectacleView, seating: &Seating) {
        for (runner, &seat) in view.seats.iter().enumerate() {
            match seating[seat].bot() {
                Some(level) => self.0.seat_bot(runner, level.into()),
                None => self.0.seat_person(runner),
            }
        }
    }
}

fn retune(
    content: Res<LiveContent>,
    mut live: ResMut<Live<LiveSpectacle>>,
    mut view: ResMut<SpectacleView>,
) {
    view.retune(&mut live.0, &content.content);
}

/// What somebody's buttons ask of their runner.
pub(in crate::session) fn runner_command(buttons: Buttons) -> RunnerCommand {
    const SHOVES: [Button; 5] =
        [Button::Grab, Button::Cook, Button::Item, Button::Dash, Button::Confirm];
    let way = buttons.direction().map_or(DVec2::ZERO, |direction| direction.vector().as_dvec2());
    RunnerCommand {
        way: way * DVec2::new(1.0, -1.0),
        shoves: SHOVES.into_iter().any(|button| buttons.is_pressed(button)),
    }
}

fn tick(
    (seating, remote): (Res<Seating>, Res<RemoteCommands>),
    mut queues: ResMut<ButtonQueues>,
    mut live: ResMut<Live<LiveSpectacle>>,
    mut view: ResMut<SpectacleView>,
) {
    let buttons = seating.buttons(&mut queues);
    if view.spectacle.act() == RoundPhase::Over {
        return;
    }
    view.tick(&mut live.0, |seat| {
        if seating.is_here(seat) {
            runner_command(buttons[seat.index()])
        } else {
            remote.runners[seat.index()]
        }
    });
}
