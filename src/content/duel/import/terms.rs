//! Converts tags and alterations.

use super::{
    Importer,
    effects::amount_ron,
    entry::{Entry, Sort},
    fields::{Fields, Given},
    glossary::Term,
    notes::Notes,
    piece::Piece,
};
use crate::content::{
    document::quoted,
    duel::{AlterationKind, rule::Rule},
    read::limits::MAX_LIST,
};

const RULES: &[&str] = &["passive_effect", "rules"];

impl<'a> Importer<'a> {
    /// The entry for a tag or an alteration. One that the game has already is left as it is.
    pub(super) fn definition(&self, term: &Term<'a>) -> Entry<'a> {
        let mut entry = Entry::new(term.sort, term.name.clone(), term.source_id.clone());
        let notes = &mut entry.notes;
        if self.existing.find(term.sort, &term.name).is_some() {
            let reason =
                format!("the game has this {} already, and keeps its own", term.sort.name());
            let others = term.definitions.iter().filter(|given| !self.is_same_tag(term, given));
            others.for_each(|given| notes.keep(given, &reason));
            return entry;
        }
        let mut pieces = vec![Some(Piece::plain("name", quoted(&term.name)).vital())];
        match term.definitions.first().and_then(details) {
            Some(mut fields) => {
                if term.sort == Sort::Tag {
                    let rules = fields.take(RULES);
                    pieces.push(rules.and_then(|rules| self.rules("rules", rules, notes)));
                } else {
                    pieces.extend(alteration(&mut fields, notes));
                }
                fields.finish(notes);
            }
            // A name is enough for a tag, but not for an alteration.
            None if term.sort == Sort::Alteration => return entry,
            None => {}
        }
        for other in term.definitions.iter().skip(1) {
            notes.keep(other, "an earlier definition differs, and is used");
        }
        entry.record = Some(Piece::record(pieces, term.source_id.clone()));
        entry
    }

    /// Whether `definition` says just what the game's own tag of that name does.
    fn is_same_tag(&self, term: &Term, definition: &Given) -> bool {
        let set = self.existing.set;
        let is_same = || {
            let tag = (term.sort == Sort::Tag).then(|| set.tag(&term.name).ok())??;
            let mut fields = details(definition)?;
            let texts: Vec<String> =
                fields.take(RULES)?.entries().map(|rules| rules.json.to_string()).collect();
            let lines = texts.iter().flat_map(|text| text.lines());
            let rules: Vec<Rule> =
                lines.map(|line| Rule::parse(line).ok()).collect::<Option<_>>()?;
            let own = set[tag].passives.iter().map(|passive| &passive.written);
            Some(fields.is_empty() && own.eq(&rules))
        };
        is_same().unwrap_or(false)
    }
}

/// What a definition says besides its name and id.
fn details<'a>(definition: &Given<'a>) -> Option<Fields<'a>> {
    let mut fields = Fields::of(definition)?;
    fields.take_id();
    fields.take_as(&["name"], |name| name.json.word());
    Some(fields)
}

fn alteration<'a>(fields: &mut Fields<'a>, notes: &mut Notes) -> Vec<Option<Piece<'a>>> {
    let kind = fields.take_as(&["type"], Given::keyword).unwrap_or_else(|| {
        notes.lack("type", "Other");
        AlterationKind::Other
    });
    let effects = fields.take(&["effect", "effects"]).and_then(|effects| {
        let pieces = effects.first(MAX_LIST, notes).into_iter().filter_map(|effect| {
            let ron = symptom(&effect);
            effect.piece("", ron, "no alteration here has this effect", notes)
        });
        Some(Piece::list("effect", pieces.collect())?.made_from(effects))
    });
    vec![
        fields.take(&["description"]).and_then(|text| text.text("description", notes)),
        Some(Piece::plain("type", format!("{kind:?}"))),
        fields.take(&["duration"]).and_then(|turns| turns.number("duration", notes)),
        fields.take(&["stackable"]).and_then(|is_on| is_on.switch("stackable", notes)),
        fields.take(&["unique_effect"]).and_then(|is_on| is_on.switch("unique_effect", notes)),
        effects,
    ]
}

/// The RON of one thing that an alteration does, if all of it has a meaning here.
fn symptom(effect: &Given) -> Option<String> {
    let Some(mut fields) = Fields::of(effect) else {
        return (effect.essence() == "stun").then(|| "Stun".into());
    };
    let word = match &*fields.take(&["type", "action"])?.essence() {
        "damageovertime" | "damage" => "DamageOverTime",
        "healovertime" | "heal" => "HealOverTime",
        "damagedealt" => "DamageDealt",
        "damagetaken" => "DamageTaken",
        "motivation" => "Motivation",
        "shield" => "Shield",
        "miss" => "Miss",
        "stun" => return fields.is_empty().then(|| "Stun".into()),
        _ => return None,
    };
    let amount = fields.take(&["value"])?.json.amount()?;
    fields.is_empty().then(|| format!("{word}({})", amount_ron(amount)))
}
