//! A kitchen match's two tracks.

mod film;
mod script;
mod soundness;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use film::{KitchenRecording, Still};
pub use script::KitchenLog;

use super::{ReplayError, ensure};
use crate::{
    content::{Content, Files, Preset},
    sim::kitchen::{Aids, Rules},
};

/// [`Rules`], as they are stored.
#[derive(Clone, Serialize, Deserialize)]
struct Terms {
    files: Files,
    map: String,
    has_house_rules: bool,
    preset: Preset,
    aids: Aids,
}

impl Terms {
    fn of(rules: &Rules) -> Self {
        Self {
            files: rules.content.kitchen_files(&rules.map.id),
            map: rules.map.id.clone(),
            has_house_rules: rules.has_house_rules,
            preset: rules.preset,
            aids: rules.aids,
        }
    }

    fn load(&self, content: &Content) -> Result<Rules, ReplayError> {
        let content = Arc::new(content.with_kitchen(self.files.clone())?);
        let map = content.maps.get(&self.map).ok_or(ReplayError::Damaged)?.clone();
        Ok(Rules {
            content,
            map,
            has_house_rules: self.has_house_rules,
            preset: self.preset,
            aids: self.aids,
        })
    }
}

/// An edit to the map starts another match, so no match outlives its map.
fn ensure_same_map(one: &Rules, other: &Rules) -> Result<(), ReplayError> {
    ensure(one.map.id == other.map.id && one.content.has_same_map(&other.content, &one.map.id))
}
