//! The figures that people and bots play as, in every game.

use super::{Art, Tint};
use crate::{
    content::{Keyword, keywords},
    people::Character,
    seats::TeamId,
};

/// How far above a figure's middle its team's shape goes, as a share of the figure's side.
pub const MARK_HEIGHT: f32 = 0.335;
/// The side of that shape, as a share of the figure's.
pub const MARK_SIDE: f32 = 0.182;
const STEP_RATE: f32 = 14.0;

keywords! {
    /// Every character has a drawing of each.
    pub enum Pose: "pose" {
        Front = "down",
        Back = "up",
        /// Facing right.
        Side = "side",
        Stunned = "stunned",
        Cheer = "cheer",
        Scared = "scared",
    }
}

impl Art {
    /// A character, or with none a bot's automaton, in a team's colour.
    pub fn figure(character: Option<Character>, pose: Pose, team: TeamId, side: u32) -> Self {
        let folder = character.map_or("automaton", Character::name);
        Self::new(format!("{folder}/{}", pose.name()), side).dyed(Tint::Kit(team))
    }
}

/// How high a figure hops and how far it tilts: it waddles as it walks, and breathes as it stands.
/// `beat` swings between -1 and 1, at a rate in radians a second.
pub(super) fn gait(is_walking: bool, beat: impl Fn(f32) -> f32) -> (f32, f32) {
    if is_walking {
        (6.0 * beat(STEP_RATE).abs(), 0.07 * beat(STEP_RATE))
    } else {
        (beat(2.5), 0.0)
    }
}
