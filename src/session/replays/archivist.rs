//! Saves a replay of every match, off the main thread.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use bevy::{ecs::component::Mutable, prelude::*, window::ExitSystems};

use crate::{
    content::Content,
    replay::{Replay, ReplayError, Script},
    session::{
        LiveContent, Screen, Step, Trial,
        arena::{Show, Turns},
        duel::Table,
        play::Running,
    },
    storage::Shelf,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, collect.in_set(Step::Apply)).add_systems(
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
    fn take_script(&mut self) -> Option<Script>;

    fn last_resort(&mut self) -> &mut LastResort;

    /// Its script, unless that has been taken or is not worth a replay.
    fn take_worthy_script(&mut self) -> Option<Script> {
        self.take_script().filter(|_| self.is_over() || self.is_worth_keeping())
    }

    /// For its `Drop`. When macOS quits the app, Bevy drops the world with no further frame.
    fn save_as_dropped(&mut self) {
        let Some((shelf, content)) = self.last_resort().0.take() else { return };
        let script = (!thread::panicking()).then(|| self.take_worthy_script()).flatten();
        if let Some(Err(error)) = script.map(|script| save(&script, &shelf, &content)) {
            warn!("cannot save the replay: {error}");
        }
    }
}

/// What a game needs to save its own replay, if it is dropped before it has been handed in.
#[derive(Default)]
pub(in crate::session) struct LastResort(Option<(Shelf, Arc<Content>)>);

fn save(script: &Script, shelf: &Shelf, content: &Content) -> Result<(), ReplayError> {
    Ok(shelf.add(&Replay::make(script, content)?).map(drop)?)
}

fn give_last_resort<Game: Recorded>(
    mut game: ResMut<Game>,
    live: Res<LiveContent>,
    archivist: Res<Archivist>,
) {
    let last_resort = game.bypass_change_detection().last_resort();
    last_resort.0.get_or_insert_with(|| (archivist.shelf.clone(), live.content.clone()));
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
        app.add_systems(OnExit(screen), hand_in::<Game>).add_systems(
            Last,
            hand_in::<Game>
                .in_set(LastScripts)
                .after(ExitSystems)
                .run_if(is_closing.or_eager(is_over)),
        );
    }
}

pub(in crate::session) fn hand_in<Game: Recorded>(
    game: Option<ResMut<Game>>,
    live: Res<LiveContent>,
    trial: Option<Res<Trial>>,
    mut archivist: ResMut<Archivist>,
) {
    let Some(mut game) = game else { return };
    let Some(script) = game.take_worthy_script().filter(|_| trial.is_none()) else { return };
    let (shelf, content, earlier) =
        (archivist.shelf.clone(), live.content.clone(), archivist.job.take());
    archivist.job = Some(thread::spawn(move || {
        // One at a time, so that they are numbered in order.
        let earlier = earlier.map_or(Ok(()), finish);
        save(&script, &shelf, &content).and(earlier)
    }));
}

/// Of whatever game is in progress, however little of it has been played.
pub fn rescue_script(world: &mut World) -> Option<Script> {
    fn take<Game: Recorded>(world: &mut World) -> Option<Script> {
        world.get_resource_mut::<Game>()?.take_script()
    }
    [take::<Running>, take::<Table>, take::<Show>, take::<Turns>]
        .into_iter()
        .find_map(|take| take(world))
}

type Job = JoinHandle<Result<(), ReplayError>>;

fn finish(job: Job) -> Result<(), ReplayError> {
    job.join().unwrap_or(Err(ReplayError::Damaged))
}

#[derive(Resource)]
pub struct Archivist {
    pub shelf: Shelf,
    job: Option<Job>,
    /// Why the last replay could not be saved, and when that was.
    error: Option<(String, Instant)>,
}

impl Archivist {
    pub fn new(shelf: Shelf) -> Self {
        Self { shelf, job: None, error: None }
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

impl Drop for Archivist {
    fn drop(&mut self) {
        self.settle();
    }
}

fn collect(mut archivist: ResMut<Archivist>) {
    if archivist.job.as_ref().is_some_and(JoinHandle::is_finished) {
        archivist.settle();
    }
}

fn wait_for_saves(mut archivist: ResMut<Archivist>) {
    archivist.settle();
}
