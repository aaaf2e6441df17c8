//! The duel inside the app: the table, and what is shown of it.

mod narration;
mod pending;
mod play;
mod table;
mod team_play;

use bevy::prelude::*;

pub use narration::{Beat, LogEntry};
pub use pending::{MoveSource, PendingMove};
pub use play::TableIntent;
pub use table::{DuelView, Inspectable};
pub use team_play::TeamPlay;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((play::plugin,));
}
