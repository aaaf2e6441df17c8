//! The content that the app is using, kept up to date with the data folder.

use std::{collections::BTreeSet, path::PathBuf, sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{Screen, SessionSystems};
use crate::content::{Content, DataFolder, Language, Library, Warning, Watcher};

/// How long a new warning is shown away from the title.
const WARNING_TIME: Duration = Duration::from_secs(12);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ContentReloaded>()
        .init_resource::<Banner>()
        .add_systems(Update, (poll, choose_banner).chain().before(SessionSystems::Choose));
}

#[derive(Resource, Deref)]
pub struct LiveContent {
    /// The folder's latest reading, but with the content that is in play.
    #[deref]
    library: Library,
    stored: Arc<Content>,
    /// The Workshop's content. While there is any, it is in play instead of `stored`.
    draft: Option<Arc<Content>>,
    /// Whichever of `draft` and `stored` is in play, before it is given its language.
    source: Arc<Content>,
    language: Language,
    /// The folder that is the top layer: the data folder, unless a pack is being edited.
    folder: DataFolder,
    data_folder: DataFolder,
    /// The files and packs that the latest reading found changed.
    pub changes: Vec<String>,
    watcher: Option<Watcher>,
    readings: u64,
}

impl LiveContent {
    /// Starts to watch `folder`, of which `library` is the latest reading.
    pub fn watch(folder: DataFolder, mut library: Library) -> Self {
        let watcher = Watcher::start(folder.clone(), library.clone())
            .map_err(|warning| library.warnings.insert(0, warning));
        Self {
            stored: library.content.clone(),
            source: library.content.clone(),
            language: default(),
            library,
            draft: None,
            data_folder: folder.clone(),
            changes: Vec::new(),
            folder,
            watcher: watcher.ok(),
            readings: 0,
        }
    }

    pub fn folder(&self) -> &DataFolder {
        &self.folder
    }

    /// The folder's latest reading, whatever is in play.
    pub(in crate::session) fn stored(&self) -> Library {
        Library { content: self.stored.clone(), ..self.library.clone() }
    }

    /// Whether what is in play is what the folder holds, and no draft.
    pub(in crate::session) fn is_stored(&self) -> bool {
        Arc::ptr_eq(&self.stored, &self.source)
    }

    /// Whether the top layer is a pack, and not the data folder.
    pub fn is_in_pack(&self) -> bool {
        self.folder.root() != self.data_folder.root()
    }

    /// Makes the folder of a `pack` the top layer, or with `None` the data folder again.
    pub(in crate::session) fn edit(&mut self, pack: Option<PathBuf>) {
        let mut folder = pack.map_or(self.data_folder.clone(), DataFolder::at);
        folder.packs = self.data_folder.packs.clone();
        if folder.root() != self.folder.root() {
            let fresh = Self::watch(folder.clone(), Library::open(&folder));
            (self.folder, self.watcher, self.draft) = (folder, fresh.watcher, None);
            self.take_in(fresh.library);
            self.changes.clear();
        }
    }

    fn take_in(&mut self, reading: Library) {
        let (old, new) = (&self.library, &reading);
        let paths = new.files.iter().chain(old.files.iter()).map(|(path, _)| path);
        let files: BTreeSet<&str> =
            paths.filter(|path| new.files.get(path) != old.files.get(path)).collect();
        let packs = new.base.packs.iter().map(|state| &state.pack).filter(|pack| {
            old.base
                .packs
                .iter()
                .any(|was| was.pack.path == pack.path && was.pack.files != pack.files)
        });
        self.changes = files
            .into_iter()
            .map(str::to_owned)
            .chain(packs.map(|pack| pack.manifest.name.clone()))
            .collect();
        self.stored = reading.content.clone();
        self.library = Library { content: self.library.content.clone(), ..reading };
        self.readings += 1;
    }

    /// How often the folder has been found changed.
    pub fn readings(&self) -> u64 {
        self.readings
    }

    /// Has the folder read afresh. Call it after the game itself has written there.
    pub(in crate::session) fn read_again(&mut self) {
        match &self.watcher {
            Some(watcher) => watcher.start_over(),
            None => self.take_in(Library::read(&self.folder, &self.library).0),
        }
    }

    /// Puts a `draft` in play, or with `None` the stored content, from the start of the next frame.
    pub(in crate::session) fn preview(&mut self, draft: Option<Arc<Content>>) {
        self.draft = draft;
    }

    /// Sets the content's language, from the start of the next frame.
    pub(in crate::session) fn speak(&mut self, language: Language) {
        self.language = language;
    }

    pub(in crate::session) fn is_up_to_date(&self) -> bool {
        Arc::ptr_eq(self.wanted(), &self.source) && self.content.text.language() == self.language
    }

    fn wanted(&self) -> &Arc<Content> {
        self.draft.as_ref().unwrap_or(&self.stored)
    }
}

/// Sent when [`LiveContent`] holds a different [`Content`] than before.
#[derive(Message)]
pub struct ContentReloaded {
    has_new_art: bool,
}

/// A run condition: whether a reload has just changed any picture.
pub fn art_is_reloaded(mut reloads: MessageReader<ContentReloaded>) -> bool {
    reloads.read().filter(|reload| reload.has_new_art).count() > 0
}

fn poll(mut live: ResMut<LiveContent>, mut reloaded: MessageWriter<ContentReloaded>) {
    if let Some(reading) = live.watcher.as_ref().and_then(Watcher::poll) {
        reading.faults.iter().for_each(|fault| warn!("{fault}"));
        live.take_in(reading);
    }
    if !live.is_up_to_date() {
        debug!("content reloaded");
        live.source = live.wanted().clone();
        let content = Arc::new(live.source.speaking(live.language));
        reloaded.write(ContentReloaded { has_new_art: content.sprites != live.content.sprites });
        live.library.content = content;
    }
}

/// Which notice about the data folder is shown along the bottom of the window.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Banner {
    #[default]
    None,
    Faults,
    Warnings,
}

fn choose_banner(
    live: Res<LiveContent>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    mut known: Local<(Vec<Warning>, Duration)>,
    mut banner: ResMut<Banner>,
) {
    let (warnings, since) = &mut *known;
    if live.is_changed() && *warnings != live.warnings {
        (*warnings, *since) = (live.warnings.clone(), time.elapsed());
    }
    let is_fresh = time.elapsed() - *since < WARNING_TIME;
    *banner = match **screen {
        // The Workshop has a line of its own for these.
        Screen::Workshop(_) => Banner::None,
        _ if !live.faults.is_empty() => Banner::Faults,
        screen if !warnings.is_empty() && (is_fresh || screen == Screen::Title) => Banner::Warnings,
        _ => Banner::None,
    };
}
