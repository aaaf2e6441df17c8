//! What people are remembered by: their profiles, and for one evening their devices and their wins.

use bevy::prelude::*;

use crate::{
    input::Device,
    session::{
        Chosen, Intent, Screen, SessionSystems,
        play::{Credited, Person, Purpose, Seat, Seating},
    },
    storage::{Profile, ProfileStore},
};

/// Needs [`Profiles`].
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Regulars>()
        .init_resource::<ProfileList>()
        .add_systems(OnEnter(Screen::Profiles), |mut list: ResMut<ProfileList>| *list = default())
        .add_systems(
            Update,
            browse.in_set(SessionSystems::Apply).run_if(in_state(Screen::Profiles)),
        )
        .add_systems(Last, (credit, remember).chain());
}

#[derive(Resource, Deref, DerefMut)]
pub struct Profiles(pub ProfileStore);

/// Whoever last held each device, so that they are themselves again when they next join.
#[derive(Resource, Default)]
pub(in crate::session) struct Regulars(Vec<Person>);

impl Regulars {
    pub fn at(&self, device: Device) -> Option<Person> {
        self.0.iter().copied().find(|person| person.device == Some(device))
    }
}

/// The state of the screen that lists the profiles.
#[derive(Resource, Default)]
pub struct ProfileList {
    /// It goes round, so it may be any number.
    pub page: isize,
    /// The profile that one more press would remove.
    pub forgetting: Option<usize>,
}

/// Somebody who comes from a saved Festival has no wins, and gets tonight's back here.
fn remember(mut seating: ResMut<Seating>, purpose: Res<Purpose>, mut regulars: ResMut<Regulars>) {
    for person in
        seating.people_mut().filter(|person| person.device.is_some() && !purpose.is_solitary())
    {
        let earlier = regulars.0.extract_if(.., |earlier| earlier.device == person.device).next();
        let same = earlier.filter(|earlier| earlier.name.is_like(person.name));
        person.wins = person.wins.max(same.map_or(0, |earlier| earlier.wins));
        regulars.0.push(*person);
    }
}

/// In a Festival, only the crown counts among tonight's wins.
fn credit(
    mut credited: MessageReader<Credited>,
    purpose: Res<Purpose>,
    mut seating: ResMut<Seating>,
    mut profiles: ResMut<Profiles>,
) {
    for Credited(seats) in credited.read().filter(|_| !purpose.is_solitary()) {
        let mut news = Vec::new();
        for &(seat, figures) in seats {
            if let Seat::Person(person) = &mut seating[seat] {
                person.wins += if *purpose == Purpose::Own { figures.wins } else { figures.crowns };
                news.push(Profile { name: person.name, character: person.character, figures });
            }
        }
        profiles.add(&news);
    }
}

fn browse(
    mut chosen: MessageReader<Chosen>,
    mut list: ResMut<ProfileList>,
    mut profiles: ResMut<Profiles>,
    (mut seating, mut regulars): (ResMut<Seating>, ResMut<Regulars>),
) {
    for choice in chosen.read() {
        match (choice.intent, list.forgetting.take()) {
            (Intent::TurnPage(way), _) => list.page += isize::from(way),
            (Intent::Forget(index), Some(asked)) if index == asked => {
                let Some(&Profile { name, .. }) = profiles.profiles.get(index) else { continue };
                profiles.forget(name);
                seating
                    .people_mut()
                    .chain(&mut regulars.0)
                    .filter(|person| person.name.is_like(name))
                    .for_each(|person| person.name = default());
            }
            (Intent::Forget(index), _) => list.forgetting = Some(index),
            _ => {}
        }
    }
}
