//! The houses, rivals, acts and prices of the Cursus Honorum. `assets/cursus.ron` says what each means.

mod read;

use serde::{Deserialize, Serialize};

pub(super) use read::read;

use super::{
    duel::{CardId, Deck, Rarity, Settings},
    keywords,
};

/// The most rows in an act, and the most stops in a row. The screen has room for no more.
pub const MOST_ROWS: usize = 9;
pub const MOST_ACROSS: usize = 4;
/// The most offers that are shown together.
pub const MOST_OFFERS: usize = 8;

keywords! {
    #[derive(Serialize, Deserialize)]
    pub enum StopKind: "stop" {
        Duel = "duel",
        /// A harder duel, which also wins a relic.
        Champion = "champion",
        Market = "market",
        Baths = "baths",
        Shrine = "shrine",
        /// The duel that ends an act.
        Boss = "boss",
    }
}

/// How a duel bot leans. Each number is a percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Habit {
    /// How much it cares for hurting its rival, against looking after its own.
    pub aggression: u32,
    /// How much charisma in hand is worth to it.
    pub thrift: u32,
    /// How often it makes any useful move instead of its best.
    pub whim: u32,
    /// Whether it does nothing but summon, and repeat the spell that hurts most for its cost.
    pub is_one_trick: bool,
}

impl Default for Habit {
    fn default() -> Self {
        Self { aggression: 100, thrift: 100, whim: 0, is_one_trick: false }
    }
}

/// What a run may start with.
#[derive(Clone, Debug)]
pub struct House {
    pub id: String,
    pub deck: Deck,
    pub relics: Vec<CardId>,
}

#[derive(Clone, Debug)]
pub struct Rival {
    pub id: String,
    /// A drawing's name.
    pub art: String,
    pub habit: String,
    pub base: i32,
    pub deck: Deck,
    pub relics: Vec<CardId>,
    /// The settings of a duel with this rival, for both sides.
    pub settings: Settings,
}

#[derive(Clone, Debug)]
pub struct Act {
    /// The office that is held during it.
    pub id: String,
    pub backdrop: String,
    /// The stops of each row before the boss, which a run shuffles. No row is empty.
    pub rows: Vec<Vec<StopKind>>,
    /// The ids of those who may be met at each kind of duel. None that is needed is empty.
    pub rivals: Vec<String>,
    pub champions: Vec<String>,
    pub bosses: Vec<String>,
    /// How often a card of each [`Rarity`] is offered.
    rarity_weights: [u32; 4],
}

impl Act {
    pub fn weight_of(&self, rarity: Rarity) -> u32 {
        self.rarity_weights[rarity as usize]
    }

    /// Who may be met at a stop of this `kind`.
    pub fn opponents(&self, kind: StopKind) -> &[String] {
        match kind {
            StopKind::Duel => &self.rivals,
            StopKind::Champion => &self.champions,
            StopKind::Boss => &self.bosses,
            StopKind::Market | StopKind::Baths | StopKind::Shrine => &[],
        }
    }
}

/// A level of difficulty. Each is opened by a win at the one before.
#[derive(Clone, Debug)]
pub struct Rank {
    pub id: String,
    pub base: i32,
    /// What every rival holds besides their own.
    pub rival_relics: Vec<CardId>,
    /// Whether rivals are `hard` bots, rather than `normal` ones.
    pub rivals_think_ahead: bool,
}

#[derive(Clone, Debug)]
pub struct CursusTuning {
    /// The settings of a duel, before a rival bends them.
    pub duel: Settings,
    pub starting_coins: u32,
    /// What a win pays: in a plain duel, against a champion, and against a boss.
    pub coins: [u32; 3],
    /// The percentage of the base's maximum that is restored after a boss, and by a soak.
    pub boss_heal_percent: u32,
    pub soak_percent: u32,
    /// What a workout at the baths adds to the base's maximum.
    pub workout_health: u32,
    /// The base's health that a shrine takes for a relic.
    pub shrine_price: u32,
    /// In coins, by [`Rarity`].
    pub card_prices: [u32; 4],
    pub relic_price: u32,
    pub removal_price: u32,
    /// The cards and the relics that may be offered.
    pub cards: Vec<CardId>,
    pub relics: Vec<CardId>,
    pub habits: Vec<(String, Habit)>,
    pub rivals: Vec<Rival>,
    /// None of these three is empty.
    pub houses: Vec<House>,
    pub acts: Vec<Act>,
    pub ranks: Vec<Rank>,
}

impl CursusTuning {
    pub fn habit(&self, id: &str) -> Option<Habit> {
        self.habits.iter().find(|(own, _)| own == id).map(|&(_, habit)| habit)
    }

    pub fn rival(&self, id: &str) -> Option<&Rival> {
        self.rivals.iter().find(|rival| rival.id == id)
    }

    pub fn house(&self, id: &str) -> Option<&House> {
        self.houses.iter().find(|house| house.id == id)
    }

    /// The rank at this index, or else the last.
    pub fn rank(&self, index: usize) -> &Rank {
        &self.ranks[index.min(self.ranks.len() - 1)]
    }

    /// The act at this index, or else the last.
    pub fn act(&self, index: usize) -> &Act {
        &self.acts[index.min(self.acts.len() - 1)]
    }
}
