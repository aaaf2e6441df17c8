//! The card duel: a plain value with [`Duel::legal_actions`] and [`Duel::apply`].
//! See `docs/duel.md`.

mod action;
mod board;
mod dice;
mod event;
mod health;
mod legality;
mod numbers;
mod passives;
mod position;
mod preview;
mod referee;
mod setup;
mod sight;
mod staging;
mod sum;
mod targeting;
mod threats;

use std::{
    hash::{Hash, Hasher},
    sync::{Arc, OnceLock},
};

use rustc_stable_hash::StableSipHasher128;

pub use action::{Action, Order, Price, Refusal};
pub use board::{Affliction, Fighter, Fixture, Mark, Piece, Player, Side};
pub use event::{Event, Origin};
pub use position::{Ending, Status};
pub use preview::{HealthForecast, Preview};
pub use setup::{Entrant, Outfit, Setup};
pub use sight::Sight;
pub use staging::Staging;
pub use sum::{Sum, Term};
pub use threats::{Blow, Threat};

pub(crate) use board::Extra;

use crate::content::duel::{CardId, CardSet, Settings};
use dice::Dice;
use referee::Referee;

/// The version of the duel's rules, which replays check.
/// Raise it whenever the same set-up and commands would play out differently.
pub const RULES_VERSION: u32 = 1;

#[derive(Clone, Debug)]
pub struct Duel {
    terms: Arc<DuelRules>,
    sides: [Side; 2],
    place: Option<CardId>,
    /// The seed for the place's rules' chances this turn, like [`Fighter::luck`].
    place_luck: u64,
    /// The dice for rolls that belong to neither side.
    dice: Dice,
    stage: DuelPhase,
    /// Who takes the first turn. In simultaneous play, nobody does.
    first: Option<Player>,
    /// The turn's number, from 1. In simultaneous play, both players have the same turn.
    turn: u32,
    /// The hidden state of simultaneous play. `None` unless turns are being planned.
    secret: Option<Box<Planning>>,
}

/// The parts of a duel that stay the same from its start to its end.
#[derive(Debug)]
struct DuelRules {
    set: Arc<CardSet>,
    settings: Settings,
    /// The pool of places that both players share.
    places: Vec<CardId>,
    /// Every card that a deck may hold. It is filled in when a hidden card is first guessed at.
    allowed: OnceLock<Vec<CardId>>,
}

/// The state of secret planning.
/// Each player plans on the board as it stood, and so sees nothing of the other's plan.
#[derive(Clone, Debug, Hash)]
struct Planning {
    stood: [Side; 2],
    /// The first seat's side, once its plan is made.
    planned: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DuelPhase {
    /// This player keeps their opening hand, or redraws it.
    Opening(Player),
    Turn(Player),
    Over(Verdict),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    Won(Player),
    Conceded {
        winner: Player,
    },
    /// Time was called, and this player had the healthier base, or else the healthier characters.
    OnPoints(Player),
    BothFell,
    OutOfTurns,
}

impl Verdict {
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Won(winner) | Self::OnPoints(winner) | Self::Conceded { winner } => Some(winner),
            Self::BothFell | Self::OutOfTurns => None,
        }
    }
}

impl Duel {
    pub fn set(&self) -> &CardSet {
        &self.terms.set
    }

    /// The settings as the duel began. [`Duel::setting`] includes what cards change.
    pub fn settings(&self) -> &Settings {
        &self.terms.settings
    }

    #[inline]
    pub fn side(&self, player: Player) -> &Side {
        &self.sides[player.index()]
    }

    #[inline]
    fn side_mut(&mut self, player: Player) -> &mut Side {
        &mut self.sides[player.index()]
    }

    pub fn fighter(&self, piece: Piece) -> Option<&Fighter> {
        self.side(piece.owner).fighters().find(|fighter| fighter.piece == piece)
    }

    fn fighter_mut(&mut self, piece: Piece) -> Option<&mut Fighter> {
        self.side_mut(piece.owner).fighters_mut().find(|fighter| fighter.piece == piece)
    }

