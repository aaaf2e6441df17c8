//! Errands for a bot that is holding food.

use super::{Candidate, Planner, SHORT_WALK, Urgency};
use crate::{
    bots::kitchen::{
        errand::{Errand, ErrandAction, ErrandGoal},
        project::Brief,
    },
    content::{Cell, FoodId, Tile},
};

/// How many cells around itself a bot looks for a table.
const PARKING_RADIUS: i32 = 3;

impl Planner<'_> {
    /// Where the food in hand should go: a station that lacks it, a serving point, or out of the way.
    pub(super) fn use_for(&self, food: FoodId) -> Candidate {
        let situation = self.situation;
        let intended = self.current.and_then(|errand| errand.purpose);
        let is_intended =
            |brief: &Brief| intended.and_then(|purpose| purpose.station) == Some(brief.station);
        let is_sellable = situation.frame.is_ordered(food);
        let lacking = self.briefs.iter().filter(|brief| {
            brief.missing().contains(&food) && (is_intended(brief) || !is_sellable)
        });
        // Food that is lacking in this very room stays here, or two rooms would pass it to and fro.
        let dislike = |brief: &&Brief| {
            (
                !self.can_bring(brief.station, ErrandAction::Toss),
                !is_intended(brief),
                situation.travel(self.here(), brief.station),
            )
        };
        if let Some(brief) = lacking.min_by_key(dislike) {
            // A partner might load or light the stove while the throw is in the air.
            let is_partners =
                situation.user(brief.station).is_some_and(|chef| situation.is_partner(chef));
            let is_watched =
                situation.partners().any(|chef| chef.body.cell().steps_to(brief.station) <= 3);
            let goal = ErrandGoal::of(brief, Some(food));
            let by_hand = (is_partners || is_watched)
                .then(|| self.bring(brief.station, ErrandAction::Put, goal));
            if let Some(candidate) =
                by_hand.flatten().or_else(|| self.bring(brief.station, ErrandAction::Toss, goal))
            {
                return candidate;
            }
        }
        if is_sellable
            && let Some(counter) = situation.nearest_counter(self.here())
            && let Some(candidate) =
                self.bring(counter, ErrandAction::Serve, ErrandGoal::serving(food))
        {
            return candidate;
        }

        let bin = situation.nearest(self.here(), &situation.stations.bins);
        let bin = bin
            .filter(|&bin| food.is_worthless() && situation.travel(self.here(), bin) <= SHORT_WALK);
        let purpose = intended.map(|purpose| ErrandGoal { part: None, ..purpose });
        // The best place depends on where the bot is, so choosing again would make it dither.
        if let Some(errand) = self.current.filter(|errand| self.is_parking(errand)) {
            return self.candidate(Urgency::Prepare, errand.at, errand.deed, purpose);
        }
        if let Some(depot) = self.depot().filter(|_| !food.is_worthless()) {
            return self.candidate(Urgency::Prepare, depot, ErrandAction::Toss, purpose);
        }
        self.candidate(
            Urgency::Prepare,
            bin.unwrap_or_else(|| self.parking(food)),
            ErrandAction::Put,
            purpose,
        )
    }

    /// The errand of bringing the food in hand to `target`, or to a teammate who is better placed.
    fn bring(&self, target: Cell, deed: ErrandAction, goal: ErrandGoal) -> Option<Candidate> {
        if self.can_bring(target, deed) {
            return Some(self.candidate(Urgency::Finish, target, deed, Some(goal)));
        }
        let spot = self.situation.handover(
            self.here(),
            target,
            deed,
            self.current.map(|errand| errand.at),
        )?;
        Some(self.candidate(Urgency::Finish, spot, ErrandAction::Toss, Some(goal)))
    }

    fn is_parking(&self, errand: &Errand) -> bool {
        matches!(errand.deed, ErrandAction::Put | ErrandAction::Toss)
            && matches!(
                self.situation.layout().tile(errand.at),
                Tile::Floor | Tile::Wet | Tile::Rockfall | Tile::Table
            )
            && self.situation.frame.pile(errand.at).next().is_none()
    }

    /// Where to leave `food`: an empty table close by, or else the floor.
    fn parking(&self, food: FoodId) -> Cell {
        let (situation, here, layout) = (self.situation, self.here(), self.situation.layout());
        let is_empty = |cell: &Cell| situation.frame.pile(*cell).next().is_none();
        let table = here
            .square(PARKING_RADIUS)
            .filter(|&cell| layout.tile(cell) == Tile::Table && !food.is_worthless())
            .filter(is_empty)
            .map(|cell| (situation.time_for(situation.routes.short_walk(here, cell)), cell))
            .min_by_key(|&(time, _)| time)
            .and_then(|(time, cell)| (time <= SHORT_WALK).then_some(cell));
        let floor =
            situation.routes.paths.exits(here).map(|(cell, _)| cell).filter(|&cell| {
                !matches!(layout.tile(cell), Tile::Gangplank(_) | Tile::Passage(_))
            });
        table.or_else(|| floor.min_by_key(|cell| !is_empty(cell))).unwrap_or(here)
    }
}
