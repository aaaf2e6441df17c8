//! What holds whatever is pressed, in rooms of any shape.

use circenses::{
    bots::BotLevel,
    content::{CELL, Cell, Direction, Talent, Tile},
    seats::SeatId,
    sim::kitchen::*,
};
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::support::*;

const TICKS: u32 = 900;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A sound rim of stations and starts, around random clutter, and with no wall at the edge.
#[derive(Debug)]
struct Room {
    clutter: Vec<char>,
    speed: u32,
    has_house_rules: bool,
}

fn rooms() -> impl Strategy<Value = Room> {
    let clutter = prop::collection::vec(
        prop::sample::select(&['.', '.', '.', '.', '#', '#', 'T', 'B'][..]),
        32,
    );
    (clutter, 2..=30_u32, any::<bool>()).prop_map(|(clutter, speed, has_house_rules)| Room {
        clutter,
        speed,
        has_house_rules,
    })
}

impl Room {
    fn rules(&self) -> Rules {
        let middle: String = self
            .clutter
            .chunks(8)
            .map(|row| format!("\".{}.\",", String::from_iter(row)))
            .collect();
        let map = format!(
            r##"(format: 1, pace: (restock_seconds: 0.2, opening_orders: 9, item_every_seconds: 1), menu: ["candied_haws", "plum_juice"],
            legend: {{".": Floor, "#": Wall, "T": Table, "B": Bin, "S": Stove, "@": ServingPoint, "?": FoodPoint([]),
                "1": Start(1), "2": Start(2), "3": Start(3), "4": Start(4)}},
            grid: ["?S?S@@S?S?", "1.1....2.2", {middle} "3.3....4.4", "?S?S@@S?S?"])"##
        );
        let tuning = edited(TUNING, "speed: 5,", &format!("speed: {},", self.speed));
        let tuning = replaced(&tuning, "raw_food_seconds: 45", "raw_food_seconds: 5");
        let recipes = built_in(RECIPES).replace("cook_seconds: 10", "cook_seconds: 0.3");
        let talents =
            edited("assets/talents.ron", "lucky_item_seconds: 30", "lucky_item_seconds: 1");
        let overlay = [
            ("maps/room.ron", &*map),
            (TUNING, &tuning),
            (RECIPES, &recipes),
            ("assets/talents.ron", &talents),
        ];
        Rules { has_house_rules: self.has_house_rules, ..rules("room", &overlay) }
    }
}

/// Far busier than the `random` bot: every chef tries something on most ticks.
pub fn mash(commands: &mut ChefCommands, dice: &mut Xoshiro256PlusPlus) {
    for chef in SeatId::all() {
        if dice.random_ratio(1, 15) {
            commands[chef].walk = Direction::ALL.choose(dice).copied();
        }
        let slot = *[Slot::Food, Slot::Food, Slot::Item].choose(dice).unwrap();
        let throw = Action::Throw { slot, distance: dice.random_range(-CELL..12 * CELL) };
        let offset = [(); 2].map(|()| dice.random_range(-3..=3)).into();
        let actions = [
            Action::Take,
            Action::TakeUnderfoot,
            Action::Put(slot),
            Action::Serve,
            Action::Light,
            Action::EmptyPot,
            throw,
            Action::Use { offset },
            Action::Chop,
            Action::Pull,
            Action::Dash,
        ];
        commands[chef].face = Direction::ALL.choose(dice).copied();
        commands[chef].action = actions.choose(dice).copied().filter(|_| dice.random_ratio(2, 3));
    }
}

/// Calls `check` with the frames before and after each tick, and the events between them.
fn for_each_tick(
    rules: &Rules,
    seed: u64,
    mut check: impl FnMut(&Frame, &[KitchenEvent], &Frame),
) -> u64 {
    let talents =
        std::array::from_fn(|seat| [Talent::Lucky, Talent::Runner, Talent::Technician][seat % 3]);
    let mut kitchen = Kitchen::new(Setup { talents, ..setup(rules, 60, seed) });
    let (mut dice, mut commands) =
        (Xoshiro256PlusPlus::seed_from_u64(seed), ChefCommands::default());
    kitchen.step(&commands);
    let mut before = kitchen.frame();
    for _ in 0..TICKS {
        mash(&mut commands, &mut dice);
        let events = kitchen.step(&commands);
        let after = kitchen.frame();
        check(&before, &events, &after);
        before = after;
    }
    kitchen.checksum()
}

fn food_in(frame: &Frame) -> i64 {
    let loose = frame
        .lying
        .iter()
        .map(|lying| lying.thing)
        .chain(frame.flights.iter().map(|flight| flight.thing));
    let count = loose.filter_map(Thing::food).count()
        + frame.chefs.iter().filter_map(|chef| chef.hands.food).count()
        + frame.stoves.iter().filter_map(|stove| stove.pot).count()
        + frame.food_points.iter().filter_map(|point| point.stock).count();
    count as i64
}

