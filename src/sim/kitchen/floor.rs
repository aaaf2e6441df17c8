//! One chef's step among fixtures and other chefs: sliding along walls, easing into gaps, and passing.

use bevy::math::IVec2;

use super::{ChefCommands, Chefs, parts::bits};
use crate::{
    content::{CELL, Cell, Direction, Ground, Length},
    seats::{SEATS, SeatId},
};

/// Where an empty seat is: too far off to be met.
const NOWHERE: Length = -100 * CELL;

/// Whether a chef could stand at `position`, with the `others` where they are.
pub fn has_room_at(
    position: IVec2,
    ground: Ground,
    mut others: impl Iterator<Item = IVec2>,
) -> bool {
    let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
    corners.into_iter().all(|corner| ground.is_floor(corner_cell(position, corner.into())))
        && others.all(|other| (other - position).abs().max_element() >= CELL)
}

/// The cell that holds the corner of a square that is `towards` from its centre, by the signs.
#[inline]
fn corner_cell(position: IVec2, towards: IVec2) -> Cell {
    Cell::containing(position - CELL / 2 + towards.max(IVec2::ZERO) * (CELL - 1))
}

#[derive(Clone, Copy)]
enum Obstacle {
    Fixture,
    Chef(SeatId),
}

impl Obstacle {
    fn chef(self) -> Option<SeatId> {
        match self {
            Self::Fixture => None,
            Self::Chef(chef) => Some(chef),
        }
    }
}

pub(super) enum Progress {
    Made,
    /// Blocked by that chef, or with `None` by a fixture.
    HeldUp(Option<SeatId>),
}

/// The chefs' squares among the fixtures, as they move one after another within a tick.
///
/// A `way` here is a unit vector along one axis.
pub(super) struct Floor<'a> {
    ground: Ground<'a>,
    commands: &'a ChefCommands,
    gap_ease: Length,
    ids: [SeatId; SEATS],
    /// Each seat's position, an axis at a time so that all eight can be compared at once.
    xs: [Length; SEATS],
    ys: [Length; SEATS],
    /// Whether the chef who is walking could meet another in this tick. Mostly, none can.
    is_crowded: bool,
}

impl<'a> Floor<'a> {
    #[inline]
    pub fn new(
        ground: Ground<'a>,
        chefs: &Chefs,
        commands: &'a ChefCommands,
        gap_ease: Length,
    ) -> Self {
        let (ids, xs, ys) = ([SeatId(0); SEATS], [NOWHERE; SEATS], [NOWHERE; SEATS]);
        let mut floor = Self { ground, commands, gap_ease, ids, xs, ys, is_crowded: true };
        for chef in chefs.iter() {
            floor.ids[chef.id.index()] = chef.id;
            floor.put(chef.id, chef.body.position);
        }
        floor
    }

    pub fn swap(&mut self, chef: SeatId, other: SeatId) {
        self.xs.swap(chef.index(), other.index());
        self.ys.swap(chef.index(), other.index());
    }

    #[inline]
    pub fn walk(
        &mut self,
        chef: SeatId,
        velocity: IVec2,
        direction: Direction,
        speed: Length,
    ) -> Progress {
        let (position, reach) = (self.position(chef), CELL + speed);
        let is_near = |seat: usize| {
            ((self.xs[seat] - position.x).abs() <= reach)
                & ((self.ys[seat] - position.y).abs() <= reach)
        };
        self.is_crowded = (0..SEATS).map(|seat| u32::from(is_near(seat))).sum::<u32>() > 1;
        if direction.is_diagonal() {
            self.walk_diagonally(chef, velocity, direction, speed)
        } else {
            self.walk_straight(chef, direction.vector(), speed)
        }
    }

    pub fn skid(&mut self, chef: SeatId, by: IVec2) {
        self.is_crowded = true;
        for axis in [IVec2::X, IVec2::Y].map(|axis| axis * by) {
            if axis != IVec2::ZERO {
                self.slide(chef, axis.signum(), axis.abs().max_element());
            }
        }
    }

    fn walk_straight(&mut self, chef: SeatId, way: IVec2, speed: Length) -> Progress {
        let (moved, Some(obstacle)) = self.slide(chef, way, speed) else {
            return Progress::Made;
        };
        let sidestep = match obstacle {
            Obstacle::Fixture => self.towards_gap(chef, way),
            Obstacle::Chef(other) => self.past_chef(chef, other, way),
        };
        let length = sidestep.abs().max_element().min(speed - moved);
        let beside = if length > 0 { self.slide(chef, sidestep.signum(), length).1 } else { None };
        if moved > 0 {
            Progress::Made
        } else {
            Progress::HeldUp(obstacle.chef().or(beside.and_then(Obstacle::chef)))
        }
    }

