//! Play between machines. See `docs/online.md`.
//!
//! ```text
//! host:  match ─► view ─► Report ─► Link ─► follower ─► view  :guest
//!          ▲                                   │
//!          └──────────────── Request ◄─────────┘
//! ```
//!
//! The host runs every match and mode. A guest is told a `Scene` and a feed, fills the same resources
//! and views from those, and so draws them with the same screens.

mod choices;
mod finish;
mod guest;
mod host;
mod menu;
mod pack;
pub mod protocol;
mod scene;

use bevy::prelude::*;

pub use choices::{Choice, Rights, Role};
pub use finish::Finished;
pub use guest::{Autopilot, Corrections, Stage, Visit};
pub use host::{Contest, Host};
pub use menu::{OnlineIntent, OnlineMenu, OnlineSetup, Opening, Trouble};
pub use pack::Pack;
pub use protocol::Machine;
pub use scene::{Occupant, Scene};

/// Needs an [`OnlineSetup`].
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Machines>().add_plugins((
        menu::plugin,
        host::plugin,
        guest::plugin,
        finish::plugin,
    ));
}

/// The guests' machines, on the host and on each of them.
#[derive(Resource, Default, Deref)]
pub struct Machines(Vec<Machine>);
