//! The road and the Feast through the real screens.

use std::fs;

use bevy::prelude::*;
use circenses::{
    input::Device,
    people::Character,
    seats::SeatId,
    session::{
        Intent, LiveContent, Options, Screen,
        games::kitchen::KitchenView,
        modes::{
            lobby::Gathering,
            together::{FeastIntent, FeastStage, Journey, LiveFeast, RoadIntent, today},
        },
        play::{Cast, Seat, Seating},
    },
    sim::kitchen::KitchenEvent,
    storage::ProgressStore,
};

use super::festival::confirm;
use crate::{
    road::{CAMPAIGNS, PROGRESS},
    support::{headless::Headless, *},
};

const SAVE: &str = "user/progress.ron";

/// A kitchen in which one step up takes an egg, and one dish is worth two stars.
const BOOTH: &str = r#"(
    format: 1, party: true, tips: true, stars: {2: (1, 2, 5000), 4: (3, 4, 9000)},
    pace: (match_seconds: 40, order_every_seconds: 30, opening_orders: 2),
    menu: ["tomato_and_egg"],
    legend: {
        ".": Floor, "W": Wall, "S": Stove, "@": ServingPoint, "1": Start(1),
        "m": FoodPoint(["egg"]), "s": FoodPoint(["tomato"]),
    },
    grid: ["WmmmmmWW", "W1.1...S", "s......S", "W......@", "WWWWWWWW"],
)"#;

/// The first stop has that kitchen twice, and a Feast is short and asks for one dish.
pub const SHORT: [(&str, &str); 4] = [
    ("maps/booth.ron", BOOTH),
    ("maps/stand.ron", BOOTH),
    (
        CAMPAIGNS,
        r#"(format: 2, campaigns: {"rome": (stops: {"forum": (kitchens: ["booth", "stand"])}, unlocks: {"donkey": 2})})"#,
    ),
    ("assets/feast.ron", "(format: 2, course_seconds: 45, first_target: 5, target_per_chef: 0)"),
];

/// One person with a pad has come from the title.
fn gathered(game_of: Gathering, files: &[(&str, &str)]) -> (Headless, Entity) {
    let mut game = Headless::title(&[&SHORT, files].concat());
    game.set_frame_rate(10);
    let pad = game.plug_in();
    game.walk_and_choose(Some(pad), Intent::Open(Screen::Adventures));
    game.walk_and_choose(Some(pad), Intent::Gather(game_of));
    game.press(pad, &[GamepadButton::South; 2]);
    (game, pad)
}

fn in_the_booth() -> (Headless, Entity) {
    let (mut game, pad) = gathered(Gathering::Road, &[]);
    assert!(game.screen() == Screen::Road && game.shows("Can you cook?"));
    game.press(pad, &[GamepadButton::South; 2]);
    game.wait_for_the_start();
    (game, pad)
}

fn take_an_egg(game: &mut Headless, pad: Entity) {
    game.push_stick(pad, Vec2::Y, 0.3);
    game.press(pad, &[GamepadButton::South]);
    assert_eq!(game.held(0), Some("egg"));
}

fn play_to_the_end(game: &mut Headless) {
    game.race_until("the results are up", |game| game.screen() == Screen::Results);
    game.seconds(2.0);
}

fn on_disk(game: &Headless) -> ProgressStore {
    ProgressStore::open(&game.data.path().join("user"))
}

fn leg(game: &Headless) -> String {
    game.get::<Journey>().leg(&game.get::<LiveContent>().content).unwrap().1.map.into()
}

#[test]
fn a_star_is_on_the_disk_in_the_first_frame_that_shows_it_and_is_there_after_a_kill() {
    let (mut game, pad) = in_the_booth();
    assert!(!game.get::<Cast>().0.contains(&Character::Donkey));
    game.app.world_mut().resource_mut::<Options>().preferences.assist = true;
    take_an_egg(&mut game, pad);
    while game.screen() != Screen::Results {
        game.frames(1);
    }
    let file = fs::read_to_string(game.data.path().join(SAVE)).unwrap();
    game.seconds(2.0);
    assert!(game.shows("wants seconds") && game.shows("Donkey joins"), "{:?}", game.words());
    drop(game);

    let (game, _) = gathered(Gathering::Road, &[(SAVE, &file)]);
    assert!(game.shows("2 / 78") && !game.shows("Can you cook?"), "{:?}", game.words());
    assert!(leg(&game) == "stand" && game.get::<Cast>().0.contains(&Character::Donkey));
}

