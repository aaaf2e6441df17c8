//! Kitchen bots. Those of one team and level form a [`Crew`], which plans for them together.

mod agenda;
mod atlas;
mod choice;
mod cook;
mod crew;
mod crossings;
mod dodging;
mod droughts;
mod errand;
mod gadgets;
mod memory;
mod nearby;
mod paths;
mod planner;
mod project;
mod random;
mod rooms;
mod routes;
mod situation;
mod stalls;
mod steering;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub use droughts::DroughtMeter;
pub use paths::walking_distances;
pub use stalls::StallMeter;

use super::BotLevel;
use crate::{
    content::{FoodId, Skills, Ticks},
    seats::{SeatId, TeamId},
    sim::kitchen::{ChefCommands, Frame, Rules},
};
use atlas::Atlas;
use crew::Crew;
use random::RandomBot;

/// All the bots of one match.
pub struct KitchenBots {
    crews: Vec<Crew>,
    wanderers: Vec<RandomBot>,
    /// The routes that the crews share. `None` if there are no crews.
    atlas: Option<Atlas>,
    dice: Xoshiro256PlusPlus,
}

impl KitchenBots {
    pub fn new(seats: &[(SeatId, BotLevel)], frame: &Frame, rules: &Rules, seed: u64) -> Self {
        let at_level =
            |level: BotLevel| seats.iter().filter(move |seat| seat.1 == level).map(|seat| seat.0);
        let Skills { easy, normal, hard } = rules.content.skills;
        let skills = [(BotLevel::Easy, easy), (BotLevel::Normal, normal), (BotLevel::Hard, hard)];
        let (mut crews, mut atlas) = (Vec::new(), None);
        for (team, (level, skill)) in TeamId::all().flat_map(|team| skills.map(|pair| (team, pair)))
        {
            let chefs = frame.chefs.iter().map(|chef| chef.id).filter(|chef| chef.team() == team);
            let chefs: Vec<_> = chefs.filter(|&chef| seats.contains(&(chef, level))).collect();
            if !chefs.is_empty() {
                let atlas = atlas.get_or_insert_with(|| Atlas::new(rules));
                crews.push(Crew::new(chefs, skill, frame, rules, atlas));
            }
        }
        Self {
            crews,
            wanderers: at_level(BotLevel::Random).map(RandomBot::new).collect(),
            atlas,
            // The seed is inverted, so that the bots' rolls do not predict the kitchen's.
            dice: Xoshiro256PlusPlus::seed_from_u64(!seed),
        }
    }

    /// Fills in each bot's command for the tick after `frame`. A bot uses only what its crew sees.
    pub fn command(&mut self, frame: &Frame, rules: &Rules, commands: &mut ChefCommands) {
        if let Some(atlas) = &mut self.atlas {
            let routes = atlas.open_at(frame.mechanics.terrain, rules);
            routes.tidy(frame.clock.now);
            for crew in &mut self.crews {
                crew.command(frame, rules, routes, &mut self.dice, commands);
            }
        }
        for wanderer in &mut self.wanderers {
            commands[wanderer.chef] = wanderer.command(frame.clock.now, rules, &mut self.dice);
        }
    }

    /// Has a team's bots make `dish` next, unless the team is making it already. `None` leaves it to them.
    pub fn ask_for(&mut self, team: TeamId, dish: Option<FoodId>) {
        self.crews
            .iter_mut()
            .filter(|crew| crew.team() == team)
            .for_each(|crew| crew.ask_for(dish));
    }

    /// The ticks that each bot that cooks has spent with nothing to do.
    pub fn waits(&self) -> impl Iterator<Item = Ticks> {
        self.crews.iter().flat_map(Crew::waits)
    }

    /// The dish that a bot is working towards, for its teammate to see.
    pub fn working_on(&self, chef: SeatId) -> Option<FoodId> {
        self.crews.iter().find_map(|crew| crew.working_on(chef))
    }
}
