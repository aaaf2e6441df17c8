//! A game of Classic for each person, or one for a bot.

use bevy::math::DVec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    content::{Content, Files},
    replay::{ClassicLog, InputLog},
    sim::arena::Classic,
};

pub struct ClassicMatch {
    /// There is at least one.
    pub games: Vec<Classic>,
    bot: Option<Xoshiro256PlusPlus>,
    /// Its numbers and its seed, until its input log is taken.
    origin: Option<(Files, u64)>,
}

impl ClassicMatch {
    /// The first game takes `seed`, and each of the others the next.
    pub fn new(content: &Content, people: usize, seed: u64) -> Self {
        let game = |player: u64| Classic::new(content.arena.classic, seed.wrapping_add(player));
        Self {
            games: (0..people.max(1) as u64).map(game).collect(),
            bot: (people == 0).then(|| Xoshiro256PlusPlus::seed_from_u64(!seed)),
            origin: Some((content.arena_files(), seed)),
        }
    }

    pub fn has_bot(&self) -> bool {
        self.bot.is_some()
    }

    /// The bot's next spot, if a bot plays.
    pub fn bot_spot(&mut self) -> Option<DVec2> {
        let dice = self.bot.as_mut()?;
        Some(DVec2::new(dice.random(), dice.random()) * self.games[0].ring().size)
    }

    /// The games so far. They are given only once.
    pub fn take_log(&mut self) -> Option<InputLog> {
        let (files, seed) = self.origin.take()?;
        Some(InputLog::Classic(ClassicLog::new(files, seed, self.has_bot(), &self.games)))
    }
}
