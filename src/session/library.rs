//! The content that the app is using, kept up to date with the data folder.

use std::sync::Arc;

use bevy::prelude::*;

use super::Step;
use crate::content::{Content, DataFolder, Language, Library, Watcher};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ContentReloaded>().add_systems(Update, poll.before(Step::Choose));
}

#[derive(Resource, Deref)]
pub struct LiveContent {
    /// The folder's latest reading, but with the content that is in play.
    #[deref]
    library: Library,
    stored: Arc<Content>,
    /// While there is one, it is in play instead.
    draft: Option<Arc<Content>>,
    /// Whichever of those two is in play, before it is given its language.
    source: Arc<Content>,
    language: Language,
    folder: DataFolder,
    watcher: Option<Watcher>,
    readings: u64,
}

impl LiveContent {
    /// Follows `folder` from `library`, its latest reading, onwards.
    pub fn watch(folder: DataFolder, library: Library) -> Self {
        let watcher = Watcher::start(folder.clone(), library.clone()).inspect_err(|error| {
            warn!("edits in {} will need a restart: {error}", folder.root().display())
        });
        Self {
            stored: library.content.clone(),
            source: library.content.clone(),
            language: default(),
            library,
            draft: None,
            folder,
            watcher: watcher.ok(),
            readings: 0,
        }
    }

    pub fn folder(&self) -> &DataFolder {
        &self.folder
    }

    /// How often the folder has been found changed.
    pub(super) fn readings(&self) -> u64 {
        self.readings
    }

    /// After the game itself has written to the folder.
    pub(super) fn read_again(&self) {
        self.watcher.iter().for_each(Watcher::start_over);
    }

    /// It takes effect at the start of the next frame, like a saved edit.
    pub(super) fn preview(&mut self, draft: Option<Arc<Content>>) {
        self.draft = draft;
    }

    /// Likewise.
    pub(super) fn speak(&mut self, language: Language) {
        self.language = language;
    }

    pub(super) fn is_up_to_date(&self) -> bool {
        Arc::ptr_eq(self.wanted(), &self.source) && self.content.text.language() == self.language
    }

    fn wanted(&self) -> &Arc<Content> {
        self.draft.as_ref().unwrap_or(&self.stored)
    }
}

/// [`LiveContent`] holds a different [`Content`] than before.
#[derive(Message)]
pub struct ContentReloaded {
    has_new_art: bool,
}

/// A run condition.
pub fn art_is_reloaded(mut reloads: MessageReader<ContentReloaded>) -> bool {
    reloads.read().filter(|reload| reload.has_new_art).count() > 0
}

fn poll(mut live: ResMut<LiveContent>, mut reloaded: MessageWriter<ContentReloaded>) {
    if let Some(Library { content, faults, files }) = live.watcher.as_ref().and_then(Watcher::poll)
    {
        faults.iter().for_each(|fault| warn!("{fault}"));
        (live.stored, live.library.faults, live.library.files) = (content, faults, files);
        live.readings += 1;
    }
    if !live.is_up_to_date() {
        debug!("content reloaded");
        live.source = live.wanted().clone();
        let content = Arc::new(live.source.speaking(live.language));
        reloaded.write(ContentReloaded { has_new_art: content.sprites != live.content.sprites });
        live.library.content = content;
    }
}
