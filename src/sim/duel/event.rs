//! What happens in a duel, for the log and the animations. No event names a hidden card.

use super::{Mark, Order, Piece, Player, Sum};
use crate::content::duel::{AlterationId, CardId, Resource, SpellId, TagId};

/// Where a number or an effect comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Card(CardId),
    Tag(TagId),
    Alteration(AlterationId),
    /// A spell, and its card.
    Spell(SpellId, CardId),
    /// What every turn brings.
    Income,
    /// Motivation gained or lost since the last turn.
    Owed,
    Kill(CardId),
    Sale(CardId),
    EmptyDeck,
    /// The earlier casts of a spell in this turn.
    Repeat,
    /// A character of one's own fell.
    Fall(CardId),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    Redrew(Player),
    /// A player's turn began. The player is `None` in simultaneous play.
    TurnBegan(Option<Player>),
    /// Both plans are shown, and are about to be resolved.
    PlansRevealed,
    Drew(Player),
    /// A card was drawn with the hand full, and is lost.
    Overflowed(Player),
    Summoned {
        piece: Piece,
        card: CardId,
    },
    Played {
        player: Player,
        card: CardId,
        order: Order,
    },
    Cast {
        player: Player,
        card: CardId,
        spell: SpellId,
        caster: Option<Piece>,
        order: Order,
    },
    Triggered {
        player: Player,
        card: CardId,
        spell: SpellId,
        caster: Option<Piece>,
    },
    Moved {
        piece: Piece,
        card: CardId,
    },
    Sold {
        player: Player,
        card: CardId,
    },
    /// Damage was dealt. `lost` is what got past any shield, and `by` is the character who struck.
    Hurt {
        mark: Mark,
        lost: i32,
        blocked: i32,
        sum: Sum,
        origin: Origin,
        by: Option<Piece>,
    },
    Missed {
        mark: Mark,
    },
    Healed {
        mark: Mark,
        amount: i32,
        origin: Origin,
    },
    Afflicted {
        piece: Piece,
        alteration: AlterationId,
    },
    /// A stun failed, because its target was stunned already or had just recovered.
    Resisted {
        piece: Piece,
    },
    Tagged {
        piece: Piece,
        tag: TagId,
    },
    Disarmed {
        piece: Piece,
    },
    /// A player's motivation or charisma changed. `by` is negative for a loss.
    Gained {
        player: Player,
        resource: Resource,
        by: i32,
        origin: Origin,
    },
    /// A character fell. It is still in its lane when this event is shown.
    Fell {
        piece: Piece,
        card: CardId,
    },
    Expired {
        player: Player,
        card: CardId,
    },
    PlaceChanged(CardId),
    ChainCut,
}

impl Event {
    /// The character or the base that the event happens to.
    pub fn mark(&self) -> Option<Mark> {
        match *self {
            Self::Hurt { mark, .. } | Self::Missed { mark } | Self::Healed { mark, .. } => {
                Some(mark)
            }
            Self::Summoned { piece, .. }
            | Self::Moved { piece, .. }
            | Self::Afflicted { piece, .. }
            | Self::Resisted { piece }
            | Self::Tagged { piece, .. }
            | Self::Disarmed { piece }
            | Self::Fell { piece, .. } => Some(Mark::Fighter(piece)),
            _ => None,
        }
    }
}
