//! The list of replays.

use std::{collections::HashMap, path::PathBuf};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use super::Playback;
use crate::{
    replay::{Game, Replay, ReplayError},
    session::{Chosen, Intent, LiveContent, Screen, SessionSystems, play::ReplaySaver, turned},
    sim::duel::Ending,
    storage::StoredReplay,
};

pub const REPLAYS_A_PAGE: usize = 7;

pub(super) fn plugin(app: &mut App) {
    let browse =
        (refresh.run_if(resource_changed::<ReplaySaver>), apply_choices, read_endings).chain();
    app.init_resource::<ReplayList>()
        .add_systems(OnEnter(Screen::Replays), refresh)
        .add_systems(OnEnter(Screen::Title), |mut browser: ResMut<ReplayList>| *browser = default())
        .add_systems(
            Update,
            browse.in_set(SessionSystems::Apply).run_if(in_state(Screen::Replays)),
        );
}

/// A replay goes by its place on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayListIntent {
    Watch(usize),
    ToggleKept(usize),
    TurnPage(i8),
}

#[derive(Resource, Default)]
pub struct ReplayList {
    replays: Vec<StoredReplay>,
    /// How each duel that has been looked at ended.
    endings: HashMap<PathBuf, Option<Ending>>,
    reading: Option<Task<(PathBuf, Option<Ending>)>>,
    pub page: usize,
    /// Why the last choice did nothing.
    pub error: Option<String>,
}

impl ReplayList {
    pub fn pages(&self) -> usize {
        self.replays.len().div_ceil(REPLAYS_A_PAGE).max(1)
    }

    /// How that duel ended, once its film has been read.
    pub fn ending(&self, replay: &StoredReplay) -> Option<Ending> {
        *self.endings.get(&replay.path)?
    }

    pub fn on_page(&self) -> &[StoredReplay] {
        self.replays.chunks(REPLAYS_A_PAGE).nth(self.page).unwrap_or_default()
    }
}

fn refresh(saver: Res<ReplaySaver>, mut browser: ResMut<ReplayList>) {
    // Otherwise every row would move down as the save ends, under a cursor that is about to press.
    browser.replays = if saver.is_saving() { Vec::new() } else { saver.store.list() };
    browser.page = browser.page.min(browser.pages() - 1);
    browser.endings.clear();
}

/// A duel's verdict is in its film, which may be large, so those on the page are read one by one
/// off the main thread.
fn read_endings(mut browser: ResMut<ReplayList>) {
    if let Some((path, ending)) = browser.reading.as_mut().and_then(check_ready) {
        browser.endings.insert(path, ending);
        browser.reading = None;
    }
    let is_unread = |replay: &&StoredReplay| {
        replay.summary.as_ref().is_ok_and(|summary| summary.game == Game::Duel)
            && !browser.endings.contains_key(&replay.path)
    };
    if let (None, Some(next)) = (&browser.reading, browser.on_page().iter().find(is_unread)) {
        let path = next.path.clone();
        browser.reading = Some(IoTaskPool::get().spawn(async move {
            let ending = Replay::read(&path).ok().and_then(|replay| replay.ending());
            (path, ending)
        }));
    }
}

fn apply_choices(
    mut chosen: MessageReader<Chosen>,
    live: Res<LiveContent>,
    saver: Res<ReplaySaver>,
    mut browser: ResMut<ReplayList>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    for choice in chosen.read() {
        let row = match choice.intent {
            Intent::ReplayList(
                ReplayListIntent::Watch(row) | ReplayListIntent::ToggleKept(row),
            ) => row,
            Intent::ReplayList(ReplayListIntent::TurnPage(by)) => {
                browser.page = turned(browser.page, by, browser.pages());
                continue;
            }
            _ => continue,
        };
        let Some(path) = browser.on_page().get(row).map(|each| each.path.clone()) else { continue };
        let done = if choice.intent == ReplayListIntent::Watch(row).into() {
            Playback::open(&path, &live.content).map(|playback| {
                screen.set(Screen::Replay(playback.game));
                commands.insert_resource(playback);
            })
        } else {
            commands.run_system_cached(refresh);
            saver.store.toggle_kept(&path).map(drop).map_err(ReplayError::from)
        };
        browser.error = done.err().map(|error| format!("{}: {error}", path.display()));
    }
}
