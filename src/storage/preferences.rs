//! The player's settings, in `settings.ron`.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{FolderLock, files};
use crate::net::Relay;
use crate::{
    content::{FORMAT, Fault, Language, read_ron, write_atomically},
    input::{Bindings, KeyNames},
    seats::TEAMS,
};

/// A percentage from `LEAST` to `MOST`, which a menu moves by `STEP`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Percent<const LEAST: u16, const MOST: u16, const STEP: u16>(u16);

impl<const LEAST: u16, const MOST: u16, const STEP: u16> Percent<LEAST, MOST, STEP> {
    pub fn nearest(percent: u16) -> Self {
        Self(percent.clamp(LEAST, MOST))
    }

    pub fn get(self) -> u16 {
        self.0
    }

    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    pub fn nudge(&mut self, way: i8) {
        *self = Self::nearest(self.0.saturating_add_signed(i16::from(way) * STEP as i16));
    }
}

impl<const LEAST: u16, const MOST: u16, const STEP: u16> TryFrom<u16>
    for Percent<LEAST, MOST, STEP>
{
    type Error = String;

    fn try_from(percent: u16) -> Result<Self, String> {
        Some(Self::nearest(percent))
            .filter(|own| own.0 == percent)
            .ok_or(format!("expected {LEAST} to {MOST}, found {percent}"))
    }
}

impl<const LEAST: u16, const MOST: u16, const STEP: u16> From<Percent<LEAST, MOST, STEP>> for u16 {
    fn from(percent: Percent<LEAST, MOST, STEP>) -> Self {
        percent.0
    }
}

type Loudness = Percent<0, 100, 10>;

/// The player's settings. A field that the file lacks has its default, so needs no migration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    format: u32,
    /// The game's language. `None` follows the system.
    pub language: Option<Language>,
    pub full_screen: bool,
    /// The width and height that the player last gave the window, in logical pixels.
    pub window: Option<(u16, u16)>,
    pub vsync: bool,
    pub scale: Percent<70, 150, 10>,
    pub volume: Loudness,
    pub music: Loudness,
    pub effects: Loudness,
    pub rumble: bool,
    pub reduced_motion: bool,
    pub shake: bool,
    pub colour_blind: bool,
    /// The sticks' dead zone. `None` uses the content's value.
    pub dead_zone: Option<Percent<5, 90, 5>>,
    pub assist: bool,
    pub handicaps: [Percent<50, 200, 25>; TEAMS],
    pub bindings: Bindings,
    pub key_names: KeyNames,
    /// Whether the player has seen the lessons. Until then, the title screen points to them.
    pub has_seen_lessons: bool,
    /// The relay for play between machines.
    pub relay: Relay,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            format: FORMAT,
            language: None,
            full_screen: false,
            window: None,
            vsync: true,
            scale: Percent(100),
            volume: Percent(80),
            music: Percent(60),
            effects: Percent(100),
            rumble: true,
            reduced_motion: false,
            shake: true,
            colour_blind: false,
            dead_zone: None,
            assist: false,
            handicaps: [Percent(100); TEAMS],
            bindings: Bindings::default(),
            key_names: KeyNames::default(),
            has_seen_lessons: false,
            relay: Relay::Public,
        }
    }
}

impl Preferences {
    /// A copy of these settings, with whatever was changed between `before` and `after`.
    fn with_changes(&self, before: &Self, after: &Self) -> serde_json::Result<Self> {
        let [own, before, after] = [self, before, after].map(serde_json::to_value);
        let mut merged = own?;
        merge(&mut merged, &before?, &after?);
        serde_json::from_value(merged)
    }
}

fn merge(own: &mut Value, before: &Value, after: &Value) {
    match (own, before, after) {
        _ if before == after => {}
        (Value::Object(own), Value::Object(before), Value::Object(after)) => {
            own.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
            for (key, new) in after.iter().filter(|&(key, new)| before.get(key) != Some(new)) {
                let old = before.get(key).unwrap_or(&Value::Null);
                merge(own.entry(key).or_insert(Value::Null), old, new);
            }
        }
        // Every list among the settings has a fixed length.
        (Value::Array(own), Value::Array(before), Value::Array(after)) => {
            let entries = own.iter_mut().zip(before).zip(after);
            entries.for_each(|((own, before), after)| merge(own, before, after));
        }
        (own, ..) => own.clone_from(after),
    }
}

#[derive(Clone, Debug)]
pub struct PreferencesFile {
    folder: PathBuf,
    path: PathBuf,
}

impl PreferencesFile {
    pub fn new(user_folder: &Path) -> Self {
        Self { folder: user_folder.to_owned(), path: user_folder.join("settings.ron") }
    }

    pub fn read(&self) -> Result<Preferences, Fault> {
        match self.path.symlink_metadata() {
            Ok(_) => files::read(&self.path, read_ron),
            Err(_) => Ok(Preferences::default()),
        }
    }

    /// Saves only what differs between `before` and `after`, so that changes made by another copy
    /// of the game stay. A file that cannot be read is not replaced.
    pub fn save_changes(&self, before: &Preferences, after: &Preferences) -> io::Result<()> {
        let _lock = FolderLock::take(&self.folder)?;
        let mut stored = self.read().map_err(|fault| io::Error::other(fault.to_string()))?;
        let merged = stored.with_changes(before, after).or_else(|_| {
            // Two copies of the game have bound one key to different actions. The later wins.
            stored.bindings.clone_from(&before.bindings);
            stored.with_changes(before, after)
        })?;
        let text = ron::ser::to_string_pretty(&merged, ron::ser::PrettyConfig::new())
            .map_err(io::Error::other)?;
        let path = self.path.canonicalize().unwrap_or(self.path.clone());
        write_atomically(&path, (text + "\n").as_bytes())
    }
}
