//! How guests' people get seats: in the lobby, from a bot in mid-match, or back from the bot that held theirs.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Contest, Guest, guest::Visitor};
use crate::{
    input::{Device, Pads},
    seats::{SeatId, TeamId},
    session::{
        LiveContent, Screen, SessionSystems,
        games::{duel::DuelView, kitchen::KitchenView, spectacle::SpectacleView},
        modes::lobby::{Gathering, Lobby},
        play::{Cast, DUELLISTS, Purpose, Seat, Seating, is_in_charge},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_solitary = |purpose: Res<Purpose>| purpose.is_solitary();
    let seat = (unseat, take_seats).chain().before(SessionSystems::Choose);
    app.add_systems(Update, seat.run_if(is_in_charge.and_then(not(is_solitary))));
}

/// A bot gets the seat of whoever has left for good, and in the lobby of whoever is away.
fn unseat(screen: Res<State<Screen>>, guests: Query<&Guest>, mut seating: ResMut<Seating>) {
    let is_known = |device: Option<Device>| {
        guests.iter().flat_map(|guest| &guest.party).any(|visitor| Some(visitor.device()) == device)
    };
    for (seat, person) in seating.in_order().into_iter().filter(|(_, person)| person.is_away()) {
        match **screen {
            // Classic has a game for each person, in order.
            Screen::Classic | Screen::ClassicResults => {}
            Screen::Lobby => seating[seat] = Seat::STAND_IN,
            _ if is_known(person.lost_device) => {}
            _ => seating[seat] = seating[seat].bot().map_or(Seat::STAND_IN, Seat::Bot),
        }
    }
}

#[derive(SystemParam)]
struct Usher<'w> {
    screen: Res<'w, State<Screen>>,
    lobby: Res<'w, Lobby>,
    live: Res<'w, LiveContent>,
    contest: Option<Res<'w, Contest>>,
    kitchen: Option<Res<'w, KitchenView>>,
    duel: Option<Res<'w, DuelView>>,
    spectacle: Option<Res<'w, SpectacleView>>,
}

fn take_seats(
    (usher, pads, cast): (Usher, Res<Pads>, Res<Cast>),
    mut guests: Query<&mut Guest>,
    mut seating: ResMut<Seating>,
) {
    for mut guest in &mut guests {
        for index in 0..guest.party.len() {
            let visitor = &guest.party[index];
            let had_seat = visitor.seated(&seating).map(|(seat, _)| seat);
            let wants_seat = had_seat.is_none() && pads.is_connected(visitor.device());
            let Some(seat) = had_seat
                .or_else(|| wants_seat.then(|| usher.seat(&guest, visitor, &mut seating))?)
            else {
                continue;
            };
            let Visitor { member, seat: last_seat, is_introduced, .. } = &mut guest.party[index];
            if !std::mem::replace(is_introduced, true) || had_seat.is_none() {
                seating.introduce(
                    seat,
                    member.name,
                    member.character.filter(|own| cast.contains(own)),
                );
            }
            (*last_seat, member.character) = (Some(seat), seating.character(seat));
        }
    }
}

impl Usher<'_> {
    fn seat(&self, guest: &Guest, visitor: &Visitor, seating: &mut Seating) -> Option<SeatId> {
        let (device, name) = (visitor.device(), visitor.member.name);
        // Somebody whose game was closed comes back from what seems another machine.
        let own = seating
            .people()
            .find(|(_, own)| own.is_away() && !name.is_empty() && own.name.is_like(name));
        if let Some((seat, mut person)) = own {
            person.take_up(device);
            seating[seat] = Seat::Person(person);
            return Some(seat);
        }
        if let Some(seat) = seating.claim_vacancy(name, device) {
            return Some(seat);
        }
        let mates: Vec<TeamId> = guest.seats(seating).map(SeatId::team).collect();
        let wants_own_team = guest.is_program || self.contest.is_some();
        let is_former = |seat: SeatId| visitor.seat.is_some_and(|own| own.index() == seat.index());
        let free = seating
            .iter()
            .filter(|&(seat, sitter)| self.is_open(seat, sitter))
            .map(|(seat, _)| seat);
        if self.screen.takes_newcomers() && !wants_own_team && !free.clone().any(is_former) {
            return self.lobby.join(device, seating);
        }
        let free = free.filter(|seat| {
            mates.is_empty()
                || !wants_own_team
                || (mates.contains(&seat.team()) && self.has_pairs())
        });
        let seat = free.min_by_key(|&seat| {
            let is_taken = seating.people_of(seat.team()).next().is_some();
            (!is_former(seat), !self.plays(seat.team()), !mates.contains(&seat.team()), is_taken)
        })?;
        seating.seat_person(seat, Some(device));
        Some(seat)
    }

    /// Whether a newcomer can have that seat now.
    fn is_open(&self, seat: SeatId, sitter: Seat) -> bool {
        match (**self.screen, sitter) {
            (screen, Seat::Nobody | Seat::Bot(_)) if screen.takes_newcomers() => true,
            (Screen::Kitchen, Seat::Bot(_)) => {
                self.kitchen.as_ref().is_some_and(|view| view.frame().chef(seat).is_some())
            }
            (Screen::Spectacle, Seat::Bot(_)) => {
                self.spectacle.as_ref().is_some_and(|view| view.seats.contains(&seat))
            }
            (
                Screen::Duel | Screen::Festival | Screen::Results | Screen::SpectacleResults,
                Seat::Bot(_),
            ) => true,
            _ => false,
        }
    }

    /// Whether `team` has a part in the game, and does not only watch.
    fn plays(&self, team: TeamId) -> bool {
        match (&self.duel, self.lobby.gathering) {
            (Some(view), _) => team.pair().any(|seat| view.side_of(seat).is_some()),
            (_, Gathering::Duel) => DUELLISTS.contains(&team),
            (_, Gathering::Kitchen) => {
                self.lobby.map_in(&self.live.content).teams().any(|own| own == team)
            }
            _ => true,
        }
    }

    /// Whether there is a whole team for each guest that is to come.
    fn has_pairs(&self) -> bool {
        let teams = TeamId::all().filter(|&team| self.plays(team)).count();
        self.contest.as_ref().is_none_or(|contest| contest.guests <= teams)
    }
}
