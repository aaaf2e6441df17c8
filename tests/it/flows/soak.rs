//! Random play on every screen, with phones and guests coming and going. `SOAK_MINUTES=120` makes a long run, and prints its levels.

use std::{
    collections::BTreeSet,
    fs, thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use circenses::{
    replay::Replay,
    session::{
        Intent, Modal, Screen,
        modes::{
            online::{Host, OnlineIntent, Opening, Visit},
            phones::PhoneHost,
        },
    },
    ui::kit::Focus,
};
use rand::RngExt;

use super::monkey::Monkey;
use crate::{
    phones::socket::SocketPhone,
    support::{CORRIDOR, built_in, edited, headless::Headless, replaced},
};

/// A guest that ran any faster would be sent away for flooding.
const LEAST_TURN_OF_A_GUEST: Duration = Duration::from_millis(35);
const MOST_PHONES: usize = 3;

/// The phones, and another machine with a monkey of its own.
#[derive(Default)]
struct Visitors {
    phones: Vec<SocketPhone>,
    guest: Option<Monkey>,
    /// The screens that a guest has had from its host.
    screens: BTreeSet<String>,
}

impl Visitors {
    fn come_and_go(&mut self, host: &mut Monkey) {
        let (world, dice) = (host.game.app.world(), &mut host.dice);
        let invitation = world.get_resource::<Host>().and_then(|own| own.invitation().cloned());
        self.phones.retain(|phone| !phone.state().is_closed);
        match (dice.random_range(0..400), world.resource::<PhoneHost>().url(), invitation) {
            (0..8, Some(url), _) if self.phones.len() < MOST_PHONES => {
                self.phones.push(SocketPhone::new(url))
            }
            (8, ..) => drop(self.phones.pop()),
            (9, ..) => self.guest = None,
            (10..30, _, Some(invitation)) if self.guest.is_none() => {
                let game = Headless::launch(&[], |game| {
                    (game.online.opening, game.first_screen) =
                        (Some(Opening::Join(invitation)), Screen::Waiting)
                });
                self.guest = Some(Monkey::new(game, dice.random()));
            }
            _ => {}
        }
        self.phones.iter().for_each(|phone| phone.fumble(dice));
        self.guest.take_if(|guest| !guest.game.app.world().contains_resource::<Visit>());
        if let Some(guest) = &mut self.guest {
            let began = Instant::now();
            self.screens.insert(format!("{:?}", guest.game.screen()));
            guest.act();
            thread::sleep(LEAST_TURN_OF_A_GUEST.saturating_sub(began.elapsed()));
        }
    }
}

fn resident_megabytes() -> Option<u64> {
    Some(
        fs::read_to_string("/proc/self/statm").ok()?.split(' ').nth(1)?.parse::<u64>().ok()? * 4
            / 1024,
    )
}

/// All that the title and its further menus lead to, each with the menu that it is on.
fn doors(monkey: &mut Monkey) -> Vec<(Screen, Intent)> {
    let menus = [Screen::Title, Screen::Adventures, Screen::Extras];
    let leads_on = |door: &Intent| *door != Intent::Quit && !menus.map(Intent::Open).contains(door);
    let mut doors = Vec::new();
    for menu in menus {
        monkey.choose(Intent::Open(menu));
        doors
            .extend(monkey.game.get::<Focus>().widgets().filter(leads_on).map(|door| (menu, door)));
    }
    doors
}

#[test]
fn nothing_panics_and_nothing_piles_up() {
    let setting =
        |name: &str, usual: u64| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (minutes, seed) = (setting("SOAK_MINUTES", 6), setting("SOAK_SEED", 0));
    // Short games, so that results are reached too.
    let files = [
        ("maps/corridor.ron", replaced(CORRIDOR, "match_seconds: 50", "match_seconds: 15")),
        (
            "assets/festival.ron",
            edited("assets/festival.ron", "kitchen_seconds: 180", "kitchen_seconds: 8"),
        ),
        ("assets/arena.ron", built_in("assets/arena.ron").replace("rounds: 10", "rounds: 2")),
    ];
    let game = Headless::open(
        &files.each_ref().map(|(path, text)| (*path, &**text)),
        Screen::Title,
        |lobby, _| lobby.map = "corridor".into(),
    );
    let (mut monkey, mut visitors) = (Monkey::new(game, seed), Visitors::default());
    let seconds = |monkey: &Monkey| monkey.game.get::<Time<Real>>().elapsed().as_secs();
    let (mut screens, mut levels) = (BTreeSet::new(), Vec::new());
    let doors = doors(&mut monkey);
    for visit in 0.. {
        levels.push(monkey.rest());
        println!(
            "{} s: {} entities; {:?} MB",
            seconds(&monkey),
            levels[visit],
            resident_megabytes()
        );
        if seconds(&monkey) >= 60 * minutes && visit >= doors.len() {
            break;
        }
        (visitors.phones, visitors.guest) = default();
        if visit % 3 != 1 {
            let ways_in = [
                OnlineIntent::Host.into(),
                Intent::Cover(Modal::Phones),
                Intent::Cover(Modal::None),
                Intent::Open(Screen::Title),
            ];
            ways_in.into_iter().for_each(|intent| monkey.choose(intent));
        }
        let (menu, door) = doors[visit % doors.len()];
        monkey.choose(Intent::Open(menu));
        monkey.choose(door);
        let until = seconds(&monkey) + (60 * minutes / doors.len() as u64).min(120);
        while seconds(&monkey) < until {
            monkey.act();
            visitors.come_and_go(&mut monkey);
            screens.insert(format!("{:?}", monkey.game.screen()));
        }
    }
    println!("{screens:?}\nA guest had {:?}", visitors.screens);
    assert!(visitors.screens.len() >= 2, "{:?}", visitors.screens);
    assert!(
        !monkey.game.data.path().join("user/crashes").exists() && screens.len() >= 8,
        "{screens:?}"
    );
    assert!(levels[levels.len() - 1] <= levels[0] + 40, "{levels:?}");
}

#[test]
fn a_panic_leaves_a_report_and_the_matchs_replay_and_the_next_title_says_where() {
    let mut game = Headless::kitchen("corridor", 1);
    game.seconds(2.0);
    game.app.add_systems(Update, || -> () { panic!("the lions are loose") });
    game.app.update();
    assert!(game.app.should_exit().is_some_and(|exit| exit.is_error()));
    let folder = game.data.path().join("user");
    assert!(
        fs::read_to_string(folder.join("crashes/crash-1.txt"))
            .unwrap()
            .contains("the lions are loose")
    );
    let replay = Replay::read(&folder.join("crashes/crash-1.replay")).unwrap();
    assert_eq!(
        (replay.summary.length, replay.verify(&circenses::content::Content::built_in()).is_ok()),
        (2, true)
    );

    for is_told in [true, false] {
        assert_eq!(
            Headless::launch(&[], |next| next.user_folder = folder.clone()).shows("crash-1.txt"),
            is_told
        );
    }
}
