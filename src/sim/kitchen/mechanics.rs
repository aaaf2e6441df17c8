//! The part of a frame that a map's mechanics add, and the perils that can be read from it.

use bevy::ecs::query::QueryData;

use super::{
    All, Board, Chariot, Dash, Frame, Gangplank, Goose, Mood, Rock, Rules, Terrain, frame::copy,
};
use crate::{
    content::{CELL, Cell, FoodId, Ground, Layout, Ticks, Tile},
    seats::SeatId,
};

/// Under the contest's rules, this stays at its default. Nothing in it changes in a quiet tick:
/// what moves says where it will be when.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct MechanicsFrame {
    pub terrain: Terrain,
    /// Only those on which work has begun.
    pub boards: Vec<Board>,
    pub gangplanks: Vec<Gangplank>,
    pub chariots: Vec<Chariot>,
    pub rocks: Vec<Rock>,
    pub geese: Vec<Goose>,
    pub dashes: Vec<Dash>,
}

#[derive(QueryData)]
pub(super) struct MechanicsSnapshot {
    terrain: &'static Terrain,
    boards: &'static All<Board>,
    gangplanks: &'static All<Gangplank>,
    chariots: &'static All<Chariot>,
    rocks: &'static All<Rock>,
    geese: &'static All<Goose>,
    dashes: &'static All<Dash>,
}

impl MechanicsSnapshotItem<'_, '_> {
    pub fn fill(&self, frame: &mut MechanicsFrame) {
        frame.terrain = *self.terrain;
        frame.boards.clear();
        frame.boards.extend(self.boards.iter().filter(|board| board.work > 0));
        copy(self.gangplanks, &mut frame.gangplanks);
        copy(self.chariots, &mut frame.chariots);
        copy(self.rocks, &mut frame.rocks);
        copy(self.geese, &mut frame.geese);
        copy(self.dashes, &mut frame.dashes);
    }
}

/// What a warning is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Peril {
    Gangplank,
    Chariot,
    Rock,
    Goose,
    Phase,
}

/// A peril that is being warned of, with the cell and the tick at which it strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub peril: Peril,
    pub cell: Cell,
    pub at: Ticks,
}

impl Frame {
    #[inline]
    pub fn ground<'a>(&self, rules: &'a Rules) -> Ground<'a> {
        self.mechanics.terrain.ground(&rules.map)
    }

    /// The layout of the present phase.
    #[inline]
    pub fn layout<'a>(&self, rules: &'a Rules) -> &'a Layout {
        self.ground(rules).layout
    }

    pub fn gangplank(&self, number: u8) -> Option<&Gangplank> {
        self.mechanics.gangplanks.iter().find(|plank| plank.number == number)
    }

    pub fn dash(&self, chef: SeatId) -> Option<&Dash> {
        self.mechanics.dashes.iter().find(|dash| dash.chef == chef)
    }

    pub fn may_dash(&self, chef: SeatId, rules: &Rules) -> bool {
        rules.house().dash_cooldown > 0 && self.dash(chef).is_none()
    }

    /// What chopping on a board would make, and the work that is done of all that it takes.
    pub fn chopping(&self, cell: Cell, rules: &Rules) -> Option<(FoodId, Ticks, Ticks)> {
        let book = &rules.content.cookbook;
        let top = self.pile(cell).rfind(|lying| lying.thing.food().is_some())?.serial;
        let food = book.made_from(Tile::Board, &self.kinds(cell))?;
        let board =
            self.mechanics.boards.iter().find(|board| (board.cell, board.top) == (cell, top));
        Some((food, board.map_or(0, |board| board.work), book.cook_time(food)?))
    }

    /// Everything that is being warned of now.
    pub fn threats<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = Threat> + 'a {
        let (map, now) = (&rules.map, self.clock.now);
        let MechanicsFrame { terrain, gangplanks, chariots, rocks, geese, .. } = &self.mechanics;
        let is_soon = move |at: Ticks| at <= now + map.mechanics.warning;
        let threat = |peril: Peril| move |(cell, at): (Cell, Ticks)| Threat { peril, cell, at };

        let rising = gangplanks.iter().filter(move |plank| {
            !plank.is_held && now < plank.down_until && is_soon(plank.down_until)
        });
        let planks = rising.flat_map(|plank| {
            map.layout
                .stations(Tile::Gangplank(plank.number))
                .iter()
                .map(|&cell| (cell, plank.down_until))
        });
        let passing = (CELL / map.mechanics.chariot_speed) as Ticks;
        let runs = chariots.iter().flat_map(move |chariot| {
            let to_come = chariot.timetable(map).skip_while(move |&(_, at)| at + passing < now);
            to_come.take_while(move |&(_, at)| is_soon(at))
        });
        let raids = geese.iter().filter_map(|goose| match goose.mood {
            Mood::Stalking { quarry, strikes_at } => Some((quarry, strikes_at)),
            _ => None,
        });
        let next_phase = map.phases.at(now).1.filter(|&at| is_soon(at));
        let changes = next_phase.into_iter().flat_map(|at| {
            map.changes_after(terrain.phase.into()).map(move |(cell, _)| (cell, at))
        });
        planks
            .map(threat(Peril::Gangplank))
            .chain(runs.map(threat(Peril::Chariot)))
            .chain(rocks.iter().map(|rock| (rock.cell, rock.lands_at)).map(threat(Peril::Rock)))
            .chain(raids.map(threat(Peril::Goose)))
            .chain(changes.map(threat(Peril::Phase)))
    }
}
