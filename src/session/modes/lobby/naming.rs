//! Giving a name: typed at the keyboard, spelt out with a pad, or taken from a profile.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::SeatIntent;
use crate::{
    input::Device,
    people::Name,
    seats::SeatId,
    session::{
        Chosen, Intent, Screen, SessionSystems, Typed,
        modes::profiles::Profiles,
        play::{Seat, Seating},
        turned,
    },
    storage::Profile,
};

/// The letters that the accent key goes round.
const ACCENTS: [&str; 8] = ["aáàâãä", "cç", "eéèêë", "iíîï", "nñ", "oóôõö", "uúùûü", " -'."];

pub(super) fn plugin(app: &mut App) {
    let edit = (take_typing, apply).chain().run_if(in_state(Screen::Lobby));
    app.init_resource::<NameDrafts>()
        .add_systems(OnExit(Screen::Lobby), |mut drafts: ResMut<NameDrafts>| drafts.0.clear())
        .add_systems(Update, edit.in_set(SessionSystems::Apply));
}

/// A key of the small keyboard that a pad spells with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKey {
    /// A letter or a space. The first letter of a word is a capital.
    Letter(char),
    /// Gives the last letter its next accent.
    Accent,
    Erase,
    Done,
}

pub struct NameDraft {
    pub text: String,
    /// The pad that spells it. With `None` it is typed, as only one can be at a time.
    pub pad: Option<Device>,
}

impl NameDraft {
    fn press(&mut self, key: NameKey) {
        match key {
            NameKey::Letter(_) if self.text.chars().count() >= Name::LONGEST => {}
            NameKey::Letter(letter) if self.text.is_empty() || self.text.ends_with([' ', '-']) => {
                self.text.extend(letter.to_uppercase())
            }
            NameKey::Letter(letter) => self.text.push(letter),
            NameKey::Accent => {
                let accented = self.text.pop().map(next_accent);
                self.text.extend(accented);
            }
            NameKey::Erase => _ = self.text.pop(),
            NameKey::Done => {}
        }
    }
}

fn next_accent(letter: char) -> char {
    let lower = letter.to_lowercase().next().unwrap_or(letter);
    let family = ACCENTS.iter().find(|family| family.contains(lower));
    let next =
        family.and_then(|family| family.chars().cycle().skip_while(|&own| own != lower).nth(1));
    next.and_then(|next| if letter == lower { Some(next) } else { next.to_uppercase().next() })
        .unwrap_or(letter)
}

/// The names that are being written, by the number of the person that each is for.
#[derive(Resource, Default, Deref)]
pub struct NameDrafts(BTreeMap<u8, NameDraft>);

impl NameDrafts {
    /// Whose name `device` is writing.
    pub(in crate::session) fn written_with(&self, device: Device, seating: &Seating) -> Option<u8> {
        let is_its =
            |draft: &NameDraft| draft.pad.map_or(device.is_keyboard(), |pad| pad == device);
        self.iter()
            .find(|&(&number, draft)| is_its(draft) && seating.numbered(number).is_some())
            .map(|(&number, _)| number)
    }
}

fn take_typing(mut typed: MessageReader<Typed>, mut drafts: ResMut<NameDrafts>) {
    for Typed(text) in typed.read() {
        drafts
            .0
            .values_mut()
            .filter(|draft| draft.pad.is_none())
            .for_each(|draft| draft.text.clone_from(text));
    }
}

pub(super) fn apply(
    mut chosen: MessageReader<Chosen>,
    mut drafts: ResMut<NameDrafts>,
    mut seating: ResMut<Seating>,
    mut profiles: ResMut<Profiles>,
) {
    drafts.0.retain(|&number, draft| {
        seating.numbered(number).is_some() && draft.pad.is_none_or(|pad| seating.has_joined(pad))
    });
    for &Chosen { intent, by } in chosen.read() {
        match intent {
            Intent::Leave => {
                _ = by
                    .and_then(|device| drafts.written_with(device, &seating))
                    .map(|number| drafts.0.remove(&number))
            }
            Intent::Seat(SeatIntent::Rename(number))
                if let Some((_, person)) = seating.numbered(number) =>
            {
                let pad = by.filter(|device| !device.is_keyboard());
                drafts.0.retain(|_, draft| draft.pad != pad);
                drafts.0.insert(number, NameDraft { text: person.name.to_string(), pad });
            }
            Intent::Seat(SeatIntent::Key(number, NameKey::Done))
                if let Some((seat, _)) = seating.numbered(number) =>
            {
                let Some(name) = drafts.get(&number).map(|draft| Name::new(&draft.text)) else {
                    continue;
                };
                if !seating.is_taken(name, seat) {
                    drafts.0.remove(&number);
                    rename(seat, name, &mut seating, &profiles);
                    profiles.add(&Vec::from_iter(
                        seating.character(seat).map(|character| Profile {
                            name,
                            character,
                            figures: default(),
                        }),
                    ));
                }
            }
            Intent::Seat(SeatIntent::Key(number, key)) => {
                _ = drafts.0.get_mut(&number).map(|draft| draft.press(key))
            }
            Intent::Seat(SeatIntent::Profile(number, way))
                if let Some((seat, person)) = seating.numbered(number) =>
            {
                let free = profiles
                    .profiles
                    .iter()
                    .map(|profile| profile.name)
                    .filter(|&name| !seating.is_taken(name, seat));
                let names: Vec<Name> = [Name::default()].into_iter().chain(free).collect();
                let index =
                    names.iter().position(|name| name.is_like(person.name)).unwrap_or_default();
                rename(seat, names[turned(index, way, names.len())], &mut seating, &profiles);
            }
            _ => {}
        }
    }
}

/// A name that has a profile brings its character along.
fn rename(seat: SeatId, name: Name, seating: &mut Seating, profiles: &Profiles) {
    let Seat::Person(person) = &mut seating[seat] else { return };
    let is_new = !std::mem::replace(&mut person.name, name).is_like(name);
    if let Some(profile) = profiles.find(name).filter(|_| is_new) {
        seating.set_character(seat, [profile.character]);
    }
}
