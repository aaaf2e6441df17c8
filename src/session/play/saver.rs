//! Saves a replay of every match, off the main thread.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use bevy::{ecs::component::Mutable, prelude::*, window::ExitSystems};

use super::Trial;
use crate::{
    content::Content,
    replay::{InputLog, Replay, ReplayError},
    session::{
        LiveContent, Screen, SessionSystems,
        games::{classic::ClassicView, duel::DuelView, kitchen::Running, spectacle::SpectacleView},
    },
    storage::ReplayStore,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, collect.in_set(SessionSystems::Apply)).add_systems(
        Last,
        wait_for_saves.after(ExitSystems).after(LastScripts).run_if(on_message::<AppExit>),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct LastScripts;

/// A game in progress that leaves a replay.
pub(in crate::session) trait Recorded: Resource<Mutability = Mutable> {
    fn is_over(&self) -> bool;

    /// Whether enough has happened, though it may not be over.
    fn is_worth_keeping(&self) -> bool;

    /// Gives it only once.
    fn take_log(&mut self) -> Option<InputLog>;

    fn last_resort(&mut self) -> &mut LastResort;

    /// Its script, unless that has been taken or is not worth a replay.
    fn take_worthy_log(&mut self) -> Option<InputLog> {
        self.take_log().filter(|_| self.is_over() || self.is_worth_keeping())
    }

    /// For its `Drop`. When macOS quits the app, Bevy drops the world with no further frame.
    fn save_as_dropped(&mut self) {
        let Some((store, content)) = self.last_resort().0.take() else { return };
        let script = (!thread::panicking()).then(|| self.take_worthy_log()).flatten();
        if let Some(Err(error)) = script.map(|script| save(&script, &store, &content)) {
            warn!("cannot save the replay: {error}");
        }
    }
}

/// What a game needs to save its own replay, if it is dropped before it has been handed in.
#[derive(Default)]
pub(in crate::session) struct LastResort(Option<(ReplayStore, Arc<Content>)>);

fn save(script: &InputLog, store: &ReplayStore, content: &Content) -> Result<(), ReplayError> {
    Ok(store.add(&Replay::make(script, content)?).map(drop)?)
}

fn give_last_resort<Game: Recorded>(
    mut game: ResMut<Game>,
    live: Res<LiveContent>,
    saver: Res<ReplaySaver>,
) {
    let last_resort = game.bypass_change_detection().last_resort();
    last_resort.0.get_or_insert_with(|| (saver.store.clone(), live.content.clone()));
}

/// Saves the game of that `screen` when it is over, when it is left, and when the app closes.
pub(in crate::session) fn recording<Game: Recorded>(screen: Screen) -> impl Plugin {
    move |app: &mut App| {
        let is_over = |game: Option<Res<Game>>| game.is_some_and(|game| game.is_over());
        let is_closing = on_message::<AppExit>;
        let is_live = in_state(screen)
            .and_then(resource_exists::<Game>)
            .and_then(not(resource_exists::<Trial>));
        app.add_systems(Last, give_last_resort::<Game>.run_if(is_live));
        app.add_systems(OnExit(screen), save_replay::<Game>).add_systems(
            Last,
            save_replay::<Game>
                .in_set(LastScripts)
                .after(ExitSystems)
                .run_if(is_closing.or_eager(is_over)),
        );
    }
}

pub(in crate::session) fn save_replay<Game: Recorded>(
    game: Option<ResMut<Game>>,
    live: Res<LiveContent>,
    trial: Option<Res<Trial>>,
    mut saver: ResMut<ReplaySaver>,
) {
    let Some(mut game) = game else { return };
    let Some(script) = game.take_worthy_log().filter(|_| trial.is_none()) else { return };
    let (store, content, earlier) = (saver.store.clone(), live.content.clone(), saver.job.take());
    saver.job = Some(thread::spawn(move || {
        // One at a time, so that they are numbered in order.
        let earlier = earlier.map_or(Ok(()), finish);
        save(&script, &store, &content).and(earlier)
    }));
}

/// Of whatever game is in progress, however little of it has been played.
pub fn rescue_log(world: &mut World) -> Option<InputLog> {
    fn take<Game: Recorded>(world: &mut World) -> Option<InputLog> {
        world.get_resource_mut::<Game>()?.take_log()
    }
    [take::<Running>, take::<DuelView>, take::<SpectacleView>, take::<ClassicView>]
        .into_iter()
        .find_map(|take| take(world))
}

type Job = JoinHandle<Result<(), ReplayError>>;

fn finish(job: Job) -> Result<(), ReplayError> {
    job.join().unwrap_or(Err(ReplayError::Damaged))
}

#[derive(Resource)]
pub struct ReplaySaver {
    pub store: ReplayStore,
    job: Option<Job>,
    /// Why the last replay could not be saved, and when that was.
    error: Option<(String, Instant)>,
}

impl ReplaySaver {
    pub fn new(store: ReplayStore) -> Self {
        Self { store, job: None, error: None }
    }

    pub fn is_saving(&self) -> bool {
        self.job.is_some()
    }

    /// Why a replay could not be saved just now.
    pub fn news(&self) -> Option<&str> {
        let fresh = self.error.as_ref().filter(|(_, at)| at.elapsed() < Duration::from_secs(10));
        fresh.map(|(error, _)| error.as_str())
    }

    fn settle(&mut self) {
        if let Some(job) = self.job.take() {
            self.error = finish(job).err().map(|error| (error.to_string(), Instant::now()));
            self.error.iter().for_each(|(error, _)| warn!("cannot save the replay: {error}"));
        }
    }
}

impl Drop for ReplaySaver {
    fn drop(&mut self) {
        self.settle();
    }
}

fn collect(mut saver: ResMut<ReplaySaver>) {
    if saver.job.as_ref().is_some_and(JoinHandle::is_finished) {
        saver.settle();
    }
}

fn wait_for_saves(mut saver: ResMut<ReplaySaver>) {
    saver.settle();
}
