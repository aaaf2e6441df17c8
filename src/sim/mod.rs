//! The rules of each event, and nothing else: no window, no devices and no wall clock.

pub mod arena;
pub mod cursus;
pub mod duel;
pub mod feast;
pub mod festival;
pub mod kitchen;
pub mod road;

/// Whether `own` is the best of `all`, and better than at least one of them.
pub fn is_winning<Merit: Ord>(own: Merit, mut all: impl Iterator<Item = Merit> + Clone) -> bool {
    all.clone().all(|other| other <= own) && all.any(|other| other < own)
}

/// The `items` of highest `merit` first, each with its place from 1. Equals share a place, and keep their order.
pub fn ranking<T, Merit: Ord>(items: &[T], merit: impl Fn(&T) -> Merit) -> Vec<(usize, &T)> {
    let place = |item: &T| 1 + items.iter().filter(|other| merit(other) > merit(item)).count();
    let mut ranking: Vec<_> = items.iter().map(|item| (place(item), item)).collect();
    ranking.sort_by_key(|&(place, _)| place);
    ranking
}
