//! The arena's numbers. `assets/arena.ron` says what each means.

mod round;

use std::sync::Arc;

use bevy::math::DVec2;
use serde::Deserialize;

pub use round::SpectacleTuning;

use super::{
    Fault, Files, MAX_MATCH_SECONDS, TICKS_PER_SECOND, Ticks, paths,
    read::{
        literal::{Entries, Literal},
        source::Source,
    },
};
use round::SpectacleFields;

const MOST_ROUNDS: u32 = 100;
const MOST_TWISTS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct ArenaTuning {
    pub classic: Ring,
    pub spectacle: Arc<SpectacleRules>,
}

impl ArenaTuning {
    pub fn load(files: &Files) -> Result<Self, Vec<Fault>> {
        let mut faults = Vec::new();
        files.source(paths::ARENA).check(&mut faults, read).ok_or(faults)
    }
}

/// The settings that Classic and Spectacle share. Lengths are in metres.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ring {
    pub size: f64,
    pub reach: f64,
    pub rounds: u32,
    pub attack_chance: f64,
}

impl Ring {
    pub fn holds(&self, spot: DVec2) -> bool {
        spot.cmpge(DVec2::ZERO).all() && spot.cmple(DVec2::splat(self.size)).all()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SpectacleRules {
    /// The numbers of a round with no twist.
    pub plain: SpectacleTuning,
    /// Each twist's id, with the numbers of a round under it.
    pub twists: Vec<(String, SpectacleTuning)>,
    pub plain_rounds: u32,
    pub announcement: Ticks,
}

impl SpectacleRules {
    pub fn twist(&self, id: &str) -> Option<&SpectacleTuning> {
        self.twists.iter().find(|(own, _)| own == id).map(|(_, tuning)| tuning)
    }

    pub fn twist_ids(&self) -> impl Iterator<Item = &str> {
        self.twists.iter().map(|(id, _)| id.as_str())
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct ArenaFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    size: Literal<'a>,
    classic: ClassicFields<'a>,
    spectacle: SpectacleFields<'a, Literal<'a>>,
    // The arena of an old replay has none of these.
    plain_rounds: Option<Literal<'a>>,
    announce_seconds: Option<Literal<'a>>,
    #[serde(default)]
    twists: Entries<Literal<'a>, SpectacleFields<'a, Option<Literal<'a>>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct ClassicFields<'a> {
    reach: Literal<'a>,
    rounds: Literal<'a>,
    attack_chance: Literal<'a>,
}

pub(super) fn read(source: &Source) -> Option<ArenaTuning> {
    let file: ArenaFile = source.parse()?;
    let size = source.number(file.size, 1.0..=100.0, "metres");
    let classic = Ring {
        size,
        reach: source.number(file.classic.reach, 0.01..=100.0, "metres"),
        rounds: source.count(file.classic.rounds, 1..=MOST_ROUNDS),
        attack_chance: source.number(file.classic.attack_chance, 0.0..=1.0, ""),
    };
    let plain =
        file.spectacle.resolve(source, SpectacleTuning { ring: classic, ..Default::default() });
    let mut spectacle = SpectacleRules {
        plain,
        twists: Vec::new(),
        plain_rounds: file.plain_rounds.map_or(0, |literal| source.count(literal, 0..=MOST_ROUNDS)),
        announcement: file.announce_seconds.map_or(0, |literal| source.seconds(literal, 0.5)),
    };
    let check_length = |place: Literal, round: Ticks| {
        let seconds = plain.ring.rounds * round / TICKS_PER_SECOND;
        if seconds >= MAX_MATCH_SECONDS {
            let message = format!(
                "the rounds last {seconds} seconds in all; the limit is under {MAX_MATCH_SECONDS}"
            );
            source.fault(place.text(), message);
        }
        seconds < MAX_MATCH_SECONDS
    };
    let fits = check_length(file.spectacle.countdown_seconds, plain.countdown + plain.reveal);
    if let Some((name, _)) = file.twists.0.get(MOST_TWISTS) {
        source.fault(name.text(), format!("too many twists; the limit is {MOST_TWISTS}"));
    }
    for &(name, fields) in file.twists.0.iter().take(MOST_TWISTS) {
        let (id, tuning) = (source.name(name)?, fields.resolve(source, plain));
        if spectacle.twist(&id).is_some() {
            source.fault(name.text(), format!("the twist `{id}` is given twice"));
        }
        if let Some(rounds) = fields.rounds {
            source.fault(rounds.text(), "a twist lasts one round, so it has no `rounds`");
        }
        if fits {
            check_length(name, spectacle.announcement + tuning.countdown + tuning.reveal);
        }
        spectacle.twists.push((id, tuning));
    }
    Some(ArenaTuning { classic, spectacle: spectacle.into() })
}
