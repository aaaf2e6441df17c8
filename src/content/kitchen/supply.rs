//! Finds the teams of a divided map that can never serve a dish of its menu.

use std::collections::BTreeSet;

use crate::content::{
    Cell, Content, Cookbook, Direction, FoodId, Grid, Layout, Length, Map, Tile, Warning, paths,
};

impl Content {
    /// A warning for each team that can never serve some dish of the map's menu.
    pub fn unsupplied_teams(&self, map: &Map) -> Vec<Warning> {
        let (book, rooms) = (&self.cookbook, rooms(map));
        if rooms.len() == 1 || map.phases.count() > 1 {
            return Vec::new();
        }
        let supplies = supplies(map, book, &rooms, self.tuning.throws.range);
        let warning = |(number, starts): (usize, &Vec<Cell>)| {
            let is_theirs = |room: &Grid<bool>| starts.iter().any(|&start| room[start]);
            let own = || rooms.iter().zip(&supplies).filter(|(room, _)| is_theirs(room));
            let supplied: BTreeSet<&FoodId> = own().flat_map(|(_, foods)| foods).collect();
            let served: BTreeSet<&FoodId> = own()
                .filter(|(room, _)| has(room, map, Tile::ServingPoint))
                .flat_map(|(_, foods)| foods)
                .collect();
            let message =
                format!("team {number} can never {}", want(map, book, &supplied, &served)?);
            Some(Warning::new(&paths::map(&map.id), message))
        };
        (1..).zip(&map.starts).take(map.teams().count()).filter_map(warning).collect()
    }
}

/// What a team cannot do, given the foods that are `supplied` to it and those that can be `served`.
fn want(
    map: &Map,
    book: &Cookbook,
    supplied: &BTreeSet<&FoodId>,
    served: &BTreeSet<&FoodId>,
) -> Option<String> {
    const NO_WAY: &str = "it cannot be fetched, handed over or thrown to them";
    const NO_RELAY: &str = "its parts cannot be brought together and on to a serving point";
    let name = |food: FoodId| &book.food(food).name;
    let is_lacking = |food: &FoodId| book.is_raw(*food) && !supplied.contains(food);
    for &dish in &map.menu {
        if let Some(lacking) = book.chain([dish]).into_iter().find(is_lacking) {
            let (lacking, dish) = (name(lacking), name(dish));
            return Some(format!("get `{lacking}`, which `{dish}` needs: {NO_WAY}"));
        }
    }
    let dish = name(*map.menu.iter().find(|dish| !served.contains(dish))?);
    Some(format!("serve `{dish}`: {NO_RELAY}"))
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

fn has(room: &Grid<bool>, map: &Map, station: Tile) -> bool {
    map.layout.stations(station).iter().any(|&cell| room[cell])
}

/// The foods that each room can have: from its own food points, made there, or by way of other rooms.
fn supplies(
    map: &Map,
    book: &Cookbook,
    rooms: &[Grid<bool>],
    range: Length,
) -> Vec<BTreeSet<FoodId>> {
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
    let (foods, count) =
        (book.chain(map.menu.iter().copied()), |supplies: &[BTreeSet<FoodId>]| {
            supplies.iter().map(BTreeSet::len).sum::<usize>()
        });
    loop {
        let known = count(&supplies);
        for (room, own) in rooms.iter().zip(&mut supplies) {
            for &food in foods
                .iter()
                .filter(|&&food| !book.is_raw(food) && has(room, map, book.station(food)))
            {
                if book.parts(food).iter().all(|part| own.contains(part)) {
                    own.insert(food);
                }
            }
        }
        for &(from, to) in &passes {
            let passed = supplies[from].clone();
            supplies[to].extend(passed);
        }
        if count(&supplies) == known {
            return supplies;
        }
    }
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
