//! Joining and leaving, and what each seat chooses for itself.

use bevy::prelude::*;

use super::{Gathering, Lobby, NameDrafts, NameKey, naming};
use crate::{
    bots::BotLevel,
    input::{Device, Hand},
    seats::{SeatId, TEAMS, TeamId},
    session::{
        Chosen, Intent, Screen, SessionSystems,
        modes::profiles::Regulars,
        play::{Cast, DUELLISTS, Person, Seat, Seating},
        turned,
    },
};

pub(super) fn plugin(app: &mut App) {
    let in_lobby = (come_and_go.before(naming::apply), apply).run_if(in_state(Screen::Lobby));
    app.add_systems(Update, in_lobby.in_set(SessionSystems::Decide));
}

/// Whose choice it is, named so that a cursor stays on it when they change seat or team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Sitter {
    /// The person with this number.
    Person(u8),
    /// Whoever else is in the seat with this index.
    Seat(usize),
}

impl Sitter {
    pub fn of(seat: SeatId, seating: &Seating) -> Self {
        seating.person(seat).map_or(Self::Seat(seat.index()), |person| Self::Person(person.number))
    }

    fn seat(self, seating: &Seating) -> Option<SeatId> {
        seating.iter().map(|(seat, _)| seat).find(|&seat| Self::of(seat, seating) == self)
    }
}

/// A number in one of these is a person's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatIntent {
    /// Makes a person ready or not, sends a guest home, or gives a bot its next level.
    Press(Sitter),
    Team(Sitter, i8),
    Talent(Sitter, i8),
    Character(u8, i8),
    /// Takes the next profile that nobody else has.
    Profile(u8, i8),
    Rename(u8),
    Key(u8, NameKey),
}

impl SeatIntent {
    pub fn sitter(self) -> Sitter {
        match self {
            Self::Press(sitter) | Self::Team(sitter, _) | Self::Talent(sitter, _) => sitter,
            Self::Character(number, _)
            | Self::Profile(number, _)
            | Self::Rename(number)
            | Self::Key(number, _) => Sitter::Person(number),
        }
    }
}

/// What a seat is to the chosen game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatRole {
    /// It counts as whoever is in it.
    Playing,
    /// The game has no use for its bot, and the next guest would have it.
    ForGuest,
    Unused,
}

impl Lobby {
    pub fn role(&self, seat: SeatId, seating: &Seating) -> SeatRole {
        let free_before = |team: Option<TeamId>| {
            let earlier = seating
                .iter()
                .take(seat.index())
                .filter(|(_, sitter)| !matches!(sitter, Seat::Person(_)));
            earlier.filter(|(other, _)| team.is_none_or(|team| other.team() == team)).count()
        };
        let has_bot = seating.people_of(seat.team()).next().is_none();
        match self.gathering {
            game if game.is_cooperative() && seating[seat] == Seat::Nobody => SeatRole::Unused,
            _ if seating.person(seat).is_some() || !self.gathering.takes_guests() => {
                SeatRole::Playing
            }
            Gathering::Classic if free_before(None) == 0 => SeatRole::ForGuest,
            Gathering::Duel if has_bot && DUELLISTS.contains(&seat.team()) => {
                match free_before(Some(seat.team())) {
                    0 => SeatRole::Playing,
                    1 if seating.people_of(DUELLISTS[0]).next().is_some()
                        || seat.team() == DUELLISTS[0] =>
                    {
                        SeatRole::ForGuest
                    }
                    _ => SeatRole::Unused,
                }
            }
            _ => SeatRole::Unused,
        }
    }

    fn add_guest(&self, seating: &mut Seating) {
        if let Some((seat, _)) =
            seating.iter().find(|&(seat, _)| self.role(seat, seating) == SeatRole::ForGuest)
        {
            seating.seat_person(seat, None);
            seating.people_mut().for_each(|person| person.is_guest |= person.device.is_none());
        }
    }

    /// For a duel, the first two people to join are rivals.
    pub(in crate::session) fn join(&self, device: Device, seating: &mut Seating) -> Option<SeatId> {
        let sides = DUELLISTS.into_iter().filter(|_| self.gathering == Gathering::Duel);
        let open = sides.filter(|&team| seating.people_of(team).next().is_none());
        let Some(seat) = open.flat_map(|team| seating.seats_of(team)).next() else {
            return seating.add_person(Some(device));
        };
        seating.seat_person(seat, Some(device));
        Some(seat)
    }

