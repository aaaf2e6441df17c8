//! `circenses lab`

use std::{collections::BTreeMap, fmt};

use clap::{Args, value_parser};
use serde::Serialize;

use super::{Failure, Output, batch::Batch, check, duel::named_deck};
use crate::{
    bots::BotLevel,
    content::{DataFolder, Keyword, Text, duel::Kind},
    matches::{CardTrial, Difference, DuelMatch, Estimate, Judgement, Measure},
};

#[derive(Args)]
#[command(mut_arg("matches", |matches| {
    matches.default_value(&*CardTrial::PAIRS.to_string().leak()).help("How many seeds to play, each with the card and without")
}))]
pub(super) struct Options {
    /// The card's id. It may be Divine, or flagged as unfinished
    card: String,
    /// The deck that takes the card: an id that `check` lists, or the name of one of your own [default: each ready-made deck in turn]
    #[arg(long, value_name = "D")]
    deck: Option<String>,
    /// The level of both bots
    #[arg(long, value_name = "L", ignore_case = true, default_value = "normal")]
    bots: BotLevel,
    /// How many copies to deal in, legal or not; a place has one
    #[arg(long, value_name = "N", default_value_t = CardTrial::COPIES, value_parser = value_parser!(u8).range(1..))]
    copies: u8,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
struct Report {
    card: String,
    verdict: &'static str,
    copies: Option<usize>,
    pairs: usize,
    felt: usize,
    wins: Difference,
    margin: Difference,
    turns: Difference,
    decks: BTreeMap<String, Difference>,
    rivals: BTreeMap<String, Difference>,
    /// The verdict, its reason and the method, in words.
    #[serde(skip)]
    words: [String; 3],
}

pub(super) fn run(folder: &DataFolder, options: Options, output: Output) -> Result<(), Failure> {
    let content = check::valid_content(folder, output)?;
    let card = content.cards.card(&options.card).map_err(Failure::Usage)?;
    if content.cards[card].kind == Kind::Relic {
        return Err(Failure::Usage(format!(
            "`{}` is a relic, which no deck holds; `simulate cursus` plays those",
            options.card
        )));
    }
    let deck = options.deck.map(|name| named_deck(&name, &content).map(|deck| (name, deck)));
    let trial =
        CardTrial::new(&content.cards, card, deck.transpose()?, options.bots, options.copies)
            .ok_or(Failure::NoRival)?;
    let batch = &options.batch;
    let play = |seed| {
        trial.play(seed, |mut over: DuelMatch| batch.record(|| over.take_log(None), seed, &content))
    };
    batch.run(play, |pairs| output.print(&Report::new(trial.judge(&pairs), &content.text)))
}

impl Report {
    fn new(judgement: Judgement, text: &Text) -> Self {
        Self {
            words: [Judgement::verdict, Judgement::reason, Judgement::method]
                .map(|say| say(&judgement, text)),
            verdict: judgement.ruling().name(),
            wins: judgement.difference(Measure::Wins),
            margin: judgement.difference(Measure::Margin),
            turns: judgement.difference(Measure::Turns),
            card: judgement.card,
            copies: judgement.copies,
            pairs: judgement.pairs,
            felt: judgement.felt,
            decks: judgement.decks.into_iter().collect(),
            rivals: judgement.rivals.into_iter().collect(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let overall = [("wins, %", self.wins), ("base margin", self.margin), ("turns", self.turns)];
        let mut rows = overall.map(|(name, difference)| (name.to_owned(), difference)).to_vec();
        for (word, decks) in [("in", &self.decks), ("against", &self.rivals)] {
            let named = decks.iter().map(|(id, &wins)| (format!("wins {word} {id}"), wins));
            rows.extend(named.filter(|_| decks.len() > 1));
        }
        let width = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);

        writeln!(
            f,
            "{:width$}  {:>7}  {:>7}  {:>7}  95% interval",
            "", "without", "with", "change"
        )?;
        for (name, Difference { without, with, change, .. }) in rows {
            write!(f, "{name:width$}  {without:>7.1}  {with:>7.1}  {:>+7.1}", with - without)?;
            match change {
                Some(Estimate { low, high, .. }) => writeln!(f, "  {low:+.1} to {high:+.1}")?,
                None => writeln!(f)?,
            }
        }
        let [name, reason, method] = &self.words;
        write!(f, "\n{method}\n{}: {name}. {reason}", self.card)
    }
}
