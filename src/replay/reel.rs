//! A film's pictures in a row, each decoded only when it is shown.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{ReplayError, ensure, file::within_limit};
use crate::content::{MAX_MATCH_SECONDS, TICKS_PER_SECOND, Ticks};

/// A game in real time is filmed 20 times a second.
pub(super) const TICKS_A_SHOT: Ticks = 3;
pub(super) const MAX_TICKS: Ticks = MAX_MATCH_SECONDS * TICKS_PER_SECOND;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Reel<Shot> {
    /// Each shot's time, and where its bytes begin.
    marks: Vec<(Ticks, u32)>,
    bytes: Vec<u8>,
    shots: PhantomData<fn() -> Shot>,
}

impl<Shot: Serialize + DeserializeOwned> Reel<Shot> {
    pub fn new() -> Self {
        Self { marks: Vec::new(), bytes: Vec::new(), shots: PhantomData }
    }

    pub fn push(&mut self, time: Ticks, shot: &Shot) -> Result<(), ReplayError> {
        self.marks.push((time, self.bytes.len() as u32));
        self.bytes = postcard::to_extend(shot, std::mem::take(&mut self.bytes))?;
        within_limit(self.bytes.len() as u64)
    }

    pub fn len(&self) -> usize {
        self.marks.len()
    }

    /// Makes sure that it has shots, in order, and that each can be decoded and `is_sound`.
    pub fn check(&self, mut is_sound: impl FnMut(usize, Shot) -> bool) -> Result<(), ReplayError> {
        let is_in_order = self.marks.is_sorted_by(|a, b| a.0 <= b.0 && a.1 < b.1);
        ensure(self.len() > 0 && is_in_order && self.end() <= MAX_TICKS)?;
        (0..self.len()).try_for_each(|index| ensure(is_sound(index, self.decode(index)?)))
    }

    fn decode(&self, index: usize) -> Result<Shot, ReplayError> {
        let end = self.marks.get(index + 1).map_or(self.bytes.len(), |next| next.1 as usize);
        let bytes = self.bytes.get(self.marks[index].1 as usize..end);
        Ok(postcard::from_bytes(bytes.ok_or(ReplayError::Damaged)?)?)
    }

    /// Its last shot, which needs no check of the others.
    pub fn last(&self) -> Result<Shot, ReplayError> {
        self.decode(self.len().checked_sub(1).ok_or(ReplayError::Damaged)?)
    }

    pub fn shot(&self, index: usize) -> Shot {
        self.decode(index).expect("a reel is checked when it is loaded")
    }

    pub fn time(&self, index: usize) -> Ticks {
        self.marks[index].0
    }

    pub fn end(&self) -> Ticks {
        self.time(self.len() - 1)
    }

    /// How many shots are at or before `time`.
    pub fn count_until(&self, time: f64) -> usize {
        self.marks.partition_point(|&(own, _)| f64::from(own) <= time)
    }

    /// The two shots that `time` falls between, and how far it is from the first to the second.
    pub fn around(&self, time: f64) -> (usize, usize, f32) {
        let before = self.count_until(time).saturating_sub(1);
        let after = (before + 1).min(self.len() - 1);
        let [from, to] = [before, after].map(|index| f64::from(self.time(index)));
        // Exactly on a shot, that shot is the one to show.
        if time <= from || from == to {
            return (before, before, 1.0);
        }
        (before, after, ((time - from) / (to - from)) as f32)
    }
}

/// What a film's shots are drawn by, from the shot of each index on. The content may have been edited in play.
#[derive(Serialize, Deserialize)]
pub(super) struct Editions<T>(pub Vec<(usize, T)>);

impl<T> Editions<T> {
    pub fn load<U>(
        &self,
        load: impl Fn(&T) -> Result<U, ReplayError>,
    ) -> Result<Editions<U>, ReplayError> {
        let firsts = || self.0.iter().map(|&(first, _)| first);
        ensure(firsts().next() == Some(0) && firsts().is_sorted())?;
        let loaded = self.0.iter().map(|(first, source)| Ok((*first, load(source)?)));
        loaded.collect::<Result<_, _>>().map(Editions)
    }

    /// The one for that shot, with its own first shot.
    pub fn of(&self, shot: usize) -> &(usize, T) {
        &self.0[self.0.partition_point(|&(first, _)| first <= shot) - 1]
    }
}
