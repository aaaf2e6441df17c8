//! A study's results as CSV, a row for each figure.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::Resource;

use super::{Findings, Results};
use crate::{
    content::Keyword,
    matches::{Difference, Judgement, Measure},
    session::modes::workshop::News,
    storage::FolderLock,
};

const COLUMNS: [&str; 10] =
    ["content", "table", "name", "count", "share", "low", "high", "value", "x", "y"];

const CARD_COLUMNS: [&str; 11] = [
    "card", "verdict", "copies", "table", "name", "count", "without", "with", "change", "low",
    "high",
];

/// The folder that studies are exported to.
#[derive(Resource)]
pub struct Reports(PathBuf);

impl Reports {
    pub fn new(user_folder: &Path) -> Self {
        Self(user_folder.join("balance"))
    }

    pub(in crate::session::modes::workshop) fn add(&self, results: &Results) -> News {
        let write =
            |bytes: Vec<u8>| FolderLock::take(&self.0)?.add(&[&self.0], "study", "csv", &bytes);
        match to_csv(results).and_then(write) {
            Ok(path) => News::Exported { file: path.display().to_string() },
            Err(error) => {
                News::Failed { file: self.0.display().to_string(), cause: error.to_string() }
            }
        }
    }
}

fn to_csv(results: &Results) -> io::Result<Vec<u8>> {
    // Without the byte-order mark, Excel would not read it as UTF-8.
    let mut table = csv::Writer::from_writer("\u{FEFF}".as_bytes().to_vec());
    match &results.judgement {
        Some(judgement) => write_judgement(&mut table, judgement)?,
        None => write_findings(&mut table, results)?,
    }
    table.into_inner().map_err(|error| error.into_error())
}

fn write_judgement(table: &mut csv::Writer<Vec<u8>>, judgement: &Judgement) -> csv::Result<()> {
    table.write_record(CARD_COLUMNS)?;
    let copies = judgement.copies.map(|copies| copies.to_string()).unwrap_or_default();
    let trial = [as_text(&judgement.card), judgement.ruling().name().to_owned(), copies];
    let measures =
        Measure::ALL.iter().map(|&each| ("measure", each.name(), judgement.difference(each)));
    let by_deck = [("deck", &judgement.decks), ("rival", &judgement.rivals)]
        .into_iter()
        .flat_map(|(kind, decks)| decks.iter().map(move |(id, wins)| (kind, id.as_str(), *wins)));
    for (kind, name, Difference { pairs, without, with, change }) in measures.chain(by_deck) {
        let (low, high) = change.map(|change| (change.low, change.high)).unzip();
        let figures = [Some(without), Some(with), Some(with - without), low, high]
            .map(|figure| figure.map(|figure| format!("{figure:.2}")).unwrap_or_default());
        let row = [kind.to_owned(), as_text(name), pairs.to_string()];
        table.write_record(trial.iter().chain(&row).chain(&figures))?;
    }
    Ok(())
}

fn write_findings(table: &mut csv::Writer<Vec<u8>>, results: &Results) -> csv::Result<()> {
    table.write_record(COLUMNS)?;
    for (content, findings) in
        [("before", results.before.as_ref()), ("after", Some(&results.after))]
    {
        for cells in findings.into_iter().flat_map(rows) {
            let cell = |column: &str| {
                cells.iter().find(|(own, _)| *own == column).map_or("", |(_, text)| text)
            };
            table.write_record(
                [content].into_iter().chain(COLUMNS[1..].iter().map(|column| cell(column))),
            )?;
        }
    }
    Ok(())
}

/// The CSV rows of some findings. Each has only the columns that apply to it.
fn rows(findings: &Findings) -> impl Iterator<Item = Vec<(&'static str, String)>> {
    let row = |table: &str, count: u64, mut cells: Vec<(&'static str, String)>| {
        cells.extend([("table", table.to_owned()), ("count", count.to_string())]);
        cells
    };
    let shares = findings.shares.iter().map(move |((facet, name), tally)| {
        let share = tally.share();
        let figures = [("share", share.mean), ("low", share.low), ("high", share.high)];
        let figures = figures.map(|(column, figure)| (column, format!("{figure:.4}")));
        row(facet.name(), tally.played, [&figures[..], &[("name", as_text(name))]].concat())
    });
    let histograms = [("score", &findings.scores), ("length", &findings.lengths)]
        .into_iter()
        .flat_map(move |(table, histogram)| {
            histogram
                .0
                .iter()
                .map(move |(value, &count)| row(table, count, vec![("value", value.to_string())]))
        });
    let visits = findings.visits.iter().map(move |(cell, &ticks)| {
        row("cell", ticks, vec![("x", cell.x.to_string()), ("y", cell.y.to_string())])
    });
    shares.chain(histograms).chain(visits)
}

/// Escapes a name with `'`, since a spreadsheet takes what does not begin with a letter for a
/// formula, a number or a date. Some also split cells at `;`, so each piece is escaped.
fn as_text(name: &str) -> String {
    let guard = |piece: &str| {
        format!("{}{piece}", if piece.starts_with(char::is_alphabetic) { "" } else { "'" })
    };
    name.split_inclusive([';', '\t', '\r', '\n']).map(guard).collect()
}
