//! What the rival's characters could do in their next turn, if the actor's ended now.

use super::{Action, Duel, DuelPhase, Mark, Piece, Player};
use crate::content::duel::SpellId;

/// The rival's turn is begun this many times, so that one lucky roll hides no threat.
const TRIES: u64 = 3;

/// A spell that a rival character could cast.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    pub caster: Piece,
    pub spell: SpellId,
    /// The worst that one cast could do to each target that it can hurt.
    pub blows: Vec<Blow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub mark: Mark,
    /// The health that is lost.
    pub damage: i32,
    pub is_fatal: bool,
}

impl Duel {
    /// The threats to the actor from the characters on the table. Like a preview, it gives nothing hidden away.
    pub fn threats(&self) -> Vec<Threat> {
        let DuelPhase::Turn(player) = self.stage else { return Vec::new() };
        let mut threats: Vec<Threat> = Vec::new();
        for next in (0..TRIES).filter_map(|seed| self.rivals_turn(player, seed)) {
            for action in next.legal_actions() {
                let Action::Cast { lane, spell, .. } = action else { continue };
                let Some(caster) = next.side(player.rival()).in_lane(lane) else { continue };
                let (caster, spell) = (caster.piece, next.set()[caster.card].spells[spell]);
                let known =
                    threats.iter().position(|own| (own.caster, own.spell) == (caster, spell));
                let index = known.unwrap_or_else(|| {
                    threats.push(Threat { caster, spell, blows: Vec::new() });
                    threats.len() - 1
                });
                next.blows(action, player).for_each(|blow| threats[index].note(blow));
            }
        }
        threats
    }

    /// A guess at the duel when the rival next acts. In simultaneous play, that is on the board as it stood.
    fn rivals_turn(&self, player: Player, seed: u64) -> Option<Self> {
        if self.is_planning() {
            let mut duel = self.without_plans().sight()?.guess(seed);
            (duel.first, duel.stage) = (Some(player), DuelPhase::Turn(player.rival()));
            return Some(duel);
        }
        let mut duel = self.sight()?.guess(seed);
        duel.apply(Action::EndTurn).ok().map(|()| duel)
    }

    /// What `action` could do at worst to the characters of `victim`, or with none to their base.
    fn blows(&self, action: Action, victim: Player) -> impl Iterator<Item = Blow> {
        let is_guarded = self.side(victim).fighters().next().is_some();
        let outlooks = self.preview(action).unwrap_or_default().outlooks.into_iter();
        outlooks.filter_map(move |outlook| {
            let (mark, &(left, _)) = (outlook.mark, outlook.after.first()?);
            let is_struck =
                mark.owner() == victim && is_guarded == matches!(mark, Mark::Fighter(_));
            let blow = Blow { mark, damage: outlook.before - left, is_fatal: left <= 0 };
            (is_struck && blow.damage > 0).then_some(blow)
        })
    }
}

impl Threat {
    fn note(&mut self, blow: Blow) {
        match self.blows.iter_mut().find(|known| known.mark == blow.mark) {
            Some(known) if known.damage < blow.damage => *known = blow,
            Some(_) => {}
            None => self.blows.push(blow),
        }
    }
}
