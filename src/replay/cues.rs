//! The input log of a game in real time: each change of a seat's input, and the ticks in between.

use serde::{Deserialize, Serialize};

use super::ReplayError;
use crate::{
    content::{Files, TICKS_PER_SECOND, Ticks},
    feed::{FeedError, MAX_TICKS, ensure},
    seats::SEATS,
};

/// A game in real time is recorded 20 times a second.
pub(super) const TICKS_A_FRAME: Ticks = 3;
const CHECKSUM_EVERY: Ticks = 5 * TICKS_PER_SECOND;

#[derive(Clone, Serialize, Deserialize)]
enum Cue<Input> {
    /// A seat's input, until it is changed again.
    Input(u8, Input),
    Play(Ticks),
    Reload(Files),
    /// The narrower checksum that replays of format 1 hold.
    FrameChecksum(u64),
    Checksum(u64),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Cues<Input> {
    cues: Vec<Cue<Input>>,
    held: [Input; SEATS],
    ticks: Ticks,
}

/// A game that cues can be played on.
pub(super) trait Replayable<Input> {
    fn tick(&mut self, inputs: &[Input; SEATS]) -> Result<(), ReplayError>;
    fn reload(&mut self, files: &Files) -> Result<(), ReplayError>;
    fn checksum(&mut self) -> u64;
    fn frame_checksum(&mut self) -> u64;
}

impl<Input: Copy + Default + PartialEq> Cues<Input> {
    pub(super) fn new() -> Self {
        Self { cues: Vec::new(), held: Default::default(), ticks: 0 }
    }

    pub fn ticks(&self) -> Ticks {
        self.ticks
    }

    /// Notes a tick that has been played, and now and then the game's `checksum` after it.
    pub fn tick(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
        checksum: impl FnOnce() -> u64,
    ) {
        for ((seat, held), input) in (0..).zip(&mut self.held).zip(inputs) {
            if std::mem::replace(held, input) != input {
                self.cues.push(Cue::Input(seat, input));
            }
        }
        match self.cues.last_mut() {
            Some(Cue::Play(ticks)) => *ticks += 1,
            _ => self.cues.push(Cue::Play(1)),
        }
        self.ticks += 1;
        if self.ticks.is_multiple_of(CHECKSUM_EVERY) {
            self.check(checksum());
        }
    }

    pub fn reload(&mut self, files: Files) {
        self.cues.push(Cue::Reload(files));
    }

    pub fn check(&mut self, checksum: u64) {
        self.cues.push(Cue::Checksum(checksum));
    }

    pub(super) fn play(&self, game: &mut impl Replayable<Input>) -> Result<(), ReplayError> {
        let (mut inputs, mut now): ([Input; SEATS], Ticks) = Default::default();
        for cue in &self.cues {
            match *cue {
                Cue::Input(seat, input) => {
                    *inputs.get_mut(usize::from(seat)).ok_or(FeedError::Damaged)? = input;
                }
                Cue::Play(ticks) => {
                    now = now.saturating_add(ticks);
                    ensure(now <= MAX_TICKS)?;
                    (0..ticks).try_for_each(|_| game.tick(&inputs))?;
                }
                Cue::Reload(ref files) => game.reload(files)?,
                Cue::Checksum(recorded) if recorded == game.checksum() => {}
                Cue::FrameChecksum(recorded) if recorded == game.frame_checksum() => {}
                Cue::Checksum(_) | Cue::FrameChecksum(_) => {
                    return Err(ReplayError::Diverged(format!("it differs by tick {now}")));
                }
            }
        }
        Ok(())
    }
}
