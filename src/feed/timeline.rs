//! A feed's updates, indexed so that any moment costs about the same to show.

use std::marker::PhantomData;

use minicbor::{Decode, Decoder};

use super::{FeedError, MAX_TICKS, ensure};
use crate::content::Ticks;

/// The fewest bytes of updates between two key frames.
const KEY_FRAME_BYTES: usize = 8 * 1024;
/// Key frames of a large state are this many bytes apart for each of its entries, to bound their memory.
const BYTES_PER_ENTRY: usize = 16;

/// One item of a feed. The first applies to an empty state, so it is a key frame.
pub(super) trait Update: for<'b> Decode<'b, ()> {
    type State: Clone + Default;

    /// The ticks since the update before.
    fn ticks(&self) -> Ticks;

    /// Returns `None` if it does not fit the `state`.
    fn apply(&self, state: &mut Self::State) -> Option<()>;

    /// About how many entries the `state`'s lists have.
    fn entries(state: &Self::State) -> usize;
}

pub(super) struct Timeline<U: Update> {
    bytes: Vec<u8>,
    /// Each update's time, and where its bytes begin.
    marks: Vec<(Ticks, u32)>,
    /// The state after some of the updates, each with that update's index.
    key_frames: Vec<(usize, U::State)>,
    updates: PhantomData<fn() -> U>,
}

impl<U: Update> Timeline<U> {
    /// Reads the updates from byte `start` on. `check` is shown each, with its index, its time and the state after it.
    pub fn read(
        bytes: Vec<u8>,
        start: usize,
        mut check: impl FnMut(usize, Ticks, &U, &U::State) -> Result<(), FeedError>,
    ) -> Result<Self, FeedError> {
        let (mut marks, mut key_frames) = (Vec::new(), Vec::new());
        let (mut decoder, mut state, mut time, mut next_key) =
            (Decoder::new(&bytes), U::State::default(), 0, 0);
        decoder.set_position(start);
        while decoder.position() < bytes.len() {
            let (index, at) = (marks.len(), decoder.position());
            let update: U = decoder.decode()?;
            time = update.ticks().saturating_add(time);
            ensure(time <= MAX_TICKS && update.apply(&mut state).is_some())?;
            check(index, time, &update, &state)?;
            marks.push((time, u32::try_from(at).map_err(|_| FeedError::Damaged)?));
            if at >= next_key {
                key_frames.push((index, state.clone()));
                next_key = at + KEY_FRAME_BYTES.max(BYTES_PER_ENTRY * U::entries(&state));
            }
        }
        ensure(!marks.is_empty())?;
        Ok(Self { bytes, marks, key_frames, updates: PhantomData })
    }

    pub fn len(&self) -> usize {
        self.marks.len()
    }

    pub fn update(&self, index: usize) -> U {
        minicbor::decode(&self.bytes[self.marks[index].1 as usize..])
            .expect("it was decoded when it was read")
    }

    /// The state after the update of that `index`.
    pub fn state(&self, index: usize) -> U::State {
        let (key, state) =
            &self.key_frames[self.key_frames.partition_point(|&(key, _)| key <= index) - 1];
        let mut state = state.clone();
        (key + 1..=index).for_each(|next| _ = self.update(next).apply(&mut state));
        state
    }

    pub fn time(&self, index: usize) -> Ticks {
        self.marks[index].0
    }

    pub fn end(&self) -> Ticks {
        self.time(self.len() - 1)
    }

    /// How many updates are at or before `time`.
    pub fn count_until(&self, time: f64) -> usize {
        self.marks.partition_point(|&(own, _)| f64::from(own) <= time)
    }

    /// The two updates that `time` falls between, and how far it is from the first to the second.
    pub fn around(&self, time: f64) -> ([usize; 2], f32) {
        let before = self.count_until(time).saturating_sub(1);
        let after = (before + 1).min(self.len() - 1);
        let [from, to] = [before, after].map(|index| f64::from(self.time(index)));
        // Exactly on an update, that is the one to show.
        if time <= from || from == to {
            return ([before; 2], 1.0);
        }
        ([before, after], ((time - from) / (to - from)) as f32)
    }
}

/// Each version of a match's content, with the first update that uses it. It may be edited in play.
pub(super) struct Editions<T>(pub Vec<(usize, T)>);

impl<T> Editions<T> {
    /// The version for the update of that `index`. The first update always brings one.
    pub fn of(&self, index: usize) -> &(usize, T) {
        &self.0[self.0.partition_point(|&(first, _)| first <= index) - 1]
    }
}
