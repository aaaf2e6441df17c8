//! `circenses check`

use std::{collections::BTreeMap, fmt, sync::Arc};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{Failure, Output, output::remark};
use crate::content::{Content, DataFolder, Fault, Keyword, Library, Overlap, Quote, Warning};

/// What `check` prints. With errors, the counts and lists are of the game's fallback content.
#[derive(Serialize)]
struct Report<'a> {
    errors: &'a [Fault],
    warnings: &'a [Warning],
    notes: &'a [Warning],
    overlaps: &'a [Overlap],
    counts: Counts,
    /// Those of the lobby.
    maps: Vec<&'a str>,
    /// Each campaign's kitchens.
    campaigns: BTreeMap<&'a str, Vec<&'a str>>,
    cards: BTreeMap<&'a str, ListedCard>,
    decks: Vec<&'a str>,
    packs: Vec<&'a str>,
}

#[derive(Serialize)]
struct ListedCard {
    #[serde(rename = "type")]
    kind: &'static str,
    rarity: &'static str,
}

#[derive(Serialize)]
struct Counts {
    maps: usize,
    recipes: usize,
    cards: usize,
    decks: usize,
}

pub(super) fn run(folder: &DataFolder, output: Output) -> Result<(), Failure> {
    report(&Library::open(folder), output)
}

/// Loads the folder's content. If it has faults, this reports them as `check` does, and fails.
pub(super) fn valid_content(folder: &DataFolder, output: Output) -> Result<Arc<Content>, Failure> {
    let library = Library::open(folder);
    if !library.faults.is_empty() {
        report(&library, output)?;
    }
    library.warnings.iter().for_each(|warning| remark(format_args!("warning: {warning}")));
    Ok(library.content)
}

/// Prints what `library` holds, and fails if it has faults.
pub(super) fn report(library: &Library, output: Output) -> Result<(), Failure> {
    let Library { content, warnings, notes, overlaps, base, .. } = library;
    let faults: Vec<Fault> = library.pack_faults().chain(&library.faults).cloned().collect();
    let used = base.packs.iter().filter(|state| state.is_on && state.faults.is_empty());
    output.print(&Report {
        errors: &faults,
        warnings,
        notes,
        overlaps,
        packs: used.map(|state| state.pack.manifest.id.as_str()).collect(),
        counts: Counts {
            maps: content.lobby_maps().count(),
            recipes: content.cookbook.recipe_count(),
            cards: content.cards.cards().len(),
            decks: content.cards.decks.len(),
        },
        maps: content.lobby_maps().map(|map| map.id.as_str()).collect(),
        campaigns: content
            .campaigns
            .iter()
            .map(|own| (own.id.as_str(), own.legs().map(|leg| leg.map).collect()))
            .collect(),
        cards: (content.cards.cards().map(|(_, card)| card))
            .map(|card| {
                (&*card.id, ListedCard { kind: card.kind.name(), rarity: card.rarity.name() })
            })
            .collect(),
        decks: content.cards.decks.keys().map(String::as_str).collect(),
    })?;
    if faults.is_empty() { Ok(()) } else { Err(Failure::Content(faults.len())) }
}

/// Formats a fault with its source line below it, and a caret at its column.
pub(super) fn quoted(fault: &Fault) -> String {
    let Some(Quote { source_line, offset }) = &fault.quote else { return fault.to_string() };
    let indent = " ".repeat(source_line[..*offset].width());
    format!("{fault}\n{:>6} | {source_line}\n{:>6} | {indent}^", fault.line, "")
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.warnings.iter().try_for_each(|warning| writeln!(f, "warning: {warning}"))?;
        self.notes.iter().try_for_each(|note| writeln!(f, "note: {note}"))?;
        self.overlaps.iter().try_for_each(|overlap| writeln!(f, "note: {overlap}"))?;
        if !self.errors.is_empty() {
            let lines: Vec<String> = self.errors.iter().map(quoted).collect();
            return f.write_str(&lines.join("\n"));
        }
        writeln!(f, "recipes  {}", self.counts.recipes)?;
        writeln!(f, "maps     {}: {}", self.counts.maps, self.maps.join(", "))?;
        for (id, kitchens) in &self.campaigns {
            writeln!(f, "campaign {id}: {} kitchens", kitchens.len())?;
        }
        writeln!(f, "cards    {}", self.counts.cards)?;
        writeln!(f, "decks    {}: {}", self.counts.decks, self.decks.join(", "))?;
        if !self.packs.is_empty() {
            writeln!(f, "packs    {}: {}", self.packs.len(), self.packs.join(", "))?;
        }
        match self.warnings.len() {
            0 => write!(f, "No faults found."),
            count => write!(f, "The content can be played. Warnings: {count}."),
        }
    }
}
