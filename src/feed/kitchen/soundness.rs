//! What the view takes for granted about a frame, checked for one that comes from a file.

use bevy::math::IVec2;

use crate::{
    content::{CELL, Cell, FoodId, MAX_LINK, MAX_NUMBER, Ticks},
    feed::{MAX_TICKS, are_distinct_seats},
    seats::{SeatId, TEAMS},
    sim::kitchen::{Chef, Frame, Goose, KitchenEvent, MechanicsFrame, Pot, Rules, Thing},
};

/// No timer reaches further: a pot may burn a hundred cook times after it was lit.
const HORIZON: Ticks = 102 * MAX_TICKS;

pub(super) struct Bounds<'a> {
    pub rules: &'a Rules,
    pub now: Ticks,
}

impl Bounds<'_> {
    /// Checks the parts of a frame that stay sound for as long as they do not change.
    pub fn hold_for_fixtures(&self, frame: &Frame) -> bool {
        let Frame { scores, stoves, holds, food_points, lying, glue, traps, .. } = frame;
        scores.is_sorted_by(|a, b| a.team < b.team)
            && scores.iter().all(|score| score.team.index() < TEAMS)
            && stoves.iter().all(|stove| {
                self.is_cell(stove.cell) && stove.pot.is_none_or(|pot| self.is_pot(pot))
            })
            && holds.iter().all(|hold| hold.holder(0).is_none_or(|team| team.index() < TEAMS))
            && food_points.iter().all(|point| {
                self.is_cell(point.cell)
                    && point.emptied_at <= self.now
                    && point.stock.is_none_or(|food| self.is_food(food))
            })
            && lying.iter().all(|lying| {
                self.is_cell(lying.cell)
                    && self.is_thing(lying.thing)
                    && lying.since <= self.now
                    && lying.by.is_none_or(SeatId::is_sound)
            })
            && glue.iter().all(|patch| self.is_cell(patch.centre) && (0..=8).contains(&patch.reach))
            && traps.iter().all(|trap| self.is_cell(trap.cell) && trap.by.is_sound())
            && self.hold_for_mechanics(&frame.mechanics)
    }

    fn hold_for_mechanics(&self, mechanics: &MechanicsFrame) -> bool {
        let MechanicsFrame { terrain, boards, gangplanks, chariots, rocks, geese, dashes } =
            mechanics;
        let map = &self.rules.map;
        let is_goose = |goose: &Goose| {
            [goose.nest, goose.from, goose.to]
                .into_iter()
                .chain(goose.quarry())
                .all(|cell| self.is_cell(cell))
                && goose.from.steps_to(goose.to) <= 1
                && [
                    goose.left_at,
                    goose.arrives_at,
                    goose.left_at.saturating_add(MAX_TICKS),
                    HORIZON,
                ]
                .is_sorted()
                && goose.food.is_none_or(|food| self.is_food(food))
        };
        usize::from(terrain.phase) < map.phases.count()
            && boards.iter().all(|board| self.is_cell(board.cell))
            && gangplanks.is_sorted_by(|a, b| a.number < b.number)
            && gangplanks
                .iter()
                .all(|plank| plank.number <= MAX_LINK && plank.down_until <= HORIZON)
            && chariots.is_sorted_by(|a, b| a.track < b.track)
            && chariots
                .iter()
                .all(|chariot| chariot.track < map.tracks.len() && chariot.leaves_at <= HORIZON)
            && rocks.iter().all(|rock| self.is_cell(rock.cell))
            && geese.iter().all(is_goose)
            && are_distinct_seats(dashes.iter().map(|dash| dash.chef))
    }

    /// Checks the parts that move, or that the passing of time alone could make unsound.
    pub fn hold_for_timed(&self, Frame { clock, orders, chefs, flights, .. }: &Frame) -> bool {
        let is_sound = |chef: &Chef| {
            let timers = [chef.speed_buff_until, chef.strength_buff_until, chef.stunned_until];
            self.is_cell(chef.body.cell())
                && chef.hands.food.is_none_or(|food| self.is_food(food))
                && chef.abilities.sight.is_none_or(|sight| (0..=MAX_NUMBER as i32).contains(&sight))
                && timers.into_iter().flatten().all(|until| self.is_to_come(until))
        };
        (self.now.max(1)..=MAX_TICKS).contains(&clock.length)
            && orders.iter().all(|order| {
                self.is_food(order.dish)
                    && order.placed_at <= self.now
                    && self.is_to_come(order.expires_at)
            })
            && are_distinct_seats(chefs.iter().map(|chef| chef.id))
            && chefs.iter().all(is_sound)
            && flights.iter().all(|flight| {
                flight.by.is_sound()
                    && self.is_thing(flight.thing)
                    && flight.trajectory.is_sound(&self.rules.map.layout)
            })
    }

    /// Checks what the rules take for granted besides, for a frame that is to be played on from.
    pub fn hold_for_play(&self, frame: &Frame) -> bool {
        let is_small = |number: u32| number < u32::MAX / 4;
        let is_inside = |chef: &Chef| {
            let corners =
                [-CELL / 2, CELL / 2 - 1].map(|by| Cell::containing(chef.body.position + by));
            let is_slow = |speed: i32| speed.unsigned_abs() <= 1_000 * CELL as u32;
            corners.into_iter().all(|cell| self.is_cell(cell))
                && chef.body.velocity.to_array().into_iter().all(is_slow)
        };
        let serials = frame.lying.iter().map(|own| own.serial);
        let serials = serials.chain(frame.flights.iter().map(|own| own.serial));
        let mut serials = serials.chain(frame.glue.iter().map(|own| own.serial));
        frame.chefs.iter().all(is_inside)
            && serials.all(|serial| is_small(serial.0))
            && frame.scores.iter().all(|score| is_small(score.served) && is_small(score.streak))
            && frame.orders.iter().all(|order| order.points.unsigned_abs() <= 1_000 * MAX_NUMBER)
            && frame.food_points.iter().all(|point| self.rules.map.pools.contains_key(&point.cell))
            && frame.mechanics.boards.iter().all(|board| is_small(board.work))
            && frame.mechanics.dashes.iter().all(|dash| frame.chef(dash.chef).is_some())
    }

    pub fn hold_for_event(&self, event: KitchenEvent) -> bool {
        let has_sound_parts = match event {
            KitchenEvent::Served { chef, dish, .. } => chef.is_sound() && self.is_food(dish),
            KitchenEvent::Prepared { food, .. } | KitchenEvent::Stole { food, .. } => {
                self.is_food(food)
            }
            KitchenEvent::Fined { team, .. } => team.index() < TEAMS,
            KitchenEvent::Jumped { from, to, .. } => self.is_cell(from) && self.is_cell(to),
            KitchenEvent::Bounced { at } => at.cmpge(IVec2::splat(-CELL)).all(),
            _ => true,
        };
        has_sound_parts && event.cell().is_none_or(|cell| self.is_cell(cell))
    }

    fn is_pot(&self, pot: Pot) -> bool {
        pot.by.is_sound()
            && self.is_food(pot.makes)
            && pot.lit_at <= self.now
            && [pot.lit_at, pot.done_at, pot.burnt_at, HORIZON].is_sorted()
            && (pot.done_at..=HORIZON).contains(&pot.open_at)
    }

    fn is_to_come(&self, tick: Ticks) -> bool {
        (self.now..=HORIZON).contains(&tick)
    }

    fn is_cell(&self, cell: Cell) -> bool {
        self.rules.map.layout.contains(cell)
    }

    fn is_thing(&self, thing: Thing) -> bool {
        thing.food().is_none_or(|food| self.is_food(food))
    }

    fn is_food(&self, food: FoodId) -> bool {
        self.rules.content.cookbook.contains(food)
    }
}
