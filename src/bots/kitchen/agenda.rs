//! A crew's projects: dropping the dead ones, taking on new ones, and what they all need next.

use rand::Rng;

use super::{
    choice::{free_station, has_room, is_abandoned, next_project},
    project::{Brief, Project, partner_briefs},
    situation::Situation,
};
use crate::{
    content::{Cell, FoodId, TICKS_PER_SECOND, Ticks},
    sim::kitchen::Serial,
};

/// How long a crew that found nothing to begin waits to look again, unless an order comes or a project ends.
const SECOND_LOOK: Ticks = TICKS_PER_SECOND;

#[derive(Default)]
pub(super) struct Agenda {
    projects: Vec<Project>,
    /// When the crew last had no room for another project. While `None`, it takes one on at once.
    last_full: Option<Ticks>,
    /// The dish whose ticket a person on the team is pointing at.
    pub asked: Option<FoodId>,
    /// How much food lay ready when the crew last chose.
    spare_seen: usize,
    /// When it last found nothing worth beginning, with the newest order and the number of projects then.
    fruitless: Option<(Ticks, Option<Serial>, usize)>,
}

impl Agenda {
    pub fn revise(&mut self, situation: &Situation, spare: &[(Cell, FoodId)], dice: &mut impl Rng) {
        self.projects.retain(|project| project.is_live(situation));
        // Where a partner hands food across, what they hand over decides what is cooked.
        if std::mem::replace(&mut self.spare_seen, spare.len()) < spare.len()
            && situation.has_partner
            && situation.is_divided()
        {
            let is_fed = |project: &Project| {
                situation
                    .book()
                    .chain([project.dish])
                    .iter()
                    .any(|part| spare.iter().any(|(_, food)| food == part))
            };
            self.projects.retain(|project| project.is_begun(situation) || is_fed(project));
        }
        if let Some(dish) = self.asked.filter(|&dish| !self.is_under_way(dish, situation, spare)) {
            let mut kept = self.projects.clone();
            kept.retain(|project| project.is_begun(situation));
            if let Some(project) = next_project(situation, &kept, spare, Some(dish), dice) {
                self.projects = [&[project], &*kept].concat();
            }
        }
        let (now, deliberation) = (situation.now(), situation.skill.deliberation_time);
        let (newest, count) =
            (situation.frame.orders.last().map(|order| order.serial), self.projects.len());
        let is_fruitless = self.fruitless.is_some_and(|(then, order, projects)| {
            (order, projects) == (newest, count) && now < then + SECOND_LOOK
        });
        if is_fruitless {
            return;
        }
        if !has_room(situation, &self.projects) {
            self.last_full = Some(now);
        } else if self.last_full.is_none_or(|then| now - then >= deliberation) {
            let next = next_project(situation, &self.projects, spare, None, dice);
            self.fruitless = next.is_none().then_some((now, newest, count));
            self.projects.extend(next);
        }
    }

    /// Whether the team is making `dish` already, or has it.
    fn is_under_way(&self, dish: FoodId, situation: &Situation, spare: &[(Cell, FoodId)]) -> bool {
        let frame = situation.frame;
        let pots = frame.stoves.iter().filter_map(|stove| situation.live_pot(stove.cell));
        let cooking = pots.filter(|pot| pot.by.team() == situation.team).map(|pot| pot.makes);
        let carried =
            situation.members().chain(situation.partners()).filter_map(|chef| chef.hands.food);
        let planned = self.projects.iter().map(|project| project.dish);
        planned
            .chain(cooking)
            .chain(carried)
            .chain(spare.iter().map(|&(_, food)| food))
            .any(|food| food.is(dish))
    }

    /// What each station needs. `in_hand` is the food that is being carried, with the station that it is for.
    /// A project gets a helper here when it needs one, and gives it back when it no longer does.
    pub fn briefs(
        &mut self,
        situation: &Situation,
        spare: &[(Cell, FoodId)],
        in_hand: &[(Cell, FoodId)],
    ) -> Vec<Brief> {
        let book = situation.book();
        let mut unclaimed: Vec<FoodId> = spare.iter().map(|&(_, food)| food).collect();
        let mut briefs = if situation.has_partner {
            partner_briefs(situation, &self.projects)
        } else {
            Vec::new()
        };
        for index in 0..self.projects.len() {
            let project = self.projects[index];
            let carried =
                in_hand.iter().filter(|(station, _)| project.stations().any(|own| own == *station));
            let batches = project.batches(
                situation,
                &carried.map(|&(_, food)| food).collect::<Vec<_>>(),
                &mut unclaimed,
            );
            let is_main = |batch: &&FoodId| book.station(**batch) == book.station(project.dish);
            briefs.extend(
                batches
                    .iter()
                    .find(is_main)
                    .map(|&batch| project.brief(project.station, batch, situation)),
            );

            let errand = batches.iter().find(|batch| !is_main(batch));
            let kept = project.helper.filter(|&helper| match errand {
                Some(_) => {
                    situation.user(helper).is_none_or(|chef| chef.team() == situation.team)
                        || is_abandoned(helper, situation)
                }
                None => situation.live_pot(helper).is_some(),
            });
            let helper =
                kept.or_else(|| free_station(book.station(*errand?), situation, &self.projects));
            briefs.extend(
                helper.zip(errand).map(|(helper, &batch)| project.brief(helper, batch, situation)),
            );
            self.projects[index] =
                Project { helper, lacks_helper: errand.is_some() && helper.is_none(), ..project };
        }
        briefs
    }
}
