//! The state of the table: each side, and the cards in play.

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{Dice, Event, passives::RuleKey, referee::Job};
use crate::content::{
    MAX_SPELLS,
    duel::{AlterationId, CardId, CardSet, Stats, TagId},
};

/// One of the two seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Player {
    A,
    B,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    #[inline]
    pub fn index(self) -> usize {
        self as usize
    }

    #[inline]
    pub fn rival(self) -> Self {
        Self::BOTH[1 - self.index()]
    }
}

/// The id of one card on the table. No id is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Piece {
    pub owner: Player,
    pub(crate) serial: u32,
}

/// A target that has health: a character or a base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mark {
    Fighter(Piece),
    Base(Player),
}

impl Mark {
    pub fn owner(self) -> Player {
        match self {
            Self::Fighter(piece) => piece.owner,
            Self::Base(player) => player,
        }
    }
}

/// State that many duels never have. While it is `None` it adds nothing to a checksum, so the
/// replays of such duels verify in any release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Extra<T>(pub Option<T>);

impl<T: Hash> Hash for Extra<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|value| value.hash(hasher));
    }
}

/// One player's side of a duel. Only the parts that can be seen are serialised.
#[derive(Clone, Debug, Hash)]
pub struct Side {
    pub base: i32,
    /// The base's maximum health, if it is not that of the settings.
    pub(crate) base_limit: Extra<i32>,
    pub motivation: i32,
    /// The motivation that the latest turn began with.
    pub budget: i32,
    /// Motivation gained or lost between turns, which counts towards the next.
    pub owed_motivation: i32,
    pub charisma: i32,
    /// The damage from the latest draw from an empty deck.
    pub fatigue: i32,
    /// How many turns this side has begun.
    pub turns: u32,
    pub hand: Vec<CardId>,
    /// The cards left to draw. The last is drawn first.
    pub deck: Vec<CardId>,
    /// How many of this side's cards are used up.
    pub discards: usize,
    pub lanes: Vec<Option<Fighter>>,
    pub objects: Vec<Option<Fixture>>,
    /// The events in play, after any relics.
    pub events: Vec<Fixture>,
    /// The events of this side's moves in a turn that is still being planned.
    pub plan: Vec<Event>,
    /// A copy of this side after each planned move that queued jobs, with those jobs.
    pub(crate) planned: Vec<Arc<Side>>,
    /// Spells and triggers that wait to be resolved.
    pub(crate) jobs: Vec<Job>,
    /// Every stat that this side's cards in play change, and maybe more.
    /// It only speeds searches up.
    pub(crate) stats: Stats,
    pub(crate) moves_this_turn: u32,
    pub(crate) pieces_made: u32,
    /// This side's own dice, so that its luck does not depend on its seat.
    pub(crate) dice: Dice,
}

impl Side {
    /// The total health of this side's characters, which breaks a tie on bases when time is called.
    pub fn line_health(&self) -> i32 {
        self.fighters().map(|fighter| fighter.health).sum()
    }

    #[inline]
    pub fn fighters(&self) -> impl Iterator<Item = &Fighter> + Clone {
        self.lanes.iter().flatten()
    }

    pub(super) fn fighters_mut(&mut self) -> impl Iterator<Item = &mut Fighter> {
        self.lanes.iter_mut().flatten()
    }

    /// This side's objects, events and relics in play.
    #[inline]
    pub fn fixtures(&self) -> impl Iterator<Item = &Fixture> {
        self.objects.iter().flatten().chain(&self.events)
    }

    pub fn in_lane(&self, lane: usize) -> Option<&Fighter> {
        self.lanes.get(lane)?.as_ref()
    }

    pub fn lane_of(&self, piece: Piece) -> Option<usize> {
        self.lanes
            .iter()
            .position(|lane| lane.as_ref().is_some_and(|fighter| fighter.piece == piece))
    }

    pub(super) fn recount_stats(&mut self, set: &CardSet) {
        let all = self
            .fighters()
            .map(|fighter| fighter.stats)
            .chain(self.fixtures().map(|fixture| set[fixture.card].stats));
        self.stats = all.fold(Stats::default(), |all, stats| all | stats);
    }

