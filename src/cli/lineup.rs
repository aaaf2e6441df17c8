//! Who plays in a kitchen, as `--bots` and `--talents` say.

use std::{fmt, str::FromStr};

use super::Failure;
use crate::{
    bots::{BotLevel, external::split_list},
    content::{Keyword, Talent},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Contestant {
    Bot(BotLevel),
    /// An external bot, with its command line.
    Program(String),
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().strip_prefix("run:").map(str::trim) {
            Some("") => {
                Err("`run:` needs a command; if that has spaces, put the whole list in quotes"
                    .into())
            }
            Some(command) => Ok(Self::Program(command.into())),
            None => BotLevel::read(text.trim())
                .map(Self::Bot)
                .map_err(|unknown| unknown + " (a program is given as run:COMMAND)"),
        }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bot(level) => f.write_str(level.name()),
            Self::Program(command) => write!(f, "run:{command}"),
        }
    }
}

/// A list of contestants, split at commas. A comma inside quotes belongs to a command.
#[derive(Clone, Debug)]
pub(super) struct Lineup(Vec<Contestant>);

impl FromStr for Lineup {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        split_list(text)?.into_iter().map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

/// A team's player, and the talent of both its chefs.
#[derive(Clone, Debug)]
pub(super) struct Entrant {
    pub contestant: Contestant,
    pub talent: Talent,
}

/// Pairs up to `most` contestants with as many `talents`, or with none.
pub(super) fn entrants(
    lineups: Vec<Lineup>,
    talents: &[Talent],
    most: usize,
) -> Result<Vec<Entrant>, Failure> {
    let contestants: Vec<Contestant> = lineups.into_iter().flat_map(|lineup| lineup.0).collect();
    let (count, found) = (contestants.len(), talents.len());
    if count > most {
        return Err(Failure::Usage(format!("--bots takes up to {most} levels; found {count}")));
    }
    if ![0, count].contains(&found) {
        return Err(Failure::Usage(format!(
            "--talents takes one for each of the {count} teams; found {found}"
        )));
    }
    let talents = talents.iter().copied().chain(std::iter::repeat(Talent::None));
    let pairs = contestants.into_iter().zip(talents);
    Ok(pairs.map(|(contestant, talent)| Entrant { contestant, talent }).collect())
}
