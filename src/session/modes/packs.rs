//! The list of packs: installing, ordering, switching and removing them.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use crate::{
    content::PackState,
    session::{
        Chosen, Intent, LiveContent, Screen, SessionSystems, file_dialog::FileDialog, turned,
    },
    storage::{PackError, PackStore},
};

pub const PACKS_A_PAGE: usize = 6;

/// Needs a [`PackList`].
pub(super) fn plugin(app: &mut App) {
    let systems = (apply_choices, install, finish_work).chain();
    app.add_systems(OnEnter(Screen::Packs), |mut list: ResMut<PackList>| {
        (list.page, list.news) = (0, None)
    })
    .add_systems(Update, systems.in_set(SessionSystems::Apply).run_if(in_state(Screen::Packs)));
}

/// Stands for a pack wherever it is in the list, so that a cursor moves with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackKey(u64);

impl PackKey {
    pub fn of(state: &PackState) -> Self {
        let mut hasher = DefaultHasher::new();
        state.pack.path.hash(&mut hasher);
        Self(hasher.finish())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PacksIntent {
    Install,
    Inspect(PackKey),
    Switch(PackKey),
    /// Moves a pack up the list for -1, and down it for 1.
    Shift(PackKey, i8),
    /// The first choice of it asks, and the second removes.
    Remove(PackKey),
    TurnPage(i8),
}

impl PacksIntent {
    pub fn pack(self) -> Option<PackKey> {
        match self {
            Self::Inspect(key) | Self::Switch(key) | Self::Shift(key, _) | Self::Remove(key) => {
                Some(key)
            }
            Self::Install | Self::TurnPage(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackNews {
    /// The pack of this name has been installed.
    Installed(String),
    /// A pack that was a folder has been moved here.
    Kept(String),
    Failed(String),
}

#[derive(Resource)]
pub struct PackList {
    pub store: PackStore,
    pub page: usize,
    pub news: Option<PackNews>,
    /// The pack whose removal has been asked for once.
    pub doomed: Option<PackKey>,
    /// The id of the pack whose page is shown, wherever it moves.
    followed: Option<String>,
    dialog: FileDialog<()>,
    work: Option<Task<Result<Option<PackNews>, PackError>>>,
}

impl PackList {
    pub fn new(store: PackStore) -> Self {
        Self {
            store,
            page: 0,
            news: None,
            doomed: None,
            followed: None,
            dialog: default(),
            work: None,
        }
    }

    pub fn pages(packs: &[PackState]) -> usize {
        packs.len().div_ceil(PACKS_A_PAGE).max(1)
    }

    /// Changes the installed packs off the main thread, once any earlier change is made.
    fn begin(
        &mut self,
        job: impl FnOnce(&PackStore) -> Result<Option<PackNews>, PackError> + Send + 'static,
    ) {
        let (store, earlier) = (self.store.clone(), self.work.take());
        self.work = Some(IoTaskPool::get().spawn(async move {
            if let Some(earlier) = earlier {
                earlier.await?;
            }
            job(&store)
        }));
    }

    fn install(&mut self, file: PathBuf) {
        self.begin(move |store| {
            store.add(&file).map(|pack| Some(PackNews::Installed(pack.manifest.name)))
        });
    }
}

fn apply_choices(
    mut chosen: MessageReader<Chosen>,
    live: Res<LiveContent>,
    mut list: ResMut<PackList>,
) {
    for choice in chosen.read() {
        let Intent::Packs(intent) = choice.intent else { continue };
        let state = live.base.packs.iter().find(|state| Some(PackKey::of(state)) == intent.pack());
        let (id, is_on) =
            state.map(|state| (state.pack.manifest.id.clone(), state.is_on)).unwrap_or_default();
        let doomed = list.doomed.take();
        (list.news, list.followed) = (None, state.map(|_| id.clone()));
        match intent {
            PacksIntent::Inspect(_) => {}
            PacksIntent::Install if list.dialog.is_open() => {}
            PacksIntent::Install => {
                list.dialog.open(&live.content.text.get("packs-choose"), &["zip"], ())
            }
            PacksIntent::Switch(_) => {
                list.begin(move |store| store.switch(&id, !is_on).map(|()| None))
            }
            PacksIntent::Shift(_, by) => {
                list.begin(move |store| store.shift(&id, by.into()).map(|()| None))
            }
            PacksIntent::Remove(key) if doomed != Some(key) => list.doomed = Some(key),
            PacksIntent::Remove(_) => list.begin(move |store| {
                Ok(store.remove(&id)?.map(|kept| PackNews::Kept(kept.display().to_string())))
            }),
            PacksIntent::TurnPage(by) => {
                list.page = turned(list.page, by, PackList::pages(&live.base.packs))
            }
        }
    }
}

fn install(mut drops: MessageReader<FileDragAndDrop>, mut list: ResMut<PackList>) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    for file in list.dialog.poll().map(|(file, ())| file).into_iter().chain(dropped) {
        list.install(file);
    }
}

fn finish_work(mut live: ResMut<LiveContent>, mut list: ResMut<PackList>) {
    if let Some(outcome) = list.work.as_mut().and_then(check_ready) {
        list.news = outcome.unwrap_or_else(|error| Some(PackNews::Failed(error.to_string())));
        list.work = None;
        live.read_again();
    }
    let is_followed = |state: &PackState| match &list.news {
        Some(PackNews::Installed(name)) => state.pack.manifest.name == *name,
        _ => Some(&state.pack.manifest.id) == list.followed.as_ref(),
    };
    let position = live.base.packs.iter().rposition(is_followed);
    list.page = position
        .map_or(list.page, |at| at / PACKS_A_PAGE)
        .min(PackList::pages(&live.base.packs) - 1);
}
