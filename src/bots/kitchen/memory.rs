//! What a crew believes: what it sees now, and what it last saw everywhere else.

use super::nearby::NearbyStations;
use crate::{
    content::{Cell, Ticks},
    seats::SeatId,
    sim::kitchen::{Flight, FoodPoint, Frame, Lying, Peril, Rules, Stove, Threat},
};

pub(super) struct Memory {
    /// The remembered frame, with every stove and food point of the crew's [`NearbyStations`].
    /// One that was never seen is taken to be empty.
    pub frame: Frame,
    /// What is about to hit a chef, or take the floor from under them.
    pub dangers: Vec<Threat>,
    has_mechanics: bool,
    /// When each food point was last in sight.
    looked_at: Vec<Ticks>,
}

impl Memory {
    pub fn new(view: Frame, stations: &NearbyStations, rules: &Rules) -> Self {
        let stoves = stations.stoves.iter().map(|&cell| Stove { cell, pot: None }).collect();
        let food_points: Vec<_> =
            stations.food_points.iter().copied().map(FoodPoint::empty).collect();
        Self {
            dangers: Vec::new(),
            has_mechanics: rules.map.has_mechanics(),
            looked_at: vec![0; food_points.len()],
            frame: Frame { stoves, food_points, ..view },
        }
    }

    /// Updates only the time, the terrain and the chefs that `eyes` see, which is enough to walk by.
    pub fn glance(&mut self, frame: &Frame, eyes: &[SeatId]) {
        (self.frame.clock, self.frame.mechanics.terrain) = (frame.clock, frame.mechanics.terrain);
        self.frame.chefs.clone_from(&frame.chefs);
        frame.sight_of(eyes).keep(&mut self.frame.chefs, |chef| chef.body.cell());
    }

    /// Updates the memory from `view`, which is what the chefs in `eyes` see.
    pub fn observe(&mut self, mut view: Frame, eyes: &[SeatId], rules: &Rules) {
        let (old, now, sight) = (&mut self.frame, view.clock.now, view.sight_of(eyes));
        for seen in &view.stoves {
            if let Ok(index) = old.stoves.binary_search_by_key(&seen.cell, |stove| stove.cell) {
                old.stoves[index] = *seen;
            }
        }
        for seen in &view.food_points {
            if let Ok(index) = old.food_points.binary_search_by_key(&seen.cell, |point| point.cell)
            {
                (old.food_points[index], self.looked_at[index]) = (*seen, now);
            }
        }
        // What flies out of sight is taken to land where it was heading.
        for &Flight { serial, thing, by, trajectory } in &old.flights {
            if view.flights.iter().all(|flight| flight.serial != serial) {
                let cell = trajectory.landing(view.layout(rules));
                merge(&mut old.lying, &[Lying { serial, thing, cell, since: now, by: Some(by) }]);
            }
        }
        old.lying.retain(|lying| !sight.covers(lying.cell) && !lying.is_spoiled(now, rules));
        merge(&mut view.lying, &old.lying);
        view.stoves = std::mem::take(&mut old.stoves);
        view.food_points = std::mem::take(&mut old.food_points);
        if self.has_mechanics {
            self.dangers = dangers(&view, rules);
        }
        self.frame = view;
    }

    /// The food points that have been out of sight for at least `age`.
    pub fn unvisited(&self, age: Ticks) -> impl Iterator<Item = Cell> {
        let points = self.frame.food_points.iter().zip(&self.looked_at);
        points
            .filter(move |&(_, &at)| self.frame.clock.now - at >= age)
            .map(|(point, _)| point.cell)
    }
}

/// Adds `more` to the `things`. Both are oldest first, and so is the result.
fn merge(things: &mut Vec<Lying>, more: &[Lying]) {
    let mut own = things.len();
    things.extend_from_slice(more);
    for (waiting, &other) in more.iter().enumerate().rev() {
        while own > 0 && things[own - 1].serial > other.serial {
            own -= 1;
            things[own + waiting + 1] = things[own];
        }
        things[own + waiting] = other;
    }
}

fn dangers(view: &Frame, rules: &Rules) -> Vec<Threat> {
    let next_layout = rules.map.layout_after(view.mechanics.terrain.phase.into());
    let is_dangerous = |threat: &Threat| match threat.peril {
        Peril::Goose => false,
        Peril::Phase => !next_layout.is_floor(threat.cell),
        _ => true,
    };
    view.threats(rules).filter(is_dangerous).collect()
}
