//! Which key or gamepad button is which. No action is ever left without one.

mod file;

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Button, Hand};
use file::BindingsFile;

/// What the keys of each hand do, in order.
pub const KEY_ACTIONS: [Button; 9] = [
    Button::Up,
    Button::Left,
    Button::Down,
    Button::Right,
    Button::Grab,
    Button::Cook,
    Button::Item,
    Button::Dash,
    Button::Point,
];
pub const PAD_ACTIONS: [Button; 6] =
    [Button::Grab, Button::Cook, Button::Item, Button::Back, Button::Dash, Button::Point];

type PadLayout = [GamepadButton; PAD_ACTIONS.len()];

const USUAL_PAD: PadLayout = [
    GamepadButton::South,
    GamepadButton::West,
    GamepadButton::North,
    GamepadButton::East,
    GamepadButton::RightTrigger,
    GamepadButton::LeftTrigger,
];

/// Keys that serve both hands, and count as the left's. Only Space can be given another use.
const SHARED_KEYS: [(KeyCode, Button); 4] = [
    (KeyCode::Enter, Button::Confirm),
    (KeyCode::NumpadEnter, Button::Confirm),
    (KeyCode::Escape, Button::Back),
    (KeyCode::Space, Button::Confirm),
];
/// The pad buttons that can be bound.
const FREE_PAD_BUTTONS: [GamepadButton; 8] = {
    use GamepadButton::*;
    [RightTrigger, LeftTrigger, RightTrigger2, LeftTrigger2, South, East, North, West]
};

const FIXED_PAD_BUTTONS: [(GamepadButton, Button); 5] = [
    (GamepadButton::DPadUp, Button::Up),
    (GamepadButton::DPadDown, Button::Down),
    (GamepadButton::DPadLeft, Button::Left),
    (GamepadButton::DPadRight, Button::Right),
    (GamepadButton::Start, Button::Start),
];

/// An axis of a gamepad's stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Horizontal, Self::Vertical];
}

#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BindingsFile", into = "BindingsFile")]
pub struct Bindings {
    /// The left hand's keys, then the right's, in the order of [`KEY_ACTIONS`].
    keys: [[KeyCode; KEY_ACTIONS.len()]; 2],
    /// Each pad's layout, by [name](super::Pads::name). Any other pad has the usual layout.
    pads: BTreeMap<String, PadLayout>,
    /// For each pad by name, whether each of its stick's axes is reversed.
    inverted: BTreeMap<String, [bool; 2]>,
}

impl Default for Bindings {
    fn default() -> Self {
        use KeyCode::*;
        Self {
            keys: [
                [KeyW, KeyA, KeyS, KeyD, KeyE, KeyF, KeyQ, KeyR, KeyT],
                [ArrowUp, ArrowLeft, ArrowDown, ArrowRight, Comma, Period, Slash, KeyM, KeyL],
            ],
            pads: BTreeMap::new(),
            inverted: BTreeMap::new(),
        }
    }
}

impl Bindings {
    pub fn key(&self, hand: Hand, button: Button) -> Option<KeyCode> {
        let own = KEY_ACTIONS
            .iter()
            .position(|&action| action == button)
            .map(|index| self.keys[hand as usize][index]);
        own.or_else(|| SHARED_KEYS.iter().find(|shared| shared.1 == button).map(|shared| shared.0))
    }

    /// The pad button that is bound to `button`. Confirm uses Grab's.
    pub fn pad_button(&self, pad: Option<&str>, button: Button) -> Option<GamepadButton> {
        let action = if button == Button::Confirm { Button::Grab } else { button };
        self.pad_buttons(pad).find(|bound| bound.1 == action).map(|bound| bound.0)
    }

    pub(super) fn of_key(&self, key: KeyCode) -> Option<(Hand, Button)> {
        let own = |hand: Hand| {
            Some((hand, KEY_ACTIONS[self.keys[hand as usize].iter().position(|&own| own == key)?]))
        };
        let shared = || {
            SHARED_KEYS.iter().find(|shared| shared.0 == key).map(|shared| (Hand::Left, shared.1))
        };
        own(Hand::Left).or(own(Hand::Right)).or_else(shared)
    }

    pub(super) fn of_pad_button(&self, pad: Option<&str>, button: GamepadButton) -> Option<Button> {
        self.pad_buttons(pad).find(|bound| bound.0 == button).map(|bound| bound.1)
    }

    fn pad_buttons(&self, pad: Option<&str>) -> impl Iterator<Item = (GamepadButton, Button)> {
        let layout = pad.and_then(|name| self.pads.get(name)).unwrap_or(&USUAL_PAD);
        layout.iter().copied().zip(PAD_ACTIONS).chain(FIXED_PAD_BUTTONS)
    }

    pub fn is_inverted(&self, pad: &str, axis: Axis) -> bool {
        self.inverted.get(pad).is_some_and(|axes| axes[axis as usize])
    }

    pub fn toggle_inverted(&mut self, pad: &str, axis: Axis) {
        self.inverted.entry(pad.to_owned()).or_default()[axis as usize] ^= true;
    }

    /// Binds `key` to `button`, and returns whether it could. If `key` was in use, the two swap.
    pub fn bind_key(&mut self, hand: Hand, button: Button, key: KeyCode) -> bool {
        let index =
            KEY_ACTIONS.iter().position(|&action| action == button).filter(|_| is_free_key(key));
        index
            .map(|index| {
                bind(self.keys.as_flattened_mut(), hand as usize * KEY_ACTIONS.len() + index, key)
            })
            .is_some()
    }

    /// Binds `to` to `button`, and returns whether it could. If `to` was in use, the two swap.
    pub fn bind_pad_button(&mut self, pad: &str, button: Button, to: GamepadButton) -> bool {
        let index = PAD_ACTIONS
            .iter()
            .position(|&action| action == button)
            .filter(|_| is_free_pad_button(to));
        index
            .map(|index| bind(self.pads.entry(pad.to_owned()).or_insert(USUAL_PAD), index, to))
            .is_some()
    }
}

fn bind<T: Copy + PartialEq>(bound: &mut [T], index: usize, new: T) {
    match bound.iter().position(|&own| own == new) {
        Some(owner) => bound.swap(owner, index),
        None => bound[index] = new,
    }
}

fn is_free_key(key: KeyCode) -> bool {
    key == KeyCode::Space
        || !(matches!(key, KeyCode::Unidentified(_))
            || SHARED_KEYS.iter().any(|shared| shared.0 == key))
}

fn is_free_pad_button(button: GamepadButton) -> bool {
    FREE_PAD_BUTTONS.contains(&button)
}
