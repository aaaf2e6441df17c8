//! The one line that leads a guest to a host.

use std::{fmt, str::FromStr};

use iroh::{EndpointAddr, RelayUrl};
use iroh_tickets::{ParseError, Ticket};
use serde::{Deserialize, Serialize};

use super::Secret;

/// A host's key and addresses. Its form never changes, so that any two versions can meet and say that they differ.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub address: EndpointAddr,
    /// Without it, the host is asked whether to let the guest in.
    pub secret: Option<Secret>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadInvitation {
    #[error("an invitation is one word, which begins with `{}`", Invitation::KIND)]
    Missing,
    #[error("this invitation has been cut short or altered; copy all of it again")]
    Damaged,
}

impl Invitation {
    /// Longer than any real one, with the words around it.
    pub const LONGEST: usize = 4096;

    pub fn relay(&self) -> Option<&RelayUrl> {
        self.address.relay_urls().next()
    }

    /// Whether it leads to this computer and nowhere else.
    pub(super) fn is_loopback(&self) -> bool {
        let mut addresses = self.address.ip_addrs().peekable();
        addresses.peek().is_some() && addresses.all(|address| address.ip().is_loopback())
    }
}

impl Ticket for Invitation {
    const KIND: &'static str = "circenses";

    fn encode_bytes(&self) -> Vec<u8> {
        let mut bytes = postcard::to_stdvec(self).expect("an invitation is plain data");
        bytes.extend(checksum(&bytes));
        bytes
    }

    fn decode_bytes(bytes: &[u8]) -> Result<Self, ParseError> {
        let whole = bytes.split_last_chunk().filter(|(body, sum)| checksum(body) == **sum);
        let (body, _) = whole.ok_or_else(|| ParseError::verification_failed("wrong checksum"))?;
        Ok(postcard::from_bytes(body)?)
    }
}

/// A mistyped sign must not pass for another address.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.encode_string())
    }
}

/// Finds it in whatever was copied with it: a label, quotes, or the line breaks of a chat or a terminal.
impl FromStr for Invitation {
    type Err = BadInvitation;

    fn from_str(text: &str) -> Result<Self, BadInvitation> {
        let text = text.chars().take(Self::LONGEST).collect::<String>().to_lowercase();
        let start = text.rfind(Self::KIND).ok_or(BadInvitation::Missing)?;
        let mut joined = String::new();
        let mut words = text[start..].split(|sign: char| !sign.is_ascii_alphanumeric());
        let found = words.find_map(|word| {
            joined += word;
            Self::decode_string(&joined).ok()
        });
        found.ok_or(BadInvitation::Damaged)
    }
}
