//! A run of the Emperor's Feast: building its kitchen, its courses, and the votes between them.

use std::{collections::BTreeMap, time::SystemTime};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{Saves, names};
use crate::session::play::is_in_charge;
use crate::{
    content::Content,
    matches::proven_feast,
    replay::Game,
    session::{
        Chosen, ContentReloaded, Hush, Intent, LiveContent, Options, Screen, SessionSystems,
        games::kitchen::KitchenView,
        modes::lobby::Lobby,
        play::{AddPlanner, KitchenPlan, MatchEnded, MatchPlan, Purpose, Seating, set_purpose},
    },
    sim::{feast::Feast, kitchen::Rules},
    storage::Run,
};

const NEW_STAGE: Hush = Hush::seconds(0.6);

pub(super) fn plugin(app: &mut App) {
    let arrive = (
        begin.run_if(not(resource_exists::<LiveFeast>)),
        (|| Purpose::Feast).pipe(set_purpose),
        come_back,
    );
    let on_board =
        (finish_building, follow_content.run_if(on_message::<ContentReloaded>), vote).chain();
    let close = close.run_if(on_message::<MatchEnded>.and_then(resource_equals(Purpose::Feast)));
    for screen in [Screen::Title, Screen::Lobby] {
        app.add_systems(OnEnter(screen), |mut commands: Commands| {
            commands.remove_resource::<LiveFeast>()
        });
    }
    app.add_systems(OnEnter(Screen::Feast), arrive.chain().run_if(is_in_charge))
        .add_planner(Game::Kitchen, Purpose::Feast, plan)
        .add_systems(
            Update,
            (choose_seed, on_board.run_if(in_state(Screen::Feast))).in_set(SessionSystems::Decide),
        )
        .add_systems(PostUpdate, close);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum FeastIntent {
    /// Goes between today's Feast and a fresh one.
    TurnDaily(i8),
    Vote(usize),
    /// Starts the next course, or once it is over, another run.
    GoOn,
}

/// The days since 1970, in UTC, which is the same day all over the world.
pub fn today() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() / (24 * 60 * 60))
}

pub enum FeastStage {
    /// Bots are trying kitchens out, off the main thread.
    Building(Task<Option<Feast>>),
    /// The content gives no kitchen that can be played.
    Unbuilt,
    Ready(Feast, Rules),
    Cooking(Feast),
    /// With what it would be under each decree.
    Voting(Vec<Feast>),
    Over(Feast),
}

/// It exists from the Feast's first screen until the lobby or the title.
#[derive(Resource)]
pub struct LiveFeast {
    pub stage: FeastStage,
    /// The run so far, as it is kept.
    pub run: Run,
    /// Each person's vote, by their number.
    pub votes: BTreeMap<u8, usize>,
    hush: Hush,
}

impl LiveFeast {
    pub(in crate::session) fn new(stage: FeastStage, run: Run) -> Self {
        Self { stage, run, votes: default(), hush: NEW_STAGE }
    }

    fn enter(&mut self, stage: FeastStage) {
        (self.stage, self.hush) = (stage, NEW_STAGE);
        self.votes.clear();
    }

    fn get_ready(&mut self, feast: Feast, content: &Content) {
        self.enter(
            feast
                .rules(content)
                .map_or(FeastStage::Unbuilt, |rules| FeastStage::Ready(feast, rules)),
        );
    }

    /// The offer with the most votes, once everybody who can has voted. Of equals, the course picks one.
    fn elected(&self, seating: &Seating) -> Option<usize> {
        let mut voters = seating.people().filter(|(_, person)| person.device.is_some());
        voters.all(|(_, person)| self.votes.contains_key(&person.number)).then_some(())?;
        let count = |offer: &usize| self.votes.values().filter(|&own| own == offer).count();
        let most = self.votes.values().map(count).max()?;
        let mut leaders: Vec<usize> =
            self.votes.values().copied().filter(|offer| count(offer) == most).collect();
        leaders.sort_unstable();
        leaders.dedup();
        Some(leaders[self.run.courses % leaders.len()])
    }
}

fn choose_seed(mut chosen: MessageReader<Chosen>, mut lobby: ResMut<Lobby>) {
    for _ in chosen
        .read()
        .filter(|choice| matches!(choice.intent, Intent::Feast(FeastIntent::TurnDaily(_))))
    {
        lobby.is_daily ^= true;
    }
}

