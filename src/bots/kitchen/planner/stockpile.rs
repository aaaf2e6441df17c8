//! Errands of a crew that cooks ahead: gathering food at home before it is needed.

use super::{Candidate, Planner, Urgency};
use crate::{
    bots::kitchen::{errand::ErrandAction, nearby::depots},
    content::{Cell, TICKS_PER_SECOND, Ticks},
};

/// How many of each ingredient are kept lying ready.
const DEPTH: usize = 2;
/// The walking time from a bot's start within which a cell counts as home.
const RADIUS: Ticks = TICKS_PER_SECOND * 5 / 2;
/// How long a bot will carry something that it finds away from home before it throws it there.
const RUN_UP: Ticks = TICKS_PER_SECOND * 3 / 2;
/// A bot stocks up only if fetching what it needs now would take this much longer.
const RELUCTANCE: Ticks = 4 * TICKS_PER_SECOND;

impl Planner<'_> {
    fn stocks_up(&self) -> bool {
        self.situation.skill.spare_dishes > 0
    }

    fn is_at_home(&self, cell: Cell) -> bool {
        self.situation.is_within(cell, self.start, RADIUS)
    }

    /// Whether a short run from `cell` brings home within a throw.
    /// For a Strongman, that includes the neighbours' kitchens.
    fn is_a_throw_from_home(&self, cell: Cell) -> bool {
        let situation = self.situation;
        let approach = situation.routes.by_throw(self.start, self.me.talent);
        situation.time_on(cell, approach) <= RUN_UP
    }

    /// Errands to take food that the crew is short of, so that its food point restocks meanwhile.
    pub(super) fn stocking_up(&self) -> impl Iterator<Item = Candidate> {
        let situation = self.situation;
        let points = situation.frame.food_points.iter().filter(|_| self.stocks_up());
        points.filter_map(move |point| {
            let food = point.stock?;
            let ready =
                self.spare.iter().filter(|&&(cell, kind)| kind == food && self.is_at_home(cell));
            let is_worth_it = self.is_at_home(point.cell)
                && situation.rules.map.pools[&point.cell].len() > 1
                && ready.count() < DEPTH
                && !self.is_covered(point.cell, ErrandAction::Take);
            is_worth_it.then(|| Candidate {
                risk: RELUCTANCE,
                ..self.candidate(Urgency::Prepare, point.cell, ErrandAction::Take, None)
            })
        })
    }

    /// Errands to fetch cooked food that was left lying elsewhere, and can be thrown home.
    pub(super) fn looting(&self) -> impl Iterator<Item = Candidate> {
        let situation = self.situation;
        let spare = self.spare.iter().filter(|_| self.stocks_up() && situation.skill.raids);
        let loot = spare.filter(move |&&(cell, food)| {
            !situation.book().is_raw(food)
                && !self.is_at_home(cell)
                && self.is_a_throw_from_home(cell)
                && !self.is_covered(cell, ErrandAction::Take)
        });
        loot.map(|&(cell, _)| self.candidate(Urgency::Prepare, cell, ErrandAction::Take, None))
    }

    /// Where to throw food that is not needed yet, if the bot is away from home but within a throw.
    pub(super) fn depot(&self) -> Option<Cell> {
        let (situation, here) = (self.situation, self.here());
        if !self.stocks_up() || self.is_at_home(here) || !self.is_a_throw_from_home(here) {
            return None;
        }
        let (frame, layout) = (situation.frame, situation.layout());
        let is_free = |&cell: &Cell| {
            frame.pile(cell).next().is_none()
                && frame.flights.iter().all(|flight| flight.trajectory.landing(layout) != cell)
        };
        let cells = depots(self.start, layout).filter(is_free);
        cells.min_by_key(|&cell| {
            situation.time_on(here, situation.routes.by_throw(cell, self.me.talent))
        })
    }
}