    /// Seats whoever holds `device`, unless they have a seat, as who they last were.
    pub(super) fn welcome(&self, device: Device, regulars: &Regulars, seating: &mut Seating) {
        if !seating.has_joined(device)
            && let Some((seat, regular)) = self.join(device, seating).zip(regulars.at(device))
        {
            welcome_back(regular, seat, seating);
        }
    }

    /// A person takes the place of a bot in the next team if there is one. Otherwise the seat goes over.
    fn turn_team(&mut self, seat: SeatId, by: i8, seating: &mut Seating) {
        let team = TeamId(turned(seat.team().index(), by, TEAMS) as u8);
        let free = seating.seats_of(team).find(|&other| seating.person(other).is_none());
        match free.filter(|_| seating.person(seat).is_some()) {
            Some(other) => {
                seating.swap(seat, other);
                self.talents.swap(seat.index(), other.index());
            }
            None => seating.set_team(seat, team),
        }
    }

    fn press(&mut self, seat: SeatId, seating: &mut Seating) {
        match seating[seat] {
            Seat::Person(person) if person.is_guest => seating[seat] = Seat::STAND_IN,
            Seat::Person(person) => {
                seating[seat] = Seat::Person(Person { is_ready: !person.is_ready, ..person })
            }
            _ if self.gathering.is_cooperative() => {
                self.mate = match self.mate {
                    BotLevel::Easy => BotLevel::Normal,
                    BotLevel::Normal => BotLevel::Hard,
                    _ => BotLevel::Easy,
                }
            }
            // One bot duels for its whole team, and there must be one.
            _ if self.gathering == Gathering::Duel => {
                let level = match seating.duel_bot(Some(seat.team())) {
                    Some(BotLevel::Easy) => BotLevel::Normal,
                    Some(BotLevel::Normal) => BotLevel::Hard,
                    Some(BotLevel::Hard) => BotLevel::Random,
                    _ => BotLevel::Easy,
                };
                seating.seats_of(seat.team()).for_each(|own| seating[own] = Seat::Bot(level));
            }
            _ => seating.cycle_bot(seat),
        }
    }
}

fn come_and_go(
    mut chosen: MessageReader<Chosen>,
    (mut lobby, regulars, drafts): (ResMut<Lobby>, Res<Regulars>, Res<NameDrafts>),
    mut seating: ResMut<Seating>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for &Chosen { intent, by } in chosen.read() {
        // The mouse joins for the keyboard.
        let device = by.unwrap_or(Device::Keyboard(Hand::Left));
        match (intent, seating.owner(device)) {
            (Intent::Join, _) => lobby.welcome(device, &regulars, &mut seating),
            (Intent::AddGuest, _) => lobby.add_guest(&mut seating),
            (Intent::Leave, _) if drafts.written_with(device, &seating).is_some() => {}
            (Intent::Ready, Some((seat, _))) if by.is_some() => lobby.press(seat, &mut seating),
            (Intent::Leave, Some((seat, person))) if person.is_ready => {
                lobby.press(seat, &mut seating)
            }
            (Intent::Leave, Some((seat, _))) => seating[seat] = Seat::STAND_IN,
            (Intent::Leave, None)
                if seating
                    .people()
                    .all(|(_, person)| person.is_guest || person.has_own_screen()) =>
            {
                screen.set(Screen::Title)
            }
            _ => {}
        }
    }
}

fn welcome_back(regular: Person, seat: SeatId, seating: &mut Seating) {
    let is_here = seating.is_taken(regular.name, seat);
    if let (Seat::Person(person), false) = (&mut seating[seat], is_here) {
        (person.name, person.wins) = (regular.name, regular.wins);
        seating.set_character(seat, [regular.character]);
    }
}

fn apply(
    mut chosen: MessageReader<Chosen>,
    (mut lobby, cast): (ResMut<Lobby>, Res<Cast>),
    mut seating: ResMut<Seating>,
) {
    for choice in chosen.read() {
        let Intent::Seat(intent) = choice.intent else { continue };
        let Some(seat) = intent.sitter().seat(&seating) else { continue };
        match (intent, seating.character(seat)) {
            (SeatIntent::Press(_), _) => lobby.press(seat, &mut seating),
            (SeatIntent::Team(_, by), _) => lobby.turn_team(seat, by, &mut seating),
            (SeatIntent::Talent(_, by), _) => {
                lobby.talents[seat.index()] = lobby.talents[seat.index()].turned(by)
            }
            (SeatIntent::Character(_, by), Some(own)) => {
                seating.set_character(seat, cast.onwards(own, by))
            }
            _ => {}
        }
    }
}
