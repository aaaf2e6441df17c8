//! The bots of one team and level. They share what they see and plan, and split the errands.

use rand::Rng;

use super::{
    agenda::Agenda,
    atlas::Atlas,
    cook::Cook,
    errand::Errand,
    memory::Memory,
    nearby::{NearbyStations, depots},
    planner::Planner,
    rooms::Room,
    routes::Routes,
    situation::Situation,
};
use crate::{
    content::{Cell, FoodId, Skill, Ticks},
    seats::{SeatId, TeamId},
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
    /// Where each of the team's other chefs was last seen.
    partners: Vec<(SeatId, Cell)>,
    manned: Vec<Room>,
    skill: Skill,
    stations: NearbyStations,
    memory: Memory,
}

struct Work {
    /// One for each of the crew's chefs.
    cooks: Vec<Cook>,
    agenda: Agenda,
}

impl Crew {
    /// Makes a crew of `chefs`, who must be of one team and in the frame, in its order. There must be at least one.
    pub fn new(
        chefs: Vec<SeatId>,
        skill: Skill,
        frame: &Frame,
        rules: &Rules,
        atlas: &mut Atlas,
    ) -> Self {
        let team = chefs[0].team();
        let stations = NearbyStations::new(team, rules, atlas);
        let mut starts =
            rules.map.place(&frame.chefs.iter().map(|chef| chef.id).collect::<Vec<_>>());
        starts.retain(|(chef, _)| chef.team() == team);
        let routes = atlas.open_at(frame.mechanics.terrain, rules);
        let mut cooks = Vec::new();
        for chef in chefs.iter().filter_map(|&chef| frame.chef(chef)) {
            let start = starts
                .iter()
                .find(|(id, _)| *id == chef.id)
                .map_or(chef.body.cell(), |&(_, cell)| cell);
            let depots = depots(start, &rules.map.layout).filter(|_| skill.spare_dishes > 0);
            for target in stations.stoves.iter().chain(&stations.boards).copied().chain(depots) {
                routes.pin_throws(target, chef.talent);
            }
            cooks.push(Cook::new(start));
        }
        let memory = Memory::new(frame.seen_by(&chefs), &stations, rules);
        let partners = starts.into_iter().filter(|(chef, _)| !chefs.contains(chef)).collect();
        Self {
            outlook: CrewKnowledge { chefs, partners, manned: Vec::new(), skill, stations, memory },
            work: Work { cooks, agenda: Agenda::default() },
            has_acted: true,
        }
    }

    pub fn team(&self) -> TeamId {
        self.outlook.chefs[0].team()
    }

    pub fn working_on(&self, chef: SeatId) -> Option<FoodId> {
        let index = self.outlook.chefs.iter().position(|&member| member == chef)?;
        Some(self.work.cooks[index].errand?.purpose?.dish)
    }

    /// The ticks that each of its bots has spent with nothing to do.
    pub fn waits(&self) -> impl Iterator<Item = Ticks> {
        self.work.cooks.iter().map(|cook| cook.waited)
    }

    pub fn ask_for(&mut self, dish: Option<FoodId>) {
        self.work.agenda.asked = dish;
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
        let is_resting = |cook: &Cook| cook.is_resting(frame.clock.now);
        if !*has_acted && outlook.memory.dangers.is_empty() && work.cooks.iter().all(is_resting) {
            return;
        }
        let mut has_looked = std::mem::take(has_acted);
        if has_looked {
            outlook.look(frame, rules, routes);
        } else {
            outlook.memory.glance(frame, &outlook.chefs);
        }
        for index in 0..outlook.chefs.len() {
            let Some(me) = frame.chef(outlook.chefs[index]).filter(|me| me.stunned_until.is_none())
            else {
                continue;
            };
            if work.cooks[index].is_resting(frame.clock.now) {
                if outlook.skill.is_alert && !outlook.memory.dangers.is_empty() {
                    commands[me.id].walk =
                        work.cooks[index].dodge(me, &outlook.situation(me, rules, routes));
                }
                continue;
            }
            if work.cooks[index].wants_plan(me, &outlook.situation(me, rules, routes)) {
                if !std::mem::replace(&mut has_looked, true) {
                    outlook.look(frame, rules, routes);
                }
                let situation = outlook.situation(me, rules, routes);
                let errand = work.plan(index, me, &situation, dice);
                work.cooks[index].assign(errand, me, &situation);
            }
            commands[me.id] = work.command(index, me, &outlook.situation(me, rules, routes));
            *has_acted |= commands[me.id].action.is_some();
        }
    }
}

impl CrewKnowledge {
    fn look(&mut self, frame: &Frame, rules: &Rules, routes: &Routes) {
        self.memory.observe(frame.seen_by(&self.chefs), &self.chefs, rules);
        let seen = |chef: SeatId| self.memory.frame.chef(chef).map(|chef| chef.body.cell());
        for (partner, cell) in &mut self.partners {
            *cell = seen(*partner).unwrap_or(*cell);
        }
        let cells = self
            .chefs
            .iter()
            .filter_map(|&chef| seen(chef))
            .chain(self.partners.iter().map(|&(_, cell)| cell));
        self.manned.clear();
        self.manned.extend(cells.filter_map(|cell| routes.rooms.of(cell)));
        self.manned.sort_unstable();
        self.manned.dedup();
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
            has_partner: !self.partners.is_empty(),
            manned: &self.manned,
            // Ignore any slowing by glue, which is soon left behind.
            speed: me.abilities.speed.max(rules.content.tuning.chefs.speed),
            talent: me.talent,
        }
    }
}

impl Work {
    fn command(&mut self, index: usize, me: &Chef, situation: &Situation) -> ChefCommand {
        for (other, mate) in situation.members().enumerate().filter(|_| me.hands.food.is_some()) {
            if let Ok([mine, theirs]) = self.cooks.get_disjoint_mut([index, other])
                && let Some(throw) = mine.pass(me, mate, theirs, situation)
            {
                return throw;
            }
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
        let mut spare = Vec::with_capacity(things.len());
        spare.extend(
            food.filter(|&(cell, food)| !food.is_worthless() && situation.is_in_teams_reach(cell)),
        );
        spare.sort_unstable_by_key(|&(cell, _)| i64::from(cell.x) << 32 | i64::from(cell.y));
        let working = || {
            situation
                .members()
                .zip(&self.cooks)
                .filter_map(|(chef, cook)| Some((chef, cook.errand?)))
        };
        let in_hand: Vec<_> = working()
            .filter_map(|(chef, errand)| Some((errand.purpose?.station?, chef.hands.food?)))
            .collect();
        let mates = working().filter(|(chef, _)| chef.id != me.id && chef.stunned_until.is_none());
        let mates: Vec<_> = mates.map(|(chef, errand)| (chef.body.cell(), errand)).collect();

        self.agenda.revise(situation, &spare, dice);
        let cook = &self.cooks[index];
        let planner = Planner {
            situation,
            briefs: &self.agenda.briefs(situation, &spare, &in_hand),
            things: &things,
            spare: &spare,
            me,
            start: cook.start,
            current: cook.errand,
            dropped: cook.just_dropped(situation.now()),
            mates: &mates,
        };
        planner.choose()
    }
}
