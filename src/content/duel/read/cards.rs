//! Reads cards.

use serde::Deserialize;

use super::{Parts, Reader, spells::SpellFields};
use crate::content::{
    Keyword, Sprites,
    duel::{
        Card, Cost, EventDuration, Kind, Lifetime, Moment, Pick, Setting, SettingChange, Spell,
        SpellId, Stats, TagId, Trigger, Whose,
    },
    read::{
        limits::{MAX_NUMBER, MAX_SPELLS, MAX_TURNS},
        literal::Literal,
    },
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(in crate::content) struct CardFields<'a> {
    pub(super) id: Literal<'a>,
    name: Option<Literal<'a>>,
    #[serde(rename = "type")]
    pub(super) kind: Literal<'a>,
    rarity: Literal<'a>,
    description: Option<Literal<'a>>,
    image: Option<Literal<'a>>,
    passive_effect: Option<Literal<'a>>,
    #[serde(default)]
    properties: Properties<'a>,
    summon_cost: Option<Literal<'a>>,
    motivation_cost: Option<Literal<'a>>,
    #[serde(alias = "eventDuration")]
    event_duration: Option<Literal<'a>>,
    turns: Option<Literal<'a>>,
    #[serde(default, alias = "is_wip")]
    work_in_progress: bool,
    #[serde(default, alias = "is_crap")]
    needs_rework: bool,
    tags: Option<Literal<'a>>,
    spells: Option<Literal<'a>>,
    triggers: Option<Literal<'a>>,
    settings: Option<Literal<'a>>,
    notes: Option<Literal<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct Properties<'a> {
    #[serde(alias = "pv")]
    health: Option<Literal<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct ChangeFields<'a> {
    setting: Literal<'a>,
    by: Literal<'a>,
    side: Option<Literal<'a>>,
}

