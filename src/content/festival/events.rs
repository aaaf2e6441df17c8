//! The events that a Festival offers.

use serde::{Deserialize, Serialize};

use crate::content::{
    ArenaTuning, Keyword, Talent,
    duel::{CardSet, Setting, Settings, read_settings},
    keywords,
    read::{
        literal::{Entries, Literal},
        source::Source,
    },
};

keywords! {
    #[derive(Serialize, Deserialize)]
    pub enum EventKind: "kind" {
        Kitchen = "kitchen",
        Duel = "duel",
        Arena = "arena",
    }
}

keywords! {
    /// Who plays against whom.
    #[derive(Serialize, Deserialize)]
    pub enum Format: "format" {
        /// Every team for itself. In duels the first meets the second, and the third the fourth.
        Teams = "teams",
        /// In a kitchen, the first and the fourth cook against the second and the third.
        Alliances = "alliances",
        /// One duel, between the first and the last.
        Challenge = "challenge",
        /// In the arena, only each team's best player counts.
        Champions = "champions",
    }
}

impl Format {
    /// The one kind of event that can have it. `None` if any can.
    fn only_kind(self) -> Option<EventKind> {
        match self {
            Self::Teams => None,
            Self::Alliances => Some(EventKind::Kitchen),
            Self::Challenge => Some(EventKind::Duel),
            Self::Champions => Some(EventKind::Arena),
        }
    }
}

/// An event that can be offered.
#[derive(Clone, Debug)]
pub struct EventRules {
    pub id: String,
    pub kind: EventKind,
    pub format: Format,
    /// The talent that every chef has instead of their own.
    pub talent: Option<Talent>,
    /// The percentage of a dish's points that the last-placed team earns.
    pub last_place_percent: u32,
    pub duel: Settings,
    /// The twists of its rounds. `None` is all of them.
    pub twists: Option<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(super) struct EventFields<'a> {
    kind: Literal<'a>,
    sides: Option<Literal<'a>>,
    talent: Option<Literal<'a>>,
    last_place_percent: Option<Literal<'a>>,
    duel: Option<Entries<String, Literal<'a>>>,
    twists: Option<Vec<Literal<'a>>>,
}

pub(super) fn read_duel<'a>(
    source: &'a Source,
    entries: Entries<String, Literal<'a>>,
    usual: Settings,
    set: &CardSet,
) -> Option<Settings> {
    let (duel, places) = read_settings(source, entries, usual)?;
    if let Some(place) = places.get(&Setting::Resolution).filter(|_| duel.is_simultaneous()) {
        source.fault(
            place,
            "with open hands there can be no secret plans, so a Festival's duels are `sequential`",
        );
    }
    set.check_playable(source, &duel, &places);
    Some(duel.with(Setting::Resolution, 0))
}

pub(super) fn read_event<'a>(
    source: &'a Source,
    (name, fields): (Literal<'a>, EventFields<'a>),
    duel: Settings,
    set: &CardSet,
    arena: &ArenaTuning,
) -> Option<EventRules> {
    let kind = source.keyword(fields.kind)?;
    let format = fields.sides.map_or(Some(Format::Teams), |word| source.keyword(word))?;
    let owners = [
        (format.name(), format.only_kind()),
        ("talent", fields.talent.and(Some(EventKind::Kitchen))),
        ("last_place_percent", fields.last_place_percent.and(Some(EventKind::Kitchen))),
        ("duel", fields.duel.as_ref().and(Some(EventKind::Duel))),
        ("twists", fields.twists.as_ref().and(Some(EventKind::Arena))),
    ];
    for (word, owner) in owners {
        if let Some(owner) = owner.filter(|&owner| owner != kind) {
            source.fault(
                fields.kind.text(),
                format!("`{word}` is only for an event of the kind `{}`", owner.name()),
            );
        }
    }
    let twist = |literal: Literal| {
        let id = source.name(literal)?;
        if arena.spectacle.twist(&id).is_none() {
            source.unknown(literal.text(), "twist", &id, arena.spectacle.twist_ids());
        }
        Some(id)
    };
    Some(EventRules {
        id: source.name(name)?,
        kind,
        format,
        talent: fields.talent.and_then(|word| source.value(word, "a talent, such as Runner")),
        last_place_percent: fields
            .last_place_percent
            .map_or(100, |number| source.count(number, 10..=500)),
        duel: fields.duel.map_or(Some(duel), |entries| read_duel(source, entries, duel, set))?,
        twists: fields.twists.map(|ids| ids.into_iter().filter_map(twist).collect()),
    })
}
