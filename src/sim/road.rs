//! How far a party has come along a campaign: its stars, and what they open.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::{Campaign, Stars, Stop};

/// A kitchen opens once one of this many before it has a star, so that one can be skipped.
const LOOK_BACK: usize = 2;
/// No stop asks for more stars than this for each kitchen before it, however many a pack takes out.
const MOST_ASKED: u32 = 2;

/// It goes by maps' ids, and keeps those that the content lacks, so packs can come and go.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    pub kitchens: BTreeMap<String, Record>,
    /// The messages of the stories that have been told.
    pub told: BTreeSet<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    /// A star is kept even if its threshold rises later.
    pub stars: u32,
    /// The best score for each number of chefs.
    pub best: BTreeMap<usize, i32>,
}

/// Why a kitchen cannot be played yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// Its stop takes this many more stars.
    Stars(u32),
    /// The kitchens just before it have none.
    TooFarAhead,
}

impl Progress {
    pub fn stars_in(&self, map: &str) -> u32 {
        self.kitchens.get(map).map_or(0, |record| record.stars.min(Stars::MOST))
    }

    pub fn best_in(&self, map: &str, chefs: usize) -> Option<i32> {
        self.kitchens.get(map)?.best.get(&chefs).copied()
    }

    pub fn stars(&self, campaign: &Campaign) -> u32 {
        campaign.legs().map(|leg| self.stars_in(leg.map)).sum()
    }

    /// Notes a match, and keeps whatever was better before.
    pub fn note(&mut self, map: &str, chefs: usize, score: i32, stars: u32) {
        let record = self.kitchens.entry(map.to_owned()).or_default();
        let best = record.best.entry(chefs).or_insert(score);
        (*best, record.stars) = (score.max(*best), stars.max(record.stars));
    }

    /// The stars that open `stop`.
    pub fn asked(campaign: &Campaign, stop: &Stop) -> u32 {
        let before = campaign.legs().take_while(|leg| !std::ptr::eq(leg.stop, stop));
        stop.stars.min(MOST_ASKED * before.count() as u32)
    }

    /// Each kitchen's lock, in order. One that has a star is never locked again, nor is the way to it.
    pub fn locks(&self, campaign: &Campaign) -> Vec<Option<Lock>> {
        let (total, legs) = (self.stars(campaign), campaign.legs().collect::<Vec<_>>());
        let past_the_farthest =
            legs.iter().rposition(|leg| self.stars_in(leg.map) > 0).map_or(0, |last| last + 1);
        let locks = legs.iter().enumerate().map(|(index, leg)| {
            match Self::asked(campaign, leg.stop).saturating_sub(total) {
                _ if index < past_the_farthest.max(1) => None,
                0 if past_the_farthest > 0 && index < past_the_farthest + LOOK_BACK => None,
                0 => Some(Lock::TooFarAhead),
                lacking => Some(Lock::Stars(lacking)),
            }
        });
        locks.collect()
    }

    /// The open kitchen to go on to: the first after the farthest star, or else the one with the fewest stars.
    pub fn next_leg(&self, campaign: &Campaign) -> usize {
        let stars: Vec<u32> = campaign.legs().map(|leg| self.stars_in(leg.map)).collect();
        let (locks, onward) = (
            self.locks(campaign),
            stars.iter().rposition(|&own| own > 0).map_or(0, |last| last + 1),
        );
        let open = (0..stars.len()).filter(|&index| locks[index].is_none());
        open.min_by_key(|&index| (index != onward, stars[index])).unwrap_or(0)
    }

    /// The characters that it has unlocked.
    pub fn unlocked<'a>(&self, campaign: &'a Campaign) -> impl Iterator<Item = &'a str> + use<'a> {
        let (total, all) = (self.stars(campaign), campaign.most_stars());
        campaign
            .unlocks
            .iter()
            .filter(move |&&(stars, _)| stars.min(all) <= total)
            .map(|(_, id)| id.as_str())
    }
}
