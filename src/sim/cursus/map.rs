//! An act's map: rows of stops, and the paths between them.

use rand::{Rng, RngExt, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use crate::content::cursus::{Act, MOST_ACROSS, MOST_ROWS, StopKind};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stop {
    pub kind: StopKind,
    /// The id of whoever must be beaten here.
    pub rival: Option<String>,
    /// The indexes of the stops in the next row that it leads to.
    pub next: Vec<usize>,
}

pub(super) fn deal(act: &Act, dice: &mut impl Rng) -> Vec<Vec<Stop>> {
    let mut rows: Vec<Vec<Stop>> = Vec::new();
    for kinds in act.rows.iter().chain([&vec![StopKind::Boss]]) {
        let mut row: Vec<_> =
            kinds.iter().map(|&kind| Stop { kind, rival: None, next: Vec::new() }).collect();
        row.shuffle(dice);
        if let Some(before) = rows.last_mut() {
            link(before, row.len(), dice);
        }
        rows.push(row);
    }
    for kind in [StopKind::Duel, StopKind::Champion, StopKind::Boss] {
        // Everybody has a stop before anybody has two.
        let mut rivals = act.opponents(kind).to_vec();
        rivals.shuffle(dice);
        let stops = rows.iter_mut().flatten().filter(|stop| stop.kind == kind);
        stops.zip(rivals.iter().cycle()).for_each(|(stop, id)| stop.rival = Some(id.clone()));
    }
    rows
}

/// Joins a `row` to the next, which is `width` stops wide. It walks down both at once, a step on
/// one side at a time, so every stop has a path and no two paths cross.
fn link(row: &mut [Stop], width: usize, dice: &mut impl Rng) {
    let (mut from, mut to) = (0, 0);
    loop {
        row[from].next.push(to);
        // Whichever side lags behind steps next, which keeps the paths short.
        let lag = (2 * from + 1) * width;
        let other_lag = (2 * to + 1) * row.len();
        match (from + 1 < row.len(), to + 1 < width) {
            (false, false) => return,
            (true, true) if lag == other_lag && dice.random() => from += 1,
            (true, true) if lag < other_lag => from += 1,
            (true, false) => from += 1,
            (_, true) => to += 1,
        }
    }
}

pub(super) fn is_sound(rows: &[Vec<Stop>], path: &[usize]) -> bool {
    let leads_on = |[row, after]: &[Vec<Stop>; 2]| {
        row.iter().all(|stop| !stop.next.is_empty() && stop.next.iter().all(|&to| to < after.len()))
    };
    (path.len().max(1)..=MOST_ROWS).contains(&rows.len())
        && rows.iter().all(|row| (1..=MOST_ACROSS).contains(&row.len()))
        && rows.array_windows().all(leads_on)
        && path.iter().zip(rows).all(|(&index, row)| index < row.len())
}
