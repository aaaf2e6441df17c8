//! From devices to buttons, and from buttons to the commands of a match.

mod bindings;
mod gamepad;
mod key_names;
mod keyboard;
pub mod kitchen;
mod pads;
mod queue;
mod steam;
mod typing;

use bevy::{input::InputSystems, prelude::*};
use serde::{Deserialize, Serialize};

pub use bindings::{Axis, Bindings, KEY_ACTIONS, PAD_ACTIONS};
pub use gamepad::DeadZone;
pub use key_names::KeyNames;
pub use keyboard::Hand;
pub use pads::{Awake, Pad, Pads};
pub use queue::{ButtonQueues, Buttons};
pub use steam::IgnoredPads;
pub use typing::Typing;

pub fn plugin(app: &mut App) {
    app.add_message::<ButtonEdge>()
        .init_resource::<Typing>()
        .init_resource::<ButtonQueues>()
        .init_resource::<KeyNames>()
        .init_resource::<Pads>()
        .init_resource::<Bindings>()
        .configure_sets(
            PreUpdate,
            (ReadDevices.after(InputSystems), WriteEdges.in_set(ReadDevices)),
        )
        .add_plugins(gamepad::plugin)
        .add_systems(
            PreUpdate,
            (
                (keyboard::learn_names, keyboard::read_keys).chain().in_set(WriteEdges),
                (pads::keep_track, queue::enqueue).chain().in_set(ReadDevices).after(WriteEdges),
            ),
        );
}

/// Where each kind of device keeps its [`Pad`]s up to date, and writes their [`ButtonEdge`]s.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct WriteEdges;

/// After this set, the frame's [`ButtonEdge`]s are written and queued.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadDevices;

/// What one person holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Device {
    Keyboard(Hand),
    /// Any entity with a [`Pad`].
    Pad(Entity),
    /// It is connected while its entity is [`Awake`]. It has a screen of its own, and no cursor on ours.
    Phone(Entity),
    /// Somebody's device at another machine. Like a phone, it is connected while its entity is [`Awake`].
    Remote(Entity),
}

impl Device {
    pub fn is_keyboard(self) -> bool {
        matches!(self, Self::Keyboard(_))
    }

    pub fn is_phone(self) -> bool {
        matches!(self, Self::Phone(_))
    }

    pub fn is_remote(self) -> bool {
        matches!(self, Self::Remote(_))
    }

    /// Whether its owner chooses on another screen than ours.
    pub fn has_own_screen(self) -> bool {
        self.is_phone() || self.is_remote()
    }
}

/// The buttons that every device has, whatever its keys are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    Grab,
    Cook,
    Item,
    Dash,
    /// Points at a ticket.
    Point,
    /// Enter or Space. Grab confirms too.
    Confirm,
    /// Escape, or a pad's east button.
    Back,
    /// A pad's start button.
    Start,
}

impl Button {
    pub const DIRECTIONS: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// Where it points, with `y` downwards. Zero if it is no direction.
    pub fn vector(self) -> IVec2 {
        match self {
            Self::Up => IVec2::NEG_Y,
            Self::Down => IVec2::Y,
            Self::Left => IVec2::NEG_X,
            Self::Right => IVec2::X,
            _ => IVec2::ZERO,
        }
    }

    pub fn is_direction(self) -> bool {
        self.vector() != IVec2::ZERO
    }
}

/// A button going down or coming up.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ButtonEdge {
    pub device: Device,
    pub button: Button,
    pub is_press: bool,
}