#[test]
fn watching_the_bot_earns_nothing_and_one_press_tries_again_with_no_countdown() {
    let (mut game, pad) = in_the_booth();
    play_to_the_end(&mut game);
    assert!(game.frame().scores[0].points > 0 && game.shows("No stars for watching"));
    assert_eq!(on_disk(&game).parties()[0].progress.stars_in("booth"), 0);
    game.app.world_mut().resource_mut::<Options>().preferences.assist = true;
    game.press(pad, &[GamepadButton::South]);
    let view = game.get::<KitchenView>();
    assert!(game.screen() == Screen::Kitchen && view.countdown().is_none());
    assert!(view.rules().aids.is_assisted);
    take_an_egg(&mut game, pad);
    play_to_the_end(&mut game);
    assert_eq!(on_disk(&game).parties()[0].progress.stars_in("booth"), 2);
}

#[test]
fn somebody_alone_swaps_bodies_with_their_bot() {
    let (mut game, pad) = in_the_booth();
    take_an_egg(&mut game, pad);
    let is_in = |game: &Headless, seat| game.seating().person(SeatId(seat)).is_some();
    game.press(pad, &[GamepadButton::East]);
    assert!(is_in(&game, 1) && matches!(game.seating()[SeatId(0)], Seat::Bot(_)));
    let before = game.chef(1).body.position;
    game.push_stick(pad, Vec2::NEG_Y, 0.5);
    assert!(game.chef(1).body.position.y > before.y);
    game.race_until("the bot has used the egg", |game| game.held(0) != Some("egg"));
    game.press(pad, &[GamepadButton::East]);
    assert!(is_in(&game, 0) && !is_in(&game, 1));
}

#[test]
fn what_the_bot_served_stays_the_bots_after_a_swap() {
    let (mut game, pad) = in_the_booth();
    game.race_until("a dish is served", |game| game.frame().scores[0].served > 0);
    game.press(pad, &[GamepadButton::East]);
    let awards = game.get::<KitchenView>().stats().awards(|_| false);
    assert!(
        !awards.is_empty()
            && awards.iter().all(|&(_, chef, _)| game.seating().person(chef).is_none())
    );
}

#[test]
fn people_join_on_the_road_and_take_the_bots_place_and_a_locked_kitchen_stays_shut() {
    let (mut game, pad) = gathered(Gathering::Road, &[]);
    game.press(pad, &[GamepadButton::South]);
    assert!(game.shows("With a bot teammate"));
    for _ in 0..3 {
        let newcomer = game.plug_in();
        game.press(newcomer, &[GamepadButton::South]);
    }
    assert!(game.screen() == Screen::Road && game.shows("For 4 chefs") && game.shows("9000"));
    game.press(pad, &[GamepadButton::DPadRight, GamepadButton::South]);
    assert!(leg(&game) == "stand" && game.screen() == Screen::Road && game.shows("Win a star"));
    game.press(pad, &[GamepadButton::DPadLeft, GamepadButton::South]);
    game.wait_for_the_start();
    assert_eq!((game.frame().chefs.len(), game.frame().scores.len()), (4, 1));
    assert!(game.seating().bots().is_empty());
}

#[test]
fn parties_are_kept_apart_and_forgetting_one_takes_two_presses() {
    let mut game = Headless::title(&[(SAVE, PROGRESS)]);
    game.walk_and_choose(None, Intent::Open(Screen::Adventures));
    game.walk_and_choose(None, Intent::Gather(Gathering::Road));
    assert!(game.shows("Zoë and 小明") && game.shows("7 / 84"), "{:?}", game.words());
    game.click(RoadIntent::TurnParty(1).into());
    assert!(game.shows("A nameless party") && game.shows("0 / 84"));
    game.click(Intent::Open(Screen::More));
    for left in [2, 1] {
        game.click(RoadIntent::ForgetParty.into());
        assert_eq!(on_disk(&game).parties().len(), left);
    }
    assert_eq!(on_disk(&game).parties()[0].id, 3_141_592_653);
}

#[test]
fn the_lobby_has_its_rivals_back_after_a_cooperative_game() {
    let mut game = Headless::title(&[]);
    let before = game.get::<Seating>().filled();
    game.walk_and_choose(None, Intent::Open(Screen::Adventures));
    game.walk_and_choose(None, Intent::Gather(Gathering::Feast));
    assert_eq!(game.seating().filled().len(), 2);
    game.tap(&[KeyCode::Escape]);
    game.walk_and_choose(None, Intent::Gather(Gathering::Kitchen));
    assert_eq!(game.seating().filled(), before);
    assert!(before.len() > 2);
}

pub fn wait_for_the_kitchen(game: &mut Headless) {
    game.race_until("it is built", |game| {
        matches!(game.get::<LiveFeast>().stage, FeastStage::Ready(..))
    });
    game.seconds(1.0);
}

