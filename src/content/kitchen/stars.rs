//! The scores that earn stars in a co-operative kitchen.

use std::{collections::BTreeMap, fmt};

use crate::{
    content::{
        MAX_NUMBER,
        read::{
            literal::{Entries, Literal},
            source::Source,
        },
    },
    seats::SEATS,
};

/// The scores for one, two and three stars. Each is above the last, and the first is above zero.
pub type Thresholds = [i32; 3];

/// [`Thresholds`] by the number of chefs. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stars(BTreeMap<usize, Thresholds>);

pub(crate) type StarFields<'a> = Entries<Literal<'a>, (Literal<'a>, Literal<'a>, Literal<'a>)>;

impl Stars {
    /// The most that one kitchen gives.
    pub const MOST: u32 = 3;

    pub fn new(rows: BTreeMap<usize, Thresholds>) -> Option<Self> {
        (!rows.is_empty()).then_some(Self(rows))
    }

    pub(crate) fn read(source: &Source, fields: &StarFields) -> Option<Self> {
        let mut rows = BTreeMap::new();
        for &(chefs, (one, two, three)) in &fields.0 {
            let (scores, is_sound) = source.attempt(|| {
                [one, two, three].map(|score| source.count(score, 1..=MAX_NUMBER) as i32)
            });
            if is_sound && !scores.is_sorted_by(|less, more| less < more) {
                source.fault(one.text(), "each star must take more points than the one before");
            }
            if rows.insert(source.count(chefs, 1..=SEATS as u32) as usize, scores).is_some() {
                source.fault(chefs.text(), "there are stars for that many chefs already");
            }
        }
        Self::new(rows)
    }

    /// A number of chefs with no row lies on the line between its neighbours, or else takes the nearest.
    pub fn thresholds(&self, chefs: usize) -> Thresholds {
        let (below, above) = (self.0.range(..=chefs).next_back(), self.0.range(chefs..).next());
        let [(few, low), (many, high)] =
            [below.or(above), above.or(below)].map(|row| row.expect("there is a row"));
        let (along, span) = (chefs.saturating_sub(*few) as i32, (many - few).max(1) as i32);
        std::array::from_fn(|star| low[star] + ((high[star] - low[star]) * along).div_euclid(span))
    }

    pub fn earned(&self, chefs: usize, score: i32) -> u32 {
        self.thresholds(chefs).into_iter().filter(|&least| score >= least).count() as u32
    }
}

/// As a map's file has them.
impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows = self
            .0
            .iter()
            .map(|(chefs, [one, two, three])| format!("{chefs}: ({one}, {two}, {three})"));
        write!(f, "{{{}}}", rows.collect::<Vec<_>>().join(", "))
    }
}
