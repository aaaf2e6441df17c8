//! The content that the app is using, kept up to date with the data folder.

use bevy::prelude::*;

use super::Step;
use crate::{
    content::{DataFolder, Library, Watcher},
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
    #[deref]
    library: Library,
    watcher: Option<Watcher>,
}

impl LiveContent {
    /// Follows `folder` from `library`, its latest reading, onwards.
    pub fn watch(folder: DataFolder, library: Library) -> Self {
        let root = folder.root().to_owned();
        let watcher = Watcher::start(folder, library.clone())
            .inspect_err(|error| warn!("edits in {} will need a restart: {error}", root.display()));
        Self { library, watcher: watcher.ok() }
    }
}

/// [`LiveContent`] holds a different [`Content`](crate::content::Content) than before.
#[derive(Message)]
pub struct ContentReloaded;

fn poll(mut live: ResMut<LiveContent>, mut reloaded: MessageWriter<ContentReloaded>) {
    let Some(library) = live.watcher.as_ref().and_then(Watcher::poll) else {
        return;
    };
    for fault in &library.faults {
        warn!("{fault}");
    }
    if !std::sync::Arc::ptr_eq(&library.content, &live.content) {
        debug!("content reloaded");
        reloaded.write(ContentReloaded);
    }
    live.library = library;
}

fn share_dead_zone(live: Res<LiveContent>, mut dead_zone: ResMut<DeadZone>) {
    dead_zone.0 = live.content.tuning.controls.dead_zone;
}
