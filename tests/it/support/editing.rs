//! Working the Workshop with a mouse and a keyboard, by the words on the screen.

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};
use bevy_egui::egui::{Pos2, Rect};
use circenses::session::{Screen, modes::workshop::Workshop};

use super::headless::Headless;

impl Headless {
    pub fn workshop(files: &[(&str, &str)]) -> Self {
        let mut game = Self::open(files, Screen::Workshop(None), |_, _| ());
        game.settle();
        game
    }

    /// Waits until the last edit is in play.
    pub fn settle(&mut self) {
        self.frames(2);
        self.race_until("the draft was checked", |game| {
            game.app
                .world()
                .get_resource::<Workshop>()
                .is_none_or(|workshop| workshop.validation.is_current(&workshop.drafts))
        });
        self.frames(2);
    }

    /// Of the topmost text that is exactly this.
    pub fn place_of(&self, text: &str) -> Rect {
        let found = self.placed_words().rfind(|(words, _)| *words == text);
        found.unwrap_or_else(|| panic!("`{text}` is not among {:?}", self.words())).1
    }

    pub fn click_on(&mut self, text: &str) {
        self.drag(&[self.place_of(text).center()]);
    }

    /// Through these places, with the left button down.
    pub fn drag(&mut self, path: &[Pos2]) {
        for (places, state) in
            [(&path[..1], ButtonState::Pressed), (&path[1..], ButtonState::Released)]
        {
            places.iter().for_each(|&place| self.move_mouse(place));
            self.mouse_button(state);
        }
        self.settle();
    }

    pub fn write(&mut self, text: &str) {
        for sign in text.chars() {
            self.stroke(
                KeyCode::KeyX,
                if sign == ' ' { Key::Space } else { Key::Character(sign.to_string().into()) },
            );
        }
        self.settle();
    }

    pub fn stroke(&mut self, code: KeyCode, key: Key) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.labelled_key(code, key.clone(), state);
        }
        self.frames(1);
    }

    pub fn enter(&mut self, text: &str) {
        self.write(text);
        self.stroke(KeyCode::Enter, Key::Enter);
        self.settle();
    }

    /// With the platform's command key.
    pub fn command(&mut self, code: KeyCode, letter: &str) {
        let (held, key) = if cfg!(target_os = "macos") {
            (KeyCode::SuperLeft, Key::Super)
        } else {
            (KeyCode::ControlLeft, Key::Control)
        };
        self.labelled_key(held, key.clone(), ButtonState::Pressed);
        self.frames(1);
        self.stroke(code, Key::Character(letter.into()));
        self.labelled_key(held, key, ButtonState::Released);
        self.settle();
    }

    /// Types over the field that shows `old`.
    pub fn retype(&mut self, old: &str, new: &str) {
        self.click_on(old);
        self.command(KeyCode::KeyA, "a");
        self.write(new);
    }

    pub fn try_it(&mut self) {
        self.stroke(KeyCode::F5, Key::F5);
        self.settle();
    }
}
