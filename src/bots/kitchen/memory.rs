//! What a crew believes: what it sees now, over what it saw last elsewhere.

use crate::{
    content::{Cell, Ticks, Tile},
    sim::kitchen::{ChefId, Flight, FoodPoint, Frame, Lying, Rules, Stove},
};

pub(super) struct Memory {
    /// It has every stove and food point. One that was never seen is taken to be empty.
    pub frame: Frame,
    /// When each food point was last in sight.
    looked_at: Vec<Ticks>,
}

impl Memory {
    pub fn new(view: Frame, rules: &Rules) -> Self {
        let stoves = rules.map.layout.stations(Tile::Stove).iter();
        let mut stoves: Vec<_> = stoves.map(|&cell| Stove { cell, pot: None }).collect();
        stoves.sort_unstable_by_key(|stove| stove.cell);
        let food_points: Vec<_> =
            rules.map.pools.keys().map(|&cell| FoodPoint::empty(cell)).collect();
        Self { looked_at: vec![0; food_points.len()], frame: Frame { stoves, food_points, ..view } }
    }

    /// Takes in the `view` of those `eyes`.
    pub fn observe(&mut self, mut view: Frame, eyes: &[ChefId], rules: &Rules) {
        let (old, now, sight) = (&mut self.frame, view.clock.now, view.sight_of(eyes));
        let mut seen = view.stoves.iter().peekable();
        for stove in &mut old.stoves {
            *stove = *seen.next_if(|seen| seen.cell == stove.cell).unwrap_or(stove);
        }
        let mut seen = view.food_points.iter().peekable();
        for (point, looked_at) in old.food_points.iter_mut().zip(&mut self.looked_at) {
            if let Some(seen) = seen.next_if(|seen| seen.cell == point.cell) {
                (*point, *looked_at) = (*seen, now);
            }
        }
        // What flies out of sight is taken to land where it was heading.
        for &Flight { serial, thing, by, trajectory } in &old.flights {
            if view.flights.iter().all(|flight| flight.serial != serial) {
                old.lying.push(Lying {
                    serial,
                    thing,
                    cell: trajectory.landing(&rules.map.layout),
                    since: now,
                    by: Some(by),
                });
            }
        }
        let in_sight = view.lying.len();
        let elsewhere = old
            .lying
            .iter()
            .filter(|lying| !sight.covers(lying.cell) && !lying.is_spoiled(now, rules));
        view.lying.extend(elsewhere);
        if view.lying.len() > in_sight {
            view.lying.sort_by_key(|lying| lying.serial);
        }
        view.stoves = std::mem::take(&mut old.stoves);
        view.food_points = std::mem::take(&mut old.food_points);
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
