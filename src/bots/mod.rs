//! Computer players. They see what a player sees, and give the commands that a player gives.

pub mod arena;
pub mod cursus;
pub mod duel;
pub mod external;
pub mod kitchen;
pub mod policy;

use crate::content::keywords;

keywords! {
    /// How well a bot plays, in any event.
    #[derive(clap::ValueEnum, serde::Serialize, serde::Deserialize)]
    pub enum BotLevel: "level" {
        /// Does nothing.
        Idle = "idle",
        /// Does anything.
        Random = "random",
        /// A beginner can beat it.
        Easy = "easy",
        /// Plays soundly.
        Normal = "normal",
        /// Plays to win.
        Hard = "hard",
    }
}
