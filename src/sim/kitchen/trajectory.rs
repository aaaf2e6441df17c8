//! The path of a throw. The simulation flies it, and previews and bots trace the same one.

use bevy::math::IVec2;

use crate::content::{CELL, Cell, Direction, Layout, Length};

/// The path of a thrown thing: a square one cell a side, flying from one cell's centre to the next.
///
/// It starts from the centre of the thrower's cell, so a throw depends on that cell alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trajectory {
    /// The last cell whose centre the thing passed.
    pub(crate) from: Cell,
    pub(crate) heading: IVec2,
    /// The step to the next centre. It differs from `heading` only between two close walls.
    pub(crate) leg: IVec2,
    pub(crate) stride: Length,
    pub(crate) along_leg: Length,
    pub(crate) last_in_play: Cell,
    pub origin: Cell,
    pub flown: Length,
    pub length: Length,
}

impl Trajectory {
    pub fn new(from: Cell, direction: Direction, length: Length) -> Self {
        Self {
            from,
            heading: direction.vector(),
            leg: IVec2::ZERO,
            stride: direction.stride(),
            along_leg: 0,
            last_in_play: from,
            origin: from,
            flown: 0,
            length,
        }
    }

    pub fn position(&self) -> IVec2 {
        self.from.centre() + self.leg * (self.along_leg * CELL / self.stride)
    }

    /// Whether a real throw could be in this state. It checks a trajectory that comes from a file.
    pub fn is_sound(&self, layout: &Layout) -> bool {
        let is_step = |step: IVec2| step.clamp(IVec2::NEG_ONE, IVec2::ONE) == step;
        [self.from, self.origin, self.last_in_play].into_iter().all(|cell| layout.contains(cell))
            && is_step(self.heading)
            && is_step(self.leg)
            && (CELL..2 * CELL).contains(&self.stride)
            && (0..self.stride).contains(&self.along_leg)
            && [0, self.flown, self.length, 1_000 * CELL].is_sorted()
    }

    pub fn has_ended(&self) -> bool {
        self.flown >= self.length
    }

    /// Flies `length` further, or to the end. `on_bounce` gets each point of contact.
    pub fn advance(&mut self, layout: &Layout, length: Length, mut on_bounce: impl FnMut(IVec2)) {
        let end = self.length.min(self.flown + length);
        while self.flown < end {
            if self.along_leg == 0 {
                self.begin_leg(layout, &mut on_bounce);
            }
            let step = (end - self.flown).min(self.stride - self.along_leg);
            self.flown += step;
            self.along_leg += step;
            if self.along_leg == self.stride {
                self.from = layout.exit(self.from.offset(self.leg));
                self.along_leg = 0;
                if layout.takes_throws(self.from) {
                    self.last_in_play = self.from;
                }
            }
        }
    }

    /// The cell where the throw lands: where it ends, or else the last that takes throws.
    pub fn landing(mut self, layout: &Layout) -> Cell {
        self.advance(layout, self.length, |_| ());
        let is_past_half = self.along_leg * 2 >= self.stride;
        let end = if is_past_half { layout.exit(self.from.offset(self.leg)) } else { self.from };
        if layout.takes_throws(end) { end } else { self.last_in_play }
    }

    fn begin_leg(&mut self, layout: &Layout, on_bounce: &mut impl FnMut(IVec2)) {
        let from = self.from;
        let is_open = |step: IVec2| !layout.tile(from.offset(step)).stops_throws();
        // The part of a heading that runs into something. At an exact corner, that is all of it.
        let contact = |heading: IVec2| {
            let sides = [IVec2::X, IVec2::Y].map(|axis| heading * axis);
            let blocked: IVec2 = sides.into_iter().filter(|&side| !is_open(side)).sum();
            match blocked {
                IVec2::ZERO if is_open(heading) => None,
                IVec2::ZERO => Some(heading),
                _ => Some(blocked),
            }
        };

        if let Some(side) = contact(self.heading) {
            on_bounce(from.centre() + side * CELL / 2);
        }
        // Four reflections have tried every heading that it can have.
        for _ in 0..4 {
            let Some(side) = contact(self.heading) else {
                self.leg = self.heading;
                return;
            };
            self.heading -= 2 * side;
        }
        // The thing touches walls on both sides, and rattles along between them.
        let sides = [IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y].map(|axis| self.heading * axis);
        let onward = sides.into_iter().find(|&side| side != IVec2::ZERO && is_open(side));
        self.leg = onward.unwrap_or_default();
        self.heading = IVec2::select(self.leg.cmpne(IVec2::ZERO), self.leg, self.heading);
    }
}
