//! Turns "go there" into a direction for this tick, around fixtures and other chefs.

use bevy::math::IVec2;

use super::{
    errand::{Errand, ErrandAction},
    paths::{Extent, Field, STEPS_PER_CELL, Steps},
    situation::Situation,
};
use crate::{
    content::{CELL, Cell, Direction, Length, TICKS_PER_SECOND, Ticks, Tile},
    sim::kitchen::{Action, Chef, ChefCommand, has_room_at},
};

/// How long a bot pushes at something before it looks for a way round.
const PUSH_TIME: Ticks = 6;
const DETOUR_LIFE: Ticks = TICKS_PER_SECOND;
/// How much further a bot will walk rather than push through a chef.
const CHEF_TOLL: Steps = 8 * STEPS_PER_CELL;

/// How long a bot tries ways round, without getting any nearer, before it just pushes through.
const PATIENCE: Ticks = 2 * TICKS_PER_SECOND;

/// How many cells must be clear in a line for a dash.
const RUNWAY: usize = 4;
/// How long a bot stays in a jam before it backs out, on top of the time for a swap.
const JAM_TIME: Ticks = TICKS_PER_SECOND * 2 / 3;
/// How far a bot backs out of a jam, in half cells.
const RETREAT: i32 = 5;
/// A bot that is swapped to and fro within this distance is still in a jam.
const JAM_SIZE: Length = CELL * 3 / 2;

#[derive(Default)]
pub(super) struct Steering {
    /// The target, the nearest that the bot has been to it, and when.
    record: Option<(Cell, Steps, Ticks)>,
    held_up: Headway,
    jammed: Headway,
    detour: Option<Detour>,
    /// The cell that the bot is stepping to, and when it gives that up.
    waypoint: Option<(Cell, Ticks)>,
    /// The direction in which the bot is backing out of a jam, and until when.
    retreat: Option<(Direction, Ticks)>,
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

/// A route round the other chefs, as they stood when it was worked out.
struct Detour {
    target: Cell,
    field: Field,
    until: Ticks,
}

impl Steering {
    /// The command that gets a bot further with `errand`.
    pub fn towards(&mut self, errand: Errand, me: &Chef, situation: &Situation) -> ChefCommand {
        let walk = self.way(errand, me, situation);
        let dashes = situation.skill.dashes
            && walk.is_some_and(|way| has_runway(errand, way, me, situation));
        ChefCommand { walk, face: None, action: dashes.then_some(Action::Dash) }
    }

    /// Whether the bot has gone too long without getting nearer. Two bots who both keep going
    /// round would meet again for ever, whereas pushing always ends in a swap.
    fn is_out_of_patience(&mut self, target: Cell, left: Steps, now: Ticks) -> bool {
        self.record.take_if(|&mut (old, nearest, _)| old != target || left < nearest);
        let waited = now - self.record.get_or_insert((target, left, now)).2;
        // Should pushing fail too, it tries each by turns.
        waited % (3 * PATIENCE) >= PATIENCE
    }

