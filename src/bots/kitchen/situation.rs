//! What a crew makes of a frame: how long things take, whose they are, and where to get food.

use super::{
    errand::ErrandAction,
    memory::Memory,
    nearby::{NearbyStations, Source},
    paths::{STEPS_PER_CELL, Steps, UNREACHABLE},
    rooms::Room,
    routes::{Approach, Routes},
};
use crate::{
    content::{CELL, Cell, Cookbook, FoodId, Grid, Layout, Length, Skill, Talent, Ticks, Tile},
    seats::{PAIR, SeatId, TeamId},
    sim::kitchen::{Chef, Doneness, Frame, Lying, Pot, Rules},
};

/// The time for something impossible: longer than any match, and yet safe to add up.
pub(super) const NEVER: Ticks = 1 << 20;

pub(super) struct Situation<'a> {
    /// The frame as the crew remembers it, not the true one.
    pub frame: &'a Frame,
    pub memory: &'a Memory,
    pub rules: &'a Rules,
    pub routes: &'a Routes,
    pub stations: &'a NearbyStations,
    pub skill: &'a Skill,
    pub team: TeamId,
    /// The chefs that this crew plays. Their teammates may be somebody else's.
    pub crew: &'a [SeatId],
    pub has_partner: bool,
    /// The rooms that the team's chefs are in, each once.
    pub manned: &'a [Room],
    /// The speed of the chef who is planning. `talent` is that chef's too.
    pub speed: Length,
    pub talent: Talent,
}

/// A place to get one kind of food.
#[derive(Clone, Copy)]
pub(super) struct Supply {
    pub cell: Cell,
    /// How long until there is something to take.
    pub wait: Ticks,
    /// How much longer it is likely to take for the right kind to turn up.
    pub luck: Ticks,
}

