//! The keyboard as a source of text.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

/// Whether keys are text or buttons.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Typing {
    #[default]
    Off,
    /// Buttons until a number begins. That is noticed key by key, since many may come in one frame.
    AwaitingNumber,
    /// A key that types something is no button.
    On,
}

#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    Text(String),
    Erase,
}

impl Typed {
    pub(super) fn by(key: &KeyboardInput) -> Option<Self> {
        if key.key_code == KeyCode::Backspace {
            return key.state.is_pressed().then_some(Self::Erase);
        }
        let text = key
            .text
            .as_ref()
            .filter(|text| key.state.is_pressed() && !text.contains(char::is_control));
        text.map(|text| Self::Text(text.to_string()))
    }

    pub(super) fn begins_number(&self) -> bool {
        matches!(self, Self::Text(text) if text.starts_with(|c: char| c.is_numeric() || matches!(c, '-' | '.' | ',')))
    }

    /// Applies it to `field`, which holds at most `limit` characters.
    pub fn edit(&self, field: &mut String, limit: usize) {
        match self {
            Self::Text(text) => {
                field.extend(text.chars().take(limit.saturating_sub(field.chars().count())))
            }
            Self::Erase => _ = field.pop(),
        }
    }
}
