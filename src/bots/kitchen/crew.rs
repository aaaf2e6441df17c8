//! The bots of one team and level. They share what they see and plan, and split the errands.

use rand::Rng;

use super::{
    choice::{has_room, next_project},
    cook::Cook,
    errand::Errand,
    memory::Memory,
    nearby::{NearbyStations, depots},
    planner::Planner,
    project::{Project, StoveNeed, partner_briefs},
    routes::Routes,
    situation::Situation,
};
use crate::{
    content::{Cell, FoodId, Skill, Ticks},
    seats::SeatId,
    sim::kitchen::{Chef, ChefCommand, ChefCommands, Frame, Rules},
};

pub(super) struct Crew {
    outlook: CrewKnowledge,
    work: Work,
    /// Whether a bot acted in the last tick, so that the crew must look at the result.
    has_acted: bool,
}

/// A crew's members and skill, and what it knows.
struct CrewKnowledge {
    chefs: Vec<SeatId>,
    skill: Skill,
    has_partner: bool,
    stations: NearbyStations,
    memory: Memory,
}

struct Work {
    /// One for each of the crew's chefs.
    cooks: Vec<Cook>,
    projects: Vec<Project>,
    /// When the crew last had no room for another project. While `None`, it takes one on at once.
    last_full: Option<Ticks>,
}

impl Crew {
    /// Makes a crew of `chefs`, who must be of one team. There must be at least one.
    pub fn new(
        chefs: Vec<SeatId>,
        skill: Skill,
        frame: &Frame,
        rules: &Rules,
        routes: &mut Routes,
    ) -> Self {
        let team = chefs[0].team();
        let has_partner =
            team.seats().any(|chef| frame.chef(chef).is_some() && !chefs.contains(&chef));
        let stations = NearbyStations::new(team, rules, routes);
        for chef in chefs.iter().filter_map(|&chef| frame.chef(chef)) {
            let depots = depots(chef.id, rules).filter(|_| skill.spare_dishes > 0);
            for target in stations.stoves.iter().copied().chain(depots) {
                routes.pin_throws(target, chef.talent);
            }
        }
        let memory = Memory::new(frame.seen_by(&chefs), &stations);
        let work = Work {
            cooks: chefs.iter().map(|_| Cook::default()).collect(),
            projects: Vec::new(),
            last_full: None,
        };
        Self {
            outlook: CrewKnowledge { chefs, skill, has_partner, stations, memory },
            work,
            has_acted: true,
        }
    }

    pub fn working_on(&self, chef: SeatId) -> Option<FoodId> {
        let index = self.outlook.chefs.iter().position(|&member| member == chef)?;
        Some(self.work.cooks[index].errand?.purpose?.dish)
    }

    /// Fills in the crew's commands, using only what its chefs see of `frame`.
    /// It takes in the whole view before any of them plans, and in between only the other chefs.
    pub fn command(
        &mut self,
        frame: &Frame,
        rules: &Rules,
        routes: &Routes,
        dice: &mut impl Rng,
        commands: &mut ChefCommands,
    ) {
        let Self { outlook, work, has_acted } = self;
        outlook.memory.glance(frame, &outlook.chefs);
        let mut has_looked = std::mem::take(has_acted);
        if has_looked {
            outlook.look(frame, rules);
        }
        for index in 0..outlook.chefs.len() {
            let is_free = |me: &&Chef| {
                me.stunned_until.is_none() && !work.cooks[index].is_resting(frame.clock.now)
            };
            let Some(me) = frame.chef(outlook.chefs[index]).filter(is_free) else {
                continue;
            };
            if work.cooks[index].wants_plan(me, &outlook.situation(me, rules, routes)) {
                if !std::mem::replace(&mut has_looked, true) {
                    outlook.look(frame, rules);
                }
                let errand = work.plan(index, me, &outlook.situation(me, rules, routes), dice);
                work.cooks[index].assign(errand, frame.clock.now);
            }
            commands[me.id] = work.command(index, me, &outlook.situation(me, rules, routes));
            *has_acted |= commands[me.id].action.is_some();
        }
    }
}

impl CrewKnowledge {
    fn look(&mut self, frame: &Frame, rules: &Rules) {
        self.memory.observe(frame.seen_by(&self.chefs), &self.chefs, rules);
    }

    fn situation<'a>(&'a self, me: &Chef, rules: &'a Rules, routes: &'a Routes) -> Situation<'a> {
        Situation {
            frame: &self.memory.frame,
            memory: &self.memory,
            rules,
            routes,
            stations: &self.stations,
            skill: &self.skill,
            team: me.id.team(),
            crew: &self.chefs,
            has_partner: self.has_partner,
            // Ignore any slowing by glue, which is soon left behind.
            speed: me.abilities.speed.max(rules.content.tuning.chefs.speed),
            talent: me.talent,
        }
    }
}

impl Work {
    fn command(&mut self, index: usize, me: &Chef, situation: &Situation) -> ChefCommand {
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
        let things = situation.spare_things();
        let food = things.iter().filter_map(|lying| Some((lying.cell, lying.thing.food()?)));
        let spare: Vec<_> = food.filter(|(_, food)| !food.is_worthless()).collect();
        self.projects.retain(|project| project.is_live(situation));
        self.take_on_project(situation, &spare, dice);

        let mut others = situation
            .members()
            .zip(&self.cooks)
            .filter(|(chef, _)| chef.id != me.id && chef.stunned_until.is_none());
        let planner = Planner {
            situation,
            briefs: &self.briefs(situation, &spare),
            things: &things,
            spare: &spare,
            me,
            current: self.cooks[index].errand,
            dropped: self.cooks[index].just_dropped(situation.now()),
            mate: others.find_map(|(chef, cook)| Some((chef.body.cell(), cook.errand?))),
        };
        planner.choose()
    }

    fn take_on_project(
        &mut self,
        situation: &Situation,
        spare: &[(Cell, FoodId)],
        dice: &mut impl Rng,
    ) {
        let (now, deliberation) = (situation.now(), situation.skill.deliberation_time);
        if !has_room(situation, &self.projects) {
            self.last_full = Some(now);
        } else if self.last_full.is_none_or(|then| now - then >= deliberation) {
            self.projects.extend(next_project(situation, &self.projects, spare, dice));
        }
    }

    fn briefs(&self, situation: &Situation, spare: &[(Cell, FoodId)]) -> Vec<StoveNeed> {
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
