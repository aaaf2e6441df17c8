//! Walking distances on a map, and the spots from which a stove can be hit.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
    sync::{Arc, OnceLock},
};

use crate::{
    content::{Cell, Direction, Grid, Layout, Length, Map},
    sim::kitchen::{Rules, Trajectory},
};

/// A distance in fifths of a cell, which makes a diagonal step nearly whole.
pub(super) type Steps = u16;

pub(super) const STEPS_PER_CELL: Steps = 5;
pub(super) const UNREACHABLE: Steps = Steps::MAX;
/// In cells. Nearer than the first, walking is as quick; the second is beyond any shipped range.
const THROWS: std::ops::RangeInclusive<i32> = 3..=24;
/// What a throw must save to be worth walking to.
const THROW_TOLL: Steps = 2 * STEPS_PER_CELL;

/// For each floor cell, how far it is from the nearest of some spots.
pub(super) type Field = Grid<Steps>;

/// The ways to get at one target.
#[derive(Clone)]
pub(super) struct Approach {
    /// Where it can be done from, and what each spot costs.
    spots: Vec<(Cell, Steps)>,
    pub field: Field,
    /// The shortest throw that lands on the target from each cell, bank shots included.
    pub throws: BTreeMap<Cell, (Direction, Length)>,
}

impl Approach {
    fn new(
        layout: &Layout,
        spots: Vec<(Cell, Steps)>,
        throws: BTreeMap<Cell, (Direction, Length)>,
    ) -> Self {
        Self { field: flood(layout, &spots, None, |_| 0), spots, throws }
    }

    /// A field that reaches as far as `from`, in which being in a cell also costs its `toll`.
    pub fn detour(&self, layout: &Layout, from: Cell, toll: impl Fn(Cell) -> Steps) -> Field {
        flood(layout, &self.spots, Some(from), toll)
    }
}

/// The approaches to each target, worked out when they are first asked for.
pub(super) struct Routes {
    map: Arc<Map>,
    throw_range: Length,
    by_hand: Grid<OnceLock<Box<Approach>>>,
    by_throw: Grid<OnceLock<Box<Approach>>>,
}

impl Routes {
    pub fn new(rules: &Rules) -> Self {
        let empty = Grid::filled(rules.map.layout.size(), OnceLock::new());
        let throw_range = rules.content.tuning.throws.range;
        Self { map: rules.map.clone(), throw_range, by_hand: empty.clone(), by_throw: empty }
    }

    /// To within reach of `target`.
    pub fn by_hand(&self, target: Cell) -> &Approach {
        self.by_hand[target].get_or_init(|| {
            let layout = &self.map.layout;
            let around =
                Direction::ALL.into_iter().filter_map(|direction| layout.reach(target, direction));
            let spots =
                around.chain([target]).filter(|&spot| layout.is_floor(spot)).map(|spot| (spot, 0));
            Box::new(Approach::new(layout, spots.collect(), BTreeMap::new()))
        })
    }

    /// To within reach of `target`, or to wherever any chef could throw onto it.
    pub fn by_throw(&self, target: Cell) -> &Approach {
        self.by_throw[target].get_or_init(|| {
            let throws = throws_onto(&self.map.layout, target);
            let in_range =
                throws.iter().filter(|&(_, &(_, distance))| distance <= self.throw_range);
            let mut spots = self.by_hand(target).spots.clone();
            spots.extend(in_range.map(|(&spot, _)| (spot, THROW_TOLL)));
            Box::new(Approach::new(&self.map.layout, spots, throws))
        })
    }

    /// How far a chef walks on an approach, from `from` or, if that is a fixture, from beside it.
    pub fn distance(&self, from: Cell, approach: &Approach) -> Steps {
        if self.map.layout.is_floor(from) {
            return approach.field[from];
        }
        let spots =
            from.neighbours().into_iter().filter_map(|spot| approach.field.get(spot).copied());
        spots.min().unwrap_or(UNREACHABLE)
    }
}

/// A throw can be run backwards, so the spots are where throws from the target itself would land.
fn throws_onto(layout: &Layout, target: Cell) -> BTreeMap<Cell, (Direction, Length)> {
    let mut throws: BTreeMap<Cell, (Direction, Length)> = BTreeMap::new();
    for (cells, outward) in THROWS.flat_map(|cells| Direction::ALL.map(|way| (cells, way))) {
        let distance = cells * outward.stride();
        let spot = Trajectory::new(target, outward, distance).landing(layout);
        let hits =
            |way: &Direction| Trajectory::new(spot, *way, distance).landing(layout) == target;
        let is_shorter = throws.get(&spot).is_none_or(|&(_, known)| distance < known);
        if is_shorter
            && layout.is_floor(spot)
            && spot.steps_to(target) > 1
            && let Some(way) = Direction::ALL.into_iter().find(hits)
        {
            throws.insert(spot, (way, distance));
        }
    }
    throws
}

/// The cells that a chef can step to from `cell`, each with its cost. No corner is cut.
pub(super) fn exits(layout: &Layout, cell: Cell) -> impl Iterator<Item = (Cell, Steps)> {
    let open = Direction::ALL.map(|direction| layout.is_floor(cell.step(direction)));
    Direction::ALL.into_iter().enumerate().filter_map(move |(index, direction)| {
        let cost = match direction.is_diagonal() {
            false => STEPS_PER_CELL,
            true if open[index - 1] && open[(index + 1) % 8] => 7,
            true => return None,
        };
        open[index].then(|| (cell.step(direction), cost))
    })
}

/// Dijkstra's algorithm outwards from `spots`, as far as `until`.
fn flood(
    layout: &Layout,
    spots: &[(Cell, Steps)],
    until: Option<Cell>,
    toll: impl Fn(Cell) -> Steps,
) -> Field {
    let mut field = Grid::filled(layout.size(), UNREACHABLE);
    let mut frontier = BinaryHeap::new();
    for &(spot, cost) in spots {
        field[spot] = cost + toll(spot);
        frontier.push(Reverse((field[spot], spot)));
    }
    while let Some(Reverse((distance, cell))) = frontier.pop() {
        if Some(cell) == until {
            break;
        }
        if distance > field[cell] {
            continue;
        }
        for (next, cost) in exits(layout, cell) {
            let through_here = distance.saturating_add(cost + toll(next));
            if through_here < field[next] {
                field[next] = through_here;
                frontier.push(Reverse((through_here, next)));
            }
        }
    }
    field
}
