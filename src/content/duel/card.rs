//! Cards and tags.

use super::{Passive, Setting, SpellId, Stats, TagId, Trigger};
use crate::content::read::keyword::keywords;

keywords! {
    pub enum Kind: "card type" {
        Character = "character" | "personnage",
        Action = "action",
        Object = "object" | "objet",
        Event = "event" | "evenement",
        Place = "place" | "lieu",
        /// In play from the start of a Cursus duel. No deck can hold one.
        Relic = "relic",
    }
}

keywords! {
    pub enum Rarity: "rarity" {
        Common = "common" | "gros_bodycount",
        Rare = "rare" | "interessant",
        Epic = "epic" | "banger",
        Divine = "divine" | "cheate",
    }
}

/// How long a card stays on the table once it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifetime {
    Instant,
    /// Lasts this many of its owner's turns, after the one in which it is played.
    Turns(u32),
    Permanent,
}

#[derive(Clone, Debug)]
pub struct Card {
    pub id: String,
    pub name: String,
    pub description: String,
    pub kind: Kind,
    pub rarity: Rarity,
    /// A drawing's name in [`Sprites`](crate::content::Sprites).
    pub art: String,
    pub health: i32,
    /// The cost in charisma. `None` uses the settings' cost for the card's rarity.
    pub summon_cost: Option<i32>,
    pub motivation_cost: i32,
    pub lifetime: Lifetime,
    pub is_work_in_progress: bool,
    pub needs_rework: bool,
    /// Text for the card's designers, which play ignores.
    pub notes: Vec<String>,
    pub tags: Vec<TagId>,
    /// The spells that a character can cast, or the one that an action or event casts when played.
    pub spells: Vec<SpellId>,
    pub triggers: Vec<Trigger>,
    pub passives: Vec<Passive>,
    pub setting_changes: Vec<SettingChange>,
    /// The stats that the card can change while it is in play, by itself or by its tags.
    pub stats: Stats,
}

impl Kind {
    /// Whether a card of this kind is drawn, and played from the hand.
    pub fn is_held(self) -> bool {
        !matches!(self, Self::Place | Self::Relic)
    }
}

impl Card {
    pub fn is_flagged(&self) -> bool {
        self.is_work_in_progress || self.needs_rework
    }

    /// The spell that is cast when the card is played. A character has none.
    pub fn played_spell(&self) -> Option<SpellId> {
        self.spells.first().copied().filter(|_| self.kind != Kind::Character)
    }
}

keywords! {
    /// Whose side a setting is changed on, as seen by the card's owner.
    pub enum Whose: "side" {
        Both = "both",
        Own = "own",
        Rival = "rival",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SettingChange {
    pub setting: Setting,
    pub by: i32,
    pub whose: Whose,
}

#[derive(Clone, Debug)]
pub struct Tag {
    /// The tag's name, in capitals and without the `#`.
    pub name: String,
    pub passives: Vec<Passive>,
    pub stats: Stats,
}

keywords! {
    pub enum EventDuration: "duration" {
        Instant = "instant" | "instantanee",
        Temporary = "temporary" | "temporaire",
        Permanent = "permanent" | "permanente",
    }
}
