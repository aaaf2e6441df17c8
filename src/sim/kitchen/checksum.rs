//! Digests of a match, the same on every platform.

use std::hash::{Hash, Hasher};

use rand::Rng;
use rustc_stable_hash::StableSipHasher128;

use super::{
    Dice, Hold, Kitchen, effects::StunImmune, movement::Pushing, orders::LastOrder, things::Serials,
};
use crate::seats::SeatId;

impl Kitchen {
    /// A digest of the whole state: the frame, the dice, and all that no frame shows.
    pub fn checksum(&mut self) -> u64 {
        let mut hasher = StableSipHasher128::new();
        self.frame_checksum().hash(&mut hasher);
        let world = &mut self.world;
        (world.resource::<Serials>(), world.resource::<LastOrder>()).hash(&mut hasher);
        let mut chefs = world.query::<(&SeatId, &Pushing, Option<&StunImmune>)>();
        chefs.iter(world).sort::<&SeatId>().for_each(|chef| chef.hash(&mut hasher));
        let mut holds = world.query::<&Hold>();
        holds
            .iter(world)
            .sort_by_key::<&Hold, _>(|hold| hold.cell)
            .for_each(|hold| hold.hash(&mut hasher));
        Hasher::finish(&hasher)
    }

    /// A digest of the frame and the dice alone, which is what replays of format 1 hold.
    pub fn frame_checksum(&mut self) -> u64 {
        let mut hasher = StableSipHasher128::new();
        self.frame().hash(&mut hasher);
        self.world.resource::<Dice>().clone().next_u64().hash(&mut hasher);
        Hasher::finish(&hasher)
    }
}
