//! A phone as a device: it arrives, presses and chooses, falls silent, and comes back.

use std::{collections::VecDeque, time::Instant};

use bevy::prelude::*;

use super::{Choice, PhoneHost, PhoneSetup, offers::Offers};
use crate::{
    content::{Keyword, Language},
    input::{Awake, Button, ButtonEdge, Device, WriteEdges},
    net::Secret,
    people::{Character, Name},
    phones::{Line, Node, Reply, Request, limits::PHONES},
    seats::SeatId,
    session::{
        Chosen, LiveContent, SessionSystems,
        modes::profiles::Profiles,
        play::{Cast, Seating},
    },
};

/// More choices than this cannot have been tapped between two frames.
const MOST_WAITING: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (admit, listen).chain().in_set(WriteEdges))
        .add_systems(Update, choose.in_set(SessionSystems::Choose));
}

/// A phone that has been let in. Its entity is its [`Device::Phone`], and lasts through its sleeps.
#[derive(Component)]
pub struct Phone {
    pass: Secret,
    pub language: Language,
    line: Option<Line>,
    pub arrived_at: Instant,
    heard_at: Instant,
    held: Vec<Button>,
    offers: Offers,
    waiting: VecDeque<u32>,
    pub name: Name,
    pub character: Character,
    /// Whether its owner has said who they are, and wants a seat.
    pub is_in: bool,
    /// The seat that it last had, and is given back.
    pub(super) seat: Option<SeatId>,
}

impl Phone {
    fn new(character: Character) -> Self {
        Self {
            pass: Secret::fresh(),
            language: default(),
            line: None,
            arrived_at: Instant::now(),
            heard_at: Instant::now(),
            held: Vec::new(),
            offers: default(),
            waiting: VecDeque::new(),
            name: default(),
            character,
            is_in: false,
            seat: None,
        }
    }

    pub(super) fn pass(&self) -> Secret {
        self.pass
    }

    /// Puts `root` on its screen. From now on, it can press and choose only what that offers.
    pub fn show(&mut self, root: Node<Choice>, lost: String) {
        let (root, language) = (self.offers.number(root).into(), self.language.name());
        if let Some(line) = &self.line {
            line.send(Reply::Show { pass: self.pass.to_string(), language, lost, root });
        }
    }

    pub(super) fn say_farewell(&self, id: &str, live: &LiveContent) {
        self.line.iter().for_each(|line| say_farewell(line, id, live));
    }

    fn connect(&mut self, line: Line, live: &LiveContent) {
        self.say_farewell("phone-moved", live);
        (self.language, self.heard_at) = (language_of(&line), Instant::now());
        self.line = Some(line);
    }

    /// Writes the edges that lead to `wanted` being held. Directions come first, as a thumb is on the stick first.
    fn hold(
        &mut self,
        mut wanted: Vec<Button>,
        device: Device,
        edges: &mut MessageWriter<ButtonEdge>,
    ) {
        wanted.retain(|&button| self.offers.has_button(button));
        wanted.sort_by_key(|&button| button as u8);
        wanted.dedup();
        let released = self
            .held
            .iter()
            .filter(|button| !wanted.contains(button))
            .map(|&button| (button, false));
        let pressed = wanted
            .iter()
            .filter(|button| !self.held.contains(button))
            .map(|&button| (button, true));
        edges.write_batch(released.chain(pressed).map(|(button, is_press)| ButtonEdge {
            device,
            button,
            is_press,
        }));
        self.held = wanted;
    }

    /// A name that has a profile brings its character along.
    fn rename(&mut self, name: Name, profiles: &Profiles) {
        let is_new = !std::mem::replace(&mut self.name, name).is_like(name);
        if let Some(profile) = profiles.find(name).filter(|_| is_new) {
            self.character = profile.character;
        }
    }
}

fn language_of(line: &Line) -> Language {
    Language::among(line.hello.languages.iter().cloned())
}

