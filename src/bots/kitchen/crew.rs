//! The `normal` bots of one team. They share their projects, and split the errands between them.

use rand::Rng;

use super::{
    choice::next_project,
    cook::Cook,
    errand::Errand,
    planner::Planner,
    project::{Brief, Project, partner_briefs},
    routes::Routes,
    situation::Situation,
};
use crate::{
    content::{Cell, FoodId},
    sim::kitchen::{Chef, ChefCommands, ChefId, Frame, Rules, TeamId},
};

pub(super) struct Crew {
    team: TeamId,
    chefs: Vec<ChefId>,
    work: Work,
}

struct Work {
    /// One for each of the crew's chefs.
    cooks: Vec<Cook>,
    projects: Vec<Project>,
}

impl Crew {
    pub fn new(team: TeamId, chefs: Vec<ChefId>) -> Self {
        let work =
            Work { cooks: chefs.iter().map(|_| Cook::default()).collect(), projects: Vec::new() };
        Self { team, chefs, work }
    }

    pub fn working_on(&self, chef: ChefId) -> Option<FoodId> {
        let index = self.chefs.iter().position(|&member| member == chef)?;
        Some(self.work.cooks[index].errand?.purpose?.dish)
    }

    pub fn command(
        &mut self,
        frame: &Frame,
        rules: &Rules,
        routes: &Routes,
        dice: &mut impl Rng,
        commands: &mut ChefCommands,
    ) {
        let situation = Situation { frame, rules, routes, team: self.team, crew: &self.chefs };
        for (index, me) in members(&situation).enumerate() {
            if self.work.cooks[index].is_resting(situation.now()) {
                continue;
            }
            if self.work.cooks[index].wants_plan(me, &situation) {
                let errand = self.work.plan(index, me, &situation, dice);
                self.work.cooks[index].assign(errand, situation.now());
            }
            commands[me.id] = self.work.cooks[index].command(me, &situation);
        }
    }
}

fn members<'a>(situation: &'a Situation) -> impl Iterator<Item = &'a Chef> {
    situation.frame.chefs.iter().filter(|chef| situation.is_crew(chef.id))
}

impl Work {
    fn plan(
        &mut self,
        index: usize,
        me: &Chef,
        situation: &Situation,
        dice: &mut impl Rng,
    ) -> Errand {
        self.projects.retain(|project| project.is_live(situation));
        self.projects.extend(next_project(situation, &self.projects, dice));

        let spare: Vec<_> = situation.spare_food().collect();
        let mut others = members(situation).zip(&self.cooks).filter(|(chef, _)| chef.id != me.id);
        let planner = Planner {
            situation,
            briefs: &self.briefs(situation, &spare),
            spare: &spare,
            me,
            current: self.cooks[index].errand,
            mate: others.find_map(|(chef, cook)| Some((chef.body.cell(), cook.errand?))),
        };
        planner.choose()
    }

    fn briefs(&self, situation: &Situation, spare: &[(Cell, FoodId)]) -> Vec<Brief> {
        let in_hand = members(situation).zip(&self.cooks).filter_map(|(chef, cook)| {
            let stove = cook.errand.and_then(|errand| errand.purpose?.stove);
            Some((stove, chef.hands.food?))
        });
        let in_hand: Vec<_> = in_hand.collect();
        let mut unclaimed: Vec<FoodId> = spare.iter().map(|&(_, food)| food).collect();

        let mut briefs = partner_briefs(situation);
        for project in &self.projects {
            let carried = in_hand.iter().filter(|(stove, _)| *stove == Some(project.stove));
            let carried: Vec<_> = carried.map(|&(_, food)| food).collect();
            briefs.push(project.brief(situation, &carried, &mut unclaimed));
        }
        briefs
    }
}
