//! A kitchen match's feed.

mod live;
mod reader;
mod soundness;
pub mod wire;
mod writer;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use live::KitchenReader;
pub use reader::{KitchenRecording, Moment};
pub use writer::KitchenWriter;

use super::{FeedError, ensure};
use crate::{
    content::{Content, Files, Preset},
    sim::kitchen::{Aids, Rules},
};

/// [`Rules`] as the files and choices that they are made from.
#[derive(Clone, Serialize, Deserialize)]
pub struct RulesSource {
    pub files: Files,
    pub map: String,
    has_house_rules: bool,
    preset: Preset,
    aids: Aids,
}

impl RulesSource {
    pub fn of(rules: &Rules) -> Self {
        let Rules { has_house_rules, preset, aids, .. } = *rules;
        let (files, map) = (rules.content.kitchen_files(&rules.map.id), rules.map.id.clone());
        Self { files, map, has_house_rules, preset, aids }
    }

    /// `content` lends drawings and text. An edit to the map starts another match, so the map must be that of any `earlier` rules.
    pub fn load(&self, content: &Content, earlier: Option<&Rules>) -> Result<Rules, FeedError> {
        let content = Arc::new(content.with_kitchen(self.files.clone())?);
        let map = content.maps.get(&self.map).ok_or(FeedError::Damaged)?.clone();
        ensure(earlier.is_none_or(|earlier| {
            earlier.map.id == map.id && content.has_same_map(&earlier.content, &map.id)
        }))?;
        let Self { has_house_rules, preset, aids, .. } = *self;
        Ok(Rules { content, map, has_house_rules, preset, aids })
    }
}
