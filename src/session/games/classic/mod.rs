//! Classic on the screen: people take turns, each in a game of their own.

mod view;

use bevy::{math::DVec2, prelude::*};

pub use view::{ClassicPhase, ClassicView, TypedSpot};

use crate::{
    content::Content,
    input::{Button, ButtonEdge, ButtonQueues, Device},
    matches::ClassicMatch,
    replay::{Game, InputLog},
    seats::SeatId,
    session::{
        Chosen, Intent, Screen, SessionSystems, Typed,
        play::{Live, LiveGame, MatchEnded, MatchPlan, Pause, Seating, live_game},
    },
    sim::is_winning,
    storage::Figures,
};

const LONGEST_COORDINATE: usize = 12;

pub(super) fn plugin(app: &mut App) {
    let is_running = in_state(Screen::Classic).and_then(in_state(Pause::Running));
    let play = (
        keep_time,
        type_spot,
        steer,
        apply_choices,
        advance.run_if(resource_exists::<Live<LiveClassic>>),
    )
        .chain()
        .run_if(is_running.and_then(resource_exists::<ClassicView>));
    app.add_plugins(live_game::<LiveClassic>)
        .add_systems(Update, play.in_set(SessionSystems::Apply));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassicIntent {
    /// The mouse is over this spot, in centimetres.
    Point(IVec2),
    /// A click on the sand.
    Click,
    /// Takes the spot, or the typed coordinate; or moves the scene on.
    Confirm,
    /// Starts typing the coordinate of this axis.
    Type(usize),
    StopTyping,
}

struct LiveClassic {
    classic_match: ClassicMatch,
    /// Whether the last outcome has been shown.
    is_finished: bool,
}

impl LiveGame for LiveClassic {
    const GAME: Game = Game::Classic;
    type View = ClassicView;

    fn start(plan: MatchPlan, seating: &Seating, content: &Content) -> Option<(Self, ClassicView)> {
        let MatchPlan::Classic { seed } = plan else { return None };
        debug!("classic started with seed {seed}");
        let classic_match = ClassicMatch::new(content, seating.people().count(), seed);
        let view = ClassicView::new(classic_match.games.clone(), classic_match.has_bot());
        Some((Self { classic_match, is_finished: false }, view))
    }

    fn ending(&self, _: &ClassicView) -> Option<MatchEnded> {
        self.is_finished.then_some(MatchEnded::Classic)
    }

    fn figures(&self, view: &ClassicView, seating: &Seating) -> Vec<(SeatId, Figures)> {
        let tallies = view.games.iter().map(|game| game.tally());
        let seats = seating.in_order().into_iter().map(|(seat, _)| seat);
        let figures = tallies.clone().map(|own| {
            let is_won = match view.games.len() {
                1 => own.wins > 0,
                _ => is_winning(own.merit(), tallies.clone().map(|other| other.merit())),
            };
            Figures { kills: own.wins, ..Figures::game(is_won) }
        });
        seats.zip(figures).collect()
    }

    fn is_worth_a_replay(&self) -> bool {
        !self.classic_match.games[0].rounds().is_empty()
    }

    fn take_log(&mut self) -> Option<InputLog> {
        self.classic_match.take_log()
    }
}

fn keep_time(time: Res<Time>, seating: Res<Seating>, mut view: ResMut<ClassicView>) {
    let player = seating.person(ClassicView::seat(view.player, &seating));
    view.is_elsewhere = player.is_some_and(|person| person.is_remote());
    view.seconds += time.delta_secs();
}

/// A space or a semicolon ends the first coordinate.
fn type_spot(mut typed: MessageReader<Typed>, mut view: ResMut<ClassicView>) {
    for Typed(text) in typed.read() {
        view.refusal = None;
        let typist = view.typist.get_or_insert_default();
        let parts = text.trim_start_matches([' ', ';']).splitn(2 - typist.axis, [' ', ';']);
        for (axis, part) in (typist.axis..).zip(parts) {
            let signs = part.chars().filter(|sign| !" ;".contains(*sign));
            (typist.axis, typist.fields[axis]) = (axis, signs.take(LONGEST_COORDINATE).collect());
        }
    }
}

/// A tap moves the marker a fiftieth of the sand, and a held direction then glides.
fn steer(
    time: Res<Time>,
    queues: Res<ButtonQueues>,
    mut edges: MessageReader<ButtonEdge>,
    mut steered_for: Local<f32>,
    mut view: ResMut<ClassicView>,
) {
    const GLIDES_AFTER: f32 = 0.2;
    const SIDES_A_SECOND: f64 = 0.45;
    let taps: IVec2 =
        edges.read().filter(|edge| edge.is_press).map(|edge| edge.button.vector()).sum();
    let held: IVec2 = Button::DIRECTIONS
        .into_iter()
        .filter(|&button| queues.is_held_anywhere(button))
        .map(Button::vector)
        .sum();
    *steered_for = if held == IVec2::ZERO { 0.0 } else { *steered_for + time.delta_secs() };
    let glide = f64::from(*steered_for > GLIDES_AFTER) * SIDES_A_SECOND * time.delta_secs_f64();
    let shift = taps.as_dvec2() / 50.0 + held.as_dvec2() * glide;
    if shift != DVec2::ZERO && view.is_choosing() {
        let size = view.game().ring().size;
        let moved = view.marker + shift * DVec2::new(size, -size);
        view.marker = ((moved * 100.0).round() / 100.0).clamp(DVec2::ZERO, DVec2::splat(size));
        (view.typist, view.refusal) = (None, None);
    }
}

fn apply_choices(mut chosen: MessageReader<Chosen>, mut view: ResMut<ClassicView>) {
    for choice in chosen.read() {
        let Intent::Classic(intent) = choice.intent else { continue };
        match intent {
            ClassicIntent::Point(at) if view.is_choosing() && view.typist.is_none() => {
                (view.marker, view.refusal) = (at.as_dvec2() / 100.0, None)
            }
            ClassicIntent::Type(axis) if view.is_choosing() => {
                view.typist.get_or_insert_default().axis = axis
            }
            ClassicIntent::StopTyping | ClassicIntent::Click if view.typist.is_some() => {
                (view.typist, view.refusal) = (None, None)
            }
            // Only its own machine takes a spot, so that a late press elsewhere cannot.
            _ if view.scene == ClassicPhase::Choosing
                && (view.is_elsewhere || choice.by.is_some_and(Device::is_remote)) => {}
            ClassicIntent::Click | ClassicIntent::Confirm => {
                let is_whole = view.read_typing();
                (view.is_confirmed, view.refusal) = (matches!(is_whole, Ok(true)), is_whole.err());
            }
            _ => {}
        }
    }
}

fn advance(
    seating: Res<Seating>,
    mut view: ResMut<ClassicView>,
    mut live: ResMut<Live<LiveClassic>>,
) {
    const BOT_PAUSE: f32 = 1.8;
    let is_away =
        seating.person(ClassicView::seat(view.player, &seating)).is_some_and(|own| own.is_away());
    let length = match view.scene {
        ClassicPhase::Waiting(_) => ClassicView::WAIT,
        ClassicPhase::Revealing(_) => ClassicView::REVEAL,
        _ if view.has_bot() || is_away => BOT_PAUSE,
        _ => f32::INFINITY,
    };
    if !std::mem::take(&mut view.is_confirmed) && view.seconds < length {
        return;
    }
    live.is_finished = !view.confirm(&mut live.classic_match.games);
    if view.scene == ClassicPhase::Choosing
        && let Some(spot) = live.classic_match.bot_spot()
    {
        view.marker = spot;
    }
}
