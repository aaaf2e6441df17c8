//! What can be reached on a [`MapDraft`], and how long the walks take.

use super::{Brush, MapDraft};
use crate::{
    bots::kitchen::walking_distances,
    content::{CELL, Cell, Direction, Grid, Layout, Length, TICKS_PER_SECOND, Tile},
    seats::TEAMS,
};

pub struct WalkTimes {
    pub layout: Layout,
    pub starts: [Vec<Cell>; TEAMS],
    /// The seconds that each team takes to reach each cell from its starts.
    pub times: [Grid<Option<f32>>; TEAMS],
    cells_a_second: f32,
}

impl WalkTimes {
    /// Surveys a map for chefs who walk at `speed`.
    pub fn of(draft: &MapDraft, speed: Length) -> Self {
        let mut tiles = Grid::filled(draft.size(), Tile::Wall);
        for cell in draft.cells() {
            tiles[cell] = draft.at(cell).map_or(Tile::Wall, Brush::tile);
        }
        let starts: [_; TEAMS] = std::array::from_fn(|team| draft.starts(team));
        let layout = Layout::new(tiles, &starts.concat());
        let cells_a_second = (speed * TICKS_PER_SECOND as Length) as f32 / CELL as f32;
        let times = starts.each_ref().map(|starts| seconds(&layout, starts, cells_a_second));
        Self { layout, starts, times, cells_a_second }
    }

    pub fn times_from(&self, cell: Cell) -> Grid<Option<f32>> {
        let beside = Direction::ALL.into_iter().filter_map(|way| self.layout.reach(cell, way));
        let from: Vec<Cell> =
            if self.layout.is_floor(cell) { vec![cell] } else { beside.collect() };
        seconds(&self.layout, &from, self.cells_a_second)
    }

    /// The seconds that a team takes to get within reach of the nearest station of that kind.
    pub fn nearest(&self, team: usize, tile: Tile) -> Option<f32> {
        self.layout
            .stations(tile)
            .iter()
            .filter_map(|&cell| self.times[team][cell])
            .reduce(f32::min)
    }
}

/// The seconds of walking to stand on each floor cell, and to reach each station.
fn seconds(layout: &Layout, from: &[Cell], cells_a_second: f32) -> Grid<Option<f32>> {
    let mut times = Grid::filled(layout.size(), None);
    for (cell, distance) in walking_distances(layout, from) {
        let beside = Direction::ALL.into_iter().filter_map(|way| layout.reach(cell, way));
        for served in beside.filter(|&next| layout.tile(next).is_station()).chain([cell]) {
            let time = distance / cells_a_second;
            times[served] = Some(times[served].map_or(time, |other: f32| other.min(time)));
        }
    }
    times
}
