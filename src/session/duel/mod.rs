//! The duel inside the app: its set-up, the deck builder, and the table.

mod bout;
mod builder;
mod choice;
mod hand;
mod lobby;
mod narration;
mod play;
mod table;
mod team_play;

use bevy::prelude::*;

pub use bout::{Bout, Contender};
pub use builder::{Builder, BuilderIntent, CARDS_A_PAGE, Overlay};
pub use choice::DeckChoice;
pub use hand::{Reach, Source};
pub use lobby::{DuelLobby, DuelSeat, SetupIntent};
pub use narration::{Beat, Entry};
pub use play::TableIntent;
pub use table::{Spot, Table};
pub use team_play::TeamPlay;

use crate::storage::DeckBox;

/// Needs a [`DuelLobby`] and [`Decks`].
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((lobby::plugin, builder::plugin, play::plugin));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Decks(pub DeckBox);
