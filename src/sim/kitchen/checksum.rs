//! Digests of a match, the same on every platform.

use std::hash::{Hash, Hasher};

use rand::Rng;
use rustc_stable_hash::StableSipHasher128;

use super::{
    Dice, Frame, Hold, Kitchen, MechanicsFrame, boards::Chopping, effects::StunImmune,
    movement::Pushing, orders::LastOrder, things::Serials, wet::Momentum,
};
use crate::seats::SeatId;

impl Kitchen {
    /// A digest of the whole state: the frame, the dice, and all that no frame shows.
    pub fn checksum(&mut self) -> u64 {
        let mut hasher = StableSipHasher128::new();
        let frame = self.frame();
        self.digest(&frame).hash(&mut hasher);
        let mechanics = frame.mechanics;
        let world = &mut self.world;
        (world.resource::<Serials>(), world.resource::<LastOrder>()).hash(&mut hasher);
        let mut chefs = world.query::<(&SeatId, &Pushing, Option<&StunImmune>)>();
        chefs.iter(world).sort::<&SeatId>().for_each(|chef| chef.hash(&mut hasher));
        let mut holds = world.query::<&Hold>();
        holds
            .iter(world)
            .sort_by_key::<&Hold, _>(|hold| hold.cell)
            .for_each(|hold| hold.hash(&mut hasher));
        // Each of these counts only where it is in use, so that a match with no mechanics keeps its digest.
        if mechanics != MechanicsFrame::default() {
            mechanics.hash(&mut hasher);
        }
        let mut chefs = world.query::<(&SeatId, &Momentum, Option<&Chopping>)>();
        let in_use = chefs.iter(world).sort::<&SeatId>().filter(|(_, momentum, chopping)| {
            **momentum != Momentum::default() || chopping.is_some()
        });
        in_use.for_each(|chef| chef.hash(&mut hasher));
        Hasher::finish(&hasher)
    }

    /// A digest of the dice and of the frame without its mechanics, which is what replays of format 1 hold.
    pub fn frame_checksum(&mut self) -> u64 {
        let frame = self.frame();
        self.digest(&frame)
    }

    fn digest(&self, frame: &Frame) -> u64 {
        let mut hasher = StableSipHasher128::new();
        let Frame {
            clock,
            scores,
            orders,
            chefs,
            stoves,
            holds,
            food_points,
            lying,
            flights,
            glue,
            traps,
            mechanics: _,
        } = frame;
        (clock, scores, orders, chefs, stoves, holds, food_points, lying, flights, glue, traps)
            .hash(&mut hasher);
        self.world.resource::<Dice>().clone().next_u64().hash(&mut hasher);
        Hasher::finish(&hasher)
    }
}
