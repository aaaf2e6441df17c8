//! The shapes that a kitchen's components share, and how a system gets at them.

use std::ops::{Index, IndexMut};

use bevy::{
    ecs::{query::IterQueryData, system::SystemParam},
    prelude::*,
};

use super::KitchenEvent;
use crate::seats::{SEATS, SeatId};

/// All of a kitchen's things of one sort, in the order that a frame lists them.
#[derive(Component, Deref, DerefMut)]
pub(super) struct All<T: Send + Sync + 'static>(pub Vec<T>);

/// What has happened in this tick.
pub(super) type Events = All<KitchenEvent>;

impl<T: Send + Sync> All<T> {
    /// Adds `new` to a list that is sorted by `key`.
    pub fn add<K: Ord>(&mut self, new: T, key: impl Fn(&T) -> K) {
        let index = self.partition_point(|old| key(old) <= key(&new));
        self.insert(index, new);
    }
}

impl<T: Send + Sync> Default for All<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Send + Sync> FromIterator<T> for All<T> {
    fn from_iter<I: IntoIterator<Item = T>>(things: I) -> Self {
        Self(Vec::from_iter(things))
    }
}

/// Something that each chef has, and that no frame shows.
#[derive(Component, Default)]
pub(super) struct BySeat<T: Send + Sync + 'static>(pub [T; SEATS]);

impl<T: Send + Sync> Index<SeatId> for BySeat<T> {
    type Output = T;

    fn index(&self, chef: SeatId) -> &T {
        &self.0[chef.index()]
    }
}

impl<T: Send + Sync> IndexMut<SeatId> for BySeat<T> {
    fn index_mut(&mut self, chef: SeatId) -> &mut T {
        &mut self.0[chef.index()]
    }
}

/// Whether a kitchen needs the stage of the tick that is running.
#[derive(Component, Default)]
pub(super) struct IsAwake(pub bool);

/// A query of the kitchens that need the stage that is running.
#[derive(SystemParam)]
pub(super) struct Awake<'w, 's, D: IterQueryData + 'static>(Query<'w, 's, (&'static IsAwake, D)>);

impl<'s, D: IterQueryData> Awake<'_, 's, D> {
    #[inline]
    pub fn each(&mut self, mut rule: impl FnMut(D::Item<'_, 's>)) {
        self.0.iter_mut().for_each(|(is_awake, parts)| {
            if is_awake.0 {
                rule(parts);
            }
        });
    }
}

/// The places of the bits that are set in `mask`, lowest first.
#[inline]
pub(super) fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}
