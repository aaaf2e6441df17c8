//! The file of the Cursus Honorum.

use super::{
    Record,
    Shape::{self, *},
    Wanted, record, words,
};
use crate::content::{cursus::StopKind, duel::Rarity, paths};

static CARDS: Shape = Table(&Name(Wanted::Card), &Number(2));
static PLACES: Shape = List(&Name(Wanted::Place));
static RELICS: Shape = List(&Name(Wanted::Relic));
static BY_RARITY: Shape = Table(&Word("rarity", words::<Rarity>), &Number(50));

pub static CURSUS: Record = record!("cursus" {
    ! "duel": Overrides(paths::CURSUS, "duel"),
    ! "starting_coins": Number(40),
    ! "duel_coins": Number(20),
    ! "champion_coins": Number(35),
    ! "boss_coins": Number(50),
    ! "boss_heal_percent": Number(50),
    ! "soak_percent": Number(30),
    ! "workout_health": Number(10),
    ! "shrine_price": Number(12),
    ! "card_prices": BY_RARITY,
    ! "relic_price": Number(80),
    ! "removal_price": Number(25),
    ! "cards_not_offered": List(&Name(Wanted::Card)),
    ! "relics_not_offered": RELICS,
    ! "habits": Table(&Id, &Shape::Record(&HABIT)),
    ! "houses": Table(&Id, &Shape::Record(&HOUSE)),
    ! "rivals": Table(&Id, &Shape::Record(&RIVAL)),
    ! "acts": Table(&Id, &Shape::Record(&ACT)),
    ! "ranks": Table(&Id, &Shape::Record(&RANK)),
});

static HABIT: Record = record!("habit" {
    ? "aggression": Number(100),
    ? "thrift": Number(100),
    ? "whim": Number(0),
    ? "one_trick": Switch,
});

static HOUSE: Record = record!("house" {
    ! "cards": CARDS,
    ? "places": PLACES,
    ? "relics": RELICS,
});

static RIVAL: Record = record!("rival" {
    ! "habit": Text,
    ! "base": Number(40),
    ! "cards": CARDS,
    ? "places": PLACES,
    ? "relics": RELICS,
    ? "duel": Overrides(paths::CURSUS, "duel"),
});

static ACT: Record = record!("act" {
    ! "backdrop": Text,
    ! "rows": List(&List(&Word("stop_kind", words::<StopKind>))),
    ? "rivals": List(&Id),
    ? "champions": List(&Id),
    ! "bosses": List(&Id),
    ! "offers": BY_RARITY,
});

static RANK: Record = record!("rank" {
    ! "base": Number(100),
    ? "rival_relics": RELICS,
    ? "rivals_think_ahead": Switch,
});
