//! Phones against the real game, on loopback: as bare sockets, and as the real page in a browser.

#[cfg(target_os = "linux")]
mod browser;
mod door;
mod duel;
mod latency;
#[cfg(target_os = "linux")]
mod page;
mod seats;
pub mod socket;
mod together;

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use circenses::{
    app::GamePlugin,
    input::ButtonEdge,
    session::{
        Chosen, Screen,
        modes::phones::{PhoneHost, PhoneSetup},
    },
};
use serde_json::Value;

use crate::support::headless::Headless;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// All that phones have pressed and chosen.
#[derive(Resource, Default)]
struct Heard {
    edges: Vec<ButtonEdge>,
    chosen: Vec<Chosen>,
}

/// In the lobby, listening on loopback. However busy the machine is, no phone counts as asleep.
fn lobby(files: &[(&str, &str)], arrange: impl FnOnce(&mut GamePlugin)) -> Headless {
    let mut game = Headless::launch(files, |game| {
        game.first_screen = Screen::Lobby;
        game.phones.address = Some(([127, 0, 0, 1], 0).into());
        (game.phones.release_after, game.phones.drop_after) = (PATIENCE, PATIENCE);
        arrange(game);
    });
    let note = |mut edges: MessageReader<ButtonEdge>,
                mut chosen: MessageReader<Chosen>,
                mut heard: ResMut<Heard>| {
        heard.edges.extend(edges.read().filter(|edge| edge.device.is_phone()));
        heard
            .chosen
            .extend(chosen.read().filter(|choice| choice.by.is_some_and(|by| by.is_phone())));
    };
    game.app.init_resource::<Heard>().add_systems(Last, note);
    game
}

/// A part of a phone's screen, with the way to it from the root.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    path: Vec<usize>,
    part: Value,
}

impl Found {
    fn is(&self, class: &str) -> bool {
        self.part["class"]
            .as_str()
            .is_some_and(|classes| classes.split(' ').any(|own| own == class))
    }

    pub fn can_tap(&self) -> bool {
        self.part["on"]["tap"].is_number()
    }

    pub fn says(&self, text: &str) -> bool {
        let mut words = all_parts(&self.part)
            .into_iter()
            .flat_map(|inner| ["text", "label"].map(|key| inner.part[key].clone()));
        words.any(|words| words.as_str().is_some_and(|words| words.contains(text)))
    }
}

fn all_parts(root: &Value) -> Vec<Found> {
    let children = root["children"].as_array().into_iter().flatten().enumerate();
    let inner = children.flat_map(|(index, child)| {
        all_parts(child)
            .into_iter()
            .map(move |found| Found { path: [vec![index], found.path].concat(), ..found })
    });
    [Found { path: Vec::new(), part: root.clone() }].into_iter().chain(inner).collect()
}

/// What a test holds in its hand.
pub trait Handset {
    fn root(&self) -> Value;
    fn touch(&self, found: &Found);
    fn type_name(&self, name: &str);

    fn find(&self, is_it: impl Fn(&Found) -> bool) -> Option<Found> {
        all_parts(&self.root()).into_iter().find(is_it)
    }

    fn says(&self, text: &str) -> bool {
        Found { path: Vec::new(), part: self.root() }.says(text)
    }
}

impl Headless {
    fn url(&self) -> String {
        self.get::<PhoneHost>().url().unwrap().to_owned()
    }

    /// Has silence count as sleep, as it does outside tests, or not.
    fn mind_silence(&mut self, minds: bool) {
        let (usual, mut setup) =
            (PhoneSetup::default(), self.app.world_mut().resource_mut::<PhoneSetup>());
        (setup.release_after, setup.drop_after) =
            if minds { (usual.release_after, usual.drop_after) } else { (PATIENCE, PATIENCE) };
    }

    fn wait_for(&mut self, phone: &impl Handset, text: &str) {
        let give_up_at = Instant::now() + PATIENCE;
        while !phone.says(text) {
            assert!(Instant::now() < give_up_at, "the phone never said `{text}`: {}", phone.root());
            self.frames(1);
            thread::sleep(Duration::from_millis(5));
        }
    }

    /// Taps what `pick` finds, until the game has taken that. A tap on a screen that has been overtaken does nothing.
    fn tap_until_taken<H: Handset>(&mut self, phone: &H, pick: impl Fn(&H) -> Option<Found>) {
        let (before, give_up_at) = (self.get::<Heard>().chosen.len(), Instant::now() + PATIENCE);
        let mut tapped = Value::Null;
        while self.get::<Heard>().chosen.len() == before {
            assert!(Instant::now() < give_up_at, "no tap was taken on {}", phone.root());
            if let Some(found) = pick(phone).filter(|found| found.part["on"] != tapped) {
                phone.touch(&found);
                tapped = found.part["on"].clone();
            }
            thread::sleep(Duration::from_millis(3));
            self.frames(1);
        }
        self.frames(3);
    }

    fn tap_on(&mut self, phone: &impl Handset, text: &str) {
        self.tap_until_taken(phone, |phone| {
            phone.find(|found| found.can_tap() && found.says(text))
        });
    }

    fn join(&mut self, phone: &impl Handset, name: &str) {
        self.wait_for(phone, "Join the feast!");
        phone.type_name(name);
        self.wait_for(phone, name);
        self.tap_on(phone, "I’m in!");
    }
}
