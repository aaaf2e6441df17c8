//! One bot carrying out its errand.

use super::{
    errand::{Errand, ErrandAction},
    gadgets::chance_to_use,
    situation::Situation,
    steering::{Steering, heading},
};
use crate::{
    content::{CELL, Cell, Direction, TICKS_PER_SECOND, Ticks},
    sim::kitchen::{Action, Chef, ChefCommand, Slot, Trajectory},
};

const RETHINK_EVERY: Ticks = TICKS_PER_SECOND / 3;
const REGRET_TIME: Ticks = 2 * TICKS_PER_SECOND;

pub(super) struct Cook {
    pub start: Cell,
    /// The bot's errand.
    /// It is kept once done, until the next plan, to say what the food in hand is for.
    pub errand: Option<Errand>,
    /// What it must do first, to lower a gangplank on the way.
    preparation: Option<Errand>,
    /// The errand that the bot last gave up half-way, and when.
    dropped: Option<(Errand, Ticks)>,
    rethink_at: Ticks,
    rest_until: Ticks,
    steering: Steering,
    /// The ticks that it has spent with nothing to do.
    pub waited: Ticks,
}

impl Cook {
    pub fn new(start: Cell) -> Self {
        Self {
            start,
            errand: None,
            preparation: None,
            dropped: None,
            rethink_at: 0,
            rest_until: 0,
            steering: Steering::default(),
            waited: 0,
        }
    }

    pub fn is_resting(&self, now: Ticks) -> bool {
        now < self.rest_until
    }

    /// Whether it is time to plan.
    /// A bot plans now and then, and always once more just before it acts.
    pub fn wants_plan(&self, me: &Chef, situation: &Situation) -> bool {
        let can_finish = |errand: Errand| errand.finish(me, situation).is_some();
        situation.now() >= self.rethink_at
            || self.preparation.or(self.errand).is_some_and(can_finish)
    }

    pub fn assign(&mut self, errand: Errand, me: &Chef, situation: &Situation) {
        let now = situation.now();
        self.preparation = situation.preparation(me.body.cell(), errand);
        let was_under_way = self.rethink_at > self.rest_until;
        if let Some(old) = self.errand.replace(errand).filter(|&old| old != errand && was_under_way)
        {
            self.dropped = Some((old, now));
        }
        self.rethink_at = now + RETHINK_EVERY;
    }

    /// The errand that the bot has just given up. It does not go straight back to it, or something
    /// flickering at the edge of its sight would hold it there.
    pub fn just_dropped(&self, now: Ticks) -> Option<Errand> {
        self.dropped.filter(|&(_, at)| now - at < REGRET_TIME).map(|(errand, _)| errand)
    }

    fn rest(&mut self, time: Ticks, situation: &Situation) {
        self.rest_until = situation.now() + time;
        self.rethink_at = self.rest_until;
        self.steering = Steering::default();
    }

    /// Throws the food in hand to a teammate who is in line, has time, and is much nearer its goal.
    pub fn pass(
        &mut self,
        me: &Chef,
        mate: &Chef,
        theirs: &mut Self,
        situation: &Situation,
    ) -> Option<ChefCommand> {
        let errand = self
            .errand
            .filter(|errand| matches!(errand.deed, ErrandAction::Toss | ErrandAction::Serve))?;
        let (here, there, now) = (me.body.cell(), mate.body.cell(), situation.now());
        let way = Direction::of(here.to(there))
            .filter(|way| way.vector() * here.steps_to(there) == here.to(there))?;
        let distance = here.steps_to(there) * way.stride();
        let flight = (distance / situation.rules.content.tuning.throws.speed) as Ticks + 2;
        let [my_way, their_way] =
            [here, there].map(|from| situation.time_on(from, errand.approach(situation)));
        let is_free = theirs.errand.is_some_and(|waiting| match waiting.deed {
            ErrandAction::Wait => true,
            ErrandAction::EmptyPot => situation
                .live_pot(waiting.at)
                .is_some_and(|pot| pot.done_at > now + flight + 2 * their_way),
            _ => false,
        });
        let is_good = is_free
            && their_way + flight < my_way
            && distance <= me.abilities.throw_range
            && mate.catches(me.id, Slot::Food, there, situation.rules)
            && Trajectory::new(here, way, distance).landing(situation.layout()) == there;
        is_good.then(|| {
            self.rest(flight, situation);
            theirs.rest(flight, situation);
            (theirs.errand, theirs.preparation) = (Some(errand), None);
            ChefCommand::act(way, Action::Throw { slot: Slot::Food, distance })
        })
    }

    /// The way out of danger, if the bot is in any.
    pub fn dodge(&self, me: &Chef, situation: &Situation) -> Option<Direction> {
        if !situation.is_in_danger(me.body.position) {
            return None;
        }
        let field = self
            .errand
            .filter(|_| !self.is_resting(situation.now()))
            .map(|errand| &errand.approach(situation).field);
        heading(me, situation.refuge(me, |cell| field.map(|field| field[cell]))?, CELL / 8)
    }

    pub fn command(&mut self, me: &Chef, situation: &Situation) -> ChefCommand {
        let (Some(errand), here) = (self.preparation.or(self.errand), me.body.cell()) else {
            return ChefCommand::default();
        };
        if let Some(way) = self.dodge(me, situation) {
            return ChefCommand::walk(way);
        }
        if let Some(command) = chance_to_use(me, errand, situation) {
            self.rest(situation.skill.reaction_time / 2, situation);
            return command;
        }
        if let Some(command) = errand.finish(me, situation) {
            let is_stroke = errand.deed == ErrandAction::Chop;
            self.rest(
                if is_stroke {
                    situation.rules.map.mechanics.stroke_time
                } else {
                    situation.skill.reaction_time
                },
                situation,
            );
            return command;
        }
        let command = match errand.is_in_reach(here, situation) {
            true if errand.deed == ErrandAction::Tread => {
                ChefCommand { walk: heading(me, errand.at, CELL / 4), ..ChefCommand::default() }
            }
            true => {
                ChefCommand { face: Direction::of(here.to(errand.at)), ..ChefCommand::default() }
            }
            false => self.steering.towards(errand, me, situation),
        };
        self.waited += Ticks::from(command.walk.is_none() || errand.deed == ErrandAction::Wait);
        command
    }
}
