//! The content that the app is using, kept up to date with the data folder.

use std::{sync::Arc, time::Duration};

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
    folder: DataFolder,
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
            folder,
            watcher: watcher.ok(),
            readings: 0,
        }
    }

    pub fn folder(&self) -> &DataFolder {
        &self.folder
    }

    /// How often the folder has been found changed.
    pub(in crate::session) fn readings(&self) -> u64 {
        self.readings
    }

    /// Has the folder read afresh. Call it after the game itself has written there.
    pub(in crate::session) fn read_again(&self) {
        self.watcher.iter().for_each(Watcher::start_over);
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
    if let Some(Library { content, faults, warnings, files }) =
        live.watcher.as_ref().and_then(Watcher::poll)
    {
        faults.iter().for_each(|fault| warn!("{fault}"));
        (live.stored, live.library.faults, live.library.files) = (content, faults, files);
        live.library.warnings = warnings;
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
