//! Saves a replay of every match, off the main thread.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use bevy::{prelude::*, window::ExitSystems};

use crate::{
    content::Content,
    feed::FeedError,
    people::Participant,
    replay::{InputLog, Replay, ReplayError, Summary},
    session::SessionSystems,
    storage::ReplayStore,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, collect.in_set(SessionSystems::Apply)).add_systems(
        Last,
        wait_for_saves.after(ExitSystems).after(HandInLogs).run_if(on_message::<AppExit>),
    );
}

/// As the app closes, matches in progress give their input logs to the [`ReplaySaver`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::session) struct HandInLogs;

/// All that it takes to save a replay, without the `World`.
pub(super) struct Destination {
    store: ReplayStore,
    content: Arc<Content>,
    people: Vec<Participant>,
    rival: Option<String>,
}

impl Destination {
    pub fn save(&self, log: &InputLog) -> Result<(), ReplayError> {
        let mut replay = Replay::make(log, &self.content)?.played_by(self.people.clone());
        replay.summary.rival.clone_from(&self.rival);
        Ok(self.store.add(&replay).map(drop)?)
    }
}

type Job = JoinHandle<Result<(), ReplayError>>;

fn finish(job: Job) -> Result<(), ReplayError> {
    job.join().unwrap_or(Err(FeedError::Damaged.into()))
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

    pub(super) fn destination(
        &self,
        content: &Arc<Content>,
        people: Vec<Participant>,
        rival: Option<String>,
    ) -> Destination {
        Destination { store: self.store.clone(), content: content.clone(), people, rival }
    }

    /// Keeps what a guest saw of a match.
    pub(in crate::session) fn save_film(&mut self, summary: Summary, film: Vec<u8>) {
        let store = self.store.clone();
        self.save(move || Ok(store.add(&Replay::of_film(summary, &film)?).map(drop)?));
    }

    pub(super) fn save(&mut self, job: impl FnOnce() -> Result<(), ReplayError> + Send + 'static) {
        let earlier = self.job.take();
        self.job = Some(thread::spawn(move || {
            // One at a time, so that they are numbered in order.
            let earlier = earlier.map_or(Ok(()), finish);
            job().and(earlier)
        }));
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