impl Reader<'_> {
    pub(super) fn card(&self, fields: &CardFields, parts: &mut Parts) -> Option<Card> {
        let source = self.source;
        let id = source.name(fields.id)?;
        let kind = self.kinds[self.names.cards.get(&id)? as usize]?;
        let lifetime = self.lifetime(kind, fields)?;
        self.check_fields(kind, lifetime, fields);

        let number =
            |literal: Literal, least: u32| source.count(literal, least..=MAX_NUMBER) as i32;
        let tags = self.tags(fields.tags);
        let passives = self.passives(fields.passive_effect, &tags);
        let own =
            Stats::of(&passives) | fields.settings.map_or(Stats::default(), |_| Stats::SETTINGS);
        let stats = tags.iter().fold(own, |stats, tag| stats | parts.tags[tag.index()].stats);
        let spells = self.spells(&id, kind, fields, parts);
        let spell_cost = match spells.first().map(|spell| parts.spells[spell.0 as usize].cost) {
            Some(Cost::Fixed(cost)) if kind != Kind::Character => cost,
            _ => 0,
        };
        Some(Card {
            name: fields.name.and_then(|name| source.name(name)).unwrap_or_default(),
            description: source.optional_string(fields.description),
            kind,
            art: self.art(&id, kind, fields.image),
            health: fields.properties.health.map_or(0, |health| number(health, 1)),
            summon_cost: fields.summon_cost.map(|cost| number(cost, 0)),
            motivation_cost: fields.motivation_cost.map_or(spell_cost, |cost| number(cost, 0)),
            lifetime,
            is_work_in_progress: fields.work_in_progress,
            needs_rework: fields.needs_rework,
            notes: self.notes(fields.notes),
            tags,
            spells,
            triggers: self.triggers(&id, kind, fields, parts),
            passives,
            setting_changes: self
                .one_or_many(fields.settings)
                .into_iter()
                .filter_map(|each| self.setting_change(each))
                .collect(),
            stats,
            rarity: source.keyword(fields.rarity)?,
            id,
        })
    }

    /// Reports fields that a card of its kind lacks, or would ignore.
    fn check_fields(&self, kind: Kind, lifetime: Lifetime, fields: &CardFields) {
        let is_given = |field: &Literal| !matches!(field.text(), "[]" | "0" | "\"\"");
        let stays = lifetime != Lifetime::Instant;
        let only_if = [
            (fields.properties.health, kind == Kind::Character, "only a character has health"),
            (
                fields.summon_cost,
                matches!(kind, Kind::Character | Kind::Object),
                "only a character or an object has a `summon_cost`",
            ),
            (
                fields.motivation_cost,
                kind.is_held(),
                "a place or a relic is not played, so it has no cost",
            ),
            (
                fields.spells,
                !matches!(kind, Kind::Object | Kind::Place | Kind::Relic),
                "an object, a place or a relic has `triggers`, not `spells`",
            ),
            (fields.event_duration, kind == Kind::Event, "only an event has an `event_duration`"),
            (
                fields.turns,
                matches!(lifetime, Lifetime::Turns(_)),
                "only a temporary event has `turns`",
            ),
            (
                fields.passive_effect,
                stays,
                "this card does not stay in play, so its `passive_effect` would do nothing",
            ),
            (
                fields.triggers,
                stays,
                "this card does not stay in play, so its `triggers` would do nothing",
            ),
            (
                fields.settings,
                stays,
                "this card does not stay in play, so its `settings` would do nothing",
            ),
        ];
        for (field, is_allowed, message) in only_if {
            field
                .filter(|field| !is_allowed && is_given(field))
                .inspect(|field| self.source.fault(field.text(), message));
        }
        if kind == Kind::Character && fields.properties.health.is_none() {
            self.source.fault(fields.id.text(), "a character needs `properties: (health: …)`");
        }
        if !stays && !fields.work_in_progress && !fields.spells.as_ref().is_some_and(is_given) {
            self.source
                .fault(fields.id.text(), "an action or an instant event needs a spell in `spells`");
        }
    }

    fn lifetime(&self, kind: Kind, fields: &CardFields) -> Option<Lifetime> {
        let (place, message) = match (kind, fields.event_duration) {
            (Kind::Action, _) => return Some(Lifetime::Instant),
            (Kind::Character | Kind::Object | Kind::Place | Kind::Relic, _) => {
                return Some(Lifetime::Permanent);
            }
            (Kind::Event, None) => {
                (fields.id, "an event needs an `event_duration`: Instant, Temporary or Permanent")
            }
            (Kind::Event, Some(duration)) => match (self.source.keyword(duration)?, fields.turns) {
                (EventDuration::Instant, _) => return Some(Lifetime::Instant),
                (EventDuration::Permanent, _) => return Some(Lifetime::Permanent),
                (EventDuration::Temporary, Some(turns)) => {
                    return Some(Lifetime::Turns(self.source.count(turns, 1..=MAX_TURNS)));
                }
                (EventDuration::Temporary, None) => {
                    (duration, "a temporary event needs its number of `turns`")
                }
            },
        };
        self.source.fault(place.text(), message);
        None
    }

    /// Reads one note or a list of them. Unlike other lists, it may be of any length.
    fn notes(&self, notes: Option<Literal>) -> Vec<String> {
        let notes: Vec<Literal> = match notes {
            Some(list) if list.text().starts_with('[') => {
                self.source.nested(list).unwrap_or_default()
            }
            one => one.into_iter().collect(),
        };
        notes
            .into_iter()
            .filter_map(|note| self.source.value(note, "text in double quotes"))
            .collect()
    }

    fn tags(&self, list: Option<Literal>) -> Vec<TagId> {
        let mut tags = Vec::new();
        for literal in self.one_or_many(list) {
            match self.find_literal(&self.names.tags, literal).map(TagId) {
                Some(tag) if tags.contains(&tag) => {
                    self.source.fault(literal.text(), "this tag is listed twice")
                }
                tag => tags.extend(tag),
            }
        }
        tags
    }

    fn spells(
        &self,
        card: &str,
        kind: Kind,
        fields: &CardFields,
        parts: &mut Parts,
    ) -> Vec<SpellId> {
        let written = self.one_or_many(fields.spells);
        let most = if kind == Kind::Character { MAX_SPELLS } else { 1 };
        if let Some(extra) = written.get(most) {
            self.source.fault(
                extra.text(),
                format!("the limit of spells on this card is {most}; found {}", written.len()),
            );
        }
        let spells = (1..).zip(written).filter_map(|(number, literal)| {
            let id = if literal.is_struct() {
                let fields: SpellFields = self.source.nested(literal)?;
                let id = fields
                    .id
                    .and_then(|id| self.source.name(id))
                    .unwrap_or_else(|| format!("{card}-{number}"));
                parts.add(self.spell(id, &fields))
            } else {
                SpellId(self.find_literal(&self.names.spells, literal)?)
            };
            self.check_aims(literal, &parts.spells[id.index()], kind == Kind::Character, false);
            Some(id)
        });
        spells.collect()
    }

    fn triggers(
        &self,
        card: &str,
        kind: Kind,
        fields: &CardFields,
        parts: &mut Parts,
    ) -> Vec<Trigger> {
        let triggers =
            (1..).zip(self.one_or_many(fields.triggers)).filter_map(|(number, literal)| {
                let (moment, spell) = self.trigger(format!("{card}-trigger-{number}"), literal)?;
                let has_self = matches!(moment, Moment::Summoned | Moment::Hit)
                    || (kind == Kind::Character && moment != Moment::Died);
                self.check_aims(
                    literal,
                    &spell,
                    has_self,
                    matches!(moment, Moment::Hit | Moment::BaseHit),
                );
                Some(Trigger { moment, spell: parts.add(spell) })
            });
        triggers.collect()
    }

    /// Reports a `Self` or `Attacker` target where there can be no such character.
    fn check_aims(&self, literal: Literal, spell: &Spell, has_self: bool, has_attacker: bool) {
        if !has_self && spell.aims_at(Pick::Caster) {
            self.source.fault(
                literal.text(),
                "there is no character here for `Self` to mean; try `Random(Allies)`",
            );
        }
        if !has_attacker && spell.aims_at(Pick::Attacker) {
            self.source
                .fault(literal.text(), "only a `Hit` or `BaseHit` trigger has an `Attacker`");
        }
    }

    fn setting_change(&self, literal: Literal) -> Option<SettingChange> {
        let fields: ChangeFields = self.source.nested(literal)?;
        let setting: Setting = self.source.keyword(fields.setting)?;
        if !Setting::CHANGEABLE.contains(&setting) {
            let (name, known) = (setting.name(), Setting::CHANGEABLE.map(Setting::name).join(", "));
            self.source.fault(
                fields.setting.text(),
                format!("`{name}` is fixed for a duel; a card can change {known}"),
            );
        }
        Some(SettingChange {
            setting,
            by: self.source.integer(fields.by, -(MAX_NUMBER as i32)..=MAX_NUMBER as i32),
            whose: fields.side.map_or(Some(Whose::Both), |side| self.source.keyword(side))?,
        })
    }

    /// A card's picture: the image that it names, else the drawing with its id, else its type's.
    /// A URL is never fetched.
    fn art(&self, id: &str, kind: Kind, image: Option<Literal>) -> String {
        let default = || format!("card/default_{}", kind.name());
        let path = self.source.optional_string(image);
        let (Some(literal), false) = (image, path.trim().is_empty()) else {
            return Some(format!("card/{id}"))
                .filter(|art| self.sprites.contains(art))
                .unwrap_or_else(default);
        };
        if path.contains("://") {
            return default();
        }
        let art = Sprites::name_of(&path);
        if !self.sprites.contains(&art) {
            self.source.unknown(literal.text(), "image", &path, self.sprites.paths());
        }
        art
    }
}

impl Parts<'_> {
    fn add(&mut self, spell: Spell) -> SpellId {
        self.spells.push(spell);
        SpellId(self.spells.len() as u32 - 1)
    }
}
