//! Kitchen bots. The `normal` ones of a team form a [`Crew`], which plans for them together.

mod choice;
mod cook;
mod crew;
mod errand;
mod gadgets;
mod memory;
mod planner;
mod project;
mod routes;
mod situation;
mod stalls;
mod steering;
mod wanderer;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub use stalls::StallMeter;

use super::BotLevel;
use crate::{
    content::FoodId,
    sim::kitchen::{ChefCommands, ChefId, Frame, Rules, TeamId},
};
use crew::Crew;
use routes::Routes;
use wanderer::Wanderer;

/// All the bots of one match.
pub struct Bots {
    crews: Vec<Crew>,
    wanderers: Vec<Wanderer>,
    routes: Routes,
    dice: Xoshiro256PlusPlus,
}

impl Bots {
    pub fn new(seats: &[(ChefId, BotLevel)], frame: &Frame, rules: &Rules, seed: u64) -> Self {
        let at_level =
            |level: BotLevel| seats.iter().filter(move |seat| seat.1 == level).map(|seat| seat.0);
        let crews = TeamId::all().filter_map(|team| {
            let chefs: Vec<_> =
                at_level(BotLevel::Normal).filter(|chef| chef.team() == team).collect();
            let has_partner =
                team.chefs().any(|chef| frame.chef(chef).is_some() && !chefs.contains(&chef));
            let view = frame.seen_by(&chefs);
            (!chefs.is_empty()).then(|| Crew::new(chefs, has_partner, view, rules))
        });
        Self {
            crews: crews.collect(),
            wanderers: at_level(BotLevel::Random).map(Wanderer::new).collect(),
            routes: Routes::new(rules),
            // Inverted, so that the bots' rolls do not foretell the kitchen's.
            dice: Xoshiro256PlusPlus::seed_from_u64(!seed),
        }
    }

    /// Fills in each bot's command for the tick after `frame`. Each gets only what its chefs see of it.
    pub fn command(&mut self, frame: &Frame, rules: &Rules, commands: &mut ChefCommands) {
        for crew in &mut self.crews {
            crew.command(frame.seen_by(&crew.chefs), rules, &self.routes, &mut self.dice, commands);
        }
        for wanderer in &mut self.wanderers {
            commands[wanderer.chef] = wanderer.command(frame.clock.now, rules, &mut self.dice);
        }
    }

    /// The dish that a bot is working towards, for its teammate to see.
    pub fn working_on(&self, chef: ChefId) -> Option<FoodId> {
        self.crews.iter().find_map(|crew| crew.working_on(chef))
    }
}
