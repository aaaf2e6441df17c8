//! The stretches of floor that a map falls into, and how food gets from one to another.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use super::{
    errand::ErrandAction,
    routes::Approach,
    situation::{NEVER, Situation},
};
use crate::content::{Cell, Direction, Grid, Layout, Length, TICKS_PER_SECOND, Ticks, Tile};

/// About how long it takes to hand food over, and for a teammate to come for it.
const HANDOVER_TIME: Ticks = 4 * TICKS_PER_SECOND;

/// How many of the nearest places to hand food over are weighed.
const HANDOVERS_IN_MIND: usize = 6;

/// A stretch of floor, named by one of its cells.
pub(super) type Room = Cell;

/// The cells where food can be left from one room for another, for each pair that was asked about.
type Handovers = BTreeMap<(Room, Room), Arc<[Cell]>>;

pub(super) struct Rooms {
    of_cell: Grid<Option<Room>>,
    throw_range: Length,
    handovers: Mutex<Handovers>,
}

impl Rooms {
    pub fn new(layout: &Layout, throw_range: Length) -> Self {
        let mut of_cell = Grid::filled(layout.size(), None);
        for room in layout.cells() {
            let mut frontier = Vec::from_iter(layout.is_floor(room).then_some(room));
            while let Some(cell) = frontier.pop() {
                if layout.is_floor(cell) && of_cell[cell].is_none() {
                    of_cell[cell] = Some(room);
                    frontier.extend(Direction::STRAIGHT.map(|way| cell.step(way)));
                    frontier.push(layout.exit(cell));
                }
            }
        }
        Self { of_cell, throw_range, handovers: Mutex::default() }
    }

    pub fn of(&self, cell: Cell) -> Option<Room> {
        *self.of_cell.get(cell)?
    }

    /// The tables and floor onto which food can be put or thrown `from` one room, and taken in the other.
    fn handovers(&self, from: Room, to: Room, layout: &Layout) -> Arc<[Cell]> {
        let mut known = self.handovers.lock().unwrap_or_else(PoisonError::into_inner);
        let find = || {
            let landings = layout.landings(&layout.reachable_from(&[from]), self.throw_range);
            let in_reach = layout.reachable_from(&[to]);
            let keeps_food = |cell: Cell| {
                matches!(layout.tile(cell), Tile::Table | Tile::Floor | Tile::Wet | Tile::Rockfall)
            };
            layout
                .cells()
                .filter(|&cell| landings[cell] && in_reach[cell] && keeps_food(cell))
                .collect()
        };
        known.entry((from, to)).or_insert_with(find).clone()
    }
}

impl Situation<'_> {
    /// Whether some of the team cannot walk to the others.
    pub fn is_divided(&self) -> bool {
        self.manned.len() > 1
    }

    fn touches(&self, room: Room, approach: &Approach) -> bool {
        approach.spots.iter().any(|&(spot, _)| self.routes.rooms.of(spot) == Some(room))
    }

    /// Whether anybody of the team can get a hand to `cell`.
    pub fn is_in_teams_reach(&self, cell: Cell) -> bool {
        let is_manned =
            |spot: Cell| self.routes.rooms.of(spot).is_some_and(|room| self.manned.contains(&room));
        is_manned(cell)
            || Direction::ALL
                .into_iter()
                .any(|way| self.layout().reach(cell, way).is_some_and(is_manned))
    }

    /// The manned rooms from which food can be brought to `target` for that `deed`, each with how
    /// many handovers that takes, fewest first.
    fn relays(&self, target: Cell, deed: ErrandAction) -> Vec<(Room, Ticks)> {
        let approach = deed.approach(target, self);
        let direct = self.manned.iter().filter(|&&room| self.touches(room, approach));
        let mut relays: Vec<_> = direct.map(|&room| (room, 0)).collect();
        let mut index = 0;
        while let Some(&(to, hops)) = relays.get(index) {
            for &from in self.manned {
                if relays.iter().all(|&(known, _)| known != from)
                    && !self.routes.rooms.handovers(from, to, self.layout()).is_empty()
                {
                    relays.push((from, hops + 1));
                }
            }
            index += 1;
        }
        relays
    }

    /// How many handovers the best placed teammate needs to bring what is in `cell` to `target`.
    pub fn hops(&self, cell: Cell, target: Cell, deed: ErrandAction) -> Option<Ticks> {
        let mut relays = self.relays(target, deed).into_iter();
        relays
            .find(|&(room, _)| self.touches(room, self.routes.by_hand(cell)))
            .map(|(_, hops)| hops)
    }

    /// How many handovers a chef in `here` needs to bring food to `target`.
    pub fn own_hops(&self, here: Cell, target: Cell, deed: ErrandAction) -> Option<Ticks> {
        let mut relays = self.relays(target, deed).into_iter();
        relays.find(|&(room, _)| self.routes.rooms.of(here) == Some(room)).map(|(_, hops)| hops)
    }

    /// How long the team takes to bring what is in `cell` to `target`.
    pub fn haul(&self, cell: Cell, target: Cell, deed: ErrandAction) -> Ticks {
        match self.travel(cell, target) {
            NEVER => self.hops(cell, target, deed).map_or(NEVER, |hops| (hops + 1) * HANDOVER_TIME),
            time => time,
        }
    }

    /// Where a chef in `here` should leave food for a teammate who is better placed to bring it to `target`.
    pub fn handover(
        &self,
        here: Cell,
        target: Cell,
        deed: ErrandAction,
        current: Option<Cell>,
    ) -> Option<Cell> {
        let (relays, room, hops) = (
            self.relays(target, deed),
            self.routes.rooms.of(here)?,
            self.own_hops(here, target, deed)?,
        );
        let nearer = relays.iter().filter(|&&(_, theirs)| theirs < hops);
        let mut cells: Vec<Cell> = nearer
            .flat_map(|&(to, _)| self.routes.rooms.handovers(room, to, self.layout()).to_vec())
            .collect();
        // Food keeps on a table, and what is buried under other food cannot be seen.
        let drawbacks = |cell: Cell| {
            (
                self.frame.pile(cell).count(),
                Some(cell) != current,
                self.layout().tile(cell) != Tile::Table,
            )
        };
        cells.sort_by_cached_key(|&cell| {
            (drawbacks(cell), here.steps_to(cell) + cell.steps_to(target))
        });
        cells
            .into_iter()
            .take(HANDOVERS_IN_MIND)
            .find(|&cell| self.time_on(here, ErrandAction::Toss.approach(cell, self)) < NEVER)
    }
}
