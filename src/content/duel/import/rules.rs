//! Converts the passive effects of cards and tags.

use super::{
    Importer,
    fields::Given,
    json::{Json, essence},
    notes::Notes,
    piece::Piece,
};
use crate::content::{document::quoted, duel::rule::Rule, read::limits::MAX_LIST, schema::Wanted};

impl<'a> Importer<'a> {
    /// The field `key`, with each line of `given` that is a rule. The other lines become notes.
    pub(super) fn rules(
        &self,
        key: &'static str,
        given: Given<'a>,
        notes: &mut Notes,
    ) -> Option<Piece<'a>> {
        let mut pieces = Vec::new();
        for entry in given.first(MAX_LIST, notes) {
            let Json::Text(text) = entry.json else {
                notes.keep(&entry, "expected a rule, as text");
                continue;
            };
            let (mut others, mut reason) = (Vec::new(), None);
            for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
                let rule = match line.contains(':') {
                    _ if pieces.len() == MAX_LIST => Err(format!("past the limit of {MAX_LIST}")),
                    true => {
                        Rule::parse(line).map_err(|error| format!("not a rule: {}", error.message))
                    }
                    false => Err("prose, not a rule".to_owned()),
                };
                match rule {
                    Ok(rule) => {
                        let ron = quoted(&self.with_imported_places(rule, line));
                        pieces.push(Piece::plain("", ron).made_from(entry.clone()));
                    }
                    Err(cause) => {
                        others.push(line);
                        reason.get_or_insert(cause);
                    }
                }
            }
            if let Some(reason) = reason {
                notes.flag(&entry.field, others.join("\n"), reason);
            }
        }
        Some(Piece::list(key, pieces)?.made_from(given))
    }

    /// A rule's `text`, with a place of this import named by its new id where that differs.
    fn with_imported_places(&self, mut rule: Rule, text: &str) -> String {
        let mut is_changed = false;
        for (_, name) in rule.names_mut().filter(|(wanted, _)| *wanted == Wanted::Place) {
            let written = essence(&name.text);
            if let Some(id) = self.places.get(&written).filter(|id| essence(id) != written) {
                (name.text, is_changed) = (id.clone(), true);
            }
        }
        if is_changed { rule.to_string() } else { text.to_owned() }
    }
}
