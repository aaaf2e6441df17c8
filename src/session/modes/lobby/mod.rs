//! Setting up the next match.

mod programs;

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use crate::{
    bots::{BotLevel, external::USUAL_TIMEOUT},
    content::{Content, Map, Preset, TICKS_PER_SECOND, Talent, Ticks},
    input::{Device, Hand},
    seats::{SEATS, SeatId, TEAMS},
    session::{
        Chosen, Intent, LiveContent, Screen, SessionSystems,
        play::{Seat, Seating},
    },
    sim::kitchen::{Aids, Rules, Setup},
};

pub use programs::CommandDraft;

/// The lengths that the lobby offers, besides the map's own.
const MINUTES: [Ticks; 7] = [1, 2, 3, 4, 5, 7, 10];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(programs::plugin)
        .add_systems(OnEnter(Screen::Lobby), gather)
        .add_systems(OnEnter(Screen::Title), dismiss_everybody)
        .add_systems(
            Update,
            (apply_choices, start_when_ready)
                .chain()
                .in_set(SessionSystems::Apply)
                .run_if(in_state(Screen::Lobby)),
        );
}

/// What the people in the lobby have gathered for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Kitchen,
    Spectacle,
    Festival,
}

/// The set-up of the next match, and of the one that is running.
#[derive(Resource, Clone, Debug)]
pub struct Lobby {
    pub occasion: Occasion,
    pub seating: Seating,
    pub talents: [Talent; SEATS],
    pub preset: Preset,
    pub aids: Aids,
    /// Whether a kitchen match begins with a countdown, as one that people have gathered for does.
    pub counts_down: bool,
    /// The command line of each team's program. It is never stored.
    pub commands: [String; TEAMS],
    /// How much time of its own a program may take over a turn.
    pub bot_timeout: Duration,
    /// With nobody playing, how many bots are followed over a large map.
    pub followed: usize,
    pub map: String,
    /// `None` leaves it to the map.
    length: Option<Ticks>,
    /// Likewise.
    has_house_rules: Option<bool>,
    /// Each match takes this seed, and leaves the next.
    pub seed: u64,
}

impl Lobby {
    /// Bots in every seat of the default map.
    pub fn new(content: &Content, seed: u64) -> Self {
        Self {
            occasion: Occasion::Kitchen,
            seating: Seating::with_people(0),
            talents: default(),
            preset: default(),
            aids: default(),
            counts_down: false,
            commands: default(),
            bot_timeout: USUAL_TIMEOUT,
            followed: 1,
            map: content.tuning.default_map.clone(),
            length: None,
            has_house_rules: None,
            seed,
        }
    }

    /// A Festival is played on the party maps, if there are any.
    fn maps<'a>(&self, content: &'a Content) -> Vec<&'a Arc<Map>> {
        let wants_party =
            self.occasion == Occasion::Festival && content.maps.values().any(|map| map.is_party);
        content.maps.values().filter(|map| map.is_party || !wants_party).collect()
    }

    pub fn map_in<'a>(&self, content: &'a Content) -> &'a Arc<Map> {
        let (maps, chosen) = (self.maps(content), content.map_or_default(&self.map));
        maps.iter().find(|map| map.id == chosen.id).unwrap_or(&maps[0])
    }

    /// Where it leads, if there are enough teams for that.
    pub fn destination(&self) -> Option<Screen> {
        match self.occasion {
            Occasion::Kitchen => Some(Screen::Kitchen),
            Occasion::Spectacle => Some(Screen::Spectacle),
            Occasion::Festival => (self.seating.teams().count() >= 2).then_some(Screen::Festival),
        }
    }

    /// A Festival has no choice of it.
    pub fn preset(&self) -> Preset {
        if self.occasion == Occasion::Festival { default() } else { self.preset }
    }

    /// The match that it would start now.
    pub fn setup(&self, content: &Arc<Content>) -> Setup {
        let (map, is_festival) =
            (self.map_in(content).clone(), self.occasion == Occasion::Festival);
        Setup {
            chefs: self.seating.filled(),
            talents: self.talents,
            length: if is_festival {
                content.festival.kitchen_length
            } else {
                self.length.unwrap_or(map.pace.match_length)
            },
            seed: self.seed,
            rules: Rules {
                has_house_rules: is_festival || self.has_house_rules.unwrap_or(map.is_party),
                preset: self.preset(),
                aids: self.aids,
                content: content.clone(),
                map,
            },
        }
    }

    fn cycle_length(&mut self, content: &Arc<Content>) {
        let Setup { length, rules, .. } = self.setup(content);
        let lengths = MINUTES
            .map(|minutes| minutes * 60 * TICKS_PER_SECOND)
            .into_iter()
            .chain([rules.map.pace.match_length]);
        self.length = lengths.clone().filter(|&other| other > length).min().or(lengths.min());
    }

    fn turn_map(&mut self, by: i8, content: &Content) {
        let ids: Vec<&String> = self.maps(content).into_iter().map(|map| &map.id).collect();
        let current = &self.map_in(content).id;
        let index = ids.iter().position(|&id| id == current).unwrap_or_default() as isize;
        self.map = ids[(index + isize::from(by)).rem_euclid(ids.len() as isize) as usize].clone();
        (self.length, self.has_house_rules) = (None, None);
    }

    fn cycle_bot(&mut self, chef: SeatId) {
        let seat = &mut self.seating[chef];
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
}

