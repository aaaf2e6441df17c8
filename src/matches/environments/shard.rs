//! As many environments as share one `World`.

use super::Plan;
use crate::{
    bots::{
        kitchen::KitchenBots,
        policy::{CHOICES, OBSERVATION_BYTES, Observer},
    },
    replay::KitchenLog,
    seats::TEAMS,
    sim::kitchen::{ChefCommand, ChefCommands, Clock, Frame, Kitchens, Setup},
};

pub(super) struct Shard {
    kitchens: Kitchens,
    /// The place of its first match among all the environments.
    first: usize,
    /// Each match's commands in the step that is being played.
    commands: Vec<ChefCommands>,
    observer: Observer,
    /// Room for the match that is being observed.
    frame: Frame,
    /// Each match's points, by team, as of the last step.
    points: Vec<[i32; TEAMS]>,
    /// Each match's bots with their frame, or nothing if there are no bots.
    bots: Vec<(KitchenBots, Frame)>,
    /// Each match's input log, or nothing if they are not recorded.
    logs: Vec<KitchenLog>,
    /// The logs of the matches before these.
    earlier_logs: Vec<KitchenLog>,
}

impl Shard {
    pub fn new(plan: &Plan, first: usize, count: usize) -> Self {
        let mut shard = Self {
            kitchens: Kitchens::new(plan.setup_of(first), count),
            first,
            commands: vec![ChefCommands::default(); count],
            observer: Observer::default(),
            frame: Frame::default(),
            points: vec![[0; TEAMS]; count],
            bots: Vec::new(),
            logs: Vec::new(),
            earlier_logs: Vec::new(),
        };
        shard.begin(plan);
        shard
    }

    pub fn clock(&self) -> Clock {
        self.kitchens.clock()
    }

    pub fn restart(&mut self, plan: &Plan, observations: &mut [u8]) {
        if self.clock().now > 0 {
            self.earlier_logs = (0..self.logs.len()).filter_map(|index| self.log(index)).collect();
        }
        self.kitchens.restart(plan.setup_of(self.first).seed);
        self.begin(plan);
        self.report(plan, observations, &mut vec![0.0; self.points.len() * plan.agents.len()]);
    }

    fn begin(&mut self, plan: &Plan) {
        let (first, count) = (self.first, self.points.len());
        let bots = (0..count).filter(|_| !plan.bots.is_empty()).map(|index| {
            let (frame, Setup { rules, seed, .. }) =
                (self.kitchens.frame(index), plan.setup_of(first + index));
            (KitchenBots::new(&plan.bots, &frame, &rules, seed), frame)
        });
        self.bots = bots.collect();
        let logs = (0..count)
            .filter(|_| plan.is_recorded)
            .map(|index| KitchenLog::new(&plan.setup_of(first + index), Vec::new()));
        self.logs = logs.collect();
        self.points.fill([0; TEAMS]);
    }

    /// Plays a step's ticks, with `choices` that are in range. Agents walk through them all, but act only in the first.
    pub fn play(&mut self, plan: &Plan, choices: &[i64]) {
        let commands = &mut self.commands;
        for (own, choices) in commands.iter_mut().zip(choices.chunks(plan.agents.len())) {
            for (&agent, &choice) in plan.agents.iter().zip(choices) {
                own[agent] = CHOICES[choice as usize].1;
            }
        }
        for tick in 0..plan.ticks_per_step.min(self.kitchens.clock().left()) {
            if tick == 1 {
                commands
                    .iter_mut()
                    .flat_map(|own| &mut own.0)
                    .for_each(|command| command.action = None);
            }
            for ((bots, frame), commands) in self.bots.iter_mut().zip(&mut *commands) {
                plan.bots.iter().for_each(|&(chef, _)| commands[chef] = ChefCommand::default());
                bots.command(frame, &plan.setup.rules, commands);
            }
            self.kitchens.step(commands);
            for (index, (_, frame)) in self.bots.iter_mut().enumerate() {
                self.kitchens.update(index, frame);
            }
            for (index, log) in self.logs.iter_mut().enumerate() {
                log.cues.tick(commands[index].0, || self.kitchens.checksum(index));
            }
        }
    }

    /// Writes what each agent observes, and the points that their team has gained since the last report.
    pub fn report(&mut self, plan: &Plan, observations: &mut [u8], rewards: &mut [f32]) {
        let agents = plan.agents.len();
        self.kitchens.show(&mut self.frame, |index, frame| {
            let own = &mut observations[index * agents * OBSERVATION_BYTES..];
            self.observer.observe(frame, &plan.setup.rules, &plan.agents, own);
            let mut gains = [0.0; TEAMS];
            for score in &frame.scores {
                let before =
                    std::mem::replace(&mut self.points[index][score.team.index()], score.points);
                gains[score.team.index()] = score.points.saturating_sub(before) as f32;
            }
            for (reward, agent) in rewards[index * agents..].iter_mut().zip(&plan.agents) {
                *reward = gains[agent.team().index()];
            }
        });
    }

    /// One match's log so far, or that of the match before if this has not begun.
    pub fn log(&mut self, index: usize) -> Option<KitchenLog> {
        if self.clock().now == 0 {
            return self.earlier_logs.get(index).cloned();
        }
        let mut log = self.logs.get(index)?.clone();
        log.cues.check(self.kitchens.checksum(index));
        Some(log)
    }
}

impl Plan {
    fn setup_of(&self, index: usize) -> Setup {
        Setup { seed: self.setup.seed.wrapping_add(index as u64), ..self.setup.clone() }
    }
}
