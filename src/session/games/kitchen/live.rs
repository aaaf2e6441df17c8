//! A kitchen match in progress.

use bevy::prelude::*;

use super::{KitchenView, MatchStarted, TicketClicked, pointing::point_by_mouse};
use crate::session::play::RemoteCommands;
use crate::{
    bots::external::TimeoutPolicy,
    content::{Content, TICKS_PER_SECOND, Ticks, paths},
    input::ButtonQueues,
    matches::KitchenMatch,
    replay::{Game, InputLog, KitchenLog},
    seats::{SeatId, TeamId},
    session::{
        ContentReloaded, LiveContent, Screen, SessionSystems,
        play::{
            KitchenPlan, Live, LiveGame, MatchEnded, MatchPlan, Pause, Purpose, Seating, live_game,
        },
    },
    sim::{is_winning, kitchen::KitchenEvent},
    storage::Figures,
};

/// A match that is given up sooner leaves no replay.
const WORTH_A_REPLAY: Ticks = 10 * TICKS_PER_SECOND;
const COUNTDOWN: Ticks = 3 * TICKS_PER_SECOND;
/// The kitchen stays up after the whistle, so that the last frantic presses miss the results.
const AFTER_WHISTLE: Ticks = 2 * TICKS_PER_SECOND;

pub(super) fn plugin(app: &mut App) {
    let is_on = resource_exists::<Live<LiveKitchen>>;
    let is_shown = in_state(Screen::Kitchen).and_then(resource_exists::<KitchenView>);
    app.add_message::<KitchenEvent>()
        .add_message::<MatchStarted>()
        .add_message::<TicketClicked>()
        .add_systems(Update, point_by_mouse.in_set(SessionSystems::Apply).run_if(is_shown))
        .add_plugins(live_game::<LiveKitchen>)
        .add_systems(OnEnter(Screen::Kitchen), |mut started: MessageWriter<MatchStarted>| {
            _ = started.write(MatchStarted)
        })
        .add_systems(
            OnEnter(Pause::Running),
            let_go_of_buttons.run_if(resource_exists::<KitchenView>),
        )
        .add_systems(FixedUpdate, tick.run_if(is_on.and_then(in_state(Pause::Running))))
        .add_systems(
            Update,
            adopt_content
                .in_set(SessionSystems::Apply)
                .run_if(on_message::<ContentReloaded>.and_then(is_on)),
        );
}

pub(in crate::session) struct LiveKitchen {
    pub kitchen_match: KitchenMatch,
    since_whistle: Ticks,
    had_people: bool,
}

impl LiveGame for LiveKitchen {
    const GAME: Game = Game::Kitchen;
    type View = KitchenView;

    fn start(plan: MatchPlan, seating: &Seating, _: &Content) -> Option<(Self, KitchenView)> {
        let MatchPlan::Kitchen(KitchenPlan { setup, programs, counts_down, followed, goals }) =
            plan
        else {
            return None;
        };
        let log = KitchenLog::new(&setup, seating.numbers());
        let kitchen_match = KitchenMatch::new(setup, seating.bots())
            .with_programs(programs, TimeoutPolicy::RealTime)
            .with_log(Some(log));
        let mut view = KitchenView::of(&kitchen_match);
        (view.countdown, view.followed) = (if counts_down { COUNTDOWN } else { 0 }, followed);
        view.goals = goals;
        Some((Self { kitchen_match, since_whistle: 0, had_people: false }, view))
    }

    fn ending(&self, view: &KitchenView) -> Option<MatchEnded> {
        let dishes = |team: usize| {
            let served = view.stats.dishes(TeamId(team as u8));
            served.into_iter().map(|(name, count)| (name.to_owned(), count)).collect()
        };
        (self.since_whistle >= AFTER_WHISTLE).then(|| {
            debug!("match over: {:?}", view.frame.scores);
            MatchEnded::Kitchen {
                scores: view.frame.scores.clone(),
                dishes: std::array::from_fn(dishes),
                chefs: view.frame.chefs.len(),
                had_people: self.had_people,
            }
        })
    }

