//! Converts cards.

use std::collections::HashSet;

use super::{
    Importer,
    entry::{Entry, Sort},
    fields::{Fields, Given},
    json::essence,
    notes::Notes,
    piece::Piece,
};
use crate::content::{
    document::quoted,
    duel::{EventDuration, Kind, Rarity},
    read::limits::{MAX_LIST, MAX_SPELLS},
};

const HEALTH: &[&str] = &["health", "pv", "hp"];
const TURNS: &[&str] = &["turns", "duration"];
const PASSIVE: &[&str] = &["passive_effect"];
const USUAL_HEALTH: u32 = 80;
const USUAL_TURNS: u32 = 2;

/// A card's own fields, and those of its `properties`.
struct CardFields<'a> {
    own: Fields<'a>,
    properties: Option<Fields<'a>>,
}

impl<'a> CardFields<'a> {
    /// Takes a field that may be among the properties or beside them.
    fn property(&mut self, names: &[&str]) -> Option<Given<'a>> {
        let inner = self.properties.as_mut().and_then(|properties| properties.take(names));
        inner.or_else(|| self.own.take(names))
    }
}

impl<'a> Importer<'a> {
    /// Starts a card's entry by giving it an id.
    /// Every card gets one before any is converted, since a rule may name a later place.
    pub(super) fn name_card(&mut self, fields: &mut Fields<'a>) -> Entry<'a> {
        let (name, source_id) =
            (fields.get(&["name"]).and_then(|name| name.json.word()), fields.take_id());
        let id = self.ids.give(&self.existing, Sort::Card, name.as_deref(), source_id.as_deref());
        if fields.get(&["type"]).and_then(Given::keyword) == Some(Kind::Place) {
            for key in [&name, &source_id].into_iter().flatten() {
                self.places.entry(essence(key)).or_insert_with(|| id.clone());
            }
        }
        Entry::new(Sort::Card, id, source_id)
    }

    pub(super) fn card(&mut self, given: Given<'a>, mut own: Fields<'a>, card: &mut Entry<'a>) {
        let properties = own.take_as(&["properties"], Fields::of);
        let mut fields = CardFields { own, properties };
        let notes = &mut card.notes;
        let health = fields.property(HEALTH);
        let kind = kind(&mut fields.own, health.is_some(), notes);
        let rarity = fields.own.take_as(&["rarity"], Given::keyword).unwrap_or_else(|| {
            notes.lack("rarity", "Common");
            Rarity::Common
        });
        let name = fields.own.take(&["name"]).and_then(|name| name.text("name", notes));
        if name.is_none() {
            notes.lack("name", "the id");
        }
        let mut pieces = vec![
            Some(Piece::plain("id", quoted(&card.id)).vital()),
            name,
            Some(Piece::plain("type", format!("{kind:?}"))),
            Some(Piece::plain("rarity", format!("{rarity:?}"))),
        ];
        for key in ["description", "image"] {
            pieces.push(fields.own.take(&[key]).and_then(|text| text.text(key, notes)));
        }
        pieces.push(health_piece(kind, health, notes));
        pieces.extend(costs(kind, &mut fields, notes));
        let duration = (kind == Kind::Event).then(|| event_duration(&mut fields, notes));
        pieces
            .push(duration.map(|duration| Piece::plain("event_duration", format!("{duration:?}"))));
        if duration == Some(EventDuration::Temporary) {
            pieces.push(Some(turns(fields.property(TURNS), notes)));
        }

        let CardFields { mut own, properties } = fields;
        pieces.push(own.take(&["tags"]).and_then(|tags| self.tags(tags, card)));
        let rules = own.take(PASSIVE);
        pieces.push(rules.and_then(|rules| self.rules("passive_effect", rules, &mut card.notes)));
        let spells = own.take(&["spells"]);
        let is_instant = kind == Kind::Action || duration == Some(EventDuration::Instant);
        if is_instant && spells.is_none() {
            card.notes.flag("spells", String::new(), "with no spell, this card does nothing");
        }
        pieces.push(spells.and_then(|spells| self.spells_of_card(kind, spells, card)));

        let notes = &mut card.notes;
        let [is_wip, needs_rework] = [["is_wip", "work_in_progress"], ["is_crap", "needs_rework"]]
            .map(|names| own.take(&names)?.switch(names[1], notes));
        card.is_work_in_progress = is_wip.is_some();
        pieces.push(needs_rework);
        properties.into_iter().chain([own]).for_each(|fields| fields.finish(notes));
        card.record = Some(Piece::record(pieces, card.source_id.clone()).made_from(given));
    }

    fn tags(&mut self, list: Given<'a>, card: &mut Entry) -> Option<Piece<'a>> {
        let (mut pieces, mut names) = (Vec::new(), HashSet::new());
        for given in list.first(MAX_LIST, &mut card.notes) {
            let name = self.term(Sort::Tag, &given, card);
            if name.as_ref().is_none_or(|name| names.insert(name.clone())) {
                let ron = name.map(|name| quoted(&name));
                pieces.extend(given.piece("", ron, "this names no tag", &mut card.notes));
            }
        }
        Some(Piece::list("tags", pieces)?.made_from(list))
    }

    fn spells_of_card(
        &mut self,
        kind: Kind,
        list: Given<'a>,
        card: &mut Entry,
    ) -> Option<Piece<'a>> {
        if matches!(kind, Kind::Object | Kind::Place | Kind::Relic) {
            card.notes.keep(&list, "an object or a place has `triggers`, not `spells`");
            return None;
        }
        let has_caster = kind == Kind::Character;
        let spells = list.first(if has_caster { MAX_SPELLS } else { 1 }, &mut card.notes);
        let pieces =
            spells.into_iter().filter_map(|spell| self.spell_of_card(spell, has_caster, card));
        Some(Piece::list("spells", pieces.collect())?.made_from(list))
    }
}

/// The card's type, or else the one that suits its other fields.
fn kind(fields: &mut Fields, has_health: bool, notes: &mut Notes) -> Kind {
    fields.take_as(&["type"], Given::keyword).unwrap_or_else(|| {
        let kind = match fields.get(&["spells"]) {
            _ if has_health => Kind::Character,
            Some(_) => Kind::Action,
            None => Kind::Object,
        };
        notes.lack("type", format!("{kind:?}"));
        kind
    })
}

fn health_piece<'a>(kind: Kind, given: Option<Given<'a>>, notes: &mut Notes) -> Option<Piece<'a>> {
    let ron = |health: f64| format!("(health: {health})");
    let health =
        given.filter(|health| kind == Kind::Character || health.json.number() != Some(0.0));
    let piece = health.and_then(|health| {
        let written = health.json.number().map(ron);
        health.piece("properties", written, "expected a number up to a million", notes)
    });
    if kind != Kind::Character {
        return piece;
    }
    let usual = ron(USUAL_HEALTH.into());
    Some(piece.map_or_else(
        || {
            notes.lack("properties.health", USUAL_HEALTH);
            Piece::plain("properties", &usual)
        },
        |piece| piece.or_else(&usual),
    ))
}

