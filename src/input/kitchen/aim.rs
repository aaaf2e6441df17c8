//! How far a tapped throw goes.

use crate::{
    content::{Cell, Direction, Length, Tile},
    sim::kitchen::{Chef, Frame, Rules, Slot, Trajectory},
};

/// How far a tapped throw goes: to a teammate in line who can catch it, else to a stove, else to a
/// board or a table, else as far as it can go without being lost.
///
/// Only a stove is aimed at by a bounce.
pub(super) fn tapped_distance(
    chef: &Chef,
    way: Direction,
    slot: Slot,
    frame: &Frame,
    rules: &Rules,
) -> Length {
    let (layout, range, from) = (frame.layout(rules), chef.abilities.throw_range, chef.body.cell());
    let distances = (1..=range / way.stride() + 1).map(|cells| range.min(way.stride() * cells));
    let path: Vec<(Cell, Length)> = distances
        .map(|distance| (Trajectory::new(from, way, distance).landing(layout), distance))
        .collect();
    let straight = (1..)
        .zip(&path)
        .take_while(|&(cells, &(cell, _))| cell == from.offset(way.vector() * cells));
    let in_line = &path[..straight.count()];

    let team = chef.id.team();
    let has_catcher =
        |cell: Cell| frame.chefs.iter().any(|mate| mate.catches(chef.id, slot, cell, rules));
    let is_usable_stove = |cell: Cell| {
        let is_free = frame
            .stove(cell)
            .is_some_and(|stove| stove.pot.is_none_or(|pot| pot.by.team() == team));
        is_free && frame.may_load(team, cell)
    };
    first(in_line, has_catcher)
        .or_else(|| first(&path, is_usable_stove))
        .or_else(|| first(in_line, |cell| layout.tile(cell) == Tile::Board))
        .or_else(|| first(in_line, |cell| layout.tile(cell) == Tile::Table))
        .or_else(|| first(&path, has_catcher))
        .or_else(|| {
            path.iter()
                .rfind(|&&(cell, _)| !frame.ground(rules).is_deep(cell))
                .map(|&(_, distance)| distance)
        })
        .unwrap_or(range)
}

fn first(path: &[(Cell, Length)], is_target: impl Fn(Cell) -> bool) -> Option<Length> {
    path.iter().find(|&&(cell, _)| is_target(cell)).map(|&(_, distance)| distance)
}
