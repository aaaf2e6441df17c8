//! Working a menu without a mouse, as a person would.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};
use circenses::{
    input::Button,
    session::{
        Intent, Screen,
        modes::lobby::{SeatIntent, Sitter},
    },
    ui::kit::Focus,
};

use super::headless::Headless;

const BUTTONS: [(Button, KeyCode, GamepadButton); 5] = [
    (Button::Up, KeyCode::ArrowUp, GamepadButton::DPadUp),
    (Button::Down, KeyCode::ArrowDown, GamepadButton::DPadDown),
    (Button::Left, KeyCode::ArrowLeft, GamepadButton::DPadLeft),
    (Button::Right, KeyCode::ArrowRight, GamepadButton::DPadRight),
    (Button::Confirm, KeyCode::Enter, GamepadButton::South),
];

impl Headless {
    /// Moves the cursor to the widget that asks for `intent` and confirms, with a pad or else the keyboard.
    pub fn walk_and_choose(&mut self, pad: Option<Entity>, intent: Intent) {
        let focus = self.get::<Focus>();
        let mut routes = vec![(focus.pointed_at().unwrap(), Vec::new())];
        let mut next = 0;
        while routes.get(next).unwrap_or_else(|| panic!("the cursor cannot reach {intent:?}")).0
            != intent
        {
            for button in Button::DIRECTIONS {
                let (from, route) = routes[next].clone();
                let is_new = |to: &Intent| routes.iter().all(|(known, _)| known != to);
                routes.extend(
                    focus
                        .neighbour(from, button)
                        .filter(is_new)
                        .map(|to| (to, [route, vec![button]].concat())),
                );
            }
            next += 1;
        }
        for button in routes.swap_remove(next).1.into_iter().chain([Button::Confirm]) {
            let &(_, key, on_pad) = BUTTONS.iter().find(|each| each.0 == button).unwrap();
            match pad {
                Some(pad) => self.press(pad, &[on_pad]),
                None => self.tap(&[key]),
            }
        }
    }

    /// All within one frame. Every character but a digit comes from a key that is otherwise a button.
    pub fn type_text(&mut self, text: &str) {
        self.send_text(text);
        self.frames(2);
    }

    /// The same, but with no frame run.
    pub fn send_text(&mut self, text: &str) {
        for letter in text.chars().map(String::from) {
            let key_code =
                if letter.parse::<u8>().is_ok() { KeyCode::Digit0 } else { KeyCode::Space };
            for state in [ButtonState::Pressed, ButtonState::Released] {
                let (logical_key, text) =
                    (Key::Character(letter.as_str().into()), Some(letter.as_str().into()));
                self.send(KeyboardInput {
                    key_code,
                    logical_key,
                    state,
                    text,
                    repeat: false,
                    window: self.window,
                });
            }
        }
    }
}

impl Headless {
    /// Opens the bubble over a seat with the mouse, and clicks one of its rows.
    pub fn click_over_seat(&mut self, intent: SeatIntent) {
        self.hover(SeatIntent::Press(intent.sitter()).into());
        self.click(intent.into());
    }

    /// Moves the first person on by that many teams, with the mouse.
    pub fn change_team(&mut self, steps: usize) {
        (0..steps).for_each(|_| self.click_over_seat(SeatIntent::Team(Sitter::Person(1), 1)));
    }

    /// Makes choices on the lobby's further page with the mouse, and comes back.
    pub fn click_under_more(&mut self, intents: &[Intent]) {
        self.click(Intent::Open(Screen::More));
        intents.iter().for_each(|&intent| self.click(intent));
        self.click(Intent::Open(Screen::Lobby));
    }
}
