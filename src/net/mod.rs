//! Connections between machines, on iroh. It knows no game: it lets guests in, holds both sides to
//! their limits, and hands over a [`Link`] for each. See `docs/online.md`.
//!
//! All the waiting is done on a thread of its own, and nothing here makes the game wait.

mod dialer;
mod endpoint;
mod invitation;
mod link;
mod listener;
mod nearby;
mod rate;
mod secret;
mod sequence;

pub use dialer::Dialer;
pub use endpoint::{Listen, NetError, Reach, Relay};
pub use invitation::{BadInvitation, Invitation};
pub use iroh::EndpointId as MachineId;
pub use link::{Link, Route, SILENCE};
pub use listener::Listener;
pub use nearby::{Announcement, NearbyGame, Search};
pub use rate::{Allowance, Rate};
pub use secret::Secret;
pub use sequence::{Numbered, Receiver, Sender};
