//! The keyboard as two devices, side by side. Keys are physical places, whatever the layout.

use std::collections::HashMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{Button, ButtonEdge, Device, Typed, Typing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hand {
    Left,
    Right,
}

/// Each key with its name on a US keyboard. The keys that serve both hands count as the left's.
const BINDINGS: [(KeyCode, &str, Hand, Button); 18] = [
    (KeyCode::KeyW, "W", Hand::Left, Button::Up),
    (KeyCode::KeyA, "A", Hand::Left, Button::Left),
    (KeyCode::KeyS, "S", Hand::Left, Button::Down),
    (KeyCode::KeyD, "D", Hand::Left, Button::Right),
    (KeyCode::KeyE, "E", Hand::Left, Button::Grab),
    (KeyCode::KeyF, "F", Hand::Left, Button::Cook),
    (KeyCode::KeyQ, "Q", Hand::Left, Button::Item),
    (KeyCode::ArrowUp, "⏶", Hand::Right, Button::Up),
    (KeyCode::ArrowLeft, "⏴", Hand::Right, Button::Left),
    (KeyCode::ArrowDown, "⏷", Hand::Right, Button::Down),
    (KeyCode::ArrowRight, "⏵", Hand::Right, Button::Right),
    (KeyCode::Comma, ",", Hand::Right, Button::Grab),
    (KeyCode::Period, ".", Hand::Right, Button::Cook),
    (KeyCode::Slash, "/", Hand::Right, Button::Item),
    (KeyCode::Enter, "Enter", Hand::Left, Button::Confirm),
    (KeyCode::NumpadEnter, "Enter", Hand::Left, Button::Confirm),
    (KeyCode::Space, "Space", Hand::Left, Button::Confirm),
    (KeyCode::Escape, "Esc", Hand::Left, Button::Back),
];

/// What is printed on each key. Nothing tells us the layout, so it is learnt as keys are pressed.
#[derive(Resource, Default)]
pub struct KeyNames(HashMap<KeyCode, String>);

impl KeyNames {
    pub fn of(&self, hand: Hand, button: Button) -> &str {
        let keys = BINDINGS.iter().filter(|binding| binding.3 == button);
        let key = keys.min_by_key(|binding| binding.2 != hand);
        key.map_or("", |(code, name, ..)| self.0.get(code).map_or(name, String::as_str))
    }
}

pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut names: ResMut<KeyNames>,
    mut edges: MessageWriter<ButtonEdge>,
    mut typing: ResMut<Typing>,
    mut typed: MessageWriter<Typed>,
) {
    for key in keys.read() {
        let is_text = |text: &Typed| {
            *typing == Typing::On || (*typing == Typing::AwaitingNumber && text.begins_number())
        };
        if let Some(text) = Typed::by(key).filter(is_text) {
            *typing = Typing::On;
            typed.write(text);
            continue;
        }
        let binding = BINDINGS.iter().find(|binding| binding.0 == key.key_code && !key.repeat);
        let Some(&(code, _, hand, button)) = binding else { continue };
        if let Key::Character(letter) = &key.logical_key {
            names.0.insert(code, letter.to_uppercase());
        }
        edges.write(ButtonEdge {
            device: Device::Keyboard(hand),
            button,
            is_press: key.state.is_pressed(),
        });
    }
}
