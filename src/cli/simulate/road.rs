//! `circenses simulate road`, and `simulate stars`

use std::fmt;

use clap::{Args, value_parser};
use rayon::prelude::*;
use serde::Serialize;

use crate::{
    bots::BotLevel,
    cli::{Failure, Output, check, chosen_campaign, chosen_map},
    content::{DataFolder, Leg, Thresholds},
    matches::{STAR_MATCHES, bots_score, measure_stars, party_of},
    seats::SEATS,
    sim::kitchen::{Rules, Setup},
};

#[derive(Args)]
pub(in crate::cli) struct PartyOptions {
    /// How many cook together; 1 is a chef and a teammate
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..=SEATS as i64))]
    pub(super) chefs: u8,
    /// The level of them all
    #[arg(long, value_name = "L", ignore_case = true, default_value = "normal")]
    pub(super) bots: BotLevel,
}

#[derive(Args)]
pub(in crate::cli) struct Options {
    #[command(flatten)]
    party: PartyOptions,
    /// A campaign's id, as `check` lists it [default: the first]
    #[arg(long, value_name = "ID")]
    campaign: Option<String>,
    /// The seed of every kitchen's match
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

#[derive(Args)]
pub(in crate::cli) struct StarOptions {
    /// The map's id
    #[arg(long, value_name = "M")]
    map: String,
    /// How many matches to play at each level and size
    #[arg(long, value_name = "N", default_value_t = STAR_MATCHES, value_parser = value_parser!(u64).range(2..=1000))]
    matches: u64,
}

#[derive(Serialize)]
struct Report<'a> {
    kitchens: Vec<Outcome<'a>>,
}

#[derive(Serialize)]
struct Outcome<'a> {
    id: &'a str,
    /// The id of its stop.
    place: &'a str,
    score: i32,
    stars: u32,
    thresholds: Thresholds,
}

#[derive(Serialize)]
struct Measured {
    /// The value of a map's `stars`, in RON.
    stars: String,
}

pub(super) fn run(folder: &DataFolder, options: Options, output: Output) -> Result<(), Failure> {
    let content = &check::valid_content(folder, output)?;
    let legs: Vec<Leg> = chosen_campaign(content, options.campaign.as_deref())?.legs().collect();
    let chefs = party_of(options.party.chefs.into());
    let kitchens = legs.par_iter().filter_map(|leg| {
        let map = &content.maps[leg.map];
        let setup =
            Setup::plain(Rules::new(content.clone(), map.clone()), chefs.clone(), options.seed);
        let (stars, score) = (map.stars.as_ref()?, bots_score(setup, options.party.bots));
        let thresholds = stars.thresholds(chefs.len());
        Some(Outcome {
            id: leg.map,
            place: &leg.stop.id,
            score,
            stars: stars.earned(chefs.len(), score),
            thresholds,
        })
    });
    Ok(output.print(&Report { kitchens: kitchens.collect() })?)
}

pub(super) fn stars(
    folder: &DataFolder,
    options: StarOptions,
    output: Output,
) -> Result<(), Failure> {
    let content = &check::valid_content(folder, output)?;
    let stars = measure_stars(content, chosen_map(content, Some(&options.map))?, options.matches);
    Ok(output
        .print(&Measured { stars: stars.ok_or(Failure::NoStars(options.map))?.to_string() })?)
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{:<16} {:<12} {:>6} {:>6}  thresholds", "kitchen", "place", "score", "stars")?;
        for Outcome { id, place, score, stars, thresholds: [one, two, three] } in &self.kitchens {
            writeln!(f, "{id:<16} {place:<12} {score:>6} {stars:>6}  {one}, {two}, {three}")?;
        }
        let stars: u32 = self.kitchens.iter().map(|kitchen| kitchen.stars).sum();
        write!(f, "{stars} stars in {} kitchens.", self.kitchens.len())
    }
}

impl fmt::Display for Measured {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "stars: {},", self.stars)
    }
}
