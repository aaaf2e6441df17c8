//! Turns "go there" into a direction for this tick, around fixtures and other chefs.

use bevy::math::IVec2;

use super::{
    errand::Errand,
    routes::{Field, STEPS_PER_CELL, Steps, exits},
    situation::Situation,
};
use crate::{
    content::{CELL, Cell, Direction, Length, TICKS_PER_SECOND, Ticks},
    sim::kitchen::Chef,
};

/// How long a bot pushes at something before it looks for a way round.
const PATIENCE: Ticks = 6;
const DETOUR_LIFE: Ticks = TICKS_PER_SECOND;
/// What a bot will add to its walk rather than push through a chef.
const CHEF_TOLL: Steps = 8 * STEPS_PER_CELL;
/// How long it stays in a jam that no swap clears, on top of the time for a swap.
const JAM_TIME: Ticks = TICKS_PER_SECOND / 2;
const RETREAT_TIME: Ticks = TICKS_PER_SECOND / 2;

#[derive(Default)]
pub(super) struct Steering {
    held_up: Headway,
    jammed: Headway,
    detour: Option<Detour>,
}

/// How long it is since a bot last got a certain distance from where it was.
#[derive(Default)]
struct Headway {
    mark: IVec2,
    ticks: Ticks,
}

impl Headway {
    fn time_within(&mut self, distance: Length, position: IVec2) -> Ticks {
        self.ticks += 1;
        if (position - self.mark).abs().max_element() >= distance {
            *self = Self { mark: position, ticks: 0 };
        }
        self.ticks
    }
}

/// A way round the chefs as they stood, or out from among them.
struct Detour {
    /// A retreat has none, and goes on whatever the errand is.
    target: Option<Cell>,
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
        let (layout, tuning) = (situation.layout(), situation.rules.content.tuning.chefs);
        let (now, here, position) = (situation.now(), me.body.cell(), me.body.position);
        let (target, approach) = (errand.at, errand.approach(situation));
        let is_occupied = |cell: Cell| {
            let mut others = situation.frame.chefs.iter().filter(|other| other.id != me.id);
            others.any(|other| {
                (other.body.position - cell.centre()).abs().max_element() < CELL * 3 / 4
            })
        };
        let toll = |cell: Cell| if is_occupied(cell) { CHEF_TOLL } else { 0 };

        self.detour.take_if(|detour| {
            detour.target.is_some_and(|old| old != target) || now >= detour.until
        });
        let is_held_up = self.held_up.time_within(2 * me.abilities.speed, position) >= PATIENCE;
        // On glue, everything takes longer.
        let at_this_speed = |time: Ticks| time * (situation.speed / me.abilities.speed) as Ticks;
        let in_one_place_for = self.jammed.time_within(CELL, position);
        if in_one_place_for >= tuning.swap_after + at_this_speed(JAM_TIME)
            && let Some(refuge) = refuge(me, situation)
        {
            self.jammed = Headway::default();
            let field = situation.routes.by_hand(refuge).detour(layout, here, toll);
            self.detour =
                Some(Detour { target: None, field, until: now + at_this_speed(RETREAT_TIME) });
        } else if is_held_up && self.detour.is_none() {
            self.detour = Some(Detour {
                target: Some(target),
                field: approach.detour(layout, here, toll),
                until: now + at_this_speed(DETOUR_LIFE),
            });
        }

        let field = self.detour.as_ref().map_or(&approach.field, |detour| &detour.field);
        let downhill = exits(layout, here).filter(|&(next, _)| field[next] < field[here]);
        let (next, _) = downhill
            .min_by_key(|&(next, cost)| (is_occupied(next), field[next].saturating_add(cost)))?;

        // The rules ease a chef who is a little off centre; one further off must steer back.
        let ease = tuning.gap_ease.min(CELL / 3);
        let offset = next.centre() - position;
        Direction::of(IVec2::select(offset.abs().cmpgt(IVec2::splat(ease)), offset, IVec2::ZERO))
    }
}

/// A piece of floor a few steps off, as far as can be from the other chefs.
fn refuge(me: &Chef, situation: &Situation) -> Option<Cell> {
    const STEPS: i32 = 3;
    let here = me.body.cell();
    let others = situation.frame.chefs.iter().filter(|other| other.id != me.id);
    let elbow_room = |cell: &Cell| {
        others.clone().map(|other| other.body.cell().to(*cell).length_squared()).min()
    };
    let ring = here
        .square(STEPS)
        .filter(|&cell| here.steps_to(cell) == STEPS && situation.layout().is_walkable(cell));
    ring.max_by_key(elbow_room)
}
