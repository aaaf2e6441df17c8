//! The ways to each target on a map: on foot, or to a spot from which a throw hits it.

use std::{
    collections::BTreeMap,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use super::{
    paths::{Extent, Field, Paths, STEPS_PER_CELL, Steps, UNREACHABLE},
    rooms::Rooms,
};
use crate::{
    content::{Cell, Direction, Grid, Layout, Length, Map, TICKS_PER_SECOND, Talent, Ticks},
    sim::kitchen::{Rules, Terrain, Trajectory},
};

/// The longest throw that is considered, in cells. No shipped range reaches it.
const LONGEST_THROW: i32 = 30;
/// How much walking a throw must save to be worth making.
const THROW_TOLL: Steps = 2 * STEPS_PER_CELL;
/// How long a route that nobody asks for is cached, unless it leads to one of a team's own stations.
const CACHE_TIME: Ticks = 40 * TICKS_PER_SECOND;
/// How far out from its target a route is worked out, unless the target is pinned.
const HORIZON: Steps = 40 * STEPS_PER_CELL;

/// The ways to get at one target.
pub(super) struct Approach {
    /// The cells from which the target can be reached or hit, each with its extra cost.
    pub spots: Vec<(Cell, Steps)>,
    pub field: Field,
    /// The shortest throw that lands on the target from each cell, bank shots included.
    pub throws: BTreeMap<Cell, (Direction, Length)>,
}

#[derive(Default)]
struct Target {
    by_hand: OnceLock<Box<Approach>>,
    /// The approaches by throw: first for any other chef, then for a Strongman.
    by_throw: [OnceLock<Box<Approach>>; 2],
    is_kept: bool,
    /// Whether it has been asked for since it was last tidied.
    is_used: AtomicBool,
    /// Whether the target's fields cover the whole map, instead of stopping at [`HORIZON`].
    is_landmark: bool,
}

/// The approaches to each target on one terrain, worked out when they are first asked for.
pub(super) struct Routes {
    pub paths: Paths,
    pub rooms: Rooms,
    pub terrain: Terrain,
    map: Arc<Map>,
    throw_ranges: [Length; 2],
    targets: Grid<Target>,
}

impl Routes {
    pub fn new(rules: &Rules, terrain: Terrain) -> Self {
        let (ground, range) = (terrain.ground(&rules.map), rules.content.tuning.throws.range);
        let layout = ground.layout;
        Self {
            paths: Paths::new(ground),
            rooms: Rooms::new(layout, range),
            terrain,
            map: rules.map.clone(),
            throw_ranges: [range, range + rules.talents().strongman_range],
            targets: Grid::filled(layout.size(), ()).map(|()| Target::default()),
        }
    }

    /// The routes on another terrain, with the same targets pinned.
    pub fn on(&self, terrain: Terrain, rules: &Rules) -> Self {
        let pins = |&Target { is_kept, is_landmark, .. }: &Target| Target {
            is_kept,
            is_landmark,
            ..Target::default()
        };
        Self { targets: self.targets.map(pins), ..Self::new(rules, terrain) }
    }

    #[inline]
    pub fn layout(&self) -> &Layout {
        self.terrain.ground(&self.map).layout
    }

    /// The cells that a chef steps into, from `from` to where `field` ends.
    pub fn trail<'a>(&'a self, from: Cell, field: &'a Field) -> impl Iterator<Item = Cell> + 'a {
        let layout = self.layout();
        let onward = move |here: Cell| {
            let steps =
                self.paths.exits(here).map(|(next, cost)| (field[layout.exit(next)], cost, next));
            let downhill = steps.filter(|&(left, ..)| left < field[here]);
            downhill.min_by_key(|&(left, cost, _)| left + cost).map(|(.., next)| next)
        };
        std::iter::successors(onward(from), move |&cell| onward(layout.exit(cell)))
    }

    /// Works out the way to `target` from everywhere now, so no tick has to, and keeps it for good.
    pub fn pin(&mut self, target: Cell) {
        if !self.targets[target].is_landmark {
            // Drop what was cached, since it stopped at the horizon.
            self.targets[target] = Target { is_landmark: true, is_kept: true, ..Target::default() };
        }
        self.by_hand(target);
    }

    /// Works out the throws onto `target` now, so that no tick has to, and keeps them for good.
    pub fn pin_throws(&mut self, target: Cell, talent: Talent) {
        self.targets[target].is_kept = true;
        self.by_throw(target, talent);
    }

    /// Forgets a few targets each tick, so that memory does not grow over a long match.
    pub fn tidy(&mut self, now: Ticks) {
        let rounds = self.targets.values_mut().chunks_mut(CACHE_TIME as usize);
        for target in rounds.filter_map(|round| round.get_mut((now % CACHE_TIME) as usize)) {
            if !std::mem::take(target.is_used.get_mut()) && !target.is_kept {
                (target.by_hand, target.by_throw) = Default::default();
            }
        }
    }

    /// The approach on foot, to within reach of `target`.
    #[inline]
    pub fn by_hand(&self, target: Cell) -> &Approach {
        self.used(target).by_hand.get_or_init(|| {
            let spots = spots_by(self.layout(), target).map(|spot| (spot, 0));
            self.approach(target, spots.collect(), BTreeMap::new())
        })
    }

    /// The walking distance from the floor `from` to within reach of a `target` close by. It works
    /// out no more than that, and keeps nothing.
    pub fn short_walk(&self, from: Cell, target: Cell) -> Steps {
        if let Some(known) = self.targets[target].by_hand.get() {
            return known.field[from];
        }
        let spots: Vec<_> = spots_by(self.layout(), target).map(|spot| (spot, 0)).collect();
        self.paths.flood(&spots, Extent::Cell(from), &[])[from]
    }

    /// The approach to within reach of `target`, or within a throw of it for a chef of `talent`.
    pub fn by_throw(&self, target: Cell, talent: Talent) -> &Approach {
        let arm = usize::from(talent == Talent::Strongman);
        self.used(target).by_throw[arm].get_or_init(|| {
            let throws = throws_onto(self.layout(), target);
            let in_range =
                throws.iter().filter(|&(_, &(_, distance))| distance <= self.throw_ranges[arm]);
            let mut spots = self.by_hand(target).spots.clone();
            spots.extend(in_range.map(|(&spot, _)| (spot, THROW_TOLL)));
            self.approach(target, spots, throws)
        })
    }

    #[inline]
    fn used(&self, target: Cell) -> &Target {
        let target = &self.targets[target];
        target.is_used.store(true, Relaxed);
        target
    }

    fn approach(
        &self,
        target: Cell,
        spots: Vec<(Cell, Steps)>,
        throws: BTreeMap<Cell, (Direction, Length)>,
    ) -> Box<Approach> {
        let extent = if self.targets[target].is_landmark {
            Extent::Everywhere
        } else {
            Extent::Steps(HORIZON)
        };
        Box::new(Approach { field: self.paths.flood(&spots, extent, &[]), spots, throws })
    }

    /// The walking distance in `field` from `from` or, if that is a fixture, from beside it.
    #[inline]
    pub fn distance(&self, from: Cell, field: &Field) -> Steps {
        // A fixture is unreachable in every field, so most cells need no look at the layout.
        match field.get(from) {
            Some(&steps) if steps != UNREACHABLE || self.layout().is_floor(from) => steps,
            _ => field.least_around(from).unwrap_or(UNREACHABLE),
        }
    }
}

/// The floor from which `target` is in reach.
fn spots_by(layout: &Layout, target: Cell) -> impl Iterator<Item = Cell> {
    let around = Direction::ALL.into_iter().filter_map(move |way| layout.reach(target, way));
    around.chain([target]).filter(|&spot| layout.is_floor(spot))
}

/// The shortest throw onto `target` from each cell.
/// A throw can be run backwards, so the cells are those that throws from the target itself pass over.
/// That can fail at a corner, so a throw that bounces is tried forwards too.
fn throws_onto(layout: &Layout, target: Cell) -> BTreeMap<Cell, (Direction, Length)> {
    let mut throws: BTreeMap<Cell, (Direction, Length)> = BTreeMap::new();
    for outward in Direction::ALL.into_iter().filter(|_| layout.takes_throws(target)) {
        let (stride, mut has_bounced) = (outward.stride(), false);
        let mut path = Trajectory::new(target, outward, LONGEST_THROW * stride);
        for cells in 1..=LONGEST_THROW {
            path.advance(layout, stride, |_| has_bounced = true);
            let (spot, distance) = (path.from, cells * stride);
            // Walking one cell is as quick as a throw over it.
            let is_worthwhile =
                spot.steps_to(target) > 1 && (cells > 2 || !layout.is_floor(target.step(outward)));
            let is_plain = |cell: Cell| layout.is_walkable(cell) && layout.exit(cell) == cell;
            if is_worthwhile
                && is_plain(spot)
                && throws.get(&spot).is_none_or(|&(_, known)| distance < known)
                && let Some(way) = Direction::of(-path.leg)
                && (!has_bounced || Trajectory::new(spot, way, distance).landing(layout) == target)
            {
                throws.insert(spot, (way, distance));
            }
        }
    }
    throws
}
