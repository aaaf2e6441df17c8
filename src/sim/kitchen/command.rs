//! What a chef can be told to do. People and bots have exactly the same commands.

use std::{
    hint::select_unpredictable,
    ops::{Index, IndexMut},
};

use arrayvec::ArrayVec;
use bevy::{ecs::query::QueryData, prelude::*};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{BySeat, Chef, Chefs, Dice, Hands, Slot, boards::Chopping, parts::bits, terrain::Site};
use crate::{
    content::{Cell, Direction, Length, Talent, Tile},
    seats::{SEATS, SeatId},
};

/// One chef's command for one tick. The default is to stand still.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChefCommand {
    pub walk: Option<Direction>,
    /// The way to turn before acting. With `None`, a walking chef faces the way they walk.
    pub face: Option<Direction>,
    pub action: Option<Action>,
}

impl ChefCommand {
    pub fn walk(direction: Direction) -> Self {
        Self { walk: Some(direction), ..default() }
    }

    /// A command to turn on the spot and act.
    pub fn act(direction: Direction, action: Action) -> Self {
        Self { walk: None, face: Some(direction), action: Some(action) }
    }
}

/// Something done with the hands. An action that is not possible does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Takes the newest thing in the faced cell.
    Take,
    /// Takes the newest thing in the chef's own cell.
    TakeUnderfoot,
    /// Puts a thing in the faced cell, or at the chef's feet if things cannot rest there.
    Put(Slot),
    /// Hands the held dish in at the faced serving point.
    Serve,
    Throw {
        slot: Slot,
        distance: Length,
    },
    /// Starts the faced stove.
    Light,
    /// Takes out whatever is in the faced stove's pot, done or not.
    EmptyPot,
    /// Uses the held item. Only a Space gate heeds `offset`, which is in whole cells.
    Use {
        offset: IVec2,
    },
    /// Makes a stroke on the faced board, unless the last one was too recent.
    Chop,
    /// Works the faced lever or sluice.
    Pull,
    /// Bursts forwards, if the house rules allow it.
    Dash,
}

impl Action {
    pub const USE: Self = Self::Use { offset: IVec2::ZERO };

    /// Whether the chef holds and faces what the action needs. Its own system checks the rest.
    fn is_plausible(self, hands: &Hands, faced: Option<Tile>) -> bool {
        match self {
            Self::Take | Self::TakeUnderfoot | Self::Dash => true,
            Self::Chop => faced == Some(Tile::Board),
            Self::Pull => matches!(faced, Some(Tile::Lever(_) | Tile::Sluice)),
            Self::Put(slot) | Self::Throw { slot, .. } => hands.get(slot).is_some(),
            Self::Serve => faced == Some(Tile::ServingPoint),
            Self::Light | Self::EmptyPot => faced == Some(Tile::Stove),
            Self::Use { .. } => hands.item.is_some(),
        }
    }
}

/// Every chef's command for one tick.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChefCommands(pub [ChefCommand; SEATS]);

impl Index<SeatId> for ChefCommands {
    type Output = ChefCommand;

    fn index(&self, chef: SeatId) -> &ChefCommand {
        &self.0[chef.index()]
    }
}

impl IndexMut<SeatId> for ChefCommands {
    fn index_mut(&mut self, chef: SeatId) -> &mut ChefCommand {
        &mut self.0[chef.index()]
    }
}

/// An action, with where its chef stood and what they could reach.
#[derive(Clone, Copy)]
pub(super) struct Attempt {
    pub chef: SeatId,
    pub talent: Talent,
    pub action: Action,
    pub from: Cell,
    pub facing: Direction,
    pub target: Option<Cell>,
}

/// This tick's actions, shuffled: when two chefs reach for one thing, no seat is favoured.
///
/// It is made afresh each tick, and is no part of the match's state.
#[derive(Component, Clone, Default, Deref)]
pub(super) struct Attempts(ArrayVec<Attempt, SEATS>);

impl Attempts {
    /// Each attempt at `action` that reaches a cell, with that cell.
    pub fn at_cells(&self, action: Action) -> impl Iterator<Item = (&Attempt, Cell)> {
        let attempts = self.iter().filter(move |attempt| attempt.action == action);
        attempts.filter_map(|attempt| Some((attempt, attempt.target?)))
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Intentions {
    commands: &'static mut ChefCommands,
    attempts: &'static mut Attempts,
    strokes: &'static BySeat<Option<Chopping>>,
}

/// Turns each chef, and notes what they try. A stunned chef's command is dropped.
pub(super) fn gather_attempts(mut kitchens: Query<(Site, Intentions, &mut Chefs, &mut Dice)>) {
    kitchens.iter_mut().for_each(|(site, intentions, mut chefs, mut dice)| {
        let IntentionsItem { mut commands, mut attempts, strokes } = intentions;
        let attempts = &mut attempts.0;
        attempts.clear();
        // A bit for the place of each chef who acts. Finding them first spares a branch for each.
        let mut actors = 0_u32;
        for (place, Chef { id, body, stunned_until, .. }) in chefs.iter_mut().enumerate() {
            if stunned_until.is_some() {
                commands[*id] = ChefCommand::default();
            }
            let ChefCommand { walk, face, ref action } = commands[*id];
            let way = select_unpredictable(face.is_some(), face, walk);
            body.facing =
                select_unpredictable(way.is_some(), way.unwrap_or(Direction::North), body.facing);
            actors |= u32::from(action.is_some()) << place;
        }
        for place in bits(actors) {
            let Chef { id: chef, talent, ref hands, body, .. } = chefs.as_slice()[place];
            let is_free = |&action: &Action| action != Action::Chop || strokes[chef].is_none();
            let Some(action) = commands[chef].action.filter(is_free) else { continue };
            let (from, facing, layout) = (body.cell(), body.facing, site.layout());
            let target = layout.reach(from, facing);
            if action.is_plausible(hands, target.map(|cell| layout.tile(cell))) {
                attempts.push(Attempt { chef, talent, action, from, facing, target });
            }
        }
        attempts.shuffle(&mut dice.0);
    });
}
