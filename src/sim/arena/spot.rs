//! Reads a spot in the arena as people type it.

use bevy::math::DVec2;

use crate::content::{Ring, plain_signs};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BadSpot {
    #[error("`{0}` is not a number")]
    NotANumber(String),
    #[error("{found} is outside the arena, which runs from 0 to {size}")]
    Outside { found: f64, size: f64 },
    #[error("`{0}` is not one clear pair of numbers; write it as 2.5,3 or as 2,5;3")]
    NotAPair(String),
}

pub(super) fn check(coordinate: f64, ring: &Ring) -> Result<f64, BadSpot> {
    match coordinate {
        _ if (0.0..=ring.size).contains(&coordinate) => Ok(coordinate),
        _ if coordinate.is_finite() => Err(BadSpot::Outside { found: coordinate, size: ring.size }),
        _ => Err(BadSpot::NotANumber(coordinate.to_string())),
    }
}

/// Reads one coordinate, with a decimal point or comma: `2.5` or `2,5`.
pub fn read_coordinate(text: &str, ring: &Ring) -> Result<f64, BadSpot> {
    let number = plain_signs(text)
        .trim()
        .replace(',', ".")
        .parse::<f64>()
        .ok()
        .filter(|number| number.is_finite());
    check(number.ok_or_else(|| BadSpot::NotANumber(text.trim().to_owned()))?, ring)
}

/// Reads two coordinates, split at a semicolon, else at a space, else at the middle comma.
pub fn read_spot(text: &str, ring: &Ring) -> Result<DVec2, BadSpot> {
    let plain = plain_signs(text);
    let pair = plain.trim().trim_start_matches('(').trim_end_matches(')').trim();
    let commas: Vec<usize> = pair.match_indices(',').map(|(at, _)| at).collect();
    let middle = matches!(commas.len(), 1 | 3).then(|| commas[commas.len() / 2]);
    let parting = pair
        .find(';')
        .or(pair.find(' '))
        .or(middle)
        .ok_or_else(|| BadSpot::NotAPair(text.to_owned()))?;
    let [x, y] = [&pair[..parting], &pair[parting + 1..]]
        .map(|part| part.trim().trim_end_matches(',').trim_start_matches(", "));
    Ok(DVec2::new(read_coordinate(x, ring)?, read_coordinate(y, ring)?))
}
