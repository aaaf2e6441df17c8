//! The file: a signature, a format version, the summary and the two tracks in CBOR, and a CRC-32 of all that.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use flate2::{Compression, Crc, read::DeflateDecoder, write::DeflateEncoder};
use minicbor::{Decode, Decoder, Encode};

use super::{Game, MAX_BYTES, Replay, ReplayError, Summary, format1};
use crate::content::open_regular;
use crate::feed::{FeedError, Mirror, ensure, mirror, write};
use crate::people::Participant;

pub const EXTENSION: &str = "replay";
const SIGNATURE: &[u8] = b"circenses replay";
const FORMAT: u8 = 2;
/// Enough for any summary.
const HEAD_BYTES: u64 = 1024;

mirror! {
    enum StoredGame = Game { 0 Kitchen, 1 Duel, 2 Classic, 3 Spectacle };
    struct StoredSummary = Summary {
        0 game: StoredGame, 1 map: Option<String>, 2 length: u32, 3 is_finished: bool,
        4 scores: Vec<(u8, i32)>, #[cbor(default)] 5 people: Vec<StoredParticipant>,
        6 rival: Option<String>,
    };
    struct StoredParticipant = Participant { 0 seat: u8, 1 number: u8, 2 name: String, 3 character: String };
}

/// Compressed bytes.
#[derive(Clone, Debug, Encode, Decode)]
pub struct Track {
    #[n(0)]
    pub version: u32,
    #[n(1)]
    pub(super) size: u64,
    #[cbor(n(2), with = "minicbor::bytes")]
    pub(super) packed: Vec<u8>,
}

impl Track {
    pub fn pack(version: u32, bytes: &[u8]) -> io::Result<Self> {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(bytes)?;
        Ok(Self { version, size: bytes.len() as u64, packed: encoder.finish()? })
    }

    pub fn unpack(&self) -> Result<Vec<u8>, FeedError> {
        let mut bytes = Vec::new();
        let read = DeflateDecoder::new(&*self.packed).take(self.size + 1).read_to_end(&mut bytes);
        ensure(read.is_ok_and(|size| size as u64 == self.size)).map(|()| bytes)
    }
}

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [SIGNATURE, &[FORMAT]].concat();
        write(&StoredSummary::of(&self.summary), &mut bytes);
        write(&[&self.film, &self.log], &mut bytes);
        bytes.extend(crc(&bytes));
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let (format, body) = body(bytes)?;
        let (covered, checksum) = bytes.split_last_chunk().ok_or(FeedError::Damaged)?;
        ensure(*checksum == crc(covered))?;
        let (summary, rest) = summary(format, body)?;
        let [film, log] = match format {
            1 => format1::read_tracks(rest)?,
            _ => minicbor::decode(rest).map_err(FeedError::from)?,
        };
        let replay = Self { summary, film, log };
        replay.check_size().map(|()| replay)
    }

    pub fn read(path: &Path) -> Result<Self, ReplayError> {
        let (mut file, size) = open_regular(path)?;
        let mut bytes = head(&mut file)?;
        body(&bytes)?;
        within_limit(size)?;
        file.read_to_end(&mut bytes)?;
        Self::from_bytes(&bytes)
    }

    pub(super) fn check_size(&self) -> Result<(), ReplayError> {
        within_limit(self.film.size.saturating_add(self.log.size))
    }
}

/// Reads no more of the file than it must, and so does not check the rest.
pub fn read_summary(path: &Path) -> Result<Summary, ReplayError> {
    let head = head(&mut open_regular(path)?.0)?;
    let (format, body) = body(&head)?;
    Ok(summary(format, body)?.0)
}

/// The summary at the start of a file's `body`, and the bytes after it.
fn summary(format: u8, body: &[u8]) -> Result<(Summary, &[u8]), FeedError> {
    let (stored, rest): (StoredSummary, _) = if format == 1 {
        format1::read_summary(body)?
    } else {
        let mut decoder = Decoder::new(body);
        (decoder.decode()?, &body[decoder.position()..])
    };
    let summary = stored.restore();
    ensure(summary.is_sound()).map(|()| (summary, rest))
}

pub(super) fn within_limit(size: u64) -> Result<(), ReplayError> {
    if size > MAX_BYTES { Err(ReplayError::TooLarge(size)) } else { Ok(()) }
}

fn head(file: &mut File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(HEAD_BYTES).read_to_end(&mut bytes).map(|_| bytes)
}

/// The file's format, and the bytes after that.
fn body(bytes: &[u8]) -> Result<(u8, &[u8]), ReplayError> {
    match bytes.strip_prefix(SIGNATURE).ok_or(ReplayError::NotAReplay)? {
        [format @ 1..=FORMAT, body @ ..] => Ok((*format, body)),
        [format, ..] if *format > FORMAT => Err(ReplayError::Newer),
        _ => Err(FeedError::Damaged.into()),
    }
}

fn crc(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}
