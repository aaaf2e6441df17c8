//! Errands that a map's mechanics give: a second knife, a held plate, a chased goose, a turned sluice.

use super::{Candidate, Planner, SHORT_WALK, Urgency};
use crate::{
    bots::kitchen::errand::{ErrandAction, ErrandGoal},
    content::{Cell, FoodId, Tile},
    sim::kitchen::{Chef, Gangplank, Thing},
};

impl Planner<'_> {
    fn is_wanted(&self, food: FoodId) -> bool {
        self.situation.frame.is_ordered(food)
            || self.briefs.iter().any(|brief| brief.missing().contains(&food))
    }

    /// Errands to join in on a teammate's board, or to finish what was left on one.
    pub(super) fn chopping_help(&self) -> impl Iterator<Item = Candidate> {
        let situation = self.situation;
        situation.stations.boards.iter().filter_map(move |&board| {
            situation.user(board).filter(|chef| chef.team() == situation.team)?;
            let (food, work, needed) = situation.frame.chopping(board, situation.rules)?;
            let is_in_time =
                work > 0 && situation.travel(self.here(), board) < needed.saturating_sub(work);
            is_in_time.then(|| {
                self.candidate(
                    Urgency::Idle,
                    board,
                    ErrandAction::Chop,
                    Some(ErrandGoal::serving(food)),
                )
            })
        })
    }

    /// Errands to lower a gangplank for a teammate who is at it, and to hold it until they are across.
    pub(super) fn gangplank_help(&self) -> impl Iterator<Item = Candidate> {
        let (situation, layout) = (self.situation, self.situation.layout());
        situation.frame.mechanics.gangplanks.iter().filter_map(
            move |&Gangplank { number, .. }| {
                let planks = layout.stations(Tile::Gangplank(number));
                let is_at_it = |chef: &Chef| {
                    chef.id != self.me.id
                        && planks.iter().any(|plank| plank.steps_to(chef.body.cell()) <= 1)
                };
                let is_up = situation.frame.ground(situation.rules).is_raised(*planks.first()?);
                let is_holding = layout.tile(self.here()) == Tile::Plate(number);
                let mut team = situation.members().chain(situation.partners());
                team.any(is_at_it).then_some(()).filter(|()| is_up || is_holding)?;
                let control = situation.control_for(number, self.here())?;
                let is_mine = situation.travel(self.here(), control.at) <= SHORT_WALK / 2
                    && !self.is_covered(control.at, control.deed);
                is_mine.then(|| self.candidate(Urgency::Finish, control.at, control.deed, None))
            },
        )
    }

    /// Errands to run into a goose nearby that has something which the team wants.
    pub(super) fn geese_to_chase(&self) -> impl Iterator<Item = Candidate> {
        let geese = self.situation.frame.mechanics.geese.iter();
        let thieves = geese.filter(|goose| goose.food.is_some_and(|food| self.is_wanted(food)));
        let near = thieves.filter(|goose| {
            self.situation.travel(self.here(), goose.nest) <= SHORT_WALK
                && !self.is_covered(goose.nest, ErrandAction::Tread)
        });
        near.map(|goose| self.candidate(Urgency::Prepare, goose.nest, ErrandAction::Tread, None))
    }

    /// An errand to turn the channel round, if something that the team lacks would then come past it first.
    pub(super) fn sluice_to_turn(&self) -> Option<Candidate> {
        let (situation, layout) = (self.situation, self.situation.layout());
        let sluice = situation.nearest(self.here(), layout.stations(Tile::Sluice))?;
        let is_afloat = |food: FoodId| {
            situation.frame.lying.iter().any(|lying| {
                lying.thing == Thing::Food(food) && layout.flow(lying.cell, false).is_some()
            })
        };
        let is_lacking = |spout: &Cell| {
            situation.rules.map.pools[spout]
                .iter()
                .any(|&food| self.is_wanted(food) && !is_afloat(food))
        };
        let distance = |is_reversed: bool| {
            let spouts = layout.spouts(is_reversed).map(|(spout, _)| spout).filter(is_lacking);
            spouts.map(|spout| spout.steps_to(self.start)).min().unwrap_or(i32::MAX)
        };
        let is_reversed = situation.frame.mechanics.terrain.is_reversed;
        let is_better = distance(!is_reversed) < distance(is_reversed)
            && !self.is_covered(sluice, ErrandAction::Pull);
        is_better.then(|| self.candidate(Urgency::Prepare, sluice, ErrandAction::Pull, None))
    }
}
