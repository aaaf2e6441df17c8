//! A kitchen together with its bots. The window and `simulate` both step this.

use crate::{
    bots::{
        BotLevel,
        kitchen::{Bots, StallMeter},
    },
    content::{FoodId, Ticks},
    sim::kitchen::{ChefCommands, ChefId, Frame, Kitchen, KitchenEvent, Rules, Setup},
};

pub struct Contest {
    kitchen: Kitchen,
    frame: Frame,
    seed: u64,
    bot_seats: Vec<(ChefId, BotLevel)>,
    bots: Bots,
    stalls: StallMeter,
}

impl Contest {
    pub fn new(setup: Setup, bot_seats: Vec<(ChefId, BotLevel)>) -> Self {
        let seed = setup.seed;
        Self::resume(Kitchen::new(setup), bot_seats, seed)
    }

    /// Plays on from wherever `kitchen` is.
    pub fn resume(mut kitchen: Kitchen, bot_seats: Vec<(ChefId, BotLevel)>, seed: u64) -> Self {
        let frame = kitchen.frame();
        Self {
            bots: Bots::new(&bot_seats, &frame, kitchen.rules(), seed),
            frame,
            stalls: StallMeter::default(),
            kitchen,
            seed,
            bot_seats,
        }
    }

    /// Plays one tick. `commands` holds the people's, and the bots add their own.
    pub fn step(&mut self, mut commands: ChefCommands) -> Vec<KitchenEvent> {
        self.bots.command(&self.frame, self.kitchen.rules(), &mut commands);
        let events = self.kitchen.step(&commands);
        self.frame = self.kitchen.frame();
        for chef in self.bot_seats.iter().filter_map(|&(id, _)| self.frame.chef(id)) {
            self.stalls.watch(chef, commands[chef.id]);
        }
        events
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn rules(&self) -> &Rules {
        self.kitchen.rules()
    }

    pub fn checksum(&mut self) -> u64 {
        self.kitchen.checksum()
    }

    /// The longest that a bot has wanted to move and got nowhere.
    pub fn longest_stall(&self) -> Ticks {
        self.stalls.longest()
    }

    pub fn working_on(&self, chef: ChefId) -> Option<FoodId> {
        self.bots.working_on(chef)
    }

    /// Hands these seats to bots, who all make their plans afresh.
    pub fn seat_bots(&mut self, bot_seats: Vec<(ChefId, BotLevel)>) {
        self.bots = Bots::new(&bot_seats, &self.frame, self.kitchen.rules(), self.seed);
        self.bot_seats = bot_seats;
    }

    pub fn reload(&mut self, rules: Rules) {
        self.kitchen.reload(rules);
        self.frame = self.kitchen.frame();
        // The old plans name foods by the old cookbook's ids.
        self.seat_bots(self.bot_seats.clone());
    }
}
