//! What is printed on each key. Nothing tells us the layout, so it is learnt as keys are pressed.

use std::collections::BTreeMap;

use bevy::prelude::{KeyCode, KeyCode::*, Resource};
use serde::{Deserialize, Serialize};

/// The three rows of letters, in the order of [`LAYOUTS`].
const PLACES: [KeyCode; 30] = [
    KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, KeyA, KeyS, KeyD, KeyF, KeyG, KeyH,
    KeyJ, KeyK, KeyL, Semicolon, KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
];

/// The keys of QWERTY, AZERTY, QWERTZ, Dvorak, Colemak, BÉPO and ЙЦУКЕН, commonest first.
const LAYOUTS: [&str; 7] = [
    "QWERTYUIOPASDFGHJKL;ZXCVBNM,./",
    "AZERTYUIOPQSDFGHJKLMWXCVBN,;:!",
    "QWERTZUIOPASDFGHJKLÖYXCVBNM,.-",
    "',.PYFGCRLAOEUIDHTNS;QJKXBMWVZ",
    "QWFPGJLUY;ARSTDHNEIOZXCVBKM,./",
    "BÉPOÈ^VDLJAUIE,CTSRNÀYX.K’QGHF",
    "ЙЦУКЕНГШЩЗФЫВАПРОЛДЖЯЧСМИТЬБЮ.",
];

/// The names of the keys that turned out to differ from the guess. The layout that agrees with most
/// of them names the rest.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KeyNames(BTreeMap<KeyCode, String>);

impl KeyNames {
    /// The name of `key`. A key that has not been pressed never gets the name of one that has.
    pub fn of(&self, key: KeyCode) -> String {
        let guess = || {
            let guess = name_in(self.layout(), key).unwrap_or_else(|| usual_name(key));
            if self.0.values().any(|name| *name == guess) { "?".into() } else { guess }
        };
        self.0.get(&key).cloned().unwrap_or_else(guess)
    }

    /// A copy of these names that knows that `key` types `name`. `None` if that changes nothing.
    pub(super) fn learning(&self, key: KeyCode, name: String) -> Option<Self> {
        if self.of(key) == name {
            return None;
        }
        // A key that has changed its name, or a name its key, means that the layout was switched.
        let is_switched = self.0.iter().any(|(own, known)| *own == key || *known == name);
        let mut names = if is_switched { Self::default() } else { self.clone() };
        names.0.insert(key, name);
        Some(names)
    }

    fn layout(&self) -> &'static str {
        let agreement = |layout: &&str| {
            let agreeing =
                self.0.iter().filter(|&(&key, name)| name_in(layout, key).as_ref() == Some(name));
            // Many kinds of QWERTY have their `-` where QWERTZ does, so that tells nothing.
            agreeing.filter(|(_, name)| *name != "-").count()
        };
        LAYOUTS.into_iter().rev().max_by_key(agreement).unwrap_or(LAYOUTS[0])
    }
}

fn name_in(layout: &str, key: KeyCode) -> Option<String> {
    layout.chars().nth(PLACES.iter().position(|&place| place == key)?).map(String::from)
}

fn usual_name(key: KeyCode) -> String {
    let sign = match key {
        ArrowUp => "⏶",
        ArrowLeft => "⏴",
        ArrowDown => "⏷",
        ArrowRight => "⏵",
        Escape => "Esc",
        _ => {
            return format!("{key:?}")
                .replace("Digit", "")
                .replace("Numpad", "Num ")
                .replace("Control", "Ctrl");
        }
    };
    sign.to_owned()
}
