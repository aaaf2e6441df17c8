//! Computer players. They see what a player sees, and give the commands that a player gives.

pub mod arena;
pub mod cards;
pub mod kitchen;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum BotLevel {
    /// Stands still.
    Idle,
    /// Wanders about, and presses buttons.
    Random,
    /// Cooks the open orders.
    Normal,
}
