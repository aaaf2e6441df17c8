//! Whom a spell can reach.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::{Duel, Fighter, Mark, Piece, Player};
use crate::content::duel::{Aim, CardId, Effect, EffectKind, Pick, Spell, Team};

pub(super) type Marks = SmallVec<[Mark; 6]>;

/// Where a spell comes from.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Viewpoint {
    pub player: Player,
    /// The lane that range is measured from. Cards and triggers have none, and reach everybody.
    pub lane: Option<usize>,
    /// The character that [`Pick::Caster`] means.
    pub own: Option<Piece>,
    pub attacker: Option<Piece>,
}

impl Viewpoint {
    pub fn of(player: Player) -> Self {
        Self { player, lane: None, own: None, attacker: None }
    }

    pub fn of_fighter(fighter: &Fighter, lane: usize) -> Self {
        Self { lane: Some(lane), own: Some(fighter.piece), ..Self::of(fighter.piece.owner) }
    }
}

impl Duel {
    /// Everything that `aim` could pick, rivals first. Whoever has no health left is left out.
    pub(super) fn candidates(&self, from: Viewpoint, aim: Aim, spell: &Spell) -> Marks {
        let fits = |fighter: &Fighter| {
            fighter.health > 0 && aim.tag.is_none_or(|tag| fighter.has_tag(tag, self.set()))
        };
        let (player, rival) = (from.player, from.player.rival());
        let mut marks = Marks::new();
        let Some(team) = aim.pick.team() else {
            let piece = match aim.pick {
                Pick::OwnBase => {
                    return Marks::from_iter(
                        (self.side(player).base > 0).then_some(Mark::Base(player)),
                    );
                }
                Pick::Attacker => from.attacker,
                _ => from.own,
            };
            marks.extend(
                piece.filter(|&piece| self.fighter(piece).is_some_and(fits)).map(Mark::Fighter),
            );
            return marks;
        };
        for (owner, excluded) in [(rival, Team::Allies), (player, Team::Rivals)] {
            let side = self.side(owner);
            let lanes = if team == excluded { &[][..] } else { &side.lanes };
            for (lane, fighter) in lanes.iter().enumerate() {
                let is_in_range =
                    || is_in_range(from, owner, lane, &spell.range) || side.fighters().count() == 1;
                if let Some(fighter) =
                    fighter.as_ref().filter(|fighter| fits(fighter) && is_in_range())
                {
                    marks.push(Mark::Fighter(fighter.piece));
                }
            }
        }
        if spell.is_attack
            && team == Team::Rivals
            && aim.tag.is_none()
            && self.side(rival).fighters().next().is_none()
        {
            marks.push(Mark::Base(rival));
        }
        marks
    }

    /// The shared places that a change of place could lead to.
    pub(super) fn destinations(&self, wanted: Option<CardId>) -> Vec<CardId> {
        let others =
            self.shared_places().iter().copied().filter(|&place| Some(place) != self.place);
        others.filter(|&place| wanted.is_none_or(|wanted| wanted == place)).collect()
    }

    /// Whether a spell has anything to act on.
    pub(super) fn has_target(&self, from: Viewpoint, spell: &Spell) -> bool {
        let can_act = |effect: &Effect, aim: Option<Aim>| match effect.deed {
            EffectKind::ChangePlace(wanted) => !self.destinations(wanted).is_empty(),
            EffectKind::Multiply(_) => false,
            _ => aim.is_none_or(|aim| !self.candidates(from, aim, spell).is_empty()),
        };
        match spell.needs_target {
            true => !self.candidates(from, spell.aim, spell).is_empty(),
            false => spell.effects.iter().any(|effect| effect.any(&can_act)),
        }
    }
}

/// Whether `lane` is within `range`.
/// The distance is 0 to oneself, 1 to the lane opposite, and 1 more for each lane aside.
fn is_in_range(from: Viewpoint, owner: Player, lane: usize, range: &RangeInclusive<u32>) -> bool {
    from.lane.is_none_or(|own| {
        range.contains(&(own.abs_diff(lane) as u32 + u32::from(owner != from.player)))
    })
}
