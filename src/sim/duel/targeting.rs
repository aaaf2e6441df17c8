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
        let mut marks = Marks::new();
        self.any_candidate(from, aim, spell, |mark| {
            marks.push(mark);
            false
        });
        marks
    }

    /// Whether any of the [`Duel::candidates`] `is_wanted`. It looks no further than the first that is.
    #[inline]
    pub(super) fn any_candidate(
        &self,
        from: Viewpoint,
        aim: Aim,
        spell: &Spell,
        mut is_wanted: impl FnMut(Mark) -> bool,
    ) -> bool {
        let fits = |fighter: &Fighter| {
            fighter.health > 0 && aim.tag.is_none_or(|tag| fighter.has_tag(tag, self.set()))
        };
        let (player, rival) = (from.player, from.player.rival());
        let Some(team) = aim.pick.team() else {
            let piece = match aim.pick {
                Pick::OwnBase => {
                    return self.side(player).base > 0 && is_wanted(Mark::Base(player));
                }
                Pick::Attacker => from.attacker,
                _ => from.own,
            };
            return piece.is_some_and(|piece| {
                self.fighter(piece).is_some_and(fits) && is_wanted(Mark::Fighter(piece))
            });
        };
        let mut any_of = |owner: Player| {
            let side = self.side(owner);
            side.lanes.iter().enumerate().any(|(lane, fighter)| {
                let is_in_range =
                    || is_in_range(from, owner, lane, &spell.range) || side.fighters().count() == 1;
                fighter.as_ref().is_some_and(|fighter| {
                    fits(fighter) && is_in_range() && is_wanted(Mark::Fighter(fighter.piece))
                })
            })
        };
        (team != Team::Allies && any_of(rival))
            || (team != Team::Rivals && any_of(player))
            || (spell.is_attack
                && team == Team::Rivals
                && aim.tag.is_none()
                && self.side(rival).fighters().next().is_none()
                && is_wanted(Mark::Base(rival)))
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
            _ => aim.is_none_or(|aim| self.any_candidate(from, aim, spell, |_| true)),
        };
        match spell.needs_target {
            true => self.any_candidate(from, spell.aim, spell, |_| true),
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
