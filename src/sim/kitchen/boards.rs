//! Boards, on which chefs chop a recipe by hand.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Action, All, Awake, BySeat, KitchenEvent, Serial, Thing,
    alarm::Timers,
    command::{Attempt, Attempts},
    things::Surfaces,
};
use crate::content::{Cell, FoodId, Map, Ticks, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub cell: Cell,
    /// The newest food on the board when the work was done. The work counts only while it still is.
    pub(crate) top: Serial,
    pub(crate) work: Ticks,
}

/// Keeps a chef who has made a stroke from making the next before that tick.
#[derive(Clone, Copy, Hash)]
pub(super) struct Chopping(Ticks);

type Strokes = BySeat<Option<Chopping>>;

pub(super) fn bare(map: &Map) -> All<Board> {
    let cells = BTreeSet::from_iter(map.layout.stations(Tile::Board));
    cells.into_iter().map(|&cell| Board { cell, top: Serial(0), work: 0 }).collect()
}

/// Adds each stroke to its board's work. The last one uses up one of each kind of food there.
pub(super) fn chop(mut kitchens: Awake<(&Attempts, &mut All<Board>, &mut Strokes, Surfaces)>) {
    kitchens.each(|(attempts, mut boards, mut strokes, mut surfaces)| {
        let mut finished = Vec::new();
        for (&Attempt { chef, .. }, cell) in attempts.at_cells(Action::Chop) {
            let rules = surfaces.site.rules;
            let (book, stroke_time) = (&rules.content.cookbook, rules.map.mechanics.stroke_time);
            let pile = surfaces.lying.iter().filter(|lying| lying.cell == cell);
            let newest: BTreeMap<FoodId, Serial> =
                pile.filter_map(|lying| Some((lying.thing.food()?, lying.serial))).collect();
            if !finished.contains(&cell)
                && let Some(food) = book.made_from(Tile::Board, &newest.keys().copied().collect())
                && let Some(&top) = newest.values().max()
                && let Some(board) = boards.iter_mut().find(|board| board.cell == cell)
            {
                let work = stroke_time + if board.top == top { board.work } else { 0 };
                *board = Board { cell, top, work };
                strokes[chef] = Some(Chopping(surfaces.clock.now + stroke_time));
                surfaces.events.push(KitchenEvent::Chopped { chef, cell });
                if book.cook_time(food).is_some_and(|time| work >= time) {
                    board.work = 0;
                    finished.push(cell);
                    surfaces
                        .lying
                        .retain(|lying| newest.values().all(|&part| part != lying.serial));
                    surfaces.lay(Thing::Food(food), cell, Some(chef));
                    surfaces.events.push(KitchenEvent::Prepared { chef, food, cell });
                }
            }
        }
    });
}

pub(super) fn rest(mut kitchens: Awake<(Timers, &mut Strokes)>) {
    kitchens.each(|(mut timers, mut strokes)| {
        for stroke in &mut strokes.0 {
            stroke.take_if(|stroke| timers.is_due(stroke.0));
        }
    });
}
