//! The file: a signature, a format version, the replay in postcard, and a CRC-32 of all that.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use flate2::{Compression, Crc, read::DeflateDecoder, write::DeflateEncoder};
use serde::{Deserialize, Serialize};

use super::{MAX_BYTES, Replay, ReplayError, Summary, ensure};
use crate::content::open_regular;

pub const EXTENSION: &str = "replay";
const SIGNATURE: &[u8] = b"circenses replay";
const FORMAT: u8 = 1;
/// Enough for any summary.
const HEAD_BYTES: u64 = 1024;

/// Compressed bytes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Track {
    pub version: u32,
    size: u64,
    packed: Vec<u8>,
}

impl Track {
    pub fn pack(version: u32, bytes: &[u8]) -> io::Result<Self> {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(bytes)?;
        Ok(Self { version, size: bytes.len() as u64, packed: encoder.finish()? })
    }

    pub fn unpack(&self) -> Result<Vec<u8>, ReplayError> {
        let mut bytes = Vec::new();
        let read = DeflateDecoder::new(&*self.packed).take(self.size + 1).read_to_end(&mut bytes);
        ensure(read.is_ok_and(|size| size as u64 == self.size)).map(|()| bytes)
    }
}

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        let head = [SIGNATURE, &[FORMAT]].concat();
        let mut bytes = postcard::to_extend(self, head).expect("a vector has room for anything");
        bytes.extend(crc(&bytes));
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let (replay, rest): (Self, _) = postcard::take_from_bytes(body(bytes)?)?;
        ensure(rest == crc(&bytes[..bytes.len() - rest.len()]) && replay.summary.is_sound())?;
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
        within_limit(self.film.size.saturating_add(self.script.size))
    }
}

/// Reads no more of the file than it must, and so does not check the rest.
pub fn read_summary(path: &Path) -> Result<Summary, ReplayError> {
    let summary: Summary = postcard::from_bytes(body(&head(&mut open_regular(path)?.0)?)?)?;
    ensure(summary.is_sound()).map(|()| summary)
}

pub(super) fn within_limit(size: u64) -> Result<(), ReplayError> {
    if size > MAX_BYTES { Err(ReplayError::TooLarge(size)) } else { Ok(()) }
}

fn head(file: &mut File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(HEAD_BYTES).read_to_end(&mut bytes).map(|_| bytes)
}

fn body(bytes: &[u8]) -> Result<&[u8], ReplayError> {
    match bytes.strip_prefix(SIGNATURE).ok_or(ReplayError::NotAReplay)? {
        [FORMAT, body @ ..] => Ok(body),
        [format, ..] if *format > FORMAT => Err(ReplayError::Newer),
        _ => Err(ReplayError::Damaged),
    }
}

fn crc(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}
