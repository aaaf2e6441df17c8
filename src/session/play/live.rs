//! The life of a match of any game: its start, its bots, its end and its replay.

use std::{thread, time::Duration};

use bevy::{ecs::component::Mutable, prelude::*, window::ExitSystems};

use super::{
    Credited, MatchEnded, MatchPlan, Pause, Purpose, ReplaySaver, Seating, is_in_charge, pause,
    plan::WritePlan,
    saver::{Destination, HandInLogs},
};
use crate::{
    content::{Content, TICKS_PER_SECOND},
    replay::{Game, InputLog},
    seats::SeatId,
    session::{LiveContent, Screen, SessionSystems},
    storage::Figures,
};

/// After a longer gap between two frames, a match does not race to catch up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(125);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(f64::from(TICKS_PER_SECOND)))
        .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_CATCH_UP))
        .init_resource::<LogTakers>()
        .add_message::<MatchEnded>()
        .add_message::<Credited>();
}

/// A match in progress. The game's own systems move it on, and keep its view up to date.
pub(in crate::session) trait LiveGame: Sized + Send + Sync + 'static {
    const GAME: Game;
    /// The plain data that the screens draw, which a replay can fill too.
    type View: Resource<Mutability = Mutable>;

    /// Returns `None` for another game's plan.
    fn start(plan: MatchPlan, seating: &Seating, content: &Content) -> Option<(Self, Self::View)>;

    /// The outcome, once the results are due.
    fn ending(&self, view: &Self::View) -> Option<MatchEnded>;

    /// What it adds to each seat's figures, once it has ended.
    fn figures(&self, view: &Self::View, seating: &Seating) -> Vec<(SeatId, Figures)>;

    /// Whether it is over, or has gone on long enough to keep.
    fn is_worth_a_replay(&self) -> bool;

    /// The match so far. It is given only once.
    fn take_log(&mut self) -> Option<InputLog>;

    /// Has bots take over the seats that people have left, and give them back. It is called every frame.
    fn seat_bots(&mut self, _: &mut Self::View, _: &Seating) {}

    /// Whether time runs against the players, so that losing focus or a pad must pause it.
    fn has_clock(_: &Self::View) -> bool {
        Self::GAME.is_real_time()
    }

    /// Whether it cannot go on without the person in that seat.
    fn needs(_: &Self::View, _: SeatId) -> bool {
        true
    }
}

/// The match on the screen. It exists only while its game's screen is open.
#[derive(Resource, Deref, DerefMut)]
pub(in crate::session) struct Live<G: LiveGame> {
    #[deref]
    game: G,
    has_ended: bool,
    /// Where its replay goes. `None` if it is to have none, or has had it.
    replay: Option<Destination>,
}

impl<G: LiveGame> Live<G> {
    fn take_replay(&mut self) -> Option<(InputLog, Destination)> {
        let destination = self.replay.take().filter(|_| self.game.is_worth_a_replay())?;
        Some((self.game.take_log()?, destination))
    }
}

/// When macOS quits the app, Bevy drops the world with no further frame.
impl<G: LiveGame> Drop for Live<G> {
    fn drop(&mut self) {
        let replay = (!thread::panicking()).then(|| self.take_replay()).flatten();
        if let Some(Err(error)) = replay.map(|(log, destination)| destination.save(&log)) {
            warn!("cannot save the replay: {error}");
        }
    }
}

/// The plugin that runs `G`'s matches. Entering its screen again is a restart.
pub(in crate::session) fn live_game<G: LiveGame>(app: &mut App) {
    let screen = Screen::playing(G::GAME);
    let has_clock = |view: Option<Res<G::View>>| view.is_some_and(|view| G::has_clock(&view));
    let lacks_somebody = |view: Option<Res<G::View>>, seating: Res<Seating>| {
        let mut missing = seating.people().filter(|(_, person)| person.lacks_pad());
        view.is_some_and(|view| missing.any(|(seat, _)| G::needs(&view, seat)))
    };
    let must_pause = pause::loses_focus
        .or_eager(lacks_somebody)
        .and_then(in_state(screen))
        .and_then(in_state(Pause::Running))
        .and_then(has_clock)
        .and_then(is_in_charge);
    let follow = (seat_bots::<G>, end::<G>).run_if(resource_exists::<Live<G>>);
    app.add_systems(OnEnter(screen), start::<G>.after(WritePlan).run_if(is_in_charge))
        .add_systems(OnExit(screen), (save_replay::<G>, stop::<G>).chain())
        .add_systems(
            Update,
            (follow, pause::pause.run_if(must_pause))
                .after(SessionSystems::Apply)
                .before(SessionSystems::Show),
        )
        .add_systems(
            Last,
            save_replay::<G>.in_set(HandInLogs).after(ExitSystems).run_if(on_message::<AppExit>),
        );
    app.world_mut()
        .resource_mut::<LogTakers>()
        .0
        .push(|world| world.get_resource_mut::<Live<G>>()?.take_log());
}

fn start<G: LiveGame>(world: &mut World) {
    let (plan, purpose) = (world.remove_resource::<MatchPlan>(), *world.resource::<Purpose>());
    let content = &world.resource::<LiveContent>().content;
    let rival = plan.as_ref().and_then(MatchPlan::rival);
    let Some((game, view)) = plan.and_then(|plan| G::start(plan, world.resource(), content)) else {
        let back = purpose.next_screen().unwrap_or(Screen::set_up_of(G::GAME));
        return world.resource_mut::<NextState<Screen>>().set(back);
    };
    let people = world.resource::<Seating>().participants();
    let replay = (!purpose.is_practice())
        .then(|| world.resource::<ReplaySaver>().destination(content, people, rival));
    world.insert_resource(Live { game, has_ended: false, replay });
    world.insert_resource(view);
}

/// The view stays, for the results.
fn stop<G: LiveGame>(mut commands: Commands) {
    commands.remove_resource::<Live<G>>();
}

fn seat_bots<G: LiveGame>(
    seating: Res<Seating>,
    mut live: ResMut<Live<G>>,
    mut view: ResMut<G::View>,
) {
    live.seat_bots(&mut view, &seating);
}

fn end<G: LiveGame>(
    mut live: ResMut<Live<G>>,
    view: Res<G::View>,
    seating: Res<Seating>,
    (mut ended, mut credited): (MessageWriter<MatchEnded>, MessageWriter<Credited>),
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let Some(ending) = (!live.has_ended).then(|| live.ending(&view)).flatten() else { return };
    live.has_ended = true;
    ended.write(ending);
    credited.write(Credited(live.figures(&view, &seating)));
    commands.run_system_cached(save_replay::<G>);
    if let Some(results) = Screen::results_of(G::GAME) {
        screen.set(results);
    }
}

fn save_replay<G: LiveGame>(live: Option<ResMut<Live<G>>>, mut saver: ResMut<ReplaySaver>) {
    if let Some((log, destination)) = live.and_then(|mut live| live.take_replay()) {
        saver.save(move || destination.save(&log));
    }
}

/// For each game, what takes the input log of its match in progress.
#[derive(Resource, Default)]
struct LogTakers(Vec<fn(&mut World) -> Option<InputLog>>);

/// Takes the input log of whatever match is in progress, however little of it has been played.
pub fn rescue_log(world: &mut World) -> Option<InputLog> {
    world.remove_resource::<LogTakers>()?.0.into_iter().find_map(|take| take(world))
}