fn say_farewell(line: &Line, id: &str, live: &LiveContent) {
    line.send(Reply::Farewell(live.content.text.speaking(language_of(line)).get(id)));
}

/// Takes one new line a frame. A second tab is another phone, unless the first has gone quiet.
fn admit(
    (live, seating, cast): (Res<LiveContent>, Res<Seating>, Res<Cast>),
    mut host: ResMut<PhoneHost>,
    mut phones: Query<(Entity, &mut Phone, Has<Awake>)>,
    mut commands: Commands,
) {
    let Some(server) = &mut host.server else { return };
    let Some(line) = server.next_arrival() else { return };
    let has_code = line.secret == server.code();
    let earlier = line.hello.earlier_pass.as_deref().and_then(Secret::parse).filter(|_| has_code);
    let known = phones.iter_mut().find(|(_, phone, is_awake)| {
        let is_quiet = !is_awake || phone.line.as_ref().is_none_or(Line::is_over);
        phone.pass == line.secret || (Some(phone.pass) == earlier && is_quiet)
    });
    if let Some((_, mut phone, _)) = known {
        return phone.connect(line, &live);
    }
    if !has_code {
        return say_farewell(&line, "phone-wrong-code", &live);
    }
    if phones.count() >= PHONES {
        let is_spare = |&(entity, _, is_awake): &(Entity, &Phone, bool)| {
            !is_awake && seating.awaiting(Device::Phone(entity)).is_none()
        };
        match phones.iter().filter(is_spare).min_by_key(|(_, phone, _)| phone.heard_at) {
            Some((longest_asleep, ..)) => commands.entity(longest_asleep).despawn(),
            None => return say_farewell(&line, "phone-too-many", &live),
        }
    }
    let people = seating.people().map(|(_, person)| person.character);
    let taken: Vec<Character> =
        people.chain(phones.iter().map(|(_, phone, _)| phone.character)).collect();
    let free = cast.iter().find(|character| !taken.contains(character));
    let mut phone = Phone::new(*free.unwrap_or(&Character::ALL[0]));
    phone.connect(line, &live);
    commands.spawn(phone);
}

/// A phone that falls asleep often sends no close, so it is judged by its silence.
fn listen(
    (setup, profiles): (Res<PhoneSetup>, Res<Profiles>),
    mut phones: Query<(Entity, &mut Phone, Has<Awake>)>,
    mut edges: MessageWriter<ButtonEdge>,
    mut commands: Commands,
) {
    for (entity, mut phone, was_awake) in &mut phones {
        let device = Device::Phone(entity);
        while let Some(request) = phone.line.as_mut().and_then(Line::next_request) {
            phone.heard_at = Instant::now();
            match request {
                Request::Hold(buttons) => phone.hold(buttons, device, &mut edges),
                Request::Choose(number) if phone.waiting.len() < MOST_WAITING => {
                    phone.waiting.push_back(number)
                }
                Request::Name(text) if !phone.is_in => phone.rename(Name::new(&text), &profiles),
                Request::Choose(_) | Request::Name(_) | Request::Hello(_) => {}
            }
        }
        phone.line.take_if(|line| line.is_over());
        let silence = phone.heard_at.elapsed();
        if phone.line.is_none() || silence > setup.release_after {
            phone.hold(Vec::new(), device, &mut edges);
        }
        match (was_awake, silence <= setup.drop_after) {
            (false, true) => _ = commands.entity(entity).insert(Awake),
            (true, false) => _ = commands.entity(entity).remove::<Awake>(),
            _ => {}
        }
    }
}

/// One choice a frame, so that each meets the screen that the one before led to.
fn choose(mut phones: Query<(Entity, &mut Phone)>, mut chosen: MessageWriter<Chosen>) {
    for (entity, mut phone) in &mut phones {
        let intent = phone.waiting.pop_front().and_then(|number| phone.offers.intent(number));
        chosen.write_batch(intent.map(|intent| Chosen { intent, by: Some(Device::Phone(entity)) }));
    }
}