/// The card's costs. An action or an event is not summoned, so it pays that cost in motivation.
fn costs<'a>(kind: Kind, fields: &mut CardFields<'a>, notes: &mut Notes) -> [Option<Piece<'a>>; 2] {
    let (mut summon, mut motivation) =
        (fields.property(&["summon_cost"]), fields.property(&["motivation_cost"]));
    if !matches!(kind, Kind::Character | Kind::Object) {
        summon.take_if(|cost| cost.json.number() == Some(0.0));
    }
    if matches!(kind, Kind::Action | Kind::Event) && motivation.is_none() {
        motivation = summon.take_if(|cost| cost.json.number().is_some());
        motivation.iter().for_each(|cost| notes.remark(cost, "this is now its `motivation_cost`"));
    }
    [(summon, "summon_cost"), (motivation, "motivation_cost")]
        .map(|(cost, key)| cost?.number(key, notes))
}

fn event_duration(fields: &mut CardFields, notes: &mut Notes) -> EventDuration {
    let take = |fields: &mut Fields| fields.take_as(&["event_duration"], Given::keyword);
    let duration = take(&mut fields.own).or_else(|| take(fields.properties.as_mut()?));
    duration.unwrap_or_else(|| {
        let has_rules = fields.own.get(PASSIVE).is_some();
        let duration = if has_rules { EventDuration::Permanent } else { EventDuration::Instant };
        notes.lack("event_duration", format!("{duration:?}"));
        duration
    })
}

fn turns<'a>(given: Option<Given<'a>>, notes: &mut Notes) -> Piece<'a> {
    let piece = given.and_then(|turns| turns.number("turns", notes));
    piece.map(|piece| piece.or_else(USUAL_TURNS)).unwrap_or_else(|| {
        notes.lack("turns", USUAL_TURNS);
        Piece::plain("turns", USUAL_TURNS)
    })
}
