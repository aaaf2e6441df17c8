//! Digests of a match, the same on every platform.

use std::hash::{Hash, Hasher};

use bevy::ecs::query::QueryData;
use rand::Rng;
use rustc_stable_hash::StableSipHasher128;

use super::{
    All, BySeat, Dice, Frame, Hold, MechanicsFrame, blows::StunImmune, boards::Chopping,
    movement::Pushing, orders::LastOrder, things::Serials, wet::Momentum,
};

/// The state that no frame shows.
#[derive(QueryData)]
pub(super) struct Secrets {
    dice: &'static Dice,
    serials: &'static Serials,
    last_order: &'static LastOrder,
    holds: &'static All<Hold>,
    pushing: &'static BySeat<Pushing>,
    immunities: &'static BySeat<Option<StunImmune>>,
    momenta: &'static BySeat<Momentum>,
    strokes: &'static BySeat<Option<Chopping>>,
}

impl SecretsItem<'_, '_> {
    pub fn checksum(&self, frame: &Frame) -> u64 {
        let (mut hasher, chefs) =
            (StableSipHasher128::new(), || frame.chefs.iter().map(|chef| chef.id));
        (self.digest(frame), self.serials, self.last_order).hash(&mut hasher);
        chefs().for_each(|id| (id, self.pushing[id], self.immunities[id]).hash(&mut hasher));
        self.holds.iter().for_each(|hold| hold.hash(&mut hasher));
        // Each of these counts only where it is in use, so that a match with no mechanics keeps its digest.
        if frame.mechanics != MechanicsFrame::default() {
            frame.mechanics.hash(&mut hasher);
        }
        for (id, momentum, stroke) in chefs().map(|id| (id, self.momenta[id], self.strokes[id])) {
            if momentum != Momentum::default() || stroke.is_some() {
                (id, momentum, stroke).hash(&mut hasher);
            }
        }
        Hasher::finish(&hasher)
    }

    /// A digest of the dice and of the frame without its mechanics.
    pub fn digest(&self, frame: &Frame) -> u64 {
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
        self.dice.clone().next_u64().hash(&mut hasher);
        Hasher::finish(&hasher)
    }
}
