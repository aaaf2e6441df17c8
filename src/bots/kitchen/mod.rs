//! Kitchen bots. Those of one team and level form a [`Crew`], which plans for them together.

mod choice;
mod cook;
mod crew;
mod errand;
mod gadgets;
mod memory;
mod nearby;
mod paths;
mod planner;
mod project;
mod random;
mod routes;
mod situation;
mod stalls;
mod steering;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub use paths::walking_distances;
pub use stalls::StallMeter;

use super::BotLevel;
use crate::{
    content::{FoodId, Skills},
    seats::{SeatId, TeamId},
    sim::kitchen::{ChefCommands, Frame, Rules},
};
use crew::Crew;
use random::RandomBot;
use routes::Routes;

/// All the bots of one match.
pub struct KitchenBots {
    crews: Vec<Crew>,
    wanderers: Vec<RandomBot>,
    /// The routes that the crews share. `None` if there are no crews.
    routes: Option<Routes>,
    dice: Xoshiro256PlusPlus,
}

impl KitchenBots {
    pub fn new(seats: &[(SeatId, BotLevel)], frame: &Frame, rules: &Rules, seed: u64) -> Self {
        let at_level =
            |level: BotLevel| seats.iter().filter(move |seat| seat.1 == level).map(|seat| seat.0);
        let Skills { easy, normal, hard } = rules.content.skills;
        let skills = [(BotLevel::Easy, easy), (BotLevel::Normal, normal), (BotLevel::Hard, hard)];
        let (mut crews, mut routes) = (Vec::new(), None);
        for (team, (level, skill)) in TeamId::all().flat_map(|team| skills.map(|pair| (team, pair)))
        {
            let chefs: Vec<_> = at_level(level).filter(|chef| chef.team() == team).collect();
            if !chefs.is_empty() {
                let routes = routes.get_or_insert_with(|| Routes::new(rules));
                crews.push(Crew::new(chefs, skill, frame, rules, routes));
            }
        }
        Self {
            crews,
            wanderers: at_level(BotLevel::Random).map(RandomBot::new).collect(),
            routes,
            // The seed is inverted, so that the bots' rolls do not predict the kitchen's.
            dice: Xoshiro256PlusPlus::seed_from_u64(!seed),
        }
    }

    /// Fills in each bot's command for the tick after `frame`. A bot uses only what its crew sees.
    pub fn command(&mut self, frame: &Frame, rules: &Rules, commands: &mut ChefCommands) {
        if let Some(routes) = &mut self.routes {
            routes.tidy(frame.clock.now);
            for crew in &mut self.crews {
                crew.command(frame, rules, routes, &mut self.dice, commands);
            }
        }
        for wanderer in &mut self.wanderers {
            commands[wanderer.chef] = wanderer.command(frame.clock.now, rules, &mut self.dice);
        }
    }

    /// The dish that a bot is working towards, for its teammate to see.
    pub fn working_on(&self, chef: SeatId) -> Option<FoodId> {
        self.crews.iter().find_map(|crew| crew.working_on(chef))
    }
}
