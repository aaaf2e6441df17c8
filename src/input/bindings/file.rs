//! The bindings as the settings file holds them.

use std::{collections::BTreeMap, fmt::Debug};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Bindings, FREE_PAD_BUTTONS, is_free_key, is_free_pad_button};

/// The keys for Dash and Point, where a file has none and uses the usual ones for something else.
/// There are as many as a file can have taken, and four more.
const SPARE_KEYS: [KeyCode; 18] = {
    use KeyCode::*;
    [
        KeyG, KeyC, KeyV, KeyX, KeyZ, KeyB, KeyN, KeyK, KeyJ, KeyH, KeyY, KeyU, KeyI, KeyO, KeyP,
        Digit1, Digit2, Digit3,
    ]
};

/// Dash and Point are kept apart from the other actions, so that a file may leave them out.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BindingsFile {
    left: [KeyCode; 7],
    right: [KeyCode; 7],
    pads: BTreeMap<String, [GamepadButton; 4]>,
    #[serde(default)]
    inverted: BTreeMap<String, [bool; 2]>,
    /// The left hand's keys, then the right's.
    #[serde(default)]
    dash_and_point: Option<[[KeyCode; 2]; 2]>,
    #[serde(default)]
    pads_dash_and_point: BTreeMap<String, [GamepadButton; 2]>,
}

/// The `N` entries of `all` from `start` on.
fn part<T: Copy, const N: usize>(all: &[T], start: usize) -> [T; N] {
    std::array::from_fn(|index| all[start + index])
}

impl From<Bindings> for BindingsFile {
    fn from(Bindings { keys, pads, inverted }: Bindings) -> Self {
        let [left, right] = keys.map(|hand| part(&hand, 0));
        Self {
            dash_and_point: Some(keys.map(|hand| part(&hand, left.len()))),
            pads_dash_and_point: pads
                .iter()
                .map(|(name, pad)| (name.clone(), part(pad, 4)))
                .collect(),
            pads: pads.into_iter().map(|(name, pad)| (name, part(&pad, 0))).collect(),
            left,
            right,
            inverted,
        }
    }
}

impl TryFrom<BindingsFile> for Bindings {
    type Error = String;

    fn try_from(file: BindingsFile) -> Result<Self, String> {
        let BindingsFile { left, right, pads, inverted, dash_and_point, pads_dash_and_point } =
            file;
        let is_unused = |key: &KeyCode| !left.contains(key) && !right.contains(key);
        let mut spare = SPARE_KEYS.into_iter().filter(is_unused);
        let usual = Self::default().keys.map(|hand| part::<_, 2>(&hand, left.len()));
        let mut unless_used =
            |key: KeyCode| Some(key).filter(is_unused).or_else(|| spare.next()).unwrap_or(key);
        let added = dash_and_point.unwrap_or_else(|| usual.map(|hand| hand.map(&mut unless_used)));
        let keys = [(left, added[0]), (right, added[1])]
            .map(|(own, added)| part(&[&own[..], &added].concat(), 0));

        let complete = |(name, own): (String, [GamepadButton; 4])| {
            let given = pads_dash_and_point.get(&name).into_iter().flatten();
            let spare = FREE_PAD_BUTTONS.iter().filter(|button| !own.contains(button));
            let all: Vec<GamepadButton> = own.iter().chain(given).chain(spare).copied().collect();
            (name, part(&all, 0))
        };
        let bindings = Self { keys, pads: pads.into_iter().map(complete).collect(), inverted };
        check(bindings.keys.as_flattened(), is_free_key)?;
        bindings.pads.values().try_for_each(|layout| check(layout, is_free_pad_button))?;
        Ok(bindings)
    }
}

fn check<T: Copy + PartialEq + Debug>(bound: &[T], is_free: fn(T) -> bool) -> Result<(), String> {
    let is_wrong = |&(index, &own): &(usize, &T)| !is_free(own) || bound[..index].contains(&own);
    bound
        .iter()
        .enumerate()
        .find(is_wrong)
        .map_or(Ok(()), |(_, own)| Err(format!("`{own:?}` has another use already")))
}
