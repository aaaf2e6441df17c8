//! The co-operative modes: a campaign's road, and the Emperor's Feast. Their rules are in `sim/road` and `sim/feast`.

mod feast;
mod road;

use bevy::prelude::*;

pub use feast::{FeastIntent, FeastStage, LiveFeast, today};
pub use road::{Journey, Outcome, RoadIntent};

use crate::session::play::is_in_charge;
use crate::{
    content::Keyword,
    people::{Character, Name},
    session::{
        LiveContent,
        play::{Cast, Seating},
    },
    storage::ProgressStore,
};

/// Needs [`Saves`] and a [`Journey`].
pub(super) fn plugin(app: &mut App) {
    let may_have_changed = resource_changed::<Saves>.or_eager(resource_changed::<LiveContent>);
    app.insert_resource(Cast(Character::ALL.to_vec()))
        .add_plugins((feast::plugin, road::plugin))
        .add_systems(First, unlock.run_if(is_in_charge).run_if(may_have_changed));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Saves(pub ProgressStore);

/// What any party has unlocked is unlocked for everybody.
fn unlock(live: Res<LiveContent>, saves: Res<Saves>, mut cast: ResMut<Cast>) {
    let campaigns = &live.content.campaigns;
    let is_free = |character: &Character| {
        let is_it = |id: &str| id == character.name();
        let mut keepers =
            campaigns.iter().filter(|own| own.unlocks.iter().any(|(_, id)| is_it(id))).peekable();
        keepers.peek().is_none()
            || keepers.any(|campaign| {
                saves.parties().iter().any(|party| party.progress.unlocked(campaign).any(is_it))
            })
    };
    cast.set_if_neq(Cast(Character::ALL.iter().copied().filter(is_free).collect()));
}

fn names(seating: &Seating) -> Vec<Name> {
    seating
        .in_order()
        .into_iter()
        .map(|(_, person)| person.name)
        .filter(|name| !name.is_empty())
        .collect()
}