    pub fn place(&self) -> Option<CardId> {
        self.place
    }

    pub fn shared_places(&self) -> &[CardId] {
        &self.terms.places
    }

    pub fn stage(&self) -> DuelPhase {
        self.stage
    }

    pub fn first(&self) -> Option<Player> {
        self.first
    }

    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// The player who must act next. `None` once the duel is over.
    pub fn actor(&self) -> Option<Player> {
        match self.stage {
            DuelPhase::Opening(player) | DuelPhase::Turn(player) => Some(player),
            DuelPhase::Over(_) => None,
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match self.stage {
            DuelPhase::Over(verdict) => Some(verdict),
            _ => None,
        }
    }

    /// Whether the actor's moves are a secret plan, to be resolved together with the rival's.
    pub fn is_planning(&self) -> bool {
        self.secret.is_some()
    }

    /// The duel as `player` will find it, if that cannot depend on what the rival is now choosing:
    /// an opening hand, or a secret plan. Whatever is legal in it will be legal then.
    pub fn ahead_for(&self, player: Player) -> Option<Self> {
        let leader = self.first.unwrap_or(Player::A);
        let skip = match self.stage {
            _ if player == leader => return None,
            DuelPhase::Opening(actor) if actor == leader => Action::Keep,
            DuelPhase::Turn(actor) if actor == leader && self.is_planning() => Action::EndTurn,
            _ => return None,
        };
        let mut duel = self.clone();
        duel.apply(skip).ok().map(|()| duel)
    }

    /// The duel with no plan in it, as it stood when planning began. It is only for showing.
    pub fn without_plans(&self) -> Self {
        let mut duel = self.clone();
        if let Some(secret) = duel.secret.take() {
            duel.sides = secret.stood;
        }
        duel
    }

    /// Performs the action for the [`Duel::actor`]. A refused action changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        let (player, price) = self.admit(action)?;
        let terms = self.terms.clone();
        Referee::new(self, &terms).perform(player, action, price);
        Ok(())
    }

    /// Like [`Duel::apply`], and shows `watcher` each event, with the duel as it is just then.
    pub fn apply_watched(
        &mut self,
        action: Action,
        mut watcher: impl FnMut(Event, &Self),
    ) -> Result<(), Refusal> {
        let (player, price) = self.admit(action)?;
        let terms = self.terms.clone();
        Referee::new(self, &terms).watched_by(&mut watcher).perform(player, action, price);
        Ok(())
    }

    /// Ends the duel with `player` as the loser. Either player may concede, at any time.
    pub fn concede(&mut self, player: Player) {
        if let Some(secret) = self.secret.take() {
            self.sides = secret.stood;
        }
        if self.verdict().is_none() {
            self.stage = DuelPhase::Over(Verdict::Conceded { winner: player.rival() });
        }
    }

    /// Ends the duel now. The healthier base wins, or else the healthier characters.
    pub fn call_time(&mut self) {
        let [a, b] = self.sides.each_ref().map(|side| (side.base, side.line_health()));
        let winner = if a > b { Player::A } else { Player::B };
        self.stage = DuelPhase::Over(self.verdict().unwrap_or(if a == b {
            Verdict::OutOfTurns
        } else {
            Verdict::OnPoints(winner)
        }));
    }

    /// Puts cards from outside the deck into a hand, as far as there is room.
    pub fn give(&mut self, player: Player, cards: impl IntoIterator<Item = CardId>) {
        let room = self.hand_limit(player).saturating_sub(self.side(player).hand.len());
        self.side_mut(player).hand.extend(cards.into_iter().take(room));
    }

    /// A digest of everything that can change.
    pub fn checksum(&self) -> u64 {
        let Self { terms: _, sides, place, place_luck, dice, stage, first, turn, secret } = self;
        let mut hasher = StableSipHasher128::new();
        (sides, place, place_luck, dice, stage, first, turn, secret).hash(&mut hasher);
        Hasher::finish(&hasher)
    }
}
