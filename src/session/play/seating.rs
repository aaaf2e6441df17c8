//! Who sits in each of the eight seats.

use std::ops::{Index, IndexMut};

use bevy::prelude::Resource;

use super::Person;
use crate::{
    bots::BotLevel,
    feed::People,
    input::{Device, Hand},
    seats::{PAIR, SEATS, SeatId, TEAMS, TeamId},
};

/// The teams that meet in a duel outside a Festival. Anybody in another team watches.
pub const DUELLISTS: [TeamId; 2] = [TeamId(0), TeamId(1)];
const SIDE_SIZES: [usize; 3] = [PAIR, SEATS / 2, SEATS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Nobody,
    Bot(BotLevel),
    /// Played by its team's program.
    Program,
    Person(Person),
}

impl Seat {
    /// What fills a seat that no person wants.
    pub const STAND_IN: Self = Self::Bot(BotLevel::Easy);

    /// The bot that plays it, which may be holding it for somebody who is away.
    pub fn bot(self) -> Option<BotLevel> {
        match self {
            Self::Bot(level) => Some(level),
            Self::Person(person) if person.is_away() => Some(BotLevel::Normal),
            _ => None,
        }
    }
}

/// The one set of seats: the lobby fills it, and matches and their menus follow it.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    seats: [Seat; SEATS],
    /// Each seat, with the team that it plays for.
    ids: [SeatId; SEATS],
}

impl Seating {
    fn in_pairs(seat: Seat) -> Self {
        Self { seats: [seat; SEATS], ids: std::array::from_fn(|index| SeatId(index as u8)) }
    }

    /// `count` people and bots for the rest. Two share the keyboard, and any others wait for pads.
    pub fn with_people(count: usize) -> Self {
        let mut seating = Self::in_pairs(Seat::STAND_IN);
        let mut keyboard = [Hand::Left, Hand::Right].into_iter().map(Device::Keyboard);
        for _ in 0..count {
            seating.add_person(keyboard.next());
        }
        seating
    }

    /// `count` people who take turns at the keyboard, each in the next team, and a `bot` in every other seat.
    pub fn taking_turns(count: usize, bot: BotLevel) -> Self {
        let mut seating = Self::in_pairs(Seat::Bot(bot));
        for index in 0..count.min(SEATS) {
            let device = (index == 0).then_some(Device::Keyboard(Hand::Left));
            let person = Person { is_guest: index > 0, ..Person::new(index as u8 + 1, device) };
            seating.seats[index % TEAMS * PAIR + index / TEAMS] = Seat::Person(person);
        }
        seating
    }

    /// Who sat where in a replay, as far as that is shown: the `people`, and bots in the other `seats`.
    pub(in crate::session) fn recalled(
        seats: impl IntoIterator<Item = SeatId>,
        people: &People,
    ) -> Self {
        let mut seating = Self::in_pairs(Seat::Nobody);
        for chef in seats {
            (seating[chef], seating.ids[chef.index()]) = (Seat::STAND_IN, chef);
        }
        for &(chef, number) in people {
            seating[chef] = Seat::Person(Person::new(number, None));
        }
        seating
    }

    pub(in crate::session) fn numbers(&self) -> People {
        self.people().map(|(chef, person)| (chef, person.number)).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = (SeatId, Seat)> + Clone + use<> {
        self.ids.into_iter().zip(self.seats)
    }

    /// The seats that play for `team`, whether or not they are filled.
    pub fn seats_of(&self, team: TeamId) -> impl Iterator<Item = SeatId> + Clone + use<> {
        self.ids.into_iter().filter(move |seat| seat.team() == team)
    }

    /// Has a seat play for another team. A program does not follow into it.
    pub fn set_team(&mut self, seat: SeatId, team: TeamId) {
        let old = std::mem::replace(&mut self.ids[seat.index()], seat.playing_for(team));
        if self[seat] == Seat::Program && old.team() != team {
            self[seat] = Seat::STAND_IN;
        }
    }

    /// How many neighbouring seats make a side, if they are divided evenly.
    pub fn side_size(&self) -> Option<usize> {
        SIDE_SIZES
            .into_iter()
            .find(|size| self.ids.iter().all(|seat| seat.team().index() == seat.index() / size))
    }

    pub fn divide_into_sides(&mut self, size: usize) {
        SeatId::all().for_each(|seat| self.set_team(seat, TeamId((seat.index() / size) as u8)));
    }

    /// Goes from pairs to four against four, to everybody together, and back.
    pub fn cycle_sides(&mut self) {
        let larger =
            self.side_size().and_then(|size| SIDE_SIZES.into_iter().find(|&other| other > size));
        self.divide_into_sides(larger.unwrap_or(PAIR));
    }

    pub fn people(&self) -> impl Iterator<Item = (SeatId, Person)> + Clone {
        self.ids.into_iter().filter_map(|chef| Some((chef, self.person(chef)?)))
    }

    pub fn person(&self, chef: SeatId) -> Option<Person> {
        match self[chef] {
            Seat::Person(person) => Some(person),
            _ => None,
        }
    }

    pub fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        self.seats.iter_mut().filter_map(|seat| match seat {
            Seat::Person(person) => Some(person),
            _ => None,
        })
    }

