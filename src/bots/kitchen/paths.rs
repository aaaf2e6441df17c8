//! Walking distances on a map.

use std::borrow::Cow;

use crate::content::{Cell, Direction, Grid, Ground, Layout, Tile};

/// A distance in fifths of a cell, which makes a diagonal step nearly whole.
pub(super) type Steps = u16;

pub(super) const STEPS_PER_CELL: Steps = 5;
const STEPS_PER_DIAGONAL: Steps = 7;
pub(super) const UNREACHABLE: Steps = Steps::MAX;
/// The size of the queue's ring of buckets. It must exceed the cost of any one step with its toll.
const BUCKETS: usize = 128;

/// For each floor cell, the walking distance to the nearest of a set of spots.
pub(super) type Field = Grid<Steps>;

/// How far a field must reach. Beyond that, cells may count as unreachable.
#[derive(Clone, Copy)]
pub(super) enum Extent {
    Everywhere,
    Steps(Steps),
    Cell(Cell),
}

pub(super) struct Paths {
    /// For each cell, a bit for each of [`Direction::ALL`] in which a chef can leave it. No corner is cut.
    ways: Grid<u8>,
    /// What it costs to be in each cell, for the time that is likely to be lost there.
    tolls: Grid<Steps>,
    /// Each end of each passage, with the other.
    passages: Vec<(Cell, Cell)>,
}

impl Paths {
    pub fn new(ground: Ground) -> Self {
        let layout = ground.layout;
        let (mut ways, mut tolls) =
            (Grid::filled(layout.size(), 0), Grid::filled(layout.size(), 0));
        for cell in layout.cells() {
            let open = cell.neighbours().map(|next| layout.is_floor(next));
            let plain =
                cell.neighbours().map(|next| ground.is_floor(next) && layout.exit(next) == next);
            for way in (0..8).filter(|&way| open[way]) {
                let is_clear = way % 2 == 0 || (plain[way - 1] && plain[(way + 1) % 8]);
                ways[cell] |= u8::from(is_clear) << way;
            }
            tolls[cell] = match layout.tile(cell) {
                Tile::Gangplank(_) if ground.is_raised(cell) => 5 * STEPS_PER_CELL,
                Tile::Track(_) => 3,
                Tile::Wet => 1,
                _ => 0,
            };
        }
        let passages =
            layout.of_kind(Tile::Passage(1)).map(|(end, _)| (end, layout.exit(end))).collect();
        Self { ways, tolls, passages }
    }

    pub fn has_passages(&self) -> bool {
        !self.passages.is_empty()
    }

    /// The cells that a chef can step to from `cell`, each with its cost.
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = (Cell, Steps)> + use<> {
        let ways = self.ways[cell];
        let open = Direction::ALL.into_iter().filter(move |&way| ways >> way as u8 & 1 == 1);
        open.map(move |way| (cell.step(way), cost(way)))
    }

    /// Distances outwards from `spots`, each of which has a cost to begin with.
    /// Entering a cell of `tolls` costs that much more.
    ///
    /// It is Dijkstra's algorithm, with a ring of buckets for a queue, since costs are small.
    pub fn flood(&self, spots: &[(Cell, Steps)], extent: Extent, tolls: &[(Cell, Steps)]) -> Field {
        let size = self.ways.size();
        let slot = |cell: Cell| (cell.y * size.x + cell.x) as usize;
        let moves = Direction::ALL.map(|way| (way.vector().y * size.x + way.vector().x, cost(way)));
        let mut toll_at = Cow::from(self.tolls.values());
        for &(cell, toll) in tolls {
            toll_at.to_mut()[slot(cell)] = self.tolls[cell] + toll;
        }

        let (toll_at, mut field) = (&*toll_at, Grid::filled(size, UNREACHABLE));
        let (ways, distances) = (self.ways.values(), field.values_mut());
        let mut buckets = Buckets::new(distances.len());
        let mut furthest = 0;
        for &(spot, cost) in spots {
            let distance = cost + toll_at[slot(spot)];
            distances[slot(spot)] = distance.min(distances[slot(spot)]);
            buckets.push(distance, slot(spot));
            furthest = furthest.max(distance);
        }
        let mut distance = 0;
        let limit = |distances: &[Steps]| match extent {
            Extent::Everywhere => UNREACHABLE,
            Extent::Steps(steps) => steps,
            Extent::Cell(cell) => distances[slot(cell)],
        };
        while distance <= furthest.min(limit(distances)) {
            while let Some(here) = buckets.pop(distance) {
                // Skip a cell that has since been reached by a shorter way.
                if distances[here] != distance {
                    continue;
                }
                // A chef gets to one end of a passage from beside the other.
                let passage = self.passages.iter().find(|&&(end, _)| slot(end) == here);
                let here = passage.map_or(here, |&(_, other)| slot(other));
                let step = |way: usize| {
                    let (shift, cost) = moves[way];
                    // Off the grid, any cell will do, since that way is shut.
                    let next = here.wrapping_add_signed(shift as isize).min(toll_at.len() - 1);
                    (next, distance.saturating_add(cost + toll_at[next]))
                };
                // Few ways are shorter, and nothing foretells which, so all are compared with no branch.
                let mut shorter: u8 = ways[here]
                    & (0..8).fold(0, |shorter, way| {
                        let (next, through_here) = step(way);
                        shorter | u8::from(through_here < distances[next]) << way
                    });
                while shorter != 0 {
                    let (next, through_here) = step(shorter.trailing_zeros() as usize);
                    distances[next] = through_here;
                    buckets.push(through_here, next);
                    furthest = furthest.max(through_here);
                    shorter &= shorter - 1;
                }
            }
            distance += 1;
        }
        field
    }
}

/// A ring of stacks of cells, by distance. They are linked lists in one vector, which saves allocating each.
struct Buckets {
    tops: [u32; BUCKETS],
    /// Each cell that was pushed, with the entry beneath it.
    entries: Vec<(u32, u32)>,
}

impl Buckets {
    const NONE: u32 = u32::MAX;

    fn new(cells: usize) -> Self {
        Self { tops: [Self::NONE; BUCKETS], entries: Vec::with_capacity(cells) }
    }

    #[inline]
    fn push(&mut self, distance: Steps, cell: usize) {
        let beneath = std::mem::replace(
            &mut self.tops[usize::from(distance) % BUCKETS],
            self.entries.len() as u32,
        );
        self.entries.push((cell as u32, beneath));
    }

    #[inline]
    fn pop(&mut self, distance: Steps) -> Option<usize> {
        let top = &mut self.tops[usize::from(distance) % BUCKETS];
        let &(cell, beneath) = self.entries.get(*top as usize)?;
        *top = beneath;
        Some(cell as usize)
    }
}

fn cost(way: Direction) -> Steps {
    if way.is_diagonal() { STEPS_PER_DIAGONAL } else { STEPS_PER_CELL }
}

/// Each cell that can be walked to from any cell in `from`, and how many cells away it is.
pub fn walking_distances(layout: &Layout, from: &[Cell]) -> impl Iterator<Item = (Cell, f32)> {
    let spots: Vec<_> =
        from.iter().filter(|&&cell| layout.is_floor(cell)).map(|&cell| (cell, 0)).collect();
    let field = Paths::new(Ground { layout, raised: 0 }).flood(&spots, Extent::Everywhere, &[]);
    let steps = layout.cells().map(move |cell| (cell, field[cell]));
    steps
        .filter(|&(_, steps)| steps != UNREACHABLE)
        .map(|(cell, steps)| (cell, f32::from(steps) / f32::from(STEPS_PER_CELL)))
}
