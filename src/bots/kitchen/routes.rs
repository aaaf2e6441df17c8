//! Walking distances on a map.

use std::{
    cmp::Reverse,
    collections::BinaryHeap,
    sync::{Arc, OnceLock},
};

use crate::content::{Cell, Direction, Grid, Layout, Map};

/// A distance in fifths of a cell, which makes a diagonal step nearly whole.
pub(super) type Steps = u16;

pub(super) const STEPS_PER_CELL: Steps = 5;
pub(super) const UNREACHABLE: Steps = Steps::MAX;

/// For each floor cell, how far it is from the nearest spot within reach of one target.
pub(super) type Field = Grid<Steps>;

/// The field of each target, worked out when it is first asked for.
pub(super) struct Routes {
    map: Arc<Map>,
    fields: Grid<OnceLock<Field>>,
}

impl Routes {
    pub fn new(map: Arc<Map>) -> Self {
        let fields = Grid::filled(map.layout.size(), OnceLock::new());
        Self { map, fields }
    }

    pub fn field(&self, target: Cell) -> &Field {
        self.fields[target].get_or_init(|| flood(&self.map.layout, target, None, |_| 0))
    }

    /// How far a chef walks to reach `to`, from `from` or, if that is a fixture, from beside it.
    pub fn distance(&self, from: Cell, to: Cell) -> Steps {
        let field = self.field(to);
        if self.map.layout.is_floor(from) {
            return field[from];
        }
        let spots = from.neighbours().into_iter().filter_map(|spot| field.get(spot).copied());
        spots.min().unwrap_or(UNREACHABLE)
    }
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

/// Dijkstra's algorithm outwards from `target`, as far as `until`. A cell's `toll` is paid to be in it.
pub(super) fn flood(
    layout: &Layout,
    target: Cell,
    until: Option<Cell>,
    toll: impl Fn(Cell) -> Steps,
) -> Field {
    let mut field = Grid::filled(layout.size(), UNREACHABLE);
    let mut frontier = BinaryHeap::new();
    let spots = Direction::ALL.into_iter().filter_map(|direction| layout.reach(target, direction));
    for spot in spots.chain([target]).filter(|&spot| layout.is_floor(spot)) {
        field[spot] = toll(spot);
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