    pub(super) fn new_fighter(&mut self, owner: Player, card: CardId, set: &CardSet) -> Fighter {
        let Fixture { piece, luck, .. } = self.new_fixture(owner, card, None, set);
        Fighter {
            piece,
            card,
            health: set[card].health,
            max_health: set[card].health,
            added_tags: Vec::new(),
            afflictions: Vec::new(),
            disarmed: None,
            shrugs_off_stuns: false,
            spent_spells: 0,
            repeats: Extra(None),
            health_bonuses: Vec::new(),
            stats: set[card].stats,
            luck,
        }
    }

    pub(super) fn new_fixture(
        &mut self,
        owner: Player,
        card: CardId,
        turns_left: Option<u32>,
        set: &CardSet,
    ) -> Fixture {
        self.stats = self.stats | set[card].stats;
        self.pieces_made += 1;
        Fixture {
            piece: Piece { owner, serial: self.pieces_made },
            card,
            turns_left,
            luck: self.dice.luck(),
        }
    }
}

/// A character in play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fighter {
    pub piece: Piece,
    pub card: CardId,
    /// The character's health. At 0 or below, it falls as soon as the chain of effects allows.
    pub health: i32,
    /// A cache of [`Duel::max_health`](crate::sim::duel::Duel::max_health).
    /// It is updated after every change.
    pub max_health: i32,
    pub added_tags: Vec<TagId>,
    pub afflictions: Vec<Affliction>,
    /// The turns for which the character cannot attack.
    /// Counts down like [`Affliction::turns_left`].
    pub disarmed: Option<u32>,
    /// Whether the character is immune to stuns: from a stun's end to the end of its next turn.
    pub shrugs_off_stuns: bool,
    /// A bit for each of the character's spells that has been cast this turn.
    pub(crate) spent_spells: u8,
    /// For each spell, how often it has been cast again this turn at a higher price.
    pub(crate) repeats: Extra<[u8; MAX_SPELLS]>,
    /// The bonuses to maximum health that have already healed this character.
    pub(crate) health_bonuses: Vec<RuleKey>,
    /// The stats that the character's card and its added tags can change.
    pub(crate) stats: Stats,
    /// The seed for this character's rules' chances this turn, so asking twice gives one answer.
    pub(crate) luck: u64,
}

impl Fighter {
    /// Whether its spell of this `number` has been cast this turn.
    pub fn has_cast(&self, number: usize) -> bool {
        self.spent_spells & (1 << number) != 0
    }

    /// How many casts this turn make its spell of this `number` dearer.
    pub(super) fn casts(&self, number: usize) -> i32 {
        i32::from(self.has_cast(number))
            + self.repeats.0.map_or(0, |repeats| repeats[number].into())
    }

    pub fn tags<'a>(&'a self, set: &'a CardSet) -> impl Iterator<Item = TagId> {
        set[self.card].tags.iter().chain(&self.added_tags).copied()
    }

    #[inline]
    pub fn has_tag(&self, tag: TagId, set: &CardSet) -> bool {
        set[self.card].tags.contains(&tag) || self.added_tags.contains(&tag)
    }

    pub fn affliction(&self, alteration: AlterationId) -> Option<&Affliction> {
        self.afflictions.iter().find(|affliction| affliction.alteration == alteration)
    }

    pub fn is_stunned(&self, set: &CardSet) -> bool {
        self.afflictions.iter().any(|affliction| set[affliction.alteration].stuns())
    }

    pub fn shield(&self) -> i32 {
        self.afflictions.iter().fold(0, |sum, affliction| sum.saturating_add(affliction.shield))
    }
}

/// An alteration on a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Affliction {
    pub alteration: AlterationId,
    pub stacks: i32,
    /// The turns left, which drop as each of the bearer's turns starts.
    /// At 0, the alteration goes when that turn ends.
    pub turns_left: Option<u32>,
    pub shield: i32,
}

/// An object, an event or a relic in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fixture {
    pub piece: Piece,
    pub card: CardId,
    /// The turns left in play, if limited. Counts down like [`Affliction::turns_left`].
    pub turns_left: Option<u32>,
    pub(crate) luck: u64,
}
