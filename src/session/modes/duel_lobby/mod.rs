//! Setting up the next duel, and building decks for it.

mod builder;
mod setup;

use bevy::prelude::*;

pub use builder::{Builder, BuilderIntent, CARDS_A_PAGE, Overlay};
pub use setup::{DuelLobby, SetupIntent};

use crate::storage::DeckStore;

/// Needs a [`DuelLobby`] and [`Decks`].
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((setup::plugin, builder::plugin));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Decks(pub DeckStore);
