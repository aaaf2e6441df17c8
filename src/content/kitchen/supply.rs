//! Finds the teams of a divided map that can never get an ingredient of its menu.

use std::collections::BTreeSet;

use crate::content::{Cell, Content, Direction, FoodId, Grid, Layout, Length, Map, Warning, paths};

impl Content {
    pub(crate) fn unsupplied_teams(&self, map: &Map) -> Vec<Warning> {
        let (book, rooms) = (&self.cookbook, rooms(map));
        if rooms.len() == 1 || map.phases.count() > 1 {
            return Vec::new();
        }
        let supplies = supplies(map, &rooms, self.tuning.throws.range);
        let warning = |(number, starts): (usize, &Vec<Cell>)| {
            let is_theirs = |room: &Grid<bool>| starts.iter().any(|&start| room[start]);
            let own = rooms.iter().zip(&supplies).filter(|(room, _)| is_theirs(room));
            let supplied: BTreeSet<&FoodId> = own.flat_map(|(_, foods)| foods).collect();
            let (dish, lacking) = map.menu.iter().find_map(|&dish| {
                let is_lacking = |food: &FoodId| book.is_raw(*food) && !supplied.contains(food);
                Some((dish, book.chain([dish]).into_iter().find(is_lacking)?))
            })?;
            let [dish, lacking] = [dish, lacking].map(|food| &book.food(food).name);
            let message = format!(
                "team {number} can never get `{lacking}`, which `{dish}` needs: it cannot be fetched, handed over or thrown to them"
            );
            Some(Warning::new(&paths::map(&map.id), message))
        };
        (1..).zip(&map.starts).take(map.teams().count()).filter_map(warning).collect()
    }
}

/// Each stretch of floor that a chef starts on, with the fixtures that can be used from it.
fn rooms(map: &Map) -> Vec<Grid<bool>> {
    let mut rooms: Vec<Grid<bool>> = Vec::new();
    for &start in map.starts.iter().flatten() {
        if rooms.iter().all(|room| !room[start]) {
            rooms.push(map.layout.reachable_from(&[start]));
        }
    }
    rooms
}

/// The ingredients that can come to each room, from its own food points or by way of other rooms.
fn supplies(map: &Map, rooms: &[Grid<bool>], range: Length) -> Vec<BTreeSet<FoodId>> {
    let own = |room: &Grid<bool>| {
        let pools = map.pools.iter().filter(|&(&cell, _)| room[cell]);
        pools.flat_map(|(_, pool)| pool.iter().copied()).collect()
    };
    let mut supplies: Vec<BTreeSet<FoodId>> = rooms.iter().map(own).collect();
    let mut passes = Vec::new();
    for (from, room) in rooms.iter().enumerate() {
        let landings = map.layout.landings(room, range);
        let is_reached =
            |to: &usize| rooms[*to].cells().any(|cell| rooms[*to][cell] && landings[cell]);
        passes.extend((0..rooms.len()).filter(is_reached).map(|to| (from, to)));
    }
    for _ in rooms {
        for &(from, to) in &passes {
            let passed = supplies[from].clone();
            supplies[to].extend(passed);
        }
    }
    supplies
}

impl Layout {
    /// Every cell where a chef in `room` can put or throw something, with no bounce.
    pub fn landings(&self, room: &Grid<bool>, range: Length) -> Grid<bool> {
        let mut landings = Grid::filled(self.size(), false);
        for start in self.cells().filter(|&cell| room[cell] && self.is_floor(cell)) {
            for way in Direction::ALL {
                let next = |cell: &Cell| {
                    let next =
                        self.reach(*cell, way).filter(|&cell| !self.tile(cell).stops_throws());
                    next.map(|cell| self.exit(cell))
                };
                let cells = (range / way.stride()).max(1) as usize;
                for cell in std::iter::successors(next(&start), next).take(cells) {
                    landings[cell] = true;
                }
            }
        }
        landings
    }
}
