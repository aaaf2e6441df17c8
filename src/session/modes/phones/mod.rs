//! Phones in the app: the server that they call, the device that each is, and the seat that it takes.

mod device;
mod host;
mod offers;
mod seats;

use bevy::prelude::*;

pub use device::Phone;
pub use host::{HostIntent, PhoneHost, PhoneSetup, Trouble};
pub use offers::{Choice, is_for_guests};
pub use seats::PhoneIntent;

/// Needs a [`PhoneSetup`].
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((host::plugin, device::plugin, seats::plugin));
}
