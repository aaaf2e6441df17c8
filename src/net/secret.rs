//! The part of a URL or an invitation that nobody can guess.

use std::fmt;

use constant_time_eq::constant_time_eq_16;

/// 128 random bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, Eq, serde::Serialize, serde::Deserialize)]
pub struct Secret(u128);

impl Secret {
    /// It comes from a cryptographic generator that the system seeds, and not from any match's seed.
    pub fn fresh() -> Self {
        Self(rand::random())
    }

    pub fn parse(text: &str) -> Option<Self> {
        u128::from_str_radix(text, 16).ok().map(Self).filter(|secret| secret.to_string() == text)
    }
}

impl PartialEq for Secret {
    fn eq(&self, other: &Self) -> bool {
        constant_time_eq_16(&self.0.to_be_bytes(), &other.0.to_be_bytes())
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}
