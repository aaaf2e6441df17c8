//! When the keyboard is a source of text, and not of buttons.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

/// Whether keys are text or buttons. It follows the menu that is open.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Typing {
    #[default]
    Off,
    /// Keys are buttons until a number begins. Each is checked, as many may come in one frame.
    AwaitingNumber,
    /// A key that types something is text, not a button.
    On,
}

impl Typing {
    /// Whether a press of this `key` goes to a text field.
    pub(super) fn takes(self, key: &KeyboardInput) -> bool {
        let text = key.text.as_deref().filter(|text| !text.contains(char::is_control));
        key.state.is_pressed()
            && match self {
                Self::Off => false,
                Self::AwaitingNumber => text.is_some_and(Self::begins_number),
                Self::On => text.is_some() || key.key_code == KeyCode::Backspace,
            }
    }

    pub fn begins_number(text: &str) -> bool {
        text.starts_with(|sign: char| sign.is_numeric() || matches!(sign, '-' | '.' | ','))
    }
}
