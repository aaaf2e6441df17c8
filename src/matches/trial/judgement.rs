//! What a trial's pairs of duels add up to.

use serde::Serialize;

use super::{CardTrial, NamedDeck, Outcome, Pair};
use crate::{content::keywords, matches::Estimate};

keywords! {
    /// What is compared between the duels with a card and those without.
    pub enum Measure: "measure" {
        /// The percentage of duels that the deck wins. A draw is half a win.
        Wins = "wins",
        /// The health of the deck's base at the end, less that of the rival's.
        Margin = "margin",
        Turns = "turns",
    }
}

impl Measure {
    fn of(self, outcome: &Outcome) -> f64 {
        match self {
            Self::Wins => 100.0 * outcome.win,
            Self::Margin => outcome.margin.into(),
            Self::Turns => outcome.turns.into(),
        }
    }
}

/// One measure's means without the card and with it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Difference {
    pub pairs: usize,
    pub without: f64,
    pub with: f64,
    /// The mean of each pair's own difference. Too few pairs have no interval, and so `None`.
    pub change: Option<Estimate>,
}

impl Difference {
    fn new<'a>(measure: Measure, pairs: impl IntoIterator<Item = &'a Pair>) -> Self {
        let (without, with): (Vec<f64>, Vec<f64>) = pairs
            .into_iter()
            .map(|pair| (measure.of(&pair.without), measure.of(&pair.with)))
            .unzip();
        let changes: Vec<f64> = with.iter().zip(&without).map(|(a, b)| a - b).collect();
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len().max(1) as f64;
        Self {
            pairs: changes.len(),
            without: mean(&without),
            with: mean(&with),
            change: (changes.len() >= Estimate::FEWEST_VALUES).then(|| Estimate::average(&changes)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// The card's id.
    pub card: String,
    /// How many copies were dealt in. `None` for a place.
    pub copies: Option<usize>,
    pub pairs: usize,
    /// In how many pairs the card was played. For a place, how many ended differently with it.
    pub felt: usize,
    /// In the order of [`Measure`].
    differences: [Difference; 3],
    /// The wins of each deck that took the card.
    pub decks: Vec<(String, Difference)>,
    /// The wins against each rival deck.
    pub rivals: Vec<(String, Difference)>,
}

impl Judgement {
    pub fn difference(&self, measure: Measure) -> Difference {
        self.differences[measure as usize]
    }
}

impl CardTrial {
    pub fn judge(&self, pairs: &[Pair]) -> Judgement {
        let wins_by = |decks: &[NamedDeck], index_of: fn(&Pair) -> usize| {
            let mut groups = vec![Vec::new(); decks.len()];
            pairs.iter().for_each(|pair| groups[index_of(pair)].push(pair));
            let played = decks.iter().zip(groups).filter(|(_, group)| !group.is_empty());
            played
                .map(|((id, _), group)| (id.clone(), Difference::new(Measure::Wins, group)))
                .collect()
        };
        let is_felt = |pair: &&Pair| match self.is_of_place() {
            true => pair.with != pair.without,
            false => pair.with.has_played_card,
        };
        Judgement {
            card: self.set[self.card].id.clone(),
            copies: (!self.is_of_place()).then_some(self.copies),
            pairs: pairs.len(),
            felt: pairs.iter().filter(is_felt).count(),
            differences: [Measure::Wins, Measure::Margin, Measure::Turns]
                .map(|measure| Difference::new(measure, pairs)),
            decks: wins_by(&self.decks, |pair| pair.deck),
            rivals: wins_by(&self.rivals, |pair| pair.rival),
        }
    }
}
