//! Messages that arrive once and in order, without waiting for a lost packet to be sent again.
//!
//! Each message goes on a reliable stream. It also goes in a datagram with the few before it, so the
//! next datagram makes up for a lost one. The receiver takes whichever copy comes first.

use std::{collections::VecDeque, io::Read};

use flate2::{
    Compression,
    bufread::{DeflateDecoder, DeflateEncoder},
};
use serde::{Deserialize, Serialize};

/// The most messages in one datagram.
const REPEATS: usize = 5;
/// Older messages are repeated only while they come to less than this.
const REPEATED_BYTES: usize = 420;
/// A larger message could not fit in a datagram.
const DATAGRAM_BYTES: usize = 1100;
/// Compressing less gains nothing, and compressing more would hold other links up.
const WORTH_PACKING: std::ops::Range<usize> = 48..512 * 1024;
const PLAIN: u8 = 0;
const DEFLATED: u8 = 1;

/// What a datagram holds: neighbouring messages, and the number of the first.
#[derive(Serialize, Deserialize)]
pub struct Numbered {
    pub first: u64,
    pub messages: Vec<Vec<u8>>,
}

#[derive(Default)]
pub struct Sender {
    count: u64,
    recent: VecDeque<Vec<u8>>,
}

impl Sender {
    /// Returns the bytes for the stream, and the datagram if the message is small enough for one.
    pub fn send(&mut self, message: &[u8]) -> (Vec<u8>, Option<Vec<u8>>) {
        self.count += 1;
        if message.len() > DATAGRAM_BYTES {
            self.recent.clear();
            return (pack(message), None);
        }
        while self.recent.len() >= REPEATS
            || self.recent.iter().map(Vec::len).sum::<usize>() > REPEATED_BYTES
        {
            self.recent.pop_front();
        }
        self.recent.push_back(message.to_vec());
        let (first, messages) = (self.count - self.recent.len() as u64, self.recent.clone().into());
        let datagram = postcard::to_stdvec(&Numbered { first, messages });
        (pack(message), Some(pack(&datagram.expect("bytes are plain data"))))
    }
}

pub struct Receiver {
    /// The most bytes that a message may have.
    limit: usize,
    delivered: u64,
    streamed: u64,
}

impl Receiver {
    pub fn new(limit: usize) -> Self {
        Self { limit, delivered: 0, streamed: 0 }
    }

    /// The new message, if no datagram has brought it. `None` if the bytes are unsound.
    pub fn read_streamed(&mut self, bytes: &[u8]) -> Option<Vec<Vec<u8>>> {
        self.streamed += 1;
        if self.streamed <= self.delivered {
            return Some(Vec::new());
        }
        self.delivered = self.streamed;
        Some(vec![unpack(bytes, self.limit)?])
    }

    /// The new messages, unless any before them are missing. `None` if the bytes are unsound.
    pub fn read_datagram(&mut self, bytes: &[u8]) -> Option<Vec<Vec<u8>>> {
        let bytes = unpack(bytes, 2 * DATAGRAM_BYTES)?;
        let Numbered { first, mut messages } = postcard::from_bytes(&bytes).ok()?;
        let is_sound =
            messages.len() <= REPEATS && messages.iter().all(|own| own.len() <= self.limit);
        let known = self.delivered.checked_sub(first).unwrap_or(u64::MAX);
        messages.drain(..known.min(messages.len() as u64) as usize);
        self.delivered += messages.len() as u64;
        is_sound.then_some(messages)
    }
}

fn pack(bytes: &[u8]) -> Vec<u8> {
    let mut packed = vec![DEFLATED];
    let is_packed = WORTH_PACKING.contains(&bytes.len())
        && DeflateEncoder::new(bytes, Compression::default()).read_to_end(&mut packed).is_ok();
    if is_packed && packed.len() <= bytes.len() { packed } else { [&[PLAIN], bytes].concat() }
}

fn unpack(packed: &[u8], limit: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    match packed.split_first()? {
        (&PLAIN, plain) => bytes.extend(plain),
        (&DEFLATED, rest) => {
            let most = limit.min(WORTH_PACKING.end) as u64;
            let size = DeflateDecoder::new(rest).take(most + 1).read_to_end(&mut bytes).ok()?;
            (size as u64 <= most).then_some(())?;
        }
        _ => return None,
    }
    (bytes.len() <= limit).then_some(bytes)
}
