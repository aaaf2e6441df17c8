//! The schemas of the duel's files.

use super::{
    Record,
    Shape::{self, *},
    Wanted, record, words,
};
use crate::content::{EventKind, Format, paths};
use crate::content::{
    Keyword,
    duel::{AlterationKind, EventDuration, Kind, Moment, Rarity, Setting, Whose},
};

pub static CARD_FILE: Record = record!("set" {
    ? "tags": List(&Shape::Record(&TAG)),
    ? "alterations": List(&Shape::Record(&ALTERATION)),
    ? "spells": List(&Shape::Record(&SPELL)),
    ? "cards": List(&Shape::Record(&CARD)),
});

pub static CARD: Record = record!("card" {
    ! "id": Id,
    ? "name": Text,
    ! "type": Word("kind", words::<Kind>),
    ! "rarity": Word("rarity", words::<Rarity>),
    ? "description": Text,
    ? "image": Picture,
    ? "properties": Shape::Record(&record!("properties" { ! "health" | "pv": Number(80), })),
    ? "summon_cost": Number(20),
    ? "motivation_cost": Number(2),
    ? "event_duration" | "eventDuration": Word("duration", words::<EventDuration>),
    ? "turns": Number(2),
    ? "tags": List(&Name(Wanted::Tag)),
    ? "passive_effect": List(&RULE),
    ? "spells": List(&Either(&Name(Wanted::Spell), &SPELL)),
    ? "triggers": List(&Shape::Record(&TRIGGER)),
    ? "settings": List(&Shape::Record(&SETTING_CHANGE)),
    ? "work_in_progress" | "is_wip": Switch,
    ? "needs_rework" | "is_crap": Switch,
    ? "notes": List(&Text),
});

static RULE: Shape = Either(
    &Rule,
    &record!("rule" {
        ! "rule" | "text": Rule,
        ? "alteration": Name(Wanted::Alteration),
    }),
);

static SETTING_CHANGE: Record = record!("change" {
    ! "setting": Word("setting", || Setting::CHANGEABLE.map(Setting::spellings).into()),
    ! "by": Number(1),
    ? "side": Word("side", words::<Whose>),
});

pub static SPELL: Record = record!("spell" {
    ? "id": Id,
    ? "name": Text,
    ? "description": Text,
    ? "cost": Amount("2"),
    ? "range_min": Number(1),
    ? "range_max": Number(2),
    ? "once_per_turn": Switch,
    ? "target": TARGET,
    ? "tag": Name(Wanted::Tag),
    ? "is_value_percentage": Switch,
    ! "effects": List(&EFFECT),
});

static TRIGGER: Record = record!("trigger" {
    ! "on": Word("moment", words::<Moment>),
    ? "name": Text,
    ? "target": TARGET,
    ? "tag": Name(Wanted::Tag),
    ? "is_value_percentage": Switch,
    ! "effects": List(&EFFECT),
});

const TEAM: Shape = Choice(&[("Rivals", &[]), ("Allies", &[]), ("Both", &[])]);
const RESOURCE: Shape = Choice(&[("Charisma", &[]), ("Motivation", &[])]);
const TARGET: Shape = Choice(&[
    ("Random", &[&TEAM]),
    ("Chosen", &[&TEAM]),
    ("Weakest", &[&TEAM]),
    ("All", &[&TEAM]),
    ("Self", &[]),
    ("OwnBase", &[]),
    ("Attacker", &[]),
]);

static EFFECT: Shape = Either(&EFFECT_KIND, &LONG_EFFECT);

static LONG_EFFECT: Record = record!("effect" {
    ! "do": EFFECT_KIND,
    ? "target": TARGET,
    ? "tag": Name(Wanted::Tag),
    ? "chance": Number(50),
    ? "if" | "condition": Condition,
    ? "per_x": Switch,
});

static EFFECT_KIND: Shape = Choice(&[
    ("Damage", &[&Amount("10")]),
    ("Heal", &[&Amount("10")]),
    ("MultiplyDamage", &[&Amount("2")]),
    ("Apply", &[&Name(Wanted::Alteration)]),
    ("AddTag", &[&Name(Wanted::Tag)]),
    ("DisableAttack", &[&Number(1)]),
    ("Draw", &[&Number(1)]),
    ("Gain", &[&RESOURCE, &Amount("5")]),
    ("Drain", &[&RESOURCE, &Amount("5")]),
    ("ChangePlace", &[]),
    ("GoTo", &[&Name(Wanted::Place)]),
    ("OneOf", &[&List(&Tuple(&[&Number(1), &EFFECT]))]),
]);

pub static ALTERATION: Record = record!("alteration" {
    ! "name": Id,
    ? "description": Text,
    ! "type": Word("alteration_kind", words::<AlterationKind>),
    ? "duration": Number(2),
    ? "stackable": Switch,
    ? "unique_effect" | "unique": Switch,
    ? "effect": List(&Choice(&[
        ("DamageOverTime", &[&Amount("5")]),
        ("HealOverTime", &[&Amount("5")]),
        ("DamageDealt", &[&Amount("\"+20%\"")]),
        ("DamageTaken", &[&Amount("\"+20%\"")]),
        ("Motivation", &[&Amount("1")]),
        ("Shield", &[&Number(10)]),
        ("Miss", &[&Number(50)]),
        ("Stun", &[]),
    ])),
});

pub static TAG: Record = record!("tag" {
    ! "name": Id,
    ? "rules" | "passive_effect": List(&RULE),
});

pub static DECK: Record = record!("deck" {
    ! "name": Text,
    ? "description": Text,
    ! "cards": Table(&Name(Wanted::Card), &Number(2)),
    ? "places": List(&Name(Wanted::Place)),
});

/// The part of the Festival's file that names cards.
pub(super) static FESTIVAL: Record = record!("festival" {
    ! "dish_cards": Table(&Number(0), &Name(Wanted::Card)),
});

pub static EVENT: Record = record!("event" {
    ! "kind": Word("event_kind", words::<EventKind>),
    ? "sides": Word("sides", words::<Format>),
    ? "talent": TALENT,
    ? "last_place_percent": Number(100),
    ? "duel": Overrides(paths::FESTIVAL, "duel"),
    ? "twists": List(&Text),
});

pub(super) static TALENT: Shape = Choice(&[
    ("Runner", &[]),
    ("Strongman", &[]),
    ("Lucky", &[]),
    ("Cook", &[]),
    ("Technician", &[]),
]);
