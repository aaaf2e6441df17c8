//! A tournament's table.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

use super::Seating;
use crate::{
    bots::external,
    cli::{kitchen::Outcome, lineup::Entrant},
    content::Talent,
    matches::Estimate,
};

#[derive(Serialize)]
pub(super) struct Report {
    matches: usize,
    /// Each entrant's results, in the order of `--bots`.
    entrants: Vec<Standing>,
    pairs: Vec<Pair>,
}

#[derive(Serialize)]
struct Standing {
    bot: String,
    talent: &'static str,
    matches: usize,
    /// The share of matches won. Tied entrants share one win.
    wins: Estimate,
    points: Estimate,
    failures: Vec<Stop>,
}

#[derive(Serialize)]
struct Stop {
    seed: u64,
    #[serde(flatten)]
    failure: external::Failure,
}

#[derive(Serialize)]
struct Pair {
    /// The indices of the two entrants.
    entrants: [usize; 2],
    matches: usize,
    /// How often the first entrant finished ahead of the second. A tie counts a half.
    ahead: Estimate,
}

#[derive(Default)]
struct Record {
    wins: Vec<f64>,
    points: Vec<f64>,
    failures: Vec<Stop>,
}

impl Report {
    pub fn new(entrants: &[Entrant], matches: &[(&Seating, Outcome)]) -> Self {
        let mut records: Vec<Record> = entrants.iter().map(|_| Record::default()).collect();
        let mut meetings: BTreeMap<[usize; 2], Vec<f64>> = BTreeMap::new();
        for (seating, Outcome { seed, scores, failures, .. }) in matches {
            let best = scores.iter().max();
            let winners = scores.iter().filter(|&score| Some(score) == best).count() as f64;
            for (&(team, index), score) in seating.iter().zip(scores) {
                let record = &mut records[index];
                record.wins.push(f64::from(Some(score) == best) / winners);
                record.points.push(f64::from(*score));
                let own = failures.iter().filter(|failure| failure.team == team);
                record
                    .failures
                    .extend(own.map(|failure| Stop { seed: *seed, failure: failure.clone() }));
                for (&(_, rival), theirs) in
                    seating.iter().zip(scores).filter(|((_, rival), _)| *rival > index)
                {
                    let result = f64::from(score.cmp(theirs) as i8 + 1) / 2.0;
                    meetings.entry([index, rival]).or_default().push(result);
                }
            }
        }
        let standings = entrants.iter().zip(records).map(|(entrant, record)| Standing {
            bot: entrant.contestant.to_string(),
            talent: entrant.talent.name(),
            matches: record.wins.len(),
            wins: Estimate::share(record.wins.iter().sum(), record.wins.len() as f64),
            points: Estimate::average(&record.points),
            failures: record.failures,
        });
        let pairs = meetings.into_iter().map(|(entrants, results)| Pair {
            entrants,
            matches: results.len(),
            ahead: Estimate::share(results.iter().sum(), results.len() as f64),
        });
        Self { matches: matches.len(), entrants: standings.collect(), pairs: pairs.collect() }
    }

    fn name(&self, index: usize) -> String {
        let Standing { bot, talent, .. } = &self.entrants[index];
        let talent =
            if *talent == Talent::None.name() { String::new() } else { format!(" ({talent})") };
        format!("{}. {bot}{talent}", index + 1)
    }
}

fn percent(Estimate { mean, low, high }: Estimate) -> String {
    format!("{:>5.1}% ({:>4.1} to {:>5.1})", 100.0 * mean, 100.0 * low, 100.0 * high)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut order: Vec<usize> = (0..self.entrants.len()).collect();
        order.sort_by(|&a, &b| self.entrants[b].wins.mean.total_cmp(&self.entrants[a].wins.mean));
        let width = order.iter().map(|&index| self.name(index).chars().count()).max().unwrap_or(0);

        writeln!(f, "{:width$}  {:>7}  {:>22}  {:>22}", "entrant", "matches", "wins", "points")?;
        for &index in &order {
            let Standing { matches, wins, points: Estimate { mean, low, high }, .. } =
                self.entrants[index];
            let points = format!("{mean:.0} ({low:.0} to {high:.0})");
            writeln!(
                f,
                "{:width$}  {matches:>7}  {}  {points:>22}",
                self.name(index),
                percent(wins)
            )?;
        }
        writeln!(
            f,
            "\n{:width$}  {:width$}  {:>7}  {:>22}",
            "entrant", "against", "matches", "ahead"
        )?;
        for &Pair { entrants, matches, ahead } in &self.pairs {
            let [first, second] = entrants.map(|index| self.name(index));
            writeln!(f, "{first:width$}  {second:width$}  {matches:>7}  {}", percent(ahead))?;
        }
        write!(f, "\n{} matches. In brackets, 95% confidence intervals.", self.matches)?;
        for (number, Standing { bot, failures, .. }) in (1..).zip(&self.entrants) {
            if let Some(Stop { seed, failure }) = failures.first() {
                let (count, external::Failure { tick, cause, .. }) = (failures.len(), failure);
                write!(
                    f,
                    "\n{number}. {bot} was stopped in {count} of its matches, first at tick {tick} with seed {seed}: {cause}"
                )?;
            }
        }
        Ok(())
    }
}
