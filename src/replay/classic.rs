//! The input log of Classic: one game for each player, played a round each in turn.

use bevy::math::DVec2;
use serde::{Deserialize, Serialize};

use super::{ReplayError, Summary};
use crate::{
    content::{ArenaTuning, Files},
    feed::{FeedError, arena::ClassicRecording, ensure},
    seats::SEATS,
    sim::arena::Classic,
};

#[derive(Serialize, Deserialize)]
pub struct ClassicLog {
    files: Files,
    /// The first game's seed. Each of the others takes the next.
    seed: u64,
    has_bot: bool,
    /// For each game, its spots and its last checksum.
    games: Vec<(Vec<DVec2>, u64)>,
}

impl ClassicLog {
    pub fn new(files: Files, seed: u64, has_bot: bool, games: &[Classic]) -> Self {
        let spots = |game: &Classic| game.rounds().iter().map(|round| round.spot).collect();
        let games = games.iter().map(|game| (spots(game), game.checksum())).collect();
        Self { files, seed, has_bot, games }
    }

    pub(super) fn record(&self) -> Result<(Summary, Vec<u8>), ReplayError> {
        ensure(self.games.len() <= SEATS)?;
        let ring = ArenaTuning::load(&self.files).map_err(FeedError::from)?.classic;
        let mut games = Vec::new();
        for (player, (spots, checksum)) in (0..).zip(&self.games) {
            let mut game = Classic::new(ring, self.seed.wrapping_add(player));
            let is_played = spots.iter().all(|&spot| matches!(game.play(spot), Ok(Some(_))));
            if !is_played || game.checksum() != *checksum {
                return Err(ReplayError::Diverged(format!("player {}'s game differs", player + 1)));
            }
            games.push(game);
        }
        let summary = Summary::of_classic(&games);
        Ok((summary, ClassicRecording::write(&self.files, self.has_bot, &games)))
    }
}
