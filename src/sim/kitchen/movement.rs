//! Walking: whose turn it is to move, and swapping with a chef who is in the way.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    BySeat, Chef, ChefCommands, Chefs, Clock, Events, KitchenEvent,
    floor::{Floor, Progress},
    parts::bits,
    terrain::Site,
};
use crate::{
    content::{Length, Ticks},
    seats::SEATS,
};

/// How long a chef has been held up by another.
#[derive(Clone, Copy, Default, Hash)]
pub(super) struct Pushing(Ticks);

/// How a chef moves in this tick, where that is not at their own pace. Walking uses it up, so it is
/// no part of the match's state.
#[derive(Clone, Copy, Default)]
pub(super) struct Stride {
    pub speed: Option<Length>,
    /// A move that is made whichever way the chef walks.
    pub skid: IVec2,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Feet {
    commands: &'static ChefCommands,
    strides: &'static mut BySeat<Stride>,
    pushing: &'static mut BySeat<Pushing>,
}

pub(super) fn walk(mut kitchens: Query<(Site, &Clock, Feet, &mut Chefs, &mut Events)>) {
    kitchens.iter_mut().for_each(|(site, clock, feet, mut chefs, mut events)| {
        let FeetItem { commands, strides, pushing } = feet;
        let (strides, pushing) = (strides.into_inner(), pushing.into_inner());
        let tuning = &site.content.tuning.chefs;
        let mut floor = Floor::new(site.ground(), &chefs, commands, tuning.gap_ease);
        // A bit for each seat that has anything to work out, and each one's place among the chefs.
        let (mut movers, mut places) = (0_u8, [0; SEATS]);
        for (place, &Chef { id, .. }) in chefs.iter().enumerate() {
            places[id.index()] = place;
            let is_moving = commands[id].walk.is_some()
                | (strides[id].skid != IVec2::ZERO)
                | (pushing[id].0 > 0);
            movers |= u8::from(is_moving) << id.index();
        }

        // Whoever moves first wins a contested spot, so the seats take turns at it.
        for turn in bits(movers.rotate_right(clock.now).into()) {
            let seat = (clock.now as usize + turn) % SEATS;
            let &Chef { id: chef, body, abilities, .. } = &chefs.as_slice()[places[seat]];
            let Stride { speed, skid } = strides[chef];
            if skid != IVec2::ZERO {
                floor.skid(chef, skid);
            }
            let Some(Progress::HeldUp(blocker)) = commands[chef]
                .walk
                .map(|way| floor.walk(chef, body.velocity, way, speed.unwrap_or(abilities.speed)))
            else {
                pushing[chef].0 = 0;
                continue;
            };
            // A chef who is wedged between another and a corner meets each in turn.
            pushing[chef].0 += Ticks::from(blocker.is_some() || pushing[chef].0 > 0);
            if let Some(pushed) = blocker.filter(|_| pushing[chef].0 >= tuning.swap_after) {
                floor.swap(chef, pushed);
                (pushing[chef].0, pushing[pushed].0) = (0, 0);
                events.push(KitchenEvent::Swapped { pusher: chef, pushed });
            }
        }

        *strides = default();
        for Chef { id, body, .. } in chefs.iter_mut() {
            let position = floor.position(*id);
            (body.velocity, body.position) = (position - body.position, position);
        }
    });
}
