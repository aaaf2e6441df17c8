//! A kitchen together with its bots. The window and `simulate` both step this.

use crate::{
    bots::{
        BotLevel,
        external::{ExternalBot, Failure, Program, TimeoutPolicy},
        kitchen::{DroughtMeter, KitchenBots, StallMeter},
    },
    content::{FoodId, Ticks},
    replay::{InputLog, KitchenLog},
    seats::{SeatId, TeamId},
    sim::kitchen::{ChefCommands, Frame, Kitchen, KitchenEvent, Rules, Setup, Staging},
};

pub struct KitchenMatch {
    kitchen: Kitchen,
    frame: Frame,
    seed: u64,
    bot_seats: Vec<(SeatId, BotLevel)>,
    bots: KitchenBots,
    external_bots: Vec<ExternalBot>,
    timeout_policy: TimeoutPolicy,
    stalls: StallMeter,
    droughts: DroughtMeter,
    log: Option<KitchenLog>,
}

impl KitchenMatch {
    pub fn new(setup: Setup, bot_seats: Vec<(SeatId, BotLevel)>) -> Self {
        let seed = setup.seed;
        Self::resume(Kitchen::new(setup), bot_seats, seed)
    }

    /// Plays on from wherever `kitchen` is.
    pub fn resume(mut kitchen: Kitchen, bot_seats: Vec<(SeatId, BotLevel)>, seed: u64) -> Self {
        let frame = kitchen.frame();
        Self {
            bots: KitchenBots::new(&bot_seats, &frame, kitchen.rules(), seed),
            droughts: DroughtMeter::new(&bot_seats, &frame),
            external_bots: Vec::new(),
            timeout_policy: TimeoutPolicy::Lockstep,
            frame,
            stalls: StallMeter::default(),
            log: None,
            kitchen,
            seed,
            bot_seats,
        }
    }

    /// Starts the programs that play the seats which bots and people do not.
    #[must_use]
    pub fn with_programs(mut self, programs: Vec<Program>, timeout_policy: TimeoutPolicy) -> Self {
        let start =
            |program| ExternalBot::start(program, &self.frame, self.kitchen.rules(), self.seed);
        (self.external_bots, self.timeout_policy) =
            (programs.into_iter().map(start).collect(), timeout_policy);
        self
    }

    /// Notes each tick in `log`, which must be a new one for this match.
    #[must_use]
    pub fn with_log(self, log: Option<KitchenLog>) -> Self {
        Self { log, ..self }
    }

    /// Plays one tick. The bots add their commands to the people's.
    pub fn step(&mut self, peoples: ChefCommands) -> Vec<KitchenEvent> {
        if self.frame.clock.is_over() {
            return Vec::new();
        }
        let mut commands = peoples;
        self.bots.command(&self.frame, self.kitchen.rules(), &mut commands);
        for external_bot in &mut self.external_bots {
            external_bot.command(
                &self.frame,
                self.kitchen.rules(),
                self.timeout_policy,
                &mut commands,
            );
        }
        let events = self.kitchen.step(&commands);
        self.kitchen.update(&mut self.frame);

        for external_bot in &mut self.external_bots {
            external_bot.show(&self.frame, self.kitchen.rules());
        }
        if let Some(log) = &mut self.log {
            log.cues.tick(commands.0, || self.kitchen.checksum());
        }
        self.droughts.watch(&events, &self.frame, self.kitchen.rules());
        for chef in self.frame.chefs.iter().filter(|chef| peoples[chef.id].walk.is_none()) {
            self.stalls.watch(chef, commands[chef.id]);
        }
        events
    }

    /// Plays to the end with no people, and lets the programs exit.
    pub fn play_out(&mut self) {
        while !self.frame.clock.is_over() {
            self.step(ChefCommands::default());
        }
        self.external_bots.iter_mut().for_each(ExternalBot::linger);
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

    /// The longest that a team of bots has made no progress, while it could have.
    pub fn longest_drought(&self) -> Ticks {
        self.droughts.longest()
    }

    /// The share of the match so far that the bots which cook have had nothing to do, on average.
    pub fn waiting_share(&self) -> f64 {
        let waits: Vec<f64> = self.bots.waits().map(f64::from).collect();
        waits.iter().fold(0.0, |sum, wait| sum + wait)
            / (waits.len() as f64 * f64::from(self.frame.clock.now)).max(1.0)
    }

    /// Tells a team's bots what to cook next.
    pub fn ask_for(&mut self, team: TeamId, dish: Option<FoodId>) {
        self.bots.ask_for(team, dish);
    }

    pub fn working_on(&self, chef: SeatId) -> Option<FoodId> {
        self.bots.working_on(chef)
    }

    /// Why each program that has been stopped was.
    pub fn failures(&self) -> impl Iterator<Item = &Failure> {
        self.external_bots.iter().filter_map(ExternalBot::failure)
    }

    /// The match so far, after which no more is noted.
    pub fn take_log(&mut self) -> Option<InputLog> {
        let mut log = self.log.take()?;
        log.cues.check(self.checksum());
        Some(InputLog::Kitchen(log))
    }

    /// Hands these seats to bots. If that is a change, they all make their plans afresh.
    pub fn seat_bots(&mut self, bot_seats: Vec<(SeatId, BotLevel)>) {
        if self.bot_seats != bot_seats {
            self.bot_seats = bot_seats;
            self.restart_bots();
        }
    }

    fn restart_bots(&mut self) {
        self.bots = KitchenBots::new(&self.bot_seats, &self.frame, self.kitchen.rules(), self.seed);
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Steps outside the rules, which no replay can follow.
    pub fn stage(&mut self, staging: Staging) {
        self.log = None;
        self.kitchen.stage(staging);
        self.kitchen.update(&mut self.frame);
    }

    pub fn reload(&mut self, rules: Rules) {
        let [old, new] =
            [self.rules(), &rules].map(|each| each.content.kitchen_files(&each.map.id));
        self.kitchen.reload(rules);
        self.kitchen.update(&mut self.frame);
        // The old plans name foods by the old cookbook's ids.
        self.restart_bots();
        if old == new {
            return;
        }
        self.log.iter_mut().for_each(|log| log.cues.reload(new.clone()));
        // A program is told the recipes only as it starts.
        for external_bot in self.external_bots.iter_mut().filter(|each| each.failure().is_none()) {
            let program = external_bot.program.clone();
            *external_bot =
                ExternalBot::start(program, &self.frame, self.kitchen.rules(), self.seed);
        }
    }
}
