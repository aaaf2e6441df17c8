//! Turns "go there" into a direction for this tick, around fixtures and other chefs.

use bevy::math::IVec2;

use super::{
    errand::Errand,
    routes::{Field, STEPS_PER_CELL, Steps, exits},
    situation::Situation,
};
use crate::{
    content::{CELL, Cell, Direction, TICKS_PER_SECOND, Ticks},
    sim::kitchen::Chef,
};

/// How long a bot pushes at something before it looks for a way round.
const PATIENCE: Ticks = 4;
const DETOUR_LIFE: Ticks = TICKS_PER_SECOND;
/// What a bot will add to its walk rather than push through a chef.
const CHEF_TOLL: Steps = 8 * STEPS_PER_CELL;

#[derive(Default)]
pub(super) struct Steering {
    held_up_for: Ticks,
    detour: Option<Detour>,
}

/// A way to `target` around the chefs as they stood.
struct Detour {
    target: Cell,
    field: Field,
    until: Ticks,
}

impl Steering {
    /// The way to walk for `errand`, if there is one.
    pub fn towards(
        &mut self,
        errand: Errand,
        me: &Chef,
        situation: &Situation,
    ) -> Option<Direction> {
        let (layout, now, here) = (situation.layout(), situation.now(), me.body.cell());
        let (target, approach) = (errand.at, errand.approach(situation));
        let is_occupied = |cell: Cell| {
            let mut others = situation.frame.chefs.iter().filter(|other| other.id != me.id);
            others.any(|other| {
                (other.body.position - cell.centre()).abs().max_element() < CELL * 3 / 4
            })
        };

        let is_advancing = me.body.velocity.dot(me.body.facing.vector()) > 0;
        self.held_up_for = if is_advancing { 0 } else { self.held_up_for + 1 };
        self.detour.take_if(|detour| detour.target != target || now >= detour.until);
        if self.held_up_for >= PATIENCE && self.detour.is_none() {
            let toll = |cell: Cell| if is_occupied(cell) { CHEF_TOLL } else { 0 };
            self.detour = Some(Detour {
                target,
                field: approach.detour(layout, here, toll),
                until: now + DETOUR_LIFE,
            });
        }

        let best_exit = |field: &Field| {
            let downhill = exits(layout, here).filter(|&(next, _)| field[next] < field[here]);
            downhill
                .min_by_key(|&(next, cost)| (is_occupied(next), field[next].saturating_add(cost)))
        };
        let round_about = self.detour.as_ref().and_then(|detour| best_exit(&detour.field));
        let (next, _) = round_about.or_else(|| best_exit(&approach.field))?;

        // The rules ease a chef who is a little off centre; one further off must steer back.
        let ease = situation.rules.content.tuning.chefs.gap_ease.min(CELL / 3);
        let offset = next.centre() - me.body.position;
        Direction::of(IVec2::select(offset.abs().cmpgt(IVec2::splat(ease)), offset, IVec2::ZERO))
    }
}
