//! What a match is played by.

use std::sync::Arc;

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Content, HouseRules, ItemPowers, Map, Preset, Talent, TalentTuning, Ticks},
    seats::{TEAMS, TeamId},
};

/// The content, map and options of a match. Only [`Kitchen::reload`](super::Kitchen::reload)
/// changes them.
#[derive(Component, Clone)]
pub struct Rules {
    pub content: Arc<Content>,
    pub map: Arc<Map>,
    pub has_house_rules: bool,
    pub preset: Preset,
    pub aids: Aids,
}

/// What the players have asked for, to make a match gentler or closer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aids {
    /// Whether orders and dropped food last longer, and no pot burns.
    pub is_assisted: bool,
    /// The percentage of a dish's points that each team earns.
    pub percents: [u16; TEAMS],
}

impl Default for Aids {
    fn default() -> Self {
        Self { is_assisted: false, percents: [100; TEAMS] }
    }
}

impl Aids {
    /// A time limit as the teams get it: doubled if the match is assisted.
    pub fn stretch(self, time: Ticks) -> Ticks {
        if self.is_assisted { 2 * time } else { time }
    }

    pub fn pay(self, team: TeamId, points: i32) -> i32 {
        (i64::from(points) * i64::from(self.percents[team.index()]) / 100).min(i32::MAX.into())
            as i32
    }
}

impl Rules {
    /// Rules with the default talents, and with house rules if the map is a party map.
    pub fn new(content: Arc<Content>, map: Arc<Map>) -> Self {
        Self {
            has_house_rules: map.is_party,
            preset: Preset::default(),
            aids: Aids::default(),
            content,
            map,
        }
    }

    /// These rules with other content, which must have the same map.
    #[must_use]
    pub fn under(&self, content: Arc<Content>) -> Self {
        Self { map: content.maps[&self.map.id].clone(), content, ..*self }
    }

    pub fn house(&self) -> HouseRules {
        if self.has_house_rules { self.map.house_rules } else { HouseRules::default() }
    }

    pub fn talents(&self) -> &TalentTuning {
        self.content.talents.of(self.preset)
    }

    /// What items do in the hands of a chef of that talent.
    pub fn powers(&self, talent: Talent) -> &ItemPowers {
        match talent {
            Talent::Technician => &self.talents().technician,
            _ => &self.content.items.powers,
        }
    }

    /// How many kinds count in a hot pot that is lit by a chef of that talent.
    pub fn hot_pot_kinds(&self, talent: Talent) -> u8 {
        match talent {
            Talent::Cook => self.talents().cook_hot_pot_kinds,
            _ => self.content.cookbook.hot_pot.most_kinds,
        }
    }
}
