//! Who sits in each of the eight seats.

use std::ops::{Index, IndexMut};

use bevy::prelude::Resource;

use crate::{
    bots::BotLevel,
    content::Keyword,
    feed::People,
    input::{ButtonQueues, Buttons, Device, Hand},
    people::{Character, Name, Participant},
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Person {
    /// Counts from 1, in the order of joining.
    pub number: u8,
    pub name: Name,
    pub character: Character,
    /// `None` for a guest, and while the seat waits for a pad.
    pub device: Option<Device>,
    /// A guest borrows whichever device is at hand, and so can play only the games that go in turns.
    pub is_guest: bool,
    pub is_ready: bool,
    /// The games won since the game was started.
    pub wins: u32,
}

impl Person {
    /// Somebody with no name yet, as the character that goes with their `number`.
    pub fn new(number: u8, device: Option<Device>) -> Self {
        let character =
            Character::ALL[usize::from(number.saturating_sub(1)) % Character::ALL.len()];
        Self {
            number,
            name: Name::default(),
            character,
            device,
            is_guest: false,
            is_ready: false,
            wins: 0,
        }
    }

    pub fn lacks_pad(self) -> bool {
        self.device.is_none() && !self.is_guest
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

    pub fn participants(&self) -> Vec<Participant> {
        let of = |(seat, Person { number, name, character, .. })| Participant {
            seat,
            number,
            name,
            character,
        };
        self.people().map(of).collect()
    }

    /// Gives these people their names, characters and teams back. A seat's device stays.
    pub(in crate::session) fn restore(&mut self, people: &[Participant]) {
        for &Participant { seat, number, name, character } in people {
            let person = self.person(seat).unwrap_or(Person::new(number, None));
            self[seat] = Seat::Person(Person { number, name, character, ..person });
            self.set_team(seat, seat.team());
        }
    }

    /// The people in the order in which they joined.
    pub fn in_order(&self) -> Vec<(SeatId, Person)> {
        let mut people: Vec<_> = self.people().collect();
        people.sort_by_key(|(_, person)| person.number);
        people
    }

    pub fn people_of(&self, team: TeamId) -> impl Iterator<Item = (SeatId, Person)> + Clone {
        self.people().filter(move |(seat, _)| seat.team() == team)
    }

    pub fn numbered(&self, number: u8) -> Option<(SeatId, Person)> {
        self.people().find(|(_, person)| person.number == number)
    }

    /// The seat's character. `None` is a bot's automaton.
    pub fn character(&self, seat: SeatId) -> Option<Character> {
        self.person(seat).map(|person| person.character)
    }

    /// Has the person in `seat` play as `wanted`, or else as the next that nobody else is, going that `way`.
    pub fn set_character(&mut self, seat: SeatId, wanted: Character, way: i8) {
        let is_free = |character: &Character| {
            self.people().all(|(other, person)| {
                other.index() == seat.index() || person.character != *character
            })
        };
        let free = std::iter::successors(Some(wanted), |character| Some(character.turned(way)))
            .find(is_free);
        if let (Seat::Person(person), Some(free)) = (&mut self[seat], free) {
            person.character = free;
        }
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
        let bots = self.iter().filter_map(|(chef, seat)| match seat {
            Seat::Bot(level) => Some((chef, level)),
            _ => None,
        });
        bots.collect()
    }

    pub fn filled(&self) -> Vec<SeatId> {
        let filled = self.iter().filter(|&(_, seat)| seat != Seat::Nobody);
        filled.map(|(chef, _)| chef).collect()
    }

    /// Whether somebody has joined with exactly this device.
    pub fn has_joined(&self, device: Device) -> bool {
        self.people().any(|(_, person)| person.device == Some(device))
    }

    /// Whose device this is. Somebody alone at the keyboard has both of its halves.
    pub fn owner(&self, device: Device) -> Option<(SeatId, Person)> {
        let exact = self.people().find(|(_, person)| person.device == Some(device));
        let at_keyboard =
            |(_, person): &(SeatId, Person)| person.device.is_some_and(Device::is_keyboard);
        exact.or_else(|| self.people().find(at_keyboard).filter(|_| device.is_keyboard()))
    }

    /// Each seat's buttons for the next tick.
    pub fn buttons(&self, queues: &mut ButtonQueues) -> [Buttons; SEATS] {
        let mut buttons = [Buttons::default(); SEATS];
        for (device, of_device) in queues.next_tick() {
            if let Some((chef, _)) = self.owner(device) {
                buttons[chef.index()] = buttons[chef.index()] | of_device;
            }
        }
        buttons
    }

    /// The first person whose seat is waiting for a pad.
    pub fn vacancy(&self) -> Option<(SeatId, Person)> {
        self.people().find(|(_, person)| person.lacks_pad())
    }

    /// Seats a new person in the first seat that has none, if possible not a program's, and returns that seat.
    pub fn add_person(&mut self, device: Option<Device>) -> Option<SeatId> {
        let free = self.iter().filter(|(_, seat)| !matches!(seat, Seat::Person(_)));
        let (chef, _) = free.min_by_key(|&(_, seat)| seat == Seat::Program)?;
        self.seat_person(chef, device);
        Some(chef)
    }

    /// Seats a new person in `seat`, which has none.
    pub fn seat_person(&mut self, seat: SeatId, device: Option<Device>) {
        let number = (1..).find(|&number| self.numbered(number).is_none()).expect("a seat is free");
        let person = Person::new(number, device);
        self[seat] = Seat::Person(person);
        self.set_character(seat, person.character, 1);
    }

    /// Gives each seat that is waiting for a pad to a bot.
    pub fn fill_vacancies(&mut self) {
        while let Some((chef, _)) = self.vacancy() {
            self[chef] = Seat::STAND_IN;
        }
    }

    /// The bot that duels for `team`: the best of its seats', unless it has a person. No team gets a normal one.
    pub fn duel_bot(&self, team: Option<TeamId>) -> Option<BotLevel> {
        let Some(team) = team else { return Some(BotLevel::Normal) };
        let levels = self.seats_of(team).map(|seat| match self[seat] {
            Seat::Person(_) => None,
            Seat::Bot(level) => Some(level),
            Seat::Nobody | Seat::Program => Some(BotLevel::Idle),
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
