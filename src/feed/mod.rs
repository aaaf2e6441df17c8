//! What a viewer may see of a match, as a stream of changes. A replay's film is a stored feed.
//!
//! A feed is a header and then updates, each one CBOR item. Its types are its own, in each game's
//! `wire` module, and every field and variant has a tag that never changes. So a new field needs
//! a new tag and a default, and no new reader.

pub mod arena;
pub mod duel;
mod edits;
pub mod kitchen;
mod mirror;
mod timeline;

pub use edits::Edit;
pub use mirror::Mirror;
pub(crate) use mirror::mirror;

use crate::{
    content::{Fault, MAX_MATCH_SECONDS, TICKS_PER_SECOND, Ticks},
    seats::{SEATS, SeatId},
};

pub const MAX_TICKS: Ticks = MAX_MATCH_SECONDS * TICKS_PER_SECOND;

/// Whom a feed is written for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Viewer<Players> {
    Everything,
    /// The feed holds only what these players may know.
    Only(Players),
}

#[derive(Debug, thiserror::Error)]
pub enum FeedError {
    #[error("it has been cut short or altered")]
    Damaged,
    #[error("its content cannot be read: {0}")]
    Content(Fault),
}

impl From<minicbor::decode::Error> for FeedError {
    fn from(_: minicbor::decode::Error) -> Self {
        Self::Damaged
    }
}

impl From<Vec<Fault>> for FeedError {
    fn from(faults: Vec<Fault>) -> Self {
        faults.into_iter().next().map_or(Self::Damaged, Self::Content)
    }
}

/// Refuses data that decodes, but that no match could have produced.
pub(crate) fn ensure(is_sound: bool) -> Result<(), FeedError> {
    if is_sound { Ok(()) } else { Err(FeedError::Damaged) }
}

/// The seats that people had, each with the person's number.
pub type People = Vec<(SeatId, u8)>;

pub(crate) fn are_distinct_seats(seats: impl IntoIterator<Item = SeatId>) -> bool {
    let mut is_taken = [false; SEATS];
    seats
        .into_iter()
        .all(|seat| seat.is_sound() && !std::mem::replace(&mut is_taken[seat.index()], true))
}

/// Appends one item to a feed.
pub(crate) fn write(item: &impl minicbor::Encode<()>, bytes: &mut Vec<u8>) {
    minicbor::encode(item, bytes).expect("a vector has room for anything");
}
