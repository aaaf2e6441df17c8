//! Classic's feed: each player's rounds.

use super::wire;
use crate::{
    content::{ArenaTuning, Files, Ring},
    feed::{FeedError, Mirror, ensure, write},
    seats::SEATS,
    sim::arena::{Classic, Round},
};

pub struct ClassicRecording {
    pub has_bot: bool,
    ring: Ring,
    players: usize,
    /// The rounds as they were played, each with its player. A replay has at least one.
    pub rounds: Vec<(usize, Round)>,
}

impl ClassicRecording {
    /// The feed of these `games`, which were played by the numbers in `files`.
    pub fn write(files: &Files, has_bot: bool, games: &[Classic]) -> Vec<u8> {
        let games =
            games.iter().map(|game| game.rounds().iter().map(Mirror::of).collect()).collect();
        let mut bytes = Vec::new();
        write(&wire::Classic { files: Mirror::of(files), has_bot, games }, &mut bytes);
        bytes
    }

    pub fn read(bytes: &[u8]) -> Result<Self, FeedError> {
        let recording = Self::read_so_far(bytes)?;
        ensure(!recording.rounds.is_empty()).map(|()| recording)
    }

    /// Reads the feed of games that may not have had a round yet.
    pub fn read_so_far(bytes: &[u8]) -> Result<Self, FeedError> {
        let wire::Classic { files, has_bot, games } = minicbor::decode(bytes)?;
        let games: Vec<Vec<Round>> = games.restore();
        let ring = ArenaTuning::load(&files.restore())?.classic;
        let is_sound = |game: &Vec<Round>| {
            game.len() <= ring.rounds as usize
                && game.iter().all(|round| ring.holds(round.spot) && ring.holds(round.gladiator.at))
        };
        ensure((1..=SEATS).contains(&games.len()) && games.iter().all(is_sound))?;
        let in_turn = |number: usize| {
            games
                .iter()
                .enumerate()
                .filter_map(move |(player, game)| Some((player, *game.get(number)?)))
        };
        let rounds: Vec<_> = (0..ring.rounds as usize).flat_map(in_turn).collect();
        Ok(Self { has_bot, ring, players: games.len(), rounds })
    }

    /// Each player's game after the first `count` rounds.
    pub fn games(&self, count: usize) -> Vec<Classic> {
        let game = |player: usize| {
            let own = self.rounds[..count].iter().filter(|&&(own, _)| own == player);
            Classic::after(self.ring, own.map(|&(_, round)| round).collect())
        };
        (0..self.players).map(game).collect()
    }
}
