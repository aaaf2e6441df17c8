//! The Workshop: drafts of the content's files, played with before they are saved.

mod autosave;
mod brush;
pub mod creation;
mod drafts;
mod index;
pub mod lab;
mod looks;
mod map_draft;
mod merged;
mod recovery;
mod request;
pub mod resetting;
mod saving;
mod scenery;
mod starring;
mod survey;
mod trial;
pub mod uses;
mod validation;

use std::path::Path;

use bevy::prelude::*;

pub use brush::Brush;
pub use drafts::{Drafts, Edit, WholeFile};
pub use index::{Entry, EntryKind, Index};
pub use looks::Subject;
pub use map_draft::MapDraft;
pub use recovery::{Recovery, RecoveryIntent};
pub use request::Request;
pub use saving::{Answer, LayerChoice, Question};
pub use scenery::SceneryDraft;
pub use survey::WalkTimes;
pub use validation::{Finding, Validation};

use crate::{
    content::{Warning, merged_path},
    replay::Game,
    session::{
        LiveContent, Screen, SessionSystems,
        file_dialog::FileDialog,
        play::{Purpose, set_purpose},
    },
    storage::{AbandonedDrafts, DraftStore},
};
use autosave::Autosave;
use lab::Lab;
use request::Errand;
use saving::Exit;
use starring::Starring;

/// Adds the Workshop. It needs the [`Reports`](lab::Reports) and [`Recovery`] resources.
pub(super) fn plugin(app: &mut App) {
    for beside in [None, Some(Game::Kitchen), Some(Game::Spectacle)] {
        app.add_systems(
            OnEnter(Screen::Workshop(beside)),
            (open, (|| Purpose::Workshop).pipe(set_purpose)),
        );
    }
    let work = (
        follow_folder,
        request::serve,
        keep_drafts,
        validation::keep_up,
        lab::collect,
        starring::collect,
    )
        .chain();
    app.add_message::<Request>()
        .add_plugins((trial::plugin, saving::plugin, recovery::plugin))
        .add_systems(OnEnter(Screen::Title), close.run_if(resource_exists::<Workshop>))
        .add_systems(
            Update,
            work.in_set(SessionSystems::Apply).run_if(resource_exists::<Workshop>),
        );
}

/// It lasts from entering the Workshop to leaving it, through any match that is tried from there.
#[derive(Resource)]
pub struct Workshop {
    pub drafts: Drafts,
    pub validation: Validation,
    pub lab: Lab,
    /// What must be answered before anything else is done.
    pub question: Option<Question>,
    /// The outcome of the last save, export or other use of the disk.
    pub news: Option<News>,
    /// The first warning about a file that never reaches the drafts, or about the folder itself.
    pub warning: Option<Warning>,
    /// Where to go once all is saved.
    exit: Option<Exit>,
    store: DraftStore,
    /// The open file dialog, with the request that its file is for.
    dialog: FileDialog<Errand>,
    autosave: Autosave,
    starring: Option<Starring>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Saved {
        folder: String,
    },
    /// Those files were changed on disk, and have been read again.
    Reloaded(Vec<String>),
    Exported {
        file: String,
    },
    Failed {
        file: String,
        cause: String,
    },
    /// The edits could not be copied to the user's folder, so a crash would lose them.
    Unprotected {
        cause: String,
    },
}

fn open(
    mut live: ResMut<LiveContent>,
    workshop: Option<Res<Workshop>>,
    mut recovery: ResMut<Recovery>,
    mut commands: Commands,
) {
    if workshop.is_none() {
        let left = recovery.chosen.take().map(|(pack, left)| {
            live.edit(pack);
            left
        });
        commands.insert_resource(Workshop::new(&live, &recovery.user_folder, left));
    }
}

impl Workshop {
    /// Opens the top layer of the `live` content, with any drafts that were `left` of it.
    fn new(live: &LiveContent, user_folder: &Path, left: Option<AbandonedDrafts>) -> Self {
        let store = DraftStore::new(user_folder, live.folder());
        let mut drafts = Drafts::new(live.base.clone(), live.files.clone());
        let journal = left.map_or_else(
            || store.journal(),
            |left| {
                drafts.restore(left.drafts);
                left.journal
            },
        );
        debug!("workshop opened with {} unsaved", drafts.unsaved().len());
        let stored = live.stored();
        Self {
            drafts,
            starring: None,
            lab: Lab::new(stored.content.clone()),
            validation: Validation::new(stored),
            question: None,
            news: None,
            warning: None,
            exit: None,
            store,
            dialog: FileDialog::default(),
            autosave: Autosave::start(journal),
        }
    }
}

fn close(mut live: ResMut<LiveContent>, mut commands: Commands) {
    live.preview(None);
    live.edit(None);
    commands.remove_resource::<Workshop>();
}

fn follow_folder(live: Res<LiveContent>, mut workshop: ResMut<Workshop>, mut readings: Local<u64>) {
    if std::mem::replace(&mut *readings, live.readings()) != live.readings() {
        workshop.drafts.rebase(&live.base);
        let reloaded = workshop.drafts.follow(&live.files);
        if !reloaded.is_empty() {
            workshop.news = Some(News::Reloaded(reloaded));
        }
    }
    if live.is_changed() || workshop.is_added() {
        let is_off_drafts = |warning: &&Warning| {
            live.content.files().get(merged_path(&warning.file)).is_none()
                && live.files.get(&warning.file).is_none()
        };
        workshop.warning = live.warnings.iter().find(is_off_drafts).cloned();
    }
}

fn keep_drafts(mut workshop: ResMut<Workshop>) {
    let Workshop { drafts, autosave, news, .. } = &mut *workshop;
    if let Some(cause) = autosave.follow(drafts) {
        *news = Some(News::Unprotected { cause });
    }
}
