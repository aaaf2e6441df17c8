//! Who plays, and for how long, as `--bots`, `--talents`, `--team-size` and `--minutes` say.

use std::{fmt, str::FromStr};

use clap::{Args, value_parser};

use super::Failure;
use crate::{
    bots::{BotLevel, external::split_list},
    content::{Content, Keyword, Map, Talent},
    seats::{PAIR, SEATS, SeatId, TEAMS, TeamId},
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

impl Lineup {
    pub fn of(level: BotLevel, teams: usize) -> Self {
        Self(vec![Contestant::Bot(level); teams])
    }
}

impl FromStr for Lineup {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        split_list(text)?.into_iter().map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

/// A team's player, and the talent of all its chefs.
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

#[derive(Args, Clone)]
pub(super) struct TeamSizes {
    /// The chefs in each team: one number for all, or one for each team; eight chefs in all [default: 2]
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = value_parser!(u8).range(1..=SEATS as i64))]
    team_size: Vec<u8>,
}

impl TeamSizes {
    /// How many teams play if `--bots` does not say: as many as have a size, or as fit.
    pub fn usual_teams(&self, map: &Map) -> usize {
        match *self.team_size {
            [] => map.teams().count(),
            [size] => map.teams().count().min(SEATS / usize::from(size)),
            ref sizes => sizes.len().min(TEAMS),
        }
    }

    /// The seats of those `teams`, if they fit the map.
    pub fn seats(&self, teams: &[TeamId], map: &Map) -> Result<Vec<SeatId>, Failure> {
        let (usage, count, found) =
            (|message: String| Err(Failure::Usage(message)), teams.len(), self.team_size.len());
        if found > 1 && found != count {
            return usage(format!(
                "--team-size takes one number, or one for each of the {count} teams; found {found}"
            ));
        }
        let (mut sizes, mut given) = ([0; TEAMS], self.team_size.iter().cycle());
        teams
            .iter()
            .for_each(|team| sizes[team.index()] = given.next().map_or(PAIR, |&size| size.into()));
        map.seats(&sizes).or_else(usage)
    }
}

#[derive(Args)]
pub(super) struct FestivalLength {
    /// About how long the Festival lasts: 15, 30 or 60 [default: 30]
    #[arg(long, value_name = "N")]
    minutes: Option<u32>,
}

impl FestivalLength {
    /// The minutes, and the number of events.
    pub fn resolve(&self, content: &Content) -> Result<(u32, u32), Failure> {
        let tuning = &content.festival;
        let Some(minutes) = self.minutes else { return Ok(tuning.usual_length()) };
        Some(tuning.length(minutes)).filter(|&(own, _)| own == minutes).ok_or_else(|| {
            let offered: Vec<_> = tuning.lengths.iter().map(|(own, _)| own.to_string()).collect();
            Failure::Usage(format!(
                "--minutes takes one of {}; found {minutes}",
                offered.join(", ")
            ))
        })
    }
}