/// How much food an event makes, or destroys.
fn food_made(event: &KitchenEvent) -> i64 {
    match *event {
        KitchenEvent::Restocked { .. } => 1,
        KitchenEvent::Lit { portions, .. } => 1 - portions as i64,
        KitchenEvent::Binned { thing: Thing::Food(_), .. }
        | KitchenEvent::Spoiled { .. }
        | KitchenEvent::Served { .. } => -1,
        _ => 0,
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn chefs_overlap_no_fixture_and_no_other_chef(room in rooms(), seed: u64) {
        let rules = room.rules();
        let layout = &rules.map.layout;
        for_each_tick(&rules, seed, |_, _, frame| {
            for (index, chef) in frame.chefs.iter().enumerate() {
                for corner in [[0, 0], [0, 1], [1, 0], [1, 1]].map(bevy::math::IVec2::from) {
                    assert!(layout.is_floor(Cell::containing(chef.body.position - CELL / 2 + corner * (CELL - 1))));
                }
                for other in &frame.chefs[..index] {
                    assert!((chef.body.position - other.body.position).abs().max_element() >= CELL);
                }
            }
        });
    }

    #[test]
    fn nothing_flies_through_or_rests_inside_a_wall(room in rooms(), seed: u64) {
        let rules = room.rules();
        let layout = &rules.map.layout;
        let mut bounces = 0;
        for_each_tick(&rules, seed, |_, events, frame| {
            bounces += events.iter().filter(|event| matches!(event, KitchenEvent::Bounced { .. })).count();
            for flight in &frame.flights {
                assert!(!layout.tile(Cell::containing(flight.trajectory.position())).stops_throws());
            }
            for lying in &frame.lying {
                assert!(matches!(layout.tile(lying.cell), Tile::Floor | Tile::Table | Tile::Stove));
                assert!(layout.is_in_play(lying.cell));
            }
        });
        prop_assert!(bounces > 0);
    }

    #[test]
    fn no_food_is_duplicated_or_lost(room in rooms(), seed: u64) {
        let rules = room.rules();
        let mut made = 0;
        for_each_tick(&rules, seed, |before, events, after| {
            assert_eq!(food_in(after) - food_in(before), events.iter().map(food_made).sum::<i64>(), "{events:?}");
            made += events.iter().filter(|event| food_made(event) > 0).count();
        });
        prop_assert!(made > 0);
    }

    #[test]
    fn the_same_seed_and_commands_give_the_same_match(room in rooms(), seed: u64) {
        let rules = room.rules();
        let play = |seed| for_each_tick(&rules, seed, |_, _, _| ());
        prop_assert_eq!(play(seed), play(seed));
        prop_assert_ne!(play(seed), play(seed ^ 1));
    }

    #[test]
    fn normal_bots_cope_with_any_room(room in rooms(), seed: u64) {
        let rules = room.rules();
        let mut kitchen_match = all_bots(setup(&rules, 60, seed), BotLevel::Normal);
        play_out(&mut kitchen_match);
        prop_assert!(kitchen_match.frame().scores.iter().any(|score| score.served > 0));
    }
}

#[test]
fn when_two_chefs_reach_for_one_thing_the_seed_decides_and_not_the_seat() {
    let rules = rules("forum", &[]);
    let first_seat_wins = (0..200).filter(|&seed| {
        let mut kitchen = Kitchen::new(setup(&rules, 1, seed));
        kitchen
            .stage(Staging::Lay { thing: Thing::Food(food(&rules, "egg")), cell: Cell::new(5, 2) });
        let mut commands = ChefCommands::default();
        commands[SeatId(0)] = ChefCommand::act(Direction::East, Action::Take);
        commands[SeatId(1)] = ChefCommand::act(Direction::West, Action::Take);
        kitchen.step(&commands);
        let chefs = kitchen.frame().chefs;
        assert_ne!(chefs[0].hands.food, chefs[1].hands.food);
        chefs[0].hands.food.is_some()
    });
    assert!((75..=125).contains(&first_seat_wins.count()));
}

/// A reload makes the next tick look at every timer, as if none were skipped.
#[test]
fn skipping_idle_timers_and_updating_a_frame_in_place_change_nothing() {
    for (map, level) in
        [("classic", BotLevel::Hard), ("banquet", BotLevel::Normal), ("island", BotLevel::Random)]
    {
        let rules = rules(map, &[]);
        let setup = Setup { talents: [Talent::Lucky; 8], ..setup(&rules, 200, 3) };
        let (mut quick, mut thorough) = (Kitchen::new(setup.clone()), Kitchen::new(setup));
        let mut frame = quick.frame();
        let seats: Vec<_> = SeatId::all().map(|chef| (chef, level)).collect();
        let mut bots = circenses::bots::kitchen::KitchenBots::new(&seats, &frame, &rules, 3);
        while !frame.clock.is_over() {
            let mut commands = ChefCommands::default();
            bots.command(&frame, &rules, &mut commands);
            thorough.reload(rules.clone());
            assert_eq!(quick.step(&commands), thorough.step(&commands));
            quick.update(&mut frame);
            assert_eq!(frame, thorough.frame(), "on {map}");
        }
    }
}

#[test]
fn the_checksum_covers_what_no_frame_shows() {
    let rules = rules("classic", &[]);
    // One serial number is used up, and what had it is taken straight back.
    let checksums = [false, true].map(|is_put_down| {
        let mut kitchen = Kitchen::new(setup(&rules, 60, 1));
        let (chef, thing) = (SeatId(0), Thing::Item(circenses::content::Item::Condiment));
        let cell = kitchen.frame().chefs[0].body.cell();
        kitchen.stage(if is_put_down {
            Staging::Lay { thing, cell }
        } else {
            Staging::Hold { chef, thing }
        });
        let mut commands = ChefCommands::default();
        commands[chef].action = is_put_down.then_some(Action::TakeUnderfoot);
        kitchen.step(&commands);
        (kitchen.frame(), kitchen.checksum())
    });
    assert_eq!(checksums[0].0, checksums[1].0);
    assert_ne!(checksums[0].1, checksums[1].1);
}