fn begin(live: Res<LiveContent>, mut lobby: ResMut<Lobby>, mut commands: Commands) {
    let day = lobby.is_daily.then(today);
    let (seed, content) = (day.unwrap_or_else(|| lobby.take_seed()), live.content.clone());
    let task = AsyncComputeTaskPool::get().spawn(async move { proven_feast(seed, &content) });
    let run =
        Run { id: rand::random(), seed, day, courses: 0, points: 0, chefs: 0, names: Vec::new() };
    commands.insert_resource(LiveFeast::new(FeastStage::Building(task), run));
}

/// A course that was left half-way is a course missed.
fn come_back(mut live: ResMut<LiveFeast>) {
    live.hush = NEW_STAGE;
    if let FeastStage::Cooking(feast) = &live.stage {
        let over = FeastStage::Over(feast.clone());
        live.enter(over);
    }
}

fn finish_building(content: Res<LiveContent>, mut live: ResMut<LiveFeast>) {
    let FeastStage::Building(task) = &mut live.stage else { return };
    match check_ready(task) {
        Some(Some(feast)) => live.get_ready(feast, &content.content),
        Some(None) => live.enter(FeastStage::Unbuilt),
        None => {}
    }
}

fn follow_content(content: Res<LiveContent>, mut live: ResMut<LiveFeast>) {
    if let FeastStage::Ready(feast, _) = &live.stage {
        let feast = feast.clone();
        live.get_ready(feast, &content.content);
    }
}

fn vote(
    mut chosen: MessageReader<Chosen>,
    (content, seating, time): (Res<LiveContent>, Res<Seating>, Res<Time>),
    mut live: ResMut<LiveFeast>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    live.hush.age(time.delta_secs());
    let mut decreed = None;
    for &Chosen { intent, by } in chosen.read() {
        let Intent::Feast(intent) = intent else { continue };
        match (intent, &live.stage, by.map(|device| seating.owner(device))) {
            (.., Some(_)) if live.hush.is_on() => {}
            (FeastIntent::Vote(index), FeastStage::Voting(_), Some(Some((_, person)))) => {
                live.votes.insert(person.number, index);
            }
            // The mouse speaks for everybody.
            (FeastIntent::Vote(index), FeastStage::Voting(_), _) => decreed = Some(index),
            (FeastIntent::GoOn, FeastStage::Ready(..), _) => screen.set(Screen::Kitchen),
            (FeastIntent::GoOn, FeastStage::Over(_) | FeastStage::Unbuilt, _) => {
                commands.run_system_cached(begin)
            }
            _ => {}
        }
    }
    if let FeastStage::Voting(offers) = &live.stage
        && let Some(feast) =
            decreed.or(live.elected(&seating)).and_then(|index| offers.get(index)).cloned()
    {
        live.get_ready(feast, &content.content);
    }
}

fn plan(
    (content, options, seating, lobby): (Res<LiveContent>, Res<Options>, Res<Seating>, Res<Lobby>),
    mut live: ResMut<LiveFeast>,
) -> Option<MatchPlan> {
    let (FeastStage::Ready(feast, _) | FeastStage::Cooking(feast)) = &live.stage else {
        return None;
    };
    let (feast, chefs) = (feast.clone(), seating.filled());
    let (mut rules, goals) =
        (feast.rules(&content.content)?, vec![feast.target(chefs.len(), &content.content)]);
    rules.aids.is_assisted = options.assist;
    let setup = feast.setup(rules, chefs, lobby.talents);
    live.enter(FeastStage::Cooking(feast));
    Some(MatchPlan::Kitchen(KitchenPlan { goals, ..KitchenPlan::of(setup) }))
}

/// A run is kept after each course, so that one which is cut off still counts.
fn close(
    mut ended: MessageReader<MatchEnded>,
    (content, seating, view): (Res<LiveContent>, Res<Seating>, Res<KitchenView>),
    mut live: ResMut<LiveFeast>,
    mut saves: ResMut<Saves>,
) {
    let (
        Some(&MatchEnded::Kitchen { ref scores, chefs, had_people, .. }),
        FeastStage::Cooking(feast),
    ) = (ended.read().last(), &live.stage)
    else {
        return;
    };
    let (mut feast, score) = (feast.clone(), scores[0].points);
    let is_met = had_people && view.goals().iter().all(|&target| score >= target);
    feast.scores.extend(is_met.then_some(score));
    let points = live.run.points.saturating_add(if had_people { score } else { 0 });
    live.run =
        Run { courses: feast.scores.len(), points, chefs, names: names(&seating), ..live.run };
    if live.run.courses > 0 {
        saves.add_run(live.run.clone());
    }
    match is_met.then(|| feast.offers(&content.content)) {
        None => live.enter(FeastStage::Over(feast)),
        Some(offers) if offers.is_empty() => live.get_ready(feast, &content.content),
        Some(offers) => live.enter(FeastStage::Voting(offers)),
    }
}