    fn figures(&self, view: &KitchenView, _: &Seating) -> Vec<(SeatId, Figures)> {
        let scores = view.frame.scores.iter();
        let of = |chef: SeatId| {
            let own = scores
                .clone()
                .find(|score| score.team == chef.team())
                .map_or(0, |score| score.points);
            let is_won = is_winning(own, scores.clone().map(|score| score.points));
            (chef, Figures { dishes: view.stats.served_by(chef), ..Figures::game(is_won) })
        };
        view.frame.chefs.iter().map(|chef| of(chef.id)).collect()
    }

    fn is_worth_a_replay(&self) -> bool {
        let clock = self.kitchen_match.frame().clock;
        clock.is_over() || clock.now >= WORTH_A_REPLAY
    }

    fn take_log(&mut self) -> Option<InputLog> {
        self.kitchen_match.take_log()
    }

    fn seat_bots(&mut self, _: &mut KitchenView, seating: &Seating) {
        self.kitchen_match.seat_bots(seating.bots());
    }
}

/// New numbers and recipes go into the running match. A new map starts another.
fn adopt_content(
    (content, purpose): (Res<LiveContent>, Res<Purpose>),
    mut live: ResMut<Live<LiveKitchen>>,
    mut view: ResMut<KitchenView>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let content = &content.content;
    // A Feast's map is in no file. Its course starts again only if the foods may have changed.
    if *purpose == Purpose::Feast
        && content.files().get(paths::RECIPES) == view.rules.content.files().get(paths::RECIPES)
    {
        return;
    }
    if !content.has_same_map(&view.rules.content, &view.rules.map.id) {
        return screen.set(Screen::Kitchen);
    }
    view.rules = view.rules.under(content.clone());
    live.kitchen_match.reload(view.rules.clone());
    view.follow(&live.kitchen_match);
    view.previous = view.frame.clone();
}

/// A throw that was being aimed must not go off because its button came up during a pause.
fn let_go_of_buttons(mut view: ResMut<KitchenView>) {
    view.controllers = default();
}

fn tick(
    (mut seating, remote): (ResMut<Seating>, Res<RemoteCommands>),
    mut queues: ResMut<ButtonQueues>,
    mut live: ResMut<Live<LiveKitchen>>,
    mut view: ResMut<KitchenView>,
    mut events: MessageWriter<KitchenEvent>,
) {
    let (view, buttons) = (&mut *view, seating.buttons(&mut queues));
    if view.countdown > 0 {
        view.countdown -= 1;
        return;
    }
    if view.frame.clock.now == 0 {
        debug!("match started on {}", view.rules.map.id);
    }
    if view.frame.clock.is_over() {
        live.since_whistle += 1;
        return view.follow(&live.kitchen_match);
    }

    view.point(&buttons, &seating);
    if (remote.swaps || view.asks_to_swap(&buttons, &seating)) && view.swap_bodies(&mut seating) {
        return live.kitchen_match.seat_bots(seating.bots());
    }
    view.pass_on_requests(&seating, &mut live.kitchen_match);
    let mut commands = remote.chefs;
    for chef in seating.people_here().filter_map(|(id, _)| view.frame.chef(id)) {
        let seat = chef.id.index();
        commands[chef.id] =
            view.controllers[seat].command(buttons[seat], chef, &view.frame, &view.rules);
    }
    let happened = live.kitchen_match.step(commands);
    view.follow(&live.kitchen_match);
    for event in happened {
        debug!("{event:?}");
        live.had_people |= matches!(event, KitchenEvent::Took { chef, .. } | KitchenEvent::Chopped { chef, .. } if seating.person(chef).is_some());
        view.stats.record(event, &view.frame, &view.rules);
        events.write(event);
    }
}