    /// The step sideways that lines a chef up with the opening ahead, if they nearly are.
    fn towards_gap(&self, chef: SeatId, way: IVec2) -> IVec2 {
        let cell = Cell::containing(self.position(chef));
        let off_centre = (cell.centre() - self.position(chef)) * way.perp().abs();
        let is_near = off_centre.abs().max_element() <= self.gap_ease;
        if is_near && self.ground.is_floor(cell.offset(way)) { off_centre } else { IVec2::ZERO }
    }

    /// The step sideways that clears another chef, who is met head-on or only clipped.
    ///
    /// A chef who stands squarely in the way is pushed instead, so that their spot can be had.
    fn past_chef(&self, chef: SeatId, other: SeatId, way: IVec2) -> IVec2 {
        let right = way.perp();
        let offset = (self.position(chef) - self.position(other)).dot(right);
        let overlap = CELL - offset.abs();
        let is_head_on =
            self.commands[other].walk.is_some_and(|theirs| theirs.vector().dot(way) < 0);
        if !is_head_on && overlap > self.gap_ease {
            return IVec2::ZERO;
        }
        let keeps_right = offset > 0 || (offset == 0 && self.room(chef, right, 1).0 > 0);
        if keeps_right { right * overlap } else { -right * overlap }
    }

    fn walk_diagonally(
        &mut self,
        chef: SeatId,
        velocity: IVec2,
        direction: Direction,
        speed: Length,
    ) -> Progress {
        let step = speed * CELL / direction.stride();
        let mut ways = [IVec2::X, IVec2::Y].map(|axis| axis * direction.vector());
        // At a corner only one way is open: take the new one, so that a slide turns into a gap.
        if velocity.x.abs() > velocity.y.abs() {
            ways.reverse();
        }
        let rooms = ways.map(|way| self.room(chef, way, step));
        match rooms {
            [(0, _), _] => self.slide_along(chef, ways[1], ways[0], speed),
            [_, (0, _)] => self.slide_along(chef, ways[0], ways[1], speed),
            _ => {
                for way in ways {
                    self.slide(chef, way, step);
                }
            }
        }
        // Sliding along a chef counts as pushing, or a wobbling stick would never get a swap.
        let blocker = rooms
            .into_iter()
            .filter(|&(room, _)| room == 0)
            .find_map(|(_, obstacle)| obstacle?.chef());
        if blocker.is_some() { Progress::HeldUp(blocker) } else { Progress::Made }
    }

    /// Slides along whatever blocks the `wanted` way, without overshooting an opening in it.
    fn slide_along(&mut self, chef: SeatId, way: IVec2, wanted: IVec2, speed: Length) {
        let cell = Cell::containing(self.position(chef));
        let to_centre = (cell.centre() - self.position(chef)).dot(way);
        let opens = to_centre > 0 && self.ground.is_floor(cell.offset(wanted));
        self.slide(chef, way, if opens { speed.min(to_centre) } else { speed });
    }

    fn slide(&mut self, chef: SeatId, way: IVec2, length: Length) -> (Length, Option<Obstacle>) {
        let (room, obstacle) = self.room(chef, way, length);
        self.put(chef, self.position(chef) + way * room);
        (room, obstacle)
    }

    /// How much of `length`, which is at most a cell, a chef can move, and what stops the rest.
    fn room(&self, chef: SeatId, way: IVec2, length: Length) -> (Length, Option<Obstacle>) {
        let (position, across) = (self.position(chef), way.perp());
        let mut nearest = (length, None);

        // Most steps end in the cells where they began.
        if length > (CELL / 2 - position.dot(way)).rem_euclid(CELL) {
            let front = position + way * length;
            let (left, right) =
                (corner_cell(front, way - across), corner_cell(front, way + across));
            if !(self.ground.is_floor(left) && self.ground.is_floor(right)) {
                nearest = ((left.centre() - position).dot(way) - CELL, Some(Obstacle::Fixture));
            }
        }
        if !self.is_crowded {
            return nearest;
        }
        let (along, aside) = if way.x == 0 { (&self.ys, &self.xs) } else { (&self.xs, &self.ys) };
        let (seat, backwards) = (chef.index(), way.element_sum() < 0);
        let gap = |other: usize| {
            let ahead = along[other] - along[seat];
            (if backwards { -ahead } else { ahead }) - CELL
        };
        // A bit for each chef in the way. It has no branch, so that all are compared at once.
        let met = (0..SEATS).fold(0_u32, |met, other| {
            let is_in_line = (aside[other] - aside[seat]).abs() < CELL;
            met | u32::from(is_in_line & (gap(other) >= 0) & (gap(other) < nearest.0)) << other
        });
        for other in bits(met) {
            if gap(other) < nearest.0 {
                nearest = (gap(other), Some(Obstacle::Chef(self.ids[other])));
            }
        }
        nearest
    }

    #[inline]
    pub fn position(&self, chef: SeatId) -> IVec2 {
        IVec2::new(self.xs[chef.index()], self.ys[chef.index()])
    }

    fn put(&mut self, chef: SeatId, position: IVec2) {
        (self.xs[chef.index()], self.ys[chef.index()]) = position.into();
    }
}
