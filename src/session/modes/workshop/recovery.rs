//! Offers back the edits that an earlier run of the game left unsaved.

use bevy::prelude::*;

use crate::{
    content::{Fault, Files},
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

#[derive(Resource)]
pub struct Recovery {
    pub(super) store: DraftStore,
    /// The drafts left by earlier runs. The last set is the one on offer.
    left: Vec<AbandonedDrafts>,
    /// The drafts that the Workshop is to open with.
    pub(super) chosen: Option<AbandonedDrafts>,
    /// The faults of drafts that cannot be read. Those are left alone.
    pub faults: Vec<Fault>,
    /// How many sets of drafts were left when the title last made its offer.
    offered: usize,
}

impl Recovery {
    /// Finds the drafts left by earlier runs, and drops any that match the `stored` files.
    pub fn open(store: DraftStore, stored: &Files) -> Self {
        let (mut left, faults) = store.left();
        for AbandonedDrafts { drafts, journal, .. } in &mut left {
            drafts.retain(|Draft { path, edited, .. }| stored.get(path) != edited.as_deref());
            if drafts.is_empty() {
                journal.write(&[]).ok();
            }
        }
        left.retain(|left| !left.drafts.is_empty());
        Self { store, left, chosen: None, faults, offered: 0 }
    }

    pub fn on_offer(&self) -> Option<&AbandonedDrafts> {
        self.left.last()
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
                if let Err(error) = left.journal.write(&[]) {
                    warn!("cannot remove the drafts: {error}");
                }
            }
        }
    }
}
