//! What a careful watcher makes of the tells.

use bevy::math::{DMat2, DVec2};

use crate::{
    content::Ticks,
    sim::arena::{Spectacle, Tell},
};

/// How many more of the noises point to an attack than to rest.
pub(super) fn menace(spectacle: &Spectacle) -> i32 {
    let is_honest = spectacle.tuning().noise_truth_chance >= 0.5;
    let votes = spectacle.tells().iter().map(|&(_, tell)| match tell {
        Tell::Noise { is_growl, .. } => 2 * i32::from(is_growl == is_honest) - 1,
        _ => 0,
    });
    votes.sum()
}

/// Where each gladiator will be at the reveal. It is empty until there is something to go by.
pub(super) fn guesses(spectacle: &Spectacle) -> Vec<DVec2> {
    let tuning = spectacle.tuning();
    let (memory, count) = (tuning.bot_memory as usize, 1 + tuning.extra_gladiators as usize);
    let latest = spectacle.tells().iter().rev().filter_map(|&(tick, tell)| match tell {
        Tell::Dust(at) | Tell::Noise { at, .. } => Some((tick, at)),
        Tell::Gaze { .. } => None,
    });
    let places = |count: usize| latest.clone().take(count).map(|(_, at)| at).collect::<Vec<_>>();
    if tuning.dust_puffs == 0 {
        crossing(spectacle).into_iter().collect()
    } else if count > 1 {
        clusters(&places(memory * count), count)
    } else if tuning.prowl_distance > 0.0 {
        heading(&latest.take(3 * memory).collect::<Vec<_>>(), tuning.countdown)
            .into_iter()
            .collect()
    } else {
        median(&places(memory)).into_iter().collect()
    }
}

fn median(places: &[DVec2]) -> Option<DVec2> {
    let along = |axis: usize| {
        let mut values: Vec<f64> = places.iter().map(|place| place[axis]).collect();
        values.sort_by(f64::total_cmp);
        Some((values.get(values.len() / 2)? + values[(values.len() - 1) / 2]) / 2.0)
    };
    Some(DVec2::new(along(0)?, along(1)?))
}

/// The middles of up to `count` groups, each gathered round a place far from the groups before.
fn clusters(places: &[DVec2], count: usize) -> Vec<DVec2> {
    let gap = |at: DVec2, seeds: &[DVec2]| {
        seeds.iter().map(|seed| seed.distance(at)).fold(f64::INFINITY, f64::min)
    };
    let mut seeds = Vec::new();
    for _ in 0..count {
        let farthest = places.iter().max_by(|&&a, &&b| gap(a, &seeds).total_cmp(&gap(b, &seeds)));
        seeds.extend(farthest);
    }
    let middle = |seed: &DVec2| {
        let own = places.iter().copied().filter(|&at| seed.distance(at) <= gap(at, &seeds));
        median(&own.collect::<Vec<_>>())
    };
    seeds.iter().filter_map(middle).collect()
}

/// Where a `trail`, latest first, will have got to by the tick `end`.
fn heading(trail: &[(Ticks, DVec2)], end: Ticks) -> Option<DVec2> {
    let mean = |part: &[(Ticks, DVec2)]| {
        let sum = part
            .iter()
            .fold((0.0, DVec2::ZERO), |sum, &(tick, at)| (sum.0 + f64::from(tick), sum.1 + at));
        (sum.0 / part.len() as f64, sum.1 / part.len() as f64)
    };
    let (later, earlier) = trail.split_at(trail.len() / 2);
    let ((now, here), (then, there)) = (mean(later), mean(earlier));
    Some(here + (here - there) * (f64::from(end) - now) / (now - then)).filter(|at| at.is_finite())
}

/// The spot that is nearest to all the lines along which spectators point.
fn crossing(spectacle: &Spectacle) -> Option<DVec2> {
    /// Below this the lines are too near parallel to say anything.
    const LEAST_SPREAD: f64 = 0.02;
    let (mut sum, mut pull) = (DMat2::ZERO, DVec2::ZERO);
    for &(_, tell) in spectacle.tells() {
        if let Tell::Gaze { from, at } = tell {
            let normal = (at - from).normalize_or_zero().perp();
            let across = DMat2::from_cols(normal * normal.x, normal * normal.y);
            (sum, pull) = (sum + across, pull + across * from);
        }
    }
    let (tuning, spot) =
        (spectacle.tuning(), (sum.determinant() > LEAST_SPREAD).then(|| sum.inverse() * pull)?);
    Some(if tuning.gazes_lie { tuning.ring.size - spot } else { spot })
}