    fn way(&mut self, errand: Errand, me: &Chef, situation: &Situation) -> Option<Direction> {
        let (paths, tuning) = (&situation.routes.paths, situation.rules.content.tuning.chefs);
        let (now, here, position) = (situation.now(), me.body.cell(), me.body.position);
        let (target, approach) = (errand.at, errand.approach(situation));
        let others = situation.frame.positions_besides(me.id);
        let is_occupied = |cell: Cell| {
            others.clone().any(|other| (other - cell.centre()).abs().max_element() < CELL)
        };

        let must_push = self.is_out_of_patience(target, approach.field[here], now);
        // On glue, a walk is slow and a swap is not, so pushing through beats going round.
        let slowness = (situation.speed / me.abilities.speed) as Ticks;
        if self.jammed.time_within(JAM_SIZE, position) >= tuning.swap_after + JAM_TIME * slowness
            && let Some((way, length)) = way_out(me, situation)
        {
            *self = Self {
                retreat: Some((way, now + (length / me.abilities.speed) as Ticks)),
                record: self.record,
                ..Self::default()
            };
        }
        if let Some((way, _)) = self.retreat.filter(|&(_, until)| now < until) {
            return Some(way);
        }

        self.detour
            .take_if(|detour| detour.target != target || (now >= detour.until && slowness == 1));
        // Having backed out of a jam, the bot must not walk straight back into it.
        let has_retreated = self.retreat.take().is_some();
        let is_held_up = self.held_up.time_within(2 * me.abilities.speed, position) >= PUSH_TIME;
        if self.detour.is_none() && (has_retreated || (is_held_up && slowness == 1 && !must_push)) {
            let near_chefs = others.clone().flat_map(|other| Cell::containing(other).square(1));
            let occupied =
                near_chefs.filter(|&cell| is_occupied(cell) && situation.layout().contains(cell));
            let tolls: Vec<_> = occupied.map(|cell| (cell, CHEF_TOLL)).collect();
            let field = paths.flood(&approach.spots, Extent::Cell(here), &tolls);
            self.detour = Some(Detour { target, field, until: now + DETOUR_LIFE });
            self.waypoint = None;
        }
        let field = self.detour.as_ref().map_or(&approach.field, |detour| &detour.field);
        let left_after = |step: Cell| field[situation.layout().exit(step)];
        // Choosing afresh each tick would dither on the line between two cells, and never push.
        self.waypoint.take_if(|&mut (next, until)| {
            now >= until || here.steps_to(next) != 1 || left_after(next) >= field[here]
        });
        if self.waypoint.is_none() {
            let downhill = paths.exits(here).filter(|&(next, _)| left_after(next) < field[here]);
            let best = downhill.min_by_key(|&(next, cost)| {
                (is_occupied(next), left_after(next).saturating_add(cost))
            });
            self.waypoint = best.map(|(next, _)| (next, now + DETOUR_LIFE));
        }
        let (next, _) = self.waypoint?;

        if situation.frame.ground(situation.rules).is_raised(next)
            || situation.is_in_danger(next.centre())
        {
            *self = Self::default();
            return heading(me, here, CELL / 8);
        }
        // The rules ease a chef who is a little off centre; one further off must steer back.
        heading(me, next, tuning.gap_ease.min(CELL / 3))
    }
}

/// The way to the middle of `cell`, ignoring any axis along which the chef is within `slack` of it.
pub(super) fn heading(me: &Chef, cell: Cell, slack: Length) -> Option<Direction> {
    let offset = cell.centre() - me.body.position;
    Direction::of(IVec2::select(offset.abs().cmpgt(IVec2::splat(slack)), offset, IVec2::ZERO))
}

/// Whether the bot may dash, and its way goes on straight over plain floor, with no teammate on it.
fn has_runway(errand: Errand, way: Direction, me: &Chef, situation: &Situation) -> bool {
    let (frame, here) = (situation.frame, me.body.cell());
    if errand.deed == ErrandAction::Wait || !frame.may_dash(me.id, situation.rules) {
        return false;
    }
    let is_clear = |&(cells, cell): &(i32, Cell)| {
        cell == here.offset(way.vector() * cells)
            && situation.layout().tile(cell) == Tile::Floor
            && frame.chefs.iter().all(|chef| {
                chef.id == me.id
                    || chef.id.team() != situation.team
                    || chef.body.cell().steps_to(cell) > 1
            })
    };
    (1..)
        .zip(situation.routes.trail(here, &errand.approach(situation).field))
        .take(RUNWAY)
        .take_while(is_clear)
        .count()
        == RUNWAY
}

/// The way in which a chef's square has the most room to back off, and how far that goes.
fn way_out(me: &Chef, situation: &Situation) -> Option<(Direction, Length)> {
    let others = situation.frame.positions_besides(me.id);
    let room = |way: Direction| {
        let spots = (1..=RETREAT).map(|halves| me.body.position + way.vector() * halves * CELL / 2);
        spots
            .take_while(|&spot| {
                has_room_at(spot, situation.frame.ground(situation.rules), others.clone())
            })
            .count() as i32
    };
    // Start from another side each time, so that a way that did not help is not tried for ever.
    let ways = Direction::ALL.map(|way| way.turned(situation.now() as i32 / 7));
    let (way, halves) =
        ways.map(|way| (way, room(way))).into_iter().max_by_key(|&(_, halves)| halves)?;
    (halves > 1).then_some((way, halves * way.stride() / 2))
}
