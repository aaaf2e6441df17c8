//! Which twist a round has, and what that puts on the sand.

use bevy::math::DVec2;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Dice, Gladiator, Lion};
use crate::content::SpectacleRules;

/// The twists that a Spectacle draws from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TwistChoice {
    /// Every twist, once the plain rounds are over.
    #[default]
    All,
    /// These, from the first round. With none, every round is plain.
    Only(Vec<String>),
}

impl TwistChoice {
    pub const NONE: Self = Self::Only(Vec::new());
}

/// A round's twist, and all that can be seen of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Twist {
    /// `None` if the plain numbers are what bring the rest.
    pub id: Option<String>,
    pub lion: Option<Lion>,
    pub coins: Vec<DVec2>,
    /// The gladiators besides the first, once they are revealed.
    pub others: Vec<Gladiator>,
}

/// Deals twists in a random order, and shuffles them again once they run out.
#[derive(Clone, Debug)]
pub(super) struct TwistDeck {
    choice: TwistChoice,
    left: Vec<String>,
}

impl TwistDeck {
    pub fn new(choice: TwistChoice) -> Self {
        Self { choice, left: Vec::new() }
    }

    /// The twist for that `round`, from 1, after the `last` one.
    pub fn deal(
        &mut self,
        round: u32,
        last: Option<&str>,
        rules: &SpectacleRules,
        dice: &mut Dice,
    ) -> Option<String> {
        self.left.retain(|id| rules.twist(id).is_some());
        if self.left.is_empty() {
            let is_wanted = |id: &&str| match &self.choice {
                TwistChoice::All => round > rules.plain_rounds,
                TwistChoice::Only(ids) => ids.iter().any(|own| own == id),
            };
            self.left = rules.twist_ids().filter(is_wanted).map(str::to_owned).collect();
            self.left.shuffle(dice);
            if self.left.last().map(String::as_str) == last {
                self.left.reverse();
            }
        }
        self.left.pop()
    }
}
