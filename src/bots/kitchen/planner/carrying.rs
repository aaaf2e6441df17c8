//! The errand for full hands.

use super::{Candidate, Planner, SHORT_WALK, Urgency};
use crate::{
    bots::kitchen::{
        errand::{Deed, Purpose},
        project::Brief,
        routes::exits,
    },
    content::{Cell, FoodId, Tile},
};

/// How many cells around itself a bot looks for a table.
const PARKING_RADIUS: i32 = 3;

impl Planner<'_> {
    /// Where the food in hand should go: a stove that lacks it, a serving point, or out of the way.
    pub(super) fn use_for(&self, food: FoodId) -> Candidate {
        let situation = self.situation;
        let intended = self.current.and_then(|errand| errand.purpose);
        let is_intended =
            |brief: &Brief| intended.and_then(|purpose| purpose.stove) == Some(brief.stove);
        let is_sellable = situation.frame.is_ordered(food);
        let lacking = self.briefs.iter().filter(|brief| {
            brief.missing().contains(&food) && (is_intended(brief) || !is_sellable)
        });
        if let Some(brief) = lacking
            .min_by_key(|brief| (!is_intended(brief), situation.travel(self.here(), brief.stove)))
        {
            // A partner might load or light the stove while the throw is in the air.
            let is_partners =
                situation.user(brief.stove).is_some_and(|chef| situation.is_partner(chef));
            let is_watched =
                situation.partner().is_some_and(|chef| chef.body.cell().steps_to(brief.stove) <= 3);
            let deed = if is_partners || is_watched { Deed::Put } else { Deed::Toss };
            return self.candidate(
                Urgency::Finish,
                brief.stove,
                deed,
                Some(Purpose::of(brief, Some(food))),
            );
        }
        if is_sellable && let Some(counter) = situation.nearest(self.here(), Tile::ServingPoint) {
            return self.candidate(
                Urgency::Finish,
                counter,
                Deed::Serve,
                Some(Purpose::serving(food)),
            );
        }
        let bin = situation.nearest(self.here(), Tile::Bin);
        let bin = bin
            .filter(|&bin| food.is_worthless() && situation.travel(self.here(), bin) <= SHORT_WALK);
        let purpose = intended.map(|purpose| Purpose { part: None, ..purpose });
        self.candidate(
            Urgency::Prepare,
            bin.unwrap_or_else(|| self.parking(food)),
            Deed::Put,
            purpose,
        )
    }

    /// An empty table close by, or else the floor.
    fn parking(&self, food: FoodId) -> Cell {
        let (situation, here, layout) = (self.situation, self.here(), self.situation.layout());
        let is_empty = |cell: &Cell| situation.frame.pile(*cell).next().is_none();
        let table = here
            .square(PARKING_RADIUS)
            .filter(|&cell| layout.tile(cell) == Tile::Table && !food.is_worthless())
            .filter(is_empty)
            .min_by_key(|&cell| situation.travel(here, cell))
            .filter(|&cell| situation.travel(here, cell) <= SHORT_WALK);
        let floor = exits(layout, here).map(|(cell, _)| cell);
        table.or_else(|| floor.min_by_key(|cell| !is_empty(cell))).unwrap_or(here)
    }
}
