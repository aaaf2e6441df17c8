//! Reads format 1, which was postcard and stored whole frames, and converts it to today's feed.
//!
//! Its types never change. They become the feed's by being written with the feed's tags and read again.

#[rustfmt::skip]
mod arena_types;
#[rustfmt::skip]
mod duel_types;
mod films;
#[rustfmt::skip]
mod kitchen_types;

use minicbor::{Decode, Encode};
use serde::Deserialize;

use super::{
    Game, ReplayError, Track,
    file::{StoredGame, StoredSummary},
};
use crate::feed::{FeedError, write};

/// The bytes of a file of content.
#[derive(Deserialize, Encode)]
#[cbor(transparent)]
pub struct Bytes(#[cbor(n(0), with = "minicbor::bytes")] Vec<u8>);

type FileList = Vec<(String, Bytes)>;

/// The feed's type with the same tags as `old`.
fn convert<New: for<'b> Decode<'b, ()>>(old: &impl Encode<()>) -> Result<New, FeedError> {
    let mut bytes = Vec::new();
    write(old, &mut bytes);
    Ok(minicbor::decode(&bytes)?)
}

/// The summary at the start of a file's `body`, and the bytes after it.
pub(super) fn read_summary(body: &[u8]) -> Result<(StoredSummary, &[u8]), FeedError> {
    const GAMES: [StoredGame; 4] =
        [StoredGame::Kitchen, StoredGame::Duel, StoredGame::Classic, StoredGame::Spectacle];
    let ((game, map, length, is_finished, scores), rest): ((usize, _, _, _, _), _) =
        postcard::take_from_bytes(body)?;
    let game = GAMES.get(game).ok_or(FeedError::Damaged)?.clone();
    let (people, rival) = Default::default();
    Ok((StoredSummary { game, map, length, is_finished, scores, people, rival }, rest))
}

/// The film and the input log.
pub(super) fn read_tracks(bytes: &[u8]) -> Result<[Track; 2], FeedError> {
    let tracks: [(u32, u64, Vec<u8>); 2] = postcard::from_bytes(bytes)?;
    Ok(tracks.map(|(version, size, packed)| Track { version, size, packed }))
}

/// The feed that today's game would have written for that film.
pub(super) fn upgrade_film(game: Game, film: &[u8]) -> Result<Vec<u8>, ReplayError> {
    Ok(match game {
        Game::Kitchen => films::kitchen(film)?,
        Game::Duel => films::duel(film)?,
        Game::Classic => films::classic(film)?,
        Game::Spectacle => films::spectacle(film)?,
    })
}
