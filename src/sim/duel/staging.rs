//! Arranges a duel by hand, outside its rules, for scenarios.

use std::sync::Arc;

use super::{Duel, DuelPhase, Entrant, Fighter, Piece, Player, Referee, Setup, Side};
use crate::content::duel::{AlterationId, CardId, CardSet, Deck, Kind, Setting, Settings};

/// Edits a duel outside its rules. Dropping it brings every derived number up to date.
pub struct Staging<'a>(&'a mut Duel);

impl Duel {
    /// A duel with an empty table, in a turn of A's that is not the first.
    /// The first of `places` is active.
    pub fn bare(set: Arc<CardSet>, settings: Settings, places: Vec<CardId>, seed: u64) -> Self {
        let entrants = [seed, !seed].map(|seed| Entrant { deck: Deck::default(), seed });
        let mut duel = Self::new(Setup { set, settings, entrants });
        duel.place = places.first().copied();
        Arc::get_mut(&mut duel.terms).expect("it is new").places = places;
        duel.first = duel.first.and(Some(Player::A));
        (duel.stage, duel.turn) = (DuelPhase::Turn(Player::A), 1);
        for side in &mut duel.sides {
            (side.turns, side.motivation) = (2, settings[Setting::MotivationPerTurn]);
            side.charisma = settings[Setting::StartingCharisma].min(settings[Setting::CharismaCap]);
        }
        drop(duel.staging());
        duel
    }

    pub fn staging(&mut self) -> Staging<'_> {
        Staging(self)
    }
}

impl Staging<'_> {
    pub fn side(&mut self, player: Player) -> &mut Side {
        self.0.side_mut(player)
    }

    pub fn fighter(&mut self, piece: Piece) -> Option<&mut Fighter> {
        self.0.fighter_mut(piece)
    }

    /// Puts a card into play for free, and sets no trigger off. `None` if there is no room for it.
    pub fn put(&mut self, player: Player, card: CardId, lane: Option<usize>) -> Option<()> {
        let terms = self.0.terms.clone();
        let side = self.0.side(player);
        let lane = lane.or(side.lanes.iter().position(Option::is_none));
        match terms.set[card].kind {
            Kind::Character => side.lanes.get(lane?)?.is_none().then_some(())?,
            Kind::Object => side.objects.contains(&None).then_some(())?,
            Kind::Event | Kind::Relic => {}
            Kind::Action | Kind::Place => return None,
        }
        Referee::new(self.0, &terms).put(player, card, lane.unwrap_or_default());
        Some(())
    }

    pub fn afflict(&mut self, piece: Piece, alteration: AlterationId) {
        let terms = self.0.terms.clone();
        Referee::new(self.0, &terms).afflict(piece, alteration, terms.set[alteration].duration);
    }
}

impl Drop for Staging<'_> {
    fn drop(&mut self) {
        let terms = self.0.terms.clone();
        let mut referee = Referee::new(self.0, &terms);
        referee.has_line_up_changed = true;
        referee.settle();
        referee.open_planning();
    }
}