    pub fn bots(&self) -> Vec<(SeatId, BotLevel)> {
        self.iter().filter_map(|(chef, seat)| Some((chef, seat.bot()?))).collect()
    }

    pub fn filled(&self) -> Vec<SeatId> {
        let filled = self.iter().filter(|&(_, seat)| seat != Seat::Nobody);
        filled.map(|(chef, _)| chef).collect()
    }

    /// The bot that duels for `team`: the best of its seats', unless it has a person. No team gets a normal one.
    pub fn duel_bot(&self, team: Option<TeamId>) -> Option<BotLevel> {
        let Some(team) = team else { return Some(BotLevel::Normal) };
        let levels = self.seats_of(team).map(|seat| match self[seat] {
            Seat::Nobody | Seat::Program => Some(BotLevel::Idle),
            sitter => sitter.bot(),
        });
        levels.collect::<Option<Vec<_>>>()?.into_iter().max()
    }

    /// The teams that have anybody in them.
    pub fn teams(&self) -> impl Iterator<Item = TeamId> {
        TeamId::all().filter(|&team| self.seats_of(team).any(|chef| self[chef] != Seat::Nobody))
    }

    /// Gives a seat that is no person's the next level of bot, or nobody.
    pub fn cycle_bot(&mut self, seat: SeatId) {
        let seat = &mut self[seat];
        *seat = match *seat {
            Seat::Nobody => Seat::Bot(BotLevel::Easy),
            Seat::Bot(BotLevel::Easy) => Seat::Bot(BotLevel::Normal),
            Seat::Bot(BotLevel::Normal) => Seat::Bot(BotLevel::Hard),
            Seat::Bot(BotLevel::Hard) => Seat::Bot(BotLevel::Random),
            Seat::Bot(BotLevel::Random) => Seat::Bot(BotLevel::Idle),
            Seat::Bot(BotLevel::Idle) => Seat::Nobody,
            Seat::Program => Seat::Nobody,
            person @ Seat::Person(_) => person,
        };
    }

    /// Sends home the last team of bots alone. Once there is none to spare, all the teams come back.
    pub fn cycle_teams(&mut self) {
        let playing: Vec<_> = self.teams().collect();
        let of_bots = playing
            .iter()
            .rfind(|&&team| self.seats_of(team).all(|chef| self.person(chef).is_none()));
        let (teams, seat) = match of_bots {
            Some(&team) if playing.len() > 1 => (vec![team], Seat::Nobody),
            _ => (TeamId::all().filter(|team| !playing.contains(team)).collect(), Seat::STAND_IN),
        };
        for chef in teams.into_iter().flat_map(|team| self.seats_of(team)).collect::<Vec<_>>() {
            self[chef] = seat;
        }
    }

    /// Moves a person from one seat to another. A program does not follow into another team.
    pub fn swap(&mut self, from: SeatId, to: SeatId) {
        self.seats.swap(from.index(), to.index());
        if self[from] == Seat::Program && from.team() != to.team() {
            self[from] = Seat::STAND_IN;
        }
    }
}

impl Index<SeatId> for Seating {
    type Output = Seat;

    fn index(&self, chef: SeatId) -> &Seat {
        &self.seats[chef.index()]
    }
}

impl IndexMut<SeatId> for Seating {
    fn index_mut(&mut self, chef: SeatId) -> &mut Seat {
        &mut self.seats[chef.index()]
    }
}
