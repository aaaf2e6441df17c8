//! Offers back the edits that an earlier run of the game left unsaved.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::{
    content::{DataFolder, Fault, Library},
    session::{Chosen, Intent, Modal, Screen, SessionSystems},
    storage::{AbandonedDrafts, Draft, DraftStore},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), offer)
        .add_systems(Update, apply_choices.in_set(SessionSystems::Apply));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecoveryIntent {
    /// Opens the Workshop with the edits that are on offer.
    Restore,
    Discard,
}

/// The folder of the pack that some drafts are of, if they are of one, and the drafts.
type Left = (Option<PathBuf>, AbandonedDrafts);

#[derive(Resource)]
pub struct Recovery {
    pub(super) user_folder: PathBuf,
    /// The drafts left by earlier runs. The last set is the one on offer.
    left: Vec<Left>,
    /// The drafts that the Workshop is to open with.
    pub(super) chosen: Option<Left>,
    /// The faults of drafts that cannot be read. Those are left alone.
    pub faults: Vec<Fault>,
    /// How many sets of drafts were left when the title last made its offer.
    offered: usize,
}

impl Recovery {
    /// Finds the drafts that earlier runs left of the data folder, or of a pack in its `library`.
    /// Any that match the stored files are dropped.
    pub fn open(user_folder: &Path, folder: &DataFolder, library: &Library) -> Self {
        let packs =
            library.base.packs.iter().map(|state| &state.pack).filter(|pack| pack.path.is_dir());
        let layers = packs
            .map(|pack| (Some(pack.path.clone()), &pack.files))
            .chain([(None, &library.files)]);
        let (mut left, mut faults) = (Vec::new(), Vec::new());
        for (pack, stored) in layers {
            let own = pack.clone().map_or(folder.clone(), DataFolder::at);
            let (found, unread) = DraftStore::new(user_folder, &own).left();
            faults.extend(unread);
            for mut each in found {
                each.drafts
                    .retain(|Draft { path, edited, .. }| stored.get(path) != edited.as_deref());
                match each.drafts.is_empty() {
                    true => _ = each.journal.write(&[]),
                    false => left.push((pack.clone(), each)),
                }
            }
        }
        faults.dedup();
        Self { user_folder: user_folder.to_owned(), left, chosen: None, faults, offered: 0 }
    }

    pub fn on_offer(&self) -> Option<&AbandonedDrafts> {
        self.left.last().map(|(_, left)| left)
    }
}

/// Offers to restore drafts, if any are left. An offer that has been put off is not made again.
fn offer(mut recovery: ResMut<Recovery>, mut sheet: ResMut<NextState<Modal>>) {
    let count = recovery.left.len();
    if count > 0 && std::mem::replace(&mut recovery.offered, count) != count {
        sheet.set(Modal::Recovery);
    }
}

fn apply_choices(
    mut chosen: MessageReader<Chosen>,
    mut recovery: ResMut<Recovery>,
    mut screen: ResMut<NextState<Screen>>,
    mut sheet: ResMut<NextState<Modal>>,
) {
    for choice in chosen.read() {
        let Intent::Recovery(intent) = choice.intent else { continue };
        let Some(mut left) = recovery.left.pop() else { continue };
        sheet.set(Modal::None);
        match intent {
            RecoveryIntent::Restore => {
                recovery.chosen = Some(left);
                screen.set(Screen::Workshop(None));
            }
            RecoveryIntent::Discard => {
                if let Err(error) = left.1.journal.write(&[]) {
                    warn!("cannot remove the drafts: {error}");
                }
            }
        }
    }
}
