//! The `normal` bots of one team. They share what they see and plan, and split the errands.

use rand::Rng;

use super::{
    choice::next_project,
    cook::Cook,
    errand::Errand,
    memory::Memory,
    planner::Planner,
    project::{Brief, Project, partner_briefs},
    routes::Routes,
    situation::Situation,
};
use crate::{
    content::{Cell, FoodId},
    sim::kitchen::{Chef, ChefCommand, ChefCommands, ChefId, Frame, Rules},
};

pub(super) struct Crew {
    pub chefs: Vec<ChefId>,
    has_partner: bool,
    memory: Memory,
    work: Work,
}

struct Work {
    /// One for each of the crew's chefs.
    cooks: Vec<Cook>,
    projects: Vec<Project>,
}

impl Crew {
    /// `chefs` are of one team, which `has_partner` if somebody else is in it too.
    pub fn new(chefs: Vec<ChefId>, has_partner: bool, view: Frame, rules: &Rules) -> Self {
        let work =
            Work { cooks: chefs.iter().map(|_| Cook::default()).collect(), projects: Vec::new() };
        Self { chefs, has_partner, memory: Memory::new(view, rules), work }
    }

    pub fn working_on(&self, chef: ChefId) -> Option<FoodId> {
        let index = self.chefs.iter().position(|&member| member == chef)?;
        Some(self.work.cooks[index].errand?.purpose?.dish)
    }

    pub fn command(
        &mut self,
        view: Frame,
        rules: &Rules,
        routes: &Routes,
        dice: &mut impl Rng,
        commands: &mut ChefCommands,
    ) {
        self.memory.observe(view, &self.chefs, rules);
        let frame = &self.memory.frame;
        for (index, me) in
            frame.chefs.iter().filter(|chef| self.chefs.contains(&chef.id)).enumerate()
        {
            let situation = Situation {
                frame,
                memory: &self.memory,
                rules,
                routes,
                team: me.id.team(),
                crew: &self.chefs,
                has_partner: self.has_partner,
                // Glue is soon left behind.
                speed: me.abilities.speed.max(rules.content.tuning.chefs.speed),
            };
            if me.stunned_until.is_none() && !self.work.cooks[index].is_resting(situation.now()) {
                commands[me.id] = self.work.command(index, me, &situation, dice);
            }
        }
    }
}

impl Work {
    fn command(
        &mut self,
        index: usize,
        me: &Chef,
        situation: &Situation,
        dice: &mut impl Rng,
    ) -> ChefCommand {
        if self.cooks[index].wants_plan(me, situation) {
            let errand = self.plan(index, me, situation, dice);
            self.cooks[index].assign(errand, situation.now());
        }
        if let Some((other, mate)) =
            situation.members().enumerate().find(|&(other, _)| other != index)
            && let Ok([mine, theirs]) = self.cooks.get_disjoint_mut([index, other])
            && let Some(throw) = mine.pass(me, mate, theirs, situation)
        {
            return throw;
        }
        self.cooks[index].command(me, situation)
    }

    fn plan(
        &mut self,
        index: usize,
        me: &Chef,
        situation: &Situation,
        dice: &mut impl Rng,
    ) -> Errand {
        let spare: Vec<_> = situation.spare_food().collect();
        self.projects.retain(|project| project.is_live(situation));
        self.projects.extend(next_project(situation, &self.projects, &spare, dice));

        let mut others = situation
            .members()
            .zip(&self.cooks)
            .filter(|(chef, _)| chef.id != me.id && chef.stunned_until.is_none());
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
        let in_hand = situation.members().zip(&self.cooks).filter_map(|(chef, cook)| {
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
