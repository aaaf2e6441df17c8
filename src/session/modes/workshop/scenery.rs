//! A map's scenery while it is being put out.

use bevy::math::{UVec2, Vec2};

use super::{Drafts, Edit};
use crate::content::{
    Cell, Content, Scenery,
    document::{Address, Change, Part, quoted},
    paths,
};

pub struct SceneryDraft {
    list: Address,
    /// Each piece of the file, with `None` for one that cannot be read.
    pieces: Vec<Option<Scenery>>,
}

impl SceneryDraft {
    pub fn of(drafts: &Drafts, id: &str) -> Self {
        let list = Address::of(&paths::map(id)).field("scenery");
        let pair = |part: Part| {
            let mut numbers = part.children().filter_map(Part::number);
            Some(Vec2::new(numbers.next()? as f32, numbers.next()? as f32))
        };
        let read = |piece: Part| {
            Some(Scenery {
                prop: piece.get("show")?.word(),
                at: pair(piece.get("at")?)?,
                repeat: piece
                    .get("repeat")
                    .and_then(pair)
                    .map_or(UVec2::ONE, |times| times.as_uvec2().min(UVec2::splat(64))),
                is_mirrored: piece.get("mirrored").and_then(Part::switch) == Some(true),
            })
        };
        Self {
            pieces: drafts.get(&list).into_iter().flat_map(Part::children).map(read).collect(),
            list,
        }
    }

    pub fn pieces(&self) -> impl Iterator<Item = &Scenery> {
        self.pieces.iter().flatten()
    }

    /// The edit that stands a `prop` on `cell`.
    pub fn adding(&self, prop: &str, cell: Cell) -> Edit {
        let piece = format!("(show: {}, at: ({}, {}))", quoted(prop), cell.x, cell.y);
        let change = if self.pieces.is_empty() {
            Change::Set(format!("[{piece}]"))
        } else {
            Change::Push(piece)
        };
        Edit::of([(self.list.clone(), change)])
    }

    /// The edit that takes away the last piece that covers the middle of `cell`, if any does.
    pub fn removing(&self, cell: Cell, content: &Content) -> Option<Edit> {
        let middle = Vec2::new(cell.x as f32, cell.y as f32) + 0.5;
        let covers = |piece: &Scenery| {
            piece
                .lay_out(content)
                .is_some_and(|(_, mut copies)| copies.any(|copy| copy.contains(middle)))
        };
        let index = self.pieces.iter().rposition(|piece| piece.as_ref().is_some_and(covers))?;
        Some(Edit::of([(self.list.index(index), Change::Remove)]))
    }
}
