//! The duel inside the app: its set-up, the deck builder, and the table.

mod bout;
mod builder;
mod choice;
mod hand;
mod lobby;
mod narration;
mod play;
mod table;

use bevy::prelude::*;

pub use bout::{Bout, Contender};
pub use builder::{Builder, BuilderIntent, CARDS_A_PAGE, Overlay};
pub use choice::DeckChoice;
pub use hand::{Reach, Source};
pub use lobby::{DuelLobby, DuelSeat, SetupIntent};
pub use narration::{Beat, Entry};
pub use play::TableIntent;
pub use table::{Spot, Table};

use super::Screen;
use crate::storage::DeckBox;

/// Needs a [`DuelLobby`] and [`Decks`].
pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<DuelPhase>().add_plugins((lobby::plugin, builder::plugin, play::plugin));
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Duel)]
pub enum DuelPhase {
    #[default]
    Playing,
    Paused,
}

#[derive(Resource, Deref, DerefMut)]
pub struct Decks(pub DeckBox);
