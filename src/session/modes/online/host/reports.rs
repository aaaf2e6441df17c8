//! Telling each guest, once a frame, whatever is new for it.

use std::{sync::Arc, time::Duration};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
    time::common_conditions::on_real_timer,
    window::ExitSystems,
};

use super::{
    Guest, Host,
    feeds::{FeedSource, Following, Moment},
    requests::Roles,
};
use crate::{
    content::{Files, Keyword},
    replay::Game,
    session::{
        Chosen, ContentReloaded, LiveContent, Screen,
        modes::online::{
            Machine, Machines, Pack, Scene,
            protocol::{Farewell, Report, encode},
            scene::{Occupant, SceneSource},
        },
        play::{Pause, Seating},
    },
    sim::duel::Player,
};

/// The scene is looked at this often, and at once when anything is chosen.
const REFRESH: Duration = Duration::from_millis(50);
const MACHINES_EVERY: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    let is_stale = on_real_timer(REFRESH)
        .or_eager(on_message::<Chosen>)
        .or_eager(on_message::<ContentReloaded>)
        .or_eager(state_changed::<Screen>)
        .or_eager(state_changed::<Pause>)
        .or_eager(|own: Res<Bulletin>| own.scene.is_none());
    let tell = (repack, list_machines, look.run_if(is_stale), report).chain();
    app.init_resource::<Bulletin>()
        .add_systems(FixedPostUpdate, |mut own: ResMut<Bulletin>| own.ticks += 1)
        .add_systems(Last, tell.before(ExitSystems).run_if(resource_exists::<Host>));
    for &game in Game::ALL {
        app.add_systems(OnEnter(Screen::playing(game)), |mut own: ResMut<Bulletin>| {
            (own.match_number, own.ticks, own.scene) = (own.match_number.wrapping_add(1), 0, None)
        });
    }
}

/// What all guests are told.
#[derive(Resource, Default)]
struct Bulletin {
    match_number: u32,
    /// The ticks since the match began, with its countdown.
    ticks: u64,
    /// The files that are packed, or being packed.
    files: Files,
    packing: Option<Task<Option<Parcel>>>,
    /// `None` if the files are too large.
    parcel: Option<Parcel>,
    scene: Option<(Scene, Seating)>,
}

/// A pack's id, and the message that brings it.
type Parcel = (u64, Arc<[u8]>);

/// What one guest has been told over its present link.
#[derive(Default)]
pub(super) struct Told {
    is_knocking: bool,
    pack: Option<u64>,
    scene: Option<Scene>,
    machines_at: Option<Duration>,
    following: Following,
}

impl Told {
    pub fn has_scene(&self) -> bool {
        self.scene.is_some()
    }

    /// The side that may move in the duel of that `number`, if that is still the latest. The guest is told it again either way.
    pub fn answer_duel(&mut self, number: u32) -> Option<Player> {
        self.following.answer_duel(number)
    }
}

/// Packs the content off the main thread, whenever it is new. A designer's drafts are nobody else's business.
fn repack(live: Res<LiveContent>, screen: Res<State<Screen>>, mut bulletin: ResMut<Bulletin>) {
    if !matches!(**screen, Screen::Workshop(_))
        && live.is_stored()
        && bulletin.files != *live.content.files()
    {
        let files = live.content.files().clone();
        bulletin.files = files.clone();
        bulletin.packing = Some(AsyncComputeTaskPool::get().spawn(async move {
            Pack::of(&files).map(|pack| (pack.id, encode(&vec![Report::Pack(pack)]).into()))
        }));
    }
    if let Some(parcel) = bulletin.packing.as_mut().and_then(check_ready) {
        (bulletin.packing, bulletin.parcel) = (None, parcel);
    }
}

fn list_machines(
    guests: Query<(Entity, &Guest)>,
    seating: Res<Seating>,
    mut machines: ResMut<Machines>,
) {
    let mut guests: Vec<_> = guests.iter().collect();
    guests.sort_by_key(|&(entity, guest)| (guest.arrived_at, entity));
    let describe = |(entity, guest): (Entity, &Guest)| {
        let route = guest.link.as_ref().map(|link| link.route());
        Machine {
            entity: Some(entity),
            name: guest.name,
            people: guest
                .seats(&seating)
                .filter_map(|seat| Some(seating.person(seat)?.number))
                .collect(),
            delay: route.map(|route| route.round_trip.as_millis().min(9_999) as u16),
            is_relayed: route.is_some_and(|route| route.is_relayed),
            is_knocking: !guest.is_admitted,
        }
    };
    machines.0 = guests.into_iter().map(describe).collect();
}

fn look(source: SceneSource, mut bulletin: ResMut<Bulletin>) {
    bulletin.scene = Some((source.scene(bulletin.match_number), source.seating.clone()));
}

#[derive(SystemParam)]
struct News<'w> {
    bulletin: Res<'w, Bulletin>,
    machines: Res<'w, Machines>,
    time: Res<'w, Time<Real>>,
}

fn report(
    news: News,
    roles: Roles,
    mut feeds: FeedSource,
    mut guests: Query<(Entity, &mut Guest)>,
) {
    let (role_of, bulletin, happenings) =
        (roles.among(&guests), &*news.bulletin, feeds.happenings());
    let is_packed = bulletin.packing.is_none() && bulletin.files != Files::default();
    for (entity, guest) in guests.iter_mut().filter(|(_, guest)| guest.link.is_some()) {
        let (guest, mut reports) = (guest.into_inner(), Vec::new());
        match (&bulletin.parcel, &bulletin.scene) {
            _ if !guest.is_admitted => reports.extend(
                (!std::mem::replace(&mut guest.told.is_knocking, true)).then_some(Report::Knocking),
            ),
            _ if !is_packed => {}
            (None, _) => guest.say_farewell(Farewell::TooMuchContent),
            (Some((id, message)), _) if guest.pack != Some(*id) => {
                if guest.told.pack != Some(*id) {
                    (guest.told, guest.pack) = (Told { pack: Some(*id), ..default() }, None);
                    guest.link.iter_mut().for_each(|link| link.send(message.clone()));
                }
            }
            (_, Some((scene, seating))) => {
                let mut own = scene.clone();
                own.rights.role = role_of(entity);
                for visitor in &guest.party {
                    if let Some((seat, _)) = visitor.seated(seating)
                        && let Occupant::Person(person) = &mut own.seats[seat.index()].1
                    {
                        person.slot = Some(visitor.member.slot);
                    }
                }
                let (seats, told) = (guest.seats(&feeds.seating).collect(), &mut guest.told);
                if told.scene.as_ref() != Some(&own) {
                    reports.push(Report::Scene(told.scene.insert(own).clone().into()));
                }
                if told.machines_at.is_none_or(|at| news.time.elapsed() - at > MACHINES_EVERY) {
                    told.machines_at = Some(news.time.elapsed());
                    reports.push(Report::Machines(
                        news.machines.iter().filter(|own| !own.is_knocking).cloned().collect(),
                    ));
                }
                let moment =
                    Moment { scene, ticks: bulletin.ticks, walked: guest.steps.walked, seats };
                reports.extend(told.following.catch_up(&feeds, &happenings, moment));
            }
            (_, None) => {}
        }
        guest.tell(&reports);
    }
}
