//! The keyboard as a source of text.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

/// While it is on, a key that types something is no button. Otherwise, only keys that are no button type.
#[derive(Resource, Default)]
pub struct Typing(pub bool);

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