/// Somebody alone borrows their bot's body, to put down what it holds and pick it up again.
pub fn lend_a_hand(game: &mut Headless) {
    let device = game.seating().person(SeatId(0)).unwrap().device.unwrap();
    let swap = |game: &mut Headless| match device {
        Device::Pad(pad) => game.press(pad, &[GamepadButton::East]),
        _ => game.tap(&[KeyCode::Enter]),
    };
    game.race_until("the bot holds something", |game| game.held(1).is_some());
    loop {
        swap(game);
        let earlier = game.events().len();
        (0..2).for_each(|_| confirm(game, device));
        let has_taken = game.events()[earlier..]
            .iter()
            .any(|event| matches!(event, KitchenEvent::Took { chef: SeatId(1), .. }));
        swap(game);
        assert_eq!(game.screen(), Screen::Kitchen);
        if has_taken {
            return;
        }
        game.seconds(0.5);
    }
}

fn cook_a_course(game: &mut Headless, pad: Entity, meanwhile: fn(&mut Headless)) {
    game.press(pad, &[GamepadButton::South]);
    game.wait_for_the_start();
    meanwhile(game);
    play_to_the_end(game);
    game.press(pad, &[GamepadButton::South]);
    game.seconds(1.0);
    assert_eq!(game.screen(), Screen::Feast);
}

#[test]
fn a_feast_goes_from_course_to_vote_to_its_end_and_is_kept() {
    let (mut game, pad) = gathered(Gathering::Feast, &[]);
    wait_for_the_kitchen(&mut game);
    cook_a_course(&mut game, pad, lend_a_hand);
    assert!(game.shows("Choose a decree") && on_disk(&game).runs()[0].courses == 1);
    let FeastStage::Voting(offers) = &game.get::<LiveFeast>().stage else { panic!("no vote") };
    let (wanted, friend) = (offers[0].decrees[0].id.clone(), game.plug_in());
    game.press(friend, &[GamepadButton::South]);
    game.press(pad, &[GamepadButton::DPadLeft, GamepadButton::South]);
    assert!(game.shows("Choose a decree"), "the newcomer has a vote too");
    game.press(friend, &[GamepadButton::DPadLeft, GamepadButton::South]);
    assert!(
        matches!(&game.get::<LiveFeast>().stage, FeastStage::Ready(feast, _) if feast.decrees[0].id == wanted)
    );

    game.seconds(1.0);
    assert!(game.shows("Course II"));
    cook_a_course(&mut game, pad, |_| ());
    assert!(game.shows("The Feast is over") && game.shows("One course"));
    assert_eq!(on_disk(&game).runs().len(), 1);
    game.walk_and_choose(Some(pad), FeastIntent::GoOn.into());
    wait_for_the_kitchen(&mut game);
    assert_eq!(game.get::<LiveFeast>().run.courses, 0);
}

#[test]
fn the_daily_feast_is_the_same_whatever_the_seed_and_the_party() {
    let kitchen = |seed: u64, people: usize| {
        let mut game = Headless::open(&SHORT, Screen::Feast, |lobby, seating| {
            (lobby.gathering, lobby.is_daily, lobby.seed) = (Gathering::Feast, true, seed);
            *seating = Seating::with_people(people);
        });
        wait_for_the_kitchen(&mut game);
        let live = game.get::<LiveFeast>();
        let FeastStage::Ready(feast, rules) = &live.stage else { unreachable!() };
        assert!(live.run.day == Some(live.run.seed) && today() - live.run.seed <= 1);
        (live.run.seed, feast.map_text(&rules.content))
    };
    let (one, other) = (kitchen(1, 1), kitchen(2, 2));
    // Midnight may come between the two.
    assert_eq!(one.0 == other.0, one.1 == other.1);
}

#[test]
fn the_workshop_sets_a_maps_stars() {
    let kitchen = replaced(BOOTH, "match_seconds: 40", "match_seconds: 90");
    let mut game = Headless::workshop(&[
        ("maps/booth.ron", &kitchen),
        (TUNING, r#"(format: 2, default_map: "booth")"#),
    ]);
    game.click_on("Maps");
    game.move_mouse(game.place_of("Paint").center());
    game.scroll(8.0);
    assert!(
        game.shows("2 chefs: 1, 2, 5,000") || game.shows("2 chefs: 1, 2, 5000"),
        "{:?}",
        game.words()
    );
    game.click_on("Set stars by simulation");
    let third = |game: &Headless| {
        game.get::<LiveContent>().content.maps["booth"].stars.as_ref().unwrap().thresholds(2)[2]
    };
    game.until("the stars are set", |game| third(game) != 5000);
    assert!((30..1000).contains(&third(&game)));
    game.click_on("Undo");
    assert_eq!(third(&game), 5000);
}
