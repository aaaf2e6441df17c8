//! The arena inside the app.

mod show;
mod troupe;
mod turns;

use bevy::prelude::*;

pub use show::Show;
pub use troupe::Troupe;
pub use turns::{ClassicIntent, ClassicSetup, Scene, Turns, Typist};

/// Needs a [`ClassicSetup`].
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((turns::plugin, show::plugin));
}
