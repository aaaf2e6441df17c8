//! Setting up the next match.

use bevy::prelude::*;

use super::{Chosen, Intent, LiveContent, Screen, Seat, Seating, Step};
use crate::{
    bots::BotLevel,
    content::Content,
    input::{Device, Hand},
    sim::kitchen::ChefId,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Lobby), unready_everybody)
        .add_systems(OnEnter(Screen::Title), dismiss_everybody)
        .add_systems(
            Update,
            (apply_choices, start_when_ready)
                .chain()
                .in_set(Step::Apply)
                .run_if(in_state(Screen::Lobby)),
        );
}

/// The set-up of the next match, and of the one that is running.
#[derive(Resource, Clone, Debug)]
pub struct Lobby {
    pub seating: Seating,
    pub map: String,
    /// Each match takes this seed, and leaves the next.
    pub seed: u64,
}

impl Lobby {
    /// Bots in every seat of the default map.
    pub fn new(content: &Content) -> Self {
        Self {
            seating: Seating::with_people(0),
            map: content.tuning.default_map.clone(),
            seed: rand::random(),
        }
    }

    fn turn_map(&mut self, by: i8, content: &Content) {
        let ids: Vec<&String> = content.maps.keys().collect();
        let current = &content.map_or_default(&self.map).id;
        let index = ids.iter().position(|&id| id == current).unwrap_or_default() as isize;
        self.map = ids[(index + isize::from(by)).rem_euclid(ids.len() as isize) as usize].clone();
    }

    fn cycle_bot(&mut self, chef: ChefId) {
        let seat = &mut self.seating[chef];
        *seat = match *seat {
            Seat::Nobody => Seat::Bot(BotLevel::Normal),
            Seat::Bot(BotLevel::Normal) => Seat::Bot(BotLevel::Random),
            Seat::Bot(BotLevel::Random) => Seat::Bot(BotLevel::Idle),
            Seat::Bot(BotLevel::Idle) => Seat::Nobody,
            person @ Seat::Person(_) => person,
        };
    }
}

fn unready_everybody(mut lobby: ResMut<Lobby>) {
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
                }
            }
            (Intent::Ready, Some(_)) if by.is_none() => screen.set(Screen::Kitchen),
            (Intent::Ready | Intent::Leave, Some((chef, mut person)))
                if intent == Intent::Ready || person.is_ready =>
            {
                person.is_ready = !person.is_ready;
                seating[chef] = Seat::Person(person);
            }
            (Intent::Leave, Some((chef, _))) => seating[chef] = Seat::STAND_IN,
            (Intent::Leave, None) if seating.people().next().is_none() => screen.set(Screen::Title),
            (Intent::CycleBot(chef), _) => lobby.cycle_bot(chef),
            (Intent::TurnMap(by), _) => lobby.turn_map(by, &live.content),
            _ => {}
        }
    }
}

fn start_when_ready(lobby: Res<Lobby>, mut screen: ResMut<NextState<Screen>>) {
    let mut people = lobby.seating.people().peekable();
    if people.peek().is_some() && people.all(|(_, person)| person.is_ready) {
        screen.set(Screen::Kitchen);
    }
}
