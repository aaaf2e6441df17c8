//! How far a tapped throw goes.

use crate::{
    content::{Cell, Direction, Length, Tile},
    sim::kitchen::{Chef, Frame, Rules, Slot, Trajectory},
};

/// To a teammate in line who can catch it, else to a stove, else to a table, else as far as it goes.
pub(super) fn tapped_distance(
    chef: &Chef,
    way: Direction,
    slot: Slot,
    frame: &Frame,
    rules: &Rules,
) -> Length {
    let (layout, tuning, from) = (&rules.map.layout, rules.content.tuning.throws, chef.body.cell());
    let in_line: Vec<(Cell, Length)> = (1..)
        .map(|cells| (from.offset(way.vector() * cells), tuning.range.min(way.stride() * cells)))
        .take_while(|&(cell, distance)| {
            Trajectory::new(from, way, distance).landing(layout) == cell
        })
        .collect();
    let first =
        |is_target: &dyn Fn(Cell) -> bool| in_line.iter().find(|&&(cell, _)| is_target(cell));

    let has_catcher =
        |cell: Cell| frame.chefs.iter().any(|mate| mate.catches(chef.id, slot, cell, rules));
    let is_usable_stove = |cell: Cell| {
        let stove = frame.stove(cell);
        stove.is_some_and(|stove| stove.pot.is_none_or(|pot| pot.by.team() == chef.id.team()))
    };
    first(&has_catcher)
        .or_else(|| first(&is_usable_stove))
        .or_else(|| first(&|cell| layout.tile(cell) == Tile::Table))
        .map_or(tuning.range, |&(_, distance)| distance)
}
