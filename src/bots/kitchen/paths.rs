//! Walking distances on a map.

use crate::content::{Cell, Direction, Grid, Layout};

/// A distance in fifths of a cell, which makes a diagonal step nearly whole.
pub(super) type Steps = u16;

pub(super) const STEPS_PER_CELL: Steps = 5;
const STEPS_PER_DIAGONAL: Steps = 7;
pub(super) const UNREACHABLE: Steps = Steps::MAX;
/// The size of the queue's ring of buckets. It must exceed the cost of any one step with its toll.
const BUCKETS: usize = 64;

/// For each floor cell, the walking distance to the nearest of a set of spots.
pub(super) type Field = Grid<Steps>;

/// How far a field must reach. Beyond that, cells may count as unreachable.
#[derive(Clone, Copy)]
pub(super) enum Extent {
    Everywhere,
    Steps(Steps),
    Cell(Cell),
}

/// For each cell, a bit for each of [`Direction::ALL`] in which a chef can leave it.
/// No corner is cut.
pub(super) struct Paths(Grid<u8>);

impl Paths {
    pub fn new(layout: &Layout) -> Self {
        let mut ways = Grid::filled(layout.size(), 0);
        for cell in layout.cells() {
            let open = cell.neighbours().map(|next| layout.is_floor(next));
            for way in (0..8).filter(|&way| open[way]) {
                let is_clear = way % 2 == 0 || (open[way - 1] && open[(way + 1) % 8]);
                ways[cell] |= u8::from(is_clear) << way;
            }
        }
        Self(ways)
    }

    /// The cells that a chef can step to from `cell`, each with its cost.
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = (Cell, Steps)> + use<> {
        let ways = self.0[cell];
        let open = Direction::ALL.into_iter().filter(move |&way| ways >> way as u8 & 1 == 1);
        open.map(move |way| (cell.step(way), cost(way)))
    }

    /// Distances outwards from `spots`, each of which has a cost to begin with.
    /// Entering a cell of `tolls` costs that much more.
    ///
    /// It is Dijkstra's algorithm, with a ring of buckets for a queue, since costs are small.
    pub fn flood(&self, spots: &[(Cell, Steps)], extent: Extent, tolls: &[(Cell, Steps)]) -> Field {
        let size = self.0.size();
        let slot = |cell: Cell| (cell.y * size.x + cell.x) as usize;
        let moves = Direction::ALL.map(|way| (way.vector().y * size.x + way.vector().x, cost(way)));
        let mut toll_at = vec![0; self.0.values().len()];
        for &(cell, toll) in tolls {
            toll_at[slot(cell)] = toll;
        }

        let mut field = Grid::filled(size, UNREACHABLE);
        let (ways, distances) = (self.0.values(), field.values_mut());
        let mut buckets: [Vec<usize>; BUCKETS] = std::array::from_fn(|_| Vec::new());
        let mut furthest = 0;
        for &(spot, cost) in spots {
            let distance = cost + toll_at[slot(spot)];
            distances[slot(spot)] = distance.min(distances[slot(spot)]);
            buckets[usize::from(distance)].push(slot(spot));
            furthest = furthest.max(distance);
        }
        let mut distance = 0;
        let limit = |distances: &[Steps]| match extent {
            Extent::Everywhere => UNREACHABLE,
            Extent::Steps(steps) => steps,
            Extent::Cell(cell) => distances[slot(cell)],
        };
        while distance <= furthest.min(limit(distances)) {
            while let Some(here) = buckets[usize::from(distance) % BUCKETS].pop() {
                // Skip a cell that has since been reached by a shorter way.
                let mut open = if distances[here] == distance { ways[here] } else { 0 };
                while open != 0 {
                    let (shift, cost) = moves[open.trailing_zeros() as usize];
                    let next = here.wrapping_add_signed(shift as isize);
                    let through_here = distance.saturating_add(cost + toll_at[next]);
                    if through_here < distances[next] {
                        distances[next] = through_here;
                        buckets[usize::from(through_here) % BUCKETS].push(next);
                        furthest = furthest.max(through_here);
                    }
                    open &= open - 1;
                }
            }
            distance += 1;
        }
        field
    }
}

fn cost(way: Direction) -> Steps {
    if way.is_diagonal() { STEPS_PER_DIAGONAL } else { STEPS_PER_CELL }
}

/// Each cell that can be walked to from any cell in `from`, and how many cells away it is.
pub fn walking_distances(layout: &Layout, from: &[Cell]) -> impl Iterator<Item = (Cell, f32)> {
    let spots: Vec<_> =
        from.iter().filter(|&&cell| layout.is_floor(cell)).map(|&cell| (cell, 0)).collect();
    let field = Paths::new(layout).flood(&spots, Extent::Everywhere, &[]);
    let steps = layout.cells().map(move |cell| (cell, field[cell]));
    steps
        .filter(|&(_, steps)| steps != UNREACHABLE)
        .map(|(cell, steps)| (cell, f32::from(steps) / f32::from(STEPS_PER_CELL)))
}
