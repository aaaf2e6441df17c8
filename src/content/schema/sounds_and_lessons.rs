//! The schemas of the sound and lesson files.

use super::{
    Record,
    Shape::{self, *},
    Wanted, record, words,
};
use crate::content::{Control, DuelGoal, Sound, Tune, Wave};

const WAVE: Shape = Word("wave", words::<Wave>);

pub static SOUNDS: Record = record!("sounds" {
    ! "effects": Table(&Word("sound", words::<Sound>), &List(&Shape::Record(&record!("voice" {
        ! "wave": WAVE,
        ! "hz": Number(440),
        ? "to_hz": Number(880),
        ? "at": Number(0),
        ! "seconds": Number(1),
        ? "volume": Number(1),
        ? "swell": Number(0),
    })))),
    ! "tunes": Table(&Word("tune", words::<Tune>), &Shape::Record(&record!("tune" {
        ! "beats_a_minute": Number(120),
        ! "parts": List(&Shape::Record(&record!("part" {
            ! "wave": WAVE,
            ! "volume": Number(1),
            ! "notes": Text,
        }))),
    }))),
});

pub static LESSONS: Record = record!("lessons" {
    ! "kitchen": List(&Shape::Record(&STEP)),
    ! "duel": Shape::Record(&record!("guided_duel" {
        ! "decks": Tuple(&[&Id, &Id]),
        ! "bases": Tuple(&[&Number(100), &Number(30)]),
        ! "gifts": List(&Name(Wanted::Card)),
        ! "steps": List(&Shape::Record(&record!("duel_step" {
            ! "say": Id,
            ? "buttons": BUTTONS,
            ! "until": Word("goal", words::<DuelGoal>),
        }))),
    })),
    ! "arena": List(&Shape::Record(&record!("tip" {
        ! "say": Id,
        ! "drawing": Id,
    }))),
});

const BUTTONS: Shape = List(&Word("button", words::<Control>));
const FOOD: &[&Shape] = &[&Name(Wanted::Food)];

static STEP: Record = record!("step" {
    ! "say": Id,
    ? "buttons": BUTTONS,
    ? "marks": List(&Tuple(&[&Number(1), &Number(1)])),
    ? "order": Name(Wanted::Dish),
    ? "gift": Id,
    ! "until": Choice(&[
        ("Reach", &[]),
        ("Hold", FOOD),
        ("Load", FOOD),
        ("Light", FOOD),
        ("Serve", FOOD),
        ("ThrowToStove", FOOD),
        ("PickUpItem", &[]),
        ("UseItem", &[]),
    ]),
});
