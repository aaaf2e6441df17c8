//! Classic: one game for each player, played a round each in turn.

use bevy::math::DVec2;
use serde::{Deserialize, Serialize};

use crate::{
    content::{ArenaTuning, Files, Ring},
    replay::{Game, ReplayError, Summary, ensure},
    seats::{SEATS, TEAMS, TeamId},
    sim::arena::{Classic, Round},
};

#[derive(Serialize, Deserialize)]
pub struct ClassicLog {
    files: Files,
    /// The first game's. Each of the others takes the next.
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

    pub(in crate::replay) fn shoot(&self) -> Result<(Summary, Vec<u8>), ReplayError> {
        ensure(self.games.len() <= SEATS)?;
        let ring = ArenaTuning::load(&self.files)?.classic;
        let mut games = Vec::new();
        for (player, (spots, checksum)) in (0..).zip(&self.games) {
            let mut game = Classic::new(ring, self.seed.wrapping_add(player));
            let is_played = spots.iter().all(|&spot| matches!(game.play(spot), Ok(Some(_))));
            if !is_played || game.checksum() != *checksum {
                return Err(ReplayError::Diverged(format!("player {}'s game differs", player + 1)));
            }
            games.push(game);
        }
        let colours = (0..TEAMS as u8).cycle().map(TeamId);
        let summary = Summary {
            game: Game::Classic,
            map: None,
            length: games.iter().map(|game| game.tally().rounds).max().unwrap_or(0),
            is_finished: games.iter().all(Classic::is_over),
            scores: colours.zip(games.iter().map(|game| game.tally().survivors as i32)).collect(),
        };
        let rounds: Vec<&[Round]> = games.iter().map(Classic::rounds).collect();
        Ok((summary, postcard::to_stdvec(&(&self.files, self.has_bot, rounds))?))
    }
}

pub struct ClassicRecording {
    pub has_bot: bool,
    ring: Ring,
    players: usize,
    /// As they were played, each with its player. There is at least one.
    pub rounds: Vec<(usize, Round)>,
}

impl ClassicRecording {
    pub(in crate::replay) fn load(bytes: &[u8]) -> Result<Self, ReplayError> {
        let (files, has_bot, games): (Files, bool, Vec<Vec<Round>>) = postcard::from_bytes(bytes)?;
        let ring = ArenaTuning::load(&files)?.classic;
        let is_sound = |game: &Vec<Round>| {
            game.len() <= ring.rounds as usize
                && game.iter().all(|round| ring.holds(round.spot) && ring.holds(round.gladiator.at))
        };
        ensure(games.len() <= SEATS && games.iter().all(is_sound))?;
        let in_turn = |number: usize| {
            games
                .iter()
                .enumerate()
                .filter_map(move |(player, game)| Some((player, *game.get(number)?)))
        };
        let rounds: Vec<_> = (0..ring.rounds as usize).flat_map(in_turn).collect();
        ensure(!rounds.is_empty())?;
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