impl Situation<'_> {
    pub fn now(&self) -> Ticks {
        self.frame.clock.now
    }

    pub fn layout(&self) -> &Layout {
        self.routes.layout()
    }

    pub fn book(&self) -> &Cookbook {
        &self.rules.content.cookbook
    }

    /// This crew's share of a pair's limit on dishes or stoves, rounded up.
    pub fn crews_part(&self, of: usize) -> usize {
        (of * self.crew.len()).div_ceil(PAIR)
    }

    /// The walking time to `to` from the team's starts, on average.
    pub fn travel_from_home(&self, to: Cell) -> Ticks {
        let starts = self.rules.map.starts[self.team.index()].iter();
        let times = starts.map(|&start| self.travel(start, to)).filter(|&time| time < NEVER);
        let (sum, count) = times.fold((0, 0), |(sum, count), time| (sum + time, count + 1));
        Ticks::checked_div(sum, count).unwrap_or(NEVER)
    }

    /// How long it takes to get from `from` to within reach of `to`.
    #[inline]
    pub fn travel(&self, from: Cell, to: Cell) -> Ticks {
        self.time_on(from, self.routes.by_hand(to))
    }

    #[inline]
    pub fn time_on(&self, from: Cell, approach: &Approach) -> Ticks {
        self.time_for(self.routes.distance(from, &approach.field))
    }

    #[inline]
    pub fn time_for(&self, steps: Steps) -> Ticks {
        if steps == UNREACHABLE {
            return NEVER;
        }
        let length = i32::from(steps) * (CELL / i32::from(STEPS_PER_CELL));
        ((length / self.speed) as Ticks).min(NEVER)
    }

    /// A time that [`Situation::travel`] cannot be under, which needs no route.
    #[inline]
    pub fn least_travel(&self, from: Cell, to: Cell) -> Ticks {
        // A chef sets out from beside a fixture, and stops beside the target.
        let cells =
            if self.routes.paths.has_passages() { 0 } else { (from.steps_to(to) - 2).max(0) };
        (cells * CELL / self.speed) as Ticks
    }

    #[inline]
    pub fn is_within(&self, from: Cell, to: Cell, time: Ticks) -> bool {
        self.least_travel(from, to) <= time && self.travel(from, to) <= time
    }

    pub fn nearest(&self, from: Cell, stations: &[Cell]) -> Option<Cell> {
        let nearest = stations.iter().copied().min_by_key(|&cell| self.travel(from, cell));
        nearest.filter(|&cell| self.travel(from, cell) < NEVER)
    }

    /// The serving point to which the team can soonest bring what is in `from`.
    pub fn nearest_counter(&self, from: Cell) -> Option<Cell> {
        let counters = self
            .stations
            .serving_points
            .iter()
            .map(|&cell| (self.haul(from, cell, ErrandAction::Serve), cell));
        counters.filter(|&(time, _)| time < NEVER).min().map(|(_, cell)| cell)
    }

    pub fn members(&self) -> impl Iterator<Item = &Chef> {
        self.frame.chefs.iter().filter(|chef| self.is_crew(chef.id))
    }

    /// The teammates in sight that this crew does not play.
    pub fn partners(&self) -> impl Iterator<Item = &Chef> {
        self.frame.chefs.iter().filter(|chef| self.is_partner(chef.id))
    }

    pub fn is_crew(&self, chef: SeatId) -> bool {
        self.crew.contains(&chef)
    }

    /// Whether `chef` is a teammate that this crew does not play.
    pub fn is_partner(&self, chef: SeatId) -> bool {
        chef.team() == self.team && !self.is_crew(chef)
    }

    /// The pot on a stove, unless it is burnt.
    pub fn live_pot(&self, stove: Cell) -> Option<Pot> {
        let pot = self.frame.stove(stove)?.pot?;
        (pot.doneness(self.now()) != Doneness::Burnt).then_some(pot)
    }

    /// Who is using a stove or a board: a rival who holds it, its pot's owner, or whoever began its load.
    pub fn user(&self, stove: Cell) -> Option<SeatId> {
        let loader =
            |lying: &Lying| lying.by.filter(|&by| self.is_partner(by) || self.is_fresh(lying));
        let owner = self.live_pot(stove).map(|pot| pot.by);
        let holder = self.frame.holder(stove);
        let rival = holder.filter(|&team| team != self.team).and_then(|team| team.pair().next());
        rival.or(owner).or_else(|| self.frame.pile(stove).find_map(loader))
    }

    /// Whether a rival is using a stove or, if nobody is, began nearer to it than this team did.
    pub fn is_rivals_stove(&self, stove: Cell) -> bool {
        self.user(stove)
            .map_or_else(|| self.is_on_rivals_side(stove), |chef| chef.team() != self.team)
    }

    /// Whether some rival began nearer to `station` than this team did.
    pub fn is_on_rivals_side(&self, station: Cell) -> bool {
        let from_start = |team: TeamId| {
            self.rules.map.starts[team.index()]
                .iter()
                .map(|&start| self.travel(start, station))
                .min()
        };
        self.frame.scores.iter().any(|score| from_start(score.team) < from_start(self.team))
    }

    fn is_fresh(&self, lying: &Lying) -> bool {
        self.now() - lying.since < self.skill.respect_time
    }

    /// Whether it is something that a board has made.
    pub fn is_chopped(&self, lying: &Lying) -> bool {
        lying.thing.food().is_some_and(|food| self.book().station(food) == Tile::Board)
    }

    /// What is on top of each pile that is not being loaded, and that nobody else has a claim to, newest first.
    pub fn spare_things(&self) -> Vec<Lying> {
        let mut is_covered = Grid::filled(self.layout().size(), false);
        let tops = self
            .frame
            .lying
            .iter()
            .rev()
            .filter(|lying| !std::mem::replace(&mut is_covered[lying.cell], true));
        let is_spare = |lying: &&Lying| {
            let is_wanted_dish =
                || lying.thing.food().is_some_and(|food| self.frame.is_ordered(food));
            let is_unclaimed = lying.by.is_none_or(|by| {
                self.is_crew(by)
                    || !self.is_fresh(lying)
                    // What a teammate leaves within reach of another room is meant to be taken.
                    || (self.is_partner(by) && self.is_divided())
                    || ((self.is_partner(by) || self.skill.raids) && is_wanted_dish())
            });
            is_unclaimed
                && match self.layout().tile(lying.cell) {
                    Tile::Stove => false,
                    Tile::Board => self.is_chopped(lying),
                    _ => true,
                }
        };
        let mut spare = Vec::with_capacity(self.frame.lying.len());
        spare.extend(tops.filter(is_spare));
        spare
    }

    /// Everywhere that `food` is, or may turn up. `spare` is the food among the spare things.
    pub fn supplies(&self, food: FoodId, spare: &[(Cell, FoodId)]) -> impl Iterator<Item = Supply> {
        let sources = self.stations.sources.get(&food).into_iter().flatten();
        let points = sources.map(move |&Source { index, pool, catch }| {
            let point = &self.frame.food_points[index];
            let draws = match point.stock {
                Some(stock) if stock == food => 0,
                Some(_) => pool,
                None => pool - 1,
            };
            Supply {
                cell: catch.unwrap_or(point.cell),
                wait: catch.map_or(point.wait(self.rules, self.now()), |_| {
                    2 * point.restock_time(self.rules)
                }),
                luck: (draws as Ticks * point.restock_time(self.rules)).min(NEVER / 2),
            }
        });
        let lying = spare.iter().filter(move |&&(_, kind)| kind == food);
        points.chain(lying.map(|&(cell, _)| Supply { cell, wait: 0, luck: 0 }))
    }
}
