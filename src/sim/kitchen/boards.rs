//! Boards, on which chefs chop a recipe by hand.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    Action, Clock, KitchenEvent, Lying, Rules, Serial, Thing,
    command::{Attempt, Attempts},
    things::Surfaces,
};
use crate::content::{Cell, FoodId, Ticks, Tile};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub cell: Cell,
    /// The newest food on the board when the work was done. The work counts only while it still is.
    pub(crate) top: Serial,
    pub(crate) work: Ticks,
}

/// A chef who has made a stroke, until they can make the next.
#[derive(Component, Clone, Copy, Deref, Hash)]
pub(super) struct Chopping(Ticks);

pub(super) fn spawn(rules: Res<Rules>, mut commands: Commands) {
    for &cell in rules.map.layout.stations(Tile::Board) {
        commands.spawn(Board { cell, top: Serial(0), work: 0 });
    }
}

/// Adds each stroke to its board's work. The last one uses up one of each kind of food there.
pub(super) fn chop(
    attempts: Res<Attempts>,
    clock: Res<Clock>,
    rules: Res<Rules>,
    things: Query<(Entity, &Lying)>,
    mut boards: Query<&mut Board>,
    mut surfaces: Surfaces,
) {
    let (book, stroke_time) = (&rules.content.cookbook, rules.map.mechanics.stroke_time);
    let mut finished = Vec::new();
    for (&Attempt { entity, chef, .. }, cell) in attempts.at_cells(Action::Chop) {
        let mut pile: Vec<_> = things.iter().filter(|(_, lying)| lying.cell == cell).collect();
        pile.sort_unstable_by_key(|(_, lying)| lying.serial);
        let newest: BTreeMap<FoodId, (Serial, Entity)> = pile
            .iter()
            .filter_map(|&(entity, lying)| Some((lying.thing.food()?, (lying.serial, entity))))
            .collect();
        if !finished.contains(&cell)
            && let Some(food) = book.made_from(Tile::Board, &newest.keys().copied().collect())
            && let Some(top) = newest.values().map(|&(serial, _)| serial).max()
            && let Some(mut board) = boards.iter_mut().find(|board| board.cell == cell)
        {
            *board = Board {
                cell,
                top,
                work: stroke_time + if board.top == top { board.work } else { 0 },
            };
            surfaces.commands.entity(entity).insert(Chopping(clock.now + stroke_time));
            surfaces.events.write(KitchenEvent::Chopped { chef, cell });
            if book.cook_time(food).is_some_and(|time| board.work >= time) {
                board.work = 0;
                finished.push(cell);
                newest.values().for_each(|&(_, part)| surfaces.commands.entity(part).despawn());
                surfaces.lay(Thing::Food(food), cell, Some(chef));
                surfaces.events.write(KitchenEvent::Prepared { chef, food, cell });
            }
        }
    }
}
