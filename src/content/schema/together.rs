//! The files of campaigns and of the Feast.

use super::{
    Record,
    Shape::{self, *},
    Wanted,
    duel::TALENT,
    record, words,
};
use crate::content::{Piece, Strip};

static POINT: Shape = Tuple(&[&Number(100), &Number(100)]);

pub static CAMPAIGNS: Record = record!("campaigns" {
    ! "campaigns": Table(&Id, &Shape::Record(&CAMPAIGN)),
});

static CAMPAIGN: Record = record!("campaign" {
    ! "backdrop": Text,
    ? "road": List(&POINT),
    ! "stops": Table(&Id, &Shape::Record(&STOP)),
    ? "unlocks": Table(&Id, &Number(10)),
});

static STOP: Record = record!("stop" {
    ! "stars": Number(0),
    ! "sign": POINT,
    ! "path": List(&POINT),
    ! "kitchens": List(&Id),
});

pub static FEAST: Record = record!("feast" {
    ! "course_seconds": Number(100),
    ! "first_target": Number(150),
    ! "target_per_chef": Number(50),
    ! "growth_percent": Number(15),
    ! "proof_percent": Number(125),
    ! "restock_seconds": Number(2),
    ! "item_every_seconds": Number(25),
    ! "opening_dishes": Number(2),
    ! "first_dishes": List(&Name(Wanted::Dish)),
    ! "later_dishes": List(&Name(Wanted::Dish)),
    ! "places": Table(&Name(Wanted::Look), &Shape::Record(&VENUE)),
    ! "decrees": Table(&Id, &Shape::Record(&DECREE)),
});

static PIECE: Shape = Word("piece", words::<Piece>);

static VENUE: Record = record!("venue" {
    ! "divider": Word("strip", words::<Strip>),
    ! "width": Number(1),
    ! "crossing": Word("strip", words::<Strip>),
    ? "pieces": List(&PIECE),
    ? "skyline": List(&Name(Wanted::Scenery)),
    ? "ornaments": List(&Name(Wanted::Scenery)),
});

static EFFECT: Shape = Choice(&[
    ("NewDish", &[]),
    ("Add", &[&PIECE]),
    ("Remove", &[&PIECE]),
    ("Talent", &[&TALENT]),
    ("Seconds", &[&Number(10)]),
    ("Burning", &[&Number(10)]),
    ("Lapse", &[&Number(10)]),
    ("Tips", &[&Number(5)]),
    ("Pay", &[&Number(10)]),
    ("Target", &[&Number(10)]),
    ("Restock", &[&Number(50)]),
    ("Items", &[&Number(50)]),
]);

static DECREE: Record = record!("decree" {
    ! "gift": EFFECT,
    ! "price": EFFECT,
});