fn gather(mut lobby: ResMut<Lobby>) {
    lobby.counts_down = true;
    for person in lobby.seating.people_mut() {
        person.is_ready = false;
    }
}

fn dismiss_everybody(mut lobby: ResMut<Lobby>) {
    for person in lobby.seating.people_mut() {
        person.device = None;
    }
    lobby.seating.fill_vacancies();
}

fn apply_choices(
    mut chosen: MessageReader<Chosen>,
    live: Res<LiveContent>,
    mut lobby: ResMut<Lobby>,
    mut screen: ResMut<NextState<Screen>>,
) {
    lobby.seating.fill_vacancies();
    for &Chosen { intent, by } in chosen.read() {
        let seating = &mut lobby.seating;
        // The mouse acts for the first person, and joins for the keyboard.
        let device = by.unwrap_or(Device::Keyboard(Hand::Left));
        let actor = match by {
            Some(device) => seating.owner(device),
            None => seating.people().min_by_key(|(_, person)| person.number),
        };
        match (intent, actor) {
            (Intent::Join, _) if !seating.has_joined(device) => {
                seating.add_person(Some(device));
            }
            (Intent::Sit(seat), _) => {
                if let Some(chef) =
                    actor.map(|(chef, _)| chef).or_else(|| seating.add_person(Some(device)))
                {
                    seating.swap(chef, seat);
                    lobby.talents.swap(chef.index(), seat.index());
                }
            }
            (Intent::Ready, Some(_)) if by.is_none() => {
                _ = lobby.destination().map(|next| screen.set(next))
            }
            (Intent::Ready | Intent::Leave, Some((chef, mut person)))
                if intent == Intent::Ready || person.is_ready =>
            {
                person.is_ready = !person.is_ready;
                seating[chef] = Seat::Person(person);
            }
            (Intent::Leave, Some((chef, _))) => seating[chef] = Seat::STAND_IN,
            (Intent::Leave, None) if seating.people().next().is_none() => screen.set(Screen::Title),
            (Intent::CycleBot(chef), _) => lobby.cycle_bot(chef),
            (Intent::CycleTalent(chef), _) => {
                lobby.talents[chef.index()] = lobby.talents[chef.index()].next()
            }
            (Intent::CycleLength, _) => lobby.cycle_length(&live.content),
            (Intent::CycleTeams, _) => seating.cycle_teams(),
            (Intent::ToggleHouseRules, _) => {
                lobby.has_house_rules = Some(!lobby.setup(&live.content).rules.has_house_rules)
            }
            (Intent::TogglePreset, _) => {
                lobby.preset = if lobby.preset == Preset::Balanced {
                    Preset::Contest
                } else {
                    Preset::Balanced
                }
            }
            (Intent::TurnMap(by), _) => lobby.turn_map(by, &live.content),
            _ => {}
        }
    }
}

fn start_when_ready(lobby: Res<Lobby>, mut screen: ResMut<NextState<Screen>>) {
    let mut people = lobby.seating.people().peekable();
    if people.peek().is_some()
        && people.all(|(_, person)| person.is_ready)
        && let Some(next) = lobby.destination()
    {
        screen.set(next);
    }
}
