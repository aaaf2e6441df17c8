//! The content that the app is using, kept up to date with the data folder.

use std::sync::Arc;

use bevy::prelude::*;

use super::Step;
use crate::{
    content::{Content, DataFolder, Library, Watcher},
    input::DeadZone,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ContentReloaded>().add_systems(
        Update,
        (poll, share_dead_zone.run_if(resource_changed::<LiveContent>))
            .chain()
            .before(Step::Choose),
    );
}

#[derive(Resource, Deref)]
pub struct LiveContent {
    /// The folder's latest reading, but with the content that is in play.
    #[deref]
    library: Library,
    stored: Arc<Content>,
    /// While there is one, it is in play instead.
    draft: Option<Arc<Content>>,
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

    /// It takes effect at the start of the next frame, like a saved edit.
    pub(super) fn preview(&mut self, draft: Option<Arc<Content>>) {
        self.draft = draft;
    }

    pub(super) fn is_up_to_date(&self) -> bool {
        Arc::ptr_eq(self.draft.as_ref().unwrap_or(&self.stored), &self.content)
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
        let content = live.draft.clone().unwrap_or_else(|| live.stored.clone());
        reloaded.write(ContentReloaded { has_new_art: content.sprites != live.content.sprites });
        live.library.content = content;
    }
}

fn share_dead_zone(live: Res<LiveContent>, mut dead_zone: ResMut<DeadZone>) {
    dead_zone.0 = live.content.tuning.controls.dead_zone;
}
